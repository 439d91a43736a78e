//! What every way of sending mail has in common.

use super::fault::Fault;
use crate::mail::Rejection;

/// One mail to one recipient. Both addresses are plain ones.
pub struct Parcel<'a> {
    /// Unique to the mail, and the same at every attempt.
    pub name: &'a str,
    pub from: &'a str,
    pub to: &'a str,
    pub raw: &'a [u8],
}

#[derive(Debug)]
pub enum Unsent {
    /// This mail has not gone, and the next one may.
    Rejected(Rejection),
    /// No mail will go through for now.
    Paused(Fault),
}

/// A way out for mail.
pub trait Courier: Send {
    /// Connects and logs in, where there is anything to connect to.
    fn open(&mut self) -> Result<(), Fault> {
        Ok(())
    }

    /// Only after a successful [`Courier::open`].
    fn send(&mut self, parcel: &Parcel) -> Result<(), Unsent>;

    /// How many mails may be sent before [`Courier::finish_group`]. After a crash, that many may go
    /// out twice.
    fn group_size(&self) -> usize {
        1
    }

    /// Only once this succeeds have the group's mails gone.
    fn finish_group(&mut self) -> Result<(), Fault> {
        Ok(())
    }

    /// There is nothing to send for now, but there may soon be.
    fn rest(&mut self) {}

    /// There is nothing more to send.
    fn close(&mut self) {}
}

/// Mail in a local file has bare line feeds.
pub(super) fn with_local_line_ends(raw: &[u8]) -> Vec<u8> {
    let mut local = Vec::with_capacity(raw.len());
    let mut start = 0;
    for end in memchr::memchr_iter(b'\r', raw).chain([raw.len()]) {
        local.extend_from_slice(&raw[start..end]);
        start = end + 1;
    }
    local
}
