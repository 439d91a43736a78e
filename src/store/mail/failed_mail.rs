//! Outgoing mail that has been refused or has bounced, and the evidence for whose fault that is.
//!
//! Sent mails are numbered in order by `sent_number`. A failed mail's `failed_after` is the number
//! reached when it began to fail, so comparing the two shows whether anything has got through
//! since.

use anyhow::Result;
use rusqlite::{Row, params};

use crate::clock::Timestamp;
use crate::club::{ContactId, GameId, MailId, OutboxId};
use crate::mail::Rejection;
use crate::store::Db;

/// The condition that no mail has got through since this one began to fail.
const NONE_THROUGH_SINCE: &str = "failed_after >= (
    SELECT coalesce(max(sent_number), 0) FROM outbox INDEXED BY outbox_delivered
    WHERE state = 'sent')";

/// The condition that this mail's address is not already known to fail while other mail gets
/// through. One more failure to such an address is no sign of a fault on our side.
const IS_NEW_FAILURE: &str = "NOT EXISTS (
    SELECT 1 FROM failing WHERE failing.address_id = outbox.address_id AND EXISTS (
        SELECT 1 FROM outbox AS other INDEXED BY outbox_delivered
        WHERE other.state = 'sent' AND other.sent_number > first_after
        AND other.address_id <> failing.address_id))";

/// The condition for mails that fail with the code `?1`, while no other mail gets through.
fn failing_alike() -> String {
    format!("failure = ?1 AND {NONE_THROUGH_SINCE} AND {IS_NEW_FAILURE}")
}

const TRIED: &str = "
    SELECT outbox.*, EXISTS (SELECT 1 FROM outbox_raw WHERE id = outbox.id)
        AND (outbox.state = 'queued' OR ignores_stop OR address.state = 'open' AND NOT EXISTS (
            SELECT 1 FROM banned_address WHERE banned_address.id = address.id))
        AS may_go_again
    FROM outbox JOIN address ON address.id = address_id";

/// An outgoing mail that we have tried to send.
pub struct TriedMail {
    pub id: OutboxId,
    pub to: ContactId,
    /// The incoming mail that led to it.
    pub cause: Option<MailId>,
    /// The game in which it tells its reader that it is their turn.
    pub turn_in: Option<GameId>,
    pub created_at: Timestamp,
    /// When our server accepted it, or `None` if it is not in the state `sent`.
    pub sent_at: Option<Timestamp>,
    pub attempts: u32,
    pub bounces: u32,
    /// It can be sent again: its text is still stored, and its address has not been closed or
    /// banned.
    pub may_go_again: bool,
}

fn tried(row: &Row) -> rusqlite::Result<TriedMail> {
    let state: String = row.get("state")?;
    Ok(TriedMail {
        id: row.get("id")?,
        to: row.get("address_id")?,
        cause: row.get("mail_id")?,
        turn_in: row.get("turn_in")?,
        created_at: row.get("created_at")?,
        sent_at: (state == "sent").then_some(row.get("due_at")?),
        attempts: row.get("attempts")?,
        bounces: row.get("bounces")?,
        may_go_again: row.get("may_go_again")?,
    })
}

/// Why a mail waits for another try.
#[derive(Clone, Copy, PartialEq)]
pub enum RetryCause {
    /// The fault is not ours.
    NotOurs,
    /// The fault is ours, but other mail gets through.
    Ours,
    /// No mail of ours gets through, as far as we know.
    WholeQueue,
}

/// A fault on our side that has stopped all outgoing mail.
pub struct Blockage {
    pub reason: String,
    /// If the mail was accepted and then bounced, when to try sending again.
    pub paused_until: Option<Timestamp>,
}

impl Db<'_> {
    pub fn tried_mail(self, id: OutboxId) -> Result<Option<TriedMail>> {
        self.find(&format!("{TRIED} WHERE outbox.id = ?"), [id], tried)
    }

    /// Marks a mail as failed, until [`Db::try_again`] queues it again. If earlier mail to the same
    /// address failed with the same code, and none has reached it since, this counts as the same
    /// run of failures.
    pub fn mark_failed(self, id: OutboxId, rejection: &Rejection, now: Timestamp) -> Result<()> {
        let sql = "UPDATE outbox SET state = 'failed', error = ?1, failure = ?2, due_at = ?3,
                       ours = FALSE, blocks_queue = FALSE, bounces = bounces + (state = 'sent'),
                       failed_after = CASE WHEN failure = ?2 THEN failed_after
                           WHEN state = 'sent' THEN coalesce(sent_number, 0)
                           ELSE coalesce(
                               (SELECT min(failed_after) FROM outbox AS earlier
                                WHERE address_id = outbox.address_id AND failure = ?2
                                AND state IN ('queued', 'failed') AND failed_after >= (
                                    SELECT coalesce(max(sent_number), 0) FROM outbox AS delivered
                                    WHERE address_id = outbox.address_id AND state = 'sent')),
                               (SELECT value FROM counter WHERE name = 'sent')) END
                   WHERE id = ?4";
        self.run(sql, params![rejection.reason, rejection.code, now, id])
    }

    /// Marks a failure as the fault of the recipient's address, so that the operator is not alerted
    /// to it.
    pub fn blame_recipient(self, id: OutboxId) -> Result<()> {
        self.run("UPDATE outbox SET bad_recipient = TRUE WHERE id = ?", [id])
    }

    pub fn set_error(self, id: OutboxId, error: &str) -> Result<()> {
        self.run("UPDATE outbox SET error = ? WHERE id = ?", (error, id))
    }

    /// Queues a mail again for the time `at`. If the whole queue is failing, the mail moves to the
    /// back and is not charged an attempt, unless it has bounced.
    pub fn try_again(self, id: OutboxId, at: Timestamp, delay: RetryCause) -> Result<()> {
        let sql = "UPDATE outbox SET state = 'queued', bad_recipient = FALSE, due_at = ?1,
                       ours = ?2, blocks_queue = ?3, pauses = pauses + (?3 AND bounces = 0),
                       attempts = attempts + (NOT ?3 OR bounces > 0)
                   WHERE id = ?4";
        let is_ours = delay != RetryCause::NotOurs;
        self.run(
            sql,
            params![at, is_ours, delay == RetryCause::WholeQueue, id],
        )
    }

    /// Up to eight addresses whose mail fails with this code while no other mail gets through, each
    /// with whether it is proven.
    pub fn recipients_failing_alike(self, code: &str) -> Result<Vec<(ContactId, bool)>> {
        let sql = format!(
            "SELECT DISTINCT address_id, proven FROM outbox JOIN address ON address.id = address_id
             WHERE {} AND outbox.state IN ('queued', 'failed') LIMIT 8",
            failing_alike()
        );
        self.list(&sql, [code], |row| Ok((row.get(0)?, row.get(1)?)))
    }

    /// The mails that have failed with this code while no other mail gets through, and are not
    /// queued for another try.
    pub fn failed_alike(self, code: &str) -> Result<Vec<TriedMail>> {
        let sql = format!(
            "{TRIED} WHERE {} AND outbox.state = 'failed'",
            failing_alike()
        );
        self.list(&sql, [code], tried)
    }

    /// Looks for a fault that affects everybody: queued mail from before `before` has failed for
    /// several addresses, and nothing has got through since. Returns the number of such mails and
    /// one of their errors.
    pub fn failing_for_all(self, before: Timestamp) -> Result<Option<(i64, String)>> {
        let sql = format!(
            "SELECT count(*), max(error) FROM outbox INDEXED BY outbox_due
             WHERE state = 'queued' AND failure IS NOT NULL AND created_at <= ?
             AND {NONE_THROUGH_SINCE} AND {IS_NEW_FAILURE} HAVING count(DISTINCT address_id) > 1"
        );
        self.find(&sql, [before], |row| Ok((row.get(0)?, row.get(1)?)))
    }

    pub fn blockage(self) -> Result<Option<Blockage>> {
        let sql = format!(
            "SELECT error, iif(bounces > 0, due_at, NULL) FROM outbox INDEXED BY outbox_ours
             WHERE ours AND blocks_queue AND state = 'queued' AND {NONE_THROUGH_SINCE}
             ORDER BY due_at LIMIT 1"
        );
        self.find(&sql, [], |row| {
            Ok(Blockage {
                reason: row.get(0)?,
                paused_until: row.get(1)?,
            })
        })
    }

    /// Counts the mails that are delayed by a fault on our side, and returns the latest one's
    /// error. That includes mail which was resent after `since`, and may still bounce again.
    pub fn delayed_by_our_fault(self, since: Timestamp) -> Result<Option<(i64, String)>> {
        let sql = "SELECT count(*) OVER (), coalesce(error, '') FROM outbox INDEXED BY outbox_ours
                   WHERE ours AND (state = 'queued' OR state = 'sent' AND due_at > ?)
                   ORDER BY id DESC LIMIT 1";
        self.find(sql, [since], |row| Ok((row.get(0)?, row.get(1)?)))
    }
}
