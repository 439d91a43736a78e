//! Fetching new mail from an IMAP mailbox and its junk folder.
//!
//! A cursor in the database records the last UID that was fetched from each folder. A mail that
//! cannot be fetched is tried again later, and does not hold up the others.

use std::collections::HashMap;
use std::fmt;
use std::panic::catch_unwind;
use std::time::Duration;

use anyhow::{Result, ensure};
use sha2::{Digest, Sha256};

use super::backoff::Schedule;
use super::fetch::{Acceptor, BATCH, log_accepted};
use crate::mail::{self, HEAD_BYTES, printable};
use crate::store::{Db, MailboxCursor, UnfetchedMail};
use crate::transport::{Account, FetchError, Imap, ListedMail};

/// How many of the latest mails are looked at in a junk folder that has not been read before.
const JUNK_BACKLOG: usize = 200;
/// When this many mails in a row cannot be fetched, the mailbox is reported as failing.
const MAX_UNFETCHED_IN_A_ROW: u32 = 3;
/// The waits between attempts to fetch one mail.
const REFETCH: Schedule = Schedule {
    free_failures: UnfetchedMail::QUICK_ATTEMPTS,
    first: Duration::from_mins(5),
    longest: Duration::from_hours(6),
};

pub(super) struct ImapMailbox {
    pub account: Account,
    pub folder: String,
    pub idle: bool,
    /// The connection is taken out for each use and only put back after a success, so that any
    /// error leads to a new one.
    pub connection: Option<Imap>,
}

impl ImapMailbox {
    /// The name under which a folder's cursor is stored.
    fn name_of(&self, folder: &str) -> String {
        let user = self.account.login.as_ref().map_or("", |(user, _)| user);
        format!("{user} {} {folder}", self.account.host).to_lowercase()
    }

    pub fn take_connection(&mut self) -> Result<Imap> {
        let connect = || Imap::connect(&self.account, &self.folder);
        Ok(self.connection.take().map_or_else(connect, Ok)?)
    }

    /// Fetches from both folders. The junk folder comes first, so that the connection is left
    /// waiting for news in the main one.
    pub fn fetch(&mut self, acceptor: &mut Acceptor) -> Result<()> {
        let mut imap = self.take_connection()?;
        let name = self.name_of(&self.folder);
        if let Some(junk) = imap.junk_folder().map(str::to_owned)
            && self.name_of(&junk) != name
            && imap.try_open(&junk)?.is_ok()
        {
            let taken = acceptor.take_folder(&mut Folder {
                imap: &mut imap,
                name: &self.name_of(&junk),
                is_junk: true,
            });
            // Trouble with the junk must not keep the rest from being read.
            if let Err(error) = taken {
                tracing::warn!("cannot read the folder {junk}: {error:#}");
                imap = self.take_connection()?;
            }
        }
        imap.open(&self.folder)?;
        acceptor.take_folder(&mut Folder {
            imap: &mut imap,
            name: &name,
            is_junk: false,
        })?;
        self.connection = Some(imap);
        let withheld = acceptor.store.read().count_unfetched_in_a_row(&name)?;
        ensure!(
            withheld < MAX_UNFETCHED_IN_A_ROW,
            "the IMAP server lists mail but has given none of the last {withheld}; `hexpost queue` \
             has its answers"
        );
        Ok(())
    }

    pub fn erase(&mut self, origin: &str) -> Result<()> {
        let Some(origin) = Origin::parse(origin) else {
            return Ok(());
        };
        let mut imap = self.take_connection()?;
        let folder = [Some(&*self.folder), imap.junk_folder()]
            .into_iter()
            .flatten()
            .find(|folder| self.name_of(folder) == origin.mailbox)
            .map(str::to_owned);
        // If UIDVALIDITY has changed, this UID means nothing. The mail is fetched again under its
        // new one.
        if let Some(folder) = folder
            && imap.try_open(&folder)?.is_ok()
            && imap.uid_validity == origin.uid_validity
            && let Some(why) = imap.delete(origin.uid)?
        {
            let uid = origin.uid;
            tracing::warn!("cannot delete the mail with UID {uid} from {folder}: {why}");
        }
        imap.open(&self.folder)?;
        self.connection = Some(imap);
        Ok(())
    }
}

/// The folder that the connection has open.
struct Folder<'a> {
    imap: &'a mut Imap,
    /// The name under which its cursor is stored.
    name: &'a str,
    /// Whether it is the junk folder, from which only mail with a valid reply key is taken.
    is_junk: bool,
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
    fn take_folder(&mut self, folder: &mut Folder) -> Result<()> {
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
        for awaited in self.store.read().unfetched_due((self.now)())? {
            self.retry_fetch(folder, &awaited)?;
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
            Err(fault) if batch[0] <= cursor.last_backlog_uid => return Err(fault.into()),
            // One of these mails may be what breaks the connection. The first is set aside for
            // later, so that each attempt makes progress.
            Err(fault) => {
                cursor.last_uid = batch[0];
                return self.retry_later(folder, *cursor, fault.into());
            }
        };
        if cursor.first_run && batch[0] <= cursor.last_backlog_uid {
            let old: Vec<ListedMail> = listed
                .extract_if(.., |mail| mail.uid <= cursor.last_backlog_uid)
                .collect();
            cursor.last_uid = last.min(cursor.last_backlog_uid);
            self.store.write(|db| {
                for mail in &old {
                    db.remember_old_mail(&header_hash(mail))?;
                }
                db.save_cursor(name, *cursor)
            })?;
        }
        let listed: HashMap<u32, ListedMail> = listed.into_iter().map(|it| (it.uid, it)).collect();
        for &uid in &batch[batch.partition_point(|&uid| uid <= cursor.last_uid)..] {
            cursor.last_uid = uid;
            match listed.get(&uid) {
                Some(mail) if self.is_old(mail, cursor)? => {}
                Some(mail) => match self.download(folder, mail) {
                    Ok(raw) => {
                        self.store_mail(folder, mail, &raw, |db| db.save_cursor(name, *cursor))?
                    }
                    Err(why) => self.retry_later(folder, *cursor, why)?,
                },
                None => self.retry_later(folder, *cursor, FetchError::empty_answer())?,
            }
        }
        self.store.write(|db| db.save_cursor(name, *cursor))
    }

    /// Whether this mail was already in the mailbox at the first run, under another UID.
    fn is_old(&self, mail: &ListedMail, cursor: &MailboxCursor) -> Result<bool> {
        Ok(mail.uid <= cursor.last_backlog_uid
            && self.store.read().is_old_mail(&header_hash(mail))?)
    }

    fn download(&self, folder: &mut Folder, mail: &ListedMail) -> Result<Vec<u8>, FetchError> {
        let limit = (mail.size > self.max_bytes).then_some(HEAD_BYTES);
        folder.imap.download(mail, limit)
    }

    /// Stores a mail, unless it is junk. `progress` saves how far the fetch has come, in the same
    /// transaction.
    fn store_mail(
        &mut self,
        folder: &mut Folder,
        mail: &ListedMail,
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
        // Spam that makes the parser panic must not end this thread.
        let keys = catch_unwind(|| mail::read(raw, false, &context).keys);
        for key in keys.unwrap_or_default() {
            if self.store.read().find_key(&key)?.is_some() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Saves the cursor past the mail that it points at, and lists that mail to be fetched later.
    fn retry_later(
        &mut self,
        folder: &Folder,
        cursor: MailboxCursor,
        why: FetchError,
    ) -> Result<()> {
        let origin = folder.origin_of(cursor.last_uid);
        let note = failure_note(cursor.last_uid, &why);
        let id = self.store.write(|db| {
            db.save_cursor(folder.name, cursor)?;
            db.add_unfetched(&origin, &note, (self.now)())
        })?;
        fail_if_connection_lost(why)?;
        tracing::warn!(mail = id.0, "{note}; it will be tried again");
        Ok(())
    }

    fn retry_fetch(&mut self, folder: &mut Folder, awaited: &UnfetchedMail) -> Result<()> {
        let origin = Origin::parse(&awaited.origin);
        let Some(origin) = origin.filter(|origin| origin.mailbox == folder.name) else {
            return Ok(());
        };
        let uid = origin.uid;
        // If UIDVALIDITY has changed, this UID means nothing. The mail is fetched again under its
        // new one.
        if origin.uid_validity != folder.imap.uid_validity || !folder.imap.contains(uid)? {
            return self.store.write(|db| db.drop_unfetched(awaited.id));
        }
        let mut fetch = || {
            let mail = folder.imap.list(uid, uid)?.pop();
            let mail = mail.ok_or_else(FetchError::empty_answer)?;
            self.download(folder, &mail).map(|raw| (mail, raw))
        };
        match fetch() {
            Ok((mail, raw)) => {
                self.store_mail(folder, &mail, &raw, |db| db.drop_unfetched(awaited.id))
            }
            Err(why) => {
                let at = (self.now)() + REFETCH.seconds_after(awaited.attempts + 1);
                self.store
                    .write(|db| db.postpone_unfetched(awaited.id, &failure_note(uid, &why), at))?;
                fail_if_connection_lost(why)
            }
        }
    }
}

fn failure_note(uid: u32, why: &FetchError) -> String {
    printable(&format!("cannot fetch the mail with UID {uid}: {why}"))
}

fn fail_if_connection_lost(why: FetchError) -> Result<()> {
    match why {
        FetchError::Refused(_) => Ok(()),
        FetchError::Lost(fault) => Err(fault.into()),
    }
}

/// Makes a cursor for a folder that has not been read before, or whose UIDs have all changed.
fn new_cursor(folder: &Folder, saved: Option<MailboxCursor>, uids: &[u32]) -> MailboxCursor {
    let uid_validity = folder.imap.uid_validity;
    // Junk needs no protection against answering old mail, because mail with a valid reply key
    // cannot be from before the first run.
    if folder.is_junk {
        return MailboxCursor {
            uid_validity,
            last_uid: uids.iter().rev().nth(JUNK_BACKLOG).copied().unwrap_or(0),
            last_backlog_uid: 0,
            first_run: false,
        };
    }
    let first_run = saved.is_none_or(|it| it.first_run && it.last_uid < it.last_backlog_uid);
    let count = uids.len();
    if !first_run {
        tracing::info!("the mailbox's UIDVALIDITY has changed: reading it again");
    } else if count > 0 {
        tracing::warn!("first run: the {count} mails already in the mailbox will not be answered");
    }
    MailboxCursor {
        uid_validity,
        last_uid: 0,
        last_backlog_uid: uids.last().copied().unwrap_or(0),
        first_run,
    }
}

/// A hash by which a mail is recognised after its UID has changed.
fn header_hash(mail: &ListedMail) -> Vec<u8> {
    Sha256::digest(&mail.section)[..16].to_vec()
}

/// Where a mail is in an IMAP mailbox. The inbox table stores it as text.
struct Origin<'a> {
    /// The account and the folder.
    mailbox: &'a str,
    uid_validity: u32,
    uid: u32,
}

impl Origin<'_> {
    /// Returns `None` for a mail that did not come by IMAP.
    fn parse(text: &str) -> Option<Origin<'_>> {
        let (rest, uid) = text.rsplit_once(' ')?;
        let (mailbox, uid_validity) = rest.rsplit_once(' ')?;
        Some(Origin {
            mailbox,
            uid_validity: uid_validity.parse().ok()?,
            uid: uid.parse().ok()?,
        })
    }
}

impl fmt::Display for Origin<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.mailbox, self.uid_validity, self.uid)
    }
}
