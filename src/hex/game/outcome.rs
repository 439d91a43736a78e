//! Who won a game, and how.

use super::Seat;

/// How a game was decided.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
    const ALL: [Ending; 4] = [
        Ending::Connection,
        Ending::Resignation,
        Ending::Timeout,
        Ending::Adjudication,
    ];

    /// The name in the database and in JSON.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Ending::Connection => "connection",
            Ending::Resignation => "resignation",
            Ending::Timeout => "timeout",
            Ending::Adjudication => "adjudication",
        }
    }

    pub(crate) fn named(name: &str) -> Option<Ending> {
        Ending::ALL.into_iter().find(|ending| ending.name() == name)
    }
}

/// The result of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Outcome {
    /// Who won.
    pub winner: Seat,
    /// How.
    pub ending: Ending,
}
