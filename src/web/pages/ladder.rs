//! The page of a ladder.

use askama::Template;
use serde::Serialize;

use super::Page;
use super::error::{Missing, PageResult};
use super::parts::{
    Choices, Link, Name, PageGamesColumn, PagePlayerColumn, PageProvisional, PageRatingColumn,
    Paging,
};
use crate::club::RungSummary;
use crate::ladder::{Ladder, LadderName};
use crate::letters;
use crate::web::resource::Resource;
use crate::web::site::PageContext;
use crate::web::words::Words;
use crate::wording::{Argument, Message, messages};

messages! {
    PageRungColumn,
    PageLadders,
    PageLadderIsEmpty { command: Message },
    PageLadderExtent { players: Message, size: u8 },
}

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
    /// Whether a link can lead to a row. It cannot on the front page, which has several ladders.
    #[serde(skip)]
    has_anchors: bool,
    #[serde(skip)]
    words: Words,
}

impl Rungs {
    pub fn of(context: &PageContext, ladder: Ladder, skipped: u32, most: u32) -> PageResult<Rungs> {
        let rungs = context.db.part_of_ladder(ladder.name, skipped, most)?;
        let mut rows = Vec::new();
        for rung in &rungs {
            rows.push(RungRow {
                summary: RungSummary::of(rung),
                rated_games: rung.player.rated_games,
                link: Name::of(context, &rung.player.name)?,
                rating: letters::rating(rung.player.rating, ladder.rules.provisional_deviation),
            });
        }
        Ok(Rungs {
            rungs: rows,
            has_anchors: context.resource == Resource::Ladder(ladder.name),
            words: context.words.clone(),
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
    words: Words,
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
            words: context.words.clone(),
            ladders: Choices {
                label: context.words.text(PageLadders)?,
                links: context
                    .settings
                    .ladders()
                    .map(link)
                    .collect::<Result<_, _>>()?,
            },
        })
    }

    fn how_to_join(&self) -> PageLadderIsEmpty {
        let command = Message::command(self.name.in_command("ladder join"));
        PageLadderIsEmpty { command }
    }

    fn extent(&self) -> PageLadderExtent {
        PageLadderExtent {
            players: self.paging.players(),
            size: self.size,
        }
    }
}

impl Page for LadderPage {
    fn title(&self) -> Message {
        self.name.into_message()
    }
}
