//! The network's layers and heads.

use super::inputs::Planes;
use super::kernel::{Frame, Kernel, LANES, Lanes};
use super::layer::{ACTIVATION_BITS, Convolver, Layer, Points};

const ACTIVATION_STEP: f32 = 1.0 / (1 << ACTIVATION_BITS) as f32;

pub struct Network {
    pub(super) stem: Layer,
    pub(super) blocks: Vec<Block>,
    pub(super) policy: Vec<f32>,
    pub(super) hidden: Dense,
    pub(super) value: Dense,
}

pub(super) struct Block {
    pub(super) first: Layer,
    pub(super) second: Layer,
    /// Makes the first layer's biases from the whole board's means and peaks, so that far cells
    /// count too.
    pub(super) overview: Option<Dense>,
}

pub(super) struct Dense {
    /// By input, then by output.
    pub(super) weights: Vec<f32>,
    pub(super) biases: Vec<f32>,
}

impl Dense {
    fn apply(&self, inputs: &[f32]) -> Vec<f32> {
        let mut outputs = self.biases.clone();
        for (input, weights) in inputs.iter().zip(self.weights.chunks(self.biases.len())) {
            for (output, weight) in outputs.iter_mut().zip(weights) {
                *output += input * weight;
            }
        }
        outputs
    }
}

/// Working memory, for one thread.
#[derive(Default)]
pub struct Activations {
    input: Points,
    trunk: Points,
    inner: Points,
    scratch: Vec<Lanes>,
}

#[derive(Debug, PartialEq)]
pub struct Prediction {
    /// The log-odds that the side to move wins.
    pub odds: f32,
    /// For each of the moves that it was asked about.
    pub priors: Vec<f32>,
}

impl Network {
    /// `board` is square, and `moves` are places on it.
    pub fn evaluate(
        &self,
        kernel: Kernel,
        board: &[Planes],
        moves: &[usize],
        memory: &mut Activations,
    ) -> Prediction {
        let frame = Frame {
            side: board.len().isqrt(),
        };
        let channels = self.policy.len();
        let trunk = self.trunk(kernel, frame, board, memory);
        let points: Vec<_> = moves
            .iter()
            .map(|&it| &trunk.values()[frame.point(it) * channels..][..channels])
            .collect();
        let priors = self.priors(&points);
        Prediction {
            odds: self.odds(pooled(trunk, channels, board.len()), &points, &priors),
            priors,
        }
    }

    /// The last block's activations.
    fn trunk<'a>(
        &self,
        kernel: Kernel,
        frame: Frame,
        board: &[Planes],
        memory: &'a mut Activations,
    ) -> &'a Points {
        let channels = self.policy.len();
        let Activations {
            input,
            trunk,
            inner,
            scratch,
        } = memory;
        input.set_bytes(frame, board);
        trunk.clear(frame, channels);
        inner.clear(frame, channels);
        let mut convolver = Convolver {
            kernel,
            frame,
            scratch,
        };
        convolver.apply(&self.stem, &self.stem.biases, input, trunk, false);
        for block in &self.blocks {
            let from_overview = |dense: &Dense| dense.apply(&pooled(trunk, channels, board.len()));
            let biases = block.overview.as_ref().map(from_overview);
            let biases = biases.as_ref().unwrap_or(&block.first.biases);
            convolver.apply(&block.first, biases, trunk, inner, false);
            convolver.apply(&block.second, &block.second.biases, inner, trunk, true);
        }
        trunk
    }

    fn priors(&self, points: &[&[i16]]) -> Vec<f32> {
        let score = |point: &&[i16]| {
            ACTIVATION_STEP
                * point
                    .iter()
                    .zip(&self.policy)
                    .map(|(&it, by)| f32::from(it) * by)
                    .sum::<f32>()
        };
        let mut priors: Vec<f32> = points.iter().map(score).collect();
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

    /// Looks at the whole board, and at the cells where the next move is likely.
    fn odds(&self, mut summary: Vec<f32>, points: &[&[i16]], priors: &[f32]) -> f32 {
        let mut focus = vec![0.0; self.policy.len()];
        for (point, prior) in points.iter().zip(priors) {
            for (sum, &it) in focus.iter_mut().zip(*point) {
                *sum += f32::from(it) * prior * ACTIVATION_STEP;
            }
        }
        summary.append(&mut focus);
        let hidden: Vec<f32> = self
            .hidden
            .apply(&summary)
            .into_iter()
            .map(|it| it.max(0.0))
            .collect();
        self.value.apply(&hidden)[0]
    }
}

/// Each channel's mean, and then each one's peak. The margin is zero and no cell is less, so it
/// changes neither.
fn pooled(points: &Points, channels: usize, area: usize) -> Vec<f32> {
    let groups = channels / LANES;
    let mut pooled = vec![0.0; 2 * channels];
    for group in 0..groups {
        let mut sums = [0; LANES];
        let mut peaks = Lanes::ZERO;
        for &lanes in points.lanes()[group..].iter().step_by(groups) {
            peaks = peaks.max(lanes);
            for (sum, value) in sums.iter_mut().zip(lanes.to_array()) {
                *sum += i32::from(value);
            }
        }
        for (lane, peak) in peaks.to_array().into_iter().enumerate() {
            let channel = group * LANES + lane;
            pooled[channel] = sums[lane] as f32 / area as f32 * ACTIVATION_STEP;
            pooled[channels + channel] = f32::from(peak) * ACTIVATION_STEP;
        }
    }
    pooled
}
