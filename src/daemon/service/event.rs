//! What the other threads tell the referee's.

use crate::clock::Timestamp;
use crate::daemon::jobs::Done;

pub enum Event {
    Accepted,
    /// Everything that was in the mailbox at this time has been accepted.
    Fetched(Timestamp),
    FetchFailed(String),
    /// Why the last round of sending did not go through, if it did not.
    Sending(Option<String>),
    Done(Done),
    /// A setting has never worked.
    Fatal(anyhow::Error),
}
