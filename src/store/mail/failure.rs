//! Outgoing mail that has been refused or has bounced.

use anyhow::Result;
use rusqlite::{Row, params};

use crate::clock::Timestamp;
use crate::club::{ContactId, GameId, LetterId, MailId};
use crate::mail::Rejection;
use crate::store::{Db, single};

/// Holds for a mail if no other has got through since it began to fail.
const NONE_THROUGH_SINCE: &str = "failed_after >= (
    SELECT coalesce(max(sent_number), 0) FROM outbox INDEXED BY outbox_delivered
    WHERE state = 'sent')";

/// Running games in which the latest word of the turn has not reached the player to move. A
/// mailbox that does not exist, or that wants no mail, is its owner's own affair.
pub(in crate::store) const UNDELIVERED_TURNS: &str = "
    SELECT game.id AS turn_in, outbox.state, outbox.created_at, due_at, attempts
    FROM outbox INDEXED BY outbox_turn_unsent
    LEFT JOIN shared_turn ON outbox_id = outbox.id
    CROSS JOIN game ON game.id = coalesce(shared_turn.game_id, outbox.turn_in)
    CROSS JOIN contest ON contest.game_id = game.id
    CROSS JOIN address ON address.id = address_id
    WHERE outbox.turn_in IS NOT NULL AND outbox.state IN ('queued', 'failed') AND NOT bad_recipient
    AND status = 'active' AND player_id = iif(mover = 'first', first_id, second_id)
    AND NOT EXISTS (
        SELECT 1 FROM outbox AS later WHERE later.turn_in = game.id AND later.id > outbox.id)
    AND NOT EXISTS (
        SELECT 1 FROM shared_turn AS later
        WHERE later.game_id = game.id AND later.outbox_id > outbox.id)";

const TRIED: &str = "
    SELECT outbox.*, proven, EXISTS (SELECT 1 FROM outbox_raw WHERE id = outbox.id)
        AND (outbox.state = 'queued' OR address.state <> 'stopped' AND NOT EXISTS (
            SELECT 1 FROM banned_address WHERE banned_address.id = address.id))
        AS may_go_again
    FROM outbox JOIN address ON address.id = address_id";

/// A mail that has been handed to a server.
pub struct Tried {
    pub id: LetterId,
    pub to: ContactId,
    /// Its address has shown that somebody reads it.
    pub is_proven: bool,
    pub cause: Option<MailId>,
    pub turn_in: Option<GameId>,
    pub created_at: Timestamp,
    /// When a server took it, unless it has come back since.
    pub sent_at: Option<Timestamp>,
    pub has_failed: bool,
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
        is_proven: row.get("proven")?,
        cause: row.get("mail_id")?,
        turn_in: row.get("turn_in")?,
        created_at: row.get("created_at")?,
        sent_at: (state == "sent").then_some(row.get("due_at")?),
        has_failed: state == "failed",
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

    /// The mails that have failed with this code, with nothing getting through since.
    pub fn failing_alike(self, code: &str) -> Result<Vec<Tried>> {
        let sql = format!(
            "{TRIED} WHERE failure = ? AND {NONE_THROUGH_SINCE}
             AND outbox.state IN ('queued', 'failed')"
        );
        self.list(&sql, [code], tried)
    }

    /// Queues again what was held back when an address was suspended.
    pub fn release_suspended(self, contact: ContactId) -> Result<()> {
        let sql = "UPDATE outbox SET state = 'queued', error = NULL
                   WHERE address_id = ? AND state = 'withheld' AND error = 'suspended'
                   AND id IN (SELECT id FROM outbox_raw)";
        self.run(sql, [contact])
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

    /// Notes that a mail tells its reader of their turn in each of these games.
    pub fn add_shared_turns(self, id: LetterId, games: &[GameId]) -> Result<()> {
        for game in games {
            self.run(
                "INSERT INTO shared_turn (game_id, outbox_id) VALUES (?, ?)",
                (game, id),
            )?;
        }
        Ok(())
    }

    /// The games in which a mail tells its reader that it is their turn.
    pub fn turns_told_by(self, id: LetterId) -> Result<Vec<GameId>> {
        let sql = "SELECT turn_in FROM outbox WHERE id = ?1 AND turn_in IS NOT NULL
                   UNION SELECT game_id FROM shared_turn WHERE outbox_id = ?1";
        self.list(sql, [id], single)
    }

    pub fn is_turn_undelivered(self, game: GameId) -> Result<bool> {
        let sql = format!("SELECT EXISTS (SELECT 1 FROM ({UNDELIVERED_TURNS}) WHERE turn_in = ?)");
        self.get(&sql, [game], single)
    }

    /// The games whose board failed for good before a time, and has not been written again.
    pub fn turns_lost_before(self, before: Timestamp) -> Result<Vec<GameId>> {
        let sql = format!(
            "SELECT turn_in FROM ({UNDELIVERED_TURNS}) WHERE state = 'failed' AND due_at <= ?"
        );
        self.list(&sql, [before], single)
    }

    /// How many boards from before a time have not even been tried.
    pub fn turns_untried_since(self, before: Timestamp) -> Result<i64> {
        let sql = format!(
            "SELECT count(*) FROM ({UNDELIVERED_TURNS})
             WHERE state = 'queued' AND attempts = 0 AND created_at <= ?"
        );
        self.get(&sql, [before], single)
    }
}
