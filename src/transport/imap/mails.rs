//! Finding, downloading and deleting the mails of the open folder.

use async_imap::error::Error;
use async_imap::imap_proto::rfc4315::UidSetMember;
use async_imap::imap_proto::{AttributeValue, MailboxDatum, Response, ResponseCode};

use super::folders::quoted;
use super::{Imap, code_of};
use crate::transport::fault::Fault;

/// A mail in the mailbox, with the part of it that was fetched.
pub struct ListedMail {
    pub uid: u32,
    pub size: usize,
    /// The part that was fetched. From [`Imap::list`], this is the headers that identify the mail
    /// even if its UID changes.
    pub section: Vec<u8>,
}

/// Why one mail could not be downloaded.
#[derive(Debug, thiserror::Error)]
pub enum FetchError {
    /// The server refused this mail, but the connection still works.
    #[error("the IMAP server did not give it: {0}")]
    Refused(String),
    #[error(transparent)]
    Lost(#[from] Fault),
}

impl FetchError {
    pub fn empty_answer() -> FetchError {
        FetchError::Refused("its answer was empty".to_owned())
    }
}

impl Imap {
    /// The UIDs above `last`, in order.
    pub fn uids_after(&mut self, last: u32) -> Result<Vec<u32>, Fault> {
        // Some servers only show new mail to a search after a command such as NOOP has announced
        // it.
        self.try_command("NOOP", |_| {})?;
        self.has_new_mail = false;
        let mut uids = self.search(&format!("{}:*", last.saturating_add(1)))?;
        // `n:*` always includes the last mail, even an older one.
        uids.retain(|&uid| uid > last);
        uids.sort_unstable();
        Ok(uids)
    }

    pub fn contains(&mut self, uid: u32) -> Result<bool, Fault> {
        Ok(self.search(&uid.to_string())?.contains(&uid))
    }

    fn search(&mut self, range: &str) -> Result<Vec<u32>, Fault> {
        let mut uids = Vec::new();
        let refusal = self.try_command(&format!("UID SEARCH UID {range}"), |response| {
            if let Response::MailboxData(MailboxDatum::Search(found)) = response {
                uids.extend(found);
            }
        })?;
        match refusal {
            // Some servers refuse to search an empty folder.
            Some(answer) if self.count > 0 => Err(self.lost(Error::No(answer))),
            _ => Ok(uids),
        }
    }

    /// The mails with UIDs from `first` to `last`, in order, without any that the server withholds.
    pub fn list(&mut self, first: u32, last: u32) -> Result<Vec<ListedMail>, Fault> {
        let items = "(UID RFC822.SIZE BODY.PEEK[HEADER.FIELDS (MESSAGE-ID FROM DATE SUBJECT)])";
        let mut mails = Vec::new();
        self.try_command(&format!("UID FETCH {first}:{last} {items}"), |response| {
            mails.extend(listed_in(response));
        })?;
        mails.retain(|mail| (first..=last).contains(&mail.uid));
        mails.sort_by_key(|mail| mail.uid);
        Ok(mails)
    }

    /// A mail, or its first `limit` bytes.
    pub fn download(
        &mut self,
        mail: &ListedMail,
        limit: Option<usize>,
    ) -> Result<Vec<u8>, FetchError> {
        let part = limit
            .map(|bytes| format!("<0.{bytes}>"))
            .unwrap_or_default();
        let command = format!("UID FETCH {} (UID BODY.PEEK[]{part})", mail.uid);
        let mut raw = Vec::new();
        let refusal = self.try_download(&command, limit.unwrap_or(mail.size), |response| {
            if let Some(found) = listed_in(response).filter(|it| it.uid == mail.uid) {
                raw = found.section;
            }
        })?;
        match refusal {
            Some(answer) => Err(FetchError::Refused(answer)),
            None if raw.is_empty() => Err(FetchError::empty_answer()),
            None => Ok(raw),
        }
    }

    /// Marks a mail as read. A refusal is ignored, because the mailbox may be read-only and nothing
    /// depends on the flag.
    pub fn mark_seen(&mut self, uid: u32) -> Result<(), Fault> {
        self.try_command(&format!("UID STORE {uid} +FLAGS.SILENT (\\Seen)"), |_| {})?;
        Ok(())
    }

    /// Deletes a mail. If it is still there afterwards, returns why.
    pub fn delete(&mut self, uid: u32) -> Result<Option<String>, Fault> {
        if !self.is_gmail {
            return self.expunge(uid);
        }
        // Anywhere but in the trash, Gmail's EXPUNGE only archives.
        let Some(trash) = self.folders.trash().map(str::to_owned) else {
            self.expunge(uid)?;
            let why = "Gmail has only archived it; in its settings, show the Trash in IMAP";
            return Ok(Some(why.to_owned()));
        };
        let verb = if self.can_move { "MOVE" } else { "COPY" };
        let mut new_uid = None;
        let command = format!("UID {verb} {uid} {}", quoted(&trash));
        let refusal = self.try_command(&command, |response| {
            if let Some(ResponseCode::CopyUid(_, _, copies)) = code_of(response) {
                new_uid = copies.first().map(|copy| match copy {
                    UidSetMember::Uid(uid) => *uid,
                    UidSetMember::UidRange(range) => *range.start(),
                });
            }
        })?;
        // Without the new UID it stays in the trash, which Gmail empties after 30 days.
        let Some(new_uid) = new_uid else {
            return Ok(refusal);
        };
        let folder = self.selected.clone();
        let refusal = match self.try_open(&trash)? {
            Ok(()) => self.expunge(new_uid)?,
            Err(answer) => Some(answer),
        };
        self.open(&folder)?;
        Ok(refusal)
    }

    /// Flags a mail as deleted and removes it. On a server without UID EXPUNGE it stays flagged,
    /// because a plain EXPUNGE could remove other mails too.
    fn expunge(&mut self, uid: u32) -> Result<Option<String>, Fault> {
        let flag = format!("UID STORE {uid} +FLAGS.SILENT (\\Deleted)");
        let not_flagged = self.try_command(&flag, |_| {})?;
        let not_expunged = self.try_command(&format!("UID EXPUNGE {uid}"), |_| {})?;
        Ok(not_flagged.or(not_expunged))
    }
}

/// `None` unless the response has a UID and a section of a mail.
fn listed_in(response: &Response) -> Option<ListedMail> {
    let Response::Fetch(_, attributes) = response else {
        return None;
    };
    let mut uid = None;
    let mut size = 0;
    let mut section = None;
    for attribute in attributes {
        match attribute {
            AttributeValue::Uid(found) => uid = Some(*found),
            AttributeValue::Rfc822Size(found) => size = *found as usize,
            AttributeValue::BodySection { data, .. } => {
                section = Some(data.as_deref().unwrap_or_default().to_vec());
            }
            _ => {}
        }
    }
    Some(ListedMail {
        uid: uid?,
        size,
        section: section?,
    })
}
