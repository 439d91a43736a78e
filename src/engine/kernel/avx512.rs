//! The kernels for AVX-512, where a group's sums are one vector. VNNI multiplies and adds in one
//! instruction.
#![allow(unsafe_code)]

use std::arch::asm;
use std::arch::x86_64::*;

use wide::bytemuck::cast;
use wide::i32x16;

use super::simd::{Lanes, PairWeights, Simd};
use super::winograd::{self, Convolution, Convolve};

pub fn with_vnni() -> Option<Convolve> {
    #[target_feature(enable = "avx512bw,avx512vnni")]
    fn convolve(conv: Convolution) -> i16 {
        // With one group at a time, loading the inputs takes longer than the arithmetic.
        if conv.starts.len().is_multiple_of(3) {
            winograd::convolve::<_, 3, 7, 9>(Avx512::<true>, conv)
        } else {
            winograd::convolve::<_, 1, 9, 13>(Avx512::<true>, conv)
        }
    }
    let is_supported =
        is_x86_feature_detected!("avx512bw") && is_x86_feature_detected!("avx512vnni");
    // SAFETY: it is handed out only if the processor has both.
    let kernel: Convolve = |conv| unsafe { convolve(conv) };
    is_supported.then_some(kernel)
}

pub fn without_vnni() -> Option<Convolve> {
    #[target_feature(enable = "avx512bw")]
    fn convolve(conv: Convolution) -> i16 {
        winograd::convolve::<_, 1, 9, 13>(Avx512::<false>, conv)
    }
    // SAFETY: it is handed out only if the processor has AVX-512.
    let kernel: Convolve = |conv| unsafe { convolve(conv) };
    is_x86_feature_detected!("avx512bw").then_some(kernel)
}

#[derive(Clone, Copy)]
struct Avx512<const VNNI: bool>;

// SAFETY, for each block below: only the two functions above make an `Avx512`, and they have the
// instructions. A transmute is between vectors of one size, in which any bits are valid.
impl<const VNNI: bool> Simd for Avx512<VNNI> {
    type Values = __m256i;
    type Sums = __m512i;
    type Weights = __m512i;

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
        unsafe { std::mem::transmute(*sums) }
    }

    #[inline(always)]
    fn add_sums(self, a: Self::Sums, b: Self::Sums) -> Self::Sums {
        unsafe { _mm512_add_epi32(a, b) }
    }

    #[inline(always)]
    fn sub_sums(self, a: Self::Sums, b: Self::Sums) -> Self::Sums {
        unsafe { _mm512_sub_epi32(a, b) }
    }

    #[inline(always)]
    fn narrow(self, sums: Self::Sums, shift: i32) -> Self::Values {
        unsafe { _mm512_cvtsepi32_epi16(_mm512_srav_epi32(sums, _mm512_set1_epi32(shift))) }
    }

    #[inline(always)]
    fn prefetch(self, weights: *const PairWeights) {
        unsafe { _mm_prefetch::<_MM_HINT_T0>(weights.cast()) }
    }

    #[inline(always)]
    fn load_weights(self, weights: &PairWeights) -> Self::Weights {
        unsafe { std::mem::transmute(*weights) }
    }

    #[inline(always)]
    fn multiply_add(self, sums: Self::Sums, weights: Self::Weights, pair: i32) -> Self::Sums {
        unsafe {
            let pair = _mm512_set1_epi32(pair);
            if VNNI {
                dot_and_add(sums, weights, pair)
            } else {
                _mm512_add_epi32(sums, _mm512_madd_epi16(weights, pair))
            }
        }
    }
}

/// `_mm512_dpwssd_epi32`, which the compiler would split into two instructions, at half the speed.
#[inline]
#[target_feature(enable = "avx512bw,avx512vnni")]
fn dot_and_add(mut sums: __m512i, a: __m512i, b: __m512i) -> __m512i {
    // SAFETY: this function has the instruction, which touches only these registers.
    unsafe {
        asm!(
            "vpdpwssd {}, {}, {}",
            inout(zmm_reg) sums,
            in(zmm_reg) a,
            in(zmm_reg) b,
            options(pure, nomem, nostack, preserves_flags),
        );
    }
    sums
}
