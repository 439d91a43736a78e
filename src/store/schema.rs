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
