//! Advice on the first move under the swap rule. A good first move is just too weak for the
//! opponent to swap.

use crate::engine::{self, OpeningValue};
use crate::hex::{Cell, Color, Size};
use crate::record::{Record, RecordStep};

/// Which first moves to play and which to swap, on one size of board.
#[derive(Clone, Debug)]
pub struct OpeningMap {
    pub size: Size,
    /// The strongest first moves that are not worth swapping, with their winning chances in
    /// percent.
    pub offers: Vec<(Cell, u8)>,
    pub swaps: Vec<Cell>,
    /// Whether it is proved which moves win.
    pub proved: bool,
    /// The side of the board that the figures were computed on. A very large board uses those of a
    /// smaller one.
    pub source: usize,
}

impl OpeningMap {
    pub fn of(size: Size) -> OpeningMap {
        let value = |cell| OpeningValue::of(size, cell);
        OpeningMap {
            size,
            offers: engine::fair_openings(size)
                .into_iter()
                .map(|cell| (cell, value(cell).percent))
                .collect(),
            swaps: size
                .cells()
                .filter(|&cell| value(cell).is_worth_swapping())
                .collect(),
            proved: size.cells().all(|cell| value(cell).proved.is_some()),
            source: OpeningValue::table_side(size),
        }
    }
}

/// A first stone that gives its owner at least this winning chance, in percent, is clearly strong
/// on any board.
const CLEARLY_STRONG: u8 = 60;

/// The first move of a game with the swap rule, and what became of it.
#[derive(Clone, Copy, Debug)]
pub struct FirstStone {
    pub cell: Cell,
    pub value: OpeningValue,
    pub was_swapped: bool,
    /// The colour that the player who opened has after the swap decision.
    opener: Color,
}

impl FirstStone {
    /// `cell` is the record's first move, or another first move that the player asks about.
    pub fn of(record: &Record, cell: Cell) -> FirstStone {
        let answer = record.moves().nth(1).map(|(_, step)| step);
        FirstStone {
            cell,
            value: OpeningValue::of(record.end().board.size(), cell),
            was_swapped: matches!(answer, Some(RecordStep::SwapSides | RecordStep::SwapPieces)),
            opener: match answer {
                Some(RecordStep::SwapSides) => Color::White,
                _ => Color::Black,
            },
        }
    }

    /// The record's first stone, if it was strong and the player of `color` let the opponent have
    /// it, either by playing it and being swapped or by not swapping it.
    pub fn given_away_by(record: &Record, color: Color) -> Option<FirstStone> {
        let mut moves = record.moves();
        let ((_, RecordStep::Place(_, cell)), _answer) = moves.next().zip(moves.next())? else {
            return None;
        };
        let stone = FirstStone::of(record, cell);
        let is_strong = is_clearly_strong(record.end().board.size(), cell);
        let went_to_opponent = stone.was_swapped == (stone.opener == color);
        (is_strong && went_to_opponent).then_some(stone)
    }
}

/// Whether a first stone is strong by more than the error of the estimate. On large boards all
/// estimates are close to 50%, so a stone also counts if it is more than halfway from 50% to the
/// strongest one. For example, if the strongest has 58%, then 55% is enough.
fn is_clearly_strong(size: Size, cell: Cell) -> bool {
    let OpeningValue { percent, proved } = OpeningValue::of(size, cell);
    let percents = size
        .cells()
        .map(|cell| OpeningValue::of(size, cell).percent);
    let halfway = percents.fold(50, u8::max).midpoint(50);
    proved.unwrap_or(percent >= CLEARLY_STRONG || percent > halfway)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::fair_openings;

    #[test]
    fn every_board_has_strong_first_stones_and_a_fair_offer_is_not_one() {
        for size in (2..=26).map(|side| Size::new(side).unwrap()) {
            let is_strong = |cell| is_clearly_strong(size, cell);
            let is_swapped = |cell| OpeningValue::of(size, cell).is_worth_swapping();
            assert!(size.cells().any(is_strong), "{size}");
            assert!(!fair_openings(size).into_iter().any(is_strong), "{size}");
            assert!(
                size.cells().all(|it| is_swapped(it) || !is_strong(it)),
                "{size}"
            );
        }
    }
}
