//! Deleting stored mail: old mail, and mail that contains a password.

use anyhow::Result;

use crate::clock::Timestamp;
use crate::club::MailId;
use crate::store::{Db, single};

impl Db<'_> {
    /// Overwrites the text of an incoming mail. With `origin_too`, the copy in the mailbox is also
    /// marked for deletion.
    pub fn erase_mail(self, id: MailId, origin_too: bool) -> Result<()> {
        self.overwriting(|| self.run("DELETE FROM inbox_raw WHERE id = ?", [id]))?;
        self.run(
            "UPDATE inbox SET erase_origin = ?1 AND origin IS NOT NULL WHERE id = ?2",
            (origin_too, id),
        )
    }

    /// Deletes up to `most` incoming and `most` outgoing mails that were finished before `before`,
    /// and returns whether there may be more. An incoming mail keeps its row, so that a duplicate
    /// is still recognised. With `origins_too`, the copies in the mailbox are marked for deletion.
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
        // Mail that was sent since an address began to fail is kept, because it shows that the
        // fault is not ours.
        let sql = "DELETE FROM outbox WHERE id IN (
                       SELECT id FROM outbox
                       WHERE state IN ('sent', 'failed', 'withheld') AND state <> 'queued'
                       AND due_at < ?1 AND NOT (state = 'sent' AND due_at >= coalesce(
                           (SELECT min(since) FROM failing WHERE is_reported), ?1))
                       LIMIT ?2)";
        let sent = self.change(sql, (before, most))?;
        Ok(sent.max(received.len()) == most as usize)
    }

    /// Deletes the text of mail that was sent before `before`, and so is unlikely to bounce and
    /// need resending.
    pub fn drop_sent_texts(self, before: Timestamp) -> Result<()> {
        let sql = "DELETE FROM outbox_raw WHERE written_at < ?1 AND EXISTS (
                       SELECT 1 FROM outbox
                       WHERE outbox.id = outbox_raw.id AND state = 'sent' AND due_at < ?1)";
        self.run(sql, [before])
    }

    /// The mails whose copy in the mailbox is marked for deletion, each with the place of that
    /// copy.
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
}
