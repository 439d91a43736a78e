//! Addresses that our mail does not reach. `failed_mail.rs` has the single mails that failed.

use anyhow::Result;
use rusqlite::{Row, params};

use crate::clock::Timestamp;
use crate::club::{ContactId, FailingAddress, FailureKind, OutboxId};
use crate::mail::Rejection;
use crate::store::contacts::contact;
use crate::store::{Db, single};

const FAILING: &str = "
    SELECT *,
        (SELECT min(due_at) FROM outbox INDEXED BY outbox_by_address
         WHERE address_id = address.id AND state = 'sent' AND sent_number > last_after) AS tried_at,
        (SELECT due_at FROM outbox INDEXED BY outbox_delivered
         WHERE state = 'sent' AND sent_number > first_after AND sent_number <= last_after
         AND address_id <> address.id ORDER BY sent_number LIMIT 1) AS others_reached_at
    FROM failing CROSS JOIN address ON address.id = address_id";

fn failing(row: &Row) -> rusqlite::Result<FailingAddress> {
    Ok(FailingAddress {
        contact: contact(row)?,
        kind: row.get("kind")?,
        reason: row.get("reason")?,
        since: row.get("since")?,
        failed_at: row.get("failed_at")?,
        failures: row.get("failures")?,
        has_bounced: row.get("has_bounced")?,
        is_reported: row.get("is_reported")?,
        has_answered: row.get("has_answered")?,
        tried_at: row.get("tried_at")?,
        others_reached_at: row.get("others_reached_at")?,
    })
}

impl Db<'_> {
    pub fn failing(self, contact: ContactId) -> Result<Option<FailingAddress>> {
        self.find(
            &format!("{FAILING} WHERE address_id = ?"),
            [contact],
            failing,
        )
    }

    pub fn all_failing(self) -> Result<Vec<FailingAddress>> {
        self.list(
            &format!("{FAILING} ORDER BY since, address_id"),
            [],
            failing,
        )
    }

    /// Counts a failure against an address. `bounced` is given if the mail was sent and then
    /// bounced.
    pub fn add_failure(
        self,
        contact: ContactId,
        bounced: Option<OutboxId>,
        rejection: &Rejection,
        now: Timestamp,
    ) -> Result<()> {
        let sql = "INSERT INTO failing (address_id, kind, reason, since, failed_at, first_after,
                       last_after, failures, has_bounced)
                   SELECT ?1, ?2, ?3, ?4, ?4,
                       coalesce((SELECT sent_number FROM outbox WHERE id = ?5), value),
                       value, 1, ?5 IS NOT NULL
                   FROM counter WHERE name = 'sent'
                   ON CONFLICT DO UPDATE SET kind = ?2, reason = ?3, failed_at = ?4,
                       last_after = excluded.last_after, failures = failures + 1,
                       has_bounced = has_bounced OR excluded.has_bounced, has_answered = FALSE";
        let kind = FailureKind::of(rejection);
        self.run(sql, params![contact, kind, rejection.reason, now, bounced])
    }

    /// Lists each stopped or suspended address as failing if its owner is in a game against a
    /// person, so that the opponent gets told.
    pub fn add_closed_addresses(self, now: Timestamp) -> Result<()> {
        let sql = "INSERT INTO failing (address_id, kind, since, failed_at)
                   SELECT address.id, iif(state = 'stopped', 'stopped', 'refused'), ?1, ?1
                   FROM address INDEXED BY address_closed
                   CROSS JOIN player ON player.id = player_id AND address_id = address.id
                   WHERE state <> 'open' AND EXISTS (
                       SELECT 1 FROM game WHERE (first_id = player.id OR second_id = player.id)
                       AND status = 'active' AND bot_level IS NULL)
                   ON CONFLICT DO UPDATE SET kind = 'stopped', since = ?1, is_reported = FALSE,
                       has_answered = FALSE
                   WHERE excluded.kind = 'stopped' AND (kind <> 'stopped' OR has_answered)";
        self.run(sql, [now])
    }

    /// Notes that the address's owner has written, so that any further failures count from now.
    pub fn mark_answered(self, contact: ContactId, now: Timestamp) -> Result<()> {
        let sql = "UPDATE failing SET has_answered = TRUE, since = ?, failures = 0
                   WHERE address_id = ?";
        self.run(sql, (now, contact))
    }

    pub fn mark_reported(self, contact: ContactId) -> Result<()> {
        let sql = "UPDATE failing SET is_reported = TRUE WHERE address_id = ?";
        self.run(sql, [contact])
    }

    pub fn drop_failing(self, contact: ContactId) -> Result<()> {
        self.run("DELETE FROM failing WHERE address_id = ?", [contact])
    }

    pub fn has_queued_mail(self, contact: ContactId) -> Result<bool> {
        let sql = "SELECT EXISTS (SELECT 1 FROM outbox WHERE address_id = ? AND state = 'queued')";
        self.get(sql, [contact], single)
    }
}
