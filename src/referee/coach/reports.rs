//! Handing the coach's engine its work, and sending what it found.

use std::sync::Arc;

use anyhow::{Context, Result};

use super::exercises::send_ruling;
use crate::club::{CoachJobId, StoredGame};
use crate::coach::{Analyst, Attempt, CoachTask, Judge, Question, Report, WeakBot};
use crate::hex::{Color, Move};
use crate::letters::{self, Letter};
use crate::record::{self, Record};
use crate::referee::actor::ReplyContext;
use crate::referee::games::view::{EarlierBoard, RealBoard};
use crate::referee::outbox::Extra;
use crate::referee::tx::Tx;
use crate::store::{CoachJob, Db};
use crate::wording::{MessageError, messages};

messages! {
    CoachFailed,
    JudgeStoodIn { engine: String },
}

/// A job that a thread has taken on.
#[derive(Debug)]
pub struct StartedCoachJob {
    pub id: CoachJobId,
    pub job: CoachJob,
    /// It knows what the player has been told before, and keeps what the work finds.
    pub analyst: Analyst,
    /// The game's revision when the work began.
    revision: Option<i64>,
}

impl StartedCoachJob {
    /// Returns the job together with the engine's work for it, which is an error if the stored job
    /// cannot be read.
    pub fn start(
        db: Db,
        id: CoachJobId,
        job: CoachJob,
        judge: Option<Arc<dyn Judge>>,
    ) -> (StartedCoachJob, Result<CoachTask>) {
        let game = job.game.map(|game| db.game(game)).transpose();
        let revision = match &game {
            Ok(Some(game)) => Some(game.revision),
            _ => None,
        };
        let task = game.and_then(|game| task_for(&job, game));
        let stored = match &task {
            Ok(CoachTask::Study { record, .. }) => {
                db.evaluations(job.player, record.end().board.size())
            }
            _ => Ok(Vec::new()),
        };
        let analyst = Analyst::new(judge, stored.as_deref().unwrap_or_default());
        let started = StartedCoachJob {
            id,
            job,
            analyst,
            revision,
        };
        (started, stored.and(task))
    }
}

fn task_for(job: &CoachJob, game: Option<StoredGame>) -> Result<CoachTask> {
    let subject = job.subject.as_deref().unwrap_or_default();
    Ok(match (job.question, game) {
        (None, _) => {
            CoachTask::Exercise(Attempt::named(subject).context("the exercise is unknown")?)
        }
        (Some(question), None) => CoachTask::Study {
            question,
            record: record::read(subject.as_bytes()).map_err(MessageError::new)?,
            opening: None,
            asker: None,
            weak_bot: None,
        },
        (Some(question), Some(stored)) => CoachTask::Study {
            // The game may have ended since the question was asked.
            question: if stored.is_over() {
                question.after_the_end()
            } else {
                question
            },
            record: Record::of(&question.part_of(&stored.game), [None, None]),
            opening: Some(stored.game.rules().opening),
            asker: readers_color(job, &stored),
            weak_bot: weak_bot(&stored),
        },
    })
}

fn weak_bot(stored: &StoredGame) -> Option<WeakBot> {
    WeakBot::at(stored.level()?.step())
}

/// The player's colour in the position that they asked about. A later swap may have changed it.
fn readers_color(job: &CoachJob, stored: &StoredGame) -> Option<Color> {
    let seat = stored.seat_of(job.player)?;
    Some(job.question?.part_of(&stored.game).color_of(seat))
}

/// Sends the report, or an apology if there is none. If the game has changed meanwhile, the job
/// stays queued and is run again.
pub fn deliver(tx: &mut Tx, started: &StartedCoachJob, report: Option<&Report>) -> Result<()> {
    let player = started.job.player;
    let game = started.job.game.filter(|_| report.is_some());
    let stored = game.map(|game| tx.db.game(game)).transpose()?;
    let has_moved_on = stored
        .as_ref()
        .is_some_and(|stored| Some(stored.revision) != started.revision);
    if has_moved_on || !tx.db.drop_coach_job(started.id)? {
        return Ok(());
    }
    let Some(contact) = tx.db.player(player)?.contact else {
        return Ok(());
    };
    if let Some(Report::Exercise(attempt, ruling)) = report {
        return send_ruling(tx, contact, player, attempt.clone(), *ruling);
    }
    if report.is_some() {
        tx.db
            .save_evaluations(player, &started.analyst.to_store(), tx.now)?;
    }
    let job = &started.job;
    let reader = stored.as_ref().and_then(|it| readers_color(job, it));
    let draft = tx.outbox.draft(contact, game);
    draft.context = Some(ReplyContext::Analysis(started.id));
    let earlier = match job.question {
        Some(Question::AnalysisAfter(moves)) => Some(moves),
        _ => None,
    };
    if let Some(moves) = earlier {
        draft.say(EarlierBoard { moves });
    }
    write(&mut draft.letter, report, reader);
    if let Some(engine) = report.and(started.analyst.failed_judge()) {
        let engine = engine.to_owned();
        draft.say(JudgeStoodIn { engine });
    }
    if let Some(color) = reader {
        draft.letter.show_boards_to(color);
    }
    let Some(stored) = stored else {
        return Ok(());
    };
    // The game's own board is added only if the reader needs it to move.
    let is_to_move = stored.waits_for(player) && earlier.is_none();
    let mover = reader.filter(|_| is_to_move);
    let is_playable =
        mover.is_some_and(|color| draft.letter.play_on_last_board(stored.game.board(), color));
    if is_playable || stored.is_over() {
        draft.include(Extra::NoGameBoard);
        if is_playable && stored.game.check(Move::Swap).is_ok() {
            draft.letter.offer(["swap"]);
        }
        if weak_bot(&stored).is_none() {
            draft.letter.add(letters::hexworld_link(&stored.game));
        }
    } else if earlier.is_some() {
        draft.say(RealBoard);
    }
    Ok(())
}

fn write(letter: &mut Letter, report: Option<&Report>, reader: Option<Color>) {
    match report {
        Some(Report::FirstStone(stone, map)) => letters::first_stone(letter, stone, map),
        Some(Report::Advice(advice)) => letters::advice(letter, advice, reader),
        Some(Report::Critique(critique)) => letters::critique(letter, critique, reader),
        Some(Report::Openings(map)) => letters::openings(letter, map),
        Some(Report::Review(review)) => letters::review(letter, review, reader),
        Some(Report::SimpleHint(hint)) => letters::simple_hint(letter, hint),
        Some(Report::SimpleReview(review)) => letters::simple_review(letter, review),
        Some(Report::SimpleReason(position, cell, purpose)) => {
            letters::simple_reason(letter, position, *cell, *purpose)
        }
        Some(Report::Exercise(..)) | None => letter.say(CoachFailed),
    }
}
