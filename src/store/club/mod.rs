//! The tables of players, games and the ladder.

mod audit;
mod bulletin;
mod coaching;
mod contact;
mod dial;
mod follow;
mod game;
mod ladder;
mod note;
mod player;
mod results;
mod seek;
mod terms;

pub use audit::AuditRow;
pub use coaching::CoachJob;
pub(super) use contact::contact;
pub use game::BotTurn;
pub(super) use game::size;
pub(super) use player::{IS_RATED, player};
pub use results::RungEffect;
pub use terms::WhichClocks;
pub(super) use terms::time_control;
