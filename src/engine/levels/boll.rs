//! David Boll's distance measure (rec.games.abstract, 3 April 1997).

use std::collections::VecDeque;

use crate::engine::board::{Edge, Grid};
use crate::hex::{Board, Color};

/// The distance of a side that is cut off.
const CUT_OFF: i32 = 1_000;

/// What counts as one step.
#[derive(Clone, Copy, PartialEq)]
pub enum Metric {
    /// A step to a neighbour or over a bridge counts, and an edge template is free. This is Boll's
    /// measure.
    Virtual,
    /// Only steps to neighbours count, so the distance is the number of stones still to be placed.
    Solid,
}

/// Boll's map, row by row: each cell's steps to the bottom or right edge; `None` where it has no
/// path.
pub fn distance_map(board: &Board, color: Color) -> Vec<Option<i32>> {
    map(board, color, Metric::Virtual)
        .into_iter()
        .map(|steps| (steps < CUT_OFF).then_some(steps))
        .collect()
}

/// How many more stones `color` needs for a complete chain.
pub fn stones_needed(board: &Board, color: Color) -> i32 {
    distance(board, color, Metric::Solid)
}

/// How many more stones `color` needs to link its edges.
pub fn distance(board: &Board, color: Color, metric: Metric) -> i32 {
    let steps = map(board, color, metric);
    let [near, _] = Grid::of(board.size()).edges(color);
    let through = |index: usize| steps[index] + i32::from(board.stones()[index].is_none());
    connected_to(near, board, color, metric)
        .map(through)
        .fold(CUT_OFF, i32::min)
}

/// Boll's distance, and for each cell whether one shortest route needs it. An opposing stone on any
/// other cell leaves the distance as it is.
pub fn distance_and_route(board: &Board, color: Color) -> (i32, Vec<bool>) {
    let grid = Grid::of(board.size());
    let stones = board.stones();
    let (steps, parents) = map_with_parents(board, color, Metric::Virtual);
    let through = |index: usize| steps[index] + i32::from(stones[index].is_none());
    let [near, far] = grid.edges(color);
    let start =
        connected_to(near, board, color, Metric::Virtual).min_by_key(|&index| through(index));
    let route: Vec<usize> =
        std::iter::successors(start, |&index| parents[index].map(usize::from)).collect();

    let mut needed = vec![false; stones.len()];
    let bridges = route
        .windows(2)
        .flat_map(|step| grid.bridges[step[0]].iter().filter(|it| it.to == step[1]));
    let ends = [(near, route.first()), (far, route.last())].into_iter();
    let templates = ends.flat_map(|(edge, end)| {
        edge.templates
            .iter()
            .filter(move |template| Some(&template.cell) == end)
    });
    let between = bridges
        .flat_map(|bridge| &bridge.through)
        .chain(templates.flat_map(|template| &template.carrier));
    for &index in route.iter().chain(between) {
        needed[index] = true;
    }
    (start.map_or(CUT_OFF, through).min(CUT_OFF), needed)
}

fn map(board: &Board, color: Color, metric: Metric) -> Vec<i32> {
    map_with_parents(board, color, metric).0
}

/// The map, and for each cell the next one on its shortest route to the edge, if there is one.
fn map_with_parents(board: &Board, color: Color, metric: Metric) -> (Vec<i32>, Vec<Option<u16>>) {
    let grid = Grid::of(board.size());
    let stones = board.stones();
    let [_, far] = grid.edges(color);
    let mut steps = vec![CUT_OFF; stones.len()];
    let mut parents = vec![None; stones.len()];
    // A 0-1 breadth-first search. Each cell is queued with the distance that it passes on to its
    // neighbours. An own stone adds nothing, so it goes to the front.
    let mut queue = VecDeque::with_capacity(stones.len());
    let mut offer = |queue: &mut VecDeque<(usize, i32)>, index: usize, value: i32, parent| {
        if value < steps[index] && stones[index] != Some(color.other()) {
            steps[index] = value;
            parents[index] = parent;
            match stones[index] {
                Some(_) => queue.push_front((index, value)),
                None => queue.push_back((index, value + 1)),
            }
        }
    };
    for index in connected_to(far, board, color, metric) {
        offer(&mut queue, index, 0, None);
    }
    while let Some((index, gives)) = queue.pop_front() {
        for &next in grid.neighbours[index].iter() {
            offer(&mut queue, next, gives, Some(index as u16));
        }
        if metric == Metric::Virtual {
            for bridge in &grid.bridges[index] {
                if bridge
                    .through
                    .iter()
                    .all(|&between| stones[between].is_none())
                {
                    offer(&mut queue, bridge.to, gives, Some(index as u16));
                }
            }
        }
    }
    (steps, parents)
}

/// The cells on an edge, or connected to it by an intact template.
fn connected_to(
    edge: &Edge,
    board: &Board,
    color: Color,
    metric: Metric,
) -> impl Iterator<Item = usize> {
    let open = move |index: &usize| board.stones()[*index] != Some(color.other());
    let templates = edge
        .templates
        .iter()
        .filter(move |template| metric == Metric::Virtual && template.carrier.iter().all(open));
    edge.cells
        .iter()
        .copied()
        .chain(templates.map(|template| template.cell))
        .filter(open)
}
