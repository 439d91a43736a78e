//! The list of events, and the page of one event.

use askama::Template;
use serde::Serialize;

use super::Page;
use super::bracket::Bracket;
use super::error::{Missing, PageResult};
use super::games::GameList;
use super::parts::{Choices, Link, Name, PageEvents, PageGames, Paging, mail_link};
use super::round::SwissRound;
use super::standings::Standings;
use crate::clock::TimeControl;
use crate::club::GameId;
use crate::event::{
    Event, EventName, EventStatus, EventSummary, Format, Season, SeasonState, winners,
};
use crate::letters::{EventStartsAt, LeagueWasStopped, event_kind, event_limits};
use crate::web::resource::Resource;
use crate::web::site::PageContext;
use crate::web::words::{GAP, Markup, Words, name, player_name};
use crate::wording::{Argument, Date, Message, listed, messages};

messages! {
    PageNoEvents,
    PageEventOpen,
    PageEventOpenUntil { day: Date },
    PageSeasonInPlay { season: u32 },
    PageEventInPlay,
    PageEventFinished,
    PageEventCancelled,
    PageWinner { names: Message, count: usize },
    PageSeasonWinner { season: u32, names: Message },
    PageNoWinner,
    PageEventClock { clock: TimeControl },
    PageHowToEnter { is_next_season: bool, event: Message, address: &'static str },
    PageSeasons,
    PageSeason { season: u32 },
    PageEntries { count: usize },
    PageSeasonEntries { season: u32, count: usize },
}

#[derive(Serialize)]
struct EventRow {
    name: String,
    format: &'static str,
    status: &'static str,
    #[serde(skip)]
    href: String,
    #[serde(skip)]
    about: Markup,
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
                about: context.words.html(about(event))?,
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
    #[serde(skip)]
    words: Words,
}

impl Events {
    pub fn of(context: &PageContext) -> PageResult<Events> {
        let mut events = context.db.events()?;
        events.sort_by_key(|event| event.status != EventStatus::Running);
        let paging = Paging::of(context, events.len() as u32)?;
        Ok(Events {
            list: EventList::of(context, paging.part(&events))?,
            paging,
            words: context.words.clone(),
        })
    }
}

impl Page for Events {
    fn title(&self) -> Message {
        PageEvents.into()
    }
}

/// What kind of event it is, and how far it has got.
fn about(event: &Event) -> Message {
    let season = event.season;
    let state: Message = match (event.status, event.starts_at.map(Date)) {
        (EventStatus::Open, Some(day)) => PageEventOpenUntil { day }.into(),
        (EventStatus::Open, None) => PageEventOpen.into(),
        (EventStatus::Running, Some(day)) => Message::from(EventStartsAt {
            when: day.into_message(),
            season: season + 1,
        }),
        (EventStatus::Running, None) if event.plan.format == Format::League => {
            PageSeasonInPlay { season }.into()
        }
        (EventStatus::Running, None) => PageEventInPlay.into(),
        (EventStatus::Finished, _) => PageEventFinished.into(),
        (EventStatus::Cancelled, _) if event.is_called_off() => PageEventCancelled.into(),
        (EventStatus::Cancelled, _) => LeagueWasStopped { season }.into(),
    };
    event_kind(event).then(Some(state))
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
    words: Words,
    #[serde(skip)]
    html: HtmlOnly,
}

/// What only the HTML has.
struct HtmlOnly {
    /// Who has won the season that is shown, once it is over.
    result: Option<Message>,
    about: Markup,
    /// The clock, and any limits on a game's time.
    pace: Markup,
    address: String,
    /// The link that starts a mail with `enter`, while the event takes entries.
    mail_link: Option<String>,
    entries_title: Message,
    entries: Vec<Name>,
    seasons: Choices,
    round: Option<SwissRound>,
    standings: Option<Standings>,
    bracket: Option<Bracket>,
}

impl EventPage {
    pub fn of(context: &PageContext, typed: &str, season: Option<u32>) -> PageResult<EventPage> {
        let db = context.db;
        let event = db.event_with_key(&EventName::key_of(typed))?;
        let event = event.ok_or_else(|| Missing::Event(typed.to_owned()))?;
        if season.is_some_and(|number| !(1..=event.season).contains(&number)) {
            return Err(Missing::Season(event.name.to_string()).into());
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
        let clock = Message::from(PageEventClock {
            clock: event.pace.control,
        });
        // A member's language may not be their browser's, and English commands work for everyone.
        let enter = Message::verbatim(format!("enter {}", event.name));
        let has_round = has_tables && format == Format::Swiss && event.is_in_play();
        let is_over = has_tables && event.state_of(season.number) == SeasonState::Over;
        let count = entries.len();
        Ok(EventPage {
            summary: EventSummary::of(&event, &season, &entries),
            games: GameList::of(context, &db.games(paging.part(&games))?, None)?,
            paging,
            words: context.words.clone(),
            html: HtmlOnly {
                result: is_over.then(|| result_of(&season)),
                about: context.words.html(about(&event))?,
                pace: context
                    .words
                    .html(clock.then(event_limits(&event, false)))?,
                address: context.address(),
                mail_link: event
                    .takes_entries()
                    .then(|| mail_link(context, enter))
                    .transpose()?,
                entries_title: match event.season + 1 {
                    1 => PageEntries { count }.into(),
                    season => PageSeasonEntries { season, count }.into(),
                },
                entries: listed_entries
                    .map(|it| Name::of(context, &it.name))
                    .collect::<Result<_, _>>()?,
                seasons: seasons(context, &event)?,
                round: has_round
                    .then(|| SwissRound::of(context, &season))
                    .transpose()?,
                standings: (has_tables && format != Format::Knockout)
                    .then(|| Standings::of(context, &event, &season))
                    .transpose()?,
                bracket: (has_tables && format == Format::Knockout)
                    .then(|| Bracket::of(context, &season)),
            },
        })
    }

    fn around_address(&self) -> anyhow::Result<[Markup; 2]> {
        self.words.around(PageHowToEnter {
            is_next_season: self.summary.round > 0,
            event: name(&self.summary.name),
            address: GAP,
        })
    }
}

impl Page for EventPage {
    fn title(&self) -> Message {
        name(&self.summary.name)
    }
}

fn result_of(season: &Season) -> Message {
    let winners = winners(season);
    let count = winners.len();
    let names = listed(
        winners
            .iter()
            .map(|&seed| player_name(&season.entrants[seed].name)),
    );
    match season.plan.format {
        _ if count == 0 => PageNoWinner.into(),
        Format::League => PageSeasonWinner {
            season: season.number,
            names,
        }
        .into(),
        _ => PageWinner { names, count }.into(),
    }
}

fn seasons(context: &PageContext, event: &Event) -> PageResult<Choices> {
    let mut links = Vec::new();
    for season in 1..=event.season {
        let resource = Resource::Event(event.name.key(), (season < event.season).then_some(season));
        links.push(Link::to(context, resource, PageSeason { season })?);
    }
    Ok(Choices {
        label: context.words.text(PageSeasons)?,
        links,
    })
}
