//! What the referee tells a player about what it did. Backticks mark what is typed.

use std::fmt;

use super::counted;
use crate::clock::{self, Timestamp};
use crate::hex::Cell;

#[derive(Clone, Debug)]
pub enum Notice {
    NewGame { opponent: String },
    Played(Cell),
    Swapped(Cell),
    TookBack(Vec<String>),
    Lapsed { days: i64 },
    Showing,
    NoGames,
    GamesHint,
    Unchanged,
    Pointer,
    Skipped(String),
    AskToConfirm(Vec<String>),
    Stopped,
    Resumed,
    FallingSilent,
    TooManyMails { limit: u32, until: Timestamp },
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Notice::NewGame { opponent } => write!(f, "Here is your new game against {opponent}."),
            Notice::Played(cell) => write!(f, "You played {cell}."),
            Notice::Swapped(cell) => write!(f, "You swapped, so the stone on {cell} is now yours."),
            Notice::TookBack(moves) => write!(f, "Taken back: {}.", moves.join(" and ")),
            Notice::Lapsed { days } => {
                write!(f, "This game has lapsed after {} without a move.", counted(*days, "day"))
            }
            Notice::Showing => write!(f, "Here is the board that you asked for."),
            Notice::NoGames => write!(f, "You have no games yet. Reply `play` to start one."),
            Notice::GamesHint => write!(f, "To see one of them, reply with its number, as in `show 12`."),
            Notice::Unchanged => write!(f, "Nothing has changed."),
            Notice::Pointer => write!(
                f,
                "Reply `play` to start a game of Hex, `games` to list yours, or `help` for all the commands."
            ),
            Notice::Skipped(line) => write!(f, "Because of that I left out `{line}`."),
            Notice::AskToConfirm(lines) => write!(
                f,
                "A mail with your address on it asked for `{}`. It was not a reply to one of mine, so I cannot tell that \
                 you sent it, and I have not acted on it. If it was you, reply `confirm` and I will. If not, ignore this mail.",
                lines.join("`, `")
            ),
            Notice::Stopped => write!(
                f,
                "I will send no more mail to this address. Keep this last one: if you change your mind, reply to it with \
                 any command, such as `games`."
            ),
            Notice::Resumed => write!(f, "Welcome back. Mail to this address is on again."),
            Notice::FallingSilent => write!(
                f,
                "In case I am talking to an automatic responder, I will now stay quiet until you send a move or a new \
                 command that I can carry out."
            ),
            Notice::TooManyMails { limit, until } => write!(
                f,
                "You have reached the limit of {} an hour. I have not acted on this one, and will ignore any more \
                 over the limit. Please send it again after {}.",
                counted(*limit, "mail"),
                clock::in_utc(*until)
            ),
        }
    }
}
