//! The first stone of a game with a swap, which is good if it is just too weak to take.

use crate::engine::Prospect;
use crate::hex::{Cell, Color};
use crate::record::{Record, Step};

/// Below this chance for its owner, an estimate cannot tell a stone from a fair one.
const CLEARLY_STRONG: u8 = 60;

#[derive(Clone, Copy, Debug)]
pub struct FirstStone {
    pub cell: Cell,
    pub prospect: Prospect,
    pub was_swapped: bool,
    /// The colour that its player has in the end.
    opener: Color,
}

impl FirstStone {
    /// `cell` is the record's first move, or one that might have been.
    pub fn of(record: &Record, cell: Cell) -> FirstStone {
        let answer = record.moves().nth(1).map(|(_, step)| step);
        FirstStone {
            cell,
            prospect: Prospect::of(record.end().board.size(), cell),
            was_swapped: matches!(answer, Some(Step::SwapSides | Step::SwapPieces)),
            opener: match answer {
                Some(Step::SwapSides) => Color::White,
                _ => Color::Black,
            },
        }
    }

    /// The record's first stone, if the player of this colour let the other have a strong one.
    pub fn given_away_by(record: &Record, color: Color) -> Option<FirstStone> {
        let mut moves = record.moves();
        let ((_, Step::Place(_, cell)), _answer) = moves.next().zip(moves.next())? else {
            return None;
        };
        let stone = FirstStone::of(record, cell);
        let Prospect { percent, proved } = stone.prospect;
        let is_strong = proved.unwrap_or(percent >= CLEARLY_STRONG);
        let went_to_opponent = stone.was_swapped == (stone.opener == color);
        (is_strong && went_to_opponent).then_some(stone)
    }
}
