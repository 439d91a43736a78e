//! The front page, the lists and a player's page. What is serialised is the page's JSON.

use anyhow::Result;
use askama::Template;
use serde::Serialize;

use super::frame::Page;
use super::site::Site;
use crate::club::{DELETED, GameId, GameRecord, GameSummary, PlayerId, RungSummary, tenths};
use crate::hex::Seat;
use crate::ladder::{LadderName, Rating};
use crate::letters;

const ROWS: u32 = 50;
const ROWS_AT_HOME: usize = 10;
/// The rating chart's size, in the units of its SVG view box.
const CHART_WIDTH: f64 = 300.0;
const CHART_HEIGHT: f64 = 100.0;

#[derive(Serialize, Template)]
#[template(path = "web/paging.html")]
pub(super) struct Paging {
    page: u16,
    /// Whether there is a next page.
    more: bool,
}

impl Paging {
    /// `fetch` is told how many rows to skip and to take. `None` past the last page.
    fn rows<T>(
        page: u16,
        fetch: impl FnOnce(u32, u32) -> Result<Vec<T>>,
    ) -> Result<Option<(Paging, Vec<T>)>> {
        let mut rows = fetch(u32::from(page - 1) * ROWS, ROWS + 1)?;
        let more = rows.len() > ROWS as usize;
        rows.truncate(ROWS as usize);
        Ok((page == 1 || !rows.is_empty()).then_some((Paging { page, more }, rows)))
    }
}

#[derive(Serialize)]
struct RungRow {
    #[serde(flatten)]
    summary: RungSummary,
    rated_games: u32,
    #[serde(skip)]
    rating: String,
}

#[derive(Serialize, Template)]
#[template(path = "web/ladder.html")]
pub(super) struct Ladder {
    rungs: Vec<RungRow>,
    #[serde(flatten)]
    paging: Paging,
}

impl Ladder {
    pub fn of(site: &Site, page: u16) -> Result<Option<Ladder>> {
        let found = Paging::rows(page, |skipped, most| {
            site.store
                .read()
                .part_of_ladder(LadderName::main(), skipped, most)
        })?;
        Ok(found.map(|(paging, rungs)| {
            let rungs = rungs.iter().map(|rung| RungRow {
                summary: RungSummary::of(rung),
                rated_games: rung.player.rated_games,
                rating: letters::rating(rung.player.rating, site.provisional_deviation),
            });
            Ladder {
                rungs: rungs.collect(),
                paging,
            }
        }))
    }
}

impl Page for Ladder {
    fn title(&self) -> String {
        "The ladder".to_owned()
    }
}

/// A player's name, which links to their page if they have one.
#[derive(Template)]
#[template(path = "web/name.html")]
pub(super) struct Name {
    name: String,
    has_page: bool,
}

#[derive(Serialize)]
pub(super) struct GameRow {
    #[serde(flatten)]
    pub summary: GameSummary,
    /// By seat.
    #[serde(skip)]
    pub names: [Name; 2],
}

impl GameRow {
    pub fn of(record: &GameRecord) -> GameRow {
        let name = |seat| {
            let name = record.side(seat).name();
            let is_person = record.side(seat).player().is_some();
            Name {
                has_page: is_person && !name.starts_with(DELETED),
                name,
            }
        };
        GameRow {
            summary: GameSummary::of(record),
            names: Seat::BOTH.map(name),
        }
    }
}

#[derive(Serialize, Template)]
#[template(path = "web/games.html")]
pub(super) struct Games {
    games: Vec<GameRow>,
    #[serde(flatten)]
    paging: Paging,
}

impl Games {
    pub fn of(site: &Site, player: Option<PlayerId>, page: u16) -> Result<Option<Games>> {
        let found = Paging::rows(page, |skipped, most| {
            site.store.read().public_games(player, skipped, most)
        })?;
        Ok(found.map(|(paging, records)| Games {
            games: records.iter().map(GameRow::of).collect(),
            paging,
        }))
    }
}

impl Page for Games {
    fn title(&self) -> String {
        "Games".to_owned()
    }
}

#[derive(Serialize, Template)]
#[template(path = "web/home.html")]
pub(super) struct Home {
    name: String,
    address: String,
    #[serde(skip)]
    ladder: Option<Ladder>,
}

impl Home {
    pub fn of(site: &Site) -> Result<Home> {
        let mut ladder = Ladder::of(site, 1)?.filter(|ladder| !ladder.rungs.is_empty());
        if let Some(Ladder { rungs, paging }) = &mut ladder {
            rungs.truncate(ROWS_AT_HOME);
            paging.more = false;
        }
        Ok(Home {
            name: site.name.clone(),
            address: site.address.clone(),
            ladder,
        })
    }
}

impl Page for Home {
    fn title(&self) -> String {
        "Play Hex by e-mail".to_owned()
    }
}

#[derive(Serialize)]
struct RatingAfter {
    game: GameId,
    rating: f64,
}

#[derive(Serialize, Template)]
#[template(path = "web/player.html")]
pub(super) struct PlayerPage {
    name: String,
    rank: Option<u32>,
    rating: f64,
    deviation: f64,
    rating_history: Vec<RatingAfter>,
    #[serde(flatten)]
    games: Games,
    #[serde(skip)]
    shown_rating: String,
}

impl PlayerPage {
    /// Someone who has only been invited has no page.
    pub fn of(site: &Site, name: &str, page: u16) -> Result<Option<PlayerPage>> {
        let db = site.store.read();
        let Some(player) = db.player_named(name)? else {
            return Ok(None);
        };
        let rank = db.rung_of(LadderName::main(), player.id)?;
        let games = Games::of(site, Some(player.id), page)?
            .filter(|it| rank.is_some() || !it.games.is_empty());
        let history = db.rating_history(player.id)?.into_iter();
        Ok(games.map(|games| PlayerPage {
            name: player.name,
            rank,
            rating: tenths(player.rating.value),
            deviation: tenths(player.rating.deviation),
            rating_history: history
                .map(|(game, rating)| RatingAfter {
                    game,
                    rating: tenths(rating),
                })
                .collect(),
            games,
            shown_rating: letters::rating(player.rating, site.provisional_deviation),
        }))
    }

    /// The chart's lowest and highest rating, in whole hundreds, and its points from the first
    /// rating on.
    fn chart(&self) -> (f64, f64, String) {
        let start = Rating::FIRST_VALUE;
        let ratings =
            || std::iter::once(start).chain(self.rating_history.iter().map(|it| it.rating));
        let low = (ratings().fold(start, f64::min) / 100.0).floor() * 100.0;
        let high = (ratings().fold(start + 1.0, f64::max) / 100.0).ceil() * 100.0;
        let step = CHART_WIDTH / self.rating_history.len().max(1) as f64;
        let point = |(at, rating): (usize, f64)| {
            format!(
                "{:.1},{:.1} ",
                at as f64 * step,
                CHART_HEIGHT * (high - rating) / (high - low)
            )
        };
        (low, high, ratings().enumerate().map(point).collect())
    }
}

impl Page for PlayerPage {
    fn title(&self) -> String {
        self.name.clone()
    }
}
