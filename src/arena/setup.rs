//! Who plays a match, and on what terms.

use std::time::Duration;

use crate::gtp_client::Program;
use crate::hex::{Cell, Size};

pub struct Entrant {
    pub name: String,
    pub program: Program,
}

/// Each opening is played twice, so that both entrants have both sides of it.
pub struct Match {
    pub entrants: [Entrant; 2],
    pub size: Size,
    pub games: usize,
    pub openings: Vec<Vec<Cell>>,
    /// How many games run at once.
    pub jobs: usize,
    /// An engine that takes longer over one command forfeits the game.
    pub patience: Duration,
}
