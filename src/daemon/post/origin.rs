//! The lasting name of a mail in an IMAP mailbox, as the inbox table has it.

use std::fmt;

pub(super) struct Origin<'a> {
    /// The account and the folder.
    pub mailbox: &'a str,
    pub uid_validity: u32,
    pub uid: u32,
}

impl Origin<'_> {
    /// `None` for a mail that came another way.
    pub fn parse(text: &str) -> Option<Origin<'_>> {
        let (rest, uid) = text.rsplit_once(' ')?;
        let (mailbox, uid_validity) = rest.rsplit_once(' ')?;
        Some(Origin {
            mailbox,
            uid_validity: uid_validity.parse().ok()?,
            uid: uid.parse().ok()?,
        })
    }
}

impl fmt::Display for Origin<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.mailbox, self.uid_validity, self.uid)
    }
}
