//! The front page: what goes on in the club, and how to join.

use askama::Template;
use serde::Serialize;

use super::Page;
use super::error::PageResult;
use super::events::EventList;
use super::games::GameList;
use super::ladder::Rungs;
use super::parts::{Link, PageEvents, PageProvisional, mail_link};
use crate::club::{About, Status, paragraphs_of};
use crate::event::EventStatus;
use crate::letters::{ClubLink, HouseRules};
use crate::referee::Membership;
use crate::web::resource::{GameQuery, Resource};
use crate::web::site::PageContext;
use crate::web::words::{GAP, Markup, Words, name};
use crate::wording::{Message, messages};

messages! {
    PageHomeTitle,
    PageWhatHexIs,
    PageByInvitation { address: Message },
    PageStepMail { address: &'static str },
    PageStepApproval,
    PageStepMove,
    PageStepMore,
    PageGamesInProgress,
    PageLatestResults,
    PageWhatIsPublic,
    PageLabelledLink { label: ClubLink, link: &'static str },
}

const GAMES: u32 = 5;
const RUNGS: u32 = 10;
/// The most running events that are shown, and the most that take entries.
const EVENTS: usize = 5;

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
    words: Words,
    /// The link that starts a mail to the club.
    #[serde(skip)]
    mail_link: String,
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
        let all_events = context.db.events()?;
        let mut events = Vec::new();
        for status in [EventStatus::Running, EventStatus::Open] {
            let with_status = all_events.iter().filter(|event| event.status == status);
            events.extend(with_status.take(EVENTS).cloned());
        }

        let mut games = Vec::new();
        for (status, heading) in [
            (Status::Active, Message::from(PageGamesInProgress)),
            (Status::Finished, PageLatestResults.into()),
        ] {
            let stored_games = context.db.latest_public_games(status, GAMES)?;
            let whole = Resource::Games(GameQuery {
                status: Some(status),
                ..GameQuery::default()
            });
            if !stored_games.is_empty() {
                games.push((
                    Link::to(context, whole, heading)?,
                    GameList::of(context, &stored_games, None)?,
                ));
            }
        }

        let mut ladders = Vec::new();
        for ladder in context.settings.ladders() {
            let rungs = Rungs::of(context, ladder, 0, RUNGS)?;
            if !rungs.is_empty() {
                ladders.push((
                    Link::to(context, Resource::Ladder(ladder.name), ladder.name)?,
                    rungs,
                ));
            }
        }
        Ok(Home {
            name: context.club().to_owned(),
            address: context.address(),
            about: context.settings.club.about.clone(),
            membership: context.settings.club.membership,
            words: context.words.clone(),
            // The word tells the club which language a newcomer reads.
            mail_link: mail_link(context, Message::command("play"))?,
            events: (
                Link::to(context, Resource::Events, PageEvents)?,
                EventList::of(context, &events)?,
            ),
            games,
            ladders,
        })
    }

    fn by_invitation(&self) -> PageByInvitation {
        PageByInvitation {
            address: name(&self.address),
        }
    }

    fn around_address(&self) -> anyhow::Result<[Markup; 2]> {
        self.words.around(PageStepMail { address: GAP })
    }

    fn around_club_link(&self) -> anyhow::Result<[Markup; 2]> {
        self.words.around(PageLabelledLink {
            label: ClubLink,
            link: GAP,
        })
    }
}

impl Page for Home {
    fn title(&self) -> Message {
        self.about.name.as_ref().map_or(PageHomeTitle.into(), name)
    }
}
