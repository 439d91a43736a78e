//! Turning the names in imported games into players, guests or the bot.

use std::collections::HashMap;

use anyhow::Result;

use super::Lines;
use crate::club::{DELETED, PlayerId, Side, plain_name, tidy_name};
use crate::hex::Level;
use crate::mail::{Address, printable};
use crate::referee::organiser::lookup;
use crate::referee::players;
use crate::referee::refusal::catch_refusal;
use crate::referee::tx::Tx;
use crate::roster::excerpt;
use crate::wording::{Message, messages};

messages! {
    ImportGuest { name: String },
    ImportTakenFor { written: String, name: String },
    ImportUnknownPlayer { written: String, may_be_guest: bool },
    ImportWhichPlayer { written: String, names: Message },
}

/// Whom a name in a record stands for.
pub enum Person {
    Known(Side),
    /// Someone who gets an account of this name once a game of theirs is added.
    Guest(String),
}

pub struct Names {
    with_guests: bool,
    /// The members whose name has each word, so that no name costs a search of all players.
    by_word: HashMap<String, Vec<PlayerId>>,
    found: HashMap<String, Side>,
    pub remarks: Lines,
}

impl Names {
    pub fn new(tx: &Tx, with_guests: bool) -> Result<Names> {
        let mut by_word: HashMap<String, Vec<PlayerId>> = HashMap::new();
        for (name, player) in tx.db.plain_names(true)? {
            for word in name.split(' ') {
                by_word.entry(word.to_owned()).or_default().push(player);
            }
        }
        by_word.values_mut().for_each(Vec::dedup);
        Ok(Names {
            with_guests,
            by_word,
            found: HashMap::new(),
            remarks: Lines::default(),
        })
    }

    /// Whom a name stands for, or why that cannot be told.
    pub fn person(&mut self, tx: &Tx, written: &str) -> Result<Result<Person, Message>> {
        if let Some(side) = self.found.get(written) {
            return Ok(Ok(Person::Known(side.clone())));
        }
        let person = self.look_up(tx, &written.replace(DELETED, "former-"))?;
        if let Ok(Person::Known(side)) = &person {
            self.found.insert(written.to_owned(), side.clone());
        }
        Ok(person)
    }

    pub fn side(&mut self, tx: &Tx, person: Person) -> Result<Side> {
        match person {
            Person::Known(side) => Ok(side),
            Person::Guest(name) => {
                let guest = tx.db.add_guest(&name, tx.now)?;
                self.remarks.push(ImportGuest { name });
                Ok(Side::of(&guest))
            }
        }
    }

    fn look_up(&mut self, tx: &Tx, name: &str) -> Result<Result<Person, Message>> {
        let known = |player| Person::Known(Side::of(&player));
        let written = excerpt(&printable(name));
        if let Some(level) = name.strip_prefix("bot:").and_then(Level::named) {
            return Ok(Ok(Person::Known(Side::Bot(level))));
        } else if name.parse::<Address>().is_ok() {
            let player = catch_refusal(lookup::player(tx, name))?;
            return Ok(player.map(known).map_err(|refusal| refusal.reason));
        }
        let plain = plain_name(name);
        for id in tx.db.players_with_similar_name(name)? {
            let player = tx.db.player(id)?;
            if plain_name(&player.name) == plain {
                return Ok(Ok(known(player)));
            }
        }
        let fits = self.members_with_words(&plain);
        if let [only] = fits[..] {
            let player = tx.db.player(only)?;
            let name = player.name.clone();
            self.remarks.push(ImportTakenFor { written, name });
            return Ok(Ok(known(player)));
        }
        let mut guest = tidy_name(name);
        if let Some(name) = &guest
            && !players::is_free(tx, name, None)?
        {
            guest = None;
        }
        let may_be_guest = guest.is_some();
        Ok(match guest.filter(|_| self.with_guests) {
            Some(name) => Ok(Person::Guest(name)),
            None if fits.is_empty() => Err(ImportUnknownPlayer {
                written,
                may_be_guest,
            }
            .into()),
            None => {
                let names = fits.iter().take(3).map(|&id| Ok(tx.db.player(id)?.name));
                let names = players::choice_of(names.collect::<Result<Vec<_>>>()?.into_iter());
                Err(ImportWhichPlayer { written, names }.into())
            }
        })
    }

    /// The members whose name has all the words of this one. Part of a word is not enough, because
    /// a guest called Eve is not Steve.
    fn members_with_words(&self, plain: &str) -> Vec<PlayerId> {
        let lists = plain.split(' ').map(|word| self.by_word.get(word));
        let lists: Vec<_> = lists.collect::<Option<_>>().unwrap_or_default();
        let shortest = lists.iter().min_by_key(|list| list.len());
        // Each list is in the order of the ids.
        let is_in_all = |id: &PlayerId| lists.iter().all(|list| list.binary_search(id).is_ok());
        let candidates = shortest.into_iter().flat_map(|list| list.iter().copied());
        candidates.filter(is_in_all).collect()
    }
}
