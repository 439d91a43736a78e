//! The page of one game, at any of its moves. It holds every stone and caption, each with the range
//! of moves at which it shows, so that its script only has to hide and reveal them.

use askama::Template;
use serde::Serialize;

use super::Page;
use super::board::BoardSvg;
use super::error::PageResult;
use super::parts::{Link, Name, names_in};
use crate::club::{GameSummary, Status, StoredGame, VoidCause};
use crate::hex::{Color, Move, Opening, Seat};
use crate::letters::leading_name;
use crate::record;
use crate::web::resource::{Asset, Resource};
use crate::web::site::PageContext;
use crate::wording::Date;

/// Who has which colour, from move `from` to move `to`.
struct ColourSpan {
    black: String,
    white: String,
    from: usize,
    to: usize,
}

#[derive(Serialize, Template)]
#[template(path = "web/viewer.html")]
pub struct GamePage {
    #[serde(flatten)]
    summary: GameSummary,
    /// The names by colour, as they are after any swap.
    black: String,
    white: String,
    hexworld: String,
    #[serde(skip)]
    html: HtmlOnly,
}

/// What only the HTML has.
struct HtmlOnly {
    title: String,
    names: [Name; 2],
    picture: BoardSvg,
    captions: Vec<String>,
    colours: Vec<ColourSpan>,
    shown: usize,
    /// The link asked for a position that is not there, or not in plain digits.
    is_nearest: bool,
    state: String,
    why_void: Option<&'static str>,
    facts: Vec<(&'static str, String)>,
    played_for: Option<Link>,
    sgf: String,
    script: String,
}

impl GamePage {
    /// The game after the `wanted` number of moves, or as near to that as it gets.
    pub fn of(
        context: &PageContext,
        stored: &StoredGame,
        wanted: Option<&str>,
    ) -> PageResult<GamePage> {
        let moves = stored.game.moves().len();
        let shown = wanted.and_then(number_in).map_or(moves, |it| it.min(moves));
        let in_records = Seat::BOTH.map(|seat| stored.side(seat).name());
        let [black, white] = names_by_colour(&in_records, stored.game.color_of(Seat::First));
        let names = names_in(context, stored)?;
        let [first, second] = Seat::BOTH.map(|seat| Name::of_side(context, stored.side(seat)));
        Ok(GamePage {
            summary: GameSummary::of(stored),
            black,
            white,
            hexworld: record::link(&stored.game),
            html: HtmlOnly {
                title: format!("Game {}: {} vs {}", stored.id, names[0], names[1]),
                names: [first?, second?],
                picture: BoardSvg::of(stored),
                captions: captions(context, stored, &names)?,
                colours: colours(stored, &names),
                shown,
                is_nearest: wanted.is_some_and(|wanted| wanted != shown.to_string()),
                state: context.state_of(stored)?,
                why_void: why_void(stored),
                facts: facts(context, stored)?,
                played_for: played_for(context, stored)?,
                sgf: context.href(Resource::Record(stored.id)),
                script: context.href(Resource::Asset(Asset::VIEWER)),
            },
        })
    }
}

impl Page for GamePage {
    fn title(&self) -> String {
        self.html.title.clone()
    }
}

/// The number that the text starts with. A link that was pasted into a sentence often ends in its
/// punctuation.
fn number_in(text: &str) -> Option<usize> {
    text.split(|c: char| !c.is_ascii_digit())
        .next()?
        .parse()
        .ok()
}

fn names_by_colour(by_seat: &[String; 2], openers: Color) -> [String; 2] {
    let mut names = by_seat.clone();
    if openers == Color::White {
        names.reverse();
    }
    names
}

fn colours(stored: &StoredGame, names: &[String; 2]) -> Vec<ColourSpan> {
    let stretch = |openers, from, to| {
        let [black, white] = names_by_colour(names, openers);
        ColourSpan {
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

fn facts(context: &PageContext, stored: &StoredGame) -> PageResult<Vec<(&'static str, String)>> {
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
    facts.push(("Started", context.words(Date(stored.created_at))?));
    if stored.is_over() {
        facts.push(("Ended", context.words(Date(stored.moved_at))?));
    } else if !stored.game.moves().is_empty() {
        facts.push(("Last move", context.words(Date(stored.moved_at))?));
    }
    Ok(facts)
}

fn played_for(context: &PageContext, stored: &StoredGame) -> PageResult<Option<Link>> {
    if let Some(event) = stored.event() {
        let name = context.db.event(event)?.name;
        return Ok(Some(Link::to(
            context,
            Resource::Event(name.key(), None),
            name,
        )));
    }
    let ladder = stored
        .ladder()
        .and_then(|name| context.settings.ladder_named(name.name()));
    ladder
        .map(|it| Link::to_ladder(context, it.name))
        .transpose()
}

/// A caption for the empty board, and one for each move.
fn captions(
    context: &PageContext,
    stored: &StoredGame,
    names: &[String; 2],
) -> PageResult<Vec<String>> {
    let game = &stored.game;
    let mut captions = vec!["The board is empty.".to_owned()];
    for (at, mv) in game.moves().iter().enumerate() {
        let seat = Seat::of_move(at);
        let name = context.words(leading_name(stored.side(seat)))?;
        captions.push(match mv {
            Move::Swap => swap_caption(stored, &name, names),
            // The first stone is always Black's, though a swap may change its player's colour
            // later.
            Move::Place(cell) if at == 0 && game.rules().opening == Opening::Handicap => {
                format!("{name} was given {cell}, as {}.", Color::Black)
            }
            Move::Place(cell) if at == 0 => {
                format!("{name} opened at {cell}, as {}.", Color::Black)
            }
            Move::Place(cell) => format!("{name} played {cell}, as {}.", game.color_of(seat)),
        });
    }
    Ok(captions)
}

/// `leading` is the swapper's name for the start of a sentence.
fn swap_caption(stored: &StoredGame, leading: &str, [opener, swapper]: &[String; 2]) -> String {
    let [before, after] = [1, 2].map(|moves| {
        let stone = stored.game.after(moves).last_stone();
        stone.map(|cell| cell.to_string()).unwrap_or_default()
    });
    let taking =
        format!("{leading} swapped, and took over the stone that {opener} played at {before}");
    match stored.game.color_of(Seat::Second) {
        Color::Black => format!("{taking}. Now {swapper} is Black."),
        Color::White => format!("{taking}. It is now White's, at {after}."),
    }
}

fn why_void(stored: &StoredGame) -> Option<&'static str> {
    let why = match stored.void_cause {
        Some(VoidCause::NotAccepted) => "the invitation was not accepted",
        Some(VoidCause::Aborted) => "it was aborted",
        Some(VoidCause::NeverGotGoing) => "time ran out before both players had moved",
        Some(VoidCause::DoubleNoShow) => "neither player turned up",
        Some(VoidCause::Lapsed) => "it lapsed after a long time without a move",
        Some(VoidCause::Organiser) => "the organiser ended it without a result",
        Some(VoidCause::EventCancelled) => "its event was cancelled",
        None => "it ended without a result, before reasons were kept",
    };
    (stored.status == Status::Void).then_some(why)
}
