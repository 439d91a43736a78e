//! The two players, whatever colours they hold.

use serde::{Deserialize, Serialize};

/// One of the two players. A swap may change a seat's colour, never the seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Deserialize, Serialize)]
pub enum Seat {
    /// Makes the opening move.
    First,
    /// Answers it.
    Second,
}

impl Seat {
    pub(crate) const BOTH: [Seat; 2] = [Seat::First, Seat::Second];

    /// The opponent's seat.
    pub fn other(self) -> Seat {
        match self {
            Seat::First => Seat::Second,
            Seat::Second => Seat::First,
        }
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Seat::First => "first",
            Seat::Second => "second",
        }
    }

    pub(crate) fn named(name: &str) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|seat| seat.name() == name)
    }

    /// Who makes the move at this index of the move list. A swap takes a turn, so seats alternate.
    pub(crate) fn of_move(index: usize) -> Seat {
        Seat::BOTH[index % 2]
    }
}
