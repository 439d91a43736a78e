//! A message from the organiser to the members.

use super::admin::players_of;
use super::lookup;
use crate::club::{Circular, Player, paragraphs_of};
use crate::command::Audience;
use crate::event::Event;
use crate::letters;
use crate::mail::printable;
use crate::referee::events;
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
    EventAnnouncementHeadline { event: String },
    HowToAnswerOrganiser,
    AuditAnnounced { players: usize, text: String },
    AuditAnnouncedInEvent { players: usize, event: String, text: String },
    OrganiserUnknownAudience { typed: String },
    AuditSubject { subject: String },
    OrganiserEmptyAnnouncement,
    OrganiserLongAnnouncement { length: usize, most: usize },
}

/// Mails the text to each member who takes announcements, and returns a description for the audit
/// log.
pub fn announce(
    tx: &mut Tx,
    mut words: &[String],
    subject: Option<&str>,
    audience: &Audience,
) -> CommandResult<Message> {
    let event = match audience {
        Audience::Event(name) => Some(take_event(tx, name, &mut words)?),
        Audience::Everyone | Audience::Ladder => None,
    };
    let text = &words.join(" ");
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
    let to_ladder = *audience == Audience::Ladder;
    let in_event = event.as_ref().map(|it| players_of(tx, it)).transpose()?;
    let in_event = in_event.map(|it| it.concat());
    let is_in_event = |member: &Player| in_event.as_ref().is_none_or(|it| it.contains(&member.id));
    let event = event.map(|it| it.name.to_string());
    let headline: Message = match event.clone() {
        Some(event) => EventAnnouncementHeadline { event }.into(),
        None => AnnouncementHeadline { to_ladder }.into(),
    };
    let mut players = 0;
    for member in tx.db.reachable_members()? {
        let is_meant = member.settings.announcements
            && is_in_event(&member)
            && !(to_ladder && tx.db.rungs_of(member.id)?.is_empty());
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
        draft.letter.headline(headline.clone());
        letters::own_words(&mut draft.letter, text);
        if !tx.settings.club.organisers.is_empty() {
            draft.say(HowToAnswerOrganiser);
        }
        // One at a time, so that a large club's letters are never all in memory.
        send_drafts(tx, None)?;
        players += 1;
    }
    let mut text = paragraphs_of(text).join("\n\n");
    if text.contains('\n') {
        // The question shows it as the members will see it, apart from the words around it.
        text = format!("\n\n{text}\n\n");
    }
    let description: Message = match event {
        Some(event) => AuditAnnouncedInEvent {
            players,
            event,
            text,
        }
        .into(),
        None => AuditAnnounced { players, text }.into(),
    };
    Ok(description.then(subject.map(|subject| AuditSubject { subject })))
}

/// Finds the event after `--to`. Without quotes, the rest of its name has been read as the first
/// words of the text, and is taken off those.
fn take_event(tx: &Tx, start: &str, words: &mut &[String]) -> CommandResult<Event> {
    if let Some((event, text)) = lookup::event_before(tx, start, words)? {
        *words = text;
        return Ok(event);
    }
    match &events::fitting(tx, start)?[..] {
        [only] => Ok(only.clone()),
        _ => Err(OrganiserUnknownAudience {
            typed: format!("{start:?}"),
        }
        .into()),
    }
}
