//! The kernel for AVX2, whose 16-bit multiply-and-add does twice the work of a floating-point one.
#![allow(unsafe_code)]

use std::arch::x86_64::*;

use wide::bytemuck::cast;
use wide::i32x16;

use super::simd::{Lanes, PairWeights, Simd};
use super::winograd::{self, Convolution, Convolve};

pub fn kernel() -> Option<Convolve> {
    // SAFETY: it is handed out only if the processor has AVX2.
    let kernel: Convolve = |conv| unsafe { convolve(conv) };
    is_x86_feature_detected!("avx2").then_some(kernel)
}

#[target_feature(enable = "avx2")]
fn convolve(conv: Convolution) -> i16 {
    winograd::convolve::<_, 1, 5, 6>(Avx2, conv)
}

#[derive(Clone, Copy)]
struct Avx2;

// SAFETY, for each block below: it needs only AVX2, and only `convolve` makes an `Avx2`.
impl Simd for Avx2 {
    type Values = __m256i;
    type Sums = [__m256i; 2];
    type Weights = [__m256i; 2];

    #[inline(always)]
    fn load(self, lanes: &Lanes) -> Self::Values {
        cast(*lanes)
    }

    #[inline(always)]
    fn store(self, values: Self::Values) -> Lanes {
        cast(values)
    }

    #[inline(always)]
    fn add(self, a: Self::Values, b: Self::Values) -> Self::Values {
        unsafe { _mm256_add_epi16(a, b) }
    }

    #[inline(always)]
    fn sub(self, a: Self::Values, b: Self::Values) -> Self::Values {
        unsafe { _mm256_sub_epi16(a, b) }
    }

    #[inline(always)]
    fn saturating_add(self, a: Self::Values, b: Self::Values) -> Self::Values {
        unsafe { _mm256_adds_epi16(a, b) }
    }

    #[inline(always)]
    fn max(self, a: Self::Values, b: Self::Values) -> Self::Values {
        unsafe { _mm256_max_epi16(a, b) }
    }

    #[inline(always)]
    fn load_sums(self, sums: &i32x16) -> Self::Sums {
        cast(*sums)
    }

    #[inline(always)]
    fn add_sums(self, a: Self::Sums, b: Self::Sums) -> Self::Sums {
        unsafe { [_mm256_add_epi32(a[0], b[0]), _mm256_add_epi32(a[1], b[1])] }
    }

    #[inline(always)]
    fn sub_sums(self, a: Self::Sums, b: Self::Sums) -> Self::Sums {
        unsafe { [_mm256_sub_epi32(a[0], b[0]), _mm256_sub_epi32(a[1], b[1])] }
    }

    #[inline(always)]
    fn narrow(self, sums: Self::Sums, shift: i32) -> Self::Values {
        unsafe {
            let shift = _mm256_set1_epi32(shift);
            let low = _mm256_srav_epi32(sums[0], shift);
            let high = _mm256_srav_epi32(sums[1], shift);
            // Packing works within each half of a vector, which exchanges the middle quarters.
            _mm256_permute4x64_epi64::<0b11_01_10_00>(_mm256_packs_epi32(low, high))
        }
    }

    #[inline(always)]
    fn prefetch(self, weights: *const PairWeights) {
        unsafe { _mm_prefetch::<_MM_HINT_T0>(weights.cast()) }
    }

    #[inline(always)]
    fn load_weights(self, weights: &PairWeights) -> Self::Weights {
        cast(*weights)
    }

    #[inline(always)]
    fn multiply_add(self, sums: Self::Sums, weights: Self::Weights, pair: i32) -> Self::Sums {
        let products = unsafe {
            let pair = _mm256_set1_epi32(pair);
            [
                _mm256_madd_epi16(pair, weights[0]),
                _mm256_madd_epi16(pair, weights[1]),
            ]
        };
        self.add_sums(sums, products)
    }
}
