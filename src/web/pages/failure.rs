//! Why there is no page.

use crate::club::GameId;

pub type Found<T> = Result<T, Failure>;

pub enum Failure {
    NotFound(Missing),
    Internal(anyhow::Error),
}

#[derive(Clone)]
pub enum Missing {
    Page,
    /// The list is there, and is shorter. This is the link to its first page.
    PartOfList(String),
    Game(GameId),
    Player(String),
    Event(String),
    Ladder(String),
}

impl From<Missing> for Failure {
    fn from(missing: Missing) -> Failure {
        Failure::NotFound(missing)
    }
}

impl From<anyhow::Error> for Failure {
    fn from(error: anyhow::Error) -> Failure {
        Failure::Internal(error)
    }
}
