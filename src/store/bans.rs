//! Banned addresses and domains.

use anyhow::Result;

use super::{Db, single};
use crate::club::{PlayerId, short_hash};
use crate::mail::Address;

/// The form in which a ban keeps the address of someone who has been erased.
fn hashed(text: &str) -> String {
    format!("#{:x}", short_hash(text.as_bytes()))
}

impl Db<'_> {
    /// Bans an address and withholds its queued mail. Returns false if it was banned already.
    pub fn ban_address(self, address: &Address) -> Result<bool> {
        self.ban(address.as_str(), &address.mailbox())
    }

    /// Bans every address in a domain, in the same way.
    pub fn ban_domain(self, domain: &str) -> Result<bool> {
        let target = format!("@{domain}");
        self.ban(&target, &target)
    }

    fn ban(self, target: &str, mailbox: &str) -> Result<bool> {
        let sql = "INSERT OR IGNORE INTO ban (target, mailbox) VALUES (?, ?)";
        let is_new = self.change(sql, [target, mailbox])? > 0;
        let sql = "UPDATE outbox SET state = 'withheld', error = 'banned'
                   WHERE state = 'queued' AND NOT ignores_stop AND address_id IN banned_address";
        self.run(sql, [])?;
        Ok(is_new)
    }

    /// Lifts the ban of an address, or of a domain such as `@example.org`. Returns false if there
    /// was none.
    pub fn unban(self, target: &str) -> Result<bool> {
        let sql = "DELETE FROM ban WHERE target IN (?, ?)";
        Ok(self.change(sql, [target, &hashed(target)])? > 0)
    }

    /// Whether this exact address or its domain is banned.
    pub fn is_named_by_ban(self, address: &Address) -> Result<bool> {
        self.get(
            "SELECT EXISTS (SELECT 1 FROM ban WHERE target IN (?, ?, '@' || ?))",
            (address, hashed(address.as_str()), address.domain()),
            single,
        )
    }

    /// Whether an address is banned, including as another spelling of a banned one, such as with a
    /// new `+tag`. A spelling that has its own account is exempt, because a family may share a
    /// mailbox.
    pub fn is_banned(self, address: &Address) -> Result<bool> {
        let mailbox = address.mailbox();
        let sql = "SELECT EXISTS (SELECT 1 FROM ban WHERE mailbox IN (?, ?))";
        let shares_mailbox: bool = self.get(sql, [&mailbox, &hashed(&mailbox)], single)?;
        Ok(self.is_named_by_ban(address)? || (shares_mailbox && !self.has_owner(address)?))
    }

    /// Replaces the address in any ban of it by a hash, so that the ban outlasts an erasure.
    pub(super) fn hash_ban(self, address: &Address) -> Result<()> {
        let sql = "UPDATE OR REPLACE ban SET target = ?, mailbox = ? WHERE target = ?";
        self.run(
            sql,
            (
                hashed(address.as_str()),
                hashed(&address.mailbox()),
                address,
            ),
        )
    }

    /// Whether the domain is banned, or any address that we know is there.
    pub fn knows_domain(self, domain: &str) -> Result<bool> {
        let sql = "SELECT '@' || ?1 IN (SELECT target FROM ban) OR EXISTS (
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
