//! Following every link from the front page, so that none leads nowhere.

use std::cell::RefCell;
use std::collections::{HashSet, VecDeque};
use std::path::Path;

use anyhow::{Result, bail};

use super::folder::{Folder, Tally};
use crate::config::Config;
use crate::web::pages::{Failure, PageRequest, error_page, render};
use crate::web::place::Place;
use crate::web::site::{Context, Medium, Site};

pub fn write_site(config: &Config, path: &Path) -> Result<Tally> {
    let site = Site::open(config)?;
    // All pages show the same moment, though the server goes on.
    site.store.read().savepoint()?;
    let mut folder = Folder::open(path)?;
    let mut waiting = VecDeque::from([(Place::Home, 1)]);
    let mut seen = HashSet::from([Place::Home.file(1)]);
    while let Some((place, page)) = waiting.pop_front() {
        let linked = RefCell::default();
        let file = place.file(page);
        let text = text_of(&Context::new(&site, Medium::Files(&linked), place, page))?;
        folder.write(&file, &text)?;
        for (place, page) in linked.into_inner() {
            if seen.insert(place.file(page)) {
                waiting.push_back((place, page));
            }
        }
    }
    folder.finish()
}

fn text_of(context: &Context) -> Result<String> {
    let request = &PageRequest::default();
    let body = match render(context, request) {
        Err(Failure::NotFound(missing)) => {
            error_page(context, request, "There is no such page", &missing)
        }
        rendered => rendered,
    };
    match body {
        Ok(body) => Ok(body.text),
        Err(Failure::Internal(error)) => Err(error),
        Err(Failure::NotFound(_)) => bail!("{} cannot be made", context.place.file(context.page)),
    }
}
