//! The first commit: from the mailbox into the inbox table. The mailbox is only touched afterwards.

use std::time::Duration;

use anyhow::Result;
use sha2::{Digest, Sha256};

use crate::clock::Timestamp;
use crate::config::{Config, Inbox};
use crate::mail::HEAD_BYTES;
use crate::store::{MailboxCursor, Store};
use crate::transport::{Account, Imap, Listed, Maildir};

/// How many mails are listed, stored or deleted at a time.
const BATCH: usize = 500;
const BATCH_BYTES: usize = 4 << 20;

pub(super) struct Fetcher {
    source: Source,
    poll: Duration,
    max_bytes: usize,
}

enum Source {
    Maildir(Maildir),
    Imap(Box<Mailbox>),
    None,
}

struct Mailbox {
    account: Account,
    folder: String,
    idle: bool,
    /// Put back only after a success, so that any error leads to a new connection.
    connection: Option<Imap>,
}

impl Mailbox {
    /// What its cursor is stored under.
    fn name(&self) -> String {
        let user = self.account.login.as_ref().map_or("", |(user, _)| user);
        format!("{user} {} {}", self.account.host, self.folder).to_lowercase()
    }
}

/// With a UID after it, this names one mail for good.
fn imap_origin(imap: &Imap, mailbox: &str) -> String {
    format!("{mailbox} {} ", imap.uid_validity)
}

/// Where fetched mail goes.
struct Intake<'a> {
    store: &'a mut Store,
    now: &'a dyn Fn() -> Timestamp,
    max_bytes: usize,
    accepted: &'a dyn Fn(),
}

impl Fetcher {
    pub fn new(config: &Config) -> Result<Fetcher> {
        let (source, poll) = match config.inbox.clone() {
            Inbox::Maildir { path, poll } => (Source::Maildir(Maildir::new(&path)), poll),
            Inbox::Imap {
                remote,
                folder,
                idle,
                poll,
            } => (
                Source::Imap(Box::new(Mailbox {
                    account: remote.account()?,
                    folder,
                    idle,
                    connection: None,
                })),
                poll,
            ),
            Inbox::Deliver => (Source::None, Duration::from_secs(60)),
        };
        Ok(Fetcher {
            source,
            poll,
            max_bytes: config.referee.limits.mail_bytes(),
        })
    }

    /// Accepts everything that is waiting, and calls `accepted` whenever some is stored.
    pub fn fetch(
        &mut self,
        store: &mut Store,
        now: &dyn Fn() -> Timestamp,
        accepted: &dyn Fn(),
    ) -> Result<()> {
        let mut intake = Intake {
            store,
            now,
            max_bytes: self.max_bytes,
            accepted,
        };
        match &mut self.source {
            Source::Maildir(maildir) => intake.take_maildir(maildir),
            Source::Imap(mailbox) => {
                let mut imap = mailbox
                    .connection
                    .take()
                    .map_or_else(|| Imap::connect(&mailbox.account, &mailbox.folder), Ok)?;
                intake.take_imap(&mut imap, &mailbox.name())?;
                mailbox.connection = Some(imap);
                Ok(())
            }
            Source::None => Ok(()),
        }
    }

    /// Deletes the mailbox's copies of mails that had a password in them, or have been pruned. Only after a
    /// successful fetch.
    pub fn erase_marked(&mut self, store: &mut Store) -> Result<()> {
        loop {
            let marked = store.read().origins_to_erase(BATCH as u32)?;
            if marked.is_empty() {
                return Ok(());
            }
            for (_, origin) in &marked {
                match &mut self.source {
                    Source::Maildir(maildir) => maildir.delete_read(origin)?,
                    Source::Imap(mailbox) => {
                        let Some(mut imap) = mailbox.connection.take() else {
                            return Ok(());
                        };
                        // Under another UIDVALIDITY it is found again as a duplicate, with its new UID.
                        let uid = origin
                            .strip_prefix(&imap_origin(&imap, &mailbox.name()))
                            .and_then(|uid| uid.parse().ok());
                        uid.map_or(Ok(()), |uid| imap.delete(uid))?;
                        mailbox.connection = Some(imap);
                    }
                    Source::None => {}
                }
            }
            store.write(|db| {
                marked
                    .iter()
                    .try_for_each(|(id, _)| db.mark_origin_erased(*id))
            })?;
        }
    }

    /// Returns when it is worth fetching again.
    pub fn wait(&mut self) -> Result<()> {
        if let Source::Imap(mailbox) = &mut self.source
            && let Some(mut imap) = mailbox.connection.take()
        {
            imap.wait(self.poll, mailbox.idle)?;
            mailbox.connection = Some(imap);
        } else {
            std::thread::sleep(self.poll);
        }
        Ok(())
    }
}

impl Intake<'_> {
    /// A file that cannot be read holds up no other.
    fn take_maildir(&mut self, maildir: &Maildir) -> Result<()> {
        let mut paths = maildir
            .unread()
            .or_else(|_| maildir.create().and_then(|()| maildir.unread()))?
            .peekable();
        let mut unread = Ok(());
        while paths.peek().is_some() {
            maildir.create()?;
            let taken = self.store.write(|db| {
                let (mut taken, mut bytes) = (Vec::new(), 0);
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
            taken
                .iter()
                .for_each(|&(id, size, _)| log_accepted(id, size));
            (self.accepted)();
            taken
                .iter()
                .try_for_each(|(.., path)| maildir.mark_read(path))?;
        }
        unread
    }

    fn take_imap(&mut self, imap: &mut Imap, mailbox: &str) -> Result<()> {
        let saved = self.store.read().cursor(mailbox)?;
        let valid = saved.filter(|cursor| cursor.uid_validity == imap.uid_validity);
        let uids = imap.uids_after(valid.map_or(0, |cursor| cursor.last_uid))?;
        let mut cursor = match valid {
            Some(cursor) => cursor,
            None => {
                let first_run =
                    saved.is_none_or(|it| it.first_run && it.last_uid < it.backlog_until);
                let backlog_until = uids.last().copied().unwrap_or(0);
                let cursor = MailboxCursor {
                    uid_validity: imap.uid_validity,
                    last_uid: 0,
                    backlog_until,
                    first_run,
                };
                self.store.write(|db| db.save_cursor(mailbox, cursor))?;
                match first_run {
                    true if uids.is_empty() => {}
                    true => tracing::warn!(
                        "first run: the {} mails already in the mailbox will not be answered",
                        uids.len()
                    ),
                    false => {
                        tracing::info!("the mailbox's UIDVALIDITY has changed: reading it again")
                    }
                }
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
                    old.iter()
                        .try_for_each(|mail| db.remember_old_mail(&identity(mail)))?;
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

fn log_accepted(id: i64, size: usize) {
    tracing::info!(mail = id, bytes = size, "accepted");
}

fn identity(mail: &Listed) -> Vec<u8> {
    Sha256::digest(&mail.section)[..16].to_vec()
}
