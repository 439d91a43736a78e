//! What is wrong with the server now.

use crate::clock::{HOUR, Timestamp};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Concern {
    Fetching,
    Sending,
    Quarantine,
    Failed,
    Quota,
    Disk,
    /// Mail does not reach people, through our fault.
    Delivery,
    /// Work waits that the referee should have done.
    Stuck,
    /// The system clock has jumped.
    Clock,
}

pub struct Raised {
    pub concern: Concern,
    pub since: Timestamp,
    /// The cause and the cure. It may name hosts and logins.
    pub detail: String,
    /// The operator has had the mail about it.
    pub told: bool,
    /// `on_concern` has been run for it.
    pub paged: bool,
}

impl Concern {
    pub const ALL: [Concern; 9] = [
        Concern::Fetching,
        Concern::Sending,
        Concern::Quarantine,
        Concern::Failed,
        Concern::Quota,
        Concern::Disk,
        Concern::Delivery,
        Concern::Stuck,
        Concern::Clock,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Concern::Fetching => "fetching",
            Concern::Sending => "sending",
            Concern::Quarantine => "quarantine",
            Concern::Failed => "failed",
            Concern::Quota => "quota",
            Concern::Disk => "disk",
            Concern::Delivery => "delivery",
            Concern::Stuck => "stuck",
            Concern::Clock => "clock",
        }
    }

    /// What the server is not doing, if games suffer from it.
    pub fn failing_service(self) -> Option<&'static str> {
        match self {
            Concern::Fetching | Concern::Sending => Some(self.name()),
            Concern::Delivery => Some("delivering"),
            Concern::Stuck => Some("refereeing"),
            _ => None,
        }
    }

    /// For how many seconds it is left to mend itself before the operator is mailed.
    pub fn patience(self) -> i64 {
        match self {
            Concern::Fetching | Concern::Sending | Concern::Delivery | Concern::Disk => HOUR,
            // A server that has just started may find old work waiting.
            Concern::Stuck => HOUR / 6,
            _ => 0,
        }
    }

    pub fn named(name: &str) -> Option<Concern> {
        Concern::ALL.into_iter().find(|it| it.name() == name)
    }
}
