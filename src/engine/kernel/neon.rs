//! The kernel for 64-bit ARM: the portable one, with NEON's widening multiply-and-add.
#![allow(unsafe_code)]

use std::arch::aarch64::*;
use std::mem::transmute;

use super::portable::{MultiplyAdd, Portable, Sums, Weights};
use super::simd::PairWeights;
use super::winograd::{self, Convolution};

pub fn convolve(conv: Convolution) -> i16 {
    winograd::convolve::<_, 1, 4, 5>(Portable(Neon), conv)
}

#[derive(Clone, Copy)]
struct Neon;

// SAFETY, for each block below: it needs only NEON, which this module is compiled for. A transmute
// is between vectors of one size, in which any bits are valid.
impl MultiplyAdd for Neon {
    /// Separates the weights of the pair's first channel from those of its second.
    #[inline(always)]
    fn load_weights(weights: &PairWeights) -> Weights {
        unsafe {
            let [a, b, c, d] = transmute::<PairWeights, [int16x8_t; 4]>(*weights);
            let parted = [
                vuzp1q_s16(a, b),
                vuzp1q_s16(c, d),
                vuzp2q_s16(a, b),
                vuzp2q_s16(c, d),
            ];
            transmute::<[int16x8_t; 4], Weights>(parted)
        }
    }

    #[inline(always)]
    fn multiply_add(sums: Sums, weights: Weights, pair: i32) -> Sums {
        unsafe {
            let mut sums = transmute::<Sums, [int32x4_t; 4]>(sums);
            let weights = transmute::<Weights, [int16x8_t; 4]>(weights);
            let pair = vreinterpret_s16_s32(vdup_n_s32(pair));
            for half in 0..2 {
                let first = weights[half];
                let second = weights[2 + half];
                let low = vmlal_lane_s16::<0>(sums[2 * half], vget_low_s16(first), pair);
                let high = vmlal_high_lane_s16::<0>(sums[2 * half + 1], first, pair);
                sums[2 * half] = vmlal_lane_s16::<1>(low, vget_low_s16(second), pair);
                sums[2 * half + 1] = vmlal_high_lane_s16::<1>(high, second, pair);
            }
            transmute::<[int32x4_t; 4], Sums>(sums)
        }
    }
}
