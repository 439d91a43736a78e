//! The residual network that gives a position its move priors and winning chance, on a board of any
//! size. `training/model.py` computes the same function in PyTorch.

mod file;
mod layer;

use wide::bytemuck::cast;
use wide::{f32x16, i32x16, u16x16, u32x16};

use super::kernel::{Kernel, LANES, Lanes, PaddedBoard};
use layer::{ACTIVATION_BITS, Convolver, FeatureMap, Layer};

#[cfg(test)]
pub use file::BadNetwork;
pub use file::{built_in, read};

/// The number of input bytes for each cell. `eval/inputs.rs` defines what they mean.
pub const PLANES: usize = 40;

/// The inputs of one cell.
pub type Planes = [u8; PLANES];

const ACTIVATION_STEP: f32 = 1.0 / (1 << ACTIVATION_BITS) as f32;

pub struct Network {
    stem: Layer,
    blocks: Vec<Block>,
    policy: Vec<f32>,
    hidden: Dense,
    value: Vec<f32>,
    value_bias: f32,
}

struct Block {
    first: Layer,
    second: Layer,
    /// Computes the first layer's biases from each channel's mean and maximum over the whole board,
    /// so that distant cells have an influence too.
    overview: Option<Dense>,
}

/// A fully connected layer. The number of its outputs is a multiple of `LANES`.
struct Dense {
    /// Ordered by input, then by output.
    weights: Vec<f32>,
    biases: Vec<f32>,
}

impl Dense {
    fn apply(&self, inputs: &[f32]) -> Vec<f32> {
        let (biases, _) = self.biases.as_chunks::<LANES>();
        let rows = || self.weights.as_chunks().0.chunks_exact(biases.len());
        let mut outputs = Vec::with_capacity(self.biases.len());
        for (group, &start) in biases.iter().enumerate() {
            let mut sums = f32x16::from_array(start);
            for (&input, weights) in inputs.iter().zip(rows()) {
                sums += f32x16::from_array(weights[group]) * input;
            }
            outputs.extend(sums.to_array());
        }
        outputs
    }
}

/// Working memory, for one thread.
#[derive(Default)]
pub struct Activations {
    input: FeatureMap,
    trunk: FeatureMap,
    inner: FeatureMap,
    scratch: Vec<Lanes>,
}

#[derive(Debug, PartialEq)]
pub struct Prediction {
    /// The log-odds that the side to move wins.
    pub odds: f32,
    /// The prior of each move that the network was asked about.
    pub priors: Vec<f32>,
}

impl Network {
    /// Evaluates a position. `board` is square, and `moves` are indices into it.
    pub fn evaluate(
        &self,
        kernel: Kernel,
        board: &[Planes],
        moves: &[usize],
        memory: &mut Activations,
    ) -> Prediction {
        let padded = PaddedBoard {
            side: board.len().isqrt(),
        };
        let trunk = self.trunk(kernel, padded, board, memory);
        let points = Vec::from_iter(moves.iter().map(|&index| padded.point(index)));
        let priors = self.priors(trunk, &points);
        let mut summary = pooled(trunk, board.len());
        summary.extend(trunk.groups().flat_map(|it| focus(it, &points, &priors)));
        Prediction {
            odds: self.odds(&summary),
            priors,
        }
    }

    /// The last block's activations.
    fn trunk<'a>(
        &self,
        kernel: Kernel,
        padded: PaddedBoard,
        board: &[Planes],
        memory: &'a mut Activations,
    ) -> &'a FeatureMap {
        let channels = self.policy.len();
        let Activations {
            input,
            trunk,
            inner,
            scratch,
        } = memory;
        input.set_bytes(padded, board);
        trunk.reserve(padded, channels);
        inner.reserve(padded, channels);
        let mut convolver = Convolver {
            kernel,
            padded,
            scratch,
        };
        convolver.apply(&self.stem, &self.stem.biases, input, trunk, false);
        for block in &self.blocks {
            let from_overview = |dense: &Dense| dense.apply(&pooled(trunk, board.len()));
            let biases = block.overview.as_ref().map(from_overview);
            let biases = biases.as_ref().unwrap_or(&block.first.biases);
            convolver.apply(&block.first, biases, trunk, inner, false);
            convolver.apply(&block.second, &block.second.biases, inner, trunk, true);
        }
        trunk
    }

    fn priors(&self, trunk: &FeatureMap, points: &[usize]) -> Vec<f32> {
        let mut priors = vec![0.0; points.len()];
        for (group, &weights) in trunk.groups().zip(self.policy.as_chunks().0) {
            let weights = f32x16::from_array(weights) * ACTIVATION_STEP;
            for (score, &point) in priors.iter_mut().zip(points) {
                *score += (floats(group[point]) * weights).reduce_add();
            }
        }
        let best = priors.iter().copied().fold(f32::MIN, f32::max);
        // The floor keeps every prior above zero, so that the solver can divide by it.
        for prior in priors.iter_mut() {
            *prior = (*prior - best).max(-30.0).exp();
        }
        let total: f32 = priors.iter().sum();
        for prior in priors.iter_mut() {
            *prior /= total;
        }
        priors
    }

    /// The value head. `summary` has the pooled channels of the whole board, and their mean over
    /// the likely moves.
    fn odds(&self, summary: &[f32]) -> f32 {
        let hidden = self.hidden.apply(summary);
        let units = hidden.iter().zip(&self.value);
        units.fold(self.value_bias, |odds, (unit, weight)| {
            odds + unit.max(0.0) * weight
        })
    }
}

fn floats(lanes: Lanes) -> f32x16 {
    f32x16::from_i32x16(i32x16::from(lanes))
}

/// The mean of a group of channels over these points, weighted by their priors.
fn focus(group: &[Lanes], points: &[usize], priors: &[f32]) -> [f32; LANES] {
    let mut sums = f32x16::ZERO;
    for (&point, &prior) in points.iter().zip(priors) {
        sums += floats(group[point]) * prior;
    }
    (sums * ACTIVATION_STEP).to_array()
}

/// Each channel's mean, and then each channel's maximum. The margin is zero and no activation is
/// negative, so the margin affects neither.
fn pooled(points: &FeatureMap, area: usize) -> Vec<f32> {
    let mut means = Vec::new();
    let mut peaks = Vec::new();
    for group in points.groups() {
        let mut sum = i32x16::ZERO;
        let mut peak = Lanes::ZERO;
        for &lanes in group {
            sum += cast::<_, i32x16>(u32x16::from(cast::<_, u16x16>(lanes)));
            peak = peak.max(lanes);
        }
        means.extend((f32x16::from_i32x16(sum) / area as f32 * ACTIVATION_STEP).to_array());
        peaks.extend((floats(peak) * ACTIVATION_STEP).to_array());
    }
    [means, peaks].concat()
}
