//! The club's ladders. Challenges are in `games`, with the other ways to start a game.

mod obstacles;
mod rungs;
mod standings;
mod tending;

use super::refusal::CommandResult;
use super::tx::Tx;
use crate::ladder::{Ladder, LadderName};
use crate::mail::without_secrets;
use crate::wording::messages;

pub use obstacles::*;
pub use rungs::*;
pub use standings::*;
pub use tending::*;

messages! {
    NoSuchLadder { name: String },
}

/// Finds a ladder by its name. Without a name, it is the main ladder.
pub fn named<'a>(tx: &Tx<'a>, name: Option<&str>) -> CommandResult<Ladder<'a>> {
    let name = name.map_or(LadderName::main().to_string(), str::to_owned);
    Ok(tx
        .settings
        .ladder_named(&name)
        .ok_or_else(|| NoSuchLadder {
            name: without_secrets(&name),
        })?)
}
