//! Mail from someone whom the club does not serve: a non-member of a closed club, a banned address,
//! or one that has stopped our mail. They may still ask for their data or their erasure.

use anyhow::Result;

use super::authenticate::Request;
use super::other_address::speaks_for_recipient;
use crate::clock::DAY;
use crate::club::AddressState;
use crate::command::{MailCommand, Written, may_hold_password};
use crate::mail::{Incoming, Typed};
use crate::reader::Reading;
use crate::referee::actor::Role;
use crate::referee::permissions::{is_for_closed_address, is_for_outsiders};
use crate::referee::tx::Tx;
use crate::store::RollingCount;

/// Whether a non-member's mail is turned away unanswered by any rule. It is not if it may be from a
/// member's new address, or asks for something that outsiders may have.
pub fn is_turned_away(request: &Request, reading: &Reading) -> bool {
    let is_allowed = |it: &Written| it.has_password() || is_for_outsiders(&it.command);
    request.sender.role == Role::Outsider
        && request.held.is_none()
        && !(request.foreign_key.is_some() && speaks_for_recipient(reading))
        && !reading.commands().any(is_allowed)
}

/// The words of a request to join, for the organisers to read.
pub fn words_of(mail: &Incoming, typed: &Typed) -> String {
    let lines = std::iter::once(&mail.subject).chain(typed.lines());
    let lines = lines.filter(|line| !line.is_empty() && !may_hold_password(line));
    lines.cloned().collect::<Vec<_>>().join("\n")
}

/// Answers to a banned or stopped address. Mails without proof are counted apart, since a forger
/// can cause them.
const ANSWERS: RollingCount = RollingCount {
    kind: "answers to a closed address",
    seconds: DAY,
};
const MAX_ANSWERS: u32 = 6;
const MAX_ANSWERS_WITHOUT_PROOF: u32 = 1;

/// Whether the mail is a request for data or erasure from a banned or stopped address, and is
/// within the day's limit. Anything else that a banned person has written is removed from the
/// reading.
pub fn takes_request(
    tx: &Tx,
    request: &Request,
    reading: &mut Reading,
    is_banned: bool,
) -> Result<bool> {
    let was_asked = !request.asked.is_empty() && request.asked.iter().all(is_for_closed_address);
    let is_allowed = |it: &MailCommand| {
        is_for_closed_address(it) || (was_asked && matches!(it, MailCommand::Answer(_)))
    };
    if is_banned {
        reading.retain(|it| is_allowed(&it.command));
    } else if tx.db.contact(request.sender.contact)?.state != AddressState::Stopped {
        return Ok(false);
    }
    let is_request =
        reading.commands().next().is_some() && reading.commands().all(|it| is_allowed(&it.command));
    let is_proven = request.sender.is_proven();
    let most = if is_proven {
        MAX_ANSWERS
    } else {
        MAX_ANSWERS_WITHOUT_PROOF
    };
    let counted_as = format!("{} {is_proven}", request.sender.contact);
    Ok(is_request && tx.spend(ANSWERS, &counted_as, most)?)
}
