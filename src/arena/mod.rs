//! Matches between two GTP engines, with our rules as the referee.

mod bout;
mod openings;
mod score;

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::channel;
use std::time::Duration;

use anyhow::Result;

use crate::gtp_client::Program;
use crate::hex::{Cell, Size};

pub use bout::{Bout, Finish};
pub use openings::{drawn_openings, read_openings};
pub use score::Score;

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

impl Match {
    /// Tells `finished` of each game as it ends. An engine that cannot be set up stops the match.
    pub fn play(&self, mut finished: impl FnMut(&Bout) -> Result<()>) -> Result<()> {
        let next = &AtomicUsize::new(0);
        let (sender, bouts) = channel();
        std::thread::scope(|scope| {
            for sender in vec![sender; self.jobs.min(self.games)] {
                scope.spawn(move || {
                    let mut clients = None;
                    loop {
                        let number = next.fetch_add(1, Relaxed);
                        if number >= self.games
                            || sender.send(bout::play(self, number, &mut clients)).is_err()
                        {
                            break;
                        }
                    }
                });
            }
            bouts.into_iter().try_for_each(|bout| finished(&bout?))
        })
    }
}
