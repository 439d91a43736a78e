//! Whom a mail speaks for, and what it answers.

use anyhow::Result;

use crate::club::{Contact, GameId, HeldId, position_of};
use crate::command::{Candidate, Login};
use crate::mail::{Address, Incoming, ReplyKey};
use crate::referee::accounts;
use crate::referee::actor::{Correspondent, Outdated, Proof, ReplyContext};
use crate::referee::refusal::CommandResult;
use crate::referee::tx::Tx;
use crate::store::KeyRecord;

/// The mail that is being applied.
#[derive(Clone)]
pub struct Request {
    pub sender: Correspondent,
    /// Its From address.
    pub address: Address,
    /// The key of the mail that it answers.
    pub key: Option<ReplyKey>,
    /// A digest of the commands which that mail answered.
    pub earlier_commands: Option<i64>,
    /// What that mail asked to have confirmed.
    pub held: Option<HeldId>,
    /// The game record that it brings, unread.
    pub record: Option<Vec<u8>>,
    /// Whether it has moved a game on.
    pub progressed: bool,
    /// Whether one of its commands had the password of the sender's own account.
    pub logged_in: bool,
}

impl Request {
    pub fn of(tx: Tx, contact: &Contact, mail: &Incoming) -> Result<Request> {
        let (key, answered) = own_key(tx, contact, mail)?.unzip();
        let answered = answered.as_ref();
        let shown = answered.and_then(|key| key.shown);
        let proof = match contact.player {
            _ if key.is_some() || mail.vouched => Proof::Given,
            Some(_) => Proof::Missing,
            None => Proof::Stranger,
        };
        let outdated = shown.map_or(Ok(None), |(game, position)| outdated(tx, game, position))?;
        let sender = Correspondent {
            contact: contact.id,
            proof,
            game: shown.map(|(game, _)| game),
            context: answered
                .and_then(|key| key.context.as_deref())
                .map(ReplyContext::from_stored),
            outdated: Vec::from_iter(outdated),
            password_hash: None,
        };
        Ok(Request {
            sender,
            address: contact.address.clone(),
            key,
            earlier_commands: answered.and_then(|key| key.answered),
            held: answered.and_then(|key| key.held),
            record: None,
            progressed: false,
            logged_in: false,
        })
    }

    /// The sender, as the author of a command that came without a password.
    pub fn author_of(&self, candidate: &Candidate) -> Correspondent {
        let mut author = self.sender.clone();
        if candidate.pbem_style && !author.is_proven() {
            author.proof = Proof::Waived;
        }
        author
    }

    /// The request as the named player's own, if the password is right.
    pub fn logged_in_as(&self, tx: Tx, login: &Login) -> CommandResult<Request> {
        let sender = Correspondent {
            contact: accounts::log_in(tx, &self.sender, login)?,
            proof: Proof::Given,
            game: None,
            context: None,
            ..self.sender.clone()
        };
        Ok(Request {
            sender,
            held: None,
            ..self.clone()
        })
    }
}

/// The first key that was sent to this address, or to another address of the same player.
fn own_key(tx: Tx, sender: &Contact, mail: &Incoming) -> Result<Option<(ReplyKey, KeyRecord)>> {
    for key in &mail.keys {
        let Some(record) = tx.db.find_key(key)? else {
            continue;
        };
        let is_own = record.contact == sender.id
            || (sender.player.is_some() && tx.db.contact(record.contact)?.player == sender.player);
        if is_own {
            return Ok(Some((key.clone(), record)));
        }
    }
    Ok(None)
}

/// Whether a game has changed since it was shown in this position.
fn outdated(tx: Tx, id: GameId, shown: i64) -> Result<Option<Outdated>> {
    let game = tx.db.game(id)?.game;
    if position_of(&game) == shown {
        return Ok(None);
    }
    let before_last_move = game.after(game.moves().len().saturating_sub(1));
    Ok(Some(Outdated {
        game: id,
        by_one_move: position_of(&before_last_move) == shown,
    }))
}
