//! What is wrong with the server now.

use crate::clock::Timestamp;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Concern {
    Fetching,
    Sending,
    Quarantine,
    Failed,
    Quota,
    Disk,
}

pub struct Raised {
    pub concern: Concern,
    pub since: Timestamp,
    /// The cause and the cure. It may name hosts and logins.
    pub detail: String,
    /// The operator has had the mail about it.
    pub told: bool,
}

impl Concern {
    pub const ALL: [Concern; 6] = [
        Concern::Fetching,
        Concern::Sending,
        Concern::Quarantine,
        Concern::Failed,
        Concern::Quota,
        Concern::Disk,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Concern::Fetching => "fetching",
            Concern::Sending => "sending",
            Concern::Quarantine => "quarantine",
            Concern::Failed => "failed",
            Concern::Quota => "quota",
            Concern::Disk => "disk",
        }
    }

    pub fn named(name: &str) -> Option<Concern> {
        Concern::ALL.into_iter().find(|it| it.name() == name)
    }
}
