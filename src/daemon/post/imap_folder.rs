//! Accepting the new mail of one IMAP folder. A mail that cannot be fetched holds up no other.

use std::collections::HashMap;
use std::panic::catch_unwind;

use anyhow::Result;
use sha2::{Digest, Sha256};

use super::acceptor::{Acceptor, BATCH, log_accepted};
use super::origin::Origin;
use crate::clock::HOUR;
use crate::mail::{self, HEAD_BYTES, printable};
use crate::store::{Awaited, Db, MailboxCursor};
use crate::transport::{Imap, Listed, Unfetched};

/// How many of its latest mails are looked at in a junk folder that is new to us.
const JUNK_BACKLOG: usize = 200;
const FIRST_WAIT: i64 = 5 * 60;
const LONGEST_WAIT: i64 = 6 * HOUR;

/// The folder that the connection has open.
pub(super) struct Folder<'a> {
    pub imap: &'a mut Imap,
    /// What its cursor is stored under.
    pub name: &'a str,
    /// Only mail with one of our keys is taken from it.
    pub is_junk: bool,
}

impl Folder<'_> {
    fn origin_of(&self, uid: u32) -> String {
        let origin = Origin {
            mailbox: self.name,
            uid_validity: self.imap.uid_validity,
            uid,
        };
        origin.to_string()
    }
}

impl Acceptor<'_> {
    pub(super) fn take_folder(&mut self, folder: &mut Folder) -> Result<()> {
        let saved = self.store.read().cursor(folder.name)?;
        let valid = saved.filter(|cursor| cursor.uid_validity == folder.imap.uid_validity);
        let mut uids = folder
            .imap
            .uids_after(valid.map_or(0, |cursor| cursor.last_uid))?;
        let mut cursor = match valid {
            Some(cursor) => cursor,
            None => {
                let cursor = new_cursor(folder, saved, &uids);
                self.store.write(|db| db.save_cursor(folder.name, cursor))?;
                cursor
            }
        };
        uids.retain(|&uid| uid > cursor.last_uid);
        for batch in uids.chunks(BATCH) {
            self.take_batch(folder, batch, &mut cursor)?;
        }
        for awaited in self.store.read().awaited((self.now)())? {
            self.take_awaited(folder, &awaited)?;
        }
        Ok(())
    }

    fn take_batch(
        &mut self,
        folder: &mut Folder,
        batch: &[u32],
        cursor: &mut MailboxCursor,
    ) -> Result<()> {
        let name = folder.name;
        let last = batch[batch.len() - 1];
        let mut listed = match folder.imap.list(batch[0], last) {
            Ok(listed) => listed,
            Err(fault) if batch[0] <= cursor.backlog_until => return Err(fault.into()),
            // One of them may be what breaks the connection, so the next listing is one shorter.
            Err(fault) => {
                cursor.last_uid = batch[0];
                return self.await_later(folder, *cursor, fault.into());
            }
        };
        if cursor.first_run && batch[0] <= cursor.backlog_until {
            let old: Vec<Listed> = listed
                .extract_if(.., |mail| mail.uid <= cursor.backlog_until)
                .collect();
            cursor.last_uid = last.min(cursor.backlog_until);
            self.store.write(|db| {
                for mail in &old {
                    db.remember_old_mail(&identity(mail))?;
                }
                db.save_cursor(name, *cursor)
            })?;
        }
        let listed: HashMap<u32, Listed> = listed.into_iter().map(|it| (it.uid, it)).collect();
        for &uid in &batch[batch.partition_point(|&uid| uid <= cursor.last_uid)..] {
            cursor.last_uid = uid;
            match listed.get(&uid) {
                Some(mail) if self.is_old(mail, cursor)? => {}
                Some(mail) => match self.download(folder, mail) {
                    Ok(raw) => self.keep(folder, mail, &raw, |db| db.save_cursor(name, *cursor))?,
                    Err(why) => self.await_later(folder, *cursor, why)?,
                },
                None => self.await_later(folder, *cursor, Unfetched::empty_answer())?,
            }
        }
        self.store.write(|db| db.save_cursor(name, *cursor))
    }

    /// Whether the mailbox held it at the first run, under another UID.
    fn is_old(&self, mail: &Listed, cursor: &MailboxCursor) -> Result<bool> {
        Ok(mail.uid <= cursor.backlog_until && self.store.read().is_old_mail(&identity(mail))?)
    }

    fn download(&self, folder: &mut Folder, mail: &Listed) -> Result<Vec<u8>, Unfetched> {
        let limit = (mail.size > self.max_bytes).then_some(HEAD_BYTES);
        folder.imap.download(mail, limit)
    }

    /// Stores a mail unless it is junk. `progress` records that, in the same transaction.
    fn keep(
        &mut self,
        folder: &mut Folder,
        mail: &Listed,
        raw: &[u8],
        progress: impl FnOnce(Db) -> Result<()>,
    ) -> Result<()> {
        if folder.is_junk && !self.has_valid_key(raw)? {
            return self.store.write(progress);
        }
        let id = self.store.write(|db| {
            let id = db.accept(raw, mail.size.max(raw.len()), self.max_bytes, (self.now)())?;
            db.set_origin(id, &folder.origin_of(mail.uid))?;
            progress(db).map(|()| id)
        })?;
        log_accepted(id, mail.size);
        (self.accepted)();
        Ok(folder.imap.mark_seen(mail.uid)?)
    }

    fn has_valid_key(&self, raw: &[u8]) -> Result<bool> {
        let context = mail::Context {
            own_address: self.own_address,
            authserv_id: None,
        };
        // Spam that crashes the reader must not take this thread with it.
        let keys = catch_unwind(|| mail::read(raw, false, &context).keys);
        for key in keys.unwrap_or_default() {
            if self.store.read().find_key(&key)?.is_some() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Moves the cursor past the mail that it points at, and notes that mail for later.
    fn await_later(
        &mut self,
        folder: &Folder,
        cursor: MailboxCursor,
        why: Unfetched,
    ) -> Result<()> {
        let origin = folder.origin_of(cursor.last_uid);
        let note = note_on(cursor.last_uid, &why);
        let id = self.store.write(|db| {
            db.save_cursor(folder.name, cursor)?;
            db.add_awaited(&origin, &note, (self.now)())
        })?;
        go_on_after(why)?;
        tracing::warn!(mail = id.0, "{note}; it will be tried again");
        Ok(())
    }

    fn take_awaited(&mut self, folder: &mut Folder, awaited: &Awaited) -> Result<()> {
        let origin = Origin::parse(&awaited.origin);
        let Some(origin) = origin.filter(|origin| origin.mailbox == folder.name) else {
            return Ok(());
        };
        let uid = origin.uid;
        // After a change of UIDVALIDITY, it is found again under its new UID.
        if origin.uid_validity != folder.imap.uid_validity || !folder.imap.holds(uid)? {
            return self.store.write(|db| db.drop_awaited(awaited.id));
        }
        let mut fetch = || {
            let mail = folder.imap.list(uid, uid)?.pop();
            let mail = mail.ok_or_else(Unfetched::empty_answer)?;
            self.download(folder, &mail).map(|raw| (mail, raw))
        };
        match fetch() {
            Ok((mail, raw)) => self.keep(folder, &mail, &raw, |db| db.drop_awaited(awaited.id)),
            Err(why) => {
                let slow_attempts = awaited.attempts.checked_sub(Awaited::QUICK_ATTEMPTS);
                let wait = slow_attempts.map_or(0, |slow| FIRST_WAIT << slow.min(16));
                let at = (self.now)() + wait.min(LONGEST_WAIT);
                self.store
                    .write(|db| db.await_again(awaited.id, &note_on(uid, &why), at))?;
                go_on_after(why)
            }
        }
    }
}

fn note_on(uid: u32, why: &Unfetched) -> String {
    printable(&format!("cannot fetch the mail with UID {uid}: {why}"))
}

fn go_on_after(why: Unfetched) -> Result<()> {
    match why {
        Unfetched::Refused(_) => Ok(()),
        Unfetched::Lost(fault) => Err(fault.into()),
    }
}

/// For a folder that is new to us, or whose UIDs have all changed.
fn new_cursor(folder: &Folder, saved: Option<MailboxCursor>, uids: &[u32]) -> MailboxCursor {
    let uid_validity = folder.imap.uid_validity;
    // Mail with one of our keys cannot be from before the first run.
    if folder.is_junk {
        return MailboxCursor {
            uid_validity,
            last_uid: uids.iter().rev().nth(JUNK_BACKLOG).copied().unwrap_or(0),
            backlog_until: 0,
            first_run: false,
        };
    }
    let first_run = saved.is_none_or(|it| it.first_run && it.last_uid < it.backlog_until);
    let count = uids.len();
    if !first_run {
        tracing::info!("the mailbox's UIDVALIDITY has changed: reading it again");
    } else if count > 0 {
        tracing::warn!("first run: the {count} mails already in the mailbox will not be answered");
    }
    MailboxCursor {
        uid_validity,
        last_uid: 0,
        backlog_until: uids.last().copied().unwrap_or(0),
        first_run,
    }
}

fn identity(mail: &Listed) -> Vec<u8> {
    Sha256::digest(&mail.section)[..16].to_vec()
}
