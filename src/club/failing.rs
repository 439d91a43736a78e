//! An address that our mail does not get to.

use super::contact::{AddressState, Contact};
use crate::clock::Timestamp;
use crate::mail::{Blame, Rejection};

/// What keeps mail from an address, as far as the words of the latest failure say.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FailureKind {
    NoMailbox,
    /// Any other permanent failure, such as a full mailbox.
    Refused,
    /// It may pass by itself, or be our own fault.
    Uncertain,
    /// Its owner has asked for no more mail.
    Stopped,
}

impl FailureKind {
    pub fn of(rejection: &Rejection) -> FailureKind {
        match rejection.blame {
            _ if !rejection.is_permanent => FailureKind::Uncertain,
            Blame::Us => FailureKind::Uncertain,
            Blame::NoMailbox => FailureKind::NoMailbox,
            Blame::Recipient | Blame::Mail => FailureKind::Refused,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            FailureKind::NoMailbox => "no-mailbox",
            FailureKind::Refused => "refused",
            FailureKind::Uncertain => "uncertain",
            FailureKind::Stopped => "stopped",
        }
    }

    pub fn named(name: &str) -> Option<FailureKind> {
        use FailureKind::{NoMailbox, Refused, Stopped, Uncertain};
        [NoMailbox, Refused, Uncertain, Stopped]
            .into_iter()
            .find(|it| it.name() == name)
    }
}

/// An address whose mail has failed or is stopped, and has not been seen to work since.
#[derive(Clone, Debug)]
pub struct Failing {
    pub contact: Contact,
    pub kind: FailureKind,
    /// The mail server's words for the latest failure.
    pub reason: String,
    /// The first failure.
    pub since: Timestamp,
    /// The latest failure.
    pub failed_at: Timestamp,
    pub failures: u32,
    /// A mail has come back after it was sent, so being sent shows nothing about the next one.
    pub has_bounced: bool,
    /// The organisers and the opponents have been told.
    pub is_reported: bool,
    /// Its owner has written since the latest failure.
    pub has_answered: bool,
    /// When the first mail after the latest failure was sent. It has not come back so far.
    pub tried_at: Option<Timestamp>,
    /// When the first mail to anybody else was sent that went between this address's first failure
    /// and its latest, and has not come back. It shows that the fault is not ours.
    pub others_reached_at: Option<Timestamp>,
}

impl Failing {
    /// Whether we no longer write to it.
    pub fn is_closed(&self) -> bool {
        self.contact.state != AddressState::Open
    }
}
