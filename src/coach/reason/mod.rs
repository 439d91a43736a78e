//! What a move does, in the terms that players use. Each reason is read off the board, and does not
//! depend on a search.

mod color_view;
mod ladder_escape;

use crate::hex::{Board, Cell, Color};
use color_view::{FAR_EDGE, NEAR_EDGE};
use ladder_escape::ladder_escape;

pub(super) use color_view::ColorView;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reason {
    /// It completes a chain.
    Completes,
    /// The opponent would complete a chain there.
    Blocks,
    /// It answers an intrusion into a bridge between two stones, or a stone and the edge.
    SavesBridge(Cell, Option<Cell>),
    /// It pushes a ladder along the second row, towards this escape.
    Ladder(Cell),
    /// It takes the last cell of the opponent's bridge.
    Cuts(Cell, Option<Cell>),
    /// Nothing but bridges is left between the edges.
    Secures,
    /// It ties a group to an edge by the template of this row.
    Template { row: usize, edge: &'static str },
    /// It joins the groups of these two stones.
    Joins(Cell, Cell),
    /// It makes a bridge to this stone.
    Bridges(Cell),
}

impl Reason {
    /// The most telling reason for a move on a free cell.
    pub fn of(board: &Board, color: Color, cell: Cell) -> Option<Reason> {
        let with_stone_of = |color| {
            let mut board = board.clone();
            board.set(cell, Some(color));
            board
        };
        let opponent = color.other();
        let after = with_stone_of(color);
        if after.winning_chain(color).is_some() {
            return Some(Reason::Completes);
        }
        if with_stone_of(opponent).winning_chain(opponent).is_some() {
            return Some(Reason::Blocks);
        }

        let own = ColorView::new(board, color);
        let at = board.size().index_of(cell);
        if let Some((from, to)) = intruded_bridge(&own, at) {
            return Some(Reason::SavesBridge(from, to));
        }
        if let Some(escape) = ladder_escape(board, color, cell) {
            return Some(Reason::Ladder(escape));
        }
        if let Some((from, to)) = intruded_bridge(&ColorView::new(board, opponent), at) {
            return Some(Reason::Cuts(from, to));
        }
        if ColorView::new(&after, color).is_secure() && !own.is_secure() {
            return Some(Reason::Secures);
        }
        new_template(&own, at).or_else(|| new_link(&own, at))
    }
}

/// The ends of a bridge through `at` whose other cell the opponent has taken. The second end is
/// `None` if it is an edge.
fn intruded_bridge(view: &ColorView, at: usize) -> Option<(Cell, Option<Cell>)> {
    let hangs_on_move = |carrier: &[usize]| carrier.contains(&at) && view.is_intruded(carrier);
    for stone in view.own_neighbours(at) {
        let group = view.group(stone);
        for bridge in &view.grid.bridges[stone] {
            let to_other_group = view.is_own(bridge.to) && !group.contains(&bridge.to);
            if to_other_group && hangs_on_move(&bridge.through) {
                return Some((view.cell_at(stone), Some(view.cell_at(bridge.to))));
            }
        }
        for edge in [NEAR_EDGE, FAR_EDGE] {
            if !view.touches(&group, edge) && view.bridges_to_edge(stone, edge).any(hangs_on_move) {
                return Some((view.cell_at(stone), None));
            }
        }
    }
    None
}

/// The smallest template from `at` to an edge that the groups beside it were not yet tied to.
fn new_template(view: &ColorView, at: usize) -> Option<Reason> {
    let joined: Vec<usize> = view
        .own_neighbours(at)
        .flat_map(|stone| view.group(stone))
        .collect();
    let (row, edge) = [NEAR_EDGE, FAR_EDGE]
        .into_iter()
        .filter(|&edge| !view.touches(&joined, edge) && view.template_row(&joined, edge).is_none())
        .filter_map(|edge| Some((view.template_row(&[at], edge)?, edge)))
        .min()?;
    let edge_names = match view.color {
        Color::Black => ["top", "bottom"],
        Color::White => ["left", "right"],
    };
    Some(Reason::Template {
        row,
        edge: edge_names[edge],
    })
}

/// Two groups that a stone on `at` joins, or else another group that it bridges to.
fn new_link(view: &ColorView, at: usize) -> Option<Reason> {
    let mut neighbours = view.own_neighbours(at);
    let mut group = Vec::new();
    if let Some(first) = neighbours.next() {
        group = view.group(first);
        if let Some(second) = neighbours.find(|stone| !group.contains(stone)) {
            return Some(Reason::Joins(view.cell_at(first), view.cell_at(second)));
        }
    }
    let bridge = view.grid.bridges[at].iter().find(|bridge| {
        view.all_free(&bridge.through) && view.is_own(bridge.to) && !group.contains(&bridge.to)
    })?;
    Some(Reason::Bridges(view.cell_at(bridge.to)))
}
