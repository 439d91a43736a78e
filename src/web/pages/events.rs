//! The list of events, and the page of one event.

use askama::Template;
use serde::Serialize;

use super::Page;
use super::error::{Missing, PageResult};
use super::games::GameList;
use super::parts::{Choices, Link, Name, Paging};
use super::standings::{Bracket, Division, divisions_of};
use crate::clock::TimeControl;
use crate::club::GameId;
use crate::event::{Event, EventName, EventStatus, EventSummary, Format};
use crate::letters::{EventStartsAt, StageRound, StageSeason, event_kind, event_limits};
use crate::web::resource::Resource;
use crate::web::site::PageContext;
use crate::wording::{Argument, Date};

#[derive(Serialize)]
struct EventRow {
    name: String,
    format: &'static str,
    status: &'static str,
    #[serde(skip)]
    href: String,
    #[serde(skip)]
    about: String,
}

#[derive(Serialize, Template)]
#[template(path = "web/event_list.html")]
pub struct EventList {
    events: Vec<EventRow>,
}

impl EventList {
    pub fn of(context: &PageContext, events: &[Event]) -> PageResult<EventList> {
        let mut rows = Vec::new();
        for event in events {
            rows.push(EventRow {
                name: event.name.to_string(),
                format: event.plan.format.name(),
                status: event.status.name(),
                href: context.href(Resource::Event(event.name.key(), None)),
                about: about(context, event)?,
            });
        }
        Ok(EventList { events: rows })
    }

    pub fn is_empty(&self) -> bool {
        self.events.is_empty()
    }
}

#[derive(Serialize, Template)]
#[template(path = "web/events.html")]
pub struct Events {
    #[serde(flatten)]
    list: EventList,
    #[serde(flatten)]
    paging: Paging,
}

impl Events {
    pub fn of(context: &PageContext) -> PageResult<Events> {
        let events = context.db.events()?;
        let paging = Paging::of(context, events.len() as u32)?;
        Ok(Events {
            list: EventList::of(context, paging.part(&events))?,
            paging,
        })
    }
}

impl Page for Events {
    fn title(&self) -> String {
        "Events".to_owned()
    }
}

/// What kind of event it is, and how far it has got.
fn about(context: &PageContext, event: &Event) -> PageResult<String> {
    let season = event.season;
    let state = match (event.status, event.starts_at.map(Date)) {
        (EventStatus::Open, Some(day)) => {
            format!("Open for entries, and starts on {}.", context.words(day)?)
        }
        (EventStatus::Open, None) => "Open for entries.".to_owned(),
        (EventStatus::Running, Some(day)) => context.words(EventStartsAt {
            when: day.into_message(),
            season: season + 1,
        })?,
        (EventStatus::Running, None) if event.plan.format == Format::League => {
            format!("{} is in play.", context.heading(StageSeason { season })?)
        }
        (EventStatus::Running, None) => "In play.".to_owned(),
        (EventStatus::Finished, _) => "Finished.".to_owned(),
        (EventStatus::Cancelled, _) => "Cancelled.".to_owned(),
    };
    Ok(format!("{} {state}", context.words(event_kind(event))?))
}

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
    html: HtmlOnly,
}

/// What only the HTML has.
struct HtmlOnly {
    about: String,
    format: Format,
    clock: TimeControl,
    limits: Option<String>,
    /// Such as `Round 2 of 5`, while an event with rounds is running.
    round: Option<String>,
    /// Where to mail `enter`, while it takes entries.
    address: Option<String>,
    entries: Vec<Name>,
    seasons: Choices,
    divisions: Vec<Division>,
    bracket: Option<Bracket>,
}

impl EventPage {
    pub fn of(context: &PageContext, typed: &str, season: Option<u32>) -> PageResult<EventPage> {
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
        // Later pages only continue the list of games.
        let has_tables = context.page == 1 && !season.entrants.is_empty();
        let listed_entries = entries.iter().filter(|_| !event.is_in_play());
        let limits = event_limits(&event, false);
        let has_round = format.has_rounds() && event.status == EventStatus::Running;
        let round = StageRound {
            round: season.round(),
            rounds: season.rounds(),
        };
        Ok(EventPage {
            summary: EventSummary::of(&event, &season, &entries),
            games: GameList::of(context, &db.games(paging.part(&games))?, None)?,
            paging,
            html: HtmlOnly {
                about: about(context, &event)?,
                format,
                clock: event.pace.control,
                limits: limits.map(|it| context.words(it)).transpose()?,
                round: has_round.then(|| context.heading(round)).transpose()?,
                address: event.takes_entries().then(|| context.address()),
                entries: listed_entries
                    .map(|it| Name::of(context, &it.name))
                    .collect(),
                seasons: seasons(context, &event)?,
                divisions: if has_tables {
                    divisions_of(context, &season)?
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

fn seasons(context: &PageContext, event: &Event) -> PageResult<Choices> {
    let mut links = Vec::new();
    for season in 1..=event.season {
        let resource = Resource::Event(event.name.key(), (season < event.season).then_some(season));
        links.push(Link::to(
            context,
            resource,
            context.heading(StageSeason { season })?,
        ));
    }
    Ok(Choices {
        label: "Seasons",
        links,
    })
}
