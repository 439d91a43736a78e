//! What the operator monitors: the server's metrics and its current problems.

use anyhow::Result;
use rusqlite::params;

use super::{Db, single};
use crate::clock::Timestamp;
use crate::club::Concern;
use crate::wording::StoredMessage;

/// A concern that applies at present.
pub struct ActiveConcern {
    pub concern: Concern,
    pub since: Timestamp,
    /// What is wrong and how to fix it. It may name hosts and logins, so it is not for public
    /// pages.
    pub detail: StoredMessage,
    /// The operator has been mailed about it.
    pub told: bool,
    /// The config's `on_concern` command has been run for it.
    pub paged: bool,
}

/// A number that describes the state of the server.
#[derive(Clone, Copy)]
pub enum Figure {
    /// All mails that have ever come in.
    Received,
    /// All mails that have ever been sent.
    Sent,
    /// Incoming mails in this state, which is `new` or `quarantined`.
    Incoming(&'static str),
    Queued,
    /// Outgoing mails in this state, which is `failed` or `withheld`.
    Ended(&'static str),
    /// When the oldest mail that waits to go out was written; 0 if there is none.
    OldestQueued,
    Players,
    Games,
    OpenGames,
    /// Games in which the bot is to move.
    BotTurns,
    CoachJobs,
    /// The size of the database.
    Bytes,
}

impl Db<'_> {
    /// Works out one number. No query here scans all games or all mails, so they stay fast in an
    /// old club.
    pub fn figure(self, figure: Figure) -> Result<i64> {
        let sql = match figure {
            Figure::Received => "SELECT coalesce(max(id), 0) FROM inbox",
            Figure::Sent => "SELECT value FROM counter WHERE name = 'sent'",
            Figure::Incoming(state) => {
                return self.get(
                    "SELECT count(*) FROM inbox
                     WHERE state = ? AND state <> 'done' AND fetch_at IS NULL",
                    [state],
                    single,
                );
            }
            Figure::Queued => {
                "SELECT count(*) FROM outbox INDEXED BY outbox_due WHERE state = 'queued'"
            }
            Figure::Ended(state) => {
                return self.get(
                    "SELECT count(*) FROM outbox WHERE state = ? AND state <> 'queued'",
                    [state],
                    single,
                );
            }
            Figure::OldestQueued => {
                "SELECT coalesce(min(created_at), 0) FROM outbox INDEXED BY outbox_due
                 WHERE state = 'queued'"
            }
            Figure::Players => "SELECT count(address_id) FROM player",
            Figure::Games => "SELECT coalesce(max(id), 0) FROM game",
            Figure::OpenGames => {
                "SELECT (SELECT count(*) FROM game_terms WHERE wake_at IS NOT NULL)
                      + (SELECT count(*) FROM game
                         WHERE status = 'active' AND bot_level IS NOT NULL)"
            }
            Figure::BotTurns => "SELECT count(*) FROM game WHERE bot_to_move",
            Figure::CoachJobs => "SELECT count(*) FROM coach_job",
            Figure::Bytes => {
                "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
            }
        };
        self.get(sql, [], single)
    }

    /// How many incoming mails and bot moves have been waiting since `before` or longer.
    pub fn work_waiting_since(self, before: Timestamp) -> Result<i64> {
        let sql = "SELECT (SELECT count(*) FROM inbox
                           WHERE state = 'new' AND state <> 'done' AND received_at <= ?1)
                        + (SELECT count(*) FROM game WHERE bot_to_move AND moved_at <= ?1)";
        self.get(sql, [before], single)
    }

    /// Raises or updates a concern if `detail` is given, and clears it otherwise.
    pub fn set_concern(
        self,
        concern: Concern,
        detail: Option<StoredMessage>,
        now: Timestamp,
    ) -> Result<()> {
        let raise = "INSERT INTO concern (kind, since, detail) VALUES (?1, ?2, ?3)
                     ON CONFLICT DO UPDATE SET detail = ?3";
        match detail {
            Some(detail) => self.run(raise, params![concern, now, detail]),
            None => self.run("DELETE FROM concern WHERE kind = ?", [concern]),
        }
    }

    pub fn concerns(self) -> Result<Vec<ActiveConcern>> {
        self.list(
            "SELECT kind, since, detail, told, paged FROM concern",
            [],
            |row| {
                Ok(ActiveConcern {
                    concern: row.get(0)?,
                    since: row.get(1)?,
                    detail: row.get(2)?,
                    told: row.get(3)?,
                    paged: row.get(4)?,
                })
            },
        )
    }

    pub fn mark_paged(self, concern: Concern) -> Result<()> {
        self.run("UPDATE concern SET paged = TRUE WHERE kind = ?", [concern])
    }

    pub fn mark_told(self, concern: Concern) -> Result<()> {
        self.run("UPDATE concern SET told = TRUE WHERE kind = ?", [concern])
    }
}
