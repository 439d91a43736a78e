//! Why a command was not carried out, in words for the player. Backticks mark what is typed.

use crate::command::Mistake;
use crate::hex::{Cell, IllegalMove};
use crate::mail::Unreadable;

#[derive(Clone, Debug, thiserror::Error)]
pub enum Refusal {
    #[error(transparent)]
    Mistake(#[from] Mistake),
    #[error("I could not read your mail, because {0}.")]
    Unreadable(Unreadable),
    #[error("That cannot be played: {0}.")]
    Illegal(#[from] IllegalMove),
    #[error("That cannot be played: {cell} is off the board, which runs from a1 to {last}.")]
    OffBoard { cell: Cell, last: Cell },
    #[error("That is not this game's form of swap. Reply just `swap` to use the one it has.")]
    OtherSwap,
    #[error("It is not your turn.")]
    NotYourTurn,
    #[error("This game is over.")]
    GameOver,
    #[error("This game is still going. Finish it first, or reply `play` for another beside it.")]
    NotOver,
    #[error(
        "You answered an older board, and the game has changed since. Here is the current one: please reply to this mail."
    )]
    OlderBoard,
    #[error("You have no move to take back.")]
    NothingToUndo,
    #[error("You have no game in progress.")]
    NoGame,
    #[error("You have no game with the number {0}.")]
    NoSuchGame(i64),
    #[error("I cannot tell which game you mean. Reply to that game's mail, or give its number, as in `{0}`.")]
    WhichGame(String),
    #[error("You already have {0} such games in progress, which is the limit. Finish or resign one first.")]
    TooManyGames(u32),
    #[error(
        "There is nothing to confirm. If I asked you to, that was too long ago or is done, or you replied to another mail."
    )]
    NothingToConfirm,
}
