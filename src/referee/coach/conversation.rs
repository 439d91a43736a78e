//! Going on from one of the coach's mails: along a line, back, or deeper. None of this changes a
//! game.

use anyhow::Result;

use super::fair_play;
use super::questions::{enqueue, spend_question, study_of_game};
use crate::club::{PlayerId, StoredGame};
use crate::coach::{DEEPER_FACTOR, Question, Study};
use crate::command::StudyAction;
use crate::hex::IllegalMove;
use crate::letters;
use crate::referee::actor::{CoachMail, Correspondent, ReplyContext};
use crate::referee::games::against_bot::NoMoveZero;
use crate::referee::games::legality::{BadLine, illegal};
use crate::referee::games::view::NoSuchMove;
use crate::referee::outbox::Draft;
use crate::referee::players;
use crate::referee::refusal::{CommandResult, Effect, require};
use crate::referee::tx::Tx;
use crate::store::{CoachJob, CoachQueue};
use crate::wording::{Duration, Message, messages};

/// Roughly how many cells the engine gets through in a second, counted over all the positions that
/// it evaluates.
const CELLS_PER_SECOND: u64 = 300_000;
/// If `deeper` is expected to take this many seconds, the player is told at once.
const LONG_WAIT: i64 = 120;

messages! {
    CannotGoBack { moves: usize },
    AlreadyDeepest,
    AlreadyLookingDeeper,
    LookingDeeper { usual: Duration, longest: Duration },
    DeeperQueue { ahead: usize },
}

/// Goes on from a game as it stands, for a reply to a mail that was not the coach's.
pub fn act_in_game(
    tx: &mut Tx,
    sender: &Correspondent,
    stored: &StoredGame,
    action: &StudyAction,
) -> CommandResult<Effect> {
    let study = study_of_game(tx, sender, stored, Question::Analysis)?;
    answer(tx, sender, changed(study, action)?, false)
}

pub fn act_in_study(
    tx: &mut Tx,
    sender: &Correspondent,
    study: Study,
    action: &StudyAction,
) -> CommandResult<Effect> {
    // Of several steps in one mail, only the last gets an answer.
    let is_step = |earlier: Study| {
        *action == StudyAction::Deeper
            || (earlier.question == Question::Analysis && !earlier.is_deep)
    };
    let replaces_step = pending_study(tx)?.is_some_and(is_step);
    if replaces_step {
        tx.outbox.coach_jobs.pop();
    }
    answer(tx, sender, changed(study, action)?, replaces_step)
}

/// Has the study answered. `is_paid_for` if it has been counted against the daily limit already.
fn answer(
    tx: &mut Tx,
    sender: &Correspondent,
    study: Study,
    is_paid_for: bool,
) -> CommandResult<Effect> {
    let player = players::enrol(tx, sender.contact)?.id;
    fair_play::check_study(tx, player, &study)?;
    if study.position().board.winner().is_some() && !study.is_deep {
        show_study(tx, sender, study)?;
        return Ok(Effect::ChangedGame);
    }
    if !is_paid_for {
        spend_question(tx, player)?;
    }
    if study.is_deep {
        tell_of_wait(tx, sender, player, &study)?;
    }
    enqueue(tx, player, &study)?;
    Ok(Effect::ChangedGame)
}

/// The study that an earlier command of the same mail has asked for, from which the next goes on.
pub fn pending_study(tx: &Tx) -> Result<Option<Study>> {
    tx.outbox
        .coach_jobs
        .last()
        .map_or(Ok(None), CoachJob::study)
}

/// Sends the position without advice, which needs no search.
pub fn show_study(tx: &mut Tx, sender: &Correspondent, study: Study) -> Result<()> {
    let player = players::enrol(tx, sender.contact)?.id;
    let study = Study {
        is_simple: false,
        ..study
    };
    let context = remember(tx, player, &study)?;
    let draft = tx.outbox.draft(sender.contact, None);
    letters::board_of_study(&mut draft.letter, &study);
    end_with_study(draft, &study, context);
    Ok(())
}

/// Stores the study that a mail is about, and returns what the mail's reply key is to hold.
pub(super) fn remember(tx: &Tx, player: PlayerId, study: &Study) -> Result<ReplyContext> {
    let id = tx.db.add_study(player, study, tx.now)?;
    Ok(ReplyContext::Study(CoachMail {
        thread: study.thread.unwrap_or(id),
        study: id,
        takes_moves: study.takes_moves,
    }))
}

/// Ends a draft with what a reply can do, and ties its reply key to the study.
pub(super) fn end_with_study(draft: &mut Draft, study: &Study, context: ReplyContext) {
    draft.context = Some(context);
    if let Some(color) = study.readers_color() {
        draft.letter.show_boards_to(color);
    }
    match study.takes_moves {
        true => letters::go_on_in_game(&mut draft.letter, study),
        false => letters::go_on_in_study(&mut draft.letter, study),
    }
}

fn changed(study: Study, action: &StudyAction) -> CommandResult<Study> {
    let moves = study.line.moves().count();
    Ok(match *action {
        StudyAction::Extend(ref more) => {
            let size = study.position().board.size();
            study.extended(more).map_err(|(at, why)| match more.len() {
                _ if at == 0 && matches!(why, IllegalMove::GameOver) => {
                    letters::line_is_over().into()
                }
                1 => illegal(why, size),
                _ => BadLine { step: at + 1, why }.into(),
            })?
        }
        StudyAction::Back(count) => {
            study.after(moves.checked_sub(count).ok_or(CannotGoBack { moves })?)
        }
        StudyAction::BackTo(number) => {
            let kept = number.checked_sub(1).ok_or(NoMoveZero)?;
            let last = moves.max(study.record.moves().count());
            require(kept <= last, NoSuchMove { last })?;
            study.after(kept)
        }
        StudyAction::Deeper => {
            require(!study.is_deep, AlreadyDeepest)?;
            Study {
                is_deep: true,
                ..study
            }
        }
    })
}

/// Says how long a deeper look may take, if that is long enough for the player to wonder.
fn tell_of_wait(
    tx: &mut Tx,
    sender: &Correspondent,
    player: PlayerId,
    study: &Study,
) -> CommandResult {
    let queue = tx.db.coach_jobs(CoachQueue::DeepQuestions, usize::MAX)?;
    let subject = CoachJob::for_study(player, study)?.subject;
    let is_same = |(_, job): &(_, CoachJob)| job.player == player && job.subject == subject;
    require(!queue.iter().any(is_same), AlreadyLookingDeeper)?;

    let rules = &tx.settings.coach;
    let cells = study.position().board.size().cells().count() as u64;
    let work = u64::from(rules.positions) * u64::from(DEEPER_FACTOR);
    let longest = i64::from(rules.timeout_seconds) * i64::from(DEEPER_FACTOR);
    let usual = longest.min((work * cells / CELLS_PER_SECOND) as i64);
    let ahead = queue.len();
    if usual * (ahead as i64 + 1) >= LONG_WAIT {
        let [usual, longest] = [usual, longest].map(|seconds| Duration(seconds.max(60)));
        let words = Message::from(LookingDeeper { usual, longest });
        tx.outbox
            .draft(sender.contact, sender.game_in_play())
            .say(words.then((ahead > 0).then_some(DeeperQueue { ahead })));
    }
    Ok(())
}
