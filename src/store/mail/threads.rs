//! Mail threads. All mail to one player about one game forms a thread.

use anyhow::Result;
use rusqlite::params;

use crate::club::{GameId, MailId, PlayerId};
use crate::letters::StoredLetter;
use crate::store::{Db, single};
use crate::wording::StoredMessage;

#[derive(Clone, Debug, Default)]
pub struct Thread {
    /// It is `None` if the next mail is to make a new one.
    pub subject: Option<StoredMessage>,
    /// The Message-ID of our first mail.
    pub first_sent: Option<String>,
    /// The Message-ID of our latest mail.
    pub last_sent: Option<String>,
    /// The Message-ID of the player's mail that our next one answers.
    pub answering: Option<String>,
    /// The incoming mail that the bot's next move answers, for the log.
    pub mail: Option<MailId>,
    /// Paragraphs that wait to go out with the next board.
    pub notes: StoredLetter,
    /// The game has news that waits for the player's digest.
    pub is_deferred: bool,
}

impl Db<'_> {
    pub fn thread(self, game: GameId, player: PlayerId) -> Result<Option<Thread>> {
        self.find(
            "SELECT * FROM thread WHERE game_id = ? AND player_id = ?",
            (game, player),
            |row| {
                let subject: StoredMessage = row.get("subject")?;
                Ok(Thread {
                    subject: (!subject.english.is_empty()).then_some(subject),
                    first_sent: row.get("first_sent")?,
                    last_sent: row.get("last_sent")?,
                    answering: row.get("answering")?,
                    mail: row.get("mail_id")?,
                    is_deferred: row.get("deferred")?,
                    notes: row.get("notes")?,
                })
            },
        )
    }

    /// Clears the Subject of a game's threads after a name has changed. The next mail makes a new
    /// one.
    pub fn renew_subjects_in(self, game: GameId) -> Result<()> {
        self.run("UPDATE thread SET subject = '' WHERE game_id = ?", [game])
    }

    /// Clears the Subjects in all of a player's games.
    pub fn renew_subjects_of(self, player: PlayerId) -> Result<()> {
        let sql = "UPDATE thread SET subject = ''
                   WHERE game_id IN (SELECT id FROM game WHERE first_id = ?1 OR second_id = ?1)";
        self.run(sql, [player])
    }

    /// The games whose news waits for the player's digest.
    pub fn games_deferred_for(self, player: PlayerId) -> Result<Vec<GameId>> {
        let sql = "SELECT game_id FROM thread INDEXED BY thread_deferred
                   WHERE player_id = ? AND deferred";
        self.list(sql, [player], single)
    }

    pub fn save_thread(self, game: GameId, player: PlayerId, thread: &Thread) -> Result<()> {
        let Thread {
            subject,
            first_sent,
            last_sent,
            answering,
            mail,
            notes,
            is_deferred,
        } = thread;
        self.run(
            "REPLACE INTO thread (game_id, player_id, subject, first_sent, last_sent, answering,
                 mail_id, notes, deferred)
             VALUES (?, ?, ifnull(?, ''), ?, ?, ?, ?, ?, ?)",
            params![
                game,
                player,
                subject,
                first_sent,
                last_sent,
                answering,
                mail,
                notes,
                is_deferred
            ],
        )
    }
}
