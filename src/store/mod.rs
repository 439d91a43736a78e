//! All SQL.

mod club;
mod columns;
mod concern;
mod cure;
mod db;
mod erase;
mod file;
mod mail;
mod metrics;
mod tally;

pub use club::{AuditRow, CoachJob};
pub use cure::cure_for;
use db::single;
pub use db::{Db, Store};
pub use mail::{
    Held, KeyRecord, MailboxCursor, Priority, Queued, Received, Shown, Thread, Trouble,
};
pub use metrics::Figure;
pub use tally::{SENT_THIS_DAY, SENT_THIS_MINUTE, Tally};
