//! One game, at any of its moves. The page holds every stone and caption with the moves at which it
//! shows, so that its script only has to hide and reveal.

use askama::Template;
use serde::Serialize;

use super::captions::{captions, why_void};
use super::picture::Picture;
use crate::clock;
use crate::club::{GameSummary, StoredGame};
use crate::hex::{Color, Opening, Seat};
use crate::record;
use crate::web::frame::Page;
use crate::web::pages::failure::Found;
use crate::web::pages::ladder::title_of;
use crate::web::pages::parts::{Link, Name};
use crate::web::place::{Asset, Place};
use crate::web::site::Context;

/// Who has which colour, from move `from` to move `to`.
struct Colours {
    black: String,
    white: String,
    from: usize,
    to: usize,
}

#[derive(Serialize, Template)]
#[template(path = "web/viewer.html")]
pub struct Viewer {
    #[serde(flatten)]
    summary: GameSummary,
    /// The names by colour, as they are after any swap.
    black: String,
    white: String,
    hexworld: String,
    #[serde(skip)]
    html: ForReaders,
}

/// What only the HTML has.
struct ForReaders {
    names: [Name; 2],
    picture: Picture,
    captions: Vec<String>,
    colours: Vec<Colours>,
    shown: usize,
    /// The link asked for a position that is not there, or not in plain digits.
    is_nearest: bool,
    why_void: Option<&'static str>,
    facts: Vec<(&'static str, String)>,
    played_for: Option<Link>,
    sgf: String,
    script: String,
}

impl Viewer {
    /// The game after the `wanted` number of moves, or as near to that as it gets.
    pub fn of(context: &Context, stored: &StoredGame, wanted: Option<&str>) -> Found<Viewer> {
        let moves = stored.game.moves().len();
        let shown = wanted.and_then(number_in).map_or(moves, |it| it.min(moves));
        let [black, white] = names_by_colour(stored, stored.game.color_of(Seat::First));
        Ok(Viewer {
            summary: GameSummary::of(stored),
            black,
            white,
            hexworld: record::link(&stored.game),
            html: ForReaders {
                names: stored
                    .sides
                    .each_ref()
                    .map(|side| Name::of_side(context, side)),
                picture: Picture::of(stored),
                captions: captions(stored),
                colours: colours(stored),
                shown,
                is_nearest: wanted.is_some_and(|wanted| wanted != shown.to_string()),
                why_void: why_void(stored),
                facts: facts(stored),
                played_for: played_for(context, stored)?,
                sgf: context.href(Place::Record(stored.id)),
                script: context.href(Place::Asset(Asset::VIEWER)),
            },
        })
    }
}

impl Page for Viewer {
    fn title(&self) -> String {
        let GameSummary {
            id, first, second, ..
        } = &self.summary;
        format!("Game {id}: {first} vs {second}")
    }
}

/// A link that was pasted into a sentence often ends in its punctuation.
fn number_in(text: &str) -> Option<usize> {
    text.split(|c: char| !c.is_ascii_digit())
        .next()?
        .parse()
        .ok()
}

fn names_by_colour(stored: &StoredGame, openers: Color) -> [String; 2] {
    let mut names = Seat::BOTH.map(|seat| stored.side(seat).name());
    if openers == Color::White {
        names.reverse();
    }
    names
}

fn colours(stored: &StoredGame) -> Vec<Colours> {
    let stretch = |openers, from, to| {
        let [black, white] = names_by_colour(stored, openers);
        Colours {
            black,
            white,
            from,
            to,
        }
    };
    let end = stored.game.moves().len();
    match stored.game.color_of(Seat::First) {
        Color::Black => vec![stretch(Color::Black, 0, end)],
        Color::White => vec![stretch(Color::Black, 0, 1), stretch(Color::White, 2, end)],
    }
}

fn facts(stored: &StoredGame) -> Vec<(&'static str, String)> {
    let rules = stored.game.rules();
    let opening = match rules.opening {
        Opening::SwapSides | Opening::SwapPieces => "with swap",
        Opening::NoSwap => "without swap",
        Opening::Handicap => "with a handicap",
    };
    let rated = if stored.is_rated() { "Yes" } else { "No" };
    let mut facts = vec![
        ("Board", format!("{}, {opening}", rules.size)),
        ("Rated", rated.to_owned()),
    ];
    if let Some(terms) = stored.terms {
        facts.push(("Clock", format!("{} days", terms.clock.control)));
    }
    facts.push(("Started", clock::readable_date(stored.created_at)));
    if stored.is_over() {
        facts.push(("Ended", clock::readable_date(stored.moved_at)));
    } else if !stored.game.moves().is_empty() {
        facts.push(("Last move", clock::readable_date(stored.moved_at)));
    }
    facts
}

fn played_for(context: &Context, stored: &StoredGame) -> Found<Option<Link>> {
    if let Some(event) = stored.event() {
        let name = context.db.event(event)?.name;
        return Ok(Some(Link::to(
            context,
            Place::Event(name.key(), None),
            name,
        )));
    }
    let ladder = stored
        .ladder()
        .and_then(|name| context.settings.ladder_named(name.name()));
    Ok(ladder.map(|it| Link::to(context, Place::Ladder(it.name), title_of(it.name))))
}
