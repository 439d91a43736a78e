//! The residual network that gives a position its move priors and winning chance, on a board of any
//! size.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod file;
pub mod inputs;
mod layer;
mod portable;

use std::sync::LazyLock;

#[cfg(test)]
pub use file::BadNetwork;
pub use file::read;
use inputs::{PLANES, Planes};
pub use layer::Kernel;
use layer::{ACTIVATION_BITS, Frame, Layer};

const ACTIVATION_STEP: f32 = 1.0 / (1 << ACTIVATION_BITS) as f32;

pub struct Network {
    stem: Layer,
    blocks: Vec<Block>,
    policy: Vec<f32>,
    hidden: Dense,
    value: Dense,
}

struct Block {
    first: Layer,
    second: Layer,
    /// Makes the first layer's biases from the whole board's means and peaks, so that far cells
    /// count too.
    overview: Option<Dense>,
}

struct Dense {
    /// By input, then by output.
    weights: Vec<f32>,
    biases: Vec<f32>,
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
    input: Vec<i16>,
    trunk: Vec<i16>,
    inner: Vec<i16>,
}

#[derive(Debug, PartialEq)]
pub struct Prediction {
    /// The log-odds that the side to move wins.
    pub odds: f32,
    /// For each of the moves that it was asked about.
    pub priors: Vec<f32>,
}

impl Network {
    pub fn built_in() -> &'static Network {
        static NETWORK: LazyLock<Network> = LazyLock::new(|| {
            read(include_bytes!("weights.bin")).expect("a test reads the built-in network")
        });
        &NETWORK
    }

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
        let Activations {
            input,
            trunk,
            inner,
        } = memory;
        for (points, width) in [(&mut *input, PLANES), (trunk, channels), (inner, channels)] {
            points.clear();
            points.resize(frame.len() * width, 0);
        }
        for (place, planes) in board.iter().enumerate() {
            input[frame.point(place) * PLANES..][..PLANES].copy_from_slice(&planes.map(i16::from));
        }
        self.stem
            .apply(kernel, frame, &self.stem.biases, input, trunk, false);
        for Block {
            first,
            second,
            overview,
        } in &self.blocks
        {
            let biases = overview
                .as_ref()
                .map(|dense| dense.apply(&pooled(trunk, channels, board.len())));
            first.apply(
                kernel,
                frame,
                biases.as_ref().unwrap_or(&first.biases),
                trunk,
                inner,
                false,
            );
            second.apply(kernel, frame, &second.biases, inner, trunk, true);
        }
        let points: Vec<_> = moves
            .iter()
            .map(|&it| &trunk[frame.point(it) * channels..][..channels])
            .collect();
        let priors = self.priors(&points);
        Prediction {
            odds: self.odds(pooled(trunk, channels, board.len()), &points, &priors),
            priors,
        }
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

/// Each channel's mean, and then each one's peak. The gaps are zero and no cell is less, so they
/// change neither.
fn pooled(points: &[i16], channels: usize, area: usize) -> Vec<f32> {
    let mut sums = vec![0; channels];
    let mut peaks = vec![0; channels];
    for point in points.chunks_exact(channels) {
        for (sum, &it) in sums.iter_mut().zip(point) {
            *sum += i32::from(it);
        }
        for (peak, &it) in peaks.iter_mut().zip(point) {
            *peak = it.max(*peak);
        }
    }
    let means = sums.into_iter().map(|sum| sum as f32 / area as f32);
    means
        .chain(peaks.into_iter().map(f32::from))
        .map(|it| it * ACTIVATION_STEP)
        .collect()
}
