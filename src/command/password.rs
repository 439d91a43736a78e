//! Passwords, which must never reach a log or a reply.

use std::fmt;

#[derive(Clone, PartialEq)]
pub struct Password(pub String);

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
