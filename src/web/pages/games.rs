//! Lists of games, and the page on which they can be filtered.

use anyhow::Result;
use askama::Template;
use serde::Serialize;

use super::Page;
use super::error::{Missing, PageResult};
use super::parts::{Choices, Link, PageGames, Paging};
use crate::clock;
use crate::club::{GameId, GameSummary, PlayerId, Status, StoredGame};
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
        let filter = filter_for(context, query)?;
        let paging = Paging::of(context, context.db.count_public_games(filter)?)?;
        let stored_games = context
            .db
            .public_games(filter, paging.skipped, paging.most)?;
        Ok(Games {
            list: GameList::of(context, &stored_games, filter.players[0])?,
            paging,
            words: context.words.clone(),
            query: query.clone(),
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

fn filter_for(context: &PageContext, query: &GameQuery) -> PageResult<GameFilter> {
    let id_of = |name: &String| -> PageResult<PlayerId> {
        let player = context.db.public_player(name)?;
        Ok(player.ok_or_else(|| Missing::Player(name.clone()))?.id)
    };
    let (opponent, has_bot) = match &query.opponent {
        Some(Opponent::Named(name)) => (Some(id_of(name)?), None),
        Some(kind) => (None, Some(*kind == Opponent::Bot)),
        None => (None, None),
    };
    Ok(GameFilter {
        players: [query.player.as_ref().map(id_of).transpose()?, opponent],
        statuses: query.status.map(|status| [status; 2]),
        has_bot,
    })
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
