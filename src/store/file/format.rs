//! The formats that the database has had.

use anyhow::{Result, bail};
use rusqlite::Connection;

/// "HEXP", in the file's header.
pub const APPLICATION_ID: i32 = 0x4845_5850;
pub const MIGRATIONS: &[&str] = &[
    include_str!("../../../migrations/001_games_and_mail.sql"),
    include_str!("../../../migrations/002_people_and_ladder.sql"),
    include_str!("../../../migrations/003_coach.sql"),
    include_str!("../../../migrations/004_operations.sql"),
    include_str!("../../../migrations/005_conversation.sql"),
    include_str!("../../../migrations/006_mishaps.sql"),
    include_str!("../../../migrations/007_club.sql"),
    include_str!("../../../migrations/008_ladders.sql"),
    include_str!("../../../migrations/009_events.sql"),
    include_str!("../../../migrations/010_pages.sql"),
    include_str!("../../../migrations/011_many_games.sql"),
    include_str!("../../../migrations/012_dial.sql"),
    include_str!("../../../migrations/013_fair_club.sql"),
    include_str!("../../../migrations/014_reader.sql"),
    include_str!("../../../migrations/015_plain_names.sql"),
];

/// The format of this database, unless it is not ours or is newer than we know.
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
