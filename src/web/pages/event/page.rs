//! One event: its standings, its cross-tables or its bracket, and its games.

use askama::Template;
use serde::Serialize;

use super::bracket::Bracket;
use super::list::about;
use super::tables::{Division, divisions_of};
use crate::club::GameId;
use crate::event::{Event, EventName, EventSummary, Format, Pace};
use crate::web::frame::Page;
use crate::web::pages::failure::{Found, Missing};
use crate::web::pages::game::GameList;
use crate::web::pages::parts::{Choices, Link, Name, Paging};
use crate::web::place::Place;
use crate::web::site::Context;

#[derive(Serialize, Template)]
#[template(path = "web/event.html")]
pub struct EventPage {
    #[serde(flatten)]
    summary: EventSummary,
    #[serde(flatten)]
    games: GameList,
    #[serde(flatten)]
    paging: Paging,
    #[serde(skip)]
    html: ForReaders,
}

/// What only the HTML has.
struct ForReaders {
    about: String,
    format: Format,
    pace: Pace,
    rounds: u32,
    /// Where to mail `enter`, while it takes entries.
    address: Option<String>,
    entries: Vec<Name>,
    seasons: Choices,
    divisions: Vec<Division>,
    bracket: Option<Bracket>,
}

impl EventPage {
    pub fn of(context: &Context, typed: &str, season: Option<u32>) -> Found<EventPage> {
        let db = context.db;
        let event = db.event_with_key(&EventName::key_of(typed))?;
        let event = event.ok_or_else(|| Missing::Event(typed.to_owned()))?;
        if season.is_some_and(|number| !(1..=event.season).contains(&number)) {
            return Err(Missing::Event(format!("{}, in that season", event.name)).into());
        }
        let season = db.season(&event, season.unwrap_or(event.season))?;
        let entries = db.entries(event.id)?;
        let games: Vec<GameId> = season
            .pairings
            .iter()
            .rev()
            .filter_map(|it| it.game)
            .collect();
        let paging = Paging::of(context, games.len() as u32)?;
        let format = event.plan.format;
        // Later pages only go on with the games.
        let has_tables = context.page == 1 && !season.entrants.is_empty();
        let listed_entries = entries.iter().filter(|_| !event.is_in_play());
        Ok(EventPage {
            summary: EventSummary::of(&event, &season, &entries),
            games: GameList::of(context, &db.games(paging.part(&games))?, None),
            paging,
            html: ForReaders {
                about: about(&event),
                format,
                pace: event.pace,
                rounds: season.rounds(),
                address: event.takes_entries().then(|| context.address()),
                entries: listed_entries
                    .map(|it| Name::of(context, &it.name))
                    .collect(),
                seasons: seasons(context, &event),
                divisions: if has_tables {
                    divisions_of(context, &season)
                } else {
                    Vec::new()
                },
                bracket: (has_tables && format == Format::Knockout)
                    .then(|| Bracket::of(context, &season)),
            },
        })
    }
}

impl Page for EventPage {
    fn title(&self) -> String {
        self.summary.name.clone()
    }
}

fn seasons(context: &Context, event: &Event) -> Choices {
    let link = |number: u32| {
        let place = Place::Event(event.name.key(), (number < event.season).then_some(number));
        Link::to(context, place, format!("Season {number}"))
    };
    Choices {
        label: "Seasons",
        links: (1..=event.season).map(link).collect(),
    }
}
