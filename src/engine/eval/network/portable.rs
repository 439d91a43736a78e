//! The convolution kernel for any processor, on the 128-bit vectors that SSE2 and NEON both have.

use wide::{bytemuck, i16x8, i32x4};

use super::layer::{Job, WEIGHT_BITS};

/// Its sums, and the weights, fill sixteen registers.
const TILE: usize = 2;

pub fn run(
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
    let starts: [i32x4; 4] =
        std::array::from_fn(|quarter| i32x4::from_array(starts.as_chunks().0[quarter]));
    for tile in frame.points().step_by(TILE) {
        let mut sums = [starts; TILE];
        let mut weights = weights.iter();
        for (first, length) in frame.runs(tile) {
            let pairs = |point: usize| {
                input[(first + point) * inputs..][..length * inputs]
                    .as_chunks::<2>()
                    .0
            };
            for ((left, right), weights) in pairs(0).iter().zip(pairs(1)).zip(&mut weights) {
                let (weights, _) = weights.as_flattened().as_chunks::<8>();
                for (sums, &pair) in sums.iter_mut().zip([left, right]) {
                    let repeated: i16x8 = bytemuck::cast(i32x4::splat(bytemuck::cast(pair)));
                    for (sum, &weights) in sums.iter_mut().zip(weights) {
                        *sum += repeated.dot(i16x8::from_array(weights));
                    }
                }
            }
        }
        for (point, sums) in sums.into_iter().enumerate() {
            let sums: [i32; 16] = bytemuck::cast(sums);
            for (out, sum) in output[(tile + point) * outputs..].iter_mut().zip(sums) {
                let value = (sum >> WEIGHT_BITS).clamp(i16::MIN.into(), i16::MAX.into()) as i16;
                *out = value.saturating_add(if residual { *out } else { 0 }).max(0);
            }
        }
    }
}
