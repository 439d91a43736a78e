//! Everyone who has a page, with a search.

use askama::Template;
use serde::Serialize;

use crate::club::round_to_tenths;
use crate::web::frame::Page;
use crate::web::pages::failure::Found;
use crate::web::pages::parts::{Name, Paging};
use crate::web::place::{Asset, Place};
use crate::web::site::Context;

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
    search: String,
    /// Without a server the list is whole, and this script searches it.
    #[serde(skip)]
    script: Option<String>,
}

impl Players {
    pub fn of(context: &Context, search: &str) -> Found<Players> {
        let found = context.db.public_names(search)?;
        let paging = if context.is_static() {
            Paging::whole(found.len() as u32)
        } else {
            Paging::of(context, found.len() as u32)?
        };
        let mut players = Vec::new();
        for &(id, _) in paging.part(&found) {
            let player = context.db.player(id)?;
            players.push(PlayerRow {
                rating: round_to_tenths(player.rating.value),
                deviation: round_to_tenths(player.rating.deviation),
                rated_games: player.rated_games,
                link: Name::of(context, &player.name),
                shown_rating: context.rating_of(&player),
                name: player.name,
            });
        }
        Ok(Players {
            players,
            paging,
            search: search.to_owned(),
            script: context
                .is_static()
                .then(|| context.href(Place::Asset(Asset::SEARCH))),
        })
    }
}

impl Page for Players {
    fn title(&self) -> String {
        "Players".to_owned()
    }
}
