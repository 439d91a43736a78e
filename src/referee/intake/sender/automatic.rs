//! Weighing the weak signs that a mail is automatic against what it says.

use super::authenticate::Request;
use crate::mail::Sign;
use crate::reader::{Reading, Wording};

#[derive(Clone, Copy, PartialEq)]
pub enum Writer {
    Person,
    /// It is answered, but not if it says the same again.
    Unsure,
    Machine,
}

pub fn writer(signs: &[Sign], request: &Request, reading: &Reading) -> Writer {
    let has = |sign| signs.contains(&sign);
    let is_bare_command = reading.is_clear() && reading.wording == Wording::Bare;
    if signs.is_empty() {
        return Writer::Person;
    }
    if !request.sender.is_proven() {
        // Anything else would answer every newsletter, and every bounce of mail that is not ours.
        let is_forwarded_reply = request.foreign_key.is_some() && signs == [Sign::RelayHeader];
        let is_first_mail = is_bare_command && !has(Sign::NullSender) && !has(Sign::Subject);
        return if is_forwarded_reply || is_first_mail {
            Writer::Person
        } else {
            Writer::Machine
        };
    }
    // An away note may have a room on a line of its own.
    if is_bare_command || (reading.is_clear() && !has(Sign::Subject)) {
        Writer::Person
    } else if (has(Sign::Subject) && signs.len() > 1)
        || (has(Sign::NullSender) && has(Sign::SenderName))
    {
        Writer::Machine
    } else {
        Writer::Unsure
    }
}

/// For the operator.
pub fn describe(signs: &[Sign]) -> String {
    let name = |sign: &Sign| match sign {
        Sign::RelayHeader => "a list's or a relay's header",
        Sign::NullSender => "a null return path",
        Sign::SenderName => "the sender's name",
        Sign::Subject => "the Subject",
    };
    signs.iter().map(name).collect::<Vec<_>>().join(" and ")
}
