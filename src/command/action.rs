//! The commands that are about one game.

use std::fmt;

use serde::{Deserialize, Serialize};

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
    Sgf,
    Print(Paper),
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
            Action::Retry(number) => format!("retry {game}#{number}"),
            Action::Sgf => format!("sgf {game}"),
            Action::Print(_) => format!("print game {game}"),
        }
    }

    pub fn changes_position(&self) -> bool {
        use Action::{Abort, Move, Plan, Resign, Undo};
        matches!(self, Move(_) | Resign | Undo | Abort | Plan(_))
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
        matches!(self, Action::Ask(_) | Action::Print(_))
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
