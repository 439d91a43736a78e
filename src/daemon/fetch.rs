//! Fetching mail from the mailbox into the inbox table, which is the first of the four commits. A
//! mail is only marked as read once it is stored, so a crash loses nothing.

use std::time::Duration;

use anyhow::Result;

use super::imap::ImapMailbox;
use super::lock::Lock;
use crate::clock::{self, Timestamp};
use crate::club::MailId;
use crate::config::{Config, Inbox};
use crate::mail::Address;
use crate::store::Store;
use crate::transport::{Maildir, Stop};

/// How many mails are deleted at a time.
const ERASE_BATCH: u32 = 500;

/// Fetches mail from whichever kind of mailbox the config names.
pub struct Fetcher {
    mailbox: Mailbox,
    poll: Duration,
    max_bytes: usize,
    own_address: Address,
}

enum Mailbox {
    Maildir(Maildir),
    Imap(Box<ImapMailbox>),
    /// There is no mailbox, because all mail comes through `hexpost deliver`.
    Deliver,
}

impl Fetcher {
    pub fn new(config: &Config) -> Result<Fetcher> {
        let (mailbox, poll) = match config.inbox.clone() {
            Inbox::Maildir { path, poll } => (Mailbox::Maildir(Maildir::new(&path)), poll),
            Inbox::Imap {
                remote,
                folder,
                idle,
                poll,
            } => (
                Mailbox::Imap(Box::new(ImapMailbox {
                    account: remote.account()?,
                    folder,
                    idle,
                    connection: None,
                })),
                poll,
            ),
            Inbox::Deliver => (Mailbox::Deliver, Duration::from_secs(60)),
        };
        Ok(Fetcher {
            mailbox,
            poll,
            max_bytes: config.settings.limits.mail_bytes(),
            own_address: config.settings.sender.address.clone(),
        })
    }

    /// Logs in to the IMAP server, if there is one and it is not connected yet.
    pub fn connect(&mut self) -> Result<()> {
        if let Mailbox::Imap(mailbox) = &mut self.mailbox {
            mailbox.connection = Some(mailbox.take_connection()?);
        }
        Ok(())
    }

    /// Stores all the mail that is waiting, and calls `accepted` each time that some has been
    /// stored.
    pub fn fetch(
        &mut self,
        store: &mut Store,
        now: &dyn Fn() -> Timestamp,
        accepted: &dyn Fn(),
    ) -> Result<()> {
        let mut acceptor = Acceptor {
            store,
            now,
            max_bytes: self.max_bytes,
            own_address: &self.own_address,
            accepted,
        };
        match &mut self.mailbox {
            Mailbox::Maildir(maildir) => acceptor.take_maildir(maildir),
            Mailbox::Imap(mailbox) => mailbox.fetch(&mut acceptor),
            Mailbox::Deliver => Ok(()),
        }
    }

    /// Deletes from the mailbox the mails that contained a password, or that have been pruned from
    /// the database. Call it only after a successful fetch.
    pub fn erase_marked(&mut self, store: &mut Store) -> Result<()> {
        loop {
            let marked = store.read().origins_to_erase(ERASE_BATCH)?;
            if marked.is_empty() {
                return Ok(());
            }
            for (_, origin) in &marked {
                match &mut self.mailbox {
                    Mailbox::Maildir(maildir) => maildir.delete_read(origin)?,
                    Mailbox::Imap(mailbox) => mailbox.erase(origin)?,
                    Mailbox::Deliver => {}
                }
            }
            store.write(|db| {
                for (id, _) in &marked {
                    db.mark_origin_erased(*id)?;
                }
                Ok(())
            })?;
        }
    }

    /// Waits until it is worth fetching again, or until `stop` is set.
    pub fn wait(&mut self, stop: &Stop) -> Result<()> {
        if let Mailbox::Imap(mailbox) = &mut self.mailbox
            && let Some(mut imap) = mailbox.connection.take()
        {
            imap.wait(self.poll, mailbox.idle, stop)?;
            mailbox.connection = Some(imap);
        } else {
            stop.sleep(self.poll);
        }
        Ok(())
    }
}

/// Fetches without running the server. A mailbox's first fetch decides which of its mail is too old
/// to answer, so whatever arrives between this and the server's start is answered.
pub fn fetch_once(config: &Config) -> Result<()> {
    let mut store = Store::open(&config.database)?;
    let _lock = Lock::take(&config.database)?;
    Fetcher::new(config)?.fetch(&mut store, &clock::now, &|| {})
}

/// How many mails are listed or stored at a time.
pub(super) const BATCH: usize = 500;
const BATCH_BYTES: usize = 4 << 20;

/// Stores fetched mail in the inbox table.
pub(super) struct Acceptor<'a> {
    pub store: &'a mut Store,
    pub now: &'a dyn Fn() -> Timestamp,
    pub max_bytes: usize,
    pub own_address: &'a Address,
    /// Called each time that some mail has been stored.
    pub accepted: &'a dyn Fn(),
}

impl Acceptor<'_> {
    /// Stores the new mail of a Maildir. A file that cannot be read is reported at the end, and
    /// does not hold up the others.
    fn take_maildir(&mut self, maildir: &Maildir) -> Result<()> {
        let mut paths = maildir
            .unread()
            .or_else(|_| maildir.create().and_then(|()| maildir.unread()))?
            .peekable();
        let mut outcome = Ok(());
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
                        Err(fault) => outcome = Err(fault.into()),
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
        outcome
    }
}

pub fn log_accepted(id: MailId, size: usize) {
    tracing::info!(mail = id.0, bytes = size, "accepted");
}
