//! The virtual connections of one colour.
//!
//! A full connection joins two ends even if the opponent moves first, and a half connection needs a
//! first move, its key. Each uses only the free cells of its carrier. An end is a free cell, a
//! group or an edge. Two free cells are only ever joined as neighbours or by a bridge: that loses
//! few proofs, and most of the cost.

mod h_search;

use super::carriers::Carriers;
use crate::engine::board::Bits;

/// What was found between the two edges.
pub struct Threat<const W: usize> {
    /// `None` for a full connection.
    pub key: Option<usize>,
    pub carrier: Bits<W>,
}

/// How an end is tied to an edge: the cells in the first full connection, and in the first that
/// needs a move at most.
#[derive(Default)]
pub struct Ties {
    pub full: Option<usize>,
    pub half: Option<usize>,
}

/// An anchor, which is a group or an edge, and another end.
struct Pair<const W: usize> {
    anchor: usize,
    end: usize,
    carriers: Carriers<W>,
}

/// A connection as one of its ends sees it. `cells` is the carrier, and the far end if that is a
/// free cell.
#[derive(Clone, Copy)]
struct Link<const W: usize> {
    to: usize,
    cells: Bits<W>,
}

/// The connections that have been combined with each other so far, at one end.
#[derive(Clone, Default)]
struct End<const W: usize> {
    to_anchors: Vec<Link<W>>,
    to_cells: Vec<Link<W>>,
    halves_to_anchors: Vec<Link<W>>,
}

#[derive(Clone, Copy)]
struct Waiting<const W: usize> {
    pair: usize,
    carrier: Bits<W>,
    full: bool,
}

/// The search and its results. Ends are numbered: cells by their index, then the two edges, then
/// the groups.
#[derive(Default)]
pub struct Connections<const W: usize> {
    area: usize,
    end_count: usize,
    /// For a stone, its group or edge; for a free cell, itself.
    end_of: Vec<usize>,
    ends: Vec<End<W>>,
    /// By anchor: its stones and the cells that touch it.
    reaches: Vec<Bits<W>>,
    /// By anchor and end: one more than the place in `pairs`, or zero.
    places: Vec<u16>,
    pairs: Vec<Pair<W>>,
    pair_count: usize,
    /// By anchor: the cells to which it needs no more connections.
    settled: Vec<Bits<W>>,
    queues: Vec<Vec<Waiting<W>>>,
    shortest_queue: usize,
    /// Full connections that the OR rule has just made.
    united: Vec<Bits<W>>,
    threats: Vec<Threat<W>>,
    /// A summary of `pairs`, which are too large to be read again and again.
    connected_pairs: Vec<(usize, usize, Bits<W>)>,
    moves_first: bool,
    connected: bool,
}

impl<const W: usize> Connections<W> {
    /// The connections between the edges. Each one misses a cell that all before it share.
    pub fn threats(&self) -> &[Threat<W>] {
        &self.threats
    }

    pub fn end_count(&self) -> usize {
        self.end_count
    }

    pub fn end_of(&self, cell: usize) -> usize {
        self.end_of[cell]
    }

    /// `edge` is 0 or 1.
    pub fn ties(&self, edge: usize, end: usize) -> Ties {
        let anchor = end.max(self.area + edge);
        let end = end.min(self.area + edge);
        if anchor == end {
            return Ties {
                full: Some(0),
                half: Some(0),
            };
        }
        let place = self.places[(anchor - self.area) * self.end_count + end];
        let Some(place) = usize::from(place).checked_sub(1) else {
            return Ties::default();
        };
        let carriers = &self.pairs[place].carriers;
        let [full, half] =
            [carriers.fulls(), carriers.halves()].map(|all| all.first().map(|it| it.len()));
        Ties {
            full,
            half: full.or(half),
        }
    }

    /// Each anchor and end that are fully connected, with the first carrier that was found.
    pub fn connected_pairs(&self) -> impl Iterator<Item = (usize, usize, Bits<W>)> {
        self.connected_pairs.iter().copied()
    }

    /// Each two anchors that are fully connected: their numbers from 0, their reach, and the
    /// carriers.
    pub fn joined_anchors(&self) -> impl Iterator<Item = ([usize; 2], Bits<W>, &[Bits<W>])> {
        self.pairs[..self.pair_count].iter().filter_map(|pair| {
            let [a, b] = [pair.anchor - self.area, pair.end.checked_sub(self.area)?];
            let fulls = pair.carriers.fulls();
            (!fulls.is_empty()).then(|| ([a, b], self.reaches[a] | self.reaches[b], fulls))
        })
    }

    /// The free cells that touch a free cell, or are an open bridge away.
    pub fn linked_cells(&self, cell: usize) -> impl Iterator<Item = usize> {
        self.ends[cell].to_cells.iter().map(|link| link.to)
    }
}
