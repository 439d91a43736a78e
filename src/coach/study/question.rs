//! What may be asked about a game or a record.

use crate::record::Record;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Question {
    Hint,
    Analysis,
    Review,
}

impl Question {
    /// The command, which is also the name in the database.
    pub fn name(self) -> &'static str {
        match self {
            Question::Hint => "hint",
            Question::Analysis => "analyze",
            Question::Review => "review",
        }
    }

    /// With a chain complete there is no move to advise on, so any question gets a review.
    pub fn is_review_of(self, record: &Record) -> bool {
        self == Question::Review || record.end().board.winner().is_some()
    }

    pub fn named(name: &str) -> Option<Question> {
        [Question::Hint, Question::Analysis, Question::Review]
            .into_iter()
            .find(|question| question.name() == name)
    }
}
