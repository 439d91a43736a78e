//! Reply keys. Each outgoing mail carries one, which tells us who is replying and to what.

use anyhow::Result;
use rusqlite::types::Type;
use rusqlite::{Row, params};

use crate::club::{Circular, ContactId, GameId, HeldId, Offer, OutboxId};
use crate::mail::ReplyKey;
use crate::store::Db;

/// A game, and a hash of one of its positions.
pub type ShownPosition = (GameId, i64);

/// What we know about the mail that carried a key.
#[derive(Clone, Debug)]
pub struct StoredKey {
    pub contact: ContactId,
    /// The position that the mail showed.
    pub shown: Option<ShownPosition>,
    /// For a mail about several games, the position in each of its reader's games.
    pub positions: Vec<ShownPosition>,
    pub letter: Option<OutboxId>,
    /// The commands that the mail asked its reader to confirm.
    pub held: Option<HeldId>,
    /// The request for an undo or an abort that was open when the mail was written.
    pub offer: Option<Offer>,
    /// A hash of the commands that the mail answered, to recognise an auto-responder that repeats
    /// them.
    pub answered: Option<i64>,
    /// Set if the mail was the coach's, or showed a board that is not a game's. It holds the exercise
    /// and its moves, the name of the study, or "" for any other board.
    pub context: Option<String>,
    /// The kind of circular that the mail was. Its unsubscribe link stops only that kind.
    pub circular: Option<Circular>,
    /// The tag of the language that the mail was in.
    pub language: String,
}

fn positions(row: &Row) -> rusqlite::Result<Vec<ShownPosition>> {
    let json: Option<String> = row.get("positions")?;
    serde_json::from_str(json.as_deref().unwrap_or("[]"))
        .map_err(|why| rusqlite::Error::FromSqlConversionFailure(0, Type::Text, why.into()))
}

impl Db<'_> {
    pub fn add_key(self, key: &ReplyKey, stored: &StoredKey) -> Result<()> {
        let positions = Some(&stored.positions).filter(|it| !it.is_empty());
        let (game, position) = stored.shown.unzip();
        self.run(
            "INSERT INTO reply_key (selector, secret, address_id, game_id, position, held_id,
                 answered, context, outbox_id, offer, positions, circular, language)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            params![
                key.selector(),
                key.secret(),
                stored.contact,
                game,
                position,
                stored.held,
                stored.answered,
                stored.context,
                stored.letter,
                stored.offer,
                positions.map(serde_json::to_string).transpose()?,
                stored.circular,
                stored.language
            ],
        )
    }

    /// Looks a key up by its selector, and then compares the secret outside SQL, so that the time
    /// taken reveals nothing about the secret.
    pub fn find_key(self, key: &ReplyKey) -> Result<Option<StoredKey>> {
        let found = self.find(
            "SELECT * FROM reply_key WHERE selector = ?",
            [key.selector()],
            |row| {
                let stored = StoredKey {
                    contact: row.get("address_id")?,
                    shown: row
                        .get::<_, Option<GameId>>("game_id")?
                        .zip(row.get("position")?),
                    positions: positions(row)?,
                    letter: row.get("outbox_id")?,
                    held: row.get("held_id")?,
                    offer: row.get("offer")?,
                    answered: row.get("answered")?,
                    context: row.get("context")?,
                    circular: row.get("circular")?,
                    language: row.get("language")?,
                };
                Ok((row.get::<_, String>("secret")?, stored))
            },
        )?;
        Ok(found
            .filter(|(secret, _)| key.has_secret(secret))
            .map(|(_, stored)| stored))
    }

    /// The keys of the mails to this address whose context starts with the word `thread`, oldest
    /// first.
    pub fn keys_in_thread(self, contact: ContactId, thread: &str) -> Result<Vec<ReplyKey>> {
        let sql = "SELECT selector, secret FROM reply_key
                   WHERE address_id = ? AND instr(context || ' ', ? || ' ') = 1
                   ORDER BY outbox_id";
        self.list(sql, params![contact, thread], |row| {
            let (selector, secret): (String, String) = (row.get(0)?, row.get(1)?);
            Ok(ReplyKey::from_parts(&selector, &secret))
        })
    }

    /// Makes later replies to this key count as replies to the given position.
    pub fn bind_key(self, key: &ReplyKey, (game, position): ShownPosition) -> Result<()> {
        let sql = "UPDATE reply_key SET game_id = ?, position = ? WHERE selector = ?";
        self.run(sql, params![game, position, key.selector()])
    }
}
