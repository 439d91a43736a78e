//! The connections that a player can see on the board: groups, bridges and edge templates.

use crate::engine::{EdgeTemplate, Grid};
use crate::hex::{Board, Cell, Color};

/// The index of a colour's top or left edge.
pub const NEAR_EDGE: usize = 0;
/// The index of its bottom or right edge.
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

    pub fn free_among(&self, cells: &[usize]) -> Vec<usize> {
        let free = cells
            .iter()
            .filter(|&&cell| self.board.stones()[cell].is_none());
        free.copied().collect()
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

    /// The stone's group. Stones on the same edge of their colour count as joined.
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

    /// The smallest intact template that connects one of the cells to an edge.
    pub fn template(&self, cells: &[usize], edge: usize) -> Option<&'static EdgeTemplate> {
        let edge = &self.grid.edges(self.color)[edge];
        edge.templates
            .iter()
            .filter(|template| {
                cells.contains(&template.cell) && !self.is_intruded(&template.carrier)
            })
            .min_by_key(|template| template.rows)
    }

    /// The carriers of the bridges from a cell to an edge, whether or not they are free.
    pub fn bridges_to_edge(&self, cell: usize, edge: usize) -> impl Iterator<Item = &[usize]> {
        let edge = &self.grid.edges(self.color)[edge];
        edge.templates
            .iter()
            .filter(move |template| template.cell == cell && template.rows == 2)
            .map(|template| &template.carrier[..])
    }
}
