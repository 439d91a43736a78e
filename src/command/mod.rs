//! Typed text to commands.

mod arguments;
mod catalog;
mod fold;
mod line;
mod mistake;
mod moves;
mod options;
mod pbem;
mod reader;
#[cfg(test)]
mod tests;

use std::fmt;

use chrono_tz::Tz;

use crate::coach::{Grade, Lesson, Question};
use crate::hex::{Cell, Move, Opening, Paper, Size};

pub use catalog::{CATALOG, Topic};
pub use mistake::Mistake;
pub use options::{Options, is_option_word};
pub use pbem::{Login, Password, may_hold_password, surely_holds_password};
pub use reader::read;

use line::Line;

/// The most commands that one mail may hold.
pub const MAX_COMMANDS: usize = 20;

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// Something to do in one game, which may be named by its number.
    InGame(Option<i64>, Action),
    Play(Options),
    Challenge(Opponent, Options),
    Seek(Options),
    SeekOff,
    Ladder(LadderCommand),
    Ratings,
    /// One's own, or a named player's.
    Games(Option<String>),
    Puzzle(WhichPuzzle),
    /// A lesson, or the list of them.
    Learn(Option<&'static Lesson>),
    Openings(Option<Size>),
    /// An empty board.
    Print(Size, Paper),
    Help(Option<Topic>),
    Rules,
    Confirm,
    Stop,
    Name(String),
    /// For so many days; 0 ends it.
    Vacation(u16),
    Settings,
    Set(Setting),
    AddAddress(String),
    RemoveAddress(String),
    MyData,
    DeleteMe,
    Signup {
        name: String,
        password: Password,
    },
    ChangePassword(Password),
}

impl Command {
    /// For a move, the number of its game if one was given.
    fn moves_in(&self) -> Option<Option<i64>> {
        if let Command::InGame(game, Action::Move(_)) = self {
            Some(*game)
        } else {
            None
        }
    }

    fn takes_record(&self) -> bool {
        matches!(self, Command::InGame(None, action) if action.takes_record())
    }

    /// Whether it ends a game, an account or all mail.
    fn is_final(&self) -> bool {
        matches!(
            self,
            Command::InGame(_, Action::Resign | Action::Abort) | Command::Stop | Command::DeleteMe
        )
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Opponent {
    /// A name or an address.
    One(String),
    /// The names of the first and the second player, one of which is the sender's.
    Pair(String, String),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WhichPuzzle {
    Next(Option<Grade>),
    Numbered(usize),
}

#[derive(Clone, Debug, PartialEq)]
pub enum LadderCommand {
    Show,
    Join,
    Leave,
    Challenge(String),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Setting {
    Receipts(bool),
    Pictures(bool),
    TimeZone(Tz),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Move(TypedMove),
    Resign,
    Undo,
    Abort,
    Accept,
    Decline,
    Rematch,
    /// One path of conditional moves. An empty one drops them all.
    Plan(Vec<Move>),
    Say(String),
    Show,
    /// The position after so many moves.
    ShowAfter(usize),
    Preview(Vec<Move>),
    Watch,
    Unwatch,
    Ask(Question),
    Sgf,
    Print(Paper),
}

impl Action {
    /// How to ask for this in a game that is named by its number.
    pub fn with_number(&self, game: i64) -> String {
        match self {
            Action::Move(typed) => format!("move {game} {typed}"),
            Action::Resign => format!("resign {game}"),
            Action::Undo => format!("undo {game}"),
            Action::Abort => format!("abort {game}"),
            Action::Accept => format!("accept {game}"),
            Action::Decline => format!("decline {game}"),
            Action::Rematch => format!("rematch {game}"),
            Action::Plan(_) => format!("game {game}: if d4 then e5"),
            Action::Say(_) => format!("game {game}: say hello"),
            Action::Show | Action::ShowAfter(_) => format!("show {game}"),
            Action::Preview(_) => format!("preview {game} f6 e7"),
            Action::Watch => format!("watch {game}"),
            Action::Unwatch => format!("unwatch {game}"),
            Action::Ask(question) => format!("{} {game}", question.name()),
            Action::Sgf => format!("sgf {game}"),
            Action::Print(_) => format!("print game {game}"),
        }
    }

    /// Whether someone who does not play in the game may ask for it.
    pub fn is_for_anyone(&self) -> bool {
        use Action::{Ask, Preview, Print, Sgf, Show, ShowAfter, Unwatch, Watch};
        matches!(
            self,
            Show | ShowAfter(_) | Preview(_) | Watch | Unwatch | Ask(_) | Sgf | Print(_)
        )
    }

    /// Whether a game record in the same mail may stand in for the game.
    pub fn takes_record(&self) -> bool {
        matches!(self, Action::Ask(_) | Action::Print(_))
    }
}

/// A move as it was written, which may not be legal.
#[derive(Clone, Copy, Debug, PartialEq)]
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

/// A command and the line that gave it.
#[derive(Clone, Debug, PartialEq)]
pub struct Order {
    pub command: Command,
    /// Never with a password in it.
    pub line: String,
    /// Whom it acts for, if it came with a password.
    pub login: Option<Login>,
    /// It is in the style of Richard's PBeM Server, which has no other proof than a password.
    pub public: bool,
}

/// Everything that a mail asks for.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Reading {
    pub orders: Vec<Order>,
    /// Cells that are named beside a move or in second thoughts about it. If one is playable, the move is in doubt.
    pub rivals: Vec<Cell>,
    pub mistakes: Vec<Mistake>,
    /// What was typed beside the commands.
    pub chat: Vec<String>,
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
    fn takes_options(&self) -> bool {
        matches!(
            self.command,
            Command::Play(_) | Command::Seek(_) | Command::Challenge(Opponent::One(_), _)
        )
    }

    /// Drops any remark beside a move, so that the line can be named back without a forger's own words.
    fn new(command: Command, typed: String) -> Order {
        let line = match &command {
            Command::InGame(None, Action::Move(typed)) => typed.to_string(),
            Command::InGame(Some(game), action @ Action::Move(_)) => action.with_number(*game),
            Command::InGame(None, Action::Resign) => "resign".to_owned(),
            Command::InGame(None, Action::Accept) => "accept".to_owned(),
            _ => typed,
        };
        Order {
            command,
            line,
            login: None,
            public: false,
        }
    }
}

impl Reading {
    pub fn takes_record(&self) -> bool {
        self.orders.iter().any(|order| order.command.takes_record())
    }

    /// Lines that [`read()`] takes to the same orders and rivals.
    pub fn to_lines(&self) -> Vec<String> {
        let rivals = self.rivals.iter().map(|cell| format!("or {cell}"));
        self.orders
            .iter()
            .map(|order| order.line.clone())
            .chain(rivals)
            .collect()
    }
}
