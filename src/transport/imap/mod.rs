//! An IMAP client with a blocking interface, and a time limit on every call. This file has the
//! connection and its open folder.

mod folders;
mod login;
mod mails;

use std::time::{Duration, Instant};

use async_imap::Session;
use async_imap::error::Error;
use async_imap::imap_proto::{MailboxDatum, Response, ResponseCode, Status};
use tokio::runtime::Runtime;
use tokio::time::timeout;

use self::folders::{Folders, quoted};
use self::login::{Stream, describe, log_in, within};
use super::account::Account;
use super::fault::Fault;
use super::stop::Stop;

pub use mails::{FetchError, ListedMail};

/// Idle connections die silently, so IDLE is renewed at least this often.
const LONGEST_IDLE: Duration = Duration::from_secs(4 * 60);
/// How often a wait in IDLE looks whether it should stop.
const LOOK_FOR_STOP: Duration = Duration::from_millis(500);
/// How long the answer to LOGOUT is waited for. The connection may be dead already.
const LOGOUT_TIME: Duration = Duration::from_secs(1);
/// A download gets one more second for each this many bytes.
const SLOWEST_BYTES_A_SECOND: usize = 20_000;
/// Names this client (RFC 2971). Some servers open no folder until a client has done so.
const ID_COMMAND: &str = concat!(
    r#"ID ("name" "hexpost" "version" ""#,
    env!("CARGO_PKG_VERSION"),
    r#"")"#
);

pub struct Imap {
    // Dropped before the runtime that its socket belongs to.
    session: Session<Box<dyn Stream>>,
    runtime: Runtime,
    account: Account,
    folders: Folders,
    /// The open folder, as the server spells it.
    selected: String,
    pub uid_validity: u32,
    /// How many mails the open folder holds.
    count: u32,
    pub can_idle: bool,
    can_move: bool,
    is_gmail: bool,
    /// Whether the server has announced new mail since the last search.
    has_new_mail: bool,
}

impl Imap {
    /// Connects, logs in and opens the folder.
    pub fn connect(account: &Account, folder: &str) -> Result<Imap, Fault> {
        let runtime = tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .build()
            .map_err(|error| account.unreachable("IMAP", error))?;
        let mut imap = Imap {
            session: log_in(&runtime, account)?,
            runtime,
            account: account.clone(),
            folders: Folders::default(),
            selected: String::new(),
            uid_validity: 0,
            count: 0,
            can_idle: false,
            can_move: false,
            is_gmail: false,
            has_new_mail: false,
        };
        let capabilities = within(&imap.runtime, account.timeout, imap.session.capabilities());
        let capabilities = capabilities.map_err(|error| {
            let words = describe(error);
            let fault = account.wrong_mailbox_fault(&words);
            fault.unwrap_or_else(|| account.unreachable("IMAP", words))
        })?;
        imap.can_idle = capabilities.has_str("IDLE");
        imap.can_move = capabilities.has_str("MOVE");
        imap.is_gmail = capabilities.has_str("X-GM-EXT-1");
        if capabilities.has_str("ID") {
            imap.try_command(ID_COMMAND, |_| {})?;
        }
        let listing = Folders::list(&mut imap.session);
        imap.folders =
            within(&imap.runtime, account.timeout, listing).map_err(|error| imap.lost(error))?;
        imap.open(folder)?;
        Ok(imap)
    }

    /// The provider's folder for spam, if it has one.
    pub fn junk_folder(&self) -> Option<&str> {
        self.folders.junk()
    }

    /// Makes this the folder that all other calls are about.
    pub fn open(&mut self, folder: &str) -> Result<(), Fault> {
        self.try_open(folder)?.map_err(|answer| {
            let cause = format!("the IMAP server cannot open {folder}: {answer}");
            Fault::permanent(cause, "check `folder` in [inbox]")
        })
    }

    /// Like [`Imap::open`], but returns the server's answer if it refuses. No folder is open then.
    pub fn try_open(&mut self, folder: &str) -> Result<Result<(), String>, Fault> {
        let name = self.folders.encoded_name(folder);
        if name == self.selected {
            return Ok(Ok(()));
        }
        self.selected.clear();
        self.count = 0;
        let mut uid_validity = None;
        let refusal = self.try_command(&format!("SELECT {}", quoted(&name)), |response| {
            if let Some(ResponseCode::UidValidity(found)) = code_of(response) {
                uid_validity = Some(*found);
            }
        })?;
        if let Some(answer) = refusal {
            return Ok(Err(answer));
        }
        self.uid_validity = uid_validity.ok_or_else(|| self.lost(Error::ConnectionLost))?;
        self.selected = name;
        Ok(Ok(()))
    }

    /// Waits until new mail may have come, but no longer than `longest`, or until `stop` is set.
    pub fn wait(&mut self, longest: Duration, use_idle: bool, stop: &Stop) -> Result<(), Fault> {
        let longest = longest.min(LONGEST_IDLE);
        if self.has_new_mail {
            return Ok(());
        }
        if !(use_idle && self.can_idle) {
            stop.sleep(longest);
            return Ok(());
        }
        let Imap {
            session,
            runtime,
            account,
            has_new_mail,
            count,
            ..
        } = self;
        let idle = async {
            let tag = session.run_command("IDLE").await?;
            let end = Instant::now() + longest;
            let mut idling = false;
            loop {
                let next = match idling {
                    true if *has_new_mail || stop.is_set() || Instant::now() >= end => None,
                    true => match timeout(LOOK_FOR_STOP, session.read_response()).await {
                        Ok(next) => Some(next),
                        Err(_) => continue,
                    },
                    false => Some(session.read_response().await),
                };
                let Some(next) = next else {
                    session.run_command_untagged("DONE").await?;
                    idling = false;
                    continue;
                };
                match next?.ok_or(Error::ConnectionLost)?.parsed() {
                    Response::Continue(_) => idling = true,
                    Response::Done {
                        tag: done, status, ..
                    } if *done == tag => {
                        return Ok(*status == Status::Ok);
                    }
                    news => *has_new_mail |= track_count(count, news),
                }
            }
        };
        self.can_idle =
            within(runtime, longest + account.timeout, idle).map_err(|error| self.lost(error))?;
        Ok(())
    }

    /// Runs a command, and calls `each` for each response. If the server refuses the command,
    /// returns its answer.
    fn try_command(
        &mut self,
        command: &str,
        each: impl FnMut(&Response),
    ) -> Result<Option<String>, Fault> {
        self.try_download(command, 0, each)
    }

    /// Like [`Imap::try_command`], with extra time for a download of this size.
    ///
    /// Only a tagged `OK` is a success here. async-imap's own `uid_fetch` and `uid_search` end
    /// quietly on a `NO` or a closed connection, which would make a mail look deleted and move the
    /// cursor past it.
    fn try_download(
        &mut self,
        command: &str,
        expected_bytes: usize,
        mut each: impl FnMut(&Response),
    ) -> Result<Option<String>, Fault> {
        let Imap {
            session,
            runtime,
            account,
            has_new_mail,
            count,
            ..
        } = self;
        let allowed =
            account.timeout + Duration::from_secs((expected_bytes / SLOWEST_BYTES_A_SECOND) as u64);
        let exchange = async {
            let tag = session.run_command(command).await?;
            loop {
                let response = session.read_response().await?;
                let response = response.ok_or(Error::ConnectionLost)?;
                let response = response.parsed();
                *has_new_mail |= track_count(count, response);
                each(response);
                if let Response::Done {
                    tag: done,
                    status,
                    outcome,
                } = response
                {
                    let words = outcome.information.as_deref().unwrap_or_default();
                    return Ok((*done != tag || *status != Status::Ok).then(|| words.to_owned()));
                }
            }
        };
        let refusal = within(runtime, allowed, exchange).map_err(|error| self.lost(error))?;
        let words = refusal.as_deref().unwrap_or_default();
        self.account
            .wrong_mailbox_fault(words)
            .map_or(Ok(refusal), Err)
    }

    fn lost(&self, error: Error) -> Fault {
        let Account { host, port, .. } = &self.account;
        Fault::temporary(
            format!("the IMAP server {host}:{port} failed: {}", describe(error)),
            "no mail is lost; check that it is running",
        )
    }
}

impl Drop for Imap {
    /// Logs out. Exchange is reported to throttle an account whose sessions end without that.
    fn drop(&mut self) {
        let _ = within(&self.runtime, LOGOUT_TIME, self.session.logout());
    }
}

/// Follows the number of mails in the open folder, and says whether any may be new.
fn track_count(count: &mut u32, response: &Response) -> bool {
    match response {
        Response::MailboxData(MailboxDatum::Exists(exists)) => *count = *exists,
        Response::Expunge(_) => *count = count.saturating_sub(1),
        _ => {}
    }
    matches!(response, Response::MailboxData(MailboxDatum::Exists(_)))
}

/// The response code, which is the part in square brackets, such as `[UIDVALIDITY 7]`.
fn code_of<'a>(response: &'a Response) -> Option<&'a ResponseCode<'a>> {
    match response {
        Response::Data { outcome, .. } | Response::Done { outcome, .. } => outcome.code.as_ref(),
        _ => None,
    }
}
