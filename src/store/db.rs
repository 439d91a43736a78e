//! The connection, its transactions, and the helpers that all queries go through.

use anyhow::Result;
use rusqlite::types::{FromSql, ValueRef};
use rusqlite::{
    Connection, ErrorCode, OptionalExtension, Params, Row, Statement, TransactionBehavior,
};

/// One connection to the database. Queries are run through [`Store::read`] or [`Store::write`].
pub struct Store {
    pub(super) connection: Connection,
}

/// A handle for running queries, inside or outside a transaction. Each file of this module adds
/// methods to it.
#[derive(Clone, Copy)]
pub struct Db<'a>(pub(super) &'a Connection);

impl Store {
    /// Runs queries outside a transaction, so another connection may write between two of them.
    pub fn read(&self) -> Db<'_> {
        Db(&self.connection)
    }

    /// Runs `work` in one durable transaction. An `Err` or a panic rolls it back.
    pub fn write<T>(&mut self, work: impl FnOnce(Db) -> Result<T>) -> Result<T> {
        let transaction = self
            .connection
            .transaction_with_behavior(TransactionBehavior::Immediate)?;
        let value = work(Db(&transaction))?;
        transaction.commit()?;
        Ok(value)
    }
}

impl Db<'_> {
    /// Marks a point in the transaction that [`Db::end_savepoint`] can return to. Savepoints nest.
    pub fn savepoint(self) -> Result<()> {
        self.run("SAVEPOINT step", [])
    }

    /// Ends the latest savepoint, and either keeps or undoes what has been done since.
    pub fn end_savepoint(self, keep: bool) -> Result<()> {
        if !keep {
            self.run("ROLLBACK TO step", [])?;
        }
        self.run("RELEASE step", [])
    }

    /// Runs `work` with SQLite set to overwrite what it deletes. This is off by default, because it
    /// would write each sent mail to disk a second time.
    pub(super) fn overwriting(self, work: impl FnOnce() -> Result<()>) -> Result<()> {
        self.0.pragma_update(None, "secure_delete", "ON")?;
        let done = work();
        self.0.pragma_update(None, "secure_delete", "FAST")?;
        done
    }

    pub(super) fn run(self, sql: &str, params: impl Params) -> Result<()> {
        self.change(sql, params)?;
        Ok(())
    }

    /// Runs a statement, and returns how many rows it changed.
    pub(super) fn change(self, sql: &str, params: impl Params) -> Result<usize> {
        self.with_statement(sql, |it| it.execute(params))
    }

    /// Runs an `INSERT`, and returns the id of the new row.
    pub(super) fn insert<Id: FromSql>(self, sql: &str, params: impl Params) -> Result<Id> {
        let row = self.with_statement(sql, |it| it.insert(params))?;
        Ok(Id::column_result(ValueRef::Integer(row))?)
    }

    /// Returns the first row of a query, if there is one.
    pub(super) fn find<T>(
        self,
        sql: &str,
        params: impl Params,
        read: fn(&Row) -> rusqlite::Result<T>,
    ) -> Result<Option<T>> {
        self.with_statement(sql, |it| it.query_row(params, read).optional())
    }

    /// Returns the first row of a query, and fails if there is none.
    pub(super) fn get<T>(
        self,
        sql: &str,
        params: impl Params,
        read: fn(&Row) -> rusqlite::Result<T>,
    ) -> Result<T> {
        self.with_statement(sql, |it| it.query_row(params, read))
    }

    pub(super) fn list<T>(
        self,
        sql: &str,
        params: impl Params,
        read: fn(&Row) -> rusqlite::Result<T>,
    ) -> Result<Vec<T>> {
        self.with_statement(sql, |it| it.query_map(params, read)?.collect())
    }

    fn with_statement<T>(
        self,
        sql: &str,
        run: impl FnOnce(&mut Statement) -> rusqlite::Result<T>,
    ) -> Result<T> {
        let mut statement = self.0.prepare_cached(sql)?;
        let value = run(&mut statement)?;
        #[cfg(test)]
        super::work::count(&statement);
        Ok(value)
    }
}

/// Reads the only column of a row.
pub(super) fn single<T: FromSql>(row: &Row) -> rusqlite::Result<T> {
    row.get(0)
}

/// If an error is a fault of the machine, such as a full disk, returns advice for the operator.
/// `None` means that the fault is in the data or the code, so trying again will not help.
pub fn machine_fault_advice(error: &anyhow::Error) -> Option<&'static str> {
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
