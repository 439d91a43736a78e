//! A game record in no particular format: a list of steps, and the positions that they lead to.

use chrono::NaiveDate;

use super::errors::Fault;
use crate::hex::{Board, Cell, Color, Ending, Game, Move, Opening, Rules, Seat, Size};
use crate::wording::message_enum;

/// The limit on a record's steps, which is several times the cells of the largest board.
const MAX_STEPS: usize = 3_000;

/// How the winner won.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Victory {
    /// The winner made a chain, or the record does not say how they won.
    Plain,
    Resignation,
    Time,
    Forfeit,
}

/// When a record says that its game was played.
#[derive(Clone, Debug, PartialEq)]
pub enum RecordDate {
    Missing,
    Day(NaiveDate),
    /// It names only a month or a year, which starts on this day.
    Partial(NaiveDate),
    Unreadable(String),
}

/// A game record, in which every step has been checked. Unlike in a [`Game`], the colours need not
/// alternate, and stones may be set up.
#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    pub(super) steps: Vec<RecordStep>,
    pub(super) end: RecordPosition,
    /// Black's name and White's, as the colours stand after any swap.
    pub names: [Option<String>; 2],
    pub result: Option<(Color, Victory)>,
    pub date: RecordDate,
    /// How many steps lead to the position that a HexWorld link shows, if that is not the last.
    pub(super) cursor: Option<usize>,
}

impl Record {
    pub fn new(size: Size) -> Record {
        Record {
            steps: Vec::new(),
            end: RecordPosition::start(size),
            names: [None, None],
            result: None,
            date: RecordDate::Missing,
            cursor: None,
        }
    }

    /// The record of a game. `names` are the first player's and the second's.
    pub fn of(game: &Game, names: [Option<String>; 2]) -> Record {
        let mut record = Record::new(game.rules().size);
        for mv in game.moves() {
            record.play(match mv {
                Move::Place(cell) => RecordStep::Place(record.end.to_move, *cell),
                Move::Swap if game.rules().opening == Opening::SwapPieces => RecordStep::SwapPieces,
                Move::Swap => RecordStep::SwapSides,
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
    pub fn play(&mut self, step: RecordStep) {
        let added = self.push(step);
        debug_assert_eq!(added, Ok(()));
    }

    pub(super) fn push(&mut self, step: RecordStep) -> Result<(), Fault> {
        if self.steps.len() >= MAX_STEPS {
            return Err(Fault::RecordTooManySteps { limit: MAX_STEPS });
        }
        self.end.apply(step)?;
        self.steps.push(step);
        Ok(())
    }

    pub fn end(&self) -> &RecordPosition {
        &self.end
    }

    pub fn winner(&self) -> Option<Color> {
        self.result
            .map(|(winner, _)| winner)
            .or_else(|| self.end.board.winner())
    }

    /// The record cut off at the position that its HexWorld link shows. A link can hold later moves
    /// too.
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
    pub fn moves(&self) -> impl Iterator<Item = (RecordPosition, RecordStep)> {
        self.history().filter(|(_, step)| step.is_move())
    }

    /// Each step, with the position before it.
    pub(super) fn history(&self) -> impl Iterator<Item = (RecordPosition, RecordStep)> {
        let mut position = RecordPosition::start(self.end.board.size());
        self.steps.iter().map_while(move |&step| {
            let before = position.clone();
            // This cannot fail, because each step was checked when it was added.
            position.apply(step).ok()?;
            Some((before, step))
        })
    }
}

/// One entry of a record: a move, or a change made in setting up a position.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RecordStep {
    Place(Color, Cell),
    Pass(Color),
    SwapSides,
    SwapPieces,
    /// A stone that is set up or taken off, outside the moves.
    Set(Cell, Option<Color>),
    /// Says who is to move.
    Turn(Color),
}

impl RecordStep {
    pub fn is_move(self) -> bool {
        !matches!(self, RecordStep::Set(..) | RecordStep::Turn(_))
    }
}

/// A position in a record.
#[derive(Clone, Debug, PartialEq)]
pub struct RecordPosition {
    pub board: Board,
    pub to_move: Color,
    /// The stone that the last move placed.
    pub last: Option<Cell>,
}

impl RecordPosition {
    pub fn start(size: Size) -> RecordPosition {
        RecordPosition {
            board: Board::new(size),
            to_move: Color::Black,
            last: None,
        }
    }

    pub fn is_start(&self) -> bool {
        self.board.stones().iter().all(Option::is_none)
    }

    /// The position after the side to move has played on this cell, which must be free.
    pub fn after(&self, cell: Cell) -> RecordPosition {
        let mut next = self.clone();
        next.place(self.to_move, cell);
        next
    }

    /// Makes a step. An error says why it cannot be made, and leaves the position unchanged.
    pub(super) fn apply(&mut self, step: RecordStep) -> Result<(), Fault> {
        let size = self.board.size();
        match step {
            RecordStep::Place(_, cell) | RecordStep::Set(cell, _) if !size.contains(cell) => {
                return Err(Fault::RecordCellOffBoard { cell, size });
            }
            RecordStep::Place(_, cell) if !self.board.is_free(cell) => {
                return Err(Fault::RecordCellTaken { cell });
            }
            RecordStep::Place(color, cell) => self.place(color, cell),
            RecordStep::Pass(color) => {
                self.to_move = color.other();
                self.last = None;
            }
            RecordStep::SwapSides => {
                let (_, color) = self.only_stone()?;
                self.to_move = color.other();
            }
            RecordStep::SwapPieces => {
                let (cell, color) = self.only_stone()?;
                self.board.set(cell, None);
                self.place(color.other(), cell.transposed());
            }
            RecordStep::Set(cell, stone) => {
                self.board.set(cell, stone);
                self.last = None;
            }
            RecordStep::Turn(color) => self.to_move = color,
        }
        Ok(())
    }

    fn place(&mut self, color: Color, cell: Cell) {
        self.board.set(cell, Some(color));
        self.to_move = color.other();
        self.last = Some(cell);
    }

    /// The stone that a swap would take over.
    pub(super) fn only_stone(&self) -> Result<(Cell, Color), Fault> {
        let cells = self.board.size().cells();
        let mut stones = cells.filter_map(|cell| Some((cell, self.board.get(cell)?)));
        match (stones.next(), stones.next()) {
            (Some(only), None) => Ok(only),
            _ => Err(Fault::RecordBadSwap),
        }
    }
}

message_enum! {
    /// Why a record is no finished game.
    #[derive(Debug, PartialEq)]
    #[expect(clippy::enum_variant_names, reason = "they are the ids of messages")]
    pub enum NotAGame {
        RecordIsPosition,
        RecordMoveIllegal { number: usize },
        RecordUnfinished,
        RecordContradictsResult,
    }
}

impl Record {
    /// The record as a game that was played by the rules and won.
    pub fn finished_game(&self) -> Result<Game, NotAGame> {
        let opening = match self.steps.contains(&RecordStep::SwapPieces) {
            true => Opening::SwapPieces,
            false => Opening::SwapSides,
        };
        let mut game = Game::new(Rules::new(self.end.board.size(), opening));
        for &step in &self.steps {
            let illegal = NotAGame::RecordMoveIllegal {
                number: game.moves().len() + 1,
            };
            let colour_to_move = game.to_move().map(|seat| game.color_of(seat));
            let mv = match step {
                RecordStep::Place(color, cell) if colour_to_move == Some(color) => {
                    Move::Place(cell)
                }
                RecordStep::Place(..) => return Err(illegal),
                RecordStep::SwapSides | RecordStep::SwapPieces => Move::Swap,
                RecordStep::Turn(_) => continue,
                RecordStep::Set(..) | RecordStep::Pass(_) => {
                    return Err(NotAGame::RecordIsPosition);
                }
            };
            game.play(mv).map_err(|_| illegal)?;
        }
        let winner = self.winner().ok_or(NotAGame::RecordUnfinished)?;
        let loser = match game.color_of(Seat::First) == winner {
            true => Seat::Second,
            false => Seat::First,
        };
        let ending = match self.result {
            Some((_, Victory::Time)) => Ending::Timeout,
            Some((_, Victory::Forfeit)) => Ending::Adjudication,
            _ => Ending::Resignation,
        };
        // Forfeiting fails only if a chain has ended the game already.
        let has_chain = game.forfeit(loser, ending).is_err();
        if has_chain && self.end.board.winner() != Some(winner) {
            return Err(NotAGame::RecordContradictsResult);
        }
        Ok(game)
    }
}
