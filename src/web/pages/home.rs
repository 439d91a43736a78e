//! The front page: what goes on in the club, and how to join.

use askama::Template;
use serde::Serialize;

use super::Page;
use super::error::PageResult;
use super::events::EventList;
use super::games::GameList;
use super::ladder::Rungs;
use super::parts::Link;
use crate::club::{About, Status, paragraphs_of};
use crate::letters::{ClubLink, HouseRules};
use crate::referee::Membership;
use crate::web::resource::{GameQuery, Resource};
use crate::web::site::PageContext;

const GAMES: u32 = 5;
const RUNGS: u32 = 10;
const EVENTS: usize = 3;

#[derive(Serialize, Template)]
#[template(path = "web/home.html")]
pub struct Home {
    name: String,
    address: String,
    #[serde(skip)]
    about: About,
    #[serde(skip)]
    membership: Membership,
    #[serde(skip)]
    link_label: String,
    #[serde(skip)]
    rules_heading: String,
    /// Each section has a heading that links to its full list.
    #[serde(skip)]
    events: (Link, EventList),
    #[serde(skip)]
    games: Vec<(Link, GameList)>,
    #[serde(skip)]
    ladders: Vec<(Link, Rungs)>,
}

impl Home {
    pub fn of(context: &PageContext) -> PageResult<Home> {
        let mut events = context.db.events()?;
        events.retain(|event| !event.status.is_over());
        events.truncate(EVENTS);

        let mut games = Vec::new();
        for (status, heading) in [
            (Status::Active, "Games in progress"),
            (Status::Finished, "Latest results"),
        ] {
            let stored_games = context.db.latest_public_games(status, GAMES)?;
            let whole = Resource::Games(GameQuery {
                status: Some(status),
                ..GameQuery::default()
            });
            if !stored_games.is_empty() {
                games.push((
                    Link::to(context, whole, heading),
                    GameList::of(context, &stored_games, None)?,
                ));
            }
        }

        let mut ladders = Vec::new();
        for ladder in context.settings.ladders() {
            let rungs = Rungs::of(context, ladder, 0, RUNGS)?;
            if !rungs.is_empty() {
                ladders.push((Link::to_ladder(context, ladder.name)?, rungs));
            }
        }
        Ok(Home {
            name: context.club().to_owned(),
            address: context.address(),
            about: context.settings.club.about.clone(),
            membership: context.settings.club.membership,
            link_label: context.words(ClubLink)?,
            rules_heading: context.words(HouseRules)?,
            events: (
                Link::to(context, Resource::Events, "Events"),
                EventList::of(context, &events)?,
            ),
            games,
            ladders,
        })
    }
}

impl Page for Home {
    fn title(&self) -> String {
        let name = self.about.name.as_deref();
        name.unwrap_or("Play Hex by e-mail").to_owned()
    }
}
