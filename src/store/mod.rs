//! The SQLite database. All SQL is in this module, and `docs/schema.sql` shows the tables.
//!
//! A [`Store`] is a connection. It hands out a [`Db`], to which each file here adds the queries on
//! one subject.
//!
//! Some conditions look redundant, as in `state = 'new' AND state <> 'done'`. They repeat the
//! condition of a partial index, because SQLite would not use the index otherwise.

mod backup;
mod bans;
mod cases;
mod coaching;
mod columns;
mod contacts;
mod db;
mod erasure;
mod evaluations;
mod events;
mod game_extras;
mod games;
mod imports;
mod ladders;
mod lost_time;
mod mail;
mod members;
mod merge;
mod monitoring;
mod open;
mod pauses;
mod personal_data;
mod players;
mod public;
mod reports;
mod restore;
mod results;
mod rolling_count;
mod schema;
#[cfg(test)]
mod schema_file;
mod studies;
mod terms;
#[cfg(test)]
pub mod work;

pub use cases::ChatMessage;
pub use coaching::{CoachJob, CoachQueue};
use db::single;
pub use db::{Db, Store, machine_fault_advice};
pub use games::BotTurn;
pub use imports::game_identity;
pub use lost_time::WhichClocks;
pub use mail::{
    Backoff, Held, HeldAdminCommand, HeldCommands, HeldImport, MailboxCursor, Postage, Priority,
    QueueEntry, QuotaRequest, ReceivedMail, RetryCause, ShownPosition, StoredKey, Thread,
    TriedMail, UnfetchedMail,
};
pub use monitoring::{ActiveConcern, Figure};
pub use public::GameFilter;
pub use reports::AuditRow;
pub use restore::{CarriedOver, GameSnapshot, PendingRestore};
pub use results::{RungEffect, SetRating};
pub use rolling_count::{RollingCount, SENT_THIS_DAY, SENT_THIS_MINUTE};
