//! Matches between two GTP engines, with our rules as the referee.

mod bout;
mod openings;
mod score;
mod setup;

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::channel;

use anyhow::Result;

pub use bout::{Bout, Finish};
pub use openings::{drawn_openings, read_openings};
pub use score::Score;
pub use setup::{Entrant, Match};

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
            for bout in bouts {
                finished(&bout?)?;
            }
            Ok(())
        })
    }
}
