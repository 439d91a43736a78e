//! The work of one transaction: the database, the time, and the letters that are being written.

use std::rc::Rc;

use anyhow::Result;

use super::Referee;
use crate::clock::Timestamp;
use crate::coach::Attempt;
use crate::draw::Drawn;
use crate::hex::Plan;
use crate::mail::ReplyKey;
use crate::render::{Letter, Refusal};
use crate::store::{Contact, Db, Errand, Player, Priority, Tally};

pub(super) struct Desk<'a> {
    pub referee: &'a Referee,
    pub db: Db<'a>,
    pub now: Timestamp,
    /// The number of the incoming mail that all this results from, for the log.
    pub mail: Option<i64>,
    /// One for each address and game, so that a mail with many commands gets few answers.
    pub drafts: Vec<Draft>,
    /// For the coach, to be stored with the drafts.
    pub errands: Vec<Errand>,
    pub drawn: Option<&'a Drawn>,
}

/// A board in a mail that is no game's. A move in reply to that mail must not land in a game.
#[derive(Clone)]
pub(super) enum Aside {
    Exercise(Attempt),
    Other,
}

impl Aside {
    pub fn stored(&self) -> String {
        self.attempt().map(Attempt::to_string).unwrap_or_default()
    }

    pub fn from_stored(text: &str) -> Aside {
        Attempt::named(text).map_or(Aside::Other, Aside::Exercise)
    }

    pub fn attempt(&self) -> Option<&Attempt> {
        if let Aside::Exercise(attempt) = self {
            Some(attempt)
        } else {
            None
        }
    }
}

#[derive(Clone, Default)]
pub(super) struct Draft {
    pub contact: i64,
    /// The game whose thread it belongs in, and whose board it ends with.
    pub game: Option<i64>,
    pub letter: Letter,
    /// It only acknowledges what the reader did, so it waits for the bot's answer, or is left out on request.
    pub receipt: bool,
    /// The Subject, outside a game.
    pub subject: Option<&'static str>,
    /// What `confirm` in a reply will carry out.
    pub held: Option<i64>,
    /// Its place under a sending quota, where that is not the usual one for its kind.
    pub priority: Option<Priority>,
    /// It tells of a `stop` or a ban, and so goes out although the address is closed.
    pub farewell: bool,
    /// The reader's conditional moves, to be listed once however many lines gave them.
    pub plan: Option<Plan>,
    /// The game's SGF was asked for.
    pub with_record: bool,
    /// Outside a game: what a reply will be about.
    pub aside: Option<Aside>,
    /// It ends with the board of that exercise.
    pub shows_exercise: bool,
}

/// The mail that is being applied.
#[derive(Clone)]
pub(super) struct Request {
    pub contact: Contact,
    /// Whether it has shown that it comes from its From address.
    pub proven: bool,
    /// The key of the mail that it answers.
    pub key: Option<ReplyKey>,
    /// The game of that mail.
    pub game: Option<i64>,
    /// Or else what that mail showed.
    pub aside: Option<Aside>,
    /// The game record that it brings, unread.
    pub record: Option<Rc<[u8]>>,
    /// Games that have changed since the board that it answers.
    pub outdated: Vec<Outdated>,
    /// What the mail that it answers asked to have confirmed.
    pub held: Option<i64>,
    /// Whether it has changed a position.
    pub progressed: bool,
    /// Whether one of its commands had the password of the sender's own account.
    pub logged_in: bool,
    /// The hash of the password of a `signup` that it confirms.
    pub password_hash: Option<String>,
}

#[derive(Clone, Copy)]
pub(super) struct Outdated {
    pub game: i64,
    /// The board lacks only the last move.
    pub by_one_move: bool,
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
    if condition {
        Ok(())
    } else {
        Err(otherwise.into())
    }
}

/// Whether a check was passed, where the reason for a refusal does not matter.
pub(super) fn passes(check: Step) -> Result<bool> {
    match check {
        Err(Halt::Failed(error)) => Err(error),
        check => Ok(check.is_ok()),
    }
}

impl<'a> Desk<'a> {
    pub fn new(referee: &'a Referee, db: Db<'a>, now: Timestamp) -> Desk<'a> {
        Desk {
            referee,
            db,
            now,
            mail: None,
            drafts: Vec::new(),
            errands: Vec::new(),
            drawn: None,
        }
    }

    /// Runs a command so that a refusal leaves no trace in the database, the letters or the request.
    pub fn attempt(
        &mut self,
        request: &mut Request,
        command: impl FnOnce(&mut Self, &mut Request) -> Step,
    ) -> Result<Option<Refusal>> {
        let before = (self.drafts.clone(), self.errands.clone(), request.clone());
        self.db.savepoint()?;
        let refusal = match command(self, request) {
            Ok(()) => None,
            Err(Halt::Refused(refusal)) => Some(refusal),
            Err(Halt::Failed(error)) => return Err(error),
        };
        self.db.end_savepoint(refusal.is_none())?;
        if refusal.is_some() {
            (self.drafts, self.errands, *request) = before;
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
        let index = self
            .drafts
            .iter()
            .position(|draft| (draft.contact, draft.game) == (contact, game));
        let index = index.unwrap_or_else(|| {
            self.drafts.push(Draft {
                contact,
                game,
                receipt: true,
                ..Draft::default()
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

    /// Counts one event, unless `most` are counted already.
    pub fn spend(&self, tally: Tally, subject: &str, most: u32) -> Result<bool> {
        let allowed = self.db.count(tally, subject, self.now)? < most;
        if allowed {
            self.db.add_to(tally, subject, self.now)?;
        }
        Ok(allowed)
    }

    /// Says something to a player outside any game.
    pub fn write_to(
        &mut self,
        player: i64,
        subject: &'static str,
        text: impl ToString,
    ) -> Result<()> {
        if let Some(contact) = self.db.player(player)?.contact {
            let draft = self.draft(contact, None);
            draft.subject.get_or_insert(subject);
            draft.letter.say(text);
        }
        Ok(())
    }

    /// Says something to a player above a game's board.
    pub fn tell(&mut self, player: i64, game: i64, text: impl ToString) -> Result<()> {
        self.board_for(player, game).map(|letter| {
            letter
                .into_iter()
                .for_each(|letter| letter.say(text.to_string()))
        })
    }

    /// The letter that brings a player a game's board, unless they have no address.
    pub fn board_for(&mut self, player: i64, game: i64) -> Result<Option<&mut Letter>> {
        let Player { contact, .. } = self.db.player(player)?;
        Ok(contact.map(|contact| &mut self.draft(contact, Some(game)).letter))
    }
}
