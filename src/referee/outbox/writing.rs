//! The outbox that rules write to during a transaction.

use std::sync::Arc;

use anyhow::Result;

use super::draft::{Draft, Extra, Purpose};
use crate::club::{ContactId, GameId, PlayerId};
use crate::draw::Drawn;
use crate::letters::Letter;
use crate::referee::tx::Tx;
use crate::store::CoachJob;
use crate::wording::Message;

#[derive(Clone, Default)]
pub struct Outbox {
    /// One for each address and game, so that a mail with many commands gets few answers.
    pub drafts: Vec<Draft>,
    /// Answers that the coach has yet to work out.
    pub coach_jobs: Vec<CoachJob>,
    /// The board that the bot's thread has drawn already, to save drawing it again.
    pub drawn: Option<Arc<Drawn>>,
    /// How many drafts have been queued from it so far.
    pub(super) queued: usize,
}

impl Outbox {
    /// The draft to an address about a game, or about anything else.
    pub fn draft(&mut self, contact: ContactId, game: Option<GameId>) -> &mut Draft {
        let draft = self.receipt(contact, game);
        draft.purpose = Purpose::Answer;
        draft
    }

    /// Like [`Outbox::draft`], for words that only confirm what the reader did. The draft counts
    /// as a receipt until something else is added to it.
    pub fn receipt(&mut self, contact: ContactId, game: Option<GameId>) -> &mut Draft {
        let index = self.position(contact, game).unwrap_or_else(|| {
            self.drafts.push(Draft::new(contact, game));
            self.drafts.len() - 1
        });
        let draft = &mut self.drafts[index];
        if draft.purpose == Purpose::News {
            draft.purpose = Purpose::Answer;
        }
        draft
    }

    /// The letter to an address outside any game. The first subject that is given stays.
    pub fn letter(&mut self, contact: ContactId, subject: impl Into<Message>) -> &mut Letter {
        let draft = self.draft(contact, None);
        draft.subject.get_or_insert(subject.into());
        &mut draft.letter
    }

    /// Makes one mail of all the drafts to an address.
    pub fn gather(&mut self, contact: ContactId) {
        self.draft(contact, None).include(Extra::OtherDrafts);
    }

    /// Makes one mail of all the drafts to an address, and adds the boards of these games.
    pub fn gather_games(&mut self, contact: ContactId, games: impl IntoIterator<Item = GameId>) {
        self.gather(contact);
        for game in games {
            self.draft(contact, Some(game));
        }
    }

    pub fn has_draft(&self, contact: ContactId, game: Option<GameId>) -> bool {
        self.position(contact, game).is_some()
    }

    pub fn drafts_to(&self, contact: ContactId) -> impl Iterator<Item = &Draft> {
        self.drafts
            .iter()
            .filter(move |draft| draft.contact == contact)
    }

    pub fn discard_drafts_to(&mut self, contact: ContactId) {
        self.drafts.retain(|draft| draft.contact != contact);
    }

    fn position(&self, contact: ContactId, game: Option<GameId>) -> Option<usize> {
        self.drafts
            .iter()
            .position(|draft| draft.contact == contact && draft.game == game)
    }
}

/// Writing to a player, whose address has to be looked up. A player without one gets nothing.
impl Tx<'_> {
    /// The letter that brings a player a game's board, unless they have no address.
    pub fn board_for(&mut self, player: PlayerId, game: GameId) -> Result<Option<&mut Letter>> {
        let Some(contact) = self.db.player(player)?.contact else {
            return Ok(None);
        };
        let earlier = self.outbox.position(contact, Some(game));
        let is_only_news = earlier.is_none_or(|at| self.outbox.drafts[at].purpose == Purpose::News);
        let draft = self.outbox.draft(contact, Some(game));
        if is_only_news {
            draft.purpose = Purpose::News;
        }
        Ok(Some(&mut draft.letter))
    }

    /// Says something to a player above a game's board.
    pub fn tell(
        &mut self,
        player: PlayerId,
        game: GameId,
        message: impl Into<Message>,
    ) -> Result<()> {
        if let Some(letter) = self.board_for(player, game)? {
            letter.say(message);
        }
        Ok(())
    }

    /// Says something to a player below a game's result.
    pub fn tell_consequence(
        &mut self,
        player: PlayerId,
        game: GameId,
        message: impl Into<Message>,
    ) -> Result<()> {
        if let Some(letter) = self.board_for(player, game)? {
            letter.consequences.push(message.into());
        }
        Ok(())
    }

    /// Says something to a player outside any game.
    pub fn write_to(
        &mut self,
        player: PlayerId,
        subject: impl Into<Message>,
        message: impl Into<Message>,
    ) -> Result<()> {
        if let Some(contact) = self.db.player(player)?.contact {
            self.outbox.letter(contact, subject).say(message);
        }
        Ok(())
    }
}
