//! The letters that are being written.

use std::sync::Arc;

use anyhow::Result;

use crate::club::{ContactId, GameId, HeldId, PlayerId};
use crate::coach::Attempt;
use crate::draw::Drawn;
use crate::hex::Plan;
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
    /// It tells of a `stop` or a ban, and so goes out although the address is closed.
    pub is_farewell: bool,
    /// The reader's conditional moves, to be listed once however many lines gave them.
    pub plan: Option<Plan>,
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
            is_farewell: false,
            plan: None,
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
        &mut self.drafts[index]
    }

    /// The letter to an address outside any game. The first subject that is given stays.
    pub fn letter(&mut self, contact: ContactId, subject: impl Into<Message>) -> &mut Letter {
        let draft = self.draft(contact, None);
        draft.subject.get_or_insert(subject.into());
        &mut draft.letter
    }

    /// The letter that brings a player a game's board, unless they have no address.
    pub fn board_for(
        &mut self,
        tx: Tx,
        player: PlayerId,
        game: GameId,
    ) -> Result<Option<&mut Letter>> {
        let contact = tx.db.player(player)?.contact;
        Ok(contact.map(|contact| &mut self.draft(contact, Some(game)).letter))
    }

    /// Says something to a player above a game's board.
    pub fn tell(
        &mut self,
        tx: Tx,
        player: PlayerId,
        game: GameId,
        message: impl Into<Message>,
    ) -> Result<()> {
        if let Some(letter) = self.board_for(tx, player, game)? {
            letter.say(message);
        }
        Ok(())
    }

    /// Says something to a player below a game's result.
    pub fn tell_consequence(
        &mut self,
        tx: Tx,
        player: PlayerId,
        game: GameId,
        message: impl Into<Message>,
    ) -> Result<()> {
        if let Some(letter) = self.board_for(tx, player, game)? {
            letter.consequences.push(message.into());
        }
        Ok(())
    }

    /// Says something to a player outside any game.
    pub fn write_to(
        &mut self,
        tx: Tx,
        player: PlayerId,
        subject: impl Into<Message>,
        message: impl Into<Message>,
    ) -> Result<()> {
        if let Some(contact) = tx.db.player(player)?.contact {
            self.letter(contact, subject).say(message);
        }
        Ok(())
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
