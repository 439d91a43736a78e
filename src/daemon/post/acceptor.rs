//! The first commit: from the mailbox into the inbox table. The mailbox only changes afterwards.

use anyhow::Result;
use sha2::{Digest, Sha256};

use crate::clock::Timestamp;
use crate::club::MailId;
use crate::mail::HEAD_BYTES;
use crate::store::{MailboxCursor, Store};
use crate::transport::{Imap, Listed, Maildir};

/// How many mails are listed or stored at a time.
const BATCH: usize = 500;
const BATCH_BYTES: usize = 4 << 20;

/// The start of an origin. With a UID after it, it names one mail for good.
pub fn imap_origin(imap: &Imap, mailbox: &str) -> String {
    format!("{mailbox} {} ", imap.uid_validity)
}

/// Where fetched mail goes.
pub struct Acceptor<'a> {
    pub store: &'a mut Store,
    pub now: &'a dyn Fn() -> Timestamp,
    pub max_bytes: usize,
    pub accepted: &'a dyn Fn(),
}

impl Acceptor<'_> {
    /// A file that cannot be read holds up no other.
    pub fn take_maildir(&mut self, maildir: &Maildir) -> Result<()> {
        let mut paths = maildir
            .unread()
            .or_else(|_| maildir.create().and_then(|()| maildir.unread()))?
            .peekable();
        let mut unread = Ok(());
        while paths.peek().is_some() {
            maildir.create()?;
            let taken = self.store.write(|db| {
                let mut taken = Vec::new();
                let mut bytes = 0;
                while let Some(path) = paths.next_if(|_| taken.len() < BATCH && bytes < BATCH_BYTES)
                {
                    match maildir.read(&path, self.max_bytes) {
                        Ok((raw, size)) => {
                            let id = db.accept(&raw, size, self.max_bytes, (self.now)())?;
                            db.set_origin(
                                id,
                                &path.file_name().unwrap_or_default().to_string_lossy(),
                            )?;
                            bytes += raw.len();
                            taken.push((id, size, path));
                        }
                        Err(fault) => unread = Err(fault.into()),
                    }
                }
                Ok(taken)
            })?;
            for &(id, size, _) in &taken {
                log_accepted(id, size);
            }
            (self.accepted)();
            for (.., path) in &taken {
                maildir.mark_read(path)?;
            }
        }
        unread
    }

    pub fn take_imap(&mut self, imap: &mut Imap, mailbox: &str) -> Result<()> {
        let saved = self.store.read().cursor(mailbox)?;
        let valid = saved.filter(|cursor| cursor.uid_validity == imap.uid_validity);
        let uids = imap.uids_after(valid.map_or(0, |cursor| cursor.last_uid))?;
        let mut cursor = match valid {
            Some(cursor) => cursor,
            None => {
                let cursor = new_cursor(imap, saved, &uids);
                self.store.write(|db| db.save_cursor(mailbox, cursor))?;
                cursor
            }
        };
        for batch in uids.chunks(BATCH) {
            let last = batch[batch.len() - 1];
            let mut listed = imap.list(batch[0], last)?;
            if cursor.first_run && batch[0] <= cursor.backlog_until {
                let old: Vec<Listed> = listed
                    .extract_if(.., |mail| mail.uid <= cursor.backlog_until)
                    .collect();
                cursor.last_uid = last.min(cursor.backlog_until);
                self.store.write(|db| {
                    for mail in &old {
                        db.remember_old_mail(&identity(mail))?;
                    }
                    db.save_cursor(mailbox, cursor)
                })?;
            }
            for mail in listed {
                cursor.last_uid = mail.uid;
                if mail.uid > cursor.backlog_until
                    || !self.store.read().is_old_mail(&identity(&mail))?
                {
                    self.take_listed(imap, &mail, mailbox, cursor)?;
                }
            }
            cursor.last_uid = last;
            self.store.write(|db| db.save_cursor(mailbox, cursor))?;
        }
        Ok(())
    }

    fn take_listed(
        &mut self,
        imap: &mut Imap,
        mail: &Listed,
        mailbox: &str,
        cursor: MailboxCursor,
    ) -> Result<()> {
        let Some(raw) = imap.download(mail, (mail.size > self.max_bytes).then_some(HEAD_BYTES))?
        else {
            return Ok(());
        };
        let id = self.store.write(|db| {
            let id = db.accept(&raw, mail.size.max(raw.len()), self.max_bytes, (self.now)())?;
            db.set_origin(id, &format!("{}{}", imap_origin(imap, mailbox), mail.uid))?;
            db.save_cursor(mailbox, cursor).map(|()| id)
        })?;
        log_accepted(id, mail.size);
        (self.accepted)();
        Ok(imap.mark_seen(mail.uid)?)
    }
}

/// For a mailbox that is new to us, or whose UIDs have all changed.
fn new_cursor(imap: &Imap, saved: Option<MailboxCursor>, uids: &[u32]) -> MailboxCursor {
    let first_run = saved.is_none_or(|it| it.first_run && it.last_uid < it.backlog_until);
    let count = uids.len();
    if !first_run {
        tracing::info!("the mailbox's UIDVALIDITY has changed: reading it again");
    } else if count > 0 {
        tracing::warn!("first run: the {count} mails already in the mailbox will not be answered");
    }
    MailboxCursor {
        uid_validity: imap.uid_validity,
        last_uid: 0,
        backlog_until: uids.last().copied().unwrap_or(0),
        first_run,
    }
}

fn log_accepted(id: MailId, size: usize) {
    tracing::info!(mail = id.0, bytes = size, "accepted");
}

fn identity(mail: &Listed) -> Vec<u8> {
    Sha256::digest(&mail.section)[..16].to_vec()
}
