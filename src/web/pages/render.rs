//! From a place to what is there.

use super::event::{EventPage, Events};
use super::failure::{Found, Missing};
use super::game::{Games, Viewer};
use super::home::Home;
use super::ladder::LadderPage;
use super::player::{PlayerPage, Players};
use crate::web::frame::{Page, framed};
use crate::web::place::Place;
use crate::web::site::Context;

pub struct Body {
    pub media_type: &'static str,
    pub text: String,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Format {
    #[default]
    Html,
    Json,
}

/// What a request asks for besides a place.
#[derive(Default)]
pub struct PageRequest<'a> {
    pub format: Format,
    /// The link to the page as JSON.
    pub json: Option<&'a str>,
    /// After how many moves to show a game, as the link has it.
    pub move_number: Option<&'a str>,
}

pub fn render(context: &Context, request: &PageRequest) -> Found<Body> {
    let public_game =
        |id| -> Found<_> { Ok(context.db.public_game(id)?.ok_or(Missing::Game(id))?) };
    match &context.place {
        Place::Home => body(context, request, Home::of(context)?),
        Place::Ladder(name) => body(context, request, LadderPage::of(context, *name)?),
        Place::Games(query) => body(context, request, Games::of(context, query)?),
        Place::Game(id) => {
            let viewer = Viewer::of(context, &public_game(*id)?, request.move_number)?;
            body(context, request, viewer)
        }
        Place::Record(id) => Ok(Body {
            media_type: "application/x-go-sgf",
            text: public_game(*id)?.sgf() + "\n",
        }),
        Place::Players(search) => body(context, request, Players::of(context, search)?),
        Place::Player(name) => body(context, request, PlayerPage::of(context, name)?),
        Place::Events => body(context, request, Events::of(context)?),
        Place::Event(key, season) => body(context, request, EventPage::of(context, key, *season)?),
        Place::Asset(asset) => Ok(Body {
            media_type: asset.media_type,
            text: asset.text.to_owned(),
        }),
    }
}

pub(super) fn body(context: &Context, request: &PageRequest, page: impl Page) -> Found<Body> {
    Ok(match request.format {
        Format::Html => Body {
            media_type: "text/html; charset=utf-8",
            text: framed(context, &page, request.json)?,
        },
        Format::Json => Body {
            media_type: "application/json",
            text: serde_json::to_string(&page).map_err(anyhow::Error::from)?,
        },
    })
}
