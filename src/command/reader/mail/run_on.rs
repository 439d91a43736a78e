//! Commands to and from organisers that go on over the lines below them.

use super::source::Place;
use crate::command::catalog::MailCommand;
use crate::command::reader::line::fold::fold;
use crate::command::reader::line::pbem::surely_holds_password;
use crate::command::reader::line::{self, Line, moves};
use crate::command::reading::{Candidate, Doubt};

/// Adds a line to the command above it, if that is where it belongs. All that follows a report or
/// an announcement is its text, even a line that reads as a command.
pub(super) fn absorb(last: &mut Candidate, typed: &str, place: Place, after_gap: bool) -> bool {
    let is_message = matches!(place, Place::Body | Place::Closing | Place::Inline);
    let may_be_chat = may_be_chat(last);
    match &mut last.command {
        MailCommand::ToOrganisers(note) if is_message && !surely_holds_password(typed) => {
            note.text.extend(["\n", typed]);
            last.line.extend([" ", typed]);
            if may_be_chat && moves::bare(&fold(typed)).is_some() {
                last.doubt.get_or_insert(Doubt::Hedged);
            }
        }
        MailCommand::Admin(text) if is_message && has_verb(text, "announce") => {
            text.extend(["\n", typed]);
        }
        MailCommand::Admin(text) if !after_gap && completes(text, typed, place) => {
            text.extend([" ", &fold(typed)]);
        }
        _ => return false,
    }
    true
}

/// "Report back soon", beside a move, may be meant for the opponent.
pub(super) fn may_be_chat(candidate: &Candidate) -> bool {
    let first_word = candidate.line.split(' ').next().unwrap_or_default();
    matches!(candidate.command, MailCommand::ToOrganisers(_))
        && first_word.starts_with(char::is_uppercase)
        && !first_word.ends_with(':')
}

/// Whether a line is more of a reason, or of a list of addresses.
fn completes(decree: &str, typed: &str, place: Place) -> bool {
    let is_more = (decree.contains("-reason") && place == Place::Body)
        || (has_verb(decree, "invite") && typed.contains('@'));
    is_more && !typed.is_empty() && matches!(line::parse(&fold(typed)), Line::Prose(_))
}

fn has_verb(decree: &str, verb: &str) -> bool {
    let first_word = decree.split_whitespace().next();
    first_word.is_some_and(|word| word.eq_ignore_ascii_case(verb))
}
