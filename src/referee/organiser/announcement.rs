//! A message from the organiser to all players.

use crate::referee::outbox::{self, Outbox};
use crate::referee::refusal::{CommandResult, require};
use crate::referee::tx::Tx;
use crate::store::Priority;
use crate::wording::{Message, messages};

messages! {
    AnnouncementSubject,
    AnnouncementHeadline,
    DeedAnnounced { players: usize, text: String },
    OrganiserEmptyAnnouncement,
}

/// Returns what it did, for the audit log.
pub fn announce(tx: Tx, outbox: &mut Outbox, text: &str) -> CommandResult<Message> {
    require(!text.trim().is_empty(), OrganiserEmptyAnnouncement)?;
    let readers = tx.db.reachable_players()?;
    let paragraphs = paragraphs_of(text);
    for &contact in &readers {
        let draft = outbox.draft(contact, None);
        draft.subject = Some(AnnouncementSubject.into());
        draft.priority = Priority::Receipt;
        draft.letter.headline(AnnouncementHeadline);
        for paragraph in &paragraphs {
            draft.say(Message::verbatim(paragraph));
        }
        // One at a time, so that a large club's letters are never all in memory.
        outbox::queue(tx, outbox, None)?;
    }
    Ok(DeedAnnounced {
        players: readers.len(),
        text: text.trim().to_owned(),
    }
    .into())
}

/// Blank lines part the paragraphs, and each item of a list starts a new one.
fn paragraphs_of(text: &str) -> Vec<String> {
    let is_item = |line: &str| {
        let after_number = line.trim_start_matches(char::is_numeric);
        ["- ", "* ", ". ", ") "]
            .iter()
            .any(|mark| after_number.starts_with(mark))
    };
    let lines: Vec<&str> = text.lines().map(str::trim).collect();
    let blocks = lines.split(|line| line.is_empty());
    let paragraphs = blocks.flat_map(|lines| lines.chunk_by(|_, next| !is_item(next)));
    paragraphs.map(|lines| lines.join(" ")).collect()
}
