//! Why a page cannot be shown, and the page that says so and links to what is there instead.

use askama::Template;
use serde::Serialize;

use super::parts::Link;
use super::{Body, Page, PageRequest, body};
use crate::club::GameId;
use crate::web::resource::{GameQuery, Resource};
use crate::web::site::PageContext;

pub type PageResult<T> = Result<T, Failure>;

pub enum Failure {
    NotFound(Missing),
    Internal(anyhow::Error),
}

#[derive(Clone)]
pub enum Missing {
    Page,
    /// The page number is past the end of the list. This has the link to the list's first page.
    PartOfList(String),
    Game(GameId),
    Player(String),
    Event(String),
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
    error: &'static str,
    #[serde(skip)]
    title: String,
    #[serde(skip)]
    explanation: &'static str,
    #[serde(skip)]
    suggestions: Vec<Link>,
}

impl Page for ErrorPage {
    fn title(&self) -> String {
        self.title.clone()
    }
}

/// The page for an error. Its JSON has only the text `error`.
pub fn error_page(
    context: &PageContext,
    request: &PageRequest,
    error: &'static str,
    missing: &Missing,
) -> PageResult<Body> {
    let link = |resource, text: &str| Link::to(context, resource, text);
    let mut suggestions = Vec::new();
    let (title, explanation) = match missing {
        Missing::Page => (error.to_owned(), ""),
        Missing::PartOfList(start) => {
            suggestions.push(Link {
                text: "The start of the list".to_owned(),
                href: start.clone(),
                is_current: false,
            });
            ("That is past the end of the list".to_owned(), "")
        }
        Missing::Game(id) => {
            suggestions.push(link(Resource::Games(GameQuery::default()), "All games"));
            (
                format!("There is no game {id} to show"),
                "A game is shown here once its players have taken it up.",
            )
        }
        Missing::Player(name) => {
            for similar in similar_names(context, name)? {
                suggestions.push(link(Resource::Player(similar.clone()), &similar));
            }
            suggestions.push(link(Resource::Players(String::new()), "Search the players"));
            (
                format!("There is no player {}", quote(name)),
                "They may have changed their name, or not have played yet.",
            )
        }
        Missing::Event(name) => {
            suggestions.push(link(Resource::Events, "All events"));
            (format!("There is no event {}", quote(name)), "")
        }
        Missing::Ladder(name) => {
            for ladder in context.settings.ladders() {
                suggestions.push(Link::to_ladder(context, ladder.name)?);
            }
            (format!("There is no ladder {}", quote(name)), "")
        }
    };
    suggestions.push(link(Resource::Home, "The club's front page"));
    body(
        context,
        request,
        ErrorPage {
            error,
            title,
            explanation,
            suggestions,
        },
    )
}

fn quote(typed: &str) -> String {
    format!("“{}”", shortened(typed))
}

fn shortened(typed: &str) -> String {
    typed.chars().take(LONGEST_QUOTE).collect()
}

/// The players' names that resemble this one, most alike first.
fn similar_names(context: &PageContext, typed: &str) -> PageResult<Vec<String>> {
    let typed = shortened(typed).to_lowercase();
    let mut similar = Vec::new();
    for (_, name) in context.db.public_names("")? {
        let lower = name.to_lowercase();
        let likeness = strsim::jaro_winkler(&typed, &lower);
        if likeness >= LEAST_LIKENESS || lower.contains(&typed) {
            similar.push((likeness, name));
        }
    }
    similar.sort_by(|a, b| b.0.total_cmp(&a.0));
    Ok(similar
        .into_iter()
        .take(MOST_SUGGESTIONS)
        .map(|(_, name)| name)
        .collect())
}
