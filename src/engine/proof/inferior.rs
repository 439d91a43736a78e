//! Dead, captured and vulnerable cells, found for the whole board at once from each cell's six
//! neighbours.
//!
//! A dead cell is of no use to either side, however the game goes on. Two free cells are captured
//! when a stone of their owner on either one kills the other. Filling such cells changes no result.

use crate::engine::board::{Bits, COLORS, Shape, Stones};
use crate::hex::Color;

type Ring<const W: usize> = [Bits<W>; 6];

/// A position with its dead and captured cells filled.
#[derive(Clone, Copy)]
pub struct Filled<const W: usize> {
    pub stones: Stones<W>,
    captured: [Bits<W>; 2],
}

impl<const W: usize> Filled<W> {
    pub fn new(shape: &Shape<W>, stones: Stones<W>) -> Self {
        let mut filled = Filled {
            stones,
            captured: [Bits::NONE; 2],
        };
        filled.fill(shape, Color::Black, Bits::NONE, Bits::NONE);
        filled
    }

    /// Gives `cells` to `color`, which needs `carrier` to hold them, and fills what follows from
    /// that.
    pub fn fill(&mut self, shape: &Shape<W>, mut color: Color, cells: Bits<W>, carrier: Bits<W>) {
        let Filled { stones, captured } = self;
        stones.add(cells, color);
        captured[color as usize] |= carrier;
        let mut quiet_turns = 0;
        while quiet_turns < COLORS.len() {
            let free = shape.free(stones);
            let own = shape.ring(stones, color);
            let other = shape.ring(stones, color.other());
            // The opponent's dead stones are recoloured too, so that positions which differ only by
            // a useless intrusion become equal.
            let mut found = dead(&own, &other) & free | enveloped(&own) & stones.of(color.other());
            if found.is_empty() {
                let killed: Ring<W> =
                    std::array::from_fn(|way| killed_from(&own, &other, way) & free);
                for way in 0..6 {
                    found |= killed[way] & shape.facing(killed[(way + 3) % 6], way);
                }
                captured[color as usize] |= found;
            }
            stones.add(found, color);
            if found.is_empty() {
                color = color.other();
                quiet_turns += 1;
            } else {
                quiet_turns = 0;
            }
        }
    }

    /// The cells that were free, and that `color` needs in order to count them as its own.
    pub fn captured_by(&self, color: Color) -> Bits<W> {
        self.captured[color as usize]
    }
}

/// The vulnerable moves, which the opponent could make dead with one answer. If any move wins, then
/// one outside this set does.
pub fn vulnerable<const W: usize>(shape: &Shape<W>, stones: &Stones<W>) -> Bits<W> {
    killable(shape, stones)
        .into_iter()
        .fold(Bits::NONE, |all, cells| all | cells)
}

/// An answer that kills each of the vulnerable `cells`.
pub fn killers<const W: usize>(
    shape: &Shape<W>,
    stones: &Stones<W>,
    mut cells: Bits<W>,
) -> Bits<W> {
    let mut killers = Bits::NONE;
    for (way, killed) in killable(shape, stones).into_iter().enumerate() {
        killers |= shape.facing(cells & killed, (way + 3) % 6);
        cells -= killed;
    }
    killers
}

/// For each direction, the free cells that become dead if the side that is not to move takes their
/// neighbour in that direction.
fn killable<const W: usize>(shape: &Shape<W>, stones: &Stones<W>) -> Ring<W> {
    let free = shape.free(stones);
    let own = shape.ring(stones, stones.to_move.other());
    let other = shape.ring(stones, stones.to_move);
    std::array::from_fn(|way| killed_from(&own, &other, way) & free & shape.facing(free, way))
}

/// The cells with four consecutive neighbours of `own`. Unlike the other patterns of dead cells,
/// this cannot hold for both colours at once.
#[inline]
fn enveloped<const W: usize>(own: &Ring<W>) -> Bits<W> {
    (0..6).fold(Bits::NONE, |all, way| {
        all | own[way] & own[(way + 1) % 6] & own[(way + 2) % 6] & own[(way + 3) % 6]
    })
}

/// The dead cells. Their neighbours include four of `own` in a row, or three in a row with one of
/// `other` opposite, or two in a row opposite two of `other`.
#[inline]
fn dead<const W: usize>(own: &Ring<W>, other: &Ring<W>) -> Bits<W> {
    (0..6).fold(Bits::NONE, |dead, way| {
        let own = |turn: usize| own[(way + turn) % 6];
        let other = |turn: usize| other[(way + turn) % 6];
        dead | own(0) & own(1) & (own(2) & (own(3) | other(4)) | other(3) & other(4))
    })
}

/// The cells that are dead if their neighbour in a direction is `own`.
#[inline(always)]
fn killed_from<const W: usize>(own: &Ring<W>, other: &Ring<W>, direction: usize) -> Bits<W> {
    let own = |turn: usize| own[(direction + turn) % 6];
    let other = |turn: usize| other[(direction + turn) % 6];
    own(1) & own(2) & (own(3) | other(4))
        | own(5) & own(4) & (own(3) | other(2))
        | own(5) & own(1) & (own(2) | own(4) | other(3))
        | other(3) & (own(1) & other(4) | own(5) & other(2) | other(2) & other(4))
}
