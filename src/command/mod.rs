//! Typed text to commands.

mod catalog;
mod fold;
mod line;
mod mistake;
mod moves;
mod options;
mod reader;
#[cfg(test)]
mod tests;

use crate::hex::{Cell, Move, Opening};

pub use catalog::{CATALOG, Topic};
pub use mistake::Mistake;
pub use options::Options;
pub use reader::read;

use line::Line;

/// The most commands that one mail may hold.
pub const MAX_COMMANDS: usize = 20;

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// Something to do in one game, which may be named by its number.
    InGame(Option<i64>, Action),
    Play(Options),
    Games,
    Help(Option<Topic>),
    Rules,
    Confirm,
    Stop,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Move(TypedMove),
    Resign,
    Undo,
    Show,
    Rematch,
}

impl Action {
    /// How to ask for this in a game that is named by its number.
    pub fn with_number(&self, game: i64) -> String {
        match self {
            Action::Move(typed) => format!("move {game} {}", typed.mv),
            Action::Resign => format!("resign {game}"),
            Action::Undo => format!("undo {game}"),
            Action::Show => format!("show {game}"),
            Action::Rematch => format!("rematch {game}"),
        }
    }
}

/// A move as it was written, which may not be legal.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TypedMove {
    pub mv: Move,
    /// The form of swap, where the writer named one.
    pub swap_form: Option<Opening>,
}

/// A command and the line that gave it.
#[derive(Clone, Debug, PartialEq)]
pub struct Order {
    pub command: Command,
    pub line: String,
}

/// Everything that a mail asks for.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Reading {
    pub orders: Vec<Order>,
    /// Cells that are named beside a move or in second thoughts about it. If one is playable, the move is in doubt.
    pub rivals: Vec<Cell>,
    pub mistakes: Vec<Mistake>,
}

/// The typed parts of a mail.
#[derive(Clone, Copy, Default)]
pub struct Text<'a> {
    pub subject: Option<&'a str>,
    pub body: &'a [String],
    /// Lines that are probably a signature.
    pub closing: &'a [String],
    /// Lines that count only if nothing else looks like a command.
    pub below: &'a [String],
}

/// Whether a line would be carried out if it came back to us.
pub fn is_command(text: &str) -> bool {
    matches!(line::parse(&fold::fold(text)), Line::Command { .. })
}

impl Order {
    /// Drops any remark beside a move, so that the line can be named back without a forger's own words.
    fn new(command: Command, typed: String) -> Order {
        let line = match &command {
            Command::InGame(game, Action::Move(TypedMove { mv, swap_form })) => {
                let mv = swap_form.map_or(mv.to_string(), |form| form.name().to_owned());
                game.map_or(mv.clone(), |game| format!("move {game} {mv}"))
            }
            Command::InGame(None, Action::Resign) => "resign".to_owned(),
            _ => typed,
        };
        Order { command, line }
    }
}

impl Reading {
    /// Lines that [`read()`] takes to the same orders and rivals.
    pub fn to_lines(&self) -> Vec<String> {
        let rivals = self.rivals.iter().map(|cell| format!("or {cell}"));
        self.orders.iter().map(|order| order.line.clone()).chain(rivals).collect()
    }
}
