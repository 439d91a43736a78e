//! A connection between the edges that a player can check by eye.

use super::color_view::{ColorView, FAR_EDGE, NEAR_EDGE};
use crate::hex::{Board, Cell, Color};

/// The row of the largest edge template that is known.
const LARGEST_ROW: usize = 4;

/// A chain whose only gaps are bridges and edge templates, no two of which share a cell.
#[derive(Clone, Debug, PartialEq)]
pub struct PlainConnection {
    /// The free cells that it needs.
    pub cells: Vec<Cell>,
    /// How many bridges and templates it has.
    pub gaps: usize,
    /// The row of its largest template. A bridge counts as row 2.
    pub largest_row: usize,
}

impl PlainConnection {
    /// Finds the connection with the smallest templates, using none beyond `largest_row`. It may
    /// miss a connection, but never reports a false one.
    pub fn find(board: &Board, color: Color, largest_row: usize) -> Option<PlainConnection> {
        let view = ColorView::new(board, color);
        (2..=largest_row.min(LARGEST_ROW)).find_map(|largest_row| {
            let mut search = ChainSearch {
                view: &view,
                largest_row,
                seen: vec![false; board.size().area()],
                gaps: Vec::new(),
            };
            if board.winning_chain(color).is_none() && !search.crosses_board() {
                return None;
            }
            Some(PlainConnection {
                cells: search
                    .gaps
                    .iter()
                    .flatten()
                    .map(|&it| view.cell_at(it))
                    .collect(),
                gaps: search.gaps.iter().filter(|gap| !gap.is_empty()).count(),
                largest_row,
            })
        })
    }

    /// Finds a connection whose only gaps are bridges.
    pub fn of_bridges(board: &Board, color: Color) -> Option<PlainConnection> {
        PlainConnection::find(board, color, 2)
    }
}

/// A depth-first search from group to group.
struct ChainSearch<'a> {
    view: &'a ColorView<'a>,
    largest_row: usize,
    seen: Vec<bool>,
    /// The free cells of each gap on the way so far.
    gaps: Vec<Vec<usize>>,
}

impl ChainSearch<'_> {
    fn crosses_board(&mut self) -> bool {
        let starts = self.stones_connected_to(NEAR_EDGE);
        starts
            .into_iter()
            .any(|(stone, gap)| self.leads_on(gap, stone))
    }

    /// The stones on an edge or a template away from it, each with the free cells that this needs.
    fn stones_connected_to(&self, edge: usize) -> Vec<(usize, Vec<usize>)> {
        let view = self.view;
        let edge = &view.grid.edges(view.color)[edge];
        let touching = edge.cells.iter().map(|&cell| (cell, Vec::new()));
        let templates = edge.templates.iter().filter(|template| {
            template.rows <= self.largest_row
                && view.is_own(template.cell)
                && !view.is_intruded(&template.carrier)
        });
        let tied = templates.map(|template| (template.cell, view.free_among(&template.carrier)));
        touching
            .filter(|&(cell, _)| view.is_own(cell))
            .chain(tied)
            .collect()
    }

    /// Crosses `gap` to the group of `stone`, and returns whether the chain continues from there to
    /// the far edge.
    fn leads_on(&mut self, gap: Vec<usize>, stone: usize) -> bool {
        if self.seen[stone] || !self.is_available(&gap) {
            return false;
        }
        let view = self.view;
        let group = view.group(stone);
        for &member in &group {
            self.seen[member] = true;
        }
        self.gaps.push(gap);
        let mut ends = self.stones_connected_to(FAR_EDGE).into_iter();
        if let Some((_, gap)) =
            ends.find(|(end, gap)| group.contains(end) && self.is_available(gap))
        {
            self.gaps.push(gap);
            return true;
        }
        let bridges = group.iter().flat_map(|&member| &view.grid.bridges[member]);
        for bridge in bridges.filter(|it| view.is_own(it.to) && view.all_free(&it.through)) {
            if self.leads_on(bridge.through.to_vec(), bridge.to) {
                return true;
            }
        }
        self.gaps.pop();
        false
    }

    fn is_available(&self, gap: &[usize]) -> bool {
        !self.gaps.iter().flatten().any(|cell| gap.contains(cell))
    }
}
