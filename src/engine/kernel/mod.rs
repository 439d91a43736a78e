//! The network's convolution, compiled for each kind of processor. All kernels give bit-identical
//! results.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
#[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
mod neon;
mod portable;
mod simd;
mod winograd;

use std::fmt;

pub use simd::{LANES, Lanes, PairWeights};
use winograd::Convolve;
pub use winograd::{Convolution, GAIN_BITS, MAX_INPUT, PaddedBoard, TAPS, TERMS, transform_taps};

#[derive(Clone, Copy)]
pub struct Kernel {
    name: &'static str,
    convolve: Convolve,
}

impl Kernel {
    /// The kernels that this processor can run, fastest first.
    pub fn supported() -> impl Iterator<Item = Kernel> {
        let special: [(&str, Option<Convolve>); _] = [
            #[cfg(target_arch = "x86_64")]
            ("AVX-512 VNNI", avx512::with_vnni()),
            #[cfg(target_arch = "x86_64")]
            ("AVX-512", avx512::without_vnni()),
            #[cfg(target_arch = "x86_64")]
            ("AVX2", avx2::kernel()),
            #[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
            ("NEON", Some(neon::convolve)),
        ];
        let special = special.into_iter().filter_map(|(name, convolve)| {
            Some(Kernel {
                name,
                convolve: convolve?,
            })
        });
        special.chain([Kernel::PORTABLE])
    }

    pub fn fastest() -> Kernel {
        Kernel::supported().next().unwrap_or(Kernel::PORTABLE)
    }

    const PORTABLE: Kernel = Kernel {
        name: "portable",
        convolve: portable::convolve,
    };

    /// Computes the convolution, and returns an upper bound on its outputs.
    pub fn run(self, conv: Convolution) -> i16 {
        (self.convolve)(conv)
    }
}

impl fmt::Display for Kernel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}
