//! The list of players, and the page of one player with their rating chart.

use askama::Template;
use serde::Serialize;

use super::Page;
use super::error::{Missing, PageResult};
use super::games::GameList;
use super::parts::{
    Choices, Link, Name, PageGames, PageGamesColumn, PagePlayerColumn, PagePlayers,
    PageProvisional, PageRatingColumn, Paging,
};
use crate::clock::{DAY, Timestamp};
use crate::club::{
    APOSTROPHES, GameId, PLAIN_LETTERS, PlayerId, Status, StoredGame, all_fits, round_to_tenths,
};
use crate::ladder::LadderName;
use crate::store::GameFilter;
use crate::web::resource::{Asset, GameQuery, Resource};
use crate::web::site::PageContext;
use crate::web::words::{GAP, Markup, Words, name};
use crate::wording::{Date, Message, messages};

messages! {
    PageSearchField,
    PageSearchButton,
    PagePlayersFound { count: &'static str },
    PageRating { rating: &'static str, games: usize },
    PageLaddersAndEvents,
    PageRungOn { ladder: LadderName, rung: u32 },
    PageNoGamesYet,
    PageWaitingFirst { games: Message, name: Message },
    PageFilterGames,
    PageRatingChart { low: i64, high: i64, first_day: Date, last_day: Date },
}

#[derive(Serialize)]
struct PlayerRow {
    name: String,
    rating: f64,
    deviation: f64,
    rated_games: u32,
    #[serde(skip)]
    link: Name,
    #[serde(skip)]
    shown_rating: String,
}

#[derive(Serialize, Template)]
#[template(path = "web/players.html")]
pub struct Players {
    players: Vec<PlayerRow>,
    #[serde(flatten)]
    paging: Paging,
    #[serde(skip)]
    words: Words,
    #[serde(skip)]
    search: String,
    /// A static site shows the whole list, and this script searches it.
    #[serde(skip)]
    script: Option<String>,
}

impl Players {
    pub fn of(context: &PageContext, search: &str) -> PageResult<Players> {
        let found = all_fits(search, context.db.public_names()?);
        let paging = if context.is_static() {
            Paging::whole(context, found.len() as u32)
        } else {
            Paging::of(context, found.len() as u32)?
        };
        let mut players = Vec::new();
        for &id in paging.part(&found) {
            let player = context.db.player(id)?;
            players.push(PlayerRow {
                rating: round_to_tenths(player.rating.value),
                deviation: round_to_tenths(player.rating.deviation),
                rated_games: player.rated_games,
                link: Name::of(context, &player.name)?,
                shown_rating: context.rating_of(&player),
                name: player.name,
            });
        }
        Ok(Players {
            players,
            paging,
            words: context.words.clone(),
            search: search.to_owned(),
            script: context
                .is_static()
                .then(|| context.href(Resource::Asset(Asset::SEARCH))),
        })
    }

    /// What the script is to put for some characters of a name, as a JSON object.
    fn spellings(&self) -> serde_json::Value {
        let apostrophes = APOSTROPHES.chars().map(|it| (it, ""));
        apostrophes.chain(PLAIN_LETTERS).collect()
    }

    fn around_count(&self) -> anyhow::Result<[Markup; 2]> {
        self.words.around(PagePlayersFound { count: GAP })
    }
}

impl Page for Players {
    fn title(&self) -> Message {
        PagePlayers.into()
    }
}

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
    /// The player's rung on the main ladder.
    rank: Option<u32>,
    rating: f64,
    deviation: f64,
    rating_history: Vec<RatingAfter>,
    #[serde(flatten)]
    games: GameList,
    #[serde(flatten)]
    paging: Paging,
    #[serde(skip)]
    words: Words,
    #[serde(skip)]
    shown_rating: String,
    #[serde(skip)]
    chart: Option<RatingChart>,
    #[serde(skip)]
    ladders_and_events: Choices,
    #[serde(skip)]
    filters: Option<String>,
}

impl PlayerPage {
    pub fn of(context: &PageContext, name: &str) -> PageResult<PlayerPage> {
        let db = context.db;
        let player = db.public_player(name)?;
        let player = player.ok_or_else(|| Missing::Player(name.to_owned()))?;
        let history = db.dated_ratings(player.id)?;
        let mut ratings = Vec::from_iter(history.iter().map(|&(_, at, rating)| (at, rating)));
        let set = db.set_ratings_of(player.id)?;
        ratings.extend(set.iter().map(|it| (it.at, it.rating.value)));
        ratings.sort_by_key(|&(at, _)| at);
        let (paging, games) = games_of(context, player.id)?;
        let filters = Resource::Games(GameQuery {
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
            games: GameList::of(context, &games, Some(player.id))?,
            paging,
            words: context.words.clone(),
            shown_rating: context.rating_of(&player),
            chart: RatingChart::of(context, &ratings)?,
            ladders_and_events: ladders_and_events(context, player.id)?,
            filters: (!context.is_static()).then(|| context.href(filters)),
            name: player.name,
        })
    }

    fn around_rating(&self) -> anyhow::Result<[Markup; 2]> {
        self.words.around(PageRating {
            rating: GAP,
            games: self.rating_history.len(),
        })
    }

    fn extent(&self) -> PageWaitingFirst {
        PageWaitingFirst {
            games: self.paging.games(),
            name: name(&self.name),
        }
    }
}

impl Page for PlayerPage {
    fn title(&self) -> Message {
        name(&self.name)
    }
}

/// This page's part of a player's games. Those that wait for the player come first, then the others
/// in progress, and then those that are over.
fn games_of(context: &PageContext, player: PlayerId) -> PageResult<(Paging, Vec<StoredGame>)> {
    let [active, past] =
        [[Status::Active; 2], [Status::Finished, Status::Void]].map(|statuses| GameFilter {
            players: [Some(player), None],
            statuses: Some(statuses),
            has_bot: None,
        });
    let mut open = context.db.games(&context.games(active)?)?;
    open.sort_by_key(|stored| !stored.waits_for(player));
    let mut ids = Vec::from_iter(open.iter().map(|stored| stored.id));
    ids.extend_from_slice(&context.games(past)?);
    let paging = Paging::of(context, ids.len() as u32)?;
    let games = context.db.games(paging.part(&ids))?;
    Ok((paging, games))
}

fn ladders_and_events(context: &PageContext, player: PlayerId) -> PageResult<Choices> {
    let mut links = Vec::new();
    for ladder in context.settings.ladders() {
        if let Some(rung) = context.db.rung_of(ladder.name, player)? {
            let text = PageRungOn {
                ladder: ladder.name,
                rung,
            };
            let page = context.href_of_page(Resource::Ladder(ladder.name), Paging::page_of(rung));
            links.push(Link {
                text: context.words.heading(text)?,
                href: format!("{page}#rung-{rung}"),
                is_current: false,
            });
        }
    }
    let mut events = context.db.events_of(player)?;
    events.retain(|event| !event.is_called_off());
    for event in events.iter().take(MOST_EVENTS) {
        links.push(Link::to(
            context,
            Resource::Event(event.name.key(), None),
            name(&event.name),
        )?);
    }
    Ok(Choices {
        label: context.words.text(PageLaddersAndEvents)?,
        links,
    })
}

/// The size of the rating chart, in the units of the SVG's view box.
const WIDTH: f64 = 290.0;
const HEIGHT: f64 = 100.0;
/// The chart draws at most this many ratings, since more would not show.
const MOST_POINTS: usize = 600;

#[derive(Template)]
#[template(path = "web/chart.html")]
struct RatingChart {
    /// The range of the ratings, rounded out to whole hundreds.
    low: f64,
    high: f64,
    points: String,
    /// The height of the latest rating, which is marked with a dot.
    end_y: String,
    description: String,
    first_day: String,
    last_day: String,
}

impl RatingChart {
    /// A chart of the ratings after each game, oldest first. It is `None` if there are none.
    fn of(context: &PageContext, ratings: &[(Timestamp, f64)]) -> PageResult<Option<RatingChart>> {
        let Some((&(start, first), &(end, last))) = ratings.first().zip(ratings.last()) else {
            return Ok(None);
        };
        let values = || ratings.iter().map(|&(_, rating)| rating);
        let low = (values().fold(first, f64::min) / 100.0).floor() * 100.0;
        let high = (values().fold(low + 1.0, f64::max) / 100.0).ceil() * 100.0;
        // The games of a single day are spread out evenly.
        let share_to_come = |later_games: usize, at: Timestamp| match end - start {
            ..DAY => later_games as f64 / (ratings.len() - 1).max(1) as f64,
            span => (end - at) as f64 / span as f64,
        };
        let y = |rating: f64| HEIGHT * (high - rating) / (high - low);
        let drawn = ratings
            .iter()
            .rev()
            .enumerate()
            .step_by(ratings.len().div_ceil(MOST_POINTS));
        Ok(Some(RatingChart {
            low,
            high,
            points: drawn
                .map(|(later_games, &(at, rating))| {
                    let x = WIDTH * (1.0 - share_to_come(later_games, at));
                    format!("{x:.1},{:.1} ", y(rating))
                })
                .collect(),
            end_y: format!("{:.1}", y(last)),
            description: context.words.text(PageRatingChart {
                low: low as i64,
                high: high as i64,
                first_day: Date(start),
                last_day: Date(end),
            })?,
            first_day: context.words.text(Date(start))?,
            last_day: context.words.text(Date(end))?,
        }))
    }
}
