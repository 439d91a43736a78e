//! Taking questions for the coach: which positions it helps with, and how often.

use anyhow::Result;

use crate::clock::DAY;
use crate::club::{GameRecord, PlayerId};
use crate::coach::{self, OpeningMap, Question};
use crate::hex::{Board, Size};
use crate::letters;
use crate::record::Record;
use crate::referee::actor::{Correspondent, ReplyContext};
use crate::referee::games::GameOver;
use crate::referee::outbox::Outbox;
use crate::referee::players;
use crate::referee::refusal::{CommandResult, require};
use crate::referee::tx::Tx;
use crate::store::{CoachJob, Tally};
use crate::wording::messages;

const QUESTIONS: Tally = Tally {
    kind: "coaching",
    seconds: DAY,
};
/// Many games open alike, so this many stones must agree before one is taken for a copy of another.
const TELLING_STONES: usize = 6;

messages! {
    OpeningsSubject,
    FairPlay,
    LikeLiveGame,
    TooEarlyToReview,
    NothingToReview,
    TooManyQuestions { limit: u32 },
}

pub fn ask_about_game(
    tx: Tx,
    outbox: &mut Outbox,
    sender: &Correspondent,
    record: &GameRecord,
    question: Question,
) -> CommandResult {
    if record.is_over() {
        require(question != Question::Hint, GameOver)?;
        require(!record.game.moves().is_empty(), NothingToReview)?;
    } else {
        require(record.terms.is_none(), FairPlay)?;
        require(question != Question::Review, TooEarlyToReview)?;
        check_fair_play(tx, &[record.game.board().clone()], |_| TELLING_STONES)?;
    }
    let player = players::enrol(tx, sender.contact)?.id;
    let job = CoachJob {
        game: Some(record.id),
        ..new_question(tx, player, question)?
    };
    outbox.coach_jobs.push(job);
    Ok(())
}

pub fn ask_about_record(
    tx: Tx,
    outbox: &mut Outbox,
    sender: &Correspondent,
    mut record: Record,
    question: Question,
) -> CommandResult {
    if question != Question::Review {
        record = record.up_to_cursor();
    }
    let mut boards = vec![record.end().board.clone()];
    if question.is_review_of(&record) {
        require(record.moves().next().is_some(), NothingToReview)?;
        boards.extend(record.moves().map(|(position, _)| position.board));
    }
    let player = players::enrol(tx, sender.contact)?.id;
    let watched = tx.db.watched_by(player)?;
    check_fair_play(tx, &boards, |live| {
        let follows_it = live.seat_of(player).is_some() || watched.contains(&live.id);
        if follows_it { 1 } else { TELLING_STONES }
    })?;
    record.names = [None, None];
    let job = CoachJob {
        subject: Some(record.sgf(&[])),
        ..new_question(tx, player, question)?
    };
    outbox.coach_jobs.push(job);
    Ok(())
}

/// Without a size, for the game of the mail that is answered.
pub fn send_openings(
    tx: Tx,
    outbox: &mut Outbox,
    sender: &Correspondent,
    size: Option<Size>,
) -> Result<()> {
    let size = match (size, sender.game) {
        (Some(size), _) => size,
        (None, Some(game)) => tx.db.game(game)?.game.rules().size,
        (None, None) => Size::STANDARD,
    };
    letters::openings(
        outbox.letter(sender.contact, OpeningsSubject),
        &OpeningMap::of(size),
    );
    outbox
        .draft(sender.contact, None)
        .context
        .get_or_insert(ReplyContext::OtherBoard);
    Ok(())
}

/// `boards` are of one size. `least_shared` says how many stones make one a copy of a live game.
fn check_fair_play(
    tx: Tx,
    boards: &[Board],
    least_shared: impl Fn(&GameRecord) -> usize,
) -> CommandResult {
    for live in tx.db.live_games_between_people(boards[0].size())? {
        let is_copy = |board| coach::resembles(board, live.game.board(), least_shared(&live));
        require(!boards.iter().any(is_copy), LikeLiveGame)?;
    }
    Ok(())
}

/// Counts the question against the player's allowance.
fn new_question(tx: Tx, player: PlayerId, question: Question) -> CommandResult<CoachJob> {
    let limit = tx.settings.coach.questions_per_day;
    require(
        tx.spend(QUESTIONS, &player.to_string(), limit)?,
        TooManyQuestions { limit },
    )?;
    Ok(CoachJob::new(player, Some(question)))
}
