//! What one of the coach's mails is about, and how a reply goes on from there.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::Question;
use crate::club::{GameId, PlayerId, StoredGame, StudyId};
use crate::hex::{Board, Cell, Color, IllegalMove, Move, Opening, Seat};
use crate::record::{Record, RecordPosition, RecordStep};

/// A question about a position, with the game that the position comes from. It is stored as JSON,
/// so its fields keep their names.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Study {
    /// The club's game that `record` is a copy of, unless the record was sent in.
    pub game: Option<GameId>,
    /// The reader's seat in that game.
    pub seat: Option<Seat>,
    /// `None` for a record that was sent in, since a record does not state its opening rule.
    pub opening: Option<Opening>,
    /// The whole game, without names.
    #[serde(with = "as_sgf")]
    pub record: Record,
    /// The moves that lead to the position: some of the game's, and then those of a variation.
    #[serde(with = "as_sgf")]
    pub line: Record,
    pub question: Question,
    /// The question was asked with `deeper`.
    #[serde(default)]
    pub is_deep: bool,
    /// The position is that of the reader's game in progress, so a cell in reply is a real move.
    #[serde(default)]
    pub takes_moves: bool,
    /// The answer was one for a beginner, which does not mention the ways to go on from it.
    #[serde(default)]
    pub is_simple: bool,
    /// The turning points that the answer named, if it was a review.
    #[serde(default)]
    pub turning_points: Vec<TurningPoint>,
    /// The first study of its conversation, if that is not this one.
    pub thread: Option<StudyId>,
}

#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct TurningPoint {
    pub number: usize,
    pub played: Cell,
    pub better: Cell,
    /// The lines that the review gave for those two moves.
    #[serde(default)]
    pub lines: Vec<Vec<Cell>>,
}

impl TurningPoint {
    /// For how many moves these keep to one of its lines.
    fn moves_in_common(&self, moves: &[Move]) -> usize {
        let in_common = |line: &Vec<Cell>| {
            let pairs = line.iter().map(|&cell| Move::Place(cell)).zip(moves);
            pairs.take_while(|(its, ours)| its == *ours).count()
        };
        self.lines.iter().map(in_common).max().unwrap_or(0)
    }
}

impl Study {
    /// The analysis of a record that was sent in, at the position that it shows.
    pub fn of_record(mut record: Record) -> Study {
        record.names = [None, None];
        Study {
            game: None,
            seat: None,
            opening: None,
            line: record.clone().up_to_cursor(),
            record,
            question: Question::Analysis,
            is_deep: false,
            takes_moves: false,
            is_simple: false,
            turning_points: Vec::new(),
            thread: None,
        }
    }

    /// A question about one of the club's games, as that stands.
    pub fn of_game(stored: &StoredGame, reader: PlayerId, question: Question) -> Study {
        let seat = stored.seat_of(reader);
        let study = Study {
            game: Some(stored.id),
            seat,
            opening: Some(stored.game.rules().opening),
            takes_moves: seat.is_some() && !stored.is_over(),
            ..Study::of_record(Record::of(&stored.game, [None, None]))
        };
        match question {
            Question::AnalysisAfter(moves) => study.after(moves),
            _ if stored.is_over() => study.asking(question.after_the_end()),
            _ => study.asking(question),
        }
    }

    pub fn position(&self) -> &RecordPosition {
        self.line.end()
    }

    /// The reader's colour in the position. A swap later in the game may have changed it.
    pub fn readers_color(&self) -> Option<Color> {
        let has_exchanged = self.line.moves().any(|it| it.1 == RecordStep::SwapSides);
        Some(match (self.seat? == Seat::First) != has_exchanged {
            true => Color::Black,
            false => Color::White,
        })
    }

    /// How many moves the line has in common with the game.
    pub fn shared_moves(&self) -> usize {
        let pairs = self.line.moves().zip(self.record.moves());
        pairs.take_while(|(ours, its)| ours.1 == its.1).count()
    }

    /// The moves of the line from where it leaves the game.
    pub fn variation(&self) -> Vec<Move> {
        let steps = self.line.moves().skip(self.shared_moves());
        let as_move = |(_, step)| match step {
            RecordStep::Place(_, cell) => Move::Place(cell),
            _ => Move::Swap,
        };
        steps.map(as_move).collect()
    }

    /// Whether the line is the whole game, and nothing else.
    pub fn is_whole_game(&self) -> bool {
        self.shared_moves() == self.record.moves().count() && self.variation().is_empty()
    }

    /// The HexWorld link of the line. While that follows the game, it has the later moves too.
    pub fn link(&self) -> String {
        match self.variation().is_empty() {
            true => self.record.link_after(self.shared_moves()),
            false => self.line.link(),
        }
    }

    /// The positions that the answer would help with, and those that the variation passes through.
    pub fn boards(&self) -> Vec<Board> {
        let mut boards = match self.question.move_in(&self.line) {
            Some((before, cell)) => vec![before.after(cell).board, before.board],
            None => vec![self.position().board.clone()],
        };
        let skipped = match self.question.is_review_of(&self.line) {
            true => 0,
            false => self.shared_moves() + 1,
        };
        boards.extend(self.line.moves().skip(skipped).map(|it| it.0.board));
        boards
    }

    /// Another question about the same position, or for a review about the whole game.
    pub fn asking(self, question: Question) -> Study {
        let mut study = match question {
            Question::Why(Some(cell)) if self.position().board.get(cell).is_none() => {
                self.ready_for(cell, &[])
            }
            Question::Why(Some(cell)) => self.at_turning_point_with(cell, &[]),
            _ => self,
        };
        if question.is_review() {
            study.line = study.record.clone();
        }
        Study {
            question,
            is_deep: false,
            ..study
        }
    }

    /// The analysis of the position after this many moves. They are those of the line if it has so
    /// many, and otherwise the game's.
    pub fn after(self, moves: usize) -> Study {
        let line = match moves <= self.line.moves().count() {
            true => self.line.after(moves),
            false => self.record.after(moves),
        };
        self.with_line(line)
    }

    /// The analysis of the position after more moves. An error has the index of the illegal one.
    pub fn extended(self, moves: &[Move]) -> Result<Study, (usize, IllegalMove)> {
        let study = match moves.first() {
            Some(&Move::Place(cell)) => self.ready_for(cell, moves),
            _ => self,
        };
        let mut line = study.line.after(usize::MAX);
        let opening = study.opening.or(study.record.swap_rule());
        let opening = opening.unwrap_or(Opening::SwapSides);
        for (index, &mv) in moves.iter().enumerate() {
            line.try_move(mv, opening).map_err(|why| (index, why))?;
        }
        Ok(study.with_line(line))
    }

    /// The position that can be played on from. After the review of a game that ended with a chain,
    /// that is the first turning point.
    pub fn unfinished(self) -> Option<Study> {
        if self.position().board.winner().is_none() {
            return Some(self);
        }
        let number = self.turning_points.first()?.number;
        Some(self.after(number - 1))
    }

    /// The position in which a reply means this cell. It differs only after a review, where the cell
    /// may be an alternative at a turning point. `line` is the line that the cell starts, if any.
    fn ready_for(self, cell: Cell, line: &[Move]) -> Study {
        let study = self.at_turning_point_with(cell, line);
        let board = &study.position().board;
        let is_open = board.winner().is_none() && board.get(cell).is_none();
        match study.turning_points.first() {
            Some(&TurningPoint { number, .. }) if !is_open => study.after(number - 1),
            _ => study,
        }
    }

    /// Goes to the turning point at which this cell was played or else recommended, if there is one.
    /// Of several, it takes the one whose own lines agree longest with `line`.
    fn at_turning_point_with(self, cell: Cell, line: &[Move]) -> Study {
        let points = self.turning_points.iter();
        let fitting = points.filter(|it| it.played == cell || it.better == cell);
        let fit = |it: &&TurningPoint| {
            (
                it.moves_in_common(line),
                it.played == cell,
                Reverse(it.number),
            )
        };
        match fitting.max_by_key(fit) {
            Some(&TurningPoint { number, .. }) => self.after(number - 1),
            None => self,
        }
    }

    fn with_line(self, line: Record) -> Study {
        Study {
            line,
            question: Question::Analysis,
            is_deep: false,
            takes_moves: false,
            turning_points: Vec::new(),
            ..self
        }
    }
}

mod as_sgf {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    use crate::record::{self, Record};

    pub fn serialize<S: Serializer>(record: &Record, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&record.sgf(&[]))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Record, D::Error> {
        let sgf = String::deserialize(deserializer)?;
        record::read(sgf.as_bytes()).map_err(|why| D::Error::custom(format!("{why:?}")))
    }
}
