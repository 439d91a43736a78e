//! `events` and `standings`, which anyone may ask for.

use anyhow::Result;
use serde_json::{Value, json};

use super::entries::HowToWithdraw;
use super::lookup;
use crate::clock::Zone;
use crate::club::PlayerId;
use crate::event::{Event, SeasonState, standings};
use crate::letters::{self, Block, EventSubject, SeasonView};
use crate::referee::actor::Correspondent;
use crate::referee::refusal::CommandResult;
use crate::referee::tx::Tx;
use crate::wording::{Message, messages};

const PAST_EVENTS_SHOWN: usize = 5;
const ENTRIES_SHOWN: usize = 100;

messages! {
    EventsSubject,
    NoEvents,
    EventRow { about: Message, is_entered: bool },
    HowToEnter { event: String },
    HowToSeeStandings { event: String },
    EntriesSoFar { count: usize, names: String },
}

pub fn list(tx: &mut Tx, sender: &Correspondent) -> Result<()> {
    let reader = sender.player(tx)?;
    let zone = reader
        .as_ref()
        .map_or(Zone::UTC, |reader| reader.settings.zone);
    let mut events = tx.db.events()?;
    events.retain(|event| !event.is_called_off());
    events.truncate(events.partition_point(|it| !it.status.is_over()) + PAST_EVENTS_SHOWN);
    let with_names = sender.has_joined(tx)?;
    let letter = tx.outbox.letter(sender.contact, EventsSubject);
    let Some(first) = events.first() else {
        letter.say(NoEvents);
        return Ok(());
    };
    let mut to_enter = None;
    let mut rows = Vec::new();
    for event in &events {
        let season = tx.db.latest_season(event)?;
        let is_entered = match &reader {
            Some(reader) => {
                let plays = season
                    .entrants
                    .iter()
                    .any(|it| it.player == reader.id && !it.has_left);
                tx.db.has_entry(event.id, reader.id)? || (plays && event.is_in_play())
            }
            None => false,
        };
        if event.takes_entries() && !is_entered {
            to_enter.get_or_insert(event);
        }
        let about = SeasonView::new(event, &season).overview(zone, with_names);
        rows.push((
            Message::verbatim(&event.name),
            EventRow { about, is_entered }.into(),
        ));
    }
    letter.add(Block::Table(rows));
    if let Some(event) = to_enter {
        letter.say(HowToEnter {
            event: event.name.to_string(),
        });
    }
    letter.say(HowToSeeStandings {
        event: first.name.to_string(),
    });
    Ok(())
}

pub fn show_standings(tx: &mut Tx, sender: &Correspondent, typed: &str) -> CommandResult {
    let event = lookup::named(tx, typed)?;
    let reader = sender.player(tx)?;
    let reader_id = reader.as_ref().map(|reader| reader.id);
    let season = tx.db.latest_season(&event)?;
    let view = SeasonView::new(&event, &season);
    let letter = tx.outbox.letter(sender.contact, EventSubject::of(&event));
    letter.say(
        view.overview(
            reader
                .as_ref()
                .map_or(Zone::UTC, |reader| reader.settings.zone),
            true,
        ),
    );
    if event.season > 0 {
        // A season that was stopped has no winner, so the table before it still matters.
        let is_stopped = event.state_of(event.season) == SeasonState::Stopped;
        let before =
            (is_stopped && event.season > 1).then(|| tx.db.season(&event, event.season - 1));
        for season in [&season].into_iter().chain(&before.transpose()?) {
            letter.say(letters::standings_title(&event, season.number));
            let seed = reader_id.and_then(|id| season.seed_of(id));
            SeasonView::new(&event, season).write_standings(letter, seed);
        }
    } else if event.takes_entries() {
        let entries = tx.db.entries(event.id)?;
        let names = entries.iter().take(ENTRIES_SHOWN).map(|it| it.name.clone());
        letter.say(letters::event_rules(&event));
        letter.say(EntriesSoFar {
            count: entries.len(),
            names: Vec::from_iter(names).join(", "),
        });
        let event = event.name.to_string();
        match entries.iter().any(|it| Some(it.id) == reader_id) {
            true => letter.say(HowToWithdraw { event }),
            false => letter.say(HowToEnter { event }),
        }
    }
    Ok(())
}

/// A player's entries and places, for `my data`.
pub fn data_of(tx: &Tx, player: PlayerId) -> Result<Vec<Value>> {
    let mut rows = Vec::new();
    for event in tx.db.events_of(player)? {
        rows.push(json!({
            "name": event.name.name(),
            "entered_for_next_start": tx.db.has_entry(event.id, player)?,
            "taken_out_by_organiser": tx.db.is_removed_from(event.id, player)?,
            "seasons": seasons_of(tx, &event, player)?,
        }));
    }
    Ok(rows)
}

fn seasons_of(tx: &Tx, event: &Event, player: PlayerId) -> Result<Vec<Value>> {
    let mut rows = Vec::new();
    for number in 1..=event.season {
        let season = tx.db.season(event, number)?;
        let seed = season.seed_of(player);
        if let Some(standing) = standings(&season).iter().find(|it| Some(it.seed) == seed) {
            let entrant = &season.entrants[standing.seed];
            rows.push(json!({
                "season": number,
                "seed": standing.seed + 1,
                "division": entrant.division,
                "rank": standing.rank,
                "points": standing.points,
                "withdrawn": entrant.has_left,
            }));
        }
    }
    Ok(rows)
}
