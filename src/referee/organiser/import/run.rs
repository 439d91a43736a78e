//! An import, with its audit row.

use super::games::{self, PastGame};
use super::members;
use crate::club::Listed;
use crate::referee::organiser::audit::audit;
use crate::referee::outbox::Outbox;
use crate::referee::refusal::{CommandResult, Effect};
use crate::referee::tx::Tx;
use crate::wording::Language;
use crate::wording::Message;

#[derive(Clone, Copy)]
pub enum Import<'a> {
    Members(&'a [Listed]),
    Games {
        games: &'a [PastGame],
        /// A name that is no player's is kept as a guest's.
        with_guests: bool,
    },
}

/// The effect has a line for each remark, and then what was done.
pub fn import(tx: Tx, outbox: &mut Outbox, author: &str, import: Import) -> CommandResult<Effect> {
    let summary = match import {
        Import::Members(listed) => members::import(tx, outbox, listed)?,
        Import::Games { games, with_guests } => games::import(tx, games, with_guests)?,
    };
    if summary.has_changed {
        audit(tx, author, &summary.deed, None)?;
    }
    let mut lines = Vec::new();
    for message in summary.remarks.iter().chain([&summary.deed]) {
        lines.push(Language::standard().words(message)?);
    }
    Ok(Effect::Decided(Message::Verbatim(lines.join("\n"))))
}
