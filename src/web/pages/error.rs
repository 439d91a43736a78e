//! Why a page cannot be shown, and the page that says so and links to what is there instead.

use askama::Template;
use serde::Serialize;

use super::parts::Link;
use super::{Body, Page, PageRequest, body};
use crate::club::{GameId, plain_name};
use crate::web::resource::{GameQuery, Resource};
use crate::web::site::PageContext;
use crate::web::words::{Markup, name};
use crate::wording::{Argument, Message, message_enum, messages};

message_enum! {
    /// What the status of an answer means.
    #[derive(Clone, Copy)]
    pub enum HttpError {
        PageNotFound,
        PagesAreReadOnly,
        PageFailed,
    }
}

messages! {
    PagePastTheEnd,
    PageStartOfList,
    PageNoSuchGame { game: GameId },
    PageWhyNoGame,
    PageAllGames,
    PageNoSuchPlayer { name: Message },
    PageWhyNoPlayer,
    PageWhichPlayer { name: Message },
    PageSearchPlayers,
    PageNoSuchEvent { name: Message },
    PageNoSuchSeason { event: Message },
    PageAllEvents,
    PageNoSuchLadder { name: Message },
    PageFrontPage,
}

pub type PageResult<T> = Result<T, Failure>;

pub enum Failure {
    NotFound(Missing),
    Internal(anyhow::Error),
}

#[derive(Clone)]
pub enum Missing {
    Page,
    /// The page number is past the end of this list.
    PartOfList(Resource),
    Game(GameId),
    Player(String),
    /// What was typed fits several players. Each choice is a page and a name.
    WhichPlayer {
        typed: String,
        choices: Vec<(Resource, String)>,
    },
    Event(String),
    /// The event with this name has no such season.
    Season(String),
    Ladder(String),
}

impl From<Missing> for Failure {
    fn from(missing: Missing) -> Failure {
        Failure::NotFound(missing)
    }
}

impl From<anyhow::Error> for Failure {
    fn from(error: anyhow::Error) -> Failure {
        Failure::Internal(error)
    }
}

const LONGEST_QUOTE: usize = 40;
const MOST_SUGGESTIONS: usize = 5;
/// The Jaro-Winkler similarity from which a name is suggested. Equal names have 1.
const LEAST_LIKENESS: f64 = 0.8;

#[derive(Serialize, Template)]
#[template(path = "web/missing.html")]
struct ErrorPage {
    error: String,
    #[serde(skip)]
    title: Message,
    #[serde(skip)]
    explanation: Option<Markup>,
    #[serde(skip)]
    suggestions: Vec<Link>,
}

impl Page for ErrorPage {
    fn title(&self) -> Message {
        self.title.clone()
    }
}

/// The page for an error. Its JSON has only the text `error`.
pub fn error_page(
    context: &PageContext,
    request: &PageRequest,
    error: HttpError,
    missing: &Missing,
) -> PageResult<Body> {
    let words = &context.words;
    let quote = |typed: &str| name(shortened(typed));
    let mut suggestions = Vec::new();
    let mut suggest = |resource, text: Message| -> PageResult<()> {
        suggestions.push(Link::to(context, resource, text)?);
        Ok(())
    };
    let (title, explanation): (Message, Option<Message>) = match missing {
        Missing::Page => (error.into(), None),
        Missing::PartOfList(list) => {
            suggest(list.clone(), PageStartOfList.into())?;
            (PagePastTheEnd.into(), None)
        }
        &Missing::Game(game) => {
            suggest(Resource::Games(GameQuery::default()), PageAllGames.into())?;
            (PageNoSuchGame { game }.into(), Some(PageWhyNoGame.into()))
        }
        Missing::Player(typed) => {
            for similar in similar_names(context, typed)? {
                suggest(Resource::Player(similar.clone()), name(similar))?;
            }
            suggest(Resource::Players(String::new()), PageSearchPlayers.into())?;
            let name = quote(typed);
            (
                PageNoSuchPlayer { name }.into(),
                Some(PageWhyNoPlayer.into()),
            )
        }
        Missing::WhichPlayer { typed, choices } => {
            for (page, player) in choices {
                suggest(page.clone(), name(player))?;
            }
            suggest(Resource::Players(typed.clone()), PageSearchPlayers.into())?;
            (PageWhichPlayer { name: quote(typed) }.into(), None)
        }
        Missing::Event(typed) => {
            suggest(Resource::Events, PageAllEvents.into())?;
            (PageNoSuchEvent { name: quote(typed) }.into(), None)
        }
        Missing::Season(event) => {
            suggest(Resource::Events, PageAllEvents.into())?;
            (PageNoSuchSeason { event: name(event) }.into(), None)
        }
        Missing::Ladder(typed) => {
            for ladder in context.settings.ladders() {
                suggest(Resource::Ladder(ladder.name), ladder.name.into_message())?;
            }
            (PageNoSuchLadder { name: quote(typed) }.into(), None)
        }
    };
    suggest(Resource::Home, PageFrontPage.into())?;
    let page = ErrorPage {
        error: words.text(error)?,
        title,
        explanation: explanation.map(|it| words.html(it)).transpose()?,
        suggestions,
    };
    body(context, request, page)
}

fn shortened(typed: &str) -> String {
    typed.chars().take(LONGEST_QUOTE).collect()
}

/// The players' names that resemble this one, most alike first.
fn similar_names(context: &PageContext, typed: &str) -> PageResult<Vec<String>> {
    let typed = plain_name(&shortened(typed));
    let mut similar = Vec::new();
    for (name, player) in context.db.public_names()? {
        let likeness = strsim::jaro_winkler(&typed, &name);
        if likeness >= LEAST_LIKENESS || name.contains(&typed) {
            similar.push((likeness, player));
        }
    }
    similar.sort_by(|a, b| b.0.total_cmp(&a.0));
    let best = similar.into_iter().take(MOST_SUGGESTIONS);
    best.map(|(_, player)| Ok(context.db.player(player)?.name))
        .collect()
}
