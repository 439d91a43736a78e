//! The few vector operations that a convolution needs.

use wide::{i16x16, i16x32, i32x16};

/// Channels come in groups of this many.
pub const LANES: usize = 16;

/// One group of channels at one point.
pub type Lanes = i16x16;
/// For each output channel of a group: its weights for two neighbouring input channels.
pub type PairWeights = i16x32;

/// The vector operations of one instruction set. A value of an implementing type must only be
/// created on a processor that has those instructions.
///
/// Every method must be inlined, so that it is compiled with the instructions of its kernel.
pub trait Simd: Copy {
    /// A group of 16-bit values.
    type Values: Copy;
    /// A group of 32-bit sums, which wrap around.
    type Sums: Copy;
    type Weights: Copy;

    fn load(self, lanes: &Lanes) -> Self::Values;
    fn store(self, values: Self::Values) -> Lanes;
    fn add(self, a: Self::Values, b: Self::Values) -> Self::Values;
    fn sub(self, a: Self::Values, b: Self::Values) -> Self::Values;
    fn saturating_add(self, a: Self::Values, b: Self::Values) -> Self::Values;
    fn max(self, a: Self::Values, b: Self::Values) -> Self::Values;

    fn load_sums(self, sums: &i32x16) -> Self::Sums;
    fn add_sums(self, a: Self::Sums, b: Self::Sums) -> Self::Sums;
    fn sub_sums(self, a: Self::Sums, b: Self::Sums) -> Self::Sums;
    /// Shifts right, and saturates to 16 bits.
    fn narrow(self, sums: Self::Sums, shift: i32) -> Self::Values;

    /// Starts to bring weights into the cache. The address need not be valid.
    #[inline(always)]
    fn prefetch(self, _weights: *const PairWeights) {}
    fn load_weights(self, weights: &PairWeights) -> Self::Weights;
    /// Multiplies two input channels, which are the halves of `pair`, by their weights, and adds
    /// the products to each sum.
    fn multiply_add(self, sums: Self::Sums, weights: Self::Weights, pair: i32) -> Self::Sums;
}
