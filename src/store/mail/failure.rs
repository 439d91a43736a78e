//! Outgoing mail that has been refused or has bounced.

use anyhow::Result;
use rusqlite::{Row, params};

use crate::clock::Timestamp;
use crate::club::{ContactId, GameId, LetterId, MailId};
use crate::mail::Rejection;
use crate::store::Db;

/// Holds for a mail if no other has got through since it began to fail.
const NONE_THROUGH_SINCE: &str = "failed_after >= (
    SELECT coalesce(max(sent_number), 0) FROM outbox INDEXED BY outbox_delivered
    WHERE state = 'sent')";

/// Holds for a mail unless its address has been failing while other mail got through. Such an address
/// shows nothing about our own standing.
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

/// A mail that has been handed to a server.
pub struct Tried {
    pub id: LetterId,
    pub to: ContactId,
    pub cause: Option<MailId>,
    pub turn_in: Option<GameId>,
    pub created_at: Timestamp,
    /// When a server took it, unless it has come back since.
    pub sent_at: Option<Timestamp>,
    pub attempts: u32,
    pub bounces: u32,
    /// Its text is still stored, and its reader has not left since it went out.
    pub may_go_again: bool,
}

fn tried(row: &Row) -> rusqlite::Result<Tried> {
    let state: String = row.get("state")?;
    Ok(Tried {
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
pub enum Delay {
    NotOurs,
    /// The fault is ours, but other mail gets through.
    Ours,
    /// No mail of ours gets through, as far as we know.
    WholeQueue,
}

/// The mails that have been refused for our sake, with nothing getting through since.
pub struct Blockage {
    pub reason: String,
    /// If they had been accepted and have bounced, when the first may go again.
    pub paused_until: Option<Timestamp>,
}

impl Db<'_> {
    pub fn tried(self, id: LetterId) -> Result<Option<Tried>> {
        self.find(&format!("{TRIED} WHERE outbox.id = ?"), [id], tried)
    }

    /// Leaves the mail failed, until [`Db::try_again`] says otherwise. A refusal goes on from any
    /// earlier one of its kind for the same recipient, unless they have had mail since.
    pub fn mark_failed(self, id: LetterId, rejection: &Rejection, now: Timestamp) -> Result<()> {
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

    /// Marks a failure as no work for the operator.
    pub fn blame_recipient(self, id: LetterId) -> Result<()> {
        self.run("UPDATE outbox SET bad_recipient = TRUE WHERE id = ?", [id])
    }

    pub fn set_error(self, id: LetterId, error: &str) -> Result<()> {
        self.run("UPDATE outbox SET error = ? WHERE id = ?", (error, id))
    }

    /// A failure of the whole queue is no attempt of this mail's, and sends it to the back.
    pub fn try_again(self, id: LetterId, at: Timestamp, delay: Delay) -> Result<()> {
        let sql = "UPDATE outbox SET state = 'queued', bad_recipient = FALSE, due_at = ?1,
                       ours = ?2, blocks_queue = ?3, pauses = pauses + (?3 AND bounces = 0),
                       attempts = attempts + (NOT ?3 OR bounces > 0)
                   WHERE id = ?4";
        let is_ours = delay != Delay::NotOurs;
        self.run(sql, params![at, is_ours, delay == Delay::WholeQueue, id])
    }

    /// A few of the recipients whose mail fails with this code while no other mail gets through, each
    /// with whether it has shown that somebody reads it.
    pub fn recipients_failing_alike(self, code: &str) -> Result<Vec<(ContactId, bool)>> {
        let sql = format!(
            "SELECT DISTINCT address_id, proven FROM outbox JOIN address ON address.id = address_id
             WHERE {} AND outbox.state IN ('queued', 'failed') LIMIT 8",
            failing_alike()
        );
        self.list(&sql, [code], |row| Ok((row.get(0)?, row.get(1)?)))
    }

    /// The mails to such recipients that are not waiting for another try.
    pub fn failed_alike(self, code: &str) -> Result<Vec<Tried>> {
        let sql = format!(
            "{TRIED} WHERE {} AND outbox.state = 'failed'",
            failing_alike()
        );
        self.list(&sql, [code], tried)
    }

    /// How many mails from before a time wait, and the cause of one, if they are for several
    /// recipients and no other mail has got through since they failed.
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

    /// How many mails wait through our fault, or were sent again after `since` and may yet bounce
    /// again, with the latest one's cause.
    pub fn held_for_our_sake(self, since: Timestamp) -> Result<Option<(i64, String)>> {
        let sql = "SELECT count(*) OVER (), coalesce(error, '') FROM outbox INDEXED BY outbox_ours
                   WHERE ours AND (state = 'queued' OR state = 'sent' AND due_at > ?)
                   ORDER BY id DESC LIMIT 1";
        self.find(sql, [since], |row| Ok((row.get(0)?, row.get(1)?)))
    }
}
