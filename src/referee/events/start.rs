//! Starting an event, or a league's next season.

use anyhow::Result;

use super::entries::HowToWithdraw;
use super::news::untold_organisers;
use super::progress::advance;
use crate::clock::{DAY, Timestamp, Zone};
use crate::club::{EventId, PlayerId};
use crate::event::{Event, EventStatus, Format, divisions, next_order};
use crate::letters::{self, EventSubject};
use crate::referee::tx::Tx;
use crate::wording::{Message, Time, messages};

/// How long a start waits for a second player.
const POSTPONEMENT: i64 = 7 * DAY;

messages! {
    EventRescheduled { event: String },
    EventPostponed { event: String, until: Time },
    EventLacksPlayers { event: String },
}

/// Starts the next season. The event must have at least two entries.
pub fn start(tx: &mut Tx, event: &mut Event) -> Result<()> {
    // A league's players keep the order that they have earned, and newcomers follow by rating.
    let earned = next_order(&tx.db.latest_season(event)?);
    let mut players: Vec<PlayerId> = tx.db.entries(event.id)?.iter().map(|it| it.id).collect();
    players.sort_by_cached_key(|player| {
        earned
            .iter()
            .position(|it| it == player)
            .unwrap_or(usize::MAX)
    });

    event.status = EventStatus::Running;
    event.season += 1;
    event.starts_at = None;
    event.is_postponed = false;
    for (&player, division) in players.iter().zip(divisions(event.plan, players.len())) {
        tx.db.add_entrant(event, player, division)?;
    }
    if event.plan.format == Format::Swiss {
        event.plan.rounds = Some(tx.db.latest_season(event)?.rounds());
    }
    tx.db.save_event(event)?;
    // In a league with seasons to come, the entries carry over to the next one.
    if !event.takes_entries() {
        tx.db.drop_entries(event.id)?;
    }
    advance(tx, event, &[])
}

/// Sets the date on which the event or its next season starts, and tells those who have entered.
pub fn reschedule(tx: &mut Tx, event: &mut Event, starts_at: Timestamp) -> Result<()> {
    event.starts_at = Some(starts_at);
    event.is_postponed = false;
    tx.db.save_event(event)?;
    let name = || event.name.to_string();
    for player in tx.db.entries(event.id)? {
        let news = Message::from(EventRescheduled { event: name() })
            .then(letters::event_start(event, player.settings.zone))
            .then(Some(HowToWithdraw { event: name() }));
        tx.write_to(player.id, EventSubject::of(event), news)?;
    }
    Ok(())
}

/// Starts an event whose date has come. With fewer than two entries, it is put off once and then
/// called off.
pub fn start_when_due(tx: &mut Tx, event: EventId) -> Result<()> {
    let mut event = tx.db.event(event)?;
    if event.starts_at.is_none_or(|at| at > tx.now) {
        return Ok(());
    }
    let entries = tx.db.entries(event.id)?;
    if entries.len() >= 2 {
        return start(tx, &mut event);
    }
    if event.is_postponed {
        tx.db.drop_entries(event.id)?;
        event.starts_at = None;
        event.status = match event.season {
            0 => EventStatus::Cancelled,
            _ => EventStatus::Finished,
        };
    } else {
        event.starts_at = Some(tx.now + POSTPONEMENT);
        event.is_postponed = true;
    }
    tx.db.save_event(&event)?;

    let news = |zone| -> Message {
        let name = event.name.to_string();
        match event.starts_at {
            Some(until) => EventPostponed {
                event: name,
                until: Time(until, zone),
            }
            .into(),
            None => EventLacksPlayers { event: name }.into(),
        }
    };
    for player in &entries {
        tx.write_to(
            player.id,
            EventSubject::of(&event),
            news(player.settings.zone),
        )?;
    }
    for contact in untold_organisers(tx)? {
        tx.outbox
            .letter(contact, EventSubject::of(&event))
            .say(news(Zone::UTC));
    }
    Ok(())
}
