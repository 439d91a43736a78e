//! The schema, and the migrations that lead to it.
//!
//! A database's format is the number of migrations that it has had. `docs/schema.sql` shows the
//! result of them all.

use anyhow::{Result, bail};
use rusqlite::Connection;

/// The letters "HEXP", which mark the file's header as ours.
pub const APPLICATION_ID: i32 = 0x4845_5850;
/// A released migration is never edited. To change the schema, add a file to the end.
pub const MIGRATIONS: &[&str] = &[
    include_str!("../../migrations/001_games_and_mail.sql"),
    include_str!("../../migrations/002_people_and_ladder.sql"),
    include_str!("../../migrations/003_coach.sql"),
    include_str!("../../migrations/004_operations.sql"),
    include_str!("../../migrations/005_conversation.sql"),
    include_str!("../../migrations/006_mishaps.sql"),
    include_str!("../../migrations/007_club.sql"),
    include_str!("../../migrations/008_ladders.sql"),
    include_str!("../../migrations/009_events.sql"),
    include_str!("../../migrations/010_pages.sql"),
    include_str!("../../migrations/011_many_games.sql"),
    include_str!("../../migrations/012_dial.sql"),
    include_str!("../../migrations/013_fair_club.sql"),
    include_str!("../../migrations/014_reader.sql"),
    include_str!("../../migrations/015_plain_names.sql"),
    include_str!("../../migrations/016_first_hour.sql"),
    include_str!("../../migrations/017_languages.sql"),
    include_str!("../../migrations/018_in_charge.sql"),
    include_str!("../../migrations/019_study.sql"),
];

/// Returns the database's format. Fails if it belongs to another program or to a newer hexpost.
pub fn known_version(connection: &Connection) -> Result<usize> {
    let (version, application, tables): (u32, i32, u32) = connection.query_row(
        "SELECT *, (SELECT count(*) FROM sqlite_schema)
         FROM pragma_user_version, pragma_application_id",
        [],
        |row| Ok((row.get(0)?, row.get(1)?, row.get(2)?)),
    )?;
    if version as usize > MIGRATIONS.len() {
        bail!(
            "it is from a newer hexpost (format {version}; this one knows up to {}); upgrade \
             hexpost",
            MIGRATIONS.len()
        );
    }
    if tables > 0 && application != APPLICATION_ID {
        bail!("it belongs to another program; set `database` in the config to another file");
    }
    Ok(version as usize)
}

/// Helpers for the tests that compare a list of columns with the schema.
#[cfg(test)]
pub(super) mod checks {
    use std::collections::BTreeSet;

    use crate::store::{Store, single};

    /// The columns that meet an SQL condition, each as `table.column`. The condition may use
    /// `tables` for `sqlite_schema` and `columns` for `pragma_table_info`.
    pub fn columns_where(condition: &str) -> BTreeSet<String> {
        let sql = format!(
            "SELECT tables.name || '.' || columns.name
             FROM sqlite_schema AS tables, pragma_table_info(tables.name) AS columns
             WHERE tables.type = 'table' AND ({condition})"
        );
        BTreeSet::from_iter(Store::in_memory().read().list(&sql, [], single).unwrap())
    }

    #[track_caller]
    pub fn assert_listed(mut in_schema: BTreeSet<String>, listed: impl Iterator<Item = String>) {
        for column in listed {
            assert!(
                in_schema.remove(&column),
                "{column} is listed twice or by mistake"
            );
        }
        assert!(in_schema.is_empty(), "add these to the list: {in_schema:?}");
    }
}
