//! The connection, its transactions, and the few shapes that all queries have.

use anyhow::Result;
use rusqlite::types::{FromSql, ValueRef};
use rusqlite::{Connection, OptionalExtension, Params, Row, TransactionBehavior};

/// One connection to the database.
pub struct Store {
    pub(super) connection: Connection,
}

/// The queries, in or outside a transaction.
#[derive(Clone, Copy)]
pub struct Db<'a>(pub(super) &'a Connection);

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

impl Db<'_> {
    /// Marks a point in the transaction that [`Db::end_savepoint`] can return to. Savepoints nest.
    pub fn savepoint(self) -> Result<()> {
        self.run("SAVEPOINT step", [])
    }

    pub fn end_savepoint(self, keep: bool) -> Result<()> {
        if !keep {
            self.run("ROLLBACK TO step", [])?;
        }
        self.run("RELEASE step", [])
    }

    pub(super) fn run(self, sql: &str, params: impl Params) -> Result<()> {
        self.change(sql, params)?;
        Ok(())
    }

    /// Returns how many rows it changed.
    pub(super) fn change(self, sql: &str, params: impl Params) -> Result<usize> {
        Ok(self.0.prepare_cached(sql)?.execute(params)?)
    }

    /// Returns the id of the new row.
    pub(super) fn insert<Id: FromSql>(self, sql: &str, params: impl Params) -> Result<Id> {
        let row = self.0.prepare_cached(sql)?.insert(params)?;
        Ok(Id::column_result(ValueRef::Integer(row))?)
    }

    pub(super) fn find<T>(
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

    pub(super) fn get<T>(
        self,
        sql: &str,
        params: impl Params,
        read: fn(&Row) -> rusqlite::Result<T>,
    ) -> Result<T> {
        Ok(self.0.prepare_cached(sql)?.query_row(params, read)?)
    }

    pub(super) fn list<T>(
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
pub(super) fn single<T: FromSql>(row: &Row) -> rusqlite::Result<T> {
    row.get(0)
}
