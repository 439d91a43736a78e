//! The kernel for any processor, on the 128-bit vectors of the `wide` crate.

use wide::bytemuck::cast;
use wide::{i16x8, i16x16, i32x4, i32x16};

use super::simd::{Lanes, PairWeights, Simd};
use super::winograd::{self, Convolution};

pub fn convolve(conv: Convolution) -> i16 {
    // The sums of three tiles would not fit the 16 registers of SSE2.
    winograd::convolve::<_, 1, 2, 2>(Portable(Dot), conv)
}

pub type Sums = [i32x4; 4];
pub type Weights = [i16x8; 4];

/// The one operation for which a processor may have something better than `wide` offers.
pub trait MultiplyAdd: Copy {
    fn load_weights(weights: &PairWeights) -> Weights;
    fn multiply_add(sums: Sums, weights: Weights, pair: i32) -> Sums;
}

#[derive(Clone, Copy)]
struct Dot;

impl MultiplyAdd for Dot {
    #[inline(always)]
    fn load_weights(weights: &PairWeights) -> Weights {
        cast(*weights)
    }

    #[inline(always)]
    fn multiply_add(sums: Sums, weights: Weights, pair: i32) -> Sums {
        let pair: i16x8 = cast(i32x4::splat(pair));
        [
            sums[0] + pair.dot(weights[0]),
            sums[1] + pair.dot(weights[1]),
            sums[2] + pair.dot(weights[2]),
            sums[3] + pair.dot(weights[3]),
        ]
    }
}

#[derive(Clone, Copy)]
pub struct Portable<M>(pub M);

impl<M: MultiplyAdd> Simd for Portable<M> {
    type Values = i16x16;
    type Sums = Sums;
    type Weights = Weights;

    #[inline(always)]
    fn load(self, lanes: &Lanes) -> Self::Values {
        *lanes
    }

    #[inline(always)]
    fn store(self, values: Self::Values) -> Lanes {
        values
    }

    #[inline(always)]
    fn add(self, a: Self::Values, b: Self::Values) -> Self::Values {
        a + b
    }

    #[inline(always)]
    fn sub(self, a: Self::Values, b: Self::Values) -> Self::Values {
        a - b
    }

    #[inline(always)]
    fn saturating_add(self, a: Self::Values, b: Self::Values) -> Self::Values {
        a.saturating_add(b)
    }

    #[inline(always)]
    fn max(self, a: Self::Values, b: Self::Values) -> Self::Values {
        a.max(b)
    }

    #[inline(always)]
    fn load_sums(self, sums: &i32x16) -> Self::Sums {
        cast(*sums)
    }

    #[inline(always)]
    fn add_sums(self, a: Self::Sums, b: Self::Sums) -> Self::Sums {
        [a[0] + b[0], a[1] + b[1], a[2] + b[2], a[3] + b[3]]
    }

    #[inline(always)]
    fn sub_sums(self, a: Self::Sums, b: Self::Sums) -> Self::Sums {
        [a[0] - b[0], a[1] - b[1], a[2] - b[2], a[3] - b[3]]
    }

    #[inline(always)]
    fn narrow(self, sums: Self::Sums, shift: i32) -> Self::Values {
        let low = i16x8::from_i32x8_saturate(cast([sums[0] >> shift, sums[1] >> shift]));
        let high = i16x8::from_i32x8_saturate(cast([sums[2] >> shift, sums[3] >> shift]));
        cast([low, high])
    }

    #[inline(always)]
    fn load_weights(self, weights: &PairWeights) -> Self::Weights {
        M::load_weights(weights)
    }

    #[inline(always)]
    fn multiply_add(self, sums: Self::Sums, weights: Self::Weights, pair: i32) -> Self::Sums {
        M::multiply_add(sums, weights, pair)
    }
}
