//! The queries of `hexpost queue`, with which the operator inspects, retries and drops mail.

use anyhow::Result;
use rusqlite::{Row, params};

use crate::clock::Timestamp;
use crate::club::{ContactId, MailId};
use crate::store::{Db, single};

/// An incoming or outgoing mail as `hexpost queue` lists it.
pub struct QueueEntry {
    /// `in` or `out`.
    pub direction: String,
    /// Its number among the mails of that direction.
    pub id: i64,
    pub state: String,
    pub since: Timestamp,
    /// The recipient of an outgoing mail, or the sender of an incoming one that has been read.
    pub recipient: Option<(ContactId, String)>,
    pub cause: Option<String>,
}

/// Selects the incoming mail that is not done, and the outgoing mail that is not sent.
const UNFINISHED: &str = "
    SELECT 'in' AS direction, id, iif(fetch_at IS NULL, state, 'unfetched'), received_at,
        NULL, NULL, note
    FROM inbox WHERE state <> 'done'
    UNION ALL
    SELECT 'out', outbox.id, outbox.state, created_at, address_id, address, error
    FROM outbox JOIN address ON address.id = address_id WHERE outbox.state <> 'sent'";

/// Selects the incoming mail that has been read and whose text is still stored. Its state is the
/// first word of its note: `ignored` or `asked`, and otherwise `applied`.
const READ: &str = "
    SELECT 'in' AS direction, inbox.id AS id,
        iif(instr(note, ': '), substr(note, 1, instr(note, ': ') - 1), 'applied') AS state,
        received_at, address_id, address, substr(note, instr(note || ': ', ': ') + 2)
    FROM inbox JOIN inbox_raw USING (id) LEFT JOIN address ON address.id = address_id
    WHERE inbox.state = 'done'";

fn queue_entry(row: &Row) -> rusqlite::Result<QueueEntry> {
    Ok(QueueEntry {
        direction: row.get(0)?,
        id: row.get(1)?,
        state: row.get(2)?,
        since: row.get(3)?,
        recipient: row.get::<_, Option<ContactId>>(4)?.zip(row.get(5)?),
        cause: row.get(6)?,
    })
}

impl QueueEntry {
    pub fn is_incoming(&self) -> bool {
        self.direction == "in"
    }

    /// The name by which the operator refers to it, such as `out 12`.
    pub fn name(&self) -> String {
        format!("{} {}", self.direction, self.id)
    }
}

impl Db<'_> {
    /// All mail that is waiting, has failed or has been set aside.
    pub fn queue_entries(self) -> Result<Vec<QueueEntry>> {
        self.list(&format!("{UNFINISHED} ORDER BY 1, 2"), [], queue_entry)
    }

    /// The incoming mails in the state `ignored` or `asked` whose text is still stored.
    pub fn read_mails(self, state: &str) -> Result<Vec<QueueEntry>> {
        let sql = format!("SELECT * FROM ({READ}) WHERE state = ? ORDER BY id");
        self.list(&sql, [state], queue_entry)
    }

    pub fn queue_entry(self, direction: &str, id: i64) -> Result<Option<QueueEntry>> {
        self.find(
            &format!(
                "SELECT * FROM ({UNFINISHED} UNION ALL {READ})
                 WHERE direction = ? AND id = ?"
            ),
            params![direction, id],
            queue_entry,
        )
    }

    /// The bytes of a mail, or `None` if they have been deleted or the mail was withheld before it
    /// was written.
    pub fn text_of(self, mail: &QueueEntry) -> Result<Option<Vec<u8>>> {
        let table = if mail.is_incoming() {
            "inbox_raw"
        } else {
            "outbox_raw"
        };
        Ok(self
            .find(
                &format!("SELECT raw FROM {table} WHERE id = ?"),
                [mail.id],
                single,
            )?
            .flatten())
    }

    /// Queues a mail as if it were new. An outgoing mail is then retried for another five days.
    pub fn retry_queue_entry(self, mail: &QueueEntry, now: Timestamp) -> Result<()> {
        if mail.state == "unfetched" {
            return self.run("UPDATE inbox SET fetch_at = 0 WHERE id = ?", [mail.id]);
        }
        if mail.is_incoming() {
            return self.run(
                "UPDATE inbox SET state = 'new', attempts = 0, note = NULL,
                     forced = forced OR state = 'done'
                 WHERE id = ?",
                [mail.id],
            );
        }
        let sql = "UPDATE outbox SET state = 'queued', attempts = 0, pauses = 0, created_at = ?1,
                       due_at = ?1, error = NULL, bad_recipient = FALSE, failure = NULL,
                       ours = FALSE, blocks_queue = FALSE, bounces = 0
                   WHERE id = ?2";
        self.run(sql, [now, mail.id])
    }

    pub fn drop_queue_entry(self, mail: &QueueEntry) -> Result<()> {
        if mail.state == "unfetched" {
            return self.drop_unfetched(MailId(mail.id));
        }
        if mail.is_incoming() {
            self.mark_done(MailId(mail.id), None, "dropped by the operator")?;
            return self.erase_mail(MailId(mail.id), false);
        }
        self.run("DELETE FROM outbox WHERE id = ?", [mail.id])
    }

    /// Counts the outgoing mails that have failed, except those that failed because of the
    /// recipient's address.
    pub fn count_failed(self) -> Result<u32> {
        let sql = "SELECT count(*) FROM outbox
                   WHERE state = 'failed' AND state <> 'queued' AND NOT bad_recipient";
        self.get(sql, [], single)
    }
}
