//! What may be asked about a game or a record.

use serde::{Deserialize, Serialize};

use crate::hex::{Cell, Game};
use crate::record::{Moment, Record, Step};

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
pub enum Question {
    Hint,
    Analysis,
    /// Of a game as it stood after so many moves.
    AnalysisAfter(usize),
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
            Question::AnalysisAfter(moves) => format!("analyze #{moves}"),
            Question::Review => "review".to_owned(),
            Question::Why(None) => "why".to_owned(),
            Question::Why(Some(cell)) => format!("why {cell}"),
        }
    }

    pub fn named(name: &str) -> Option<Question> {
        if let Some(moves) = name.strip_prefix("analyze #") {
            return moves.parse().ok().map(Question::AnalysisAfter);
        }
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
            Question::Hint | Question::Analysis | Question::AnalysisAfter(_) => {
                record.end().board.winner().is_some()
            }
            Question::Review => true,
            Question::Why(_) => false,
        }
    }

    /// What it comes to in a game that is over, where there is no move to advise on.
    pub fn after_the_end(self) -> Question {
        match self {
            Question::Hint | Question::Analysis => Question::Review,
            _ => self,
        }
    }

    /// As much of a game as the question is about.
    pub fn part_of(self, game: &Game) -> Game {
        match self {
            Question::AnalysisAfter(moves) => game.after(moves),
            _ => game.clone(),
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
        let mut found = None;
        for (position, step) in record.moves() {
            match step {
                _ if position.board.winner().is_some() => break,
                Step::Place(to_move, cell) if asked.is_none_or(|it| it == cell) => {
                    found = Some((
                        Moment {
                            to_move,
                            ..position
                        },
                        cell,
                    ));
                }
                // The stone stands on another cell than it was played on.
                Step::SwapPieces if asked == position.last.map(Cell::transposed) => {
                    found = Some((Moment::start(end.board.size()), position.last?));
                }
                _ => {}
            }
        }
        found
    }
}
