//! The ids of database rows. Each kind has its own type, so that they cannot be mixed up.

use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident,)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(Deserialize, Serialize)]
        pub struct $name(pub i64);

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }

        impl FromStr for $name {
            type Err = ParseIntError;

            fn from_str(number: &str) -> Result<$name, ParseIntError> {
                number.parse().map($name)
            }
        }
    )*};
}

ids! {
    EventId,
    GameId,
    PlayerId,
    /// A mail address.
    ContactId,
    SeekId,
    /// A row of the `inbox` table.
    MailId,
    /// A row of the `outbox` table.
    OutboxId,
    /// Commands that wait to be confirmed.
    HeldId,
    CoachJobId,
    /// What one of the coach's mails was about.
    StudyId,
    CaseId,
}
