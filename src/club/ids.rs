//! Numbers that name things. Each kind has its own type, so that one cannot stand for another.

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
    /// A mail that has come in.
    MailId,
    /// A mail that is to go out.
    LetterId,
    /// Commands that wait to be confirmed.
    HeldId,
    CoachJobId,
}
