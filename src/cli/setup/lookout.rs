//! Watching the inbox for the mails of a round trip.

use std::collections::HashSet;
use std::path::PathBuf;
use std::time::{Duration, SystemTime};

use anyhow::Result;

use crate::club::MailId;
use crate::config::{Config, Inbox};
use crate::mail::HEAD_BYTES;
use crate::store::{Figure, Store};
use crate::transport::{Imap, Maildir, Unfetched};

/// A file's time may be a little behind the clock.
const SLACK: Duration = Duration::from_secs(2);

/// Sees what arrives from now on, without taking it from a daemon that may be running.
pub enum Lookout {
    Maildir {
        maildir: Maildir,
        since: SystemTime,
        seen: HashSet<PathBuf>,
    },
    Imap {
        imap: Box<Imap>,
        last: u32,
    },
    Deliver {
        store: Store,
        last: i64,
    },
}

impl Lookout {
    pub fn new(config: &Config) -> Result<Lookout> {
        Ok(match &config.inbox {
            Inbox::Maildir { path, .. } => Lookout::Maildir {
                maildir: Maildir::new(path),
                since: SystemTime::now() - SLACK,
                seen: HashSet::new(),
            },
            Inbox::Imap { remote, folder, .. } => {
                let mut imap = Box::new(Imap::connect(&remote.account()?, folder)?);
                Lookout::Imap {
                    last: imap.uids_after(0)?.last().copied().unwrap_or(0),
                    imap,
                }
            }
            Inbox::Deliver => {
                let store = Store::open(&config.database)?;
                Lookout::Deliver {
                    last: store.read().figure(Figure::Received)?,
                    store,
                }
            }
        })
    }

    /// The start of each mail that has come since the last call.
    pub fn news(&mut self) -> Result<Vec<Vec<u8>>> {
        let mut mails = Vec::new();
        match self {
            Lookout::Maildir {
                maildir,
                since,
                seen,
            } => {
                for path in maildir
                    .arrived_since(*since)?
                    .into_iter()
                    .filter(|path| seen.insert(path.clone()))
                {
                    // One that has just been moved is found again under its new name.
                    mails.extend(maildir.read(&path, HEAD_BYTES).map(|(raw, _)| raw));
                }
            }
            Lookout::Imap { imap, last } => {
                for uid in imap.uids_after(*last)? {
                    for mail in imap.list(uid, uid)? {
                        match imap.download(&mail, Some(HEAD_BYTES)) {
                            Ok(raw) => mails.push(raw),
                            Err(Unfetched::Refused(_)) => {}
                            Err(Unfetched::Lost(fault)) => return Err(fault.into()),
                        }
                    }
                    *last = uid;
                }
            }
            Lookout::Deliver { store, last } => {
                let newest = store.read().figure(Figure::Received)?;
                // One that held a password is gone already.
                mails.extend(
                    (*last + 1..=newest)
                        .flat_map(|id| store.read().raw_mail(MailId(id)))
                        .map(|(raw, _)| raw),
                );
                *last = newest;
            }
        }
        Ok(mails)
    }
}
