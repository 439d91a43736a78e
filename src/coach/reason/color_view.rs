//! The connections that a player can see on the board: groups, bridges and edge templates.

use crate::engine::Grid;
use crate::hex::{Board, Cell, Color};

/// A colour's top or left edge, as an index.
pub const NEAR_EDGE: usize = 0;
/// Its bottom or right edge.
pub const FAR_EDGE: usize = 1;

/// One colour's view of a board. Cells are indices, row by row.
pub struct ColorView<'a> {
    pub board: &'a Board,
    pub color: Color,
    pub grid: &'static Grid,
}

impl<'a> ColorView<'a> {
    pub fn new(board: &'a Board, color: Color) -> Self {
        ColorView {
            board,
            color,
            grid: Grid::of(board.size()),
        }
    }

    pub fn cell_at(&self, index: usize) -> Cell {
        self.board.size().cell_at(index)
    }

    pub fn is_own(&self, cell: usize) -> bool {
        self.board.stones()[cell] == Some(self.color)
    }

    pub fn all_free(&self, cells: &[usize]) -> bool {
        cells
            .iter()
            .all(|&cell| self.board.stones()[cell].is_none())
    }

    /// Whether the opponent has a stone on any of the cells.
    pub fn is_intruded(&self, cells: &[usize]) -> bool {
        let opponent = Some(self.color.other());
        cells
            .iter()
            .any(|&cell| self.board.stones()[cell] == opponent)
    }

    /// The colour's stones that touch a cell.
    pub fn own_neighbours(&self, cell: usize) -> impl Iterator<Item = usize> {
        let neighbours = self.grid.neighbours[cell].iter().copied();
        neighbours.filter(|&neighbour| self.is_own(neighbour))
    }

    /// A stone and all that are joined to it, by way of its own edges too.
    pub fn group(&self, stone: usize) -> Vec<usize> {
        let mut group = vec![stone];
        let mut unvisited = vec![stone];
        while let Some(cell) = unvisited.pop() {
            let along_edges = self
                .grid
                .edges(self.color)
                .iter()
                .filter(|edge| edge.cells.contains(&cell))
                .flat_map(|edge| &edge.cells);
            for &other in self.grid.neighbours[cell].iter().chain(along_edges) {
                if self.is_own(other) && !group.contains(&other) {
                    group.push(other);
                    unvisited.push(other);
                }
            }
        }
        group
    }

    pub fn touches(&self, cells: &[usize], edge: usize) -> bool {
        let edge = &self.grid.edges(self.color)[edge];
        cells.iter().any(|cell| edge.cells.contains(cell))
    }

    /// The row of the smallest intact template that ties one of the cells to an edge.
    pub fn template_row(&self, cells: &[usize], edge: usize) -> Option<usize> {
        let edge = &self.grid.edges(self.color)[edge];
        edge.ties
            .iter()
            .filter(|tie| cells.contains(&tie.cell) && !self.is_intruded(&tie.carrier))
            .map(|tie| tie.rows)
            .min()
    }

    /// The carriers of the bridges from a cell to an edge, whatever stands on them.
    pub fn bridges_to_edge(&self, cell: usize, edge: usize) -> impl Iterator<Item = &[usize]> {
        let edge = &self.grid.edges(self.color)[edge];
        edge.ties
            .iter()
            .filter(move |tie| tie.cell == cell && tie.rows == 2)
            .map(|tie| &tie.carrier[..])
    }

    /// Whether the edges are joined but for bridges that share no cell. This may miss such a chain,
    /// but never reports one that is not there.
    pub fn is_secure(&self) -> bool {
        if self.board.winning_chain(self.color).is_some() {
            return true;
        }
        let mut seen = vec![false; self.board.size().area()];
        self.stones_at(NEAR_EDGE)
            .any(|(stone, carrier)| self.reaches_far_edge(stone, &mut carrier.to_vec(), &mut seen))
    }

    /// The stones on an edge or a bridge away from it, each with the free cells that this needs.
    fn stones_at(&self, edge: usize) -> impl Iterator<Item = (usize, &[usize])> {
        let edge = &self.grid.edges(self.color)[edge];
        let touching = edge.cells.iter().map(|&cell| (cell, &[][..]));
        let bridged = edge
            .ties
            .iter()
            .filter(|tie| tie.rows == 2)
            .map(|tie| (tie.cell, &tie.carrier[..]));
        touching
            .chain(bridged)
            .filter(|&(cell, carrier)| self.is_own(cell) && self.all_free(carrier))
    }

    /// A depth-first search over stones and bridges. `reserved` has the cells that the bridges on
    /// the way here need.
    fn reaches_far_edge(&self, stone: usize, reserved: &mut Vec<usize>, seen: &mut [bool]) -> bool {
        if !self.is_own(stone) || seen[stone] {
            return false;
        }
        seen[stone] = true;
        for (end, carrier) in self.stones_at(FAR_EDGE) {
            if end == stone && self.is_available(carrier, reserved) {
                return true;
            }
        }
        for next in self.own_neighbours(stone) {
            if self.reaches_far_edge(next, reserved, seen) {
                return true;
            }
        }
        for bridge in &self.grid.bridges[stone] {
            if self.is_available(&bridge.through, reserved) {
                reserved.extend(bridge.through);
                if self.reaches_far_edge(bridge.to, reserved, seen) {
                    return true;
                }
                reserved.truncate(reserved.len() - bridge.through.len());
            }
        }
        false
    }

    fn is_available(&self, carrier: &[usize], reserved: &[usize]) -> bool {
        self.all_free(carrier) && !carrier.iter().any(|cell| reserved.contains(cell))
    }
}
