//! Reading a mailbox by IMAP, behind a blocking interface with a deadline on every call.

use std::time::Duration;

use async_imap::Session;
use async_imap::error::Error;
use async_imap::imap_proto::{AttributeValue, MailboxDatum, Response, Status};
use tokio::runtime::Runtime;

use super::account::Account;
use super::imap_login::{Stream, describe, log_in, server_words, within};
use crate::transport::fault::Fault;

/// Idle connections die silently, so IDLE is renewed at least this often.
const LONGEST_IDLE: Duration = Duration::from_secs(4 * 60);
/// A download gets one more second for each this many bytes.
const SLOWEST_BYTES_A_SECOND: usize = 20_000;

/// Part of a mail in the mailbox.
pub struct Listed {
    pub uid: u32,
    pub size: usize,
    /// The part that was asked for. In a listing, the headers that identify the mail whatever its
    /// UID.
    pub section: Vec<u8>,
}

pub struct Imap {
    // Dropped before the runtime that its socket belongs to.
    session: Session<Box<dyn Stream>>,
    runtime: Runtime,
    account: Account,
    pub uid_validity: u32,
    pub can_idle: bool,
    /// The server has announced mail since the last search.
    announced: bool,
}

impl Imap {
    /// Connects, logs in and opens the folder.
    pub fn connect(account: &Account, folder: &str) -> Result<Imap, Fault> {
        let unreachable = |error: Error| account.unreachable("IMAP", describe(error));
        let runtime = tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .build()
            .map_err(|it| unreachable(it.into()))?;
        let mut session = log_in(&runtime, account)?;
        let capabilities =
            within(&runtime, account.timeout, session.capabilities()).map_err(unreachable)?;
        let selected = within(&runtime, account.timeout, session.select(folder)).map_err(
            |error| match error {
                Error::No(answer) => {
                    let cause = format!(
                        "the IMAP server cannot open {folder}: {}",
                        server_words(&answer)
                    );
                    Fault::lasting(cause, "check `folder` in [inbox]")
                }
                other => unreachable(other),
            },
        )?;
        let uid_validity = selected
            .uid_validity
            .ok_or_else(|| unreachable(Error::ConnectionLost))?;
        let can_idle = capabilities.has_str("IDLE");
        Ok(Imap {
            session,
            runtime,
            account: account.clone(),
            uid_validity,
            can_idle,
            announced: false,
        })
    }

    /// The UIDs above `last`, in order.
    pub fn uids_after(&mut self, last: u32) -> Result<Vec<u32>, Fault> {
        // Some servers only show new mail to a session once it has been told of it.
        self.command("NOOP", 0, |_| {})?;
        self.announced = false;
        let mut uids = Vec::new();
        self.command(
            &format!("UID SEARCH UID {}:*", last.saturating_add(1)),
            0,
            |response| {
                if let Response::MailboxData(MailboxDatum::Search(found)) = response {
                    // `n:*` always includes the last mail, even an older one.
                    uids.extend(found.iter().filter(|&&uid| uid > last));
                }
            },
        )?;
        uids.sort_unstable();
        Ok(uids)
    }

    /// The mails with UIDs from `first` to `last`, in order.
    pub fn list(&mut self, first: u32, last: u32) -> Result<Vec<Listed>, Fault> {
        let items = "(UID RFC822.SIZE BODY.PEEK[HEADER.FIELDS (MESSAGE-ID FROM DATE SUBJECT)])";
        let mut mails = self.fetch(&format!("UID FETCH {first}:{last} {items}"), 0)?;
        mails.retain(|mail| (first..=last).contains(&mail.uid));
        mails.sort_by_key(|mail| mail.uid);
        Ok(mails)
    }

    /// A mail, or its first `limit` bytes; `None` if it has been deleted since it was listed.
    pub fn download(
        &mut self,
        mail: &Listed,
        limit: Option<usize>,
    ) -> Result<Option<Vec<u8>>, Fault> {
        let part = limit
            .map(|bytes| format!("<0.{bytes}>"))
            .unwrap_or_default();
        let found = self.fetch(
            &format!("UID FETCH {} (UID BODY.PEEK[]{part})", mail.uid),
            limit.unwrap_or(mail.size),
        );
        let cure = format!(
            "no mail is lost; if this goes on, move the mail with UID {} out of the folder",
            mail.uid
        );
        let found = found.map_err(|fault| fault.with_cure(cure))?;
        Ok(found
            .into_iter()
            .find(|it| it.uid == mail.uid)
            .map(|it| it.section))
    }

    pub fn mark_seen(&mut self, uid: u32) -> Result<(), Fault> {
        self.try_command(&format!("UID STORE {uid} +FLAGS.SILENT (\\Seen)"))
    }

    /// A server without UID EXPUNGE keeps the mail flagged, since a plain EXPUNGE could remove
    /// others.
    pub fn delete(&mut self, uid: u32) -> Result<(), Fault> {
        self.try_command(&format!("UID STORE {uid} +FLAGS.SILENT (\\Deleted)"))?;
        self.try_command(&format!("UID EXPUNGE {uid}"))
    }

    /// Runs a command that changes the mailbox. A refusal is no fault: the mailbox may be
    /// read-only, and nothing depends on the change.
    fn try_command(&mut self, command: &str) -> Result<(), Fault> {
        match self.exchange(command, 0, |_| {}) {
            Ok(()) | Err(Error::No(_)) => Ok(()),
            Err(error) => Err(self.lost(error)),
        }
    }

    /// Returns when mail may have come, and after `longest` in any case.
    pub fn wait(&mut self, longest: Duration, use_idle: bool) -> Result<(), Fault> {
        let longest = longest.min(LONGEST_IDLE);
        if self.announced {
            return Ok(());
        }
        if !(use_idle && self.can_idle) {
            std::thread::sleep(longest);
            return Ok(());
        }
        let Imap {
            session,
            runtime,
            account,
            announced,
            ..
        } = self;
        let idle = async {
            let tag = session.run_command("IDLE").await?;
            let end = tokio::time::Instant::now() + longest;
            let mut idling = false;
            loop {
                let next = match idling {
                    true if *announced => None,
                    true => tokio::time::timeout_at(end, session.read_response())
                        .await
                        .ok(),
                    false => Some(session.read_response().await),
                };
                let Some(next) = next else {
                    session.run_command_untagged("DONE").await?;
                    idling = false;
                    continue;
                };
                match next?.ok_or(Error::ConnectionLost)?.parsed() {
                    Response::Continue(_) => idling = true,
                    Response::MailboxData(MailboxDatum::Exists(_)) => *announced = true,
                    Response::Done {
                        tag: done, status, ..
                    } if *done == tag => {
                        return Ok(*status == Status::Ok);
                    }
                    _ => {}
                }
            }
        };
        self.can_idle =
            within(runtime, longest + account.timeout, idle).map_err(|error| self.lost(error))?;
        Ok(())
    }

    /// The answers that have a UID and a section of the mail.
    fn fetch(&mut self, command: &str, expected_bytes: usize) -> Result<Vec<Listed>, Fault> {
        let mut mails = Vec::new();
        self.command(command, expected_bytes, |response| {
            let Response::Fetch(_, attributes) = response else {
                return;
            };
            let mut uid = None;
            let mut size = 0;
            let mut section = None;
            for attribute in attributes {
                match attribute {
                    AttributeValue::Uid(found) => uid = Some(*found),
                    AttributeValue::Rfc822Size(found) => size = *found as usize,
                    AttributeValue::BodySection { data, .. } => {
                        section = Some(data.as_deref().unwrap_or_default().to_vec())
                    }
                    _ => {}
                }
            }
            if let (Some(uid), Some(section)) = (uid, section) {
                mails.push(Listed { uid, size, section });
            }
        })?;
        Ok(mails)
    }

    fn command(
        &mut self,
        command: &str,
        expected_bytes: usize,
        each: impl FnMut(&Response),
    ) -> Result<(), Fault> {
        self.exchange(command, expected_bytes, each)
            .map_err(|error| self.lost(error))
    }

    /// async-imap's own `uid_fetch` and `uid_search` end quietly on a `NO` or a closed connection,
    /// which would make a mail look deleted and move the cursor past it. Here only a tagged `OK` is
    /// a success.
    fn exchange(
        &mut self,
        command: &str,
        expected_bytes: usize,
        mut each: impl FnMut(&Response),
    ) -> Result<(), Error> {
        let Imap {
            session,
            runtime,
            account,
            announced,
            ..
        } = self;
        let allowed =
            account.timeout + Duration::from_secs((expected_bytes / SLOWEST_BYTES_A_SECOND) as u64);
        within(runtime, allowed, async {
            let tag = session.run_command(command).await?;
            loop {
                let response = session.read_response().await?;
                match response.ok_or(Error::ConnectionLost)?.parsed() {
                    Response::Done {
                        tag: done,
                        status: Status::Ok,
                        ..
                    } if *done == tag => return Ok(()),
                    Response::Done { outcome, .. } => {
                        let words = outcome.information.as_deref().unwrap_or_default();
                        return Err(Error::No(words.to_owned()));
                    }
                    Response::MailboxData(MailboxDatum::Exists(_)) => *announced = true,
                    response => each(response),
                }
            }
        })
    }

    fn lost(&self, error: Error) -> Fault {
        let Account { host, port, .. } = &self.account;
        Fault::passing(
            format!("the IMAP server {host}:{port} failed: {}", describe(error)),
            "no mail is lost; check that it is running",
        )
    }
}
