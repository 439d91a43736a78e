//! What several pages share: names, links, and the paging of long lists.

use askama::Template;
use serde::Serialize;

use super::error::{Missing, PageResult};
use crate::club::{ANONYMOUS, DELETED, NEWCOMER, Side, StoredGame};
use crate::hex::Seat;
use crate::ladder::LadderName;
use crate::letters;
use crate::web::resource::Resource;
use crate::web::site::PageContext;

const ROWS: u32 = 50;

pub struct Link {
    pub text: String,
    pub href: String,
    /// It leads to the page that it is on.
    pub is_current: bool,
}

impl Link {
    pub fn to(context: &PageContext, resource: Resource, text: impl ToString) -> Link {
        Link {
            text: text.to_string(),
            is_current: resource == context.resource,
            href: context.href(resource),
        }
    }

    /// A link to a ladder, with a text such as `The big ladder`.
    pub fn to_ladder(context: &PageContext, name: LadderName) -> PageResult<Link> {
        Ok(Link::to(
            context,
            Resource::Ladder(name),
            context.heading(name)?,
        ))
    }
}

/// A row of buttons, one of which may be the page itself.
#[derive(Template)]
#[template(path = "web/choices.html")]
pub struct Choices {
    pub label: &'static str,
    pub links: Vec<Link>,
}

/// A player's name, which links to their page if they have one.
#[derive(Template)]
#[template(path = "web/name.html")]
pub struct Name {
    name: String,
    href: Option<String>,
}

impl Name {
    pub fn of(context: &PageContext, name: &str) -> Name {
        let has_page = ![ANONYMOUS, DELETED, NEWCOMER]
            .iter()
            .any(|it| name.starts_with(it));
        Name {
            name: name.to_owned(),
            href: has_page.then(|| context.href(Resource::Player(name.to_owned()))),
        }
    }

    pub fn of_side(context: &PageContext, side: &Side) -> PageResult<Name> {
        Ok(match side {
            Side::Person { name, .. } => Name::of(context, name),
            Side::Bot(_) => Name {
                name: context.words(letters::full_name(side))?,
                href: None,
            },
        })
    }
}

/// The names of a game's two sides as people read them, the opener first.
pub fn names_in(context: &PageContext, stored: &StoredGame) -> PageResult<[String; 2]> {
    let name = |seat| context.words(letters::full_name(stored.side(seat)));
    Ok([name(Seat::First)?, name(Seat::Second)?])
}

#[derive(Serialize, Template)]
#[template(path = "web/paging.html")]
pub struct Paging {
    page: u32,
    /// Whether there is a next page.
    more: bool,
    pub total: u32,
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
            return Err(Missing::PartOfList(context.href(context.resource.clone())).into());
        }
        let link = |to: u32| {
            let is_elsewhere = to != page && (1..=pages).contains(&to);
            is_elsewhere.then(|| context.href_of_page(context.resource.clone(), to))
        };
        Ok(Paging {
            page,
            more: page < pages,
            total,
            pages,
            skipped: (page - 1) * ROWS,
            most: ROWS,
            links: [1, page - 1, page + 1, pages].map(link),
        })
    }

    /// A paging that puts all rows on one page.
    pub fn whole(total: u32) -> Paging {
        Paging {
            page: 1,
            more: false,
            total,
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

    /// Which rows are shown, such as `3 games` or `51 to 100 of 340 games`.
    pub fn extent(&self, noun: &str) -> String {
        let last = self.total.min(self.skipped + self.most);
        match self.total {
            1 => format!("1 {noun}"),
            total if self.pages == 1 => format!("{total} {noun}s"),
            total => format!("{} to {last} of {total} {noun}s", self.skipped + 1),
        }
    }
}
