//! What may be asked about a game or a record.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};

use crate::hex::{Cell, Color};
use crate::record::{Record, RecordPosition, RecordStep};

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
pub enum Question {
    Hint,
    Analysis,
    /// An analysis of the game as it stood after this many moves.
    AnalysisAfter(usize),
    /// A review of the asker's moves, or of both sides' if they did not play.
    Review,
    ReviewOf(Sides),
    /// Asks about the move on this cell, whether it was played or not. Without a cell, it asks
    /// about the last move.
    Why(Option<Cell>),
}

/// Whose moves a review is to cover.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Sides {
    Black,
    White,
    Both,
}

impl Question {
    /// The command that asks this question, which is also its name in the database.
    pub fn name(self) -> String {
        match self {
            Question::Hint => "hint".to_owned(),
            Question::Analysis => "analyze".to_owned(),
            Question::AnalysisAfter(moves) => format!("analyze #{moves}"),
            Question::Review => "review".to_owned(),
            Question::ReviewOf(sides) => format!("review {}", <&str>::from(sides)),
            Question::Why(None) => "why".to_owned(),
            Question::Why(Some(cell)) => format!("why {cell}"),
        }
    }

    pub fn named(name: &str) -> Option<Question> {
        if let Some(moves) = name.strip_prefix("analyze #") {
            return moves.parse().ok().map(Question::AnalysisAfter);
        }
        if let Some(sides) = name.strip_prefix("review ") {
            return sides.parse().ok().map(Question::ReviewOf);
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

    pub fn is_review(self) -> bool {
        matches!(self, Question::Review | Question::ReviewOf(_))
    }

    /// The colour whose moves a review covers, or `None` for both.
    pub fn reviewed_color(self, asker: Option<Color>) -> Option<Color> {
        match self {
            Question::ReviewOf(Sides::Black) => Some(Color::Black),
            Question::ReviewOf(Sides::White) => Some(Color::White),
            Question::ReviewOf(Sides::Both) => None,
            _ => asker,
        }
    }

    /// Whether the answer is a review. Once a chain is complete there is no move to advise on, so a
    /// request for advice gets a review too.
    pub fn is_review_of(self, record: &Record) -> bool {
        match self {
            Question::Hint | Question::Analysis | Question::AnalysisAfter(_) => {
                record.end().board.winner().is_some()
            }
            Question::Review | Question::ReviewOf(_) => true,
            Question::Why(_) => false,
        }
    }

    /// The question to answer in its place once the game is over and there is no move to advise on.
    pub fn after_the_end(self) -> Question {
        match self {
            Question::Hint | Question::Analysis => Question::Review,
            _ => self,
        }
    }

    /// The move that a `why` is about, and the position before it.
    pub fn move_in(self, record: &Record) -> Option<(RecordPosition, Cell)> {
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
                RecordStep::Place(to_move, cell) if asked.is_none_or(|it| it == cell) => {
                    found = Some((
                        RecordPosition {
                            to_move,
                            ..position
                        },
                        cell,
                    ));
                }
                // The swap mirrored the first stone, so the player names it by its new cell.
                RecordStep::SwapPieces if asked == position.last.map(Cell::transposed) => {
                    found = Some((RecordPosition::start(end.board.size()), position.last?));
                }
                _ => {}
            }
        }
        found
    }
}
