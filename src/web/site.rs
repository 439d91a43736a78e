//! What the pages are made from, and how they link to each other.

use std::cell::RefCell;
use std::sync::Arc;

use anyhow::Result;

use super::resource::Resource;
use super::words::Words;
use crate::club::Player;
use crate::config::Config;
use crate::letters;
use crate::referee::Settings;
use crate::store::{Db, Store};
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

/// How links are written.
#[derive(Clone, Copy)]
pub(super) enum LinkStyle<'a> {
    /// Links are paths on the server.
    Server,
    /// Links are relative paths to files. Each linked resource is added to the list with its page
    /// number, so that the export can follow it.
    Files(&'a RefCell<Vec<(Resource, u32)>>),
}

/// What is needed to make one page.
pub(super) struct PageContext<'a> {
    pub db: Db<'a>,
    pub settings: &'a Settings,
    pub words: Words,
    pub is_indexed: bool,
    link_style: LinkStyle<'a>,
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
        link_style: LinkStyle<'a>,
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
            link_style,
            resource,
            page,
            root,
        }
    }

    pub fn is_static(&self) -> bool {
        matches!(self.link_style, LinkStyle::Files(_))
    }

    pub fn href(&self, resource: Resource) -> String {
        self.href_of_page(resource, 1)
    }

    pub fn href_of_page(&self, resource: Resource, page: u32) -> String {
        let LinkStyle::Files(linked) = self.link_style else {
            return resource.path(page);
        };
        let href = format!("{}{}", self.root, resource.file(page));
        linked.borrow_mut().push((resource, page));
        href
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
