//! The tables of players, games and the ladder.

mod audit;
mod coaching;
mod contact;
mod follow;
mod game;
mod ladder;
mod player;
mod seek;
mod terms;

pub use audit::AuditRow;
pub use coaching::CoachJob;
pub use game::BotTurn;
pub use terms::Clocks;
