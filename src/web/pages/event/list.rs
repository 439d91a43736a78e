//! Lists of events.

use askama::Template;
use serde::Serialize;

use crate::clock;
use crate::event::{Event, EventStatus, Format};
use crate::web::frame::Page;
use crate::web::pages::failure::Found;
use crate::web::pages::parts::Paging;
use crate::web::place::Place;
use crate::web::site::Context;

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
    pub fn of(context: &Context, events: &[Event]) -> EventList {
        let row = |event: &Event| EventRow {
            name: event.name.to_string(),
            format: event.plan.format.name(),
            status: event.status.name(),
            href: context.href(Place::Event(event.name.key(), None)),
            about: about(event),
        };
        EventList {
            events: events.iter().map(row).collect(),
        }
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
    pub fn of(context: &Context) -> Found<Events> {
        let events = context.db.events()?;
        let paging = Paging::of(context, events.len() as u32)?;
        Ok(Events {
            list: EventList::of(context, paging.part(&events)),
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
pub(super) fn about(event: &Event) -> String {
    let format = match event.plan.format {
        Format::RoundRobin => "Round robin",
        Format::DoubleRoundRobin => "Double round robin",
        Format::Swiss => "Swiss tournament",
        Format::Knockout => "Knockout",
        Format::League => "League",
    };
    let state = match (event.status, event.starts_at.map(clock::readable_date)) {
        (EventStatus::Open, Some(day)) => format!("Open for entries, and starts on {day}"),
        (EventStatus::Open, None) => "Open for entries".to_owned(),
        (EventStatus::Running, Some(day)) => format!("Season {} starts on {day}", event.season + 1),
        (EventStatus::Running, None) if event.plan.format == Format::League => {
            format!("Season {} is in play", event.season)
        }
        (EventStatus::Running, None) => "In play".to_owned(),
        (EventStatus::Finished, _) => "Finished".to_owned(),
        (EventStatus::Cancelled, _) => "Cancelled".to_owned(),
    };
    format!("{format} on {}. {state}.", event.size)
}
