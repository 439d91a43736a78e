//! A message from the organiser to the members.

use crate::club::Circular;
use crate::command::Audience;
use crate::letters;
use crate::mail::printable;
use crate::referee::outbox::Class;
use crate::referee::refusal::{CommandResult, require};
use crate::referee::sending::send_drafts;
use crate::referee::tx::Tx;
use crate::store::Priority;
use crate::wording::{Message, messages};

const MAX_CHARS: usize = 10_000;

messages! {
    AnnouncementSubject,
    AnnouncementHeadline { to_ladder: bool },
    HowToAnswerOrganiser,
    AuditAnnounced { players: usize, text: String },
    AuditSubject { subject: String },
    OrganiserEmptyAnnouncement,
    OrganiserLongAnnouncement { length: usize, most: usize },
}

/// Mails the text to each member who takes announcements, and returns a description for the audit
/// log.
pub fn announce(
    tx: &mut Tx,
    text: &str,
    subject: Option<&str>,
    audience: Audience,
) -> CommandResult<Message> {
    require(!text.trim().is_empty(), OrganiserEmptyAnnouncement)?;
    let length = text.chars().count() + subject.map_or(0, |it| it.chars().count());
    require(
        length <= MAX_CHARS,
        OrganiserLongAnnouncement {
            length,
            most: MAX_CHARS,
        },
    )?;
    let subject = subject.map(printable).filter(|it| !it.trim().is_empty());
    let to_ladder = audience == Audience::Ladder;
    let mut players = 0;
    for member in tx.db.reachable_members()? {
        let is_meant =
            member.settings.announcements && !(to_ladder && tx.db.rungs_of(member.id)?.is_empty());
        let Some(contact) = member.contact.filter(|_| is_meant) else {
            continue;
        };
        let draft = tx.outbox.draft(contact, None);
        draft.subject = Some(match &subject {
            Some(subject) => Message::verbatim(subject),
            None => AnnouncementSubject.into(),
        });
        draft.priority = Priority::Receipt;
        draft.class = Class::Circular(Circular::Announcement);
        draft.letter.headline(AnnouncementHeadline { to_ladder });
        letters::own_words(&mut draft.letter, text);
        if !tx.settings.club.organisers.is_empty() {
            draft.say(HowToAnswerOrganiser);
        }
        // One at a time, so that a large club's letters are never all in memory.
        send_drafts(tx, None)?;
        players += 1;
    }
    let text = text.trim().to_owned();
    let subject = subject.map(|subject| AuditSubject { subject });
    Ok(Message::from(AuditAnnounced { players, text }).then(subject))
}
