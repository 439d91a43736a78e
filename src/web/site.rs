//! What the pages are made from, and how they link to each other.

use std::cell::RefCell;
use std::collections::hash_map::{Entry, HashMap};
use std::rc::Rc;
use std::sync::Arc;

use anyhow::Result;

use super::resource::Resource;
use super::words::Words;
use crate::clock::Timestamp;
use crate::club::{GameId, Player};
use crate::config::Config;
use crate::letters;
use crate::referee::Settings;
use crate::store::{Db, GameFilter, Store};
use crate::wording::Language;

pub(super) struct Site {
    pub store: Store,
    pub settings: Settings,
    pub is_indexed: bool,
}

impl Site {
    pub fn open(config: &Config) -> Result<Site> {
        Ok(Site {
            store: Store::open_to_read(&config.database)?,
            settings: config.settings.clone(),
            is_indexed: config.is_indexed,
        })
    }
}

/// What the pages of a static site share while they are made.
#[derive(Default)]
pub(super) struct Export {
    pub made_at: Timestamp,
    /// Each resource that a page has linked to, with its page number, for the export to follow.
    pub linked: RefCell<Vec<(Resource, u32)>>,
    /// The lists of games that have been read, so that a list is not read again for each of its
    /// pages.
    pub games: RefCell<HashMap<GameFilter, Rc<[GameId]>>>,
}

/// What is needed to make one page.
pub(super) struct PageContext<'a> {
    pub db: Db<'a>,
    pub settings: &'a Settings,
    pub words: Words,
    pub is_indexed: bool,
    /// It is there for a static site, whose links are relative paths to files.
    pub export: Option<&'a Export>,
    pub resource: Resource,
    /// Which page of a long list to show, from 1.
    pub page: u32,
    /// The path from this page's file to the top of a static site, such as `../`.
    root: String,
}

impl<'a> PageContext<'a> {
    pub fn new(
        site: &'a Site,
        language: &Arc<Language>,
        export: Option<&'a Export>,
        resource: Resource,
        page: u32,
    ) -> PageContext<'a> {
        let root = "../".repeat(resource.file(page).matches('/').count());
        PageContext {
            db: site.store.read(),
            settings: &site.settings,
            words: Words {
                language: Arc::clone(language),
            },
            is_indexed: site.is_indexed,
            export,
            resource,
            page,
            root,
        }
    }

    pub fn is_static(&self) -> bool {
        self.export.is_some()
    }

    pub fn href(&self, resource: Resource) -> String {
        self.href_of_page(resource, 1)
    }

    pub fn href_of_page(&self, resource: Resource, page: u32) -> String {
        let Some(export) = self.export else {
            return resource.path(page);
        };
        let href = format!("{}{}", self.root, resource.file(page));
        export.linked.borrow_mut().push((resource, page));
        href
    }

    /// A list of public games, newest first.
    pub fn games(&self, filter: GameFilter) -> Result<Rc<[GameId]>> {
        let Some(export) = self.export else {
            return Ok(self.db.public_games(filter)?.into());
        };
        Ok(Rc::clone(match export.games.borrow_mut().entry(filter) {
            Entry::Occupied(read) => read.into_mut(),
            Entry::Vacant(unread) => unread.insert(self.db.public_games(filter)?.into()),
        }))
    }

    pub fn club(&self) -> &str {
        &self.settings.sender.name
    }

    /// The club's mail address, to which newcomers write.
    pub fn address(&self) -> String {
        self.settings.sender.address.to_string()
    }

    /// A player's rating, such as `1662` or the provisional `1662?`.
    pub fn rating_of(&self, player: &Player) -> String {
        letters::rating(player.rating, self.settings.ladder.provisional_deviation)
    }
}
