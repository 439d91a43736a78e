//! Which first moves to offer, and which to swap.

use crate::engine::{self, Prospect};
use crate::hex::{Cell, Size};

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
