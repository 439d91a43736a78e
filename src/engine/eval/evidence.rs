//! The measures of a position that the network and the plain model both start from.

use super::circuit::Circuit;
use super::playout::Playouts;
use super::two_distance::TwoDistance;
use crate::engine::board::{Bits, Shape, Stones};
use crate::engine::proof::{Connections, MustPlay};

pub struct Evidence<'a, const W: usize> {
    pub shape: &'a Shape<W>,
    pub stones: &'a Stones<W>,
    pub last: Option<usize>,
    pub must_play: &'a MustPlay<W>,
    /// The side to move, then the other.
    pub sides: [&'a SideEvidence<W>; 2],
    /// In the same order.
    pub connections: &'a [Connections<W>; 2],
    pub playouts: &'a Playouts,
}

impl<const W: usize> Evidence<'_, W> {
    /// The highest value on a move of the must-play region. It is above zero, so it can divide.
    pub fn peak(&self, by_cell: &[f32]) -> f32 {
        self.must_play
            .moves()
            .iter()
            .map(|cell| by_cell[cell])
            .fold(1e-6, f32::max)
    }
}

/// What follows from one side's connections.
#[derive(Default)]
pub struct SideEvidence<const W: usize> {
    pub circuit: Circuit,
    pub two_distance: TwoDistance<W>,
    /// By cell.
    pub anchors: Vec<AnchorCounts>,
}

impl<const W: usize> SideEvidence<W> {
    pub fn measure(&mut self, connections: &Connections<W>, free: Bits<W>, area: usize) {
        self.circuit.solve(connections, free, area);
        self.two_distance.measure(connections, free, area);
        self.anchors.clear();
        self.anchors.resize(area, AnchorCounts::default());
        for (anchor, end, carrier) in connections.connected_pairs() {
            match self.anchors.get_mut(end) {
                Some(anchors) if anchor < area + 2 => anchors.edges += 1,
                Some(anchors) if carrier.is_empty() => anchors.touching += 1,
                Some(anchors) => anchors.distant = anchors.distant.saturating_add(1),
                None => {}
            }
        }
    }
}

/// How many edges and groups a cell is connected to.
#[derive(Clone, Copy, Default)]
pub struct AnchorCounts {
    pub edges: u8,
    /// Groups that it touches.
    pub touching: u8,
    /// Groups that it reaches through a carrier.
    pub distant: u8,
}
