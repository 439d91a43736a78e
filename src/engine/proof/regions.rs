//! Whole regions that are dead or captured, because they lie behind one or two groups.
//!
//! If every way into a region passes a cell that touches a certain group, a chain gains nothing by
//! going in: the region is dead. If it lies behind two groups, all that it can offer is to join
//! them, so a full connection inside it captures it.

use super::connections::Connections;
use crate::engine::board::{Bits, COLORS, Shape, Stones};
use crate::hex::Color;

/// The dead regions of one colour, if either has any.
pub fn dead<const W: usize>(shape: &Shape<W>, stones: &Stones<W>) -> Option<(Color, Bits<W>)> {
    COLORS.into_iter().find_map(|color| {
        // Single stones are skipped, because the patterns in `inferior` already find what lies
        // behind them.
        let anchors = shape
            .anchors(stones, color)
            .enumerate()
            .filter(|(number, it)| *number < 2 || it.stones.len() > 1);
        let regions =
            anchors.map(|(number, anchor)| behind(shape, stones, color, [number; 2], anchor.reach));
        let cells = regions.fold(Bits::NONE, |all, region| all | region);
        (!cells.is_empty()).then_some((color, cells))
    })
}

/// The regions that `color` has captured, and the carriers with which it holds them.
pub fn captured<const W: usize>(
    shape: &Shape<W>,
    stones: &Stones<W>,
    color: Color,
    connections: &Connections<W>,
) -> (Bits<W>, Bits<W>) {
    let mut regions = Bits::NONE;
    let mut carriers = Bits::NONE;
    for (anchors, reach, fulls) in connections.joined_anchors() {
        let region = behind(shape, stones, color, anchors, reach);
        if let Some(&carrier) = fulls
            .iter()
            .filter(|full| full.within(region))
            .min_by_key(|full| full.len())
        {
            regions |= region;
            carriers |= carrier;
        }
    }
    (regions, carriers)
}

/// The free cells that no other edge can reach, except by way of a cell in the `reach` of the
/// anchors.
fn behind<const W: usize>(
    shape: &Shape<W>,
    stones: &Stones<W>,
    color: Color,
    anchors: [usize; 2],
    reach: Bits<W>,
) -> Bits<W> {
    let other_edges = (0..2).filter(|edge| !anchors.contains(edge));
    let starts = other_edges.fold(Bits::NONE, |cells, edge| {
        cells | shape.edges[color as usize][edge]
    });
    let free = shape.free(stones);
    free - starts - shape.grown(shape.flood(starts, (free | stones.of(color)) - reach))
}
