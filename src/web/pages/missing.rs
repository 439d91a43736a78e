//! The page for what is not there: what was looked for, and a way on.

use askama::Template;
use serde::Serialize;

use super::failure::{Found, Missing};
use super::parts::Link;
use super::render::{Body, PageRequest, body};
use crate::web::frame::Page;
use crate::web::place::{GameQuery, Place};
use crate::web::site::Context;

const LONGEST_QUOTE: usize = 40;
const MOST_SUGGESTIONS: usize = 5;
/// By Jaro and Winkler's measure, of which 1 is the same name.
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
    ways_on: Vec<Link>,
}

impl Page for ErrorPage {
    fn title(&self) -> String {
        self.title.clone()
    }
}

/// `error` is all that the JSON says.
pub fn error_page(
    context: &Context,
    request: &PageRequest,
    error: &'static str,
    missing: &Missing,
) -> Found<Body> {
    let link = |place, text: &str| Link::to(context, place, text);
    let mut ways_on = Vec::new();
    let (title, explanation) = match missing {
        Missing::Page => (error.to_owned(), ""),
        Missing::PartOfList(start) => {
            ways_on.push(Link {
                text: "The start of the list".to_owned(),
                href: start.clone(),
                is_current: false,
            });
            ("That is past the end of the list".to_owned(), "")
        }
        Missing::Game(id) => {
            ways_on.push(link(Place::Games(GameQuery::default()), "All games"));
            (
                format!("There is no game {id} to show"),
                "A game is shown here once its players have taken it up.",
            )
        }
        Missing::Player(name) => {
            for similar in similar_names(context, name)? {
                ways_on.push(link(Place::Player(similar.clone()), &similar));
            }
            ways_on.push(link(Place::Players(String::new()), "Search the players"));
            (
                format!("There is no player {}", quote(name)),
                "They may have changed their name, or not have played yet.",
            )
        }
        Missing::Event(name) => {
            ways_on.push(link(Place::Events, "All events"));
            (format!("There is no event {}", quote(name)), "")
        }
        Missing::Ladder(name) => {
            for ladder in context.settings.ladders() {
                ways_on.push(link(
                    Place::Ladder(ladder.name),
                    &super::ladder::title_of(ladder.name),
                ));
            }
            (format!("There is no ladder {}", quote(name)), "")
        }
    };
    ways_on.push(link(Place::Home, "The club's front page"));
    body(
        context,
        request,
        ErrorPage {
            error,
            title,
            explanation,
            ways_on,
        },
    )
}

fn quote(typed: &str) -> String {
    format!("“{}”", shortened(typed))
}

fn shortened(typed: &str) -> String {
    typed.chars().take(LONGEST_QUOTE).collect()
}

/// Most alike first.
fn similar_names(context: &Context, typed: &str) -> Found<Vec<String>> {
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
