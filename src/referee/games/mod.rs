//! Games, from the invitation to the result.

pub mod bot;
pub mod chat;
pub mod clocks;
pub mod conditional;
pub mod dial;
pub mod digest;
pub mod finish;
pub mod lost_time;
pub mod moves;
pub mod notes;
pub mod offers;
mod reminders;
mod seated;
pub mod start;
mod turn;
pub mod vacation;
pub mod view;
pub mod waiting;

pub use bot::BotMove;
pub use seated::{GameOver, SeatedGame};
