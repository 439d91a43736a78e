//! The commands that are about one game.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::options::Options;
use crate::club::GameId;
use crate::coach::Question;
use crate::hex::{Cell, Exchange, Move, Opening, Paper};

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub enum Action {
    Move(TypedMove),
    Resign,
    Undo,
    Abort,
    Accept,
    Decline,
    Rematch,
    /// Adds one sequence of conditional moves. An empty one drops them all.
    Plan(Vec<Exchange>),
    Say(String),
    /// Keeps a private note on the game. An empty note deletes the last one.
    Note(String),
    Show,
    /// Shows the position after this many moves.
    ShowAfter(usize),
    Preview(Vec<Move>),
    Watch,
    Unwatch,
    Ask(Question),
    /// Starts a game against the bot from the position before the move with this number.
    Retry(usize),
    RetryWith(usize, Options),
    Study(StudyAction),
    Sgf,
    Print(Paper),
}

/// A way to go on from the position of one of the coach's mails.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub enum StudyAction {
    Extend(Vec<Move>),
    /// Takes this many moves off the line.
    Back(usize),
    /// Goes to the position before the move with this number.
    BackTo(usize),
    /// Asks the same question again, with more work.
    Deeper,
}

impl From<StudyAction> for Action {
    fn from(action: StudyAction) -> Action {
        Action::Study(action)
    }
}

impl Action {
    /// The line that asks for this action in a numbered game, such as `resign 12`. For an action
    /// with a text or a list of moves, it is only an example.
    pub fn with_number(&self, game: GameId) -> String {
        match self {
            Action::Move(typed) => format!("move {game} {typed}"),
            Action::Resign => format!("resign {game}"),
            Action::Undo => format!("undo {game}"),
            Action::Abort => format!("abort {game}"),
            Action::Accept => format!("accept {game}"),
            Action::Decline => format!("decline {game}"),
            Action::Rematch => format!("rematch {game}"),
            Action::Plan(_) => format!("game {game}: if d4 then e5"),
            Action::Say(_) => format!("game {game}: say Good luck!"),
            Action::Note(_) => format!("game {game}: note TEXT"),
            Action::Show | Action::ShowAfter(_) => format!("show {game}"),
            Action::Preview(_) => format!("preview {game} f6 e7"),
            Action::Watch => format!("watch {game}"),
            Action::Unwatch => format!("unwatch {game}"),
            Action::Ask(Question::Why(Some(cell))) => format!("why {game} {cell}"),
            Action::Ask(Question::AnalysisAfter(moves)) => format!("analyze {game}#{moves}"),
            Action::Ask(question) => format!("{} {game}", question.name()),
            Action::Retry(number) | Action::RetryWith(number, _) => {
                format!("retry {game}#{number}")
            }
            Action::Study(_) => format!("analyze {game} f6 e7"),
            Action::Sgf => format!("sgf {game}"),
            Action::Print(_) => format!("print game {game}"),
        }
    }

    pub fn changes_position(&self) -> bool {
        use Action::{Abort, Move, Plan, Resign, Undo};
        matches!(self, Move(_) | Resign | Undo | Abort | Plan(_))
    }

    /// Whether it is a review or a retry.
    pub fn needs_finished_game(&self) -> bool {
        match self {
            Action::Ask(question) => question.is_review(),
            _ => matches!(self, Action::Retry(_) | Action::RetryWith(..)),
        }
    }

    /// What the action means in reply to a puzzle or a lesson, if anything.
    pub fn in_exercise(&self) -> Option<ExerciseAction> {
        match self {
            Action::Move(TypedMove {
                mv: Move::Place(cell),
                ..
            }) => Some(ExerciseAction::Place(*cell)),
            Action::Ask(Question::Why(cell)) => Some(ExerciseAction::Why(*cell)),
            // Somebody who gives up wants to see the answer.
            Action::Resign | Action::Ask(Question::Hint | Question::Analysis) => {
                Some(ExerciseAction::Hint)
            }
            Action::Undo => Some(ExerciseAction::Undo),
            Action::Show => Some(ExerciseAction::Show),
            _ => None,
        }
    }

    /// Whether the action can apply to a game record in the same mail, as `analyze` can.
    pub fn takes_record(&self) -> bool {
        use Action::{Ask, Print, Retry, RetryWith, Study};
        matches!(
            self,
            Ask(_) | Print(_) | Retry(_) | RetryWith(..) | Study(_)
        )
    }
}

#[derive(Clone, Copy)]
pub enum ExerciseAction {
    Place(Cell),
    Hint,
    /// Asks about this cell, or with `None` about the last move.
    Why(Option<Cell>),
    Undo,
    Show,
}

/// A move as it was written, which may not be legal.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
pub struct TypedMove {
    pub mv: Move,
    /// The form of swap, where the writer named one.
    pub swap_form: Option<Opening>,
    /// Which move of the game the writer takes it to be, as in `f6#12`.
    pub number: Option<usize>,
}

impl fmt::Display for TypedMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.swap_form {
            Some(form) => f.write_str(form.name())?,
            None => self.mv.fmt(f)?,
        }
        self.number.map_or(Ok(()), |number| write!(f, "#{number}"))
    }
}
