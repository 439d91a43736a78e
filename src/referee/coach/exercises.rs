//! Puzzles and lessons, together called exercises. Each mail's reply key holds the moves so far, so
//! a player can go back by answering an older mail.

use anyhow::Result;

use crate::club::{ContactId, PlayerId};
use crate::coach::{Attempt, ExerciseSource, Lesson, Puzzle, Ruling};
use crate::command::{ExerciseAction, WhichPuzzle};
use crate::hex::{Cell, IllegalMove};
use crate::letters;
use crate::referee::actor::{Correspondent, ReplyContext};
use crate::referee::games::legality::illegal;
use crate::referee::players;
use crate::referee::refusal::CommandResult;
use crate::referee::tx::Tx;
use crate::store::CoachJob;
use crate::wording::messages;

messages! {
    LessonsSubject,
    NoSuchPuzzle { total: usize },
}

pub fn send_puzzle(tx: &mut Tx, sender: &Correspondent, which: WhichPuzzle) -> CommandResult {
    let solved = tx.db.solved_by(players::enrol(tx, sender.contact)?.id)?;
    let answered = match sender.context.as_ref().and_then(ReplyContext::attempt) {
        Some(Attempt {
            source: ExerciseSource::Puzzle(puzzle),
            ..
        }) => puzzle.number,
        _ => 0,
    };
    let puzzle = match which {
        WhichPuzzle::Numbered(number) => Puzzle::numbered(number),
        WhichPuzzle::Next(grade) => Puzzle::next(answered, grade, &solved),
    };
    let puzzle = puzzle.ok_or(NoSuchPuzzle {
        total: Puzzle::all().len(),
    })?;
    begin(tx, sender, ExerciseSource::Puzzle(puzzle));
    Ok(())
}

/// Starts a lesson, or lists the lessons if none is named.
pub fn send_lesson(
    tx: &mut Tx,
    sender: &Correspondent,
    lesson: Option<&'static Lesson>,
) -> Result<()> {
    let solved = tx.db.solved_by(players::enrol(tx, sender.contact)?.id)?;
    match lesson {
        Some(lesson) => begin(tx, sender, ExerciseSource::Lesson(lesson)),
        None => letters::lesson_list(tx.outbox.letter(sender.contact, LessonsSubject), &solved),
    }
    Ok(())
}

/// Starts the puzzle or the lesson that follows this one.
pub fn send_next(tx: &mut Tx, sender: &Correspondent, source: ExerciseSource) -> CommandResult {
    match source {
        ExerciseSource::Puzzle(_) => send_puzzle(tx, sender, WhichPuzzle::Next(None)),
        ExerciseSource::Lesson(lesson) => Ok(send_lesson(tx, sender, lesson.next())?),
    }
}

pub fn act_in_exercise(
    tx: &mut Tx,
    sender: &Correspondent,
    attempt: Attempt,
    action: ExerciseAction,
) -> CommandResult {
    match action {
        ExerciseAction::Place(cell) => ask_solver(tx, sender, &after(attempt, cell)?)?,
        ExerciseAction::Why(Some(cell))
            if attempt.refutation.is_none_or(|[tried, _]| tried != cell) =>
        {
            ask_solver(tx, sender, &after(attempt, cell)?)?
        }
        ExerciseAction::Why(_) => {
            let draft = tx.outbox.draft(sender.contact, None);
            letters::why_in_exercise(&mut draft.letter, &attempt);
            draft.show_exercise(attempt);
        }
        ExerciseAction::Hint => ask_solver(tx, sender, &attempt)?,
        ExerciseAction::Undo => tx
            .outbox
            .draft(sender.contact, None)
            .show_exercise(attempt.taken_back()),
        ExerciseAction::Show => tx.outbox.draft(sender.contact, None).show_exercise(attempt),
    }
    Ok(())
}

/// Tells the player what the solver found about their move.
pub(super) fn send_ruling(
    tx: &mut Tx,
    contact: ContactId,
    player: PlayerId,
    attempt: Attempt,
    ruling: Ruling,
) -> Result<()> {
    let to_game = ruling == Ruling::Solved && leads_to_game(tx, player, attempt.source)?;
    let draft = tx.outbox.draft(contact, None);
    letters::ruling(&mut draft.letter, &attempt, ruling);
    match ruling {
        Ruling::Solved => {
            letters::after_solving(&mut draft.letter, attempt.source, to_game);
            draft.context = Some(ReplyContext::Exercise(Attempt::at(attempt.source)));
            tx.db.mark_solved(player, &attempt.source.name())?;
        }
        Ruling::Holds(answer) => {
            draft.show_exercise(attempt.clone().after(answer).unwrap_or(attempt))
        }
        Ruling::Clue(..) => draft.show_exercise(attempt),
        Ruling::Fails(answer) => draft.show_exercise(attempt.refuted_by(answer)),
        Ruling::Unsettled => draft.show_exercise(attempt.taken_back()),
    }
    Ok(())
}

/// Whether to offer a game after this exercise. The first lesson is all that a newcomer needs for
/// one, and someone who has come to a lesson from a loss should soon try again.
fn leads_to_game(tx: &Tx, player: PlayerId, solved: ExerciseSource) -> Result<bool> {
    let is_first_lesson = Lesson::all().first().map(ExerciseSource::Lesson) == Some(solved);
    Ok(tx.db.player(player)?.first_wins == Some(0)
        && tx.db.open_games_of(player)?.is_empty()
        && (is_first_lesson || !tx.db.past_games_of(player, 1)?.is_empty()))
}

fn begin(tx: &mut Tx, sender: &Correspondent, source: ExerciseSource) {
    let draft = tx.outbox.draft(sender.contact, None);
    letters::introduction(&mut draft.letter, source);
    draft.show_exercise(Attempt::at(source));
}

/// The attempt with one more move, or a refusal if that move is illegal.
fn after(attempt: Attempt, cell: Cell) -> CommandResult<Attempt> {
    let size = attempt.position().board.size();
    let why = if size.contains(cell) {
        IllegalMove::Taken(cell)
    } else {
        IllegalMove::OffBoard(cell)
    };
    attempt.after(cell).ok_or_else(|| illegal(why, size))
}

/// Queues a job for the solver, whose result [`send_ruling`] sends.
fn ask_solver(tx: &mut Tx, sender: &Correspondent, attempt: &Attempt) -> Result<()> {
    let player = players::enrol(tx, sender.contact)?.id;
    let job = CoachJob {
        subject: Some(attempt.to_string()),
        ..CoachJob::new(player, None)
    };
    tx.outbox.coach_jobs.push(job);
    Ok(())
}
