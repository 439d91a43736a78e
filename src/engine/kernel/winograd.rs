//! A convolution over each cell and its six neighbours, by Winograd's F(2x2, 3x3).
//!
//! The board is cut into tiles of 2x2 cells. The 4x4 points around a tile, and the weights, are
//! each transformed into 16 terms, and the products of the terms are transformed back into the
//! tile's four sums. Two corners of the 3x3 square are not neighbours on a Hex board, which makes
//! two terms zero. So a tile takes 14 products in place of 28. The arithmetic is in integers, and
//! gives exactly the same sums as a direct convolution.

// Loops over indices are the ones that the compiler unrolls, even in a debug build.
#![allow(clippy::needless_range_loop)]

use wide::{bytemuck, i32x16};

use super::simd::{LANES, Lanes, PairWeights, Simd};

/// A convolution reads a cell and its six neighbours.
pub const TAPS: usize = 7;
const PAIRS: usize = LANES / 2;
/// The 4x4 terms row by row, without the first and the last.
pub const TERMS: usize = 14;
/// The term that goes into each of a tile's sums once, and so can carry the bias.
const CENTRE_TERM: usize = 4;
/// The terms that the upper two cells of a tile need.
const UPPER_TERMS: usize = 11;
/// The terms that its left two cells do not need.
const RIGHT_TERMS: [usize; 3] = [2, 6, 10];
/// Keeping the terms in integers makes each sum four times too large, which is this many bits.
pub const GAIN_BITS: i32 = 2;
/// The largest allowed input. A term adds up four inputs, and must fit 16 bits.
pub const MAX_INPUT: i16 = i16::MAX / 4;

/// The rest of the search pushes the weights out of the cache, so each is fetched this far ahead.
const PREFETCH_DISTANCE: usize = 24;

pub type Convolve = fn(Convolution) -> i16;

/// The layout of a board in memory: it is rounded up to whole tiles, with a margin of zeros around
/// them. A point is an index into this padded square.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct PaddedBoard {
    pub side: usize,
}

impl PaddedBoard {
    pub fn len(self) -> usize {
        self.stride().pow(2)
    }

    pub fn point(self, index: usize) -> usize {
        (index / self.side + 1) * self.stride() + index % self.side + 1
    }

    fn tiles_across(self) -> usize {
        self.side.div_ceil(2)
    }

    fn stride(self) -> usize {
        2 * self.tiles_across() + 2
    }

    /// Tiles are numbered row by row.
    fn tile(self, number: usize) -> Tile {
        let row = 2 * (number / self.tiles_across());
        let column = 2 * (number % self.tiles_across());
        Tile {
            corner: row * self.stride() + column,
            has_lower_cells: row + 1 < self.side,
            has_right_cells: column + 1 < self.side,
        }
    }
}

/// A tile of 2x2 cells. On a board with an odd side the last tiles overhang by a row or a column,
/// which is not computed.
#[derive(Clone, Copy, Default)]
struct Tile {
    /// The first of the 4x4 points around it.
    corner: usize,
    has_lower_cells: bool,
    has_right_cells: bool,
}

/// The arguments for computing one layer. Activations are ordered by group of channels, then by
/// point.
pub struct Convolution<'a> {
    pub padded: PaddedBoard,
    /// Ordered by output group, term, input group and pair of input channels.
    pub weights: &'a [PairWeights],
    /// For each output group, the initial value of the sums, which holds the bias.
    pub starts: &'a [i32x16],
    /// How far a sum is shifted right to make an output. Negative outputs then become zero (ReLU).
    pub shift: i32,
    /// From 0 to `MAX_INPUT`.
    pub input: &'a [Lanes],
    /// The number of real input channels. Any others only pad the last group.
    pub input_channels: usize,
    pub output: &'a mut [Lanes],
    /// Whether to add to what `output` holds.
    pub residual: bool,
    pub scratch: &'a mut Vec<Lanes>,
}

/// The terms of the weights between one input channel and one output channel.
pub fn transform_taps(taps: [i16; TAPS]) -> [i32; TERMS] {
    let spread = |[a, b, c]: [i32; 3]| [2 * a, a + b + c, a - b + c, 2 * c];
    let [up, up_right, left, centre, right, down_left, down] = taps.map(i32::from);
    let rows = [
        [0, up, up_right],
        [left, centre, right],
        [down_left, down, 0],
    ]
    .map(spread);
    std::array::from_fn(|term| spread(rows.map(|row| row[(term + 1) % 4]))[(term + 1) / 4])
}

/// Computes one layer. It works on `GROUPS` output groups at a time, which must divide the number
/// of groups, and on `FEW` or `MANY` tiles at a time, whichever wastes less in the last batch. The
/// sums of one batch must fit in the registers.
#[inline(always)]
pub fn convolve<S: Simd, const GROUPS: usize, const FEW: usize, const MANY: usize>(
    simd: S,
    conv: Convolution,
) -> i16 {
    let tiles = conv.padded.tiles_across().pow(2);
    if tiles.next_multiple_of(FEW) < tiles.next_multiple_of(MANY) {
        in_batches::<S, GROUPS, FEW>(simd, conv)
    } else {
        in_batches::<S, GROUPS, MANY>(simd, conv)
    }
}

// The functions below use no closures, because a closure that is not inlined is compiled without
// the kernel's instruction set.
#[inline(always)]
fn in_batches<S: Simd, const GROUPS: usize, const BATCH: usize>(
    simd: S,
    mut conv: Convolution,
) -> i16 {
    let padded = conv.padded;
    let tiles = padded.tiles_across().pow(2);
    let inputs = conv.input.len() / padded.len();
    let outputs = conv.starts.len();
    let mut scratch = std::mem::take(conv.scratch);
    scratch.resize(inputs * TERMS * BATCH, Lanes::ZERO);
    // By input group, term and tile.
    let (terms, _) = scratch.as_chunks_mut::<BATCH>().0.as_chunks_mut::<TERMS>();
    let mut products = [[[simd.load_sums(&i32x16::ZERO); BATCH]; GROUPS]; TERMS];
    let mut batch = [Tile::default(); BATCH];
    let mut peak = simd.load(&Lanes::ZERO);
    for first_tile in (0..tiles).step_by(BATCH) {
        let batch = &mut batch[..BATCH.min(tiles - first_tile)];
        for (at, tile) in batch.iter_mut().enumerate() {
            *tile = padded.tile(first_tile + at);
        }
        for (points, terms) in conv.input.chunks_exact(padded.len()).zip(&mut *terms) {
            for (at, tile) in batch.iter().enumerate() {
                let square = transform_input(simd, &points[tile.corner..], padded.stride());
                for term in 0..TERMS {
                    terms[term][at] = simd.store(square[(term + 1) / 4][(term + 1) % 4]);
                }
            }
        }
        let needed = match batch[0].has_lower_cells {
            true => TERMS,
            false => UPPER_TERMS,
        };
        // On the usual sizes, a tile that overhangs on the right is the last of its batch.
        let last_overhangs = !batch[batch.len() - 1].has_right_cells;
        for first_group in (0..outputs).step_by(GROUPS) {
            for term in 0..needed {
                products[term] = if last_overhangs && RIGHT_TERMS.contains(&term) {
                    multiply(simd, &conv, terms, term, first_group, BATCH - 1)
                } else {
                    multiply(simd, &conv, terms, term, first_group, BATCH)
                };
            }
            for (at, &tile) in batch.iter().enumerate() {
                for group in 0..GROUPS {
                    let sums = transform_output(simd, &products, group, at);
                    let highest = write_tile(simd, &mut conv, tile, first_group + group, sums);
                    peak = simd.max(peak, highest);
                }
            }
        }
    }
    *conv.scratch = scratch;
    simd.store(peak).to_array().into_iter().fold(0, i16::max)
}

/// Turns a tile's sums into outputs, and returns each channel's highest.
#[inline(always)]
fn write_tile<S: Simd>(
    simd: S,
    conv: &mut Convolution,
    tile: Tile,
    group: usize,
    sums: [[S::Sums; 2]; 2],
) -> S::Values {
    let zero = simd.load(&Lanes::ZERO);
    let mut highest = zero;
    let padded = conv.padded;
    for row in 0..2 {
        if row == 0 || tile.has_lower_cells {
            let first = group * padded.len() + tile.corner + (row + 1) * padded.stride() + 1;
            let outs = &mut conv.output[first..][..2];
            for column in 0..2 {
                if column == 1 && !tile.has_right_cells {
                    break;
                }
                let out = &mut outs[column];
                let before = if conv.residual { simd.load(out) } else { zero };
                let change = simd.narrow(sums[column][row], conv.shift);
                let values = simd.max(simd.saturating_add(change, before), zero);
                highest = simd.max(highest, values);
                *out = simd.store(values);
            }
        }
    }
    highest
}

/// The terms of 4x4 points, by row and column.
#[inline(always)]
fn transform_input<S: Simd>(simd: S, points: &[Lanes], stride: usize) -> [[S::Values; 4]; 4] {
    let mut terms = [[simd.load(&Lanes::ZERO); 4]; 4];
    for (row, terms) in terms.iter_mut().enumerate() {
        let points = &points[row * stride..][..4];
        for column in 0..4 {
            terms[column] = simd.load(&points[column]);
        }
        *terms = differences(simd, *terms);
    }
    for at in 0..4 {
        let column = differences(
            simd,
            [terms[0][at], terms[1][at], terms[2][at], terms[3][at]],
        );
        for row in 0..4 {
            terms[row][at] = column[row];
        }
    }
    terms
}

#[inline(always)]
fn differences<S: Simd>(simd: S, [a, b, c, d]: [S::Values; 4]) -> [S::Values; 4] {
    [
        simd.sub(a, c),
        simd.add(b, c),
        simd.sub(c, b),
        simd.sub(b, d),
    ]
}

/// Computes one term for the first `tiles` tiles of a batch, summed over the input channels. Nearly
/// all of the time goes here.
#[inline(always)]
fn multiply<S: Simd, const GROUPS: usize, const BATCH: usize>(
    simd: S,
    conv: &Convolution,
    terms: &[[[Lanes; BATCH]; TERMS]],
    term: usize,
    first_group: usize,
    tiles: usize,
) -> [[S::Sums; BATCH]; GROUPS] {
    let (all_weights, _) = conv.weights.as_chunks::<PAIRS>();
    let mut sums = [[simd.load_sums(&i32x16::ZERO); BATCH]; GROUPS];
    let mut weights = [all_weights; GROUPS];
    for group in 0..GROUPS {
        weights[group] =
            &all_weights[((first_group + group) * TERMS + term) * terms.len()..][..terms.len()];
        if term == CENTRE_TERM {
            sums[group] = [simd.load_sums(&conv.starts[first_group + group]); BATCH];
        }
    }
    for (input, terms) in terms.iter().enumerate() {
        let mut rows = [&weights[0][input]; GROUPS];
        for group in 1..GROUPS {
            rows[group] = &weights[group][input];
        }
        for pair in 0..(conv.input_channels.div_ceil(2) - input * PAIRS).min(PAIRS) {
            let mut loaded = [simd.load_weights(&rows[0][pair]); GROUPS];
            for group in 0..GROUPS {
                simd.prefetch(rows[group].as_ptr().wrapping_add(pair + PREFETCH_DISTANCE));
                loaded[group] = simd.load_weights(&rows[group][pair]);
            }
            for tile in 0..tiles {
                let inputs: &[i32; PAIRS] = bytemuck::cast_ref(&terms[term][tile]);
                for group in 0..GROUPS {
                    sums[group][tile] =
                        simd.multiply_add(sums[group][tile], loaded[group], inputs[pair]);
                }
            }
        }
    }
    sums
}

/// A tile's sums, by column and row.
#[inline(always)]
fn transform_output<S: Simd, const GROUPS: usize, const BATCH: usize>(
    simd: S,
    products: &[[[S::Sums; BATCH]; GROUPS]; TERMS],
    group: usize,
    tile: usize,
) -> [[S::Sums; 2]; 2] {
    let mut square = [[simd.load_sums(&i32x16::ZERO); 4]; 4];
    for term in 0..TERMS {
        square[(term + 1) / 4][(term + 1) % 4] = products[term][group][tile];
    }
    let [a, b, c, d] = [
        totals(simd, square[0]),
        totals(simd, square[1]),
        totals(simd, square[2]),
        totals(simd, square[3]),
    ];
    [
        totals(simd, [a[0], b[0], c[0], d[0]]),
        totals(simd, [a[1], b[1], c[1], d[1]]),
    ]
}

#[inline(always)]
fn totals<S: Simd>(simd: S, [a, b, c, d]: [S::Sums; 4]) -> [S::Sums; 2] {
    [
        simd.add_sums(simd.add_sums(a, b), c),
        simd.sub_sums(simd.sub_sums(b, c), d),
    ]
}
