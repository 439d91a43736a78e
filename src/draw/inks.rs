//! The colours of a board, and what each one means in every picture.
//!
//! | Colour | Meaning |
//! |---|---|
//! | Green | A good move. The darker it is, the better. Nothing else is ever green. |
//! | Pink | A bad move, or a danger. |
//! | Purple | A cell that the text speaks of, good or bad, such as the room that a link needs. |
//! | Darker wood | A landmark, which says nothing about the position. |
//!
//! Words call these cells green, pink or marked, and never red, because stones can be red.

use super::canvas::{BLACK, GROUND, MARK, WHITE};
use super::diagram::Tint;
use super::palette::{Rgb, mixtures};
use crate::club::ColorScheme;
use crate::hex::Color;

pub(super) const WOOD: Rgb = [0xe6, 0xc3, 0x86];
pub(super) const DARK_WOOD: Rgb = [0xd2, 0xab, 0x6a];
pub(super) const GRAIN: Rgb = [0x86, 0x62, 0x2e];
/// Red is dark and blue is light, so that they also differ without their hues.
const RED: Rgb = [0xb4, 0x1c, 0x24];
const BLUE: Rgb = [0x2c, 0x84, 0xf4];

/// The colour of each tint. The warning is far lighter than the best green, so that colour-blind
/// readers can tell them apart.
pub(super) const TINTS: [(Tint, Rgb); 5] = [
    (Tint::Hot, [0x1f, 0xa8, 0x55]),
    (Tint::Warm, [0x86, 0xd0, 0x78]),
    (Tint::Faint, [0xd0, 0xe2, 0xa0]),
    (Tint::Warning, [0xf7, 0x94, 0x84]),
    (Tint::Marked, [0xcd, 0xaa, 0xee]),
];

/// The colour of a side's stones and edges.
pub(super) fn stone(color: Color, scheme: ColorScheme) -> Rgb {
    match (scheme, color) {
        (ColorScheme::BlackAndWhite, Color::Black) => BLACK,
        (ColorScheme::BlackAndWhite, Color::White) => WHITE,
        (ColorScheme::RedAndBlue, Color::Black) => RED,
        (ColorScheme::RedAndBlue, Color::White) => BLUE,
    }
}

/// The colour of writing on a side's stones.
pub(super) fn on_stone(color: Color, scheme: ColorScheme) -> Rgb {
    match stone(color, scheme) {
        WHITE => BLACK,
        _ => WHITE,
    }
}

/// The colour that points out the last move and the winning chain, on stones of either side.
pub(super) fn highlight(scheme: ColorScheme) -> Rgb {
    match scheme {
        ColorScheme::BlackAndWhite => MARK,
        ColorScheme::RedAndBlue => WHITE,
    }
}

/// The palette of a board without marks: its inks, and mixtures of those that most often meet.
/// There are sixteen colours, so that two pixels fit in a byte.
pub(super) fn plain_palette(scheme: ColorScheme) -> Vec<Rgb> {
    let (inks, borders): (_, &[_]) = match scheme {
        ColorScheme::BlackAndWhite => (
            [BLACK, MARK],
            &[
                (WOOD, BLACK, 3),
                (BLACK, WHITE, 3),
                (GROUND, BLACK, 2),
                (MARK, WHITE, 2),
            ],
        ),
        ColorScheme::RedAndBlue => (
            [RED, BLUE],
            &[
                (WOOD, RED, 2),
                (WOOD, BLUE, 2),
                (WHITE, RED, 2),
                (WHITE, BLUE, 2),
                (GROUND, RED, 2),
                (GROUND, BLUE, 2),
            ],
        ),
    };
    let borders = [(DARK_WOOD, GRAIN, 2), (GROUND, WHITE, 3)]
        .iter()
        .chain(borders);
    let mixed = borders.flat_map(|&(a, b, steps)| mixtures(a, b, steps));
    let board = [GROUND, WHITE, WOOD, DARK_WOOD, GRAIN];
    board.into_iter().chain(inks).chain(mixed).collect()
}
