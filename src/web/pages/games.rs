//! Lists of games, and the page on which they can be filtered.

use anyhow::Result;
use askama::Template;
use serde::Serialize;

use super::Page;
use super::error::{Missing, PageResult};
use super::parts::{Choices, Link, PageGames, Paging};
use crate::clock;
use crate::club::{GameId, GameSummary, Player, PlayerId, Status, StoredGame, best_fits};
use crate::hex::Size;
use crate::letters::{GameView, RowVersus, full_name};
use crate::store::GameFilter;
use crate::web::resource::{GameQuery, Opponent, Resource};
use crate::web::site::PageContext;
use crate::web::words::{Markup, Words, name};
use crate::wording::{Date, Message, messages};

messages! {
    PageGameDetails { game: GameId, size: Size, day: Date, purpose: &'static str, event: Message },
    PageGamesOf { name: Message },
    PageStates,
    PageAnyState,
    PageActiveGames,
    PageFinishedGames,
    PageVoidGames,
    PageOpponents,
    PageAgainstAnyone,
    PageAgainstPeople,
    PageAgainstBot,
    PageGamesByPlayer,
    PagePlayerField,
    PageOpponentField,
    PageShowButton,
    PageNoSuchGames,
}

/// How many names are offered for a part of a name that fits several.
const MOST_CHOICES: usize = 20;

#[derive(Serialize)]
struct GameRow {
    #[serde(flatten)]
    summary: GameSummary,
    #[serde(skip)]
    players: Markup,
    #[serde(skip)]
    href: String,
    #[serde(skip)]
    state: Markup,
    #[serde(skip)]
    details: Markup,
    #[serde(skip)]
    waits: bool,
}

#[derive(Serialize, Template)]
#[template(path = "web/game_list.html")]
pub struct GameList {
    games: Vec<GameRow>,
}

impl GameList {
    /// Lists the games, and marks those in which `owner` is to move.
    pub fn of(
        context: &PageContext,
        stored_games: &[StoredGame],
        owner: Option<PlayerId>,
    ) -> PageResult<GameList> {
        let mut games = Vec::new();
        for stored in stored_games {
            let marked = context.words.with_marked_names(stored)?;
            let [first, second] = marked.sides.each_ref().map(full_name);
            games.push(GameRow {
                summary: GameSummary::of(stored),
                players: context.words.html(RowVersus { first, second })?,
                href: context.href(Resource::Game(stored.id)),
                state: context.words.html(state_of(&marked))?,
                details: context.words.html(details(stored))?,
                waits: owner.is_some_and(|owner| stored.waits_for(owner)),
            });
        }
        Ok(GameList { games })
    }
}

/// Whose turn it is or how the game ended, as an onlooker is told by mail.
pub fn state_of(stored: &StoredGame) -> Message {
    GameView::new(stored, None, clock::now()).state()
}

fn details(stored: &StoredGame) -> PageGameDetails {
    PageGameDetails {
        game: stored.id,
        size: stored.game.rules().size,
        day: Date(stored.moved_at),
        purpose: match (&stored.event_name, stored.ladder()) {
            (Some(_), _) => "event",
            (None, Some(_)) => "ladder",
            (None, None) => "none",
        },
        event: name(stored.event_name.as_deref().unwrap_or_default()),
    }
}

#[derive(Serialize, Template)]
#[template(path = "web/games.html")]
pub struct Games {
    #[serde(flatten)]
    list: GameList,
    #[serde(flatten)]
    paging: Paging,
    #[serde(skip)]
    words: Words,
    #[serde(skip)]
    query: GameQuery,
    #[serde(skip)]
    choices: [Choices; 2],
    /// A static site has no form to filter by player, and links to the list of players instead.
    #[serde(skip)]
    players: Option<String>,
}

impl Games {
    pub fn of(context: &PageContext, query: &GameQuery) -> PageResult<Games> {
        let (filter, with_whole_names) = filter_for(context, query)?;
        let ids = context.games(filter)?;
        let paging = Paging::of(context, ids.len() as u32)?;
        let stored_games = context.db.games(paging.part(&ids))?;
        Ok(Games {
            list: GameList::of(context, &stored_games, filter.players[0])?,
            paging,
            words: context.words.clone(),
            query: with_whole_names,
            choices: [states(context, query)?, opponents(context, query)?],
            players: context
                .is_static()
                .then(|| context.href(Resource::Players(String::new()))),
        })
    }

    /// The filter on the opponent, unless it is a name.
    fn kind_of_opponent(&self) -> Option<&str> {
        let opponent = self.query.opponent.as_ref();
        opponent
            .filter(|it| !matches!(it, Opponent::Named(_)))
            .map(Opponent::name)
    }
}

impl Page for Games {
    fn title(&self) -> Message {
        match &self.query.player {
            Some(player) => PageGamesOf { name: name(player) }.into(),
            None => PageGames.into(),
        }
    }
}

/// The games that a query asks for, and the same query with its players' whole names.
fn filter_for(context: &PageContext, query: &GameQuery) -> PageResult<(GameFilter, GameQuery)> {
    let mut whole = query.clone();
    let mut filter = GameFilter {
        statuses: query.status.map(|status| [status; 2]),
        ..GameFilter::default()
    };
    if let Some(typed) = &query.player {
        let player = player_named(context, typed, |name| GameQuery {
            player: Some(name),
            ..query.clone()
        })?;
        filter.players[0] = Some(player.id);
        whole.player = Some(player.name);
    }
    match &query.opponent {
        Some(Opponent::Named(typed)) => {
            let opponent = player_named(context, typed, |name| GameQuery {
                opponent: Some(Opponent::Named(name)),
                ..whole.clone()
            })?;
            filter.players[1] = Some(opponent.id);
            whole.opponent = Some(Opponent::Named(opponent.name));
        }
        Some(kind) => filter.has_bot = Some(*kind == Opponent::Bot),
        None => {}
    }
    Ok((filter, whole))
}

/// The player whom a name or a part of one fits, as it would in a mail. If it fits several, the
/// visitor is offered the `query_with` each of their names.
fn player_named(
    context: &PageContext,
    typed: &str,
    query_with: impl Fn(String) -> GameQuery,
) -> PageResult<Player> {
    if let Some(player) = context.db.public_player(typed)? {
        return Ok(player);
    }
    let fits = best_fits(typed, context.db.public_names()?);
    let typed = typed.to_owned();
    match fits[..] {
        [] => Err(Missing::Player(typed).into()),
        [only] => Ok(context.db.player(only)?),
        _ => {
            let mut choices = Vec::new();
            for id in fits.into_iter().take(MOST_CHOICES) {
                let name = context.db.player(id)?.name;
                choices.push((Resource::Games(query_with(name.clone())), name));
            }
            Err(Missing::WhichPlayer { typed, choices }.into())
        }
    }
}

fn states(context: &PageContext, query: &GameQuery) -> Result<Choices> {
    let link = |(status, text)| {
        Link::to(
            context,
            Resource::Games(GameQuery {
                status,
                ..query.clone()
            }),
            text,
        )
    };
    let states = [
        (None, Message::from(PageAnyState)),
        (Some(Status::Active), PageActiveGames.into()),
        (Some(Status::Finished), PageFinishedGames.into()),
        (Some(Status::Void), PageVoidGames.into()),
    ];
    Ok(Choices {
        label: context.words.text(PageStates)?,
        links: states.into_iter().map(link).collect::<Result<_>>()?,
    })
}

fn opponents(context: &PageContext, query: &GameQuery) -> Result<Choices> {
    let link = |(opponent, text)| {
        Link::to(
            context,
            Resource::Games(GameQuery {
                opponent,
                ..query.clone()
            }),
            text,
        )
    };
    let opponents = [
        (None, Message::from(PageAgainstAnyone)),
        (Some(Opponent::People), PageAgainstPeople.into()),
        (Some(Opponent::Bot), PageAgainstBot.into()),
    ];
    Ok(Choices {
        label: context.words.text(PageOpponents)?,
        links: opponents.into_iter().map(link).collect::<Result<_>>()?,
    })
}
