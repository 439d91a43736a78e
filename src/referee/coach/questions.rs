//! Taking questions for the coach: which positions it helps with, and how often.

use anyhow::Result;

use super::conversation::show_study;
use super::fair_play;
use crate::clock::DAY;
use crate::club::{PlayerId, StoredGame};
use crate::coach::{OpeningMap, Question, Study};
use crate::hex::Size;
use crate::letters;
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

/// Asks about a game as it will stand when the coach gets to it.
pub fn ask_about_game(
    tx: &mut Tx,
    sender: &Correspondent,
    stored: &StoredGame,
    question: Question,
) -> CommandResult {
    let player = players::enrol(tx, sender.contact)?.id;
    let study = study_of_game(tx, sender, stored, question)?;
    admit(tx, player, &study)?;
    tx.outbox.coach_jobs.push(CoachJob {
        game: Some(stored.id),
        ..CoachJob::new(player, Some(question))
    });
    Ok(())
}

pub fn ask_in_study(
    tx: &mut Tx,
    sender: &Correspondent,
    study: Study,
    question: Question,
) -> CommandResult {
    let player = players::enrol(tx, sender.contact)?.id;
    let mut study = study.asking(question);
    if !question.is_review() && question.is_review_of(&study.line) {
        if !study.is_whole_game() {
            return Ok(show_study(tx, sender, study)?);
        }
        study = study.asking(Question::Review);
    }
    admit(tx, player, &study)?;
    Ok(enqueue(tx, player, &study)?)
}

/// The study of one of the club's games, if that game may be asked this question.
pub(super) fn study_of_game(
    tx: &Tx,
    sender: &Correspondent,
    stored: &StoredGame,
    question: Question,
) -> CommandResult<Study> {
    if stored.is_over() {
        require(question != Question::Hint, GameOver)?;
        require(!stored.game.moves().is_empty(), NothingToReview)?;
    } else {
        let is_why = matches!(question, Question::Why(_));
        require(stored.terms.is_none(), FairPlay { is_why })?;
        require(
            !question.is_review() || stored.is_claimed_by_bot(),
            TooEarlyToReview,
        )?;
    }
    if let Question::AnalysisAfter(moves) = question {
        let last = stored.game.moves().len();
        require(moves <= last, NoSuchMove { last })?;
    }
    let player = players::enrol(tx, sender.contact)?.id;
    Ok(Study::of_game(stored, player, question))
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

/// Refuses a question that has no answer or is not fair, and otherwise counts it.
fn admit(tx: &Tx, player: PlayerId, study: &Study) -> CommandResult {
    let Study { question, line, .. } = study;
    if question.is_review_of(line) {
        require(line.moves().next().is_some(), NothingToReview)?;
    } else if let Question::Why(_) = question {
        require(question.move_in(line).is_some(), NoMoveToExplain)?;
    }
    fair_play::check_study(tx, player, study)?;
    spend_question(tx, player)
}

/// Counts a question against the player's daily limit.
pub(super) fn spend_question(tx: &Tx, player: PlayerId) -> CommandResult {
    let limit = tx.settings.coach.questions_per_day;
    require(
        tx.spend(QUESTIONS, &player.to_string(), limit)?,
        TooManyQuestions { limit },
    )
}

pub(super) fn enqueue(tx: &mut Tx, player: PlayerId, study: &Study) -> Result<()> {
    tx.outbox
        .coach_jobs
        .push(CoachJob::for_study(player, study)?);
    Ok(())
}
