//! The mailbox: reaching it, waiting for it, and deleting from it.

use std::time::Duration;

use anyhow::{Result, ensure};

use super::acceptor::Acceptor;
use super::imap_folder::Folder;
use super::origin::Origin;
use crate::clock::Timestamp;
use crate::config::{Config, Inbox};
use crate::mail::Address;
use crate::store::Store;
use crate::transport::{Account, Imap, Maildir};

/// How many mails are deleted at a time.
const BATCH: u32 = 500;
/// When so many mails in a row cannot be fetched, the fault is not theirs but the mailbox's.
const MOST_WITHHELD: u32 = 3;

pub struct Fetcher {
    source: Source,
    poll: Duration,
    max_bytes: usize,
    own_address: Address,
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
    /// What a folder's cursor is stored under.
    fn name_of(&self, folder: &str) -> String {
        let user = self.account.login.as_ref().map_or("", |(user, _)| user);
        format!("{user} {} {folder}", self.account.host).to_lowercase()
    }

    fn take_connection(&mut self) -> Result<Imap> {
        let connect = || Imap::connect(&self.account, &self.folder);
        Ok(self.connection.take().map_or_else(connect, Ok)?)
    }

    /// The junk folder comes first, so that the connection is left waiting in the other.
    fn fetch(&mut self, acceptor: &mut Acceptor) -> Result<()> {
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
        let withheld = acceptor.store.read().awaited_in_a_row(&name)?;
        ensure!(
            withheld < MOST_WITHHELD,
            "the IMAP server lists mail but has given none of the last {withheld}; `hexpost queue` \
             has its answers"
        );
        Ok(())
    }

    fn erase(&mut self, origin: &str) -> Result<()> {
        let Some(origin) = Origin::parse(origin) else {
            return Ok(());
        };
        let mut imap = self.take_connection()?;
        let folder = [Some(&*self.folder), imap.junk_folder()]
            .into_iter()
            .flatten()
            .find(|folder| self.name_of(folder) == origin.mailbox)
            .map(str::to_owned);
        // After a change of UIDVALIDITY, it is found again under its new UID.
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
            max_bytes: config.settings.limits.mail_bytes(),
            own_address: config.settings.sender.address.clone(),
        })
    }

    /// Logs in, where there is a server and no connection to it.
    pub fn connect(&mut self) -> Result<()> {
        if let Source::Imap(mailbox) = &mut self.source {
            mailbox.connection = Some(mailbox.take_connection()?);
        }
        Ok(())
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
            own_address: &self.own_address,
            accepted,
        };
        match &mut self.source {
            Source::Maildir(maildir) => acceptor.take_maildir(maildir),
            Source::Imap(mailbox) => mailbox.fetch(&mut acceptor),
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
                    Source::Imap(mailbox) => mailbox.erase(origin)?,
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
