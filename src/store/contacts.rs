//! Addresses, and whether mail may go to them.

use anyhow::Result;
use rusqlite::{Row, params};

use super::{Db, single};
use crate::club::{AddressState, Contact, ContactId, Habit, LanguageState, Player, PlayerId};
use crate::mail::Address;

pub(super) fn contact(row: &Row) -> rusqlite::Result<Contact> {
    Ok(Contact {
        id: row.get("id")?,
        address: row.get("address")?,
        player: row.get("player_id")?,
        state: row.get("state")?,
        proven: row.get("proven")?,
        language: row.get("language")?,
        language_state: row.get("language_state")?,
    })
}

impl Db<'_> {
    pub fn contact(self, id: ContactId) -> Result<Contact> {
        self.get("SELECT * FROM address WHERE id = ?", [id], contact)
    }

    pub fn find_or_add_contact(self, address: &Address) -> Result<Contact> {
        match self.find(
            "SELECT * FROM address WHERE address = ?",
            [address],
            contact,
        )? {
            Some(found) => Ok(found),
            None => self.contact(self.insert(
                "INSERT INTO address (address, mailbox) VALUES (?, ?)",
                params![address, address.mailbox()],
            )?),
        }
    }

    pub fn knows_address(self, address: &Address) -> Result<bool> {
        let sql = "SELECT EXISTS (SELECT 1 FROM address WHERE address = ?)";
        self.get(sql, [address], single)
    }

    /// The player whose address it is, if any.
    pub fn owner_of(self, contact: &Contact) -> Result<Option<Player>> {
        contact.player.map(|id| self.player(id)).transpose()
    }

    pub fn contacts_of(self, player: PlayerId) -> Result<Vec<Contact>> {
        self.list(
            "SELECT * FROM address WHERE player_id = ? ORDER BY id",
            [player],
            contact,
        )
    }

    /// Gives an address to a player, or to nobody. It is remembered as a former name of the old
    /// owner, so that an erasure can find it, and takes the language of the new one.
    pub fn set_owner(self, id: ContactId, player: Option<PlayerId>) -> Result<()> {
        let sql = "INSERT OR IGNORE INTO former_name (player_id, name)
                   SELECT player_id, address FROM address
                   WHERE id = ? AND player_id IS NOT NULL AND player_id IS NOT ?";
        self.run(sql, params![id, player])?;
        let sql = "UPDATE address
                   SET language = main.language, language_state = main.language_state
                   FROM player JOIN address AS main ON main.id = player.address_id
                   WHERE address.id = ? AND player.id = ?";
        self.run(sql, params![id, player])?;
        self.run(
            "UPDATE address SET player_id = ?, forgotten = FALSE WHERE id = ?",
            params![player, id],
        )
    }

    /// Sets the language of an address and of its owner's other addresses. `None` is the club's.
    pub fn set_language(
        self,
        id: ContactId,
        tag: Option<&str>,
        state: LanguageState,
    ) -> Result<()> {
        let sql = "UPDATE address SET language = ?2, language_state = ?3
                   WHERE id = ?1 OR player_id = (SELECT player_id FROM address WHERE id = ?1)";
        self.run(sql, params![id, tag, state])
    }

    /// How the latest mails from this address began and ended, latest first.
    pub fn habits(self, id: ContactId) -> Result<Vec<Habit>> {
        let json: Option<String> =
            self.get("SELECT habits FROM address WHERE id = ?", [id], single)?;
        Ok(serde_json::from_str(json.as_deref().unwrap_or("[]"))?)
    }

    pub fn save_habits(self, id: ContactId, habits: &[Habit]) -> Result<()> {
        let json = serde_json::to_string(habits)?;
        self.run(
            "UPDATE address SET habits = ? WHERE id = ?",
            params![json, id],
        )
    }

    pub fn mark_proven(self, id: ContactId) -> Result<()> {
        self.run(
            "UPDATE address SET proven = TRUE, invited = FALSE WHERE id = ?",
            [id],
        )
    }

    /// Marks a stranger's address as invited. Returns false if any spelling of the address has an
    /// unanswered invitation already.
    pub fn claim_invitation(self, contact: &Contact) -> Result<bool> {
        let sql = "UPDATE address SET invited = TRUE WHERE id = ?
                   AND NOT EXISTS (SELECT 1 FROM address WHERE mailbox = ? AND invited)";
        Ok(self.change(sql, params![contact.id, contact.address.mailbox()])? > 0)
    }

    /// Opens, stops or suspends an address. The last two also withhold the mail that is queued for
    /// it.
    pub fn set_address_state(self, id: ContactId, state: AddressState) -> Result<()> {
        self.run(
            "UPDATE address SET state = ? WHERE id = ?",
            params![state, id],
        )?;
        if state != AddressState::Open {
            let sql = "UPDATE outbox SET state = 'withheld', error = ?
                       WHERE address_id = ? AND state = 'queued' AND NOT ignores_stop";
            self.run(sql, params![state, id])?;
        }
        Ok(())
    }

    /// Whether any spelling of this address has asked for no more mail.
    pub fn mailbox_is_stopped(self, address: &Address) -> Result<bool> {
        self.get(
            "SELECT EXISTS (SELECT 1 FROM address WHERE mailbox = ? AND state = 'stopped')",
            [address.mailbox()],
            single,
        )
    }

    /// The name in the From header of a newcomer's latest mail.
    pub fn name_in_header(self, contact: ContactId) -> Result<Option<String>> {
        let sql = "SELECT from_name FROM address WHERE id = ?";
        self.get(sql, [contact], single)
    }

    pub fn save_name_in_header(self, contact: ContactId, name: &str) -> Result<()> {
        let sql = "UPDATE address SET from_name = ? WHERE id = ?";
        self.run(sql, (name, contact))
    }

    pub fn has_owner(self, address: &Address) -> Result<bool> {
        let sql = "SELECT EXISTS (
                       SELECT 1 FROM address WHERE address = ? AND player_id IS NOT NULL)";
        self.get(sql, [address], single)
    }
}
