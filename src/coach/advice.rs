//! What to play in a position, and how to open.

use super::{Question, Reason};
use crate::engine::{self, Analysis, Prospect};
use crate::hex::{Cell, Size};
use crate::record::Moment;

#[derive(Clone, Debug)]
pub struct Advice {
    pub position: Moment,
    pub analysis: Analysis,
    /// For the moves that are worth naming, which are the first of the analysis.
    pub reasons: Vec<Option<Reason>>,
    /// Where a swap is open: the stone, and what it is worth to its owner.
    pub swap: Option<(Cell, Prospect)>,
}

impl Advice {
    pub(super) fn on(position: &Moment, question: Question, swap: bool, work: u64) -> Advice {
        let Moment {
            board,
            to_move,
            last,
        } = position;
        let analysis = engine::analyse(&[(board, *to_move)], work).remove(0);
        let named = analysis
            .moves
            .iter()
            .take(if question == Question::Hint { 3 } else { 6 });
        Advice {
            reasons: named
                .map(|&(cell, _)| Reason::of(board, *to_move, cell))
                .collect(),
            swap: last
                .filter(|_| swap)
                .map(|cell| (cell, Prospect::of(board.size(), cell))),
            position: position.clone(),
            analysis,
        }
    }
}

/// The first moves of one size, under the swap rule.
#[derive(Clone, Debug)]
pub struct OpeningMap {
    pub size: Size,
    /// The strongest that are not worth a swap, with their winning chances in percent.
    pub offers: Vec<(Cell, u8)>,
    pub swaps: Vec<Cell>,
    /// Whether it is proved which moves win.
    pub proved: bool,
    /// The side of the board that the figures were worked out on.
    pub source: usize,
}

impl OpeningMap {
    pub fn of(size: Size) -> OpeningMap {
        let prospect = |cell| Prospect::of(size, cell);
        OpeningMap {
            size,
            offers: engine::offers(size)
                .into_iter()
                .map(|cell| (cell, prospect(cell).percent))
                .collect(),
            swaps: size
                .cells()
                .filter(|&cell| prospect(cell).is_worth_taking())
                .collect(),
            proved: size.cells().all(|cell| prospect(cell).proved.is_some()),
            source: Prospect::source(size),
        }
    }
}
