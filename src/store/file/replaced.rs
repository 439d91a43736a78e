//! What a restore takes over from the database that it replaces.

use anyhow::Result;

use crate::clock::Timestamp;
use crate::club::{AddressState, GameId, PlayerId};
use crate::mail::Address;
use crate::store::{Db, single};

/// What a restore carries over from the database that it replaces, so that it undoes nobody's
/// erasure or request for no mail.
///
/// Ids can be reused after a restore, so a player or a game is identified by its id together with
/// its creation time.
pub struct CarriedOver {
    /// The games between people, in order of id.
    pub games: Vec<GameSnapshot>,
    erased: Vec<(PlayerId, Timestamp)>,
    /// Whether each player gets bulletins and announcements, and hides their name.
    choices: Vec<(PlayerId, Timestamp, bool, bool, bool)>,
    /// Whether each address has asked for no more mail.
    stops: Vec<(Address, bool)>,
    /// The bans of people who have been erased.
    hashed_bans: Vec<(String, String)>,
    /// The fingerprints of erased people's mail, which the mailbox may still hold and which must
    /// not be applied again.
    fingerprints: Vec<(Timestamp, Vec<u8>)>,
}

/// The state of a game between people, for telling its players what a restore has undone.
pub struct GameSnapshot {
    pub id: GameId,
    pub created_at: Timestamp,
    pub names: [String; 2],
    /// Each player's address, if they still have one.
    pub addresses: [Option<Address>; 2],
    pub is_over: bool,
    /// An index into `names`.
    pub winner: Option<u8>,
}

impl Db<'_> {
    /// Reads what a restore must carry over from this database.
    pub fn read_carried_over(self) -> Result<CarriedOver> {
        let sql = "SELECT id, created_at FROM player WHERE is_erased";
        let erased = self.list(sql, [], |row| row.try_into())?;
        let sql = "SELECT id, created_at, bulletins, announcements, hides_name FROM player
                   WHERE NOT is_erased";
        let choices = self.list(sql, [], |row| row.try_into())?;
        let sql = "SELECT address, state = 'stopped' FROM address
                   WHERE NOT forgotten AND (state = 'stopped' OR proven)";
        let stops = self.list(sql, [], |row| row.try_into())?;
        let sql = "SELECT target, mailbox FROM ban WHERE NOT instr(target, '@')";
        let hashed_bans = self.list(sql, [], |row| row.try_into())?;
        let sql = "SELECT received_at, fingerprint FROM inbox
                   LEFT JOIN address ON address.id = address_id
                   WHERE inbox.state = 'done' AND fingerprint IS NOT NULL
                   AND forgotten IS NOT FALSE";
        let fingerprints = self.list(sql, [], |row| row.try_into())?;
        Ok(CarriedOver {
            games: self.game_snapshots()?,
            erased,
            choices,
            stops,
            hashed_bans,
            fingerprints,
        })
    }

    /// The state of each game between people that has begun, in order of id.
    pub fn game_snapshots(self) -> Result<Vec<GameSnapshot>> {
        let sql = "SELECT game.id, game.created_at, one.name, other.name,
                       (SELECT address FROM address WHERE id = one.address_id),
                       (SELECT address FROM address WHERE id = other.address_id),
                       status <> 'active', winner = 'second'
                   FROM game
                   JOIN player AS one ON one.id = first_id
                   JOIN player AS other ON other.id = second_id
                   WHERE status <> 'invited' AND (status <> 'void' OR moves <> '')
                   ORDER BY game.id";
        self.list(sql, [], |row| {
            Ok(GameSnapshot {
                id: row.get(0)?,
                created_at: row.get(1)?,
                names: [row.get(2)?, row.get(3)?],
                addresses: [row.get(4)?, row.get(5)?],
                is_over: row.get(6)?,
                winner: row.get(7)?,
            })
        })
    }

    /// The players who exist here, but were erased in the replaced database.
    pub fn erased_in(self, carried: &CarriedOver) -> Result<Vec<PlayerId>> {
        let sql = "SELECT id FROM player WHERE id = ? AND created_at = ? AND NOT is_erased";
        let found = carried.erased.iter().map(|&it| self.find(sql, it, single));
        found.filter_map(Result::transpose).collect()
    }

    /// Applies the replaced database's stopped addresses and privacy settings, and the bans and
    /// mail fingerprints of erased people.
    pub fn keep_stops_and_erasures_of(self, carried: &CarriedOver) -> Result<()> {
        for (address, is_stopped) in &carried.stops {
            if *is_stopped {
                let contact = self.find_or_add_contact(address)?;
                self.set_address_state(contact.id, AddressState::Stopped)?;
            } else {
                let sql =
                    "UPDATE address SET state = 'open' WHERE address = ? AND state = 'stopped'";
                self.run(sql, [address])?;
            }
        }
        for &choices in &carried.choices {
            let sql = "UPDATE player SET bulletins = ?3, announcements = ?4, hides_name = ?5
                       WHERE id = ?1 AND created_at = ?2";
            self.run(sql, choices)?;
        }
        for (target, mailbox) in &carried.hashed_bans {
            self.run("INSERT OR IGNORE INTO ban VALUES (?, ?)", [target, mailbox])?;
        }
        for (received_at, fingerprint) in &carried.fingerprints {
            let sql = "INSERT OR IGNORE INTO inbox (received_at, fingerprint, state, pruned, note)
                       VALUES (?, ?, 'done', TRUE, 'ignored: dealt with before a restore')";
            self.run(sql, (received_at, fingerprint))?;
        }
        Ok(())
    }
}
