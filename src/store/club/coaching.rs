//! What waits for the coach, and the exercises that players have solved.

use anyhow::Result;
use rusqlite::params;

use crate::club::{CoachJobId, GameId, MailId, PlayerId};
use crate::coach::Question;
use crate::store::{Db, single};

/// A player's request for the coach's engine.
#[derive(Clone, Debug)]
pub struct CoachJob {
    pub player: PlayerId,
    /// `None` for an exercise.
    pub question: Option<Question>,
    pub game: Option<GameId>,
    /// Outside a game: SGF, or the exercise and its moves.
    pub subject: Option<String>,
    /// The Message-ID of the mail that asked.
    pub answering: Option<String>,
    /// Its number, for the log.
    pub mail: Option<MailId>,
    /// A hash of that mail's commands.
    pub commands: Option<i64>,
}

impl CoachJob {
    pub fn new(player: PlayerId, question: Option<Question>) -> CoachJob {
        CoachJob {
            player,
            question,
            game: None,
            subject: None,
            answering: None,
            mail: None,
            commands: None,
        }
    }
}

impl Db<'_> {
    pub fn add_coach_job(self, job: &CoachJob) -> Result<()> {
        let CoachJob {
            player,
            question,
            game,
            subject,
            answering,
            mail,
            commands,
        } = job;
        self.run(
            "WITH lane AS (
                 SELECT player_id, turn FROM coaching WHERE (question IS NULL) = (?2 IS NULL))
             INSERT INTO coaching
                 (player_id, turn, question, game_id, subject, answering, mail_id, commands)
             SELECT ?1,
                 coalesce((SELECT max(turn) + 1 FROM lane WHERE player_id = ?1),
                          (SELECT min(turn) FROM lane), 0),
                 ?2, ?3, ?4, ?5, ?6, ?7",
            params![player, question, game, subject, answering, mail, commands],
        )
    }

    /// The next exercises, or the next of the other jobs. Players take turns, and a job about a
    /// game waits until the bot has moved.
    pub fn coach_jobs(self, exercises: bool, most: usize) -> Result<Vec<(CoachJobId, CoachJob)>> {
        let sql = "SELECT coaching.* FROM coaching LEFT JOIN game ON game.id = game_id
                   WHERE (question IS NULL) = ? AND bot_to_move IS NOT TRUE
                   ORDER BY turn, coaching.id LIMIT ?";
        self.list(sql, params![exercises, most as i64], |row| {
            let job = CoachJob {
                player: row.get("player_id")?,
                question: row.get("question")?,
                game: row.get("game_id")?,
                subject: row.get("subject")?,
                answering: row.get("answering")?,
                mail: row.get("mail_id")?,
                commands: row.get("commands")?,
            };
            Ok((row.get("id")?, job))
        })
    }

    /// False if it was gone already.
    pub fn drop_coach_job(self, id: CoachJobId) -> Result<bool> {
        Ok(self.change("DELETE FROM coaching WHERE id = ?", [id])? > 0)
    }

    pub fn mark_solved(self, player: PlayerId, exercise: &str) -> Result<()> {
        self.run(
            "REPLACE INTO solved (player_id, exercise) VALUES (?, ?)",
            params![player, exercise],
        )
    }

    pub fn solved_by(self, player: PlayerId) -> Result<Vec<String>> {
        self.list(
            "SELECT exercise FROM solved WHERE player_id = ?",
            [player],
            single,
        )
    }
}
