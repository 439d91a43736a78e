//! What may be asked about a game or a record.

use crate::hex::Cell;
use crate::record::{Moment, Record, Step};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Question {
    Hint,
    Analysis,
    Review,
    /// About the move on this cell, which may have been played or not, or else about the last.
    Why(Option<Cell>),
}

impl Question {
    /// The command, which is also the name in the database.
    pub fn name(self) -> String {
        match self {
            Question::Hint => "hint".to_owned(),
            Question::Analysis => "analyze".to_owned(),
            Question::Review => "review".to_owned(),
            Question::Why(None) => "why".to_owned(),
            Question::Why(Some(cell)) => format!("why {cell}"),
        }
    }

    pub fn named(name: &str) -> Option<Question> {
        let cell = name.strip_prefix("why ").and_then(|cell| cell.parse().ok());
        [
            Question::Hint,
            Question::Analysis,
            Question::Review,
            Question::Why(cell),
        ]
        .into_iter()
        .find(|question| question.name() == name)
    }

    /// With a chain complete there is no move to advise on, so a request for advice gets a review.
    pub fn is_review_of(self, record: &Record) -> bool {
        match self {
            Question::Hint | Question::Analysis => record.end().board.winner().is_some(),
            Question::Review => true,
            Question::Why(_) => false,
        }
    }

    /// The move that a `why` is about, and the position before it.
    pub fn move_in(self, record: &Record) -> Option<(Moment, Cell)> {
        let Question::Why(asked) = self else {
            return None;
        };
        let end = record.end();
        if let Some(cell) = asked.filter(|&cell| end.board.is_free(cell)) {
            return end.board.winner().is_none().then(|| (end.clone(), cell));
        }
        let stones = record.moves().filter_map(|(position, step)| match step {
            Step::Place(to_move, cell) => Some((
                Moment {
                    to_move,
                    ..position
                },
                cell,
            )),
            _ => None,
        });
        stones
            .filter(|(before, cell)| {
                asked.is_none_or(|it| it == *cell) && before.board.winner().is_none()
            })
            .last()
    }
}
