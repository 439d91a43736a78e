//! Addresses that our mail does not reach.

use strum::{EnumString, IntoStaticStr};

use super::contact::{AddressState, Contact};
use crate::clock::Timestamp;
use crate::mail::{Blame, Rejection};

/// Why mail does not reach an address, going by the latest failure.
#[derive(Clone, Copy, Debug, PartialEq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum FailureKind {
    /// The mailbox does not exist.
    NoMailbox,
    /// Any other permanent failure, such as a full mailbox.
    Refused,
    /// The failure is temporary, or may be our own fault.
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
}

/// An address whose mail has failed or has been stopped, and that has not been seen to work since.
#[derive(Clone, Debug)]
pub struct FailingAddress {
    pub contact: Contact,
    pub kind: FailureKind,
    /// What the mail server said about the latest failure.
    pub reason: String,
    /// When the first failure was.
    pub since: Timestamp,
    /// When the latest failure was.
    pub failed_at: Timestamp,
    pub failures: u32,
    /// A mail has bounced after our server accepted it, so acceptance does not prove that the next
    /// one has arrived.
    pub has_bounced: bool,
    /// The organisers and the opponents have been told.
    pub is_reported: bool,
    /// Its owner has written since the latest failure.
    pub has_answered: bool,
    /// When we first sent it a mail after the latest failure. That mail has not bounced so far.
    pub tried_at: Option<Timestamp>,
    /// When a mail first reached somebody else between this address's first and latest failure.
    /// Such a mail shows that the fault is not on our side.
    pub others_reached_at: Option<Timestamp>,
}

impl FailingAddress {
    /// Whether the address is stopped or suspended, and so gets no mail.
    pub fn is_closed(&self) -> bool {
        self.contact.state != AddressState::Open
    }
}
