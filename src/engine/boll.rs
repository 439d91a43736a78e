//! David Boll's distance measure (rec.games.abstract, 3 April 1997).

use std::collections::VecDeque;

use super::grid::{Edge, Grid};
use crate::hex::{Board, Color};

/// The distance of a side that is cut off.
const CUT_OFF: i32 = 1_000;

/// What counts as one step.
#[derive(Clone, Copy, PartialEq)]
pub enum Links {
    /// Neighbours, bridges and edge templates: Boll's measure.
    Virtual,
    /// Neighbours alone, so that the distance is the number of stones still to be placed.
    Solid,
}

/// Boll's map, row by row: each cell's steps to the bottom or right edge; `None` where it has no path.
pub fn distance_map(board: &Board, color: Color) -> Vec<Option<i32>> {
    map(board, color, Links::Virtual).into_iter().map(|steps| (steps < CUT_OFF).then_some(steps)).collect()
}

/// How many more stones `color` needs to link its edges.
pub fn distance(board: &Board, color: Color, links: Links) -> i32 {
    let steps = map(board, color, links);
    let [near, _] = Grid::of(board.size()).edges(color);
    let through = |index: usize| steps[index] + i32::from(board.stones()[index].is_none());
    tied_to(near, board, color, links).map(through).fold(CUT_OFF, i32::min)
}

fn map(board: &Board, color: Color, links: Links) -> Vec<i32> {
    let (grid, stones) = (Grid::of(board.size()), board.stones());
    let [_, far] = grid.edges(color);
    let mut steps = vec![CUT_OFF; stones.len()];
    // Cells wait with the value that they give. An own stone gives its own, so it goes to the front.
    let mut queue = VecDeque::with_capacity(stones.len());
    let mut offer = |queue: &mut VecDeque<(usize, i32)>, index: usize, value: i32| {
        if value < steps[index] && stones[index] != Some(color.other()) {
            steps[index] = value;
            match stones[index] {
                Some(_) => queue.push_front((index, value)),
                None => queue.push_back((index, value + 1)),
            }
        }
    };
    tied_to(far, board, color, links).for_each(|index| offer(&mut queue, index, 0));
    while let Some((index, gives)) = queue.pop_front() {
        grid.neighbours[index].iter().for_each(|&next| offer(&mut queue, next, gives));
        if links == Links::Virtual {
            for bridge in &grid.bridges[index] {
                if bridge.through.iter().all(|&between| stones[between].is_none()) {
                    offer(&mut queue, bridge.to, gives);
                }
            }
        }
    }
    steps
}

/// The cells on an edge, or tied to it by an intact template.
fn tied_to(edge: &Edge, board: &Board, color: Color, links: Links) -> impl Iterator<Item = usize> {
    let open = move |index: &usize| board.stones()[*index] != Some(color.other());
    let ties = edge.ties.iter().filter(move |tie| links == Links::Virtual && tie.carrier.iter().all(open));
    edge.cells.iter().copied().chain(ties.map(|tie| tie.cell)).filter(open)
}
