//! Finding the event that a command names.

use anyhow::Result;

use crate::club::{only_near, plain_name};
use crate::event::{Event, EventName};
use crate::mail::without_secrets;
use crate::referee::refusal::{CommandResult, Refusal};
use crate::referee::tx::Tx;
use crate::wording::{Message, listed, messages, with_umlauts_spelled_out};

/// Words that are not part of a name, as in "enter me for the spring tournament".
const FILLER: [&str; 9] = [
    "me",
    "for",
    "from",
    "in",
    "into",
    "of",
    "the",
    "event",
    "tournament",
];
const MOST_LISTED: usize = 5;

messages! {
    NoSuchEvent { name: String },
    NameTheEvent,
    WhichEvent { names: Message },
}

/// Finds the event with this name, or else those whose names contain all of these words. Past
/// events are returned only if no other matches.
pub fn fitting(tx: &Tx, typed: &str) -> Result<Vec<Event>> {
    let key = EventName::key_of(typed);
    if let Some(event) = tx.db.event_with_key(&key)? {
        return Ok(vec![event]);
    }
    let words = name_words(&key);
    let mut events = tx.db.events()?;
    // A number alone is more likely to mean a game.
    let has_word = words.iter().any(|word| word.contains(char::is_alphabetic));
    events.retain(|event| {
        let spelled_out = EventName::key_of(&with_umlauts_spelled_out(event.name.name()));
        let key = format!("{}-{spelled_out}", event.name.key());
        has_word
            && words
                .iter()
                .all(|word| key.split('-').any(|part| part == *word))
    });
    Ok(unless_past(events))
}

/// Leaves out past events, if there is any other.
fn unless_past(mut events: Vec<Event>) -> Vec<Event> {
    if events.iter().any(|event| !event.status.is_over()) {
        events.retain(|event| !event.status.is_over());
    }
    events
}

/// The name to suggest for an unknown one.
pub fn near_name(tx: &Tx, typed: &str) -> Result<Option<String>> {
    let events = unless_past(tx.db.events()?);
    let names = events.iter().map(|event| event.name.name());
    let names = names.map(|name| (plain_name(name), name.to_owned()));
    let words = name_words(&EventName::key_of(typed)).join(" ");
    Ok(only_near(&words, names.collect()))
}

pub(super) fn named(tx: &Tx, typed: &str) -> CommandResult<Event> {
    let events = fitting(tx, typed)?;
    if events.is_empty() && !names_nothing(typed) {
        let name = without_secrets(typed);
        return Err(Refusal::of_name(NoSuchEvent { name }, typed, near_name(tx, typed)?).into());
    }
    the_only(events)
}

/// Finds the event for `enter`. It needs no name if only one event takes entries.
pub(super) fn to_enter(tx: &Tx, typed: &str) -> CommandResult<Event> {
    if !names_nothing(typed) {
        return named(tx, typed);
    }
    let mut events = tx.db.events()?;
    events.retain(Event::takes_entries);
    the_only(events)
}

/// Finds an event by its whole name, as an organiser's commands require.
pub fn named_exactly(tx: &Tx, typed: &str) -> Result<Option<Event>> {
    tx.db.event_with_key(&EventName::key_of(typed))
}

fn the_only(mut events: Vec<Event>) -> CommandResult<Event> {
    if events.len() > 1 {
        let names = events
            .iter()
            .take(MOST_LISTED)
            .map(|it| it.name.to_string());
        return Err(WhichEvent {
            names: listed(names),
        }
        .into());
    }
    Ok(events.pop().ok_or(NameTheEvent)?)
}

fn name_words(key: &str) -> Vec<&str> {
    key.split('-')
        .filter(|word| !word.is_empty() && !FILLER.contains(word))
        .collect()
}

fn names_nothing(typed: &str) -> bool {
    name_words(&EventName::key_of(typed)).is_empty()
}
