//! How each level chooses its move.

mod boll;
mod choice;
mod dial;
mod glance;
pub mod opening;
mod policy_move;
mod shallow;

pub use boll::distance_map;
pub use choice::{Limits, Memory, choose, choose_with, is_quick, opening_move};
pub use dial::dial_share;
pub use opening::{Prospect, offers};
