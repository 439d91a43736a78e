//! The two players of a game, which of them won, and how.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};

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

/// How a game was decided.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Ending {
    /// The winner's chain is complete.
    Connection,
    /// The loser gave up.
    Resignation,
    /// The loser ran out of time.
    Timeout,
    /// The organiser named the winner.
    Adjudication,
}

impl Ending {
    /// The name in the database and in JSON.
    pub(crate) fn name(self) -> &'static str {
        self.into()
    }

    pub(crate) fn named(name: &str) -> Option<Ending> {
        name.parse().ok()
    }
}

/// The result of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Outcome {
    /// Who won.
    pub winner: Seat,
    /// How they won.
    pub ending: Ending,
}
