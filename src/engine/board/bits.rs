//! Sets of cells, a bit for each.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, Not, Sub, SubAssign};

/// A set of cell indices, as a bitboard of `W` words. The search is compiled for several values of
/// `W`, so that a small board uses no more words than it needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Bits<const W: usize>([u64; W]);

impl<const W: usize> Bits<W> {
    pub const NONE: Self = Bits([0; W]);

    pub fn one(index: usize) -> Self {
        let bit = 1 << (index % 64);
        Bits(std::array::from_fn(|word| {
            if word == index / 64 { bit } else { 0 }
        }))
    }

    pub fn random(rng: &mut impl rand::Rng) -> Self {
        Bits(std::array::from_fn(|_| rng.next_u64()))
    }

    pub fn has(&self, index: usize) -> bool {
        self.0[index / 64] >> (index % 64) & 1 == 1
    }

    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    /// Whether the two sets have a cell in common.
    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    /// Whether this set is a subset of `other`.
    pub fn within(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn first(self) -> Option<usize> {
        let word = self.0.iter().position(|&word| word != 0)?;
        Some(word * 64 + self.0[word].trailing_zeros() as usize)
    }

    pub fn iter(mut self) -> impl Iterator<Item = usize> {
        let mut word = 0;
        std::iter::from_fn(move || {
            while *self.0.get(word)? == 0 {
                word += 1;
            }
            let bit = self.0[word].trailing_zeros() as usize;
            self.0[word] &= self.0[word] - 1;
            Some(word * 64 + bit)
        })
    }

    /// Adds `by`, which is between -63 and 63 and not zero, to every index.
    #[inline]
    pub fn shifted(self, by: i32) -> Self {
        let words = self.0;
        let distance = by.unsigned_abs();
        Bits(std::array::from_fn(|at| {
            if by > 0 {
                let below = if at > 0 { words[at - 1] } else { 0 };
                words[at] << distance | below >> (64 - distance)
            } else {
                let above = if at + 1 < W { words[at + 1] } else { 0 };
                words[at] >> distance | above << (64 - distance)
            }
        }))
    }

    #[inline]
    fn zip(self, other: Self, join: impl Fn(u64, u64) -> u64) -> Self {
        Bits(std::array::from_fn(|word| {
            join(self.0[word], other.0[word])
        }))
    }
}

impl<const W: usize> FromIterator<usize> for Bits<W> {
    fn from_iter<I: IntoIterator<Item = usize>>(indices: I) -> Self {
        indices
            .into_iter()
            .fold(Bits::NONE, |set, index| set | Bits::one(index))
    }
}

macro_rules! operator {
    ($name:ident $method:ident, $join:expr $(, $assign:ident $assign_method:ident)?) => {
        impl<const W: usize> $name for Bits<W> {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                self.zip(other, $join)
            }
        }

        $(impl<const W: usize> $assign for Bits<W> {
            #[inline]
            fn $assign_method(&mut self, other: Self) {
                *self = self.$method(other);
            }
        })?
    };
}

operator!(BitAnd bitand, u64::bitand, BitAndAssign bitand_assign);
operator!(BitOr bitor, u64::bitor, BitOrAssign bitor_assign);
operator!(BitXor bitxor, u64::bitxor);
operator!(Sub sub, |kept, dropped| kept.bitand(!dropped), SubAssign sub_assign);

impl<const W: usize> Not for Bits<W> {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Bits(self.0.map(u64::not))
    }
}
