//! All SQL.

mod club;
mod columns;
mod concern;
mod cure;
mod db;
mod erase;
mod event;
mod file;
mod lost_time;
mod mail;
mod metrics;
mod people;
mod public;
#[cfg(test)]
mod schema_file;
mod tally;

pub use club::{AuditRow, BotTurn, Clocks, CoachJob, RungEffect};
pub use cure::cure_for;
use db::single;
pub use db::{Db, Store};
pub use file::{GameState, Replaced, Replacement};
pub use mail::{
    Awaited, Backoff, Claim, Delay, Held, HeldAdminCommand, HeldCommands, MailboxCursor, Postage,
    Priority, Received, Shown, StoredKey, Thread, Tried, Trouble,
};
pub use metrics::Figure;
pub use public::GameFilter;
pub use tally::{SENT_THIS_DAY, SENT_THIS_MINUTE, Tally};
