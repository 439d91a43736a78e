//! Handing the coach's engine its work, and sending what it found.

use std::sync::Arc;

use anyhow::{Context, Result};

use super::conversation::{end_with_study, remember};
use super::exercises::send_ruling;
use super::fair_play;
use crate::club::{CoachJobId, ContactId, StoredGame};
use crate::coach::{
    Analyst, Attempt, CoachTask, DEEPER_FACTOR, Judge, Question, Report, Study, TurningPoint,
    WeakBot,
};
use crate::hex::{Level, Move};
use crate::letters::{self, Letter};
use crate::record::{Record, RecordStep};
use crate::referee::actor::ReplyContext;
use crate::referee::outbox::Extra;
use crate::referee::refusal::catch_refusal;
use crate::referee::tx::Tx;
use crate::store::{CoachJob, Db};
use crate::wording::{Message, messages};

messages! {
    CoachFailed,
    JudgeStoodIn { engine: String },
    LookedDeeper { factor: u32 },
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
        let mut analyst = Analyst::new(judge, stored.as_deref().unwrap_or_default());
        analyst.is_reconsidering = matches!(job.study(), Ok(Some(study)) if study.is_deep);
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
    let Some(study) = study_for(job, game.as_ref())? else {
        let attempt = job.subject.as_deref().and_then(Attempt::named);
        return Ok(CoachTask::Exercise(
            attempt.context("the exercise is unknown")?,
        ));
    };
    Ok(CoachTask::Study {
        question: study.question,
        opening: study.opening,
        asker: study.readers_color(),
        weak_bot: game.as_ref().and_then(weak_bot),
        record: study.line,
    })
}

/// What the job asks, unless it is a move in an exercise. `game` is the job's, as it stands.
fn study_for(job: &CoachJob, game: Option<&StoredGame>) -> Result<Option<Study>> {
    match game.zip(job.question) {
        Some((stored, question)) => Ok(Some(Study::of_game(stored, job.player, question))),
        None => job.study(),
    }
}

fn weak_bot(stored: &StoredGame) -> Option<WeakBot> {
    WeakBot::at(stored.level()?.step())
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
    let Some(report) = report else {
        send_no_answer(tx, contact, CoachFailed.into());
        return Ok(());
    };
    let study = study_for(&started.job, stored.as_ref())?.context("the job has no question")?;
    // A game between people may have reached the position since the question was asked.
    if let Err(refusal) = catch_refusal(fair_play::check_study(tx, player, &study))? {
        send_no_answer(tx, contact, refusal.reason);
        return Ok(());
    }
    let stored = stored.map_or_else(|| game_to_join(tx, &study), |it| Ok(Some(it)))?;
    let study = as_answered(study, report, stored.is_some());
    // An answer for a beginner has no figures that a later one must agree with.
    if !study.is_simple {
        tx.db
            .save_evaluations(player, &started.analyst.to_store(), tx.now)?;
    }
    let context = remember(tx, player, &study)?;
    let record = named_record(tx, &study)?;
    let draft = tx.outbox.draft(contact, stored.as_ref().map(|it| it.id));
    letters::place_of_study(&mut draft.letter, &study);
    if study.is_deep {
        let factor = DEEPER_FACTOR;
        draft.say(LookedDeeper { factor });
    }
    let level = stored.as_ref().and_then(StoredGame::level);
    write(&mut draft.letter, report, &study, level);
    if let Report::Review(review) = report {
        let reader = study.readers_color();
        letters::attach_review(&mut draft.letter, study.game, record, review, reader);
    }
    if let Some(engine) = started.analyst.failed_judge() {
        let engine = engine.to_owned();
        draft.say(JudgeStoodIn { engine });
    }
    // The game's own board is added only if the reader needs it to move.
    let has_board = match stored.as_ref().filter(|_| study.takes_moves) {
        Some(stored) => {
            let (board, color) = (stored.game.board(), study.readers_color());
            stored.waits_for(player) && draft.letter.play_on_last_board(board, color)
        }
        None => true,
    };
    if has_board {
        draft.include(Extra::NoGameBoard);
    }
    let playable = stored.filter(|_| study.takes_moves && has_board);
    let may_swap = |stored: &StoredGame| stored.game.check(Move::Swap).is_ok();
    draft
        .letter
        .offer(playable.as_ref().is_some_and(may_swap).then_some("swap"));
    end_with_study(draft, &study, context);
    if playable.is_some() {
        draft.letter.add(letters::hexworld_link(study.link()));
    }
    Ok(())
}

fn send_no_answer(tx: &mut Tx, contact: ContactId, why: Message) {
    tx.outbox.letter(contact, letters::CoachSubject).say(why);
    tx.outbox.draft(contact, None).context = Some(ReplyContext::OtherBoard);
}

/// The game in whose thread the answer to a study belongs, because it is about all of that game as
/// it still stands. Variations have a thread of their own.
fn game_to_join(tx: &Tx, study: &Study) -> Result<Option<StoredGame>> {
    let stored = study.game.map(|game| tx.db.game(game)).transpose()?;
    Ok(stored.filter(|stored| {
        study.is_whole_game()
            && (study.takes_moves != stored.is_over())
            && Record::of(&stored.game, [None, None]) == study.record
    }))
}

/// The moves that were studied, with the players' names if they are all of one of the club's games.
fn named_record(tx: &Tx, study: &Study) -> Result<Record> {
    let mut record = study.line.clone();
    if let Some(game) = study.game.filter(|_| study.is_whole_game()) {
        record.names = tx.db.game(game)?.record().names;
    }
    Ok(record)
}

/// The study that a reply to the report goes on from.
fn as_answered(mut study: Study, report: &Report, is_in_game_thread: bool) -> Study {
    study.takes_moves &= is_in_game_thread;
    // The answer to `why f6` shows the position before that stone, where other moves can be tried.
    let is_asked_about = |(_, step): (_, RecordStep)| match step {
        RecordStep::Place(_, cell) => study.question == Question::Why(Some(cell)),
        _ => false,
    };
    let before = study.line.moves().position(is_asked_about);
    if let (Some(before), Report::Critique(_)) = (before, report)
        && !study.takes_moves
    {
        study.line = study.line.after(before);
    }
    study.is_simple = matches!(
        report,
        Report::SimpleHint(_) | Report::SimpleReview(_) | Report::SimpleReason(..)
    );
    study.turning_points = turning_points(report);
    study
}

fn turning_points(report: &Report) -> Vec<TurningPoint> {
    match report {
        Report::Review(review) => Vec::from_iter(review.turning_points.iter().filter_map(|it| {
            let (played, better) = (&it.critique.played, it.critique.better.as_ref()?);
            Some(TurningPoint {
                number: it.number,
                played: played.cell,
                better: better.cell,
                lines: vec![played.line.clone(), better.line.clone()],
            })
        })),
        Report::SimpleReview(review) => {
            let moments = review.last.iter().chain(&review.earlier);
            Vec::from_iter(moments.map(|it| TurningPoint {
                number: it.number,
                played: it.played,
                better: it.better,
                lines: Vec::new(),
            }))
        }
        _ => Vec::new(),
    }
}

/// `level` is the bot's, if the study is of a game against it.
fn write(letter: &mut Letter, report: &Report, study: &Study, level: Option<Level>) {
    let reader = study.readers_color();
    match report {
        Report::FirstStone(stone, map) => letters::first_stone(letter, stone, map),
        Report::Advice(advice) => letters::advice(letter, advice, reader),
        Report::Critique(critique) => letters::critique(letter, critique, reader),
        Report::Openings(map) => letters::openings(letter, map),
        Report::Review(review) => letters::review(letter, review, &study.line, reader),
        Report::SimpleHint(hint) => letters::simple_hint(letter, hint),
        Report::SimpleReview(review) => {
            letters::simple_review(letter, review, level.unwrap_or(Level::BEGINNER))
        }
        Report::SimpleReason(position, cell, purpose) => {
            letters::simple_reason(letter, position, *cell, *purpose)
        }
        Report::Exercise(..) => letter.say(CoachFailed),
    }
}
