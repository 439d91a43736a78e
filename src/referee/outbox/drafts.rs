//! The letters that are being written.

use std::sync::Arc;

use anyhow::Result;

use crate::club::{Circular, ContactId, GameId, HeldId, PlayerId};
use crate::coach::Attempt;
use crate::draw::Drawn;
use crate::letters::Letter;
use crate::referee::actor::ReplyContext;
use crate::referee::tx::Tx;
use crate::store::{CoachJob, Priority};
use crate::wording::Message;

#[derive(Clone, Default)]
pub struct Outbox {
    /// One for each address and game, so that a mail with many commands gets few answers.
    pub drafts: Vec<Draft>,
    /// Answers that the coach has yet to work out.
    pub coach_jobs: Vec<CoachJob>,
    /// A picture that is ready, and need not be drawn again.
    pub drawn: Option<Arc<Drawn>>,
    /// How many drafts have been queued from it so far.
    pub(super) queued: usize,
}

#[derive(Clone)]
pub struct Draft {
    pub contact: ContactId,
    /// The game whose thread it belongs in, and whose final position it ends with.
    pub game: Option<GameId>,
    pub letter: Letter,
    /// It only acknowledges what the reader did, so it waits for the bot's answer, or is left out
    /// on request.
    pub is_receipt: bool,
    /// The Subject, outside a game.
    pub subject: Option<Message>,
    /// What `yes` in a reply will carry out.
    pub held: Option<HeldId>,
    /// It asks about `held`, and has its own board and prompt in place of the game's.
    pub is_question: bool,
    /// Its place under a sending quota, outside a game.
    pub priority: Priority,
    /// It goes out although the address is closed: it tells of a `stop` or a ban, or an organiser
    /// must hear of it.
    pub ignores_stop: bool,
    /// Its unsubscribe link stops only this kind of mail.
    pub circular: Option<Circular>,
    /// It confirms only a move that was written plainly, and so cannot have been misread.
    pub is_plain_move: bool,
    /// Only a rule that tells players of events has written in it, so it may wait for a digest.
    pub may_wait: bool,
    /// The reader has gone wrong, and gets the instructions although they have faded.
    pub needs_instructions: bool,
    /// Outside a game: the drafts about games to the same address become part of this one.
    pub gathers: bool,
    /// The reader has just changed their conditional moves.
    pub lists_plan: bool,
    /// The game's SGF was asked for.
    pub with_record: bool,
    /// Outside a game: what a reply will be about.
    pub context: Option<ReplyContext>,
    /// It ends with the board of the exercise in `context`.
    pub shows_exercise: bool,
}

impl Draft {
    fn new(contact: ContactId, game: Option<GameId>) -> Draft {
        Draft {
            contact,
            game,
            letter: Letter::default(),
            is_receipt: true,
            subject: None,
            held: None,
            is_question: false,
            priority: Priority::Answer,
            ignores_stop: false,
            circular: None,
            is_plain_move: false,
            may_wait: false,
            needs_instructions: false,
            gathers: false,
            lists_plan: false,
            with_record: false,
            context: None,
            shows_exercise: false,
        }
    }

    pub fn say(&mut self, message: impl Into<Message>) {
        self.letter.say(message);
    }

    /// Ends the letter with the exercise's board, and makes a reply to it a move there.
    pub fn show_exercise(&mut self, attempt: Attempt) {
        self.context = Some(ReplyContext::Exercise(attempt));
        self.shows_exercise = true;
    }
}

impl Outbox {
    /// The draft to an address about a game, or about anything else.
    pub fn draft(&mut self, contact: ContactId, game: Option<GameId>) -> &mut Draft {
        let draft = self.receipt(contact, game);
        draft.is_receipt = false;
        draft
    }

    /// Like [`Outbox::draft`], but it stays a mere receipt unless something else is added.
    pub fn receipt(&mut self, contact: ContactId, game: Option<GameId>) -> &mut Draft {
        let index = self.position(contact, game).unwrap_or_else(|| {
            self.drafts.push(Draft::new(contact, game));
            self.drafts.len() - 1
        });
        let draft = &mut self.drafts[index];
        draft.may_wait = false;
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
        self.draft(contact, None).gathers = true;
    }

    /// The same, with the boards of these games in it.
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
        let may_wait = earlier.is_none_or(|index| self.outbox.drafts[index].may_wait);
        let draft = self.outbox.draft(contact, Some(game));
        draft.may_wait = may_wait;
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
