//! Game records as other programs write and read them: SGF, Little Golem's dialect, HexWorld links and text boards.

mod diagram;
mod hexworld;
mod sgf;
mod sgf_syntax;
#[cfg(test)]
mod tests;

use crate::hex::{Board, Cell, Color, Ending, Game, Move, Opening, Seat, Size};

pub use hexworld::{link, without_links};
pub use sgf_syntax::start_of_sgf;

pub const MAX_BYTES: usize = 1 << 20;
/// Several times the cells of the largest board.
const MAX_STEPS: usize = 3_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Place(Color, Cell),
    Pass(Color),
    SwapSides,
    SwapPieces,
    /// A stone that is set up or taken off, outside the moves.
    Set(Cell, Option<Color>),
    /// Says who is to move.
    Turn(Color),
}

impl Step {
    pub fn is_move(self) -> bool {
        !matches!(self, Step::Set(..) | Step::Turn(_))
    }
}

/// How the winner won.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Victory {
    /// By a chain, or the record does not say.
    Plain,
    Resignation,
    Time,
    Forfeit,
}

/// A position in a record.
#[derive(Clone, Debug, PartialEq)]
pub struct Moment {
    pub board: Board,
    pub to_move: Color,
    pub last: Option<Cell>,
}

/// A line of play in which every step can be made. Unlike a [`Game`], it need not keep to turns.
#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    steps: Vec<Step>,
    end: Moment,
    /// By the colours at the end.
    pub names: [Option<String>; 2],
    pub result: Option<(Color, Victory)>,
    /// How many steps lead to the position that a link shows, if that is not the last.
    cursor: Option<usize>,
}

/// Why a record cannot be read.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum BadRecord {
    #[error("it is larger than 1 MB")]
    TooLarge,
    #[error("it is not SGF, a HexWorld link or a text board")]
    UnknownFormat,
    #[error("at {place}, {cause}")]
    At { place: String, cause: String },
}

impl BadRecord {
    fn in_text(text: &str, offset: usize, cause: impl ToString) -> BadRecord {
        let before = &text[..offset];
        let column = before
            .rsplit('\n')
            .next()
            .unwrap_or_default()
            .chars()
            .count()
            + 1;
        let place = format!("line {}, column {column}", before.matches('\n').count() + 1);
        BadRecord::At {
            place,
            cause: cause.to_string(),
        }
    }
}

/// A little of what a record says, fit to be named in an error.
fn excerpt(text: &str) -> String {
    text.chars()
        .take(16)
        .map(|c| {
            if c.is_ascii_graphic() && c != '`' {
                c
            } else {
                '?'
            }
        })
        .collect()
}

/// A size as `11`, or as two equal numbers.
fn square(columns: &str, rows: Option<&str>) -> Result<Size, String> {
    let side = |text: &str| {
        text.trim()
            .parse()
            .map_err(|_| format!("`{}` is not a size", excerpt(text)))
    };
    let (columns, rows): (usize, usize) = (side(columns)?, side(rows.unwrap_or(columns))?);
    if columns != rows {
        return Err(format!(
            "the board is {columns}x{rows}, and only square ones are supported"
        ));
    }
    Size::new(columns).map_err(|error| format!("the size is {columns}, and {error}"))
}

/// Reads any of the formats, wherever in the text the record starts.
pub fn read(bytes: &[u8]) -> Result<Record, BadRecord> {
    if bytes.len() > MAX_BYTES {
        return Err(BadRecord::TooLarge);
    }
    // A byte order mark overrides UTF-8. Other encodings only spoil names.
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    let found = sgf::read(&text)
        .or_else(|| hexworld::read(&text))
        .or_else(|| diagram::read(&text));
    found.unwrap_or(Err(BadRecord::UnknownFormat))
}

impl Moment {
    fn start(size: Size) -> Moment {
        Moment {
            board: Board::new(size),
            to_move: Color::Black,
            last: None,
        }
    }

    fn apply(&mut self, step: Step) -> Result<(), String> {
        let size = self.board.size();
        match step {
            Step::Place(_, cell) | Step::Set(cell, _) if !size.contains(cell) => {
                return Err(format!("{cell} is off the {size} board"));
            }
            Step::Place(_, cell) if !self.board.is_free(cell) => {
                return Err(format!("{cell} is already taken"));
            }
            Step::Place(color, cell) => {
                self.board.set(cell, Some(color));
                (self.to_move, self.last) = (color.other(), Some(cell));
            }
            Step::Pass(color) => (self.to_move, self.last) = (color.other(), None),
            Step::SwapSides => self.to_move = self.only_stone()?.1.other(),
            Step::SwapPieces => {
                let (cell, color) = self.only_stone()?;
                self.board.set(cell, None);
                self.board.set(cell.transposed(), Some(color.other()));
                (self.to_move, self.last) = (color, Some(cell.transposed()));
            }
            Step::Set(cell, stone) => {
                self.board.set(cell, stone);
                self.last = None;
            }
            Step::Turn(color) => self.to_move = color,
        }
        Ok(())
    }

    fn only_stone(&self) -> Result<(Cell, Color), String> {
        let mut stones = self
            .board
            .size()
            .cells()
            .filter_map(|cell| Some((cell, self.board.get(cell)?)));
        let only = stones.next().filter(|_| stones.next().is_none());
        only.ok_or_else(|| "a swap is only possible with one stone on the board".to_owned())
    }
}

impl Record {
    pub fn new(size: Size) -> Record {
        Record {
            steps: Vec::new(),
            end: Moment::start(size),
            names: [None, None],
            result: None,
            cursor: None,
        }
    }

    /// `names` go by seat.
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

    fn push(&mut self, step: Step) -> Result<(), String> {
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
        self.steps[..cursor]
            .iter()
            .for_each(|&step| record.play(step));
        record
    }

    /// Each move, with the position that it was made in.
    pub fn moves(&self) -> impl Iterator<Item = (Moment, Step)> {
        let mut moment = Moment::start(self.end.board.size());
        self.steps.iter().filter_map(move |&step| {
            let before = step.is_move().then(|| (moment.clone(), step));
            moment.apply(step).ok()?;
            before
        })
    }
}
