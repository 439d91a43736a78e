//! The convolution kernel for AVX-512, where a whole group of channels is one vector.
#![allow(unsafe_code)]

use std::arch::x86_64::*;

use super::layer::{Job, LANES, WEIGHT_BITS, WIDEST_TILE as TILE};

pub fn is_supported() -> bool {
    is_x86_feature_detected!("avx512bw")
}

/// Hands the job back if the processor lacks AVX-512.
pub fn run(job: Job) -> Option<Job> {
    if !is_supported() {
        return Some(job);
    }
    if is_x86_feature_detected!("avx512vnni") {
        // SAFETY: the processor has VNNI as well.
        unsafe { with_vnni(job) };
    } else {
        // SAFETY: the processor has AVX-512.
        unsafe { without_vnni(job) };
    }
    None
}

/// With the common widths as constants, the points of a tile need no register each.
macro_rules! for_width {
    ($job:ident, $multiply_add:expr) => {
        match $job.inputs {
            32 => convolve($job, || 32, $multiply_add),
            40 => convolve($job, || 40, $multiply_add),
            48 => convolve($job, || 48, $multiply_add),
            64 => convolve($job, || 64, $multiply_add),
            inputs => convolve($job, || inputs, $multiply_add),
        }
    };
}

#[target_feature(enable = "avx512bw,avx512vnni")]
fn with_vnni(job: Job) {
    // SAFETY: this function has AVX-512.
    unsafe { for_width!(job, |sum, a, b| _mm512_dpwssd_epi32(sum, a, b)) }
}

#[target_feature(enable = "avx512bw")]
fn without_vnni(job: Job) {
    // SAFETY: this function has AVX-512.
    unsafe {
        for_width!(job, |sum, a, b| _mm512_add_epi32(
            sum,
            _mm512_madd_epi16(a, b)
        ))
    }
}

/// It is inlined so that it is compiled with its caller's instructions.
///
/// # Safety
/// The processor must have AVX-512.
#[inline(always)]
#[allow(unsafe_op_in_unsafe_fn)]
unsafe fn convolve(
    job: Job,
    inputs: impl Fn() -> usize,
    multiply_add: impl Fn(__m512i, __m512i, __m512i) -> __m512i,
) {
    let Job {
        frame,
        weights,
        starts,
        input,
        output,
        outputs,
        residual,
        ..
    } = job;
    let inputs = inputs();
    // SAFETY: sixteen 32-bit numbers are a vector, and any bits are valid in both.
    let starts: __m512i = unsafe { std::mem::transmute(starts) };
    for tile in frame.points().step_by(TILE) {
        let mut sums = [starts; TILE];
        let mut rest = weights;
        for (first, length) in frame.runs(tile) {
            let pairs = length * inputs / 2;
            let points = &input[first * inputs..][..(TILE - 1) * inputs + 2 * pairs];
            let weights;
            (weights, rest) = rest.split_at(pairs);
            for (pair, weights) in weights.iter().enumerate() {
                // SAFETY: thirty-two 16-bit numbers are a vector.
                let weights: __m512i = unsafe { std::mem::transmute(*weights) };
                for (point, sum) in sums.iter_mut().enumerate() {
                    // SAFETY: `point < TILE` and `pair < pairs`, so both numbers lie within
                    // `points`. A checked index would cost more than the arithmetic.
                    let both = unsafe {
                        points
                            .as_ptr()
                            .add(point * inputs + 2 * pair)
                            .cast::<i32>()
                            .read_unaligned()
                    };
                    *sum = multiply_add(*sum, weights, _mm512_set1_epi32(both));
                }
            }
        }
        for (point, sum) in sums.into_iter().enumerate() {
            let mut values =
                _mm512_cvtsepi32_epi16(_mm512_srai_epi32::<{ WEIGHT_BITS as u32 }>(sum));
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
