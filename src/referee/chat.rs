//! Passing words from one player to the other. A mail with no command is never passed on, so that two
//! automatic responders cannot talk to each other through the server.

use anyhow::Result;

use super::desk::{Desk, Request, Step, require};
use super::table::Table;
use crate::clock::DAY;
use crate::render::{Notice, Refusal};
use crate::store::{Status, Tally};

/// Mails that chat alone has caused, from one player to another.
const CHATS: Tally = Tally {
    kind: "chats",
    seconds: DAY,
};
const MAX_CHATS: u32 = 20;

impl Desk<'_> {
    pub fn say(&mut self, request: &Request, table: Table, text: &str) -> Step {
        let opponent = table.opponent().ok_or(Refusal::BotIsMute)?;
        // Otherwise an invitation would be a way to write to anyone, again and again.
        require(table.record.status != Status::Invited, Refusal::NotBegun)?;
        require(table.record.status != Status::Void, Refusal::GameOver)?;
        require(!text.trim().is_empty(), Refusal::NothingSaid)?;
        if !self.is_writing_to(opponent, table.record.id)? {
            require(
                self.spend(CHATS, &format!("{} {opponent}", table.player), MAX_CHATS)?,
                Refusal::TooMuchChat,
            )?;
        }
        if let Some(letter) = self.board_for(opponent, table.record.id)? {
            letter.relay(&table.own_name(), text);
        }
        self.receipt(request.contact.id, Some(table.record.id))
            .letter
            .say(Notice::Said);
        Ok(())
    }

    /// Adds what was typed beside a command to the mail that the opponent is getting anyway.
    pub fn chat_beside_move(&mut self, game: i64, player: i64, lines: &[String]) -> Result<()> {
        if lines.is_empty() {
            return Ok(());
        }
        let record = self.db.game(game)?;
        let Some(seat) = record.seat_of(player) else {
            return Ok(());
        };
        if let Some(opponent) = record.side(seat.other()).player()
            && self.is_writing_to(opponent, game)?
            && let Some(letter) = self.board_for(opponent, game)?
        {
            letter.relay(&record.side(seat).name(), &lines.join("\n"));
            if let Some(contact) = self.db.player(player)?.contact {
                self.receipt(contact, Some(game)).letter.say(Notice::Said);
            }
        }
        Ok(())
    }

    fn is_writing_to(&self, player: i64, game: i64) -> Result<bool> {
        let contact = self.db.player(player)?.contact;
        Ok(self
            .drafts
            .iter()
            .any(|draft| Some(draft.contact) == contact && draft.game == Some(game)))
    }
}
