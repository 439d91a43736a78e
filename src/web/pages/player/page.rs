//! One player: their rating, their places and their games.

use askama::Template;
use serde::Serialize;

use super::chart::Chart;
use crate::club::{GameId, PlayerId, Status, StoredGame, round_to_tenths};
use crate::event::EventStatus;
use crate::ladder::LadderName;
use crate::store::GameFilter;
use crate::web::frame::Page;
use crate::web::pages::failure::{Found, Missing};
use crate::web::pages::game::GameList;
use crate::web::pages::ladder::title_of;
use crate::web::pages::parts::{Choices, Link, Paging};
use crate::web::place::{GameQuery, Place};
use crate::web::site::Context;

const MOST_EVENTS: usize = 5;

#[derive(Serialize)]
struct RatingAfter {
    game: GameId,
    rating: f64,
}

#[derive(Serialize, Template)]
#[template(path = "web/player.html")]
pub struct PlayerPage {
    name: String,
    /// On the main ladder.
    rank: Option<u32>,
    rating: f64,
    deviation: f64,
    rating_history: Vec<RatingAfter>,
    #[serde(flatten)]
    games: GameList,
    #[serde(flatten)]
    paging: Paging,
    #[serde(skip)]
    shown_rating: String,
    #[serde(skip)]
    chart: Option<Chart>,
    /// Their ladders and events.
    #[serde(skip)]
    places: Choices,
    #[serde(skip)]
    filters: Option<String>,
}

impl PlayerPage {
    pub fn of(context: &Context, name: &str) -> Found<PlayerPage> {
        let db = context.db;
        let player = db.public_player(name)?;
        let player = player.ok_or_else(|| Missing::Player(name.to_owned()))?;
        let history = db.dated_ratings(player.id)?;
        let (paging, games) = games_of(context, player.id)?;
        let filters = Place::Games(GameQuery {
            player: Some(player.name.clone()),
            ..GameQuery::default()
        });
        Ok(PlayerPage {
            rank: db.rung_of(LadderName::main(), player.id)?,
            rating: round_to_tenths(player.rating.value),
            deviation: round_to_tenths(player.rating.deviation),
            rating_history: history
                .iter()
                .map(|&(game, _, rating)| RatingAfter {
                    game,
                    rating: round_to_tenths(rating),
                })
                .collect(),
            games: GameList::of(context, &games, Some(player.id)),
            paging,
            shown_rating: context.rating_of(&player),
            chart: Chart::of(&Vec::from_iter(
                history.iter().map(|&(_, at, rating)| (at, rating)),
            )),
            places: places(context, player.id)?,
            filters: (!context.is_static()).then(|| context.href(filters)),
            name: player.name,
        })
    }
}

impl Page for PlayerPage {
    fn title(&self) -> String {
        self.name.clone()
    }
}

/// Those that wait for the player come first, then the others in progress, and then the past.
fn games_of(context: &Context, player: PlayerId) -> Found<(Paging, Vec<StoredGame>)> {
    let [active, past] =
        [[Status::Active; 2], [Status::Finished, Status::Void]].map(|statuses| GameFilter {
            players: [Some(player), None],
            statuses: Some(statuses),
            has_bot: None,
        });
    let mut open = context.db.public_games(active, 0, u32::MAX)?;
    open.sort_by_key(|stored| !stored.waits_for(player));
    let open_count = open.len() as u32;
    let paging = Paging::of(context, open_count + context.db.count_public_games(past)?)?;
    let mut games = paging.part(&open).to_vec();
    let skipped = paging.skipped.saturating_sub(open_count);
    games.extend(
        context
            .db
            .public_games(past, skipped, paging.most - games.len() as u32)?,
    );
    Ok((paging, games))
}

fn places(context: &Context, player: PlayerId) -> Found<Choices> {
    let mut links = Vec::new();
    for ladder in context.settings.ladders() {
        if let Some(rung) = context.db.rung_of(ladder.name, player)? {
            let text = format!("{}: rung {rung}", title_of(ladder.name));
            links.push(Link::to(context, Place::Ladder(ladder.name), text));
        }
    }
    let mut events = context.db.events_of(player)?;
    events.retain(|event| event.status != EventStatus::Cancelled);
    for event in events.iter().take(MOST_EVENTS) {
        links.push(Link::to(
            context,
            Place::Event(event.name.key(), None),
            &event.name,
        ));
    }
    Ok(Choices {
        label: "Ladders and events",
        links,
    })
}
