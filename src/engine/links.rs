//! One colour's virtual connections in terms of cells rather than bitboards, for the coach to
//! explain.

use std::collections::HashMap;

use super::board::{Bits, Shape, Stones, for_size};
use super::proof::Connections;
use crate::hex::{Board, Cell, Color};

/// One end of a link.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum End {
    /// A stone, which stands for its whole group.
    Stone(Cell),
    /// 0 is the colour's top or left edge, and 1 its bottom or right one.
    Edge(usize),
}

/// A move that would connect the edges. The carrier has the free cells that this needs, including
/// the move itself.
#[derive(Clone, Debug)]
pub struct Threat {
    pub key: Cell,
    pub carrier: Vec<Cell>,
}

/// The connections that hold even if the opponent moves first. H-search misses some, but never
/// reports a false one.
pub struct Links {
    /// The carrier of a connection between the edges.
    pub connection: Option<Vec<Cell>>,
    /// The threats to connect the edges, with the smallest carrier first.
    pub threats: Vec<Threat>,
    /// The number of each stone's group. A group on an edge has that edge's.
    anchors: HashMap<Cell, usize>,
    /// The smallest carrier between each two groups or edges, keyed by their numbers in rising
    /// order.
    carriers: HashMap<[usize; 2], Vec<Cell>>,
}

impl Links {
    pub fn of(board: &Board, color: Color) -> Links {
        for_size!(board.size(), search(board, color))
    }

    /// The free cells that a link between a group and another end needs: none if they touch.
    pub fn carrier(&self, stone: Cell, to: End) -> Option<&[Cell]> {
        let one = *self.anchors.get(&stone)?;
        let other = match to {
            End::Stone(cell) => *self.anchors.get(&cell)?,
            End::Edge(edge) => edge,
        };
        if one == other {
            return Some(&[]);
        }
        let carrier = self.carriers.get(&[one.min(other), one.max(other)]);
        carrier.map(Vec::as_slice)
    }
}

fn search<const W: usize>(board: &Board, color: Color) -> Links {
    let size = board.size();
    let cells = |bits: Bits<W>| Vec::from_iter(bits.iter().map(|index| size.cell_at(index)));
    let mut found = Connections::<W>::default();
    found.search(&Shape::new(size), &Stones::new(board, color.other()), color);

    let threats = found.threats();
    let full = threats.iter().find(|threat| threat.key.is_none());
    // Threats that share no cell cannot all be met.
    let shared = threats.iter().fold(!Bits::NONE, |all, it| all & it.carrier);
    let united = threats.iter().fold(Bits::NONE, |all, it| all | it.carrier);
    let connection = full
        .map(|it| it.carrier)
        .or(shared.is_empty().then_some(united));

    let with_key = threats.iter().filter_map(|threat| {
        Some(Threat {
            key: size.cell_at(threat.key?),
            carrier: cells(threat.carrier),
        })
    });
    let mut threats = Vec::from_iter(with_key);
    threats.sort_by_key(|threat| threat.carrier.len());

    let anchor_of = |stone| (stone, found.end_of(size.index_of(stone)) - size.area());
    let carriers = found
        .joined_anchors()
        .filter_map(|([one, other], _, carriers)| {
            let smallest = carriers.iter().min_by_key(|carrier| carrier.len())?;
            Some(([one.min(other), one.max(other)], cells(*smallest)))
        });
    Links {
        connection: connection.map(cells),
        threats,
        anchors: board.stones_of(color).map(anchor_of).collect(),
        carriers: carriers.collect(),
    }
}
