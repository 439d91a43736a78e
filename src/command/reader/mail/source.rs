//! Where in a mail a line stands, and how far that makes it a command.

use super::chat;
use crate::command::action::Action;
use crate::command::catalog::MailCommand;
use crate::command::reading::{Candidate, Reading};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Place {
    Subject,
    Body,
    /// Among or under the quoted lines, where there may be a reply or a footer.
    Inline,
    Closing,
    Signature,
}

/// A line as it was typed, and as the parser sees it.
#[derive(Clone, Copy)]
pub(super) struct Source<'a> {
    pub typed: &'a str,
    pub text: &'a str,
    pub place: Place,
}

impl Source<'_> {
    pub fn is_margin(self) -> bool {
        !matches!(self.place, Place::Subject | Place::Body)
    }

    /// In a margin, only what starts in lower case was surely typed just now.
    pub fn may_be_stored(self) -> bool {
        self.is_margin() && !self.text.starts_with(char::is_lowercase)
    }

    /// Whether a line may only happen to read as a command: a room or a slogan in a signature, or a
    /// footer's "Unsubscribe".
    pub fn is_accident(
        self,
        candidate: &Candidate,
        has_remark: bool,
        so_far: &Reading,
        has_sentence: bool,
    ) -> bool {
        use Action::{Ask, Note, Print, Say};
        use MailCommand as Typed;
        let is_first = so_far.candidates.is_empty();
        match &candidate.command {
            _ if candidate.has_password() => false,
            _ if self.place == Place::Signature => true,
            Typed::Stop if self.text.starts_with("Unsubscribe") => {
                self.is_margin() || so_far.has_other_words || !is_first
            }
            // "NOTE: This mail comes from outside."
            Typed::InGame(None, Note(_)) if chat::is_banner(self.text) => true,
            // "Name: Ann" under a move.
            _ if candidate.doubt.is_some() && !is_first && !candidate.is_move() => true,
            // Under a command, it takes that back.
            Typed::Answer(false) if !is_first => true,
            _ if !self.may_be_stored() => false,
            _ if candidate.is_move() => {
                has_remark || self.place == Place::Closing || !is_first || has_sentence
            }
            Typed::InGame(_, Say(_) | Note(_) | Ask(_) | Print(_))
            | Typed::Next
            | Typed::Challenge(..)
            | Typed::Name(_) => true,
            Typed::Learn(_) | Typed::Openings(_) | Typed::Player(_) | Typed::Block(_) => true,
            Typed::ToOrganisers(_) | Typed::Admin(_) | Typed::Members | Typed::Players => true,
            Typed::Answer(_) => !is_first,
            _ => candidate.is_costly(),
        }
    }
}
