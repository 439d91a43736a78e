//! The convolution kernel for AVX2, whose 16-bit multiply-and-add does twice the work of a
//! floating-point one.
#![allow(unsafe_code)]

use std::arch::x86_64::*;

use super::layer::{Job, LANES, WEIGHT_BITS};

/// Its sums fill the registers.
const TILE: usize = 6;

pub fn is_supported() -> bool {
    is_x86_feature_detected!("avx2")
}

/// Hands the job back if the processor lacks AVX2.
pub fn run(job: Job) -> Option<Job> {
    if !is_supported() {
        return Some(job);
    }
    // SAFETY: the processor has AVX2.
    unsafe { convolve(job) };
    None
}

#[target_feature(enable = "avx2")]
fn convolve(
    Job {
        frame,
        weights,
        starts,
        input,
        inputs,
        output,
        outputs,
        residual,
    }: Job,
) {
    // SAFETY: sixteen 32-bit numbers are two vectors, and any bits are valid in both.
    let starts: [__m256i; 2] = unsafe { std::mem::transmute(starts) };
    for tile in frame.points().step_by(TILE) {
        let mut sums = [starts; TILE];
        let mut rest = weights;
        for (first, length) in frame.runs(tile) {
            let pairs = length * inputs / 2;
            let points = &input[first * inputs..][..(TILE - 1) * inputs + 2 * pairs];
            let weights;
            (weights, rest) = rest.split_at(pairs);
            for (pair, weights) in weights.iter().enumerate() {
                // SAFETY: thirty-two 16-bit numbers are two vectors.
                let weights: [__m256i; 2] = unsafe { std::mem::transmute(*weights) };
                for (point, sums) in sums.iter_mut().enumerate() {
                    // SAFETY: `point < TILE` and `pair < pairs`, so both numbers lie within
                    // `points`. A checked index would cost as much as the arithmetic.
                    let both = unsafe {
                        points
                            .as_ptr()
                            .add(point * inputs + 2 * pair)
                            .cast::<i32>()
                            .read_unaligned()
                    };
                    let both = _mm256_set1_epi32(both);
                    sums[0] = _mm256_add_epi32(sums[0], _mm256_madd_epi16(both, weights[0]));
                    sums[1] = _mm256_add_epi32(sums[1], _mm256_madd_epi16(both, weights[1]));
                }
            }
        }
        for (point, [low, high]) in sums.into_iter().enumerate() {
            let low = _mm256_srai_epi32::<WEIGHT_BITS>(low);
            let high = _mm256_srai_epi32::<WEIGHT_BITS>(high);
            // Packing works within each half of a vector, which leaves the middle quarters
            // exchanged.
            let mut values =
                _mm256_permute4x64_epi64::<0b11_01_10_00>(_mm256_packs_epi32(low, high));
            let out = output[(tile + point) * outputs..][..LANES]
                .as_mut_ptr()
                .cast::<__m256i>();
            // SAFETY: `out` points to a slice of one vector's size, and these two need no
            // alignment.
            unsafe {
                if residual {
                    values = _mm256_adds_epi16(values, _mm256_loadu_si256(out));
                }
                _mm256_storeu_si256(out, _mm256_max_epi16(values, _mm256_setzero_si256()));
            }
        }
    }
}
