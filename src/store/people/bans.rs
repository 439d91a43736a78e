//! Banned mailboxes and domains.

use anyhow::Result;

use crate::club::PlayerId;
use crate::mail::Address;
use crate::store::{Db, single};

impl Db<'_> {
    /// `target` is an [`Address::mailbox`], or a domain with `@` before it. Also holds back what is
    /// queued for it. False if it was banned already.
    pub fn ban(self, target: &str) -> Result<bool> {
        let is_new = self.change("INSERT OR IGNORE INTO ban (mailbox) VALUES (?)", [target])? > 0;
        let sql = "UPDATE outbox SET state = 'withheld', error = 'banned'
                   WHERE state = 'queued' AND address_id IN (
                       SELECT id FROM address
                       WHERE ? IN (mailbox, substr(mailbox, instr(mailbox, '@'))))";
        self.run(sql, [target])?;
        Ok(is_new)
    }

    /// False if it was not banned.
    pub fn unban(self, target: &str) -> Result<bool> {
        Ok(self.change("DELETE FROM ban WHERE mailbox = ?", [target])? > 0)
    }

    pub fn is_banned(self, address: &Address) -> Result<bool> {
        self.get(
            "SELECT EXISTS (SELECT 1 FROM ban WHERE mailbox IN (?, '@' || ?))",
            (address.mailbox(), address.domain()),
            single,
        )
    }

    /// Whether the domain is banned, or any address that we know is there.
    pub fn knows_domain(self, domain: &str) -> Result<bool> {
        let sql = "SELECT '@' || ?1 IN ban OR EXISTS (
                       SELECT 1 FROM address WHERE substr(mailbox, instr(mailbox, '@') + 1) = ?1)";
        self.get(sql, [domain], single)
    }

    /// The members whose mail goes to this domain.
    pub fn members_at(self, domain: &str) -> Result<Vec<PlayerId>> {
        let sql = "SELECT player.id FROM player JOIN address ON address.id = address_id
                   WHERE is_member AND substr(mailbox, instr(mailbox, '@') + 1) = ?";
        self.list(sql, [domain], single)
    }
}
