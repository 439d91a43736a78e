//! What the pages are made from, and how they link to each other.

use std::cell::RefCell;

use anyhow::Result;

use super::place::Place;
use crate::club::Player;
use crate::config::Config;
use crate::letters;
use crate::referee::Settings;
use crate::store::{Db, Store};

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

#[derive(Clone, Copy)]
pub(super) enum Medium<'a> {
    Server,
    /// Links are relative, and each place that gets one is noted with its page.
    Files(&'a RefCell<Vec<(Place, u32)>>),
}

/// The making of one page.
pub(super) struct Context<'a> {
    pub db: Db<'a>,
    pub settings: &'a Settings,
    pub is_indexed: bool,
    medium: Medium<'a>,
    pub place: Place,
    /// Which part of a long list, from 1.
    pub page: u32,
    /// From a file back to the top of its site.
    root: String,
}

impl<'a> Context<'a> {
    pub fn new(site: &'a Site, medium: Medium<'a>, place: Place, page: u32) -> Context<'a> {
        let root = "../".repeat(place.file(page).matches('/').count());
        Context {
            db: site.store.read(),
            settings: &site.settings,
            is_indexed: site.is_indexed,
            medium,
            place,
            page,
            root,
        }
    }

    pub fn is_static(&self) -> bool {
        matches!(self.medium, Medium::Files(_))
    }

    pub fn href(&self, place: Place) -> String {
        self.href_of_page(place, 1)
    }

    pub fn href_of_page(&self, place: Place, page: u32) -> String {
        let Medium::Files(linked) = self.medium else {
            return place.path(page);
        };
        let href = format!("{}{}", self.root, place.file(page));
        linked.borrow_mut().push((place, page));
        href
    }

    pub fn club(&self) -> &str {
        &self.settings.sender.name
    }

    /// The club's own, to which newcomers write.
    pub fn address(&self) -> String {
        self.settings.sender.address.to_string()
    }

    /// Such as `1662?`.
    pub fn rating_of(&self, player: &Player) -> String {
        letters::rating(player.rating, self.settings.ladder.provisional_deviation)
    }
}
