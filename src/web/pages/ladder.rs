//! The page of a ladder.

use askama::Template;
use serde::Serialize;

use super::Page;
use super::error::{Missing, PageResult};
use super::parts::{Choices, Link, Name, Paging};
use crate::club::RungSummary;
use crate::ladder::{Ladder, LadderName};
use crate::letters;
use crate::web::resource::Resource;
use crate::web::site::PageContext;

#[derive(Serialize)]
struct RungRow {
    #[serde(flatten)]
    summary: RungSummary,
    rated_games: u32,
    #[serde(skip)]
    link: Name,
    #[serde(skip)]
    rating: String,
}

#[derive(Serialize, Template)]
#[template(path = "web/rungs.html")]
pub struct Rungs {
    rungs: Vec<RungRow>,
}

impl Rungs {
    pub fn of(context: &PageContext, ladder: Ladder, skipped: u32, most: u32) -> PageResult<Rungs> {
        let rungs = context.db.part_of_ladder(ladder.name, skipped, most)?;
        let rows = rungs.iter().map(|rung| RungRow {
            summary: RungSummary::of(rung),
            rated_games: rung.player.rated_games,
            link: Name::of(context, &rung.player.name),
            rating: letters::rating(rung.player.rating, ladder.rules.provisional_deviation),
        });
        Ok(Rungs {
            rungs: rows.collect(),
        })
    }

    pub fn is_empty(&self) -> bool {
        self.rungs.is_empty()
    }
}

#[derive(Serialize, Template)]
#[template(path = "web/ladder.html")]
pub struct LadderPage {
    name: LadderName,
    size: u8,
    #[serde(flatten)]
    rungs: Rungs,
    #[serde(flatten)]
    paging: Paging,
    #[serde(skip)]
    title: String,
    #[serde(skip)]
    ladders: Choices,
}

impl LadderPage {
    pub fn of(context: &PageContext, name: LadderName) -> PageResult<LadderPage> {
        let ladder = context.settings.ladder_named(name.name());
        let ladder = ladder.ok_or_else(|| Missing::Ladder(name.to_string()))?;
        let paging = Paging::of(context, context.db.ladder_length(name)?)?;
        let link = |it: Ladder| Link::to(context, Resource::Ladder(it.name), it.name);
        Ok(LadderPage {
            name,
            size: ladder.rules.size,
            rungs: Rungs::of(context, ladder, paging.skipped, paging.most)?,
            paging,
            title: context.heading(name)?,
            ladders: Choices {
                label: "Ladders",
                links: context.settings.ladders().map(link).collect(),
            },
        })
    }
}

impl Page for LadderPage {
    fn title(&self) -> String {
        self.title.clone()
    }
}
