//! What every way of sending mail has in common.

use super::fault::Fault;
use crate::mail::Rejection;

/// The bytes of one mail, with the bare addresses of its envelope.
pub struct Parcel<'a> {
    /// A file name for the mail, which is unique and the same at every attempt.
    pub name: &'a str,
    pub from: &'a str,
    pub to: &'a str,
    pub raw: &'a [u8],
}

#[derive(Debug)]
pub enum SendError {
    /// This mail was rejected, but the next one may be accepted.
    Rejected(Rejection),
    /// No mail will go through for now.
    Paused(Fault),
}

/// A way of sending mail: SMTP, sendmail or a Maildir.
pub trait Courier: Send {
    /// Connects and logs in, where there is anything to connect to.
    fn open(&mut self) -> Result<(), Fault> {
        Ok(())
    }

    /// Sends one mail. [`Courier::open`] must have succeeded first.
    fn send(&mut self, parcel: &Parcel) -> Result<(), SendError>;

    /// How many mails may be sent before [`Courier::finish_group`]. After a crash, that many may go
    /// out twice.
    fn group_size(&self) -> usize {
        1
    }

    /// Completes a group. Its mails only count as sent once this has succeeded.
    fn finish_group(&mut self) -> Result<(), Fault> {
        Ok(())
    }

    /// Closes the connection if it has not been used for a while.
    fn close_if_idle(&mut self) {}

    /// Closes the connection.
    fn close(&mut self) {}
}

/// Removes the carriage returns, because mail in a local file has bare line feeds.
pub(super) fn with_local_line_ends(raw: &[u8]) -> Vec<u8> {
    let mut local = Vec::with_capacity(raw.len());
    let mut start = 0;
    for end in memchr::memchr_iter(b'\r', raw).chain([raw.len()]) {
        local.extend_from_slice(&raw[start..end]);
        start = end + 1;
    }
    local
}
