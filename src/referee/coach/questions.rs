//! Taking questions for the coach: which positions it helps with, and how often.

use anyhow::Result;

use super::fair_play;
use crate::clock::DAY;
use crate::club::{PlayerId, StoredGame};
use crate::coach::{OpeningMap, Question};
use crate::hex::{Board, Size};
use crate::letters;
use crate::record::Record;
use crate::referee::actor::{Correspondent, ReplyContext};
use crate::referee::games::GameOver;
use crate::referee::games::view::NoSuchMove;
use crate::referee::players;
use crate::referee::refusal::{CommandResult, require};
use crate::referee::tx::Tx;
use crate::store::{CoachJob, RollingCount};
use crate::wording::messages;

const QUESTIONS: RollingCount = RollingCount {
    kind: "coaching",
    seconds: DAY,
};

messages! {
    OpeningsSubject,
    FairPlay { is_why: bool },
    NoMoveToExplain,
    TooEarlyToReview,
    NothingToReview,
    TooManyQuestions { limit: u32 },
}

pub fn ask_about_game(
    tx: &mut Tx,
    sender: &Correspondent,
    stored: &StoredGame,
    question: Question,
) -> CommandResult {
    let player = players::enrol(tx, sender.contact)?.id;
    let question = if stored.is_over() {
        require(question != Question::Hint, GameOver)?;
        require(!stored.game.moves().is_empty(), NothingToReview)?;
        question.after_the_end()
    } else {
        let is_why = matches!(question, Question::Why(_));
        require(stored.terms.is_none(), FairPlay { is_why })?;
        require(
            question != Question::Review || stored.is_claimed_by_bot(),
            TooEarlyToReview,
        )?;
        question
    };
    if let Question::AnalysisAfter(moves) = question {
        let last = stored.game.moves().len();
        require(moves <= last, NoSuchMove { last })?;
    }
    let moves = Record::of(&question.part_of(&stored.game), [None, None]);
    let boards = boards_for(question, &moves)?;
    match question {
        Question::Why(Some(_)) | Question::AnalysisAfter(_) if stored.is_over() => {
            fair_play::check_positions(tx, player, &boards)?
        }
        _ => fair_play::check_game(tx, stored, &boards)?,
    }
    let job = CoachJob {
        game: Some(stored.id),
        ..new_question(tx, player, question)?
    };
    tx.outbox.coach_jobs.push(job);
    Ok(())
}

pub fn ask_about_record(
    tx: &mut Tx,
    sender: &Correspondent,
    mut record: Record,
    question: Question,
) -> CommandResult {
    if question != Question::Review {
        record = record.up_to_cursor();
    }
    let player = players::enrol(tx, sender.contact)?.id;
    fair_play::check_positions(tx, player, &boards_for(question, &record)?)?;
    record.names = [None, None];
    let job = CoachJob {
        subject: Some(record.sgf(&[])),
        ..new_question(tx, player, question)?
    };
    tx.outbox.coach_jobs.push(job);
    Ok(())
}

/// Sends the map of opening moves. The size defaults to that of the game whose mail is answered.
pub fn send_openings(tx: &mut Tx, sender: &Correspondent, size: Option<Size>) -> Result<()> {
    let size = match (size, sender.game) {
        (Some(size), _) => size,
        (None, Some(game)) => tx.db.game(game)?.game.rules().size,
        (None, None) => Size::STANDARD,
    };
    letters::openings(
        tx.outbox.letter(sender.contact, OpeningsSubject),
        &OpeningMap::of(size),
    );
    tx.outbox
        .draft(sender.contact, None)
        .context
        .get_or_insert(ReplyContext::OtherBoard);
    Ok(())
}

/// The positions that the answer would help with, which must pass the check for fair play.
fn boards_for(question: Question, record: &Record) -> CommandResult<Vec<Board>> {
    let mut boards = vec![record.end().board.clone()];
    if question.is_review_of(record) {
        require(record.moves().next().is_some(), NothingToReview)?;
        boards.extend(record.moves().map(|(position, _)| position.board));
    } else if let Question::Why(_) = question {
        let (position, cell) = question.move_in(record).ok_or(NoMoveToExplain)?;
        boards = vec![position.after(cell).board, position.board];
    }
    Ok(boards)
}

/// Makes the job, and counts it against the player's daily limit.
fn new_question(tx: &Tx, player: PlayerId, question: Question) -> CommandResult<CoachJob> {
    let limit = tx.settings.coach.questions_per_day;
    require(
        tx.spend(QUESTIONS, &player.to_string(), limit)?,
        TooManyQuestions { limit },
    )?;
    Ok(CoachJob::new(player, Some(question)))
}
