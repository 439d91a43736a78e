//! Places on the ladder.

use super::ids::GameId;
use super::player::Player;
use crate::clock::Timestamp;

/// A player's place on a ladder.
pub struct Rung {
    pub rung: u32,
    pub player: Player,
    /// The rung that the player was last told they had.
    pub told_rung: u32,
    /// When they were last warned that they would be removed for being idle.
    pub warned_at: Timestamp,
}

pub struct RungChange {
    pub at: Timestamp,
    /// `None` here or in `to` means that the player was off the ladder.
    pub from: Option<u32>,
    pub to: Option<u32>,
    pub game: Option<GameId>,
}
