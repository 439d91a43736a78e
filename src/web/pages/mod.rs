//! The pages. Each is a struct with a template, and serialises to the page's JSON.

mod board;
mod bracket;
mod error;
mod events;
mod game;
mod games;
mod home;
mod ladder;
mod parts;
mod players;
mod round;
mod standings;

use askama::Template;
use serde::Serialize;

use super::resource::{Asset, GameQuery, Resource};
use super::site::PageContext;
use super::words::{Markup, Words};
use crate::clock::Zone;
use crate::ladder::LadderName;
use crate::wording::{Message, Time, messages};

use error::PageResult;
use events::{EventPage, Events};
use game::GamePage;
use games::Games;
use home::Home;
use ladder::LadderPage;
use parts::{Link, PageEvents, PageGames, PagePlayers};
use players::{PlayerPage, Players};

pub(super) use error::{Failure, HttpError, Missing, error_page};

messages! {
    PageLadder,
    PageSiteMenu,
    PageAsJson,
    PageMadeAt { time: Time },
}

pub struct Body {
    pub media_type: &'static str,
    /// The tag of a page's language. JSON and files are the same in every language.
    pub language: Option<String>,
    pub text: String,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum BodyFormat {
    #[default]
    Html,
    Json,
}

/// What a request asks for besides the resource.
#[derive(Default)]
pub struct PageRequest<'a> {
    pub format: BodyFormat,
    /// The link to the page as JSON.
    pub json: Option<&'a str>,
    /// The `move` parameter, which says after how many moves to show a game.
    pub move_number: Option<&'a str>,
}

pub fn render(context: &PageContext, request: &PageRequest) -> PageResult<Body> {
    let public_game =
        |id| -> PageResult<_> { Ok(context.db.public_game(id)?.ok_or(Missing::Game(id))?) };
    match &context.resource {
        Resource::Home => body(context, request, Home::of(context)?),
        Resource::Ladder(name) => body(context, request, LadderPage::of(context, *name)?),
        Resource::Games(query) => body(context, request, Games::of(context, query)?),
        Resource::Game(id) => {
            let viewer = GamePage::of(context, &public_game(*id)?, request.move_number)?;
            body(context, request, viewer)
        }
        Resource::Record(id) => Ok(Body {
            media_type: "application/x-go-sgf",
            language: None,
            text: public_game(*id)?.sgf() + "\n",
        }),
        Resource::Players(search) => body(context, request, Players::of(context, search)?),
        Resource::Player(name) => body(context, request, PlayerPage::of(context, name)?),
        Resource::Events => body(context, request, Events::of(context)?),
        Resource::Event(key, season) => {
            body(context, request, EventPage::of(context, key, *season)?)
        }
        Resource::Asset(asset) => Ok(Body {
            media_type: asset.media_type,
            language: None,
            text: asset.text.to_owned(),
        }),
        Resource::MadeAt => Ok(Body {
            media_type: "text/javascript",
            language: None,
            text: format!(
                "document.getElementById(\"made\").textContent = {};\n",
                serde_json::Value::from(made_at(context)?)
            ),
        }),
    }
}

/// The sentence that says when a static site was made.
fn made_at(context: &PageContext) -> anyhow::Result<Option<String>> {
    let time = context.export.map(|it| Time(it.made_at, Zone::UTC));
    time.map(|time| context.words.text(PageMadeAt { time }))
        .transpose()
}

fn body(context: &PageContext, request: &PageRequest, page: impl Page) -> PageResult<Body> {
    Ok(match request.format {
        BodyFormat::Html => Body {
            media_type: "text/html; charset=utf-8",
            language: Some(context.words.language.tag.clone()),
            text: in_layout(context, &page, request.json)?,
        },
        BodyFormat::Json => Body {
            media_type: "application/json",
            language: None,
            text: serde_json::to_string(&page).map_err(anyhow::Error::from)?,
        },
    })
}

/// The part of a page that differs from the others. What it serialises is the page's JSON.
pub(super) trait Page: Template + Serialize {
    fn title(&self) -> Message;
}

#[derive(Template)]
#[template(path = "web/layout.html")]
struct Layout<'a> {
    words: &'a Words,
    club: &'a str,
    title: &'a str,
    heading: Markup,
    content: &'a str,
    is_indexed: bool,
    home: String,
    style: String,
    sections: [Link; 4],
    json: Option<&'a str>,
    /// On a static site, the link to [`Resource::MadeAt`].
    made_script: Option<String>,
    /// The front page of a static site says when it was made even without that script.
    made_at: Option<String>,
}

/// Puts a page into the HTML that surrounds every page. `json` is the link to the same page as
/// JSON.
fn in_layout(
    context: &PageContext,
    page: &impl Page,
    json: Option<&str>,
) -> anyhow::Result<String> {
    let layout = Layout {
        words: &context.words,
        club: context.club(),
        title: &context.words.title(page.title())?,
        heading: context.words.heading(page.title())?,
        content: &page.render()?,
        is_indexed: context.is_indexed,
        home: context.href(Resource::Home),
        style: context.href(Resource::Asset(Asset::STYLE)),
        sections: [
            Link::to(context, Resource::Ladder(LadderName::main()), PageLadder)?,
            Link::to(context, Resource::Events, PageEvents)?,
            Link::to(context, Resource::Games(GameQuery::default()), PageGames)?,
            Link::to(context, Resource::Players(String::new()), PagePlayers)?,
        ],
        json,
        made_script: context.is_static().then(|| context.href(Resource::MadeAt)),
        made_at: match context.resource {
            Resource::Home => made_at(context)?,
            _ => None,
        },
    };
    Ok(layout.render()?)
}
