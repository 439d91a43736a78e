//! The work of one transaction: the database, the time, and the letters that are being written.

use anyhow::Result;

use super::Referee;
use crate::clock::Timestamp;
use crate::render::{Letter, Refusal};
use crate::store::{Contact, Db, Player};

pub(super) struct Desk<'a> {
    pub referee: &'a Referee,
    pub db: Db<'a>,
    pub now: Timestamp,
    /// One for each address and game, so that a mail with many commands gets few answers.
    pub drafts: Vec<Draft>,
}

#[derive(Clone)]
pub(super) struct Draft {
    pub contact: i64,
    /// The game whose thread it belongs in, and whose board it ends with.
    pub game: Option<i64>,
    pub letter: Letter,
    /// It only acknowledges the reader's own move, and can wait for the bot's answer.
    pub receipt: bool,
    /// The Subject, outside a game.
    pub subject: Option<&'static str>,
    /// What `confirm` in a reply will carry out.
    pub held: Option<i64>,
    /// It acknowledges `stop`, and so goes out although the address is closed.
    pub farewell: bool,
}

/// The mail that is being applied.
#[derive(Clone)]
pub(super) struct Request {
    pub contact: Contact,
    /// Whether it has shown that it comes from its From address.
    pub proven: bool,
    /// The game of the mail that it answers.
    pub game: Option<i64>,
    /// Games that have changed since the board that it answers.
    pub outdated: Vec<i64>,
    /// What the mail that it answers asked to have confirmed.
    pub held: Option<i64>,
    /// Whether it has changed a position.
    pub progressed: bool,
}

/// Why a command stopped short.
pub(super) enum Halt {
    Refused(Refusal),
    Failed(anyhow::Error),
}

pub(super) type Step<T = ()> = Result<T, Halt>;

impl From<Refusal> for Halt {
    fn from(refusal: Refusal) -> Halt {
        Halt::Refused(refusal)
    }
}

impl From<anyhow::Error> for Halt {
    fn from(error: anyhow::Error) -> Halt {
        Halt::Failed(error)
    }
}

pub(super) fn require(condition: bool, otherwise: Refusal) -> Step {
    if condition { Ok(()) } else { Err(otherwise.into()) }
}

impl<'a> Desk<'a> {
    pub fn new(referee: &'a Referee, db: Db<'a>, now: Timestamp) -> Desk<'a> {
        Desk { referee, db, now, drafts: Vec::new() }
    }

    /// Runs a command so that a refusal leaves no trace in the database or the letters.
    pub fn attempt(&mut self, command: impl FnOnce(&mut Self) -> Step) -> Result<Option<Refusal>> {
        let drafts = self.drafts.clone();
        self.db.savepoint()?;
        let refusal = match command(self) {
            Ok(()) => None,
            Err(Halt::Refused(refusal)) => Some(refusal),
            Err(Halt::Failed(error)) => return Err(error),
        };
        self.db.end_savepoint(refusal.is_none())?;
        if refusal.is_some() {
            self.drafts = drafts;
        }
        Ok(refusal)
    }

    /// The letter to an address about a game, or about anything else.
    pub fn draft(&mut self, contact: i64, game: Option<i64>) -> &mut Draft {
        let draft = self.receipt(contact, game);
        draft.receipt = false;
        draft
    }

    /// Like [`Desk::draft`], for a letter that stays a mere receipt unless something else is added.
    pub fn receipt(&mut self, contact: i64, game: Option<i64>) -> &mut Draft {
        let index = self.drafts.iter().position(|draft| (draft.contact, draft.game) == (contact, game));
        let index = index.unwrap_or_else(|| {
            let letter = Letter::default();
            self.drafts.push(Draft {
                contact,
                game,
                letter,
                receipt: true,
                subject: None,
                held: None,
                farewell: false,
            });
            self.drafts.len() - 1
        });
        &mut self.drafts[index]
    }

    /// The answer to a request, outside any game. The first subject that is given stays.
    pub fn answer(&mut self, request: &Request, subject: &'static str) -> &mut Letter {
        let draft = self.draft(request.contact.id, None);
        draft.subject.get_or_insert(subject);
        &mut draft.letter
    }

    /// The letter that brings a player a game's board, unless they have no address.
    pub fn board_for(&mut self, player: i64, game: i64) -> Result<Option<&mut Letter>> {
        let Player { contact, .. } = self.db.player(player)?;
        Ok(contact.map(|contact| &mut self.draft(contact, Some(game)).letter))
    }
}
