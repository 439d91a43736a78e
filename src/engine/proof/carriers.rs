//! The carriers of the connections between two ends. Only minimal ones are kept, and half
//! connections are combined into full ones by the OR rule.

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

    /// Adds a full connection if it is minimal and there is room, and returns whether it was added.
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

    /// Adds a half connection if it is useful, and returns whether it was added. Any full
    /// connections that it completes are pushed onto `united`.
    #[inline(always)]
    pub fn add_half(&mut self, carrier: Bits<W>, united: &mut Vec<Bits<W>>) -> bool {
        let room = if self.shared.within(carrier) {
            SOFT_MAX_HALVES
        } else {
            MAX_HALVES
        };
        if self.half_count >= room
            || self.full_count == MAX_FULLS
            || any_within(self.fulls(), carrier)
        {
            return false;
        }
        let mut has_subset = false;
        let mut has_superset = false;
        for &half in self.halves() {
            has_subset |= half.within(carrier);
            has_superset |= carrier.within(half);
        }
        if has_subset {
            return false;
        }
        if has_superset {
            self.half_count = drop_supersets(&mut self.halves[..self.half_count], carrier);
        }
        self.shared &= carrier;
        if self.shared.is_empty() {
            self.unite_with(carrier, united);
        }
        self.halves[self.half_count] = carrier;
        self.half_count += 1;
        true
    }

    /// Finds the full connections that a new half makes with the others.
    fn unite_with(&mut self, new: Bits<W>, united: &mut Vec<Bits<W>>) {
        const { assert!(MAX_HALVES < u32::BITS as usize) };
        // A half is of no use if its union with the new one holds a known full connection.
        let mut usable = (1 << self.half_count) - 1;
        for &full in self.fulls() {
            let missing = full - new;
            usable &= !matching(self.halves(), |&half| missing.within(half));
        }
        let shared = set_bits(usable).fold(new, |shared, at| shared & self.halves[at]);
        if shared.is_empty() {
            self.unite(new, new, usable, MAX_UNITED - 1, united);
        }
    }

    /// The OR rule: half connections with no cell in common make a full one.
    ///
    /// `union` and `shared` are the union and the intersection of the halves chosen so far. Up to
    /// `more` further halves are chosen, from the indices that are set in `usable`.
    fn unite(
        &mut self,
        union: Bits<W>,
        shared: Bits<W>,
        mut usable: u32,
        more: usize,
        united: &mut Vec<Bits<W>>,
    ) {
        let Some(cell) = shared.first() else {
            if self.add_full(union) {
                united.push(union);
            }
            return;
        };
        // Some half must miss this cell, so trying only those finds every set.
        let avoided = if more > 1 { Bits::one(cell) } else { shared };
        for at in set_bits(usable & matching(self.halves(), |half| !half.meets(avoided))) {
            let half = self.halves[at];
            if !any_within(self.fulls(), union | half) {
                self.unite(union | half, shared & half, usable, more - 1, united);
            }
            // Every set with this half has now been tried.
            usable &= !(1 << at);
        }
    }
}

/// A mask with a bit for each of up to 32 items that passes a test. It avoids branches, which would
/// often be mispredicted.
#[inline]
pub fn matching<T>(items: &[T], test: impl Fn(&T) -> bool) -> u32 {
    items
        .iter()
        .rev()
        .fold(0, |mask, item| 2 * mask + u32::from(test(item)))
}

/// The positions of the bits that are set, lowest first.
#[inline]
pub fn set_bits(mut mask: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        bit
    })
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

/// Whether any carrier is a subset of `larger`. It checks them all, because an early exit is
/// mispredicted too often to be faster.
#[inline]
fn any_within<const W: usize>(carriers: &[Bits<W>], larger: Bits<W>) -> bool {
    carriers
        .iter()
        .fold(false, |any, carrier| any | carrier.within(larger))
}
