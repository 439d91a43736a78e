//! The list of members, and requests to join.

use anyhow::Result;
use rusqlite::{Row, params};

use super::Db;
use super::contacts::contact;
use super::players::{IS_RATED, player};
use crate::clock::Timestamp;
use crate::club::{Application, ContactId, Member, MemberState, Player, PlayerId, round_to_tenths};

fn member(row: &Row) -> rusqlite::Result<Member> {
    let is_rated: bool = row.get("is_rated")?;
    let rounded =
        |column| Ok::<_, rusqlite::Error>(is_rated.then_some(round_to_tenths(row.get(column)?)));
    Ok(Member {
        name: row.get("name")?,
        address: row.get("address")?,
        state: row.get("standing")?,
        rank: row.get("rung")?,
        rating: rounded("rating")?,
        deviation: rounded("deviation")?,
    })
}

fn application(row: &Row) -> rusqlite::Result<Application> {
    Ok(Application {
        contact: contact(row)?,
        sponsor: row.get("sponsor_id")?,
    })
}

impl Db<'_> {
    /// The organisers' list: the main ladder from the top, then the other members, then those who
    /// have asked to join.
    pub fn members(self) -> Result<Vec<Member>> {
        let sql = format!(
            "SELECT name, address, rung, rating, deviation, {IS_RATED} AS is_rated,
                 CASE WHEN address.id IN banned_address THEN 'banned'
                      WHEN address.id IN (SELECT address_id FROM application) THEN 'pending'
                      WHEN NOT is_member THEN 'removed'
                      WHEN state = 'stopped' THEN 'stopped'
                      WHEN state = 'suspended' OR address.id IN (
                          SELECT address_id FROM failing WHERE is_reported) THEN 'bouncing'
                      WHEN invited THEN 'invited'
                      ELSE 'active' END AS standing
             FROM player JOIN address ON address.id = address_id
             LEFT JOIN ladder ON ladder.player_id = player.id AND ladder_name = 'main'
             ORDER BY rung IS NULL, rung, player.id"
        );
        let mut members = self.list(&sql, [], member)?;
        for Application { contact, .. } in self.applications()? {
            if contact.player.is_none() {
                members.push(Member {
                    name: self.name_in_header(contact.id)?.unwrap_or_default(),
                    address: contact.address.to_string(),
                    state: MemberState::Pending,
                    rank: None,
                    rating: None,
                    deviation: None,
                });
            }
        }
        Ok(members)
    }

    /// The members whom other members may see, the most recently active first.
    pub fn public_members(self) -> Result<Vec<Player>> {
        let sql = "SELECT * FROM player WHERE is_member AND is_public
                   AND address_id IS NOT NULL AND address_id NOT IN banned_address
                   ORDER BY active_at DESC, id";
        self.list(sql, [], player)
    }

    /// The members who have shown that they read their address, and may be written to.
    pub fn reachable_members(self) -> Result<Vec<Player>> {
        let sql = "SELECT player.* FROM player JOIN address ON address.id = address_id
                   WHERE is_member AND proven AND state = 'open'
                   AND address.id NOT IN banned_address ORDER BY player.id";
        self.list(sql, [], player)
    }

    /// The open requests to join, oldest first.
    pub fn applications(self) -> Result<Vec<Application>> {
        let sql = "SELECT * FROM application JOIN address ON id = address_id
                   WHERE id NOT IN banned_address ORDER BY at, id";
        self.list(sql, [], application)
    }

    /// Adds a request to join. Returns false if this address has one already.
    pub fn add_application(
        self,
        contact: ContactId,
        sponsor: Option<PlayerId>,
        now: Timestamp,
    ) -> Result<bool> {
        let sql = "INSERT OR IGNORE INTO application (address_id, at, sponsor_id) VALUES (?, ?, ?)";
        Ok(self.change(sql, params![contact, now, sponsor])? > 0)
    }

    /// Removes and returns an address's request to join.
    pub fn take_application(self, contact: ContactId) -> Result<Option<Application>> {
        let sql = "SELECT * FROM application JOIN address ON id = address_id WHERE id = ?";
        let found = self.find(sql, [contact], application)?;
        self.run("DELETE FROM application WHERE address_id = ?", [contact])?;
        Ok(found)
    }

    pub fn drop_applications_before(self, before: Timestamp) -> Result<()> {
        self.run("DELETE FROM application WHERE at < ?", [before])
    }

    /// Deletes what a player has pending: seeks, conditional moves, notes, watched games, coach
    /// jobs and requests to add an address.
    pub fn drop_pending_of(self, player: PlayerId) -> Result<()> {
        for sql in [
            "DELETE FROM held WHERE adopter_id = ?",
            "DELETE FROM seek WHERE player_id = ?",
            "DELETE FROM plan WHERE player_id = ?",
            "DELETE FROM note WHERE player_id = ?",
            "DELETE FROM watcher WHERE player_id = ?",
            "DELETE FROM coach_job WHERE player_id = ?",
        ] {
            self.run(sql, [player])?;
        }
        Ok(())
    }
}
