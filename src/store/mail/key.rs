//! Reply keys, and the commands that wait for one to come back with `yes`.

use anyhow::Result;
use rusqlite::types::Type;
use rusqlite::{Row, params};
use serde::{Deserialize, Serialize};

use crate::clock::{DAY, Timestamp};
use crate::club::{Circular, ContactId, GameId, HeldId, LetterId, Offer, PlayerId};
use crate::mail::ReplyKey;
use crate::store::Db;

/// A game, and a digest of one of its positions.
pub type Shown = (GameId, i64);

/// What we know about the mail that carried a key.
#[derive(Clone, Debug)]
pub struct KeyRecord {
    pub contact: ContactId,
    pub shown: Option<Shown>,
    /// Each of its reader's games, if it was about several.
    pub positions: Vec<Shown>,
    pub letter: Option<LetterId>,
    /// The commands that it asked about.
    pub held: Option<HeldId>,
    /// The offer that stood when it was written.
    pub offer: Option<Offer>,
    /// A digest of the commands that it answered.
    pub answered: Option<i64>,
    /// It showed a board that is no game's: an exercise with its moves, or "" for any other.
    pub context: Option<String>,
    /// Its unsubscribe link stops only this kind of mail.
    pub circular: Option<Circular>,
}

/// Commands that a question is about.
#[derive(Debug, Default)]
pub struct Held {
    pub lines: Vec<String>,
    /// The player's games as they stood then.
    pub positions: Vec<Shown>,
    /// The hash of the password that the lines mask.
    pub password_hash: Option<String>,
    /// The player who has asked to add the address, in place of any lines.
    pub adopter: Option<PlayerId>,
    /// Another address, which a `yes` adds to the account.
    pub newcomer: Option<ContactId>,
    /// The game record that came with the lines.
    pub record: Option<Vec<u8>>,
    /// An organiser's commands, in place of any lines.
    pub decrees: Vec<HeldDecree>,
}

#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct HeldDecree {
    /// What follows `admin`.
    pub text: String,
    /// The answer that carries it out.
    pub answer: bool,
    /// What the question said that it would do, if that could change.
    pub deed: Option<String>,
}

impl Held {
    /// How long it waits.
    pub const SECONDS: i64 = 7 * DAY;
}

fn positions(row: &Row) -> rusqlite::Result<Vec<Shown>> {
    let json: Option<String> = row.get("positions")?;
    serde_json::from_str(json.as_deref().unwrap_or("[]"))
        .map_err(|why| rusqlite::Error::FromSqlConversionFailure(0, Type::Text, why.into()))
}

impl Db<'_> {
    pub fn add_key(self, key: &ReplyKey, record: &KeyRecord) -> Result<()> {
        let positions = Some(&record.positions).filter(|it| !it.is_empty());
        let (game, position) = record.shown.unzip();
        self.run(
            "INSERT INTO reply_key (selector, secret, address_id, game_id, position, held_id,
                 answered, aside, outbox_id, offer, positions, circular)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            params![
                key.selector(),
                key.secret(),
                record.contact,
                game,
                position,
                record.held,
                record.answered,
                record.context,
                record.letter,
                record.offer,
                positions.map(serde_json::to_string).transpose()?,
                record.circular
            ],
        )
    }

    /// Only the selector reaches SQL, so that no lookup's timing depends on the secret.
    pub fn find_key(self, key: &ReplyKey) -> Result<Option<KeyRecord>> {
        let found = self.find(
            "SELECT * FROM reply_key WHERE selector = ?",
            [key.selector()],
            |row| {
                let record = KeyRecord {
                    contact: row.get("address_id")?,
                    shown: row
                        .get::<_, Option<GameId>>("game_id")?
                        .zip(row.get("position")?),
                    positions: positions(row)?,
                    letter: row.get("outbox_id")?,
                    held: row.get("held_id")?,
                    offer: row.get("offer")?,
                    answered: row.get("answered")?,
                    context: row.get("aside")?,
                    circular: row.get("circular")?,
                };
                Ok((row.get::<_, String>("secret")?, record))
            },
        )?;
        Ok(found
            .filter(|(secret, _)| key.has_secret(secret))
            .map(|(_, record)| record))
    }

    /// From now on, treats the mail that carried a key as one that showed this position.
    pub fn bind_key(self, key: &ReplyKey, (game, position): Shown) -> Result<()> {
        let sql = "UPDATE reply_key SET game_id = ?, position = ? WHERE selector = ?";
        self.run(sql, params![game, position, key.selector()])
    }

    pub fn hold(self, contact: ContactId, held: &Held, now: Timestamp) -> Result<HeldId> {
        self.insert(
            "INSERT INTO held (address_id, lines, positions, created_at, password_hash, adopter_id,
                 record, newcomer_id, decrees)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
            params![
                contact,
                held.lines.join("\n"),
                serde_json::to_string(&held.positions)?,
                now,
                held.password_hash,
                held.adopter,
                held.record,
                held.newcomer,
                serde_json::to_string(&held.decrees)?
            ],
        )
    }

    /// What is held for an address, unless it is from before `since`.
    pub fn find_held(
        self,
        id: HeldId,
        contact: ContactId,
        since: Timestamp,
    ) -> Result<Option<Held>> {
        let sql = "SELECT * FROM held WHERE id = ? AND address_id = ? AND created_at >= ?";
        let found = self.find(sql, (id, contact, since), |row| {
            let lines = row
                .get::<_, String>("lines")?
                .lines()
                .map(str::to_owned)
                .collect();
            let held = Held {
                lines,
                positions: Vec::new(),
                password_hash: row.get("password_hash")?,
                adopter: row.get("adopter_id")?,
                newcomer: row.get("newcomer_id")?,
                record: row.get("record")?,
                decrees: Vec::new(),
            };
            let decrees: Option<String> = row.get("decrees")?;
            Ok((held, row.get::<_, String>("positions")?, decrees))
        })?;
        found
            .map(|(held, positions, decrees)| {
                Ok(Held {
                    positions: serde_json::from_str(&positions)?,
                    decrees: serde_json::from_str(decrees.as_deref().unwrap_or("[]"))?,
                    ..held
                })
            })
            .transpose()
    }

    pub fn drop_held(self, id: HeldId) -> Result<()> {
        self.run("DELETE FROM held WHERE id = ?", [id])
    }

    pub fn drop_held_before(self, before: Timestamp) -> Result<()> {
        self.run("DELETE FROM held WHERE created_at < ?", [before])
    }
}
