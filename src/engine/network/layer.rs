//! A convolution layer in 16-bit fixed point, and the activations that it reads and writes.

use wide::{bytemuck, i32x16};

use crate::engine::kernel::{
    Convolution, GAIN_BITS, Kernel, LANES, Lanes, MAX_INPUT, PaddedBoard, PairWeights, TAPS, TERMS,
    transform_taps,
};

/// The number of fractional bits in an activation, and in a weight.
pub const ACTIVATION_BITS: i32 = 8;
pub const WEIGHT_BITS: i32 = 12;

/// The activations of one layer: every channel at every point of a padded board. None is negative.
#[derive(Default)]
pub struct FeatureMap {
    padded: PaddedBoard,
    /// Ordered by group of channels, then by point.
    lanes: Vec<Lanes>,
    /// No value is above this.
    peak: i16,
}

impl FeatureMap {
    /// Sizes the buffer, with a margin of zeros. The cells inside may keep old values.
    pub fn reserve(&mut self, padded: PaddedBoard, channels: usize) {
        let length = channels.div_ceil(LANES) * padded.len();
        if (self.padded, self.lanes.len()) != (padded, length) {
            self.padded = padded;
            self.lanes = vec![Lanes::ZERO; length];
        }
    }

    /// Loads the network's inputs. Channels that only pad the last group are zero.
    pub fn set_bytes<const CHANNELS: usize>(
        &mut self,
        padded: PaddedBoard,
        board: &[[u8; CHANNELS]],
    ) {
        self.reserve(padded, CHANNELS);
        self.peak = u8::MAX.into();
        for (index, bytes) in board.iter().enumerate() {
            let point = padded.point(index);
            for (group, values) in bytes.chunks(LANES).enumerate() {
                let lanes = self.lanes[group * padded.len() + point].as_mut_array();
                for (lane, &value) in lanes.iter_mut().zip(values) {
                    *lane = value.into();
                }
            }
        }
    }

    /// Each group of channels, by point.
    pub fn groups(&self) -> impl Iterator<Item = &[Lanes]> {
        self.lanes.chunks(self.padded.len())
    }
}

/// Runs layers on boards of one size, with the memory that they share.
pub struct Convolver<'a> {
    pub kernel: Kernel,
    pub padded: PaddedBoard,
    pub scratch: &'a mut Vec<Lanes>,
}

impl Convolver<'_> {
    /// Computes one layer with its ReLU. A `residual` layer adds what `output` holds before the
    /// ReLU.
    pub fn apply(
        &mut self,
        layer: &Layer,
        biases: &[f32],
        input: &FeatureMap,
        output: &mut FeatureMap,
        residual: bool,
    ) {
        // Inputs that are too large for the kernel are scaled down. The built-in network's never
        // are, but another network's may be.
        let input_shift = if input.peak > MAX_INPUT { 2 } else { 0 };
        let scaled: Vec<Lanes>;
        let lanes = if input_shift > 0 {
            scaled = input.lanes.iter().map(|&it| it >> input_shift).collect();
            &scaled
        } else {
            &input.lanes
        };
        let lost_bits = layer.lost_bits + input_shift;
        let start = |bias: f32| {
            // Adding a half makes the final shift round to the nearest value.
            let start = (bias * (1 << ACTIVATION_BITS) as f32 + 0.5) * (1 << WEIGHT_BITS) as f32;
            (start as i32) << GAIN_BITS >> lost_bits
        };
        let (groups, _) = biases.as_chunks::<LANES>();
        let starts: Vec<_> = groups
            .iter()
            .map(|it| i32x16::from_array(it.map(start)))
            .collect();
        output.peak = self.kernel.run(Convolution {
            padded: self.padded,
            weights: &layer.weights,
            starts: &starts,
            shift: WEIGHT_BITS + GAIN_BITS - lost_bits,
            input: lanes,
            input_channels: layer.inputs,
            output: &mut output.lanes,
            residual,
            scratch: self.scratch,
        });
    }
}

pub struct Layer {
    inputs: usize,
    /// By output channel.
    pub biases: Vec<f32>,
    /// In the order of [`Convolution::weights`].
    weights: Vec<PairWeights>,
    /// How far the transformed weights were shifted right to fit 16 bits. It is zero if every
    /// weight is between -1 and 1.
    lost_bits: i32,
}

impl Layer {
    /// `weights` are ordered by output channel, tap and input channel.
    pub fn new(inputs: usize, weights: &[i16], biases: Vec<f32>) -> Layer {
        let groups = inputs.div_ceil(LANES);
        let mut terms = vec![0; biases.len() * TERMS * groups * LANES];
        for (output, weights) in weights.chunks(TAPS * inputs).enumerate() {
            for input in 0..inputs {
                let taps = std::array::from_fn(|tap| weights[tap * inputs + input]);
                for (term, value) in transform_taps(taps).into_iter().enumerate() {
                    let pair = ((output / LANES * TERMS + term) * groups * LANES + input) / 2;
                    terms[(pair * LANES + output % LANES) * 2 + input % 2] = value;
                }
            }
        }
        let largest = terms.iter().fold(0, |most: i32, term| most.max(term.abs()));
        let lost_bits = (i32::BITS - (largest >> 15).leading_zeros()) as i32;
        let mut weights = vec![PairWeights::ZERO; terms.len() / (2 * LANES)];
        let narrow: &mut [i16] = bytemuck::cast_slice_mut(&mut weights);
        for (weight, term) in narrow.iter_mut().zip(terms) {
            *weight = (term >> lost_bits) as i16;
        }
        Layer {
            inputs,
            biases,
            weights,
            lost_bits,
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::prelude::*;

    use super::*;

    /// Two whole groups, and a part of one.
    const INPUTS: usize = 40;
    const BIAS: f32 = 0.25;
    /// Rows and columns from a cell to each tap.
    const STEPS: [(isize, isize); TAPS] =
        [(-1, 0), (-1, 1), (0, -1), (0, 0), (0, 1), (1, -1), (1, 0)];

    fn random_points(
        padded: PaddedBoard,
        channels: usize,
        peak: i16,
        rng: &mut SmallRng,
    ) -> FeatureMap {
        let mut points = FeatureMap::default();
        points.reserve(padded, channels);
        points.peak = peak;
        for group in points.lanes.chunks_mut(padded.len()) {
            for index in 0..padded.side.pow(2) {
                let values = group[padded.point(index)].as_mut_array();
                values.fill_with(|| rng.random_range(0..=peak));
            }
        }
        points
    }

    /// By point, then by channel.
    fn values(points: &FeatureMap) -> Vec<i16> {
        let channels = |point: usize| points.groups().flat_map(move |it| it[point].to_array());
        (0..points.padded.len()).flat_map(channels).collect()
    }

    /// The definition of a residual layer, one product at a time.
    fn direct(
        padded: PaddedBoard,
        weights: &[i16],
        input: &FeatureMap,
        output: &FeatureMap,
    ) -> Vec<i16> {
        let outputs = weights.len() / (TAPS * INPUTS);
        let stride = padded.len().isqrt() as isize;
        let input = values(input);
        let mut expected = values(output);
        for point in (0..padded.side.pow(2)).map(|index| padded.point(index)) {
            for (channel, weights) in weights.chunks(TAPS * INPUTS).enumerate() {
                let mut sum = (BIAS * 256.0 * 4096.0) as i64 + 2048;
                for ((rows, columns), weights) in STEPS.into_iter().zip(weights.chunks(INPUTS)) {
                    let neighbour = point.wrapping_add_signed(rows * stride + columns);
                    let values = &input[neighbour * INPUTS.next_multiple_of(LANES)..];
                    for (&weight, &value) in weights.iter().zip(values) {
                        sum += i64::from(weight) * i64::from(value);
                    }
                }
                let change = (sum >> WEIGHT_BITS).clamp(i16::MIN.into(), i16::MAX.into()) as i16;
                let out = &mut expected[point * outputs + channel];
                *out = out.saturating_add(change).max(0);
            }
        }
        expected
    }

    /// The largest error of any kernel, on random weights and inputs up to these.
    fn error(side: usize, largest_weight: i16, largest_input: i16) -> u16 {
        let mut rng = SmallRng::seed_from_u64(side as u64);
        let padded = PaddedBoard { side };
        let outputs = LANES * (1 + side % 3);
        let mut weights = vec![0; outputs * TAPS * INPUTS];
        weights.fill_with(|| rng.random_range(-largest_weight..=largest_weight));
        let layer = Layer::new(INPUTS, &weights, vec![BIAS; outputs]);
        let input = random_points(padded, INPUTS, largest_input, &mut rng);
        let mut error = 0;
        for kernel in Kernel::supported() {
            let mut output = random_points(padded, outputs, 1_000, &mut rng);
            let expected = direct(padded, &weights, &input, &output);
            let mut convolver = Convolver {
                kernel,
                padded,
                scratch: &mut Vec::new(),
            };
            convolver.apply(&layer, &layer.biases, &input, &mut output, true);
            for (found, expected) in values(&output).into_iter().zip(expected) {
                assert!(found <= output.peak, "{kernel}");
                error = error.max(found.abs_diff(expected));
            }
        }
        error
    }

    #[test]
    fn every_kernel_gives_the_direct_sums_on_every_size() {
        for side in 2..=26 {
            assert_eq!(error(side, 4_096, 1_000), 0, "{side}");
        }
        assert_eq!(error(7, 2_000, MAX_INPUT), 0);
    }

    #[test]
    fn the_largest_weights_and_inputs_lose_only_their_lowest_bits() {
        assert!(error(7, i16::MAX, 200) <= 8);
        assert!(error(7, 200, i16::MAX) <= 8);
    }
}
