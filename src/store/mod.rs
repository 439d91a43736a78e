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

pub use club::{AuditRow, BotTurn, CoachJob, RungEffect, WhichClocks};
pub use cure::machine_fault_advice;
use db::single;
pub use db::{Db, Store};
pub use file::{CarriedOver, GameSnapshot, PendingRestore};
pub use mail::{
    Backoff, Held, HeldAdminCommand, HeldCommands, MailboxCursor, Postage, Priority, QueueEntry,
    QuotaRequest, ReceivedMail, RetryCause, ShownPosition, StoredKey, Thread, TriedMail,
    UnfetchedMail,
};
pub use metrics::Figure;
pub use public::GameFilter;
pub use tally::{RollingCount, SENT_THIS_DAY, SENT_THIS_MINUTE};
