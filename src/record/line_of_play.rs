//! A record, whatever format it came in.

use chrono::NaiveDate;

use super::moment::{Moment, Step};
use crate::hex::{Color, Ending, Game, Move, Opening, Seat, Size};

/// Several times the cells of the largest board.
const MAX_STEPS: usize = 3_000;

/// How the winner won.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Victory {
    /// By a chain, or the record does not say.
    Plain,
    Resignation,
    Time,
    Forfeit,
}

/// A line of play in which every step can be made. Unlike a [`Game`], it need not keep to turns.
#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    pub(super) steps: Vec<Step>,
    pub(super) end: Moment,
    /// Black's name and White's, as the colours stand after any swap.
    pub names: [Option<String>; 2],
    pub result: Option<(Color, Victory)>,
    pub date: Option<NaiveDate>,
    /// How many steps lead to the position that a link shows, if that is not the last.
    pub(super) cursor: Option<usize>,
}

impl Record {
    pub fn new(size: Size) -> Record {
        Record {
            steps: Vec::new(),
            end: Moment::start(size),
            names: [None, None],
            result: None,
            date: None,
            cursor: None,
        }
    }

    /// `names` are the first player's and the second's.
    pub fn of(game: &Game, names: [Option<String>; 2]) -> Record {
        let mut record = Record::new(game.rules().size);
        for mv in game.moves() {
            record.play(match mv {
                Move::Place(cell) => Step::Place(record.end.to_move, *cell),
                Move::Swap if game.rules().opening == Opening::SwapPieces => Step::SwapPieces,
                Move::Swap => Step::SwapSides,
            });
        }
        record.names = names;
        if game.color_of(Seat::First) == Color::White {
            record.names.reverse();
        }
        record.result = game.outcome().map(|outcome| {
            let victory = match outcome.ending {
                Ending::Connection => Victory::Plain,
                Ending::Resignation => Victory::Resignation,
                Ending::Timeout => Victory::Time,
                Ending::Adjudication => Victory::Forfeit,
            };
            (game.color_of(outcome.winner), victory)
        });
        record
    }

    /// Adds a step that the rules have already allowed.
    pub fn play(&mut self, step: Step) {
        let added = self.push(step);
        debug_assert_eq!(added, Ok(()));
    }

    pub(super) fn push(&mut self, step: Step) -> Result<(), String> {
        if self.steps.len() >= MAX_STEPS {
            return Err(format!("there are more than {MAX_STEPS} moves and stones"));
        }
        self.end.apply(step)?;
        self.steps.push(step);
        Ok(())
    }

    pub fn end(&self) -> &Moment {
        &self.end
    }

    pub fn winner(&self) -> Option<Color> {
        self.result
            .map(|(winner, _)| winner)
            .or_else(|| self.end.board.winner())
    }

    /// The record as far as the position that its link shows.
    pub fn up_to_cursor(self) -> Record {
        let Some(cursor) = self.cursor else {
            return self;
        };
        let mut record = Record::new(self.end.board.size());
        for &step in &self.steps[..cursor] {
            record.play(step);
        }
        record
    }

    /// Each move, with the position that it was made in.
    pub fn moves(&self) -> impl Iterator<Item = (Moment, Step)> {
        self.history().filter(|(_, step)| step.is_move())
    }

    /// Each step, with the position before it.
    pub(super) fn history(&self) -> impl Iterator<Item = (Moment, Step)> {
        let mut moment = Moment::start(self.end.board.size());
        self.steps.iter().map_while(move |&step| {
            let before = moment.clone();
            // This cannot fail, because each step was checked when it was added.
            moment.apply(step).ok()?;
            Some((before, step))
        })
    }
}
