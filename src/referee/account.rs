//! A player's own affairs: joining, the list of games, and stopping all mail.

use anyhow::Result;

use super::desk::{Desk, Request};
use super::post::view_of;
use crate::mail::ReplyKey;
use crate::render::{Block, Notice};
use crate::store::{AddressState, Contact, Player};

const MAX_NAME_LENGTH: usize = 20;
const RECENT_GAMES: u32 = 5;

impl Desk<'_> {
    /// The player with this address, who is made if need be and named after it.
    pub fn enrol(&self, contact: &mut Contact) -> Result<Player> {
        if let Some(player) = contact.player {
            return self.db.player(player);
        }
        let usable =
            contact.address.user().chars().filter(|c| c.is_ascii_alphanumeric() || "._-".contains(*c));
        let stem: String = usable.take(MAX_NAME_LENGTH).collect();
        let stem =
            Some(stem.trim_matches(['.', '_', '-'])).filter(|stem| !stem.is_empty()).unwrap_or("player");
        let mut name = stem.to_owned();
        for number in 2.. {
            if name != "bot" && self.db.player_named(&name)?.is_none() {
                break;
            }
            name = format!("{stem}{number}");
        }
        let player = self.db.add_player(&name, contact.id, self.now)?;
        contact.player = Some(player.id);
        Ok(player)
    }

    pub fn list_games(&mut self, request: &Request) -> Result<()> {
        let mut rows = Vec::new();
        if let Some(player) = request.contact.player {
            let games =
                [self.db.open_games_of(player)?, self.db.past_games_of(player, RECENT_GAMES)?].concat();
            rows.extend(games.iter().filter_map(|record| view_of(record, player)).map(|view| view.summary()));
        }
        let letter = self.answer(request, "Hex by mail: your games");
        if rows.is_empty() {
            letter.say(Notice::NoGames);
        } else {
            letter.blocks.push(Block::Table(rows));
            letter.say(Notice::GamesHint);
        }
        Ok(())
    }

    pub fn stop(&mut self, request: &Request) -> Result<()> {
        self.answer(request, "Hex by mail: no more mail").say(Notice::Stopped);
        self.draft(request.contact.id, None).farewell = true;
        self.db.set_address_state(request.contact.id, AddressState::Stopped)
    }

    /// The key alone decides, because mail that was forwarded is unsubscribed from another address.
    pub fn unsubscribe(&self, key: &ReplyKey) -> Result<&'static str> {
        let Some(record) = self.db.find_key(key)? else { return Ok("ignored: an unknown unsubscribe key") };
        self.db.set_address_state(record.contact, AddressState::Stopped)?;
        Ok("unsubscribed")
    }
}
