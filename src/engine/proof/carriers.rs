//! The connections between two ends: only the smallest are kept, and half connections are united
//! into full ones.

use crate::engine::board::Bits;
use crate::engine::params::connections::{MAX_FULLS, MAX_HALVES, MAX_UNITED, SOFT_MAX_HALVES};

/// Full and half connections, each in the order in which they were found: small ones first.
pub struct Carriers<const W: usize> {
    full_count: usize,
    half_count: usize,
    /// The cells that lie in every half connection.
    shared: Bits<W>,
    fulls: [Bits<W>; MAX_FULLS],
    halves: [Bits<W>; MAX_HALVES],
}

impl<const W: usize> Carriers<W> {
    pub fn new() -> Self {
        Carriers {
            full_count: 0,
            half_count: 0,
            shared: !Bits::NONE,
            fulls: [Bits::NONE; _],
            halves: [Bits::NONE; _],
        }
    }

    pub fn clear(&mut self) {
        self.full_count = 0;
        self.half_count = 0;
        self.shared = !Bits::NONE;
    }

    #[inline]
    pub fn fulls(&self) -> &[Bits<W>] {
        &self.fulls[..self.full_count]
    }

    pub fn halves(&self) -> &[Bits<W>] {
        &self.halves[..self.half_count]
    }

    /// Whether no more connections are needed.
    pub fn is_settled(&self) -> bool {
        self.full_count == MAX_FULLS || self.fulls().first().is_some_and(|full| full.is_empty())
    }

    /// Returns whether it was kept: it must be minimal, and there must be room.
    #[inline]
    pub fn add_full(&mut self, carrier: Bits<W>) -> bool {
        if any_within(self.fulls(), carrier) {
            return false;
        }
        self.full_count = drop_supersets(&mut self.fulls[..self.full_count], carrier);
        let Some(room) = self.fulls.get_mut(self.full_count) else {
            return false;
        };
        *room = carrier;
        self.full_count += 1;
        true
    }

    /// Returns whether it was kept, and adds to `united` each full connection that comes of it.
    #[inline]
    pub fn add_half(&mut self, carrier: Bits<W>, united: &mut Vec<Bits<W>>) -> bool {
        let room = if self.shared.within(carrier) {
            SOFT_MAX_HALVES
        } else {
            MAX_HALVES
        };
        if self.half_count >= room
            || self.full_count == MAX_FULLS
            || any_within(self.fulls(), carrier)
            || any_within(self.halves(), carrier)
        {
            return false;
        }
        self.half_count = drop_supersets(&mut self.halves[..self.half_count], carrier);
        self.shared &= carrier;
        if self.shared.is_empty() {
            self.unite(carrier, carrier, MAX_UNITED - 1, united);
        }
        self.halves[self.half_count] = carrier;
        self.half_count += 1;
        true
    }

    /// The OR rule: half connections with no cell in common make a full one.
    fn unite(&mut self, union: Bits<W>, shared: Bits<W>, more: usize, united: &mut Vec<Bits<W>>) {
        // Some half must miss this cell, so trying only those finds every set, and few of them
        // twice.
        let Some(cell) = shared.first() else {
            if self.add_full(union) {
                united.push(union);
            }
            return;
        };
        for at in 0..self.half_count {
            let half = self.halves[at];
            if !half.has(cell)
                && (more > 1 || !half.meets(shared))
                && !any_within(self.fulls(), union | half)
            {
                self.unite(union | half, shared & half, more - 1, united);
            }
        }
    }
}

/// Moves the carriers that do not contain `smaller` to the front, and counts them.
#[inline]
fn drop_supersets<const W: usize>(carriers: &mut [Bits<W>], smaller: Bits<W>) -> usize {
    let mut kept = 0;
    for at in 0..carriers.len() {
        carriers[kept] = carriers[at];
        kept += usize::from(!smaller.within(carriers[at]));
    }
    kept
}

/// Looks at them all, because a branch that stops early is mispredicted too often to pay.
#[inline]
fn any_within<const W: usize>(carriers: &[Bits<W>], larger: Bits<W>) -> bool {
    carriers
        .iter()
        .fold(false, |any, carrier| any | carrier.within(larger))
}
