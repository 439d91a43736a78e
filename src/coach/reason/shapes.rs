//! The reasons that are shapes on the board: bridges, templates and ladders.

use super::color_view::{ColorView, FAR_EDGE, NEAR_EDGE};
use super::ladder::Ladder;
use super::plain_connection::PlainConnection;
use super::{Finding, Reason};
use crate::engine::End;
use crate::hex::{Board, Cell, Color};
use crate::record::RecordPosition;

pub(super) fn findings(board: &Board, color: Color, cell: Cell) -> Vec<Finding> {
    let after = board.with_stone(cell, color);
    let own = ColorView::new(board, color);
    let other = ColorView::new(board, color.other());
    let at = board.size().index_of(cell);
    let is_pushed = |ladder: Ladder| Reason::Ladder(ladder.escape).about(ladder.cells);
    let findings = [
        intruded_bridge(&own, at).map(|(from, to)| Reason::SavesBridge(from, to).about([])),
        intruded_bridge(&other, at).map(|(from, to)| Reason::Cuts(from, to).about([])),
        PlainConnection::of_bridges(&after, color).map(|it| Reason::Secures.about(it.cells)),
        Ladder::from(board, color, cell).map(is_pushed),
        broken_ladder(board, color.other(), cell),
        new_escape(&after, color, cell),
        new_template(&own, at),
        new_link(&own, at),
    ];
    findings.into_iter().flatten().collect()
}

/// A bridge of the side to move, into which the opponent has just played.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AttackedBridge {
    pub from: Cell,
    pub to: End,
    /// The bridge's other cell, which saves it.
    pub save: Cell,
}

impl AttackedBridge {
    pub fn all_in(position: &RecordPosition) -> Vec<AttackedBridge> {
        let Some(intruder) = position.last else {
            return Vec::new();
        };
        let size = position.board.size();
        let mut before = position.board.clone();
        before.set(intruder, None);
        let bridge = |board, cell| {
            intruded_bridge(
                &ColorView::new(board, position.to_move),
                size.index_of(cell),
            )
        };
        let cells = size.neighbours(intruder);
        cells
            .filter(|&cell| position.board.is_free(cell) && bridge(&before, cell).is_none())
            .filter_map(|save| {
                let (from, to) = bridge(&position.board, save)?;
                Some(AttackedBridge { from, to, save })
            })
            .collect()
    }
}

/// The ends of a bridge through `at` whose other cell the opponent has taken.
fn intruded_bridge(view: &ColorView, at: usize) -> Option<(Cell, End)> {
    let hangs_on_move = |carrier: &[usize]| carrier.contains(&at) && view.is_intruded(carrier);
    for stone in view.own_neighbours(at) {
        let group = view.group(stone);
        for bridge in &view.grid.bridges[stone] {
            let to_other_group = view.is_own(bridge.to) && !group.contains(&bridge.to);
            if to_other_group && hangs_on_move(&bridge.through) {
                return Some((view.cell_at(stone), End::Stone(view.cell_at(bridge.to))));
            }
        }
        for edge in [NEAR_EDGE, FAR_EDGE] {
            if !view.touches(&group, edge) && view.bridges_to_edge(stone, edge).any(hangs_on_move) {
                return Some((view.cell_at(stone), End::Edge(edge)));
            }
        }
    }
    None
}

/// Finds a ladder of `runner` that a move on the cell breaks.
fn broken_ladder(board: &Board, runner: Color, cell: Cell) -> Option<Finding> {
    let Ladder {
        from,
        escape,
        cells,
    } = Ladder::all(board, runner).find(|it| it.cells.contains(&cell))?;
    Some(Reason::BreaksLadder { from, escape }.about(cells))
}

fn new_escape(after: &Board, color: Color, cell: Cell) -> Option<Finding> {
    let ladder = Ladder::all(after, color).find(|ladder| ladder.escape == cell)?;
    Some(Reason::Escape(ladder.from).about(ladder.cells))
}

/// The smallest template from `at` to an edge that its neighbouring groups were not yet connected
/// to.
fn new_template(view: &ColorView, at: usize) -> Option<Finding> {
    let joined: Vec<usize> = view
        .own_neighbours(at)
        .flat_map(|stone| view.group(stone))
        .collect();
    let (template, edge) = [NEAR_EDGE, FAR_EDGE]
        .into_iter()
        .filter(|&edge| !view.touches(&joined, edge) && view.template(&joined, edge).is_none())
        .filter_map(|edge| Some((view.template(&[at], edge)?, edge)))
        .min_by_key(|(template, _)| template.rows)?;
    let cells = view
        .free_among(&template.carrier)
        .into_iter()
        .map(|it| view.cell_at(it));
    Some(
        Reason::Template {
            row: template.rows,
            edge,
        }
        .about(cells),
    )
}

/// Two groups that a stone on `at` joins, or else another group that it bridges to.
fn new_link(view: &ColorView, at: usize) -> Option<Finding> {
    let mut neighbours = view.own_neighbours(at);
    let mut group = Vec::new();
    if let Some(first) = neighbours.next() {
        group = view.group(first);
        if let Some(second) = neighbours.find(|stone| !group.contains(stone)) {
            return Some(Reason::Joins(view.cell_at(first), view.cell_at(second)).about([]));
        }
    }
    let bridge = view.grid.bridges[at].iter().find(|bridge| {
        view.all_free(&bridge.through) && view.is_own(bridge.to) && !group.contains(&bridge.to)
    })?;
    Some(Reason::Bridges(view.cell_at(bridge.to)).about(bridge.through.map(|it| view.cell_at(it))))
}
