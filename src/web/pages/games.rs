//! Lists of games, and the page on which they can be filtered.

use askama::Template;
use serde::Serialize;

use super::Page;
use super::error::{Missing, PageResult};
use super::parts::{Choices, Link, Paging, names_in};
use crate::club::{GameSummary, PlayerId, Status, StoredGame};
use crate::store::GameFilter;
use crate::web::resource::{GameQuery, Opponent, Resource};
use crate::web::site::PageContext;
use crate::wording::Date;

#[derive(Serialize)]
struct GameRow {
    #[serde(flatten)]
    summary: GameSummary,
    #[serde(skip)]
    names: [String; 2],
    #[serde(skip)]
    href: String,
    #[serde(skip)]
    state: String,
    /// The day of the last move, or of the game's end.
    #[serde(skip)]
    day: String,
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
            games.push(GameRow {
                summary: GameSummary::of(stored),
                names: names_in(context, stored)?,
                href: context.href(Resource::Game(stored.id)),
                state: context.state_of(stored)?,
                day: context.words(Date(stored.moved_at))?,
                waits: owner.is_some_and(|owner| stored.waits_for(owner)),
            });
        }
        Ok(GameList { games })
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
            query: query.clone(),
            choices: [states(context, query), opponents(context, query)],
            players: context
                .is_static()
                .then(|| context.href(Resource::Players(String::new()))),
        })
    }
}

impl Page for Games {
    fn title(&self) -> String {
        match &self.query.player {
            Some(player) => format!("Games of {player}"),
            None => "Games".to_owned(),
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

fn states(context: &PageContext, query: &GameQuery) -> Choices {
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
        (None, "All"),
        (Some(Status::Active), "Playing"),
        (Some(Status::Finished), "Finished"),
        (Some(Status::Void), "Void"),
    ];
    Choices {
        label: "State",
        links: states.map(link).into(),
    }
}

fn opponents(context: &PageContext, query: &GameQuery) -> Choices {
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
        (None, "Anyone"),
        (Some(Opponent::People), "People"),
        (Some(Opponent::Bot), "The bot"),
    ];
    Choices {
        label: "Opponent",
        links: opponents.map(link).into(),
    }
}
