//! The rules of a game, from the invitation to the result.
//!
//! The files call each other in one direction only, and a test checks that. A player's commands
//! (`offers`, `conditional`, `rematch`) call `moves`, which calls `invitations`, `finish` and `turn`.

pub mod against_bot;
pub mod booking;
pub mod bot;
pub mod chat;
pub mod clocks;
pub mod conditional;
pub mod dial;
pub mod digest;
pub mod finish;
mod first_games;
pub mod invitations;
pub mod legality;
pub mod lost_time;
pub mod moves;
pub mod new_game;
pub mod notes;
pub mod offers;
pub mod rematch;
mod seated;
pub mod seeks;
mod turn;
pub mod vacation;
pub mod view;

pub use bot::BotMove;
pub use seated::{GameOver, SeatedGame};
