//! The engine's work, for the bot and for the coach, on one pool of threads.

mod bot_move;
mod extra_level;
mod job;
mod pool;
mod scheduler;

pub use job::{Coaching, Done};
pub use scheduler::Scheduler;
