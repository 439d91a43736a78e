//! The page of one game, at any of its moves. It holds every stone and caption, each with the range
//! of moves at which it shows, so that its script only has to hide and reveal them.

use anyhow::{Context, Result};
use askama::Template;
use serde::Serialize;

use super::Page;
use super::board::BoardSvg;
use super::error::PageResult;
use super::games::state_of;
use super::parts::{Link, Name, PagePlayerColumn};
use crate::club::{GameId, GameSummary, Status, StoredGame};
use crate::hex::{Cell, Color, Move, Opening, Seat, Size};
use crate::letters::{full_name, leading_name};
use crate::record;
use crate::web::resource::{Asset, Resource};
use crate::web::site::PageContext;
use crate::web::words::{GAP, Markup, Words, name};
use crate::wording::{Argument, Date, Message, messages};

messages! {
    PageGameTitle { game: GameId, first: Message, second: Message },
    PageGameState { state: Message },
    PageGameIsVoid { cause: &'static str },
    PageNearestPosition { moves: usize },
    PageBoardPicture,
    PageMoves,
    PageFirstMove,
    PagePreviousMove,
    PageNextMove,
    PageLastMove,
    PageMoveNumber { number: &'static str, moves: usize },
    PageEmptyBoard,
    PageWasGiven { name: Message, cell: Cell },
    PageOpened { name: Message, cell: Cell },
    PagePlayed { name: Message, cell: Cell, color: Color },
    PageSwappedSides { name: Message, opener: Message, cell: Cell, swapper: Message },
    PageSwappedPieces { name: Message, opener: Message, cell: Cell, mirrored: Cell },
    PageColors { black: Message, white: Message },
    PageSwapMove,
    PageKeys,
    PageOpener,
    PageSecond,
    PagePlayedFor,
    PageBoard,
    PageBoardRules { size: Size, opening: &'static str },
    PageRated,
    PageYesOrNo { yes: bool },
    PageClock,
    PageStarted,
    PageEnded,
    PageLatestMove,
    PageRecord,
    PageDownloadSgf,
    PageOpenOnHexWorld,
}

/// Who has which colour, from move `from` to move `to`.
struct ColourSpan {
    text: Markup,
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
    words: Words,
    #[serde(skip)]
    html: HtmlOnly,
}

/// What only the HTML has.
struct HtmlOnly {
    title: Message,
    names: [Name; 2],
    picture: BoardSvg,
    captions: Vec<Markup>,
    colours: Vec<ColourSpan>,
    shown: usize,
    /// The link asked for a position that is not there, or not in plain digits.
    is_nearest: bool,
    /// False for a game that was played elsewhere, of which only the result is known.
    has_board: bool,
    state: Markup,
    facts: Vec<(Markup, Markup)>,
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
        let words = &context.words;
        let marked = words.with_marked_names(stored)?;
        let names = marked.sides.each_ref().map(full_name);
        let [first, second] = Seat::BOTH.map(|seat| Name::of_side(context, stored.side(seat)));
        Ok(GamePage {
            summary: GameSummary::of(stored),
            black,
            white,
            hexworld: record::link(&stored.game),
            words: words.clone(),
            html: HtmlOnly {
                title: Message::from(PageGameTitle {
                    game: stored.id,
                    first: names[0].clone(),
                    second: names[1].clone(),
                }),
                names: [first?, second?],
                picture: BoardSvg::of(stored),
                captions: captions(words, &marked, &names)?,
                colours: colours(words, stored, &names)?,
                shown,
                is_nearest: wanted.is_some_and(|wanted| wanted != shown.to_string()),
                has_board: !stored.is_played_elsewhere(),
                state: words.heading(state(&marked))?,
                facts: facts(words, stored)?,
                played_for: played_for(context, stored)?,
                sgf: context.href(Resource::Record(stored.id)),
                script: context.href(Resource::Asset(Asset::VIEWER)),
            },
        })
    }

    fn nearest_position(&self) -> PageNearestPosition {
        PageNearestPosition {
            moves: self.summary.moves.len(),
        }
    }

    fn around_move_number(&self) -> Result<[Markup; 2]> {
        self.words.around(PageMoveNumber {
            number: GAP,
            moves: self.summary.moves.len(),
        })
    }
}

impl Page for GamePage {
    fn title(&self) -> Message {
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

fn names_by_colour<T: Clone>(by_seat: &[T; 2], openers: Color) -> [T; 2] {
    let mut names = by_seat.clone();
    if openers == Color::White {
        names.reverse();
    }
    names
}

fn colours(words: &Words, stored: &StoredGame, names: &[Message; 2]) -> Result<Vec<ColourSpan>> {
    let stretch = |openers, from, to| -> Result<ColourSpan> {
        let [black, white] = names_by_colour(names, openers);
        let text = words.html(PageColors { black, white })?;
        Ok(ColourSpan { text, from, to })
    };
    let end = stored.game.moves().len();
    Ok(match stored.game.color_of(Seat::First) {
        Color::Black => vec![stretch(Color::Black, 0, end)?],
        Color::White => vec![stretch(Color::Black, 0, 1)?, stretch(Color::White, 2, end)?],
    })
}

fn state(stored: &StoredGame) -> Message {
    if stored.status == Status::Void {
        let cause = stored.void_cause.map_or("unknown", Into::into);
        return PageGameIsVoid { cause }.into();
    }
    PageGameState {
        state: state_of(stored),
    }
    .into()
}

fn facts(words: &Words, stored: &StoredGame) -> Result<Vec<(Markup, Markup)>> {
    let rules = stored.game.rules();
    let opening = match rules.opening {
        Opening::SwapSides | Opening::SwapPieces => "swap",
        Opening::NoSwap => "no-swap",
        Opening::Handicap => "handicap",
    };
    let (size, yes) = (rules.size, stored.is_rated());
    let worded = |(term, fact): (Message, Message)| Ok((words.html(term)?, words.html(fact)?));
    if stored.is_played_elsewhere() {
        let facts = [
            (PageBoard.into(), size.into_message()),
            (PageRated.into(), PageYesOrNo { yes }.into()),
            (PageEnded.into(), Date(stored.moved_at).into_message()),
        ];
        return facts.into_iter().map(worded).collect();
    }
    let mut facts: Vec<(Message, Message)> = vec![
        (PageBoard.into(), PageBoardRules { size, opening }.into()),
        (PageRated.into(), PageYesOrNo { yes }.into()),
    ];
    if let Some(terms) = stored.terms {
        facts.push((PageClock.into(), terms.clock.control.into_message()));
    }
    facts.push((PageStarted.into(), Date(stored.created_at).into_message()));
    let moved_at = Date(stored.moved_at).into_message();
    if stored.is_over() {
        facts.push((PageEnded.into(), moved_at));
    } else if !stored.game.moves().is_empty() {
        facts.push((PageLatestMove.into(), moved_at));
    }
    facts.into_iter().map(worded).collect()
}

fn played_for(context: &PageContext, stored: &StoredGame) -> Result<Option<Link>> {
    if let Some(event) = stored.event() {
        let event = context.db.event(event)?.name;
        let page = Resource::Event(event.key(), None);
        return Link::to(context, page, name(event)).map(Some);
    }
    let ladder = stored
        .ladder()
        .and_then(|name| context.settings.ladder_named(name.name()));
    ladder
        .map(|it| Link::to(context, Resource::Ladder(it.name), it.name))
        .transpose()
}

/// A caption for the empty board, and one for each move.
fn captions(words: &Words, stored: &StoredGame, names: &[Message; 2]) -> Result<Vec<Markup>> {
    let game = &stored.game;
    let mut captions = vec![words.html(PageEmptyBoard)?];
    for (at, &mv) in game.moves().iter().enumerate() {
        let seat = Seat::of_move(at);
        let (name, color) = (leading_name(stored.side(seat)), game.color_of(seat));
        let caption = match mv {
            Move::Swap => swap_caption(stored, name, names)?,
            // The first stone is always Black's, though a swap may change its player's colour
            // later.
            Move::Place(cell) if at == 0 && game.rules().opening == Opening::Handicap => {
                PageWasGiven { name, cell }.into()
            }
            Move::Place(cell) if at == 0 => PageOpened { name, cell }.into(),
            Move::Place(cell) => PagePlayed { name, cell, color }.into(),
        };
        captions.push(words.html(caption)?);
    }
    Ok(captions)
}

/// `name` is the swapper's name for the start of a sentence.
fn swap_caption(stored: &StoredGame, name: Message, names: &[Message; 2]) -> Result<Message> {
    let stone_after = |moves| {
        stored
            .game
            .after(moves)
            .last_stone()
            .context("a swap of no stone")
    };
    let cell = stone_after(1)?;
    let [opener, swapper] = names.clone();
    Ok(match stored.game.color_of(Seat::Second) {
        Color::Black => Message::from(PageSwappedSides {
            name,
            opener,
            cell,
            swapper,
        }),
        Color::White => Message::from(PageSwappedPieces {
            name,
            opener,
            cell,
            mirrored: stone_after(2)?,
        }),
    })
}
