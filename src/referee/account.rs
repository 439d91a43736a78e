//! A player's name and settings.

use anyhow::Result;

use super::desk::{Desk, Request, Step, require};
use crate::command::Setting;
use crate::render::{self, Notice, Refusal};
use crate::store::{Contact, Player};

pub(super) const SUBJECT: &str = "Hex by mail: your account";
/// With a number after it, the name of someone who has left.
pub const DELETED: &str = "deleted-";
const MAX_NAME_LENGTH: usize = 20;
const PUNCTUATION: [char; 3] = ['.', '_', '-'];

fn fits_in_name(c: char) -> bool {
    c.is_ascii_alphanumeric() || PUNCTUATION.contains(&c)
}

fn is_reserved(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    ["bot", "you"].contains(&name.as_str()) || name.starts_with(DELETED)
}

impl Desk<'_> {
    /// The player with this address, who is made if need be and named after it.
    pub fn enrol(&self, contact: &mut Contact) -> Result<Player> {
        if let Some(player) = contact.player {
            return self.db.player(player);
        }
        let stem: String = contact
            .address
            .user()
            .chars()
            .filter(|&c| fits_in_name(c))
            .take(MAX_NAME_LENGTH)
            .collect();
        let stem = Some(stem.trim_matches(PUNCTUATION))
            .filter(|it| !it.is_empty() && !it.starts_with(DELETED))
            .unwrap_or("player");
        let mut name = stem.to_owned();
        for number in 2.. {
            if !is_reserved(&name) && self.db.player_named(&name)?.is_none() {
                break;
            }
            name = format!("{stem}{number}");
        }
        let player = self.db.add_player(&name, contact.id, self.now)?;
        contact.player = Some(player.id);
        Ok(player)
    }

    pub fn player_named(&self, name: &str) -> Step<Player> {
        Ok(self
            .db
            .player_named(name)?
            .ok_or_else(|| Refusal::NoSuchPlayer(crate::mail::without_secrets(name)))?)
    }

    pub fn rename(&mut self, request: &mut Request, name: &str) -> Step {
        self.take_name(request, name)?;
        self.answer(request, SUBJECT)
            .say(Notice::Renamed(name.to_owned()));
        Ok(())
    }

    pub fn take_name(&self, request: &mut Request, name: &str) -> Step<Player> {
        self.give_name(self.enrol(&mut request.contact)?.id, name)
    }

    pub fn give_name(&self, player: i64, name: &str) -> Step<Player> {
        let well_formed =
            (2..=MAX_NAME_LENGTH).contains(&name.len()) && name.chars().all(fits_in_name);
        require(
            well_formed && name.trim_matches(PUNCTUATION) == name,
            Refusal::BadName,
        )?;
        let taken = is_reserved(name)
            || self
                .db
                .player_named(name)?
                .is_some_and(|other| other.id != player);
        require(!taken, Refusal::NameTaken(name.to_owned()))?;
        Ok(self
            .db
            .update_player(player, |it| name.clone_into(&mut it.name))?)
    }

    pub fn set(&mut self, request: &mut Request, setting: Setting) -> Result<()> {
        self.db.update_player(
            self.enrol(&mut request.contact)?.id,
            |player| match setting {
                Setting::Receipts(on) => player.receipts = on,
                Setting::Pictures(on) => player.pictures = on,
                Setting::TimeZone(zone) => player.zone = zone,
            },
        )?;
        self.answer(request, SUBJECT).say(Notice::SettingSaved);
        self.show_settings(request)
    }

    pub fn show_settings(&mut self, request: &mut Request) -> Result<()> {
        let player = self.enrol(&mut request.contact)?;
        let profile = render::Profile {
            addresses: self
                .db
                .contacts_of(player.id)?
                .iter()
                .map(|contact| contact.address.to_string())
                .collect(),
            rating: self.rating_of(&player),
            vacation_until: (player.vacation.until > self.now)
                .then(|| player.local_time(player.vacation.until)),
            vacation_left: self.vacation_left(&player),
            name: player.name,
            receipts: player.receipts,
            pictures: player.pictures,
            zone: player.zone,
        };
        profile.write(self.answer(request, SUBJECT));
        Ok(())
    }
}
