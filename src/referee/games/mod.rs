//! Games, from the invitation to the result.

pub mod bot;
pub mod chat;
pub mod clocks;
pub mod conditional;
pub mod finish;
pub mod lost_time;
pub mod moves;
pub mod offers;
mod seated;
pub mod start;
mod turn;
pub mod vacation;
pub mod view;

pub use bot::BotMove;
pub use seated::{GameOver, SeatedGame};
