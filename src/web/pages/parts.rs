//! What several pages share: names, links, and the paging of long lists.

use anyhow::Result;
use askama::Template;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde::Serialize;

use super::error::{Missing, PageResult};
use crate::club::Side;
use crate::letters;
use crate::web::resource::Resource;
use crate::web::site::PageContext;
use crate::web::words::{Markup, Words, unnamed};
use crate::wording::{Argument, Message, messages};

messages! {
    pub PageEvents,
    pub PageGames,
    pub PagePlayers,
    pub PagePlayerColumn,
    pub PageRatingColumn,
    pub PageGamesColumn,
    pub PageProvisional,
    PageNumber { page: u32, pages: u32 },
    PagePaging,
    PageFirst,
    PagePrevious,
    PageNext,
    PageLast,
    PageGameCount { total: u32 },
    PageGameRange { from: u32, to: u32, total: u32 },
    PageNewestFirst { games: Message },
    PagePlayerCount { total: u32 },
    PagePlayerRange { from: u32, to: u32, total: u32 },
}

const ROWS: u32 = 50;

pub struct Link {
    pub text: Markup,
    pub href: String,
    /// It leads to the page that it is on.
    pub is_current: bool,
}

impl Link {
    pub fn to(context: &PageContext, resource: Resource, text: impl Argument) -> Result<Link> {
        Ok(Link {
            text: context.words.heading(text)?,
            is_current: resource == context.resource,
            href: context.href(resource),
        })
    }
}

/// A `mailto:` link whose Subject is this command.
pub fn mail_link(context: &PageContext, command: Message) -> Result<String> {
    let subject = context.words.text(command)?;
    let subject = utf8_percent_encode(&subject, NON_ALPHANUMERIC);
    Ok(format!("mailto:{}?subject={subject}", context.address()))
}

/// A row of buttons, one of which may be the page itself.
#[derive(Template)]
#[template(path = "web/choices.html")]
pub struct Choices {
    pub label: String,
    pub links: Vec<Link>,
}

/// A player's name, which links to their page if they have one.
#[derive(Template)]
#[template(path = "web/name.html")]
pub enum Name {
    Linked { name: String, href: String },
    Plain(Markup),
}

impl Name {
    pub fn of(context: &PageContext, player: &str) -> Result<Name> {
        if let Some(stand_in) = unnamed(player) {
            return Ok(Name::Plain(context.words.html(stand_in)?));
        }
        Ok(Name::Linked {
            name: player.to_owned(),
            href: context.href(Resource::Player(player.to_owned())),
        })
    }

    pub fn of_side(context: &PageContext, side: &Side) -> Result<Name> {
        match side {
            Side::Person { name, .. } => Name::of(context, name),
            Side::Bot(_) => Ok(Name::Plain(context.words.html(letters::full_name(side))?)),
        }
    }
}

#[derive(Serialize, Template)]
#[template(path = "web/paging.html")]
pub struct Paging {
    page: u32,
    /// Whether there is a next page.
    more: bool,
    pub total: u32,
    #[serde(skip)]
    words: Words,
    #[serde(skip)]
    pages: u32,
    #[serde(skip)]
    pub skipped: u32,
    #[serde(skip)]
    pub most: u32,
    /// The links to the first, previous, next and last page. Each is `None` if it would lead to
    /// this page or to none.
    #[serde(skip)]
    links: [Option<String>; 4],
}

impl Paging {
    /// The paging of a list with this many rows.
    pub fn of(context: &PageContext, total: u32) -> PageResult<Paging> {
        let page = context.page;
        let pages = total.div_ceil(ROWS).max(1);
        if page > pages {
            return Err(Missing::PartOfList(context.resource.clone()).into());
        }
        let link = |to: u32| {
            let is_elsewhere = to != page && (1..=pages).contains(&to);
            is_elsewhere.then(|| context.href_of_page(context.resource.clone(), to))
        };
        Ok(Paging {
            page,
            more: page < pages,
            total,
            words: context.words.clone(),
            pages,
            skipped: (page - 1) * ROWS,
            most: ROWS,
            links: [1, page - 1, page + 1, pages].map(link),
        })
    }

    /// The number of the page that has this row. Both count from 1.
    pub fn page_of(row: u32) -> u32 {
        row.div_ceil(ROWS)
    }

    /// A paging that puts all rows on one page.
    pub fn whole(context: &PageContext, total: u32) -> Paging {
        Paging {
            page: 1,
            more: false,
            total,
            words: context.words.clone(),
            pages: 1,
            skipped: 0,
            most: total,
            links: Default::default(),
        }
    }

    /// This page's part of a whole list.
    pub fn part<'a, T>(&self, rows: &'a [T]) -> &'a [T] {
        let rest = rows.get(self.skipped as usize..).unwrap_or_default();
        &rest[..rest.len().min(self.most as usize)]
    }

    /// Which games are shown, such as `3 games` or `51 to 100 of 340 games`.
    pub fn games(&self) -> Message {
        let total = self.total;
        match self.range() {
            Some((from, to)) => PageGameRange { from, to, total }.into(),
            None => PageGameCount { total }.into(),
        }
    }

    pub fn games_newest_first(&self) -> Message {
        PageNewestFirst {
            games: self.games(),
        }
        .into()
    }

    /// Like [`Paging::games`], for a list of players.
    pub fn players(&self) -> Message {
        let total = self.total;
        match self.range() {
            Some((from, to)) => PagePlayerRange { from, to, total }.into(),
            None => PagePlayerCount { total }.into(),
        }
    }

    /// The numbers of this page's first and last rows, unless it has them all.
    fn range(&self) -> Option<(u32, u32)> {
        let last = self.total.min(self.skipped + self.most);
        (self.pages > 1).then_some((self.skipped + 1, last))
    }

    fn number(&self) -> PageNumber {
        PageNumber {
            page: self.page,
            pages: self.pages,
        }
    }
}
