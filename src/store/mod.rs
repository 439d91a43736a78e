//! All SQL.

mod address;
mod audit;
mod backup;
mod census;
mod coaching;
mod concern;
mod contest;
mod erase;
mod follow;
mod game;
mod inbox;
mod key;
mod ladder;
mod open;
mod outbox;
mod player;
mod queue;
mod seek;
mod summary;
mod tally;
mod thread;

use anyhow::Result;
use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ToSqlOutput, ValueRef};
use rusqlite::{Connection, ErrorCode, OptionalExtension, Params, Row, ToSql, TransactionBehavior};

use crate::coach::Question;
use crate::hex::{Ending, Level, Opening, Seat};
use crate::mail::Address;

pub use address::{AddressState, Contact};
pub use audit::AuditRow;
pub use census::Figure;
pub use coaching::Errand;
pub use concern::{Concern, Raised};
pub use contest::{Contest, Offer};
pub use game::{GameRecord, Side, Status};
pub use inbox::{MailboxCursor, Received};
pub use key::{Held, KeyRecord, Shown};
pub use ladder::Rung;
pub use outbox::{Priority, Queued};
pub use player::{Player, Vacation};
pub use queue::Trouble;
pub use seek::{Seek, Terms};
pub use summary::{GameSummary, RungSummary, tenths};
pub use tally::Tally;
pub use thread::Thread;

/// One connection to the database.
pub struct Store {
    connection: Connection,
}

/// The queries, in or outside a transaction.
#[derive(Clone, Copy)]
pub struct Db<'a>(&'a Connection);

impl Store {
    /// For reads that need no consistency with each other.
    pub fn read(&self) -> Db<'_> {
        Db(&self.connection)
    }

    /// One durable transaction, which an `Err` or a panic rolls back.
    pub fn write<T>(&mut self, work: impl FnOnce(Db) -> Result<T>) -> Result<T> {
        let transaction = self
            .connection
            .transaction_with_behavior(TransactionBehavior::Immediate)?;
        let value = work(Db(&transaction))?;
        transaction.commit()?;
        Ok(value)
    }
}

/// What to do about an error that is the machine's fault, such as a full disk; `None` for any other error.
pub fn cure_for(error: &anyhow::Error) -> Option<&'static str> {
    let code = error
        .chain()
        .find_map(|cause| cause.downcast_ref::<rusqlite::Error>()?.sqlite_error_code())?;
    match code {
        ErrorCode::DiskFull | ErrorCode::SystemIoFailure => {
            Some("free some space on the database's disk")
        }
        ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked => {
            Some("close the program that is holding the database")
        }
        ErrorCode::ReadOnly | ErrorCode::CannotOpen | ErrorCode::PermissionDenied => {
            Some("let this user write to the database and its folder")
        }
        ErrorCode::OutOfMemory => Some("free some memory"),
        ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase => {
            Some("check `database` in the config, or restore a backup")
        }
        _ => None,
    }
}

impl Db<'_> {
    /// Marks a point in the transaction that [`Db::end_savepoint`] can return to. Savepoints nest.
    pub fn savepoint(self) -> Result<()> {
        self.run("SAVEPOINT step", []).map(drop)
    }

    pub fn end_savepoint(self, keep: bool) -> Result<()> {
        if !keep {
            self.run("ROLLBACK TO step", [])?;
        }
        self.run("RELEASE step", []).map(drop)
    }

    fn run(self, sql: &str, params: impl Params) -> Result<usize> {
        Ok(self.0.prepare_cached(sql)?.execute(params)?)
    }

    fn insert(self, sql: &str, params: impl Params) -> Result<i64> {
        Ok(self.0.prepare_cached(sql)?.insert(params)?)
    }

    fn find<T>(
        self,
        sql: &str,
        params: impl Params,
        read: fn(&Row) -> rusqlite::Result<T>,
    ) -> Result<Option<T>> {
        Ok(self
            .0
            .prepare_cached(sql)?
            .query_row(params, read)
            .optional()?)
    }

    fn get<T>(
        self,
        sql: &str,
        params: impl Params,
        read: fn(&Row) -> rusqlite::Result<T>,
    ) -> Result<T> {
        Ok(self.0.prepare_cached(sql)?.query_row(params, read)?)
    }

    fn list<T>(
        self,
        sql: &str,
        params: impl Params,
        read: fn(&Row) -> rusqlite::Result<T>,
    ) -> Result<Vec<T>> {
        Ok(self
            .0
            .prepare_cached(sql)?
            .query_map(params, read)?
            .collect::<rusqlite::Result<_>>()?)
    }
}

/// Reads the only column of a row.
fn single<T: FromSql>(row: &Row) -> rusqlite::Result<T> {
    row.get(0)
}

/// Stores a type as the text that its `name` gives and its `named` reads.
macro_rules! stored_by_name {
    ($($kind:ty),*) => {$(
        impl ToSql for $kind {
            fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
                Ok(self.name().into())
            }
        }

        impl FromSql for $kind {
            fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
                Self::named(value.as_str()?).ok_or(FromSqlError::InvalidType)
            }
        }
    )*};
}

stored_by_name!(
    AddressState,
    Concern,
    Ending,
    Level,
    Offer,
    Opening,
    Question,
    Seat,
    Status
);

impl ToSql for Address {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        Ok(self.as_str().into())
    }
}

impl FromSql for Address {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        value.as_str()?.parse().map_err(FromSqlError::other)
    }
}
