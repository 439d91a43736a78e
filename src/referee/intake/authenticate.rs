//! Who sent a mail, how sure we are of that, and which of our mails it answers.

use anyhow::Result;

use crate::clock::Zone;
use crate::club::{Circular, Contact, ContactId, GameId, HeldId, Offer, position_hash};
use crate::coach::Study;
use crate::command::{MailCommand, Written};
use crate::mail::{Address, Incoming, NamedFile, ReplyKey, SentText};
use crate::reader::AmountOfProse;
use crate::referee::actor::{Correspondent, Outdated, Proof, ReplyContext};
use crate::referee::membership::role_of;
use crate::referee::tx::Tx;
use crate::store::{Held, StoredKey};

const MOST_QUOTED: usize = 3;

/// The mail that is being applied.
#[derive(Clone)]
pub struct Request {
    pub sender: Correspondent,
    /// Its From address.
    pub address: Address,
    /// The offset from UTC in its Date header.
    pub zone: Option<Zone>,
    /// The reply key of our mail that it answers, which the following fields call "that mail".
    pub key: Option<ReplyKey>,
    /// The sender's games, if that mail was about several.
    pub games: Vec<GameId>,
    /// A reply key that was sent to somebody else, if it has no key of its own.
    pub foreign_key: Option<StoredKey>,
    /// It answers a mail that we have no record of, as after a restore from a backup.
    pub has_unknown_key: bool,
    /// A hash of the sender's previous commands, which that mail answered.
    pub earlier_commands: Option<i64>,
    /// What that mail asked to have confirmed.
    pub held: Option<HeldId>,
    /// The commands that it asked about.
    pub asked: Vec<MailCommand>,
    /// The offer that that mail asked its reader to agree to.
    pub offer: Option<Offer>,
    /// The kind of that mail, if it went to everyone.
    pub circular: Option<Circular>,
    /// The tag of the language of the mail that it answers, whoever that was sent to.
    pub answered_language: Option<String>,
    /// What that mail was about, if it was the coach's and that is still stored.
    pub study: Option<Study>,
    /// The game record that is attached or pasted, not yet parsed.
    pub record: Option<Vec<u8>>,
    /// The attachments, if it asks for an import.
    pub files: Vec<NamedFile>,
    pub attachment_names: Vec<String>,
    /// Whether it has moved a game on, or brought files to import.
    pub progressed: bool,
    /// Whether one of its commands had the password of the sender's own account.
    pub logged_in: bool,
}

impl Request {
    /// `keys` are those of [`known_keys`].
    pub fn of(
        tx: &Tx,
        contact: &Contact,
        mail: &Incoming,
        keys: &[(ReplyKey, StoredKey)],
    ) -> Result<Request> {
        let own = own_key(tx, contact, keys)?;
        let foreign_key = keys
            .first()
            .filter(|_| own.is_none())
            .map(|(_, stored)| stored.clone());
        // If the known address forwards its mail, even the answer to "is that your address?" comes
        // from the new one. The key shows that its sender reads the known address's mail, which is
        // proof enough.
        if let Some(known) = &foreign_key
            && let Some(id) = known.held
            && let Some(Held::AddAddress(newcomer, _)) =
                tx.db.find_held(id, known.contact, tx.now - Held::SECONDS)?
            && newcomer == contact.id
        {
            return Request::of(tx, &tx.db.contact(known.contact)?, mail, keys);
        }
        let (key, answered) = own.cloned().unzip();
        let answered = answered.as_ref();
        let shown = answered.and_then(|key| key.shown);
        let proof = match contact.player {
            _ if mail.vouched => Proof::Vouched,
            _ if key.is_some() && mail.from.is_some() => Proof::Given,
            Some(_) => Proof::Missing,
            None => Proof::Stranger,
        };
        let positions = answered.map_or(&[][..], |key| &key.positions);
        let mut changed = Vec::new();
        for &(game, position) in shown.iter().chain(positions) {
            changed.extend(outdated(tx, game, position)?);
        }
        let sender = Correspondent {
            contact: contact.id,
            proof,
            role: role_of(tx, contact)?,
            game: shown.map(|(game, _)| game),
            context: answered
                .and_then(|key| key.context.as_deref())
                .map(ReplyContext::from_stored),
            outdated: changed,
            password_hash: None,
            amount_of_prose: AmountOfProse::Bare,
        };
        let held = answered.and_then(|key| key.held);
        let since = tx.now - Held::SECONDS;
        let question = held.map_or(Ok(None), |id| tx.db.find_held(id, contact.id, since))?;
        let commands = question.as_ref().map_or(&[][..], Held::commands);
        let asked = commands.iter().map(|it| it.command.clone()).collect();
        let study = match sender.coach_mail() {
            Some(mail) => tx.db.find_study(mail.study)?.map(|study| Study {
                thread: Some(mail.thread),
                ..study
            }),
            None => None,
        };
        Ok(Request {
            sender,
            study,
            address: contact.address.clone(),
            zone: mail.zone,
            key,
            games: positions.iter().map(|&(game, _)| game).collect(),
            answered_language: answered
                .or(foreign_key.as_ref())
                .map(|key| key.language.clone()),
            foreign_key,
            has_unknown_key: mail.keys.first() != keys.first().map(|(key, _)| key),
            offer: answered.and_then(|key| key.offer),
            circular: answered.and_then(|key| key.circular),
            earlier_commands: answered.and_then(|key| key.answered),
            held,
            asked,
            record: None,
            files: Vec::new(),
            attachment_names: mail.attachment_names.clone(),
            progressed: false,
            logged_in: false,
        })
    }

    /// The sender, as the author of a command that came without a password.
    pub fn author_of(&self, written: &Written) -> Correspondent {
        let mut author = self.sender.clone();
        if author.proof <= Proof::Given && self.asked.contains(&written.command) {
            author.proof = Proof::Confirmed;
        } else if written.pbem_style && !author.is_proven() {
            author.proof = Proof::Waived;
        }
        author
    }

    /// The request as that of the player with this address, whose password it has given.
    pub fn logged_in_as(&self, tx: &Tx, contact: ContactId) -> Result<Request> {
        let sender = Correspondent {
            contact,
            proof: Proof::Given,
            role: role_of(tx, &tx.db.contact(contact)?)?,
            game: None,
            context: None,
            ..self.sender.clone()
        };
        Ok(Request {
            sender,
            study: None,
            held: None,
            asked: Vec::new(),
            ..self.clone()
        })
    }
}

/// The keys of the mail that are ours, whoever they were sent to, each once.
pub fn known_keys(tx: &Tx, mail: &Incoming) -> Result<Vec<(ReplyKey, StoredKey)>> {
    let mut known: Vec<(ReplyKey, StoredKey)> = Vec::new();
    for key in &mail.keys {
        if known.iter().all(|(other, _)| other != key)
            && let Some(stored) = tx.db.find_key(key)?
        {
            known.push((key.clone(), stored));
        }
    }
    Ok(known)
}

/// The words of the mails that the reply is likeliest to quote.
pub fn quoted_mails(tx: &Tx, keys: &[(ReplyKey, StoredKey)]) -> Result<SentText> {
    let mut mails = Vec::new();
    for letter in keys
        .iter()
        .filter_map(|(_, stored)| stored.letter)
        .take(MOST_QUOTED)
    {
        mails.extend(tx.db.alphanumerics_sent(letter)?);
    }
    Ok(SentText::new(&mails))
}

/// The first key that was sent to this address, or to another address of the same player.
fn own_key<'a>(
    tx: &Tx,
    sender: &Contact,
    keys: &'a [(ReplyKey, StoredKey)],
) -> Result<Option<&'a (ReplyKey, StoredKey)>> {
    for key in keys {
        let recipient = tx.db.contact(key.1.contact)?;
        if recipient.id == sender.id
            || (sender.player.is_some() && recipient.player == sender.player)
        {
            return Ok(Some(key));
        }
    }
    Ok(None)
}

/// Whether a game has changed since it was shown in this position.
fn outdated(tx: &Tx, id: GameId, shown: i64) -> Result<Option<Outdated>> {
    let game = tx.db.game(id)?.game;
    if position_hash(&game) == shown {
        return Ok(None);
    }
    let before_last_move = game.after(game.moves().len().saturating_sub(1));
    Ok(Some(Outdated {
        game: id,
        by_one_move: position_hash(&before_last_move) == shown,
    }))
}
