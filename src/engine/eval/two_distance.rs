//! Van Rijswijck's two-distance, over virtual connections. It counts the moves that one colour
//! needs if the opponent always blocks the best route, so that only the second best is available.

use crate::engine::board::Bits;
use crate::engine::proof::Connections;

/// The distance of a cell that cannot be reached.
const FAR: u8 = 40;

#[derive(Default)]
pub struct TwoDistance<const W: usize> {
    /// For each edge, the two-distance of each free cell from it.
    pub distances: [Vec<u8>; 2],
    /// For each free cell, the sum of its distances to the two edges.
    pub potential: Vec<u8>,
    /// For each end, the free cells that are connected to it, directly or through a group.
    linked: Vec<Bits<W>>,
}

impl<const W: usize> TwoDistance<W> {
    pub fn measure(&mut self, connections: &Connections<W>, free: Bits<W>, area: usize) {
        self.linked.clear();
        self.linked.resize(connections.end_count(), Bits::NONE);
        let anchored = || {
            connections
                .connected_pairs()
                .filter(|&(_, end, _)| end < area)
        };
        for (anchor, cell, _) in anchored() {
            self.linked[anchor] |= Bits::one(cell);
        }
        for cell in free.iter() {
            self.linked[cell] = connections.linked_cells(cell).collect();
        }
        for (group, cell, _) in anchored().filter(|&(anchor, ..)| anchor >= area + 2) {
            let beyond = self.linked[group];
            self.linked[cell] |= beyond;
        }
        for (edge, distances) in (area..).zip(&mut self.distances) {
            distances.clear();
            distances.resize(area, FAR);
            let mut reached = Bits::NONE;
            // The cells that are linked to at least one reached cell, and to at least two.
            let mut once = Bits::NONE;
            let mut twice = Bits::NONE;
            let mut fresh = self.linked[edge];
            for distance in 1..FAR {
                for cell in fresh.iter() {
                    distances[cell] = distance;
                    twice |= once & self.linked[cell];
                    once |= self.linked[cell];
                }
                reached |= fresh;
                fresh = twice - reached;
                if fresh.is_empty() {
                    break;
                }
            }
        }
        self.potential.clear();
        self.potential.extend(
            self.distances[0]
                .iter()
                .zip(&self.distances[1])
                .map(|(near, far)| near + far),
        );
    }

    /// The lowest potential of any free cell.
    pub fn lowest_potential(&self, free: Bits<W>) -> u8 {
        let potentials = free.iter().map(|cell| self.potential[cell]);
        potentials.min().unwrap_or(FAR)
    }
}
