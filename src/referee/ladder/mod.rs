//! The club's ladders. Challenges are in `games`, with the other ways to start a game.

mod obstacles;
mod rungs;
mod standings;
mod tending;

use super::refusal::CommandResult;
use super::tx::Tx;
use crate::ladder::{Ladder, LadderName};
use crate::mail::without_secrets;
use crate::wording::{Message, listed, messages};

pub use obstacles::*;
pub use rungs::*;
pub use standings::*;
pub use tending::*;

messages! {
    NoSuchLadder { name: String, ladders: Message },
}

/// Finds a ladder by its name. Without a name, it is the main ladder.
pub fn named<'a>(tx: &Tx<'a>, name: Option<&str>) -> CommandResult<Ladder<'a>> {
    let name = name.map_or(LadderName::main().to_string(), str::to_lowercase);
    Ok(tx
        .settings
        .ladder_named(&name)
        .ok_or_else(|| NoSuchLadder {
            name: without_secrets(&name),
            ladders: listed(tx.settings.ladders().map(|ladder| ladder.name.to_string())),
        })?)
}
