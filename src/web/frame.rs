//! The HTML around every page.

use anyhow::Result;
use askama::Template;
use serde::Serialize;

use super::place::{Asset, GameQuery, Place};
use super::site::Context;
use crate::ladder::LadderName;

/// The part of a page that differs from the others. What it serialises is the page's JSON.
pub(super) trait Page: Template + Serialize {
    fn title(&self) -> String;
}

#[derive(Template)]
#[template(path = "web/frame.html")]
struct Frame<'a> {
    club: &'a str,
    title: &'a str,
    content: &'a str,
    is_indexed: bool,
    home: String,
    style: String,
    sections: [(&'static str, String); 4],
    json: Option<&'a str>,
}

/// `json` is the link to the same page as JSON.
pub(super) fn framed(context: &Context, page: &impl Page, json: Option<&str>) -> Result<String> {
    let frame = Frame {
        club: context.club(),
        title: &page.title(),
        content: &page.render()?,
        is_indexed: context.is_indexed,
        home: context.href(Place::Home),
        style: context.href(Place::Asset(Asset::STYLE)),
        sections: [
            ("Ladder", context.href(Place::Ladder(LadderName::main()))),
            ("Events", context.href(Place::Events)),
            ("Games", context.href(Place::Games(GameQuery::default()))),
            ("Players", context.href(Place::Players(String::new()))),
        ],
        json,
    };
    Ok(frame.render()?)
}
