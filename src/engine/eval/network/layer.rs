//! A convolution over each cell and its six neighbours, in 16-bit fixed point. Every kernel gives
//! the same bits.

use std::fmt;
use std::ops::Range;

/// An activation of 1.0, and a weight of 1.0, as shifts.
pub const ACTIVATION_BITS: i32 = 8;
pub const WEIGHT_BITS: i32 = 12;
/// A kernel works on this many channels, of a tile of up to this many points, at once.
pub const LANES: usize = 16;
pub const WIDEST_TILE: usize = 12;
pub const TAPS: usize = 7;

/// For two neighbouring input channels: their weights in each of `LANES` output channels.
pub type PairWeights = [[i16; 2]; LANES];

/// Where the processor lacks a kernel's instructions, the next slower kernel stands in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kernel {
    Avx512,
    Avx2,
    Portable,
}

impl Kernel {
    pub const FASTEST: Kernel = Kernel::Avx512;
    pub const ALL: [Kernel; 3] = [Kernel::Avx512, Kernel::Avx2, Kernel::Portable];

    pub fn is_supported(self) -> bool {
        match self {
            #[cfg(target_arch = "x86_64")]
            Kernel::Avx512 => super::avx512::is_supported(),
            #[cfg(target_arch = "x86_64")]
            Kernel::Avx2 => super::avx2::is_supported(),
            other => other == Kernel::Portable,
        }
    }

    fn run(self, job: Job) {
        let undone = match self {
            #[cfg(target_arch = "x86_64")]
            Kernel::Avx512 => super::avx512::run(job).and_then(super::avx2::run),
            #[cfg(target_arch = "x86_64")]
            Kernel::Avx2 => super::avx2::run(job),
            _ => Some(job),
        };
        if let Some(job) = undone {
            super::portable::run(job);
        }
    }
}

impl fmt::Display for Kernel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Kernel::Avx512 => "AVX-512",
            Kernel::Avx2 => "AVX2",
            Kernel::Portable => "portable",
        })
    }
}

/// A board as one run of points: the rows, with a zero point after each and a margin of zeros
/// around all. A point's neighbours are then three short runs.
#[derive(Clone, Copy)]
pub struct Frame {
    pub side: usize,
}

impl Frame {
    pub fn point(self, place: usize) -> usize {
        self.first() + place + place / self.side
    }

    pub fn first(self) -> usize {
        self.side + 1
    }

    /// From the first cell to the last.
    pub fn points(self) -> Range<usize> {
        self.first()..self.end()
    }

    /// Each run of neighbours: its first point, and its length.
    pub fn runs(self, point: usize) -> [(usize, usize); 3] {
        [
            (point - self.side - 1, 2),
            (point - 1, 3),
            (point + self.side, 2),
        ]
    }

    pub fn len(self) -> usize {
        self.end() + WIDEST_TILE + self.side + 1
    }

    /// The point after the last cell.
    fn end(self) -> usize {
        (self.side + 1).pow(2) - 1
    }

    /// Kernels write whole tiles, gaps and all.
    fn clear_gaps(self, points: &mut [i16], channels: usize) {
        for row in 1..self.side {
            points[(self.first() * (row + 1) - 1) * channels..][..channels].fill(0);
        }
        points[self.end() * channels..][..WIDEST_TILE * channels].fill(0);
    }
}

pub struct Layer {
    pub inputs: usize,
    /// By output channel.
    pub biases: Vec<f32>,
    /// By group of output channels, then by tap, then by pair of input channels.
    weights: Vec<PairWeights>,
}

/// One group of output channels to work out. The result is rectified.
pub struct Job<'a> {
    pub frame: Frame,
    pub weights: &'a [PairWeights],
    pub starts: [i32; LANES],
    pub input: &'a [i16],
    pub inputs: usize,
    /// From the group's first channel on.
    pub output: &'a mut [i16],
    pub outputs: usize,
    /// Whether to add to what `output` holds.
    pub residual: bool,
}

impl Layer {
    /// `weights` go by output channel, tap and input channel.
    pub fn new(inputs: usize, weights: &[i16], biases: Vec<f32>) -> Layer {
        let row = TAPS * inputs;
        let regrouped = weights.chunks(LANES * row).flat_map(|group| {
            let pair = |at| {
                std::array::from_fn(|lane| [group[lane * row + at], group[lane * row + at + 1]])
            };
            (0..row).step_by(2).map(pair)
        });
        Layer {
            inputs,
            biases,
            weights: regrouped.collect(),
        }
    }

    pub fn apply(
        &self,
        kernel: Kernel,
        frame: Frame,
        biases: &[f32],
        input: &[i16],
        output: &mut [i16],
        residual: bool,
    ) {
        let inputs = self.inputs;
        let outputs = biases.len();
        for (group, weights) in self.weights.chunks(TAPS * inputs / 2).enumerate() {
            // The half makes the shift at the end round to the nearest.
            let start = |bias: f32| {
                (bias * (1 << ACTIVATION_BITS) as f32 + 0.5) * (1 << WEIGHT_BITS) as f32
            };
            let starts = std::array::from_fn(|lane| start(biases[group * LANES + lane]) as i32);
            let output = &mut output[group * LANES..];
            kernel.run(Job {
                frame,
                weights,
                starts,
                input,
                inputs,
                output,
                outputs,
                residual,
            });
        }
        frame.clear_gaps(output, outputs);
    }
}
