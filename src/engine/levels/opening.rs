//! The first two moves of a game with a swap, from the table that `hexpost learn openings` makes.

use std::fmt;
use std::ops::RangeInclusive;
use std::sync::LazyLock;

use rand::prelude::*;

use crate::engine::params::levels::OFFER_MARGIN;
use crate::hex::{Board, Cell, Color, Move, Size};

/// The sizes that have a table. A larger board uses the last one, with its middle row and column
/// repeated.
pub const TABLE_SIDES: RangeInclusive<usize> = 2..=19;

/// What a first move is worth to Black if it is not swapped.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct OpeningValue {
    pub percent: u8,
    /// Whether it wins, where that is proved.
    pub proved: Option<bool>,
}

impl OpeningValue {
    pub fn of(size: Size, cell: Cell) -> OpeningValue {
        static TABLES: LazyLock<Vec<Vec<OpeningValue>>> = LazyLock::new(|| {
            let table = |text: &str| {
                text.split_whitespace()
                    .filter_map(OpeningValue::read)
                    .collect()
            };
            include_str!("openings.txt")
                .split("\n\n")
                .map(table)
                .collect()
        });
        let side = OpeningValue::table_side(size);
        let shrunk = |at: usize| {
            at.min(side / 2)
                .max((at + side).saturating_sub(size.side()))
        };
        TABLES[side - TABLE_SIDES.start()][shrunk(cell.row()) * side + shrunk(cell.column())]
    }

    /// The side of the board whose table this size uses.
    pub fn table_side(size: Size) -> usize {
        size.side().min(*TABLE_SIDES.end())
    }

    fn read(word: &str) -> Option<OpeningValue> {
        let proved = word.contains(['W', 'L']).then(|| word.ends_with('W'));
        Some(OpeningValue {
            percent: word.trim_end_matches(['W', 'L']).parse().ok()?,
            proved,
        })
    }

    pub fn is_worth_swapping(self) -> bool {
        self.proved.unwrap_or(self.percent > 50)
    }
}

impl fmt::Display for OpeningValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mark = self.proved.map_or("", |wins| if wins { "W" } else { "L" });
        write!(f, "{:3}{mark}", self.percent)
    }
}

/// A fair first move, or a swap of a strong one. `None` when the search should decide.
pub fn open_or_swap(board: &Board, to_move: Color, rng: &mut impl Rng) -> Option<Move> {
    let size = board.size();
    let stones: Vec<Cell> = size
        .cells()
        .filter(|&cell| board.get(cell).is_some())
        .collect();
    match (&stones[..], to_move) {
        ([], Color::Black) => fair_openings(size).into_iter().choose(rng).map(Move::Place),
        (&[first], Color::White) if board.get(first) == Some(Color::Black) => {
            OpeningValue::of(size, first)
                .is_worth_swapping()
                .then_some(Move::Swap)
        }
        _ => None,
    }
}

/// The fairest first moves, which are the strongest of those that are not worth swapping.
pub fn fair_openings(size: Size) -> Vec<Cell> {
    let kept = || {
        size.cells()
            .map(|cell| (cell, OpeningValue::of(size, cell)))
            .filter(|it| !it.1.is_worth_swapping())
    };
    let fairest = kept().map(|it| it.1.percent).max().unwrap_or(0);
    let weakest = kept().map(|it| it.1.percent).min().unwrap_or(0);
    let margin = OFFER_MARGIN * f32::from(fairest - weakest);
    kept()
        .filter(|it| f32::from(fairest - it.1.percent) <= margin)
        .map(|it| it.0)
        .collect()
}
