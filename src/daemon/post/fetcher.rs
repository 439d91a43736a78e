//! The mailbox: reaching it, waiting for it, and deleting from it.

use std::time::Duration;

use anyhow::Result;

use super::acceptor::{Acceptor, imap_origin};
use crate::clock::Timestamp;
use crate::config::{Config, Inbox};
use crate::store::Store;
use crate::transport::{Account, Imap, Maildir};

/// How many mails are deleted at a time.
const BATCH: u32 = 500;

pub struct Fetcher {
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
        let mut acceptor = Acceptor {
            store,
            now,
            max_bytes: self.max_bytes,
            accepted,
        };
        match &mut self.source {
            Source::Maildir(maildir) => acceptor.take_maildir(maildir),
            Source::Imap(mailbox) => {
                let mut imap = mailbox
                    .connection
                    .take()
                    .map_or_else(|| Imap::connect(&mailbox.account, &mailbox.folder), Ok)?;
                acceptor.take_imap(&mut imap, &mailbox.name())?;
                mailbox.connection = Some(imap);
                Ok(())
            }
            Source::None => Ok(()),
        }
    }

    /// Deletes the mailbox's copies of mails that had a password in them, or have been pruned. Only
    /// to be called after a successful fetch.
    pub fn erase_marked(&mut self, store: &mut Store) -> Result<()> {
        loop {
            let marked = store.read().origins_to_erase(BATCH)?;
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
                        // After a change of UIDVALIDITY, it is found again under its new UID.
                        let uid = origin
                            .strip_prefix(&imap_origin(&imap, &mailbox.name()))
                            .and_then(|uid| uid.parse().ok());
                        if let Some(uid) = uid {
                            imap.delete(uid)?;
                        }
                        mailbox.connection = Some(imap);
                    }
                    Source::None => {}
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
