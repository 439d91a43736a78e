//! Removing what must not stay: old mail, passwords in stored mail, and the traces of a player who
//! has left.

use anyhow::Result;
use chrono_tz::Tz;

use super::{Db, Store, single};
use crate::clock::Timestamp;
use crate::club::{ContactId, DELETED, MailId, PlayerId};
use crate::mail::letters_of;

impl Db<'_> {
    /// Overwrites a stored mail. With `origin_too`, the mailbox's copy is marked for deletion.
    pub fn erase_mail(self, id: MailId, origin_too: bool) -> Result<()> {
        self.overwriting(|| self.run("DELETE FROM inbox_raw WHERE id = ?", [id]))?;
        self.run(
            "UPDATE inbox SET erase_origin = ?1 AND origin IS NOT NULL WHERE id = ?2",
            (origin_too, id),
        )
    }

    /// Drops up to `most` mails each way that ended before a time, and says whether there may be
    /// more. With `origins_too`, the mailbox's copies are marked for deletion.
    pub fn prune(self, before: Timestamp, origins_too: bool, most: u32) -> Result<bool> {
        let sql =
            "SELECT id FROM inbox WHERE state = 'done' AND NOT pruned AND received_at < ? LIMIT ?";
        let received: Vec<MailId> = self.list(sql, (before, most), single)?;
        for &id in &received {
            self.run("DELETE FROM inbox_raw WHERE id = ?", [id])?;
            let sql = "UPDATE inbox SET pruned = TRUE, note = NULL,
                           erase_origin = erase_origin OR ?1 AND origin IS NOT NULL,
                           origin = iif(erase_origin OR ?1, origin, NULL)
                       WHERE id = ?2";
            self.run(sql, (origins_too, id))?;
        }
        // While an address is failing, the rows of later mail show whether the fault is ours.
        let sql = "DELETE FROM outbox WHERE id IN (
                       SELECT id FROM outbox
                       WHERE state IN ('sent', 'failed', 'withheld') AND state <> 'queued'
                       AND due_at < ?1 AND NOT (state = 'sent' AND due_at >= coalesce(
                           (SELECT min(since) FROM failing WHERE is_reported), ?1))
                       LIMIT ?2)";
        let sent = self.change(sql, (before, most))?;
        Ok(sent.max(received.len()) == most as usize)
    }

    /// Drops the text of mail that was sent before a time, and is now unlikely to bounce.
    pub fn drop_sent_texts(self, before: Timestamp) -> Result<()> {
        let sql = "DELETE FROM outbox_raw WHERE written_at < ?1 AND EXISTS (
                       SELECT 1 FROM outbox
                       WHERE outbox.id = outbox_raw.id AND state = 'sent' AND due_at < ?1)";
        self.run(sql, [before])
    }

    pub fn origins_to_erase(self, most: u32) -> Result<Vec<(MailId, String)>> {
        self.list(
            "SELECT id, origin FROM inbox WHERE erase_origin LIMIT ?",
            [most],
            |row| Ok((row.get(0)?, row.get(1)?)),
        )
    }

    pub fn mark_origin_erased(self, id: MailId) -> Result<()> {
        self.run(
            "UPDATE inbox SET erase_origin = FALSE, origin = NULL WHERE id = ?",
            [id],
        )
    }

    /// Leaves only a row for the opponents' games to refer to. The addresses go in [`Store::tidy`].
    pub fn erase_player(self, player: PlayerId) -> Result<()> {
        // Any of them may name the player.
        self.overwriting(|| self.drop_sent_texts(Timestamp::MAX))?;
        let old_name = letters_of(&self.player(player)?.name);
        self.run(
            "UPDATE outbox SET letters = NULL WHERE instr(letters, ?)",
            [old_name],
        )?;
        let sql = "SELECT id FROM player WHERE ? IN (id, merged_into)";
        for account in self.list(sql, [player], single)? {
            self.erase_name(account)?;
        }
        for sql in [
            "UPDATE outbox SET state = 'withheld' WHERE state = 'queued'
             AND address_id IN (SELECT id FROM address WHERE player_id = ?)",
            "UPDATE address SET player_id = NULL, forgotten = TRUE WHERE player_id = ?",
            "DELETE FROM thread WHERE player_id = ?",
            "DELETE FROM preference WHERE player_id = ?",
            "DELETE FROM dial WHERE player_id = ?",
            "DELETE FROM solved WHERE player_id = ?",
            "DELETE FROM block WHERE ? IN (player_id, blocked_id)",
            "UPDATE application SET sponsor_id = NULL WHERE sponsor_id = ?",
        ] {
            self.run(sql, [player])?;
        }
        self.drop_pursuits_of(player)?;
        self.renew_subjects_of(player)
    }

    /// Leaves an account with nothing by which to know or reach its owner.
    pub(super) fn erase_name(self, player: PlayerId) -> Result<()> {
        self.update_player(player, |player| {
            player.name = format!("{DELETED}{}", player.id);
            player.is_public = true;
            player.contact = None;
            player.password_hash = None;
            player.zone = Tz::UTC;
        })?;
        Ok(())
    }

    /// Drops what a player has waiting: seeks, conditional moves, notes, watching and questions.
    pub fn drop_pursuits_of(self, player: PlayerId) -> Result<()> {
        for sql in [
            "DELETE FROM held WHERE adopter_id = ?",
            "DELETE FROM seek WHERE player_id = ?",
            "DELETE FROM plan WHERE player_id = ?",
            "DELETE FROM note WHERE player_id = ?",
            "DELETE FROM watcher WHERE player_id = ?",
            "DELETE FROM coaching WHERE player_id = ?",
        ] {
            self.run(sql, [player])?;
        }
        Ok(())
    }

    fn forget_address(self, id: ContactId) -> Result<()> {
        for sql in [
            "DELETE FROM tally WHERE subject IN (
                 SELECT address FROM address WHERE id = ?1
                 UNION SELECT mailbox FROM address WHERE id = ?1)",
            "DELETE FROM inbox_raw WHERE id IN (SELECT id FROM inbox WHERE address_id = ?)",
            "UPDATE inbox SET address_id = NULL WHERE address_id = ?",
            "DELETE FROM outbox WHERE address_id = ?",
            "DELETE FROM reply_key WHERE address_id = ?",
            "DELETE FROM held WHERE address_id = ?",
            "DELETE FROM address WHERE id = ?",
        ] {
            self.run(sql, [id])?;
        }
        Ok(())
    }

    /// Has SQLite zero the pages that `work` frees. It does not always, since that would write each
    /// sent mail a second time.
    fn overwriting(self, work: impl FnOnce() -> Result<()>) -> Result<()> {
        self.0.pragma_update(None, "secure_delete", "ON")?;
        let done = work();
        self.0.pragma_update(None, "secure_delete", "FAST")?;
        done
    }
}

impl Store {
    /// Forgets the addresses of those who have left and have had their last mail, and empties the
    /// write-ahead log, which would otherwise keep what has been erased.
    pub fn tidy(&mut self) -> Result<()> {
        let sql = "SELECT id FROM address WHERE forgotten AND player_id IS NULL AND NOT EXISTS (
                       SELECT 1 FROM outbox
                       WHERE address_id = address.id AND outbox.state = 'queued')";
        if !self.read().list(sql, [], single::<i64>)?.is_empty() {
            self.write(|db| {
                db.overwriting(|| {
                    for id in db.list(sql, [], single)? {
                        db.forget_address(id)?;
                    }
                    Ok(())
                })
            })?;
        }
        // A reader can keep this from finishing, and then the next call does it.
        Ok(self
            .connection
            .query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |_| Ok(()))?)
    }
}
