//! Mail to a closed club from someone who is no member.

use super::other_address::speaks_for_recipient;
use crate::command::{Written, may_hold_password};
use crate::mail::{Incoming, Typed};
use crate::reader::Reading;
use crate::referee::actor::Role;
use crate::referee::intake::sender::authenticate::Request;
use crate::referee::permissions::is_for_outsiders;

/// Whether the mail gets no further than the door. A member may be writing from a new address, and
/// one who has left may still ask for their data.
pub fn is_turned_away(request: &Request, reading: &Reading) -> bool {
    let is_allowed = |it: &Written| it.has_password() || is_for_outsiders(&it.command);
    request.sender.role == Role::Outsider
        && request.held.is_none()
        && !(request.foreign_key.is_some() && speaks_for_recipient(reading))
        && !reading.commands().any(is_allowed)
}

/// What an organiser has to go by.
pub fn words_of(mail: &Incoming, typed: &Typed) -> String {
    let lines = std::iter::once(&mail.subject).chain(typed.lines());
    let lines = lines.filter(|line| !line.is_empty() && !may_hold_password(line));
    lines.cloned().collect::<Vec<_>>().join("\n")
}
