//! The map of first moves.

use super::letter::{Block, Letter};
use crate::coach::{FirstStone, OpeningMap};
use crate::draw::{Diagram, Mark, Tint};
use crate::engine::OpeningValue;
use crate::hex::{Board, Cell, Size};
use crate::wording::{Message, messages};

messages! {
    OpeningProved { wins: bool },
    OpeningEstimated { percent: u8 },
    FirstStoneJudged { cell: Cell, worth: Message, is_worth_taking: bool },

    MapProved { size: Size },
    MapEstimated { size: Size },
    MapStretched { size: Size, source: usize },
    MapOffer,
    MapOfferCells { cells: String, proved: bool },
    MapSwap,
    MapSwapCells,
    MapLeave,
    MapLeaveCells,
}

/// What follows a first stone's name in a sentence.
pub(super) fn worth_of(prospect: OpeningValue) -> Message {
    match prospect.proved {
        Some(wins) => OpeningProved { wins }.into(),
        None => OpeningEstimated {
            percent: prospect.percent,
        }
        .into(),
    }
}

/// The answer to `why`, about the first move or the swap.
pub fn first_stone(letter: &mut Letter, stone: &FirstStone, map: &OpeningMap) {
    letter.headline(FirstStoneJudged {
        cell: stone.cell,
        worth: worth_of(stone.value),
        is_worth_taking: stone.value.is_worth_swapping(),
    });
    openings(letter, map);
}

pub fn openings(letter: &mut Letter, map: &OpeningMap) {
    let size = map.size;
    if map.proved {
        letter.headline(MapProved { size });
    } else if map.source == size.side() {
        letter.headline(MapEstimated { size });
    } else {
        letter.headline(MapStretched {
            size,
            source: map.source,
        });
    }
    let offers = map.offers.iter().map(|&(cell, _)| Mark {
        cell,
        tint: Tint::Hot,
        symbol: 'o',
    });
    let swaps = map.swaps.iter().map(|&cell| Mark {
        cell,
        tint: Tint::Warning,
        symbol: 's',
    });
    letter.add(Block::Board(Diagram::marked(
        Board::new(size),
        offers.chain(swaps).collect(),
    )));
    let name = |(cell, percent): &(Cell, u8)| match map.proved {
        true => cell.to_string(),
        false => format!("{cell} ({percent}%)"),
    };
    let offers: Vec<String> = map.offers.iter().map(name).collect();
    let offers = MapOfferCells {
        cells: offers.join(", "),
        proved: map.proved,
    };
    letter.add(Block::Table(vec![
        (MapOffer.into(), offers.into()),
        (MapSwap.into(), MapSwapCells.into()),
        (MapLeave.into(), MapLeaveCells.into()),
    ]));
}
