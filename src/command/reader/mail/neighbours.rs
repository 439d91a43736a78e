//! What the lines above and below a command say about it.

use crate::command::reader::line::doubt;
use crate::command::reading::Candidate;

#[derive(Default)]
pub(super) struct Neighbours {
    before: Before,
    /// A sentence has been typed, and more than a greeting.
    pub has_sentence: bool,
    /// The writer has said that no move comes now.
    has_delay: bool,
}

/// The line before the one that is being read.
#[derive(Clone, Copy, Default, PartialEq)]
enum Before {
    #[default]
    Complete,
    /// It ends in a colon, or is a command that lacks something.
    Introduction,
    Unfinished,
    /// Unfinished, with a blank line after it.
    UnfinishedParagraph,
    Command,
    /// A move in capitals under a sentence, which is how an address may start too.
    PossibleLabel,
}

impl Neighbours {
    pub fn note_start_of_part(&mut self) {
        self.before = Before::Complete;
    }

    pub fn note_gap(&mut self) {
        self.before = match self.before {
            Before::Introduction => Before::Introduction,
            Before::Unfinished | Before::UnfinishedParagraph => Before::UnfinishedParagraph,
            _ => Before::Complete,
        };
    }

    pub fn note_command(&mut self, candidate: &Candidate, text: &str) {
        let may_be_label = candidate.is_move() && self.has_sentence && is_capitalised(text);
        self.before = if may_be_label {
            Before::PossibleLabel
        } else {
            Before::Command
        };
    }

    pub fn note_mistake(&mut self) {
        self.before = Before::Introduction;
    }

    /// Words that may run on into the next line.
    pub fn note_talk(&mut self, text: &str) {
        self.before = match doubt::leads_on(text) {
            true if text.ends_with(':') => Before::Introduction,
            true => Before::Unfinished,
            false => Before::Complete,
        };
    }

    /// Talk that is the writer's own message, and no banner or signature.
    pub fn note_sentence(&mut self, text: &str) {
        self.note_talk(text);
        self.has_delay |= doubt::delays(text);
        self.has_sentence |= !text.ends_with(',');
    }

    pub fn note_other(&mut self) {
        self.before = Before::Complete;
    }

    /// Whether the lines so far put this command in doubt.
    pub fn hedge(&self, candidate: &Candidate, text: &str) -> bool {
        match self.before {
            Before::Introduction | Before::Unfinished => true,
            // "Please come to room / B2".
            Before::UnfinishedParagraph if is_capitalised(text) => true,
            _ => self.has_delay && candidate.is_move(),
        }
    }

    /// Whether this prose goes on from the command right above it.
    pub fn is_continued_by(&self, text: &str) -> bool {
        matches!(self.before, Before::Command | Before::PossibleLabel) && doubt::goes_on(text)
    }

    /// Whether this prose makes the move right above it look like part of an address.
    pub fn is_address_with(&self, text: &str) -> bool {
        self.before == Before::PossibleLabel && doubt::is_label(text)
    }
}

fn is_capitalised(text: &str) -> bool {
    text.starts_with(char::is_uppercase)
}
