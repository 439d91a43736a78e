//! Places on the ladder.

use super::ids::GameId;
use super::player::Player;
use crate::clock::Timestamp;

pub struct Rung {
    pub rung: u32,
    pub player: Player,
    /// The rung that the player last heard of.
    pub told_rung: u32,
    /// When a mail was last sent only to say so.
    pub told_at: Timestamp,
    pub warned_at: Timestamp,
}

pub struct RungChange {
    pub at: Timestamp,
    /// `None` is off the ladder.
    pub from: Option<u32>,
    pub to: Option<u32>,
    pub game: Option<GameId>,
}
