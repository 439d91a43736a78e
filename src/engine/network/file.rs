//! Reads the weights file that the trainer writes. docs/training.md has the format.

use std::sync::LazyLock;

use sha2::{Digest, Sha256};

use super::layer::{Layer, WEIGHT_BITS};
use super::{Block, Dense, Network, PLANES};
use crate::engine::kernel::{LANES, TAPS};

const MAGIC: &[u8; 8] = b"hexpostN";
const VERSION: usize = 1;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadNetwork {
    #[error("it is not a hexpost network")]
    Foreign,
    #[error("its format is version {0}, and this program reads version {VERSION}")]
    Version(usize),
    #[error("its checksum is wrong, so it is damaged or cut short")]
    Damaged,
    #[error(
        "it has {planes} inputs and {channels} channels, \
         and needs {PLANES} and a multiple of {LANES}"
    )]
    Shape { planes: usize, channels: usize },
    #[error("the number of its weights does not fit its shape")]
    Length,
}

pub fn built_in() -> &'static Network {
    static NETWORK: LazyLock<Network> = LazyLock::new(|| {
        read(include_bytes!("weights.bin")).expect("a test reads the built-in network")
    });
    &NETWORK
}

pub fn read(bytes: &[u8]) -> Result<Network, BadNetwork> {
    let bytes = bytes.strip_prefix(MAGIC).ok_or(BadNetwork::Foreign)?;
    let (header, bytes) = bytes.split_first_chunk::<8>().ok_or(BadNetwork::Damaged)?;
    let [version, planes, channels, blocks] = std::array::from_fn(|at| {
        usize::from(u16::from_le_bytes([header[2 * at], header[2 * at + 1]]))
    });
    if version != VERSION {
        return Err(BadNetwork::Version(version));
    }
    let (checksum, body) = bytes.split_first_chunk::<32>().ok_or(BadNetwork::Damaged)?;
    if Sha256::new()
        .chain_update(header)
        .chain_update(body)
        .finalize()[..]
        != checksum[..]
    {
        return Err(BadNetwork::Damaged);
    }
    if planes != PLANES || channels == 0 || !channels.is_multiple_of(LANES) {
        return Err(BadNetwork::Shape { planes, channels });
    }
    let mut body = WeightReader(body);
    body.network(channels, blocks)
        .filter(|_| body.0.is_empty())
        .ok_or(BadNetwork::Length)
}

/// Reads layers from the front of the weights that remain.
struct WeightReader<'a>(&'a [u8]);

impl WeightReader<'_> {
    fn network(&mut self, channels: usize, blocks: usize) -> Option<Network> {
        Some(Network {
            stem: self.layer(PLANES, channels)?,
            blocks: (0..blocks)
                .map(|at| self.block(channels, at % 2 == 1))
                .collect::<Option<_>>()?,
            policy: self.floats(channels)?,
            hidden: self.dense(3 * channels, channels)?,
            value: self.floats(channels)?,
            value_bias: self.floats(1)?[0],
        })
    }

    fn block(&mut self, channels: usize, pools: bool) -> Option<Block> {
        let first = self.layer(channels, channels)?;
        let second = self.layer(channels, channels)?;
        let overview = match pools {
            true => Some(Dense {
                weights: self.floats(2 * channels * channels)?,
                biases: first.biases.clone(),
            }),
            false => None,
        };
        Some(Block {
            first,
            second,
            overview,
        })
    }

    fn layer(&mut self, inputs: usize, outputs: usize) -> Option<Layer> {
        Some(Layer::new(
            inputs,
            &self.integers(outputs * TAPS * inputs)?,
            self.floats(outputs)?,
        ))
    }

    fn dense(&mut self, inputs: usize, outputs: usize) -> Option<Dense> {
        Some(Dense {
            weights: self.floats(inputs * outputs)?,
            biases: self.floats(outputs)?,
        })
    }

    fn floats(&mut self, count: usize) -> Option<Vec<f32>> {
        Some(
            self.integers(count)?
                .into_iter()
                .map(|it| f32::from(it) / (1 << WEIGHT_BITS) as f32)
                .collect(),
        )
    }

    fn integers(&mut self, count: usize) -> Option<Vec<i16>> {
        let (pairs, _) = self.0.split_off(..2 * count)?.as_chunks();
        Some(pairs.iter().map(|&pair| i16::from_le_bytes(pair)).collect())
    }
}
