//! The queue of jobs for the coach, and the exercises that players have solved.

use anyhow::Result;
use rusqlite::params;

use super::{Db, single};
use crate::club::{CoachJobId, GameId, MailId, PlayerId};
use crate::coach::{Question, Study};

/// A player's request for the coach's engine.
#[derive(Clone, Debug)]
pub struct CoachJob {
    pub player: PlayerId,
    /// What the player asked, or `None` for a move in a puzzle or a lesson.
    pub question: Option<Question>,
    pub game: Option<GameId>,
    /// What the job is about, if not one of our games as it stands: a study, or an exercise with
    /// its moves.
    pub subject: Option<String>,
    pub is_deep: bool,
    /// The Message-ID of the mail that asked.
    pub answering: Option<String>,
    /// The id of that mail, for the log.
    pub mail: Option<MailId>,
    /// A hash of that mail's commands.
    pub commands: Option<i64>,
}

/// Each queue has its own threads, so that no job waits behind one of a slower kind.
#[derive(Clone, Copy, PartialEq)]
pub enum CoachQueue {
    Exercises,
    Questions,
    DeepQuestions,
}

impl CoachJob {
    pub fn new(player: PlayerId, question: Option<Question>) -> CoachJob {
        CoachJob {
            player,
            question,
            game: None,
            subject: None,
            is_deep: false,
            answering: None,
            mail: None,
            commands: None,
        }
    }

    pub fn for_study(player: PlayerId, study: &Study) -> Result<CoachJob> {
        Ok(CoachJob {
            subject: Some(serde_json::to_string(study)?),
            is_deep: study.is_deep,
            ..CoachJob::new(player, Some(study.question))
        })
    }

    /// The study that is its subject, if it has one.
    pub fn study(&self) -> Result<Option<Study>> {
        let (Some(question), Some(subject)) = (self.question, &self.subject) else {
            return Ok(None);
        };
        let study = serde_json::from_str(subject)?;
        Ok(Some(Study { question, ..study }))
    }
}

impl Db<'_> {
    /// Queues a job. Its `turn` is one after the player's last job, so that a player with many
    /// questions does not hold up the others.
    pub fn add_coach_job(self, job: &CoachJob) -> Result<()> {
        let CoachJob {
            player,
            question,
            game,
            subject,
            is_deep,
            answering,
            mail,
            commands,
        } = job;
        self.run(
            "WITH lane AS (
                 SELECT player_id, turn FROM coach_job
                 WHERE (question IS NULL) = (?2 IS NULL) AND is_deep = ?8)
             INSERT INTO coach_job (player_id, turn, question, game_id, subject, answering,
                 mail_id, commands, is_deep)
             SELECT ?1,
                 coalesce((SELECT max(turn) + 1 FROM lane WHERE player_id = ?1),
                          (SELECT min(turn) FROM lane), 0),
                 ?2, ?3, ?4, ?5, ?6, ?7, ?8",
            params![
                player, question, game, subject, answering, mail, commands, is_deep
            ],
        )
    }

    /// The next jobs in a queue. A question about a game waits until the bot has moved in it.
    pub fn coach_jobs(self, queue: CoachQueue, most: usize) -> Result<Vec<(CoachJobId, CoachJob)>> {
        let sql = "SELECT coach_job.* FROM coach_job LEFT JOIN game ON game.id = game_id
                   WHERE (question IS NULL) = ? AND is_deep = ? AND bot_to_move IS NOT TRUE
                   ORDER BY turn, coach_job.id LIMIT ?";
        let [exercises, deep] =
            [CoachQueue::Exercises, CoachQueue::DeepQuestions].map(|it| it == queue);
        self.list(sql, params![exercises, deep, most as i64], |row| {
            let job = CoachJob {
                player: row.get("player_id")?,
                question: row.get("question")?,
                game: row.get("game_id")?,
                subject: row.get("subject")?,
                is_deep: row.get("is_deep")?,
                answering: row.get("answering")?,
                mail: row.get("mail_id")?,
                commands: row.get("commands")?,
            };
            Ok((row.get("id")?, job))
        })
    }

    /// Removes a job, and returns whether it was still there.
    pub fn drop_coach_job(self, id: CoachJobId) -> Result<bool> {
        Ok(self.change("DELETE FROM coach_job WHERE id = ?", [id])? > 0)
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
