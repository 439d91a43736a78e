//! Problems with the server that the operator should know about.

use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use crate::clock::HOUR;

/// A kind of problem that the server checks for regularly.
#[derive(Clone, Copy, Debug, PartialEq, Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Concern {
    /// Mail cannot be fetched.
    Fetching,
    /// Mail cannot be sent.
    Sending,
    /// Incoming mail could not be downloaded or processed, and has been set aside.
    Quarantine,
    /// We have given up on some outgoing mail.
    Failed,
    /// Mail has been waiting for the sending quota.
    Quota,
    /// The disk is nearly full.
    Disk,
    /// Mail is not reaching people, and the fault is on our side.
    Delivery,
    /// Incoming mail or the bot's moves have been waiting for too long.
    Stuck,
    /// The system clock has jumped.
    Clock,
}

impl Concern {
    /// What the server is failing to do, such as `sending`, if this concern holds up games.
    pub fn failing_service(self) -> Option<&'static str> {
        match self {
            Concern::Fetching | Concern::Sending => Some(self.into()),
            Concern::Delivery => Some("delivering"),
            Concern::Stuck => Some("refereeing"),
            _ => None,
        }
    }

    /// How many seconds the problem is given to go away by itself before the operator is mailed.
    pub fn grace_period(self) -> i64 {
        match self {
            Concern::Fetching | Concern::Sending | Concern::Delivery | Concern::Disk => HOUR,
            // A server that has just started may find old work waiting.
            Concern::Stuck => HOUR / 6,
            _ => 0,
        }
    }
}
