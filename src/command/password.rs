//! Passwords, which must never reach a log or a reply.

use std::fmt;

use serde::{Deserialize, Serialize, Serializer};

#[derive(Clone, PartialEq, Deserialize)]
pub struct Password(pub String);

/// A stored command has only the mask.
impl Serialize for Password {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Password::MASK.serialize(serializer)
    }
}

impl Password {
    /// What stands for a password wherever its line is repeated or stored.
    pub const MASK: &str = "********";
}

impl fmt::Debug for Password {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(Password::MASK)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Login {
    pub name: String,
    pub password: Password,
}
