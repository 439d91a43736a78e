//! The links that a player can see on the board: groups, bridges and edge templates.

use crate::engine::Grid;
use crate::hex::{Board, Color};

/// One colour's view of a board. Cells are indices, and its edges are 0, at the top or left, and 1.
pub(super) struct Links<'a> {
    pub board: &'a Board,
    pub color: Color,
    pub grid: &'static Grid,
}

impl<'a> Links<'a> {
    pub fn new(board: &'a Board, color: Color) -> Self {
        Links {
            board,
            color,
            grid: Grid::of(board.size()),
        }
    }

    pub fn is_own(&self, cell: usize) -> bool {
        self.board.stones()[cell] == Some(self.color)
    }

    pub fn is_free(&self, cell: usize) -> bool {
        self.board.stones()[cell].is_none()
    }

    pub fn is_hostile(&self, cell: usize) -> bool {
        self.board.stones()[cell] == Some(self.color.other())
    }

    /// A stone and all that are joined to it, by way of its own edges too.
    pub fn group(&self, stone: usize) -> Vec<usize> {
        let (mut group, mut next) = (vec![stone], 0);
        while let Some(&cell) = group.get(next) {
            let edges = self
                .grid
                .edges(self.color)
                .iter()
                .filter(|edge| edge.cells.contains(&cell));
            for &other in self.grid.neighbours[cell]
                .iter()
                .chain(edges.flat_map(|edge| &edge.cells))
            {
                if self.is_own(other) && !group.contains(&other) {
                    group.push(other);
                }
            }
            next += 1;
        }
        group
    }

    pub fn touches(&self, cells: &[usize], edge: usize) -> bool {
        cells
            .iter()
            .any(|cell| self.grid.edges(self.color)[edge].cells.contains(cell))
    }

    /// The rows of the smallest unspoilt template that ties one of the cells to an edge.
    pub fn template(&self, cells: &[usize], edge: usize) -> Option<usize> {
        let ties = self.grid.edges(self.color)[edge]
            .ties
            .iter()
            .filter(|tie| cells.contains(&tie.cell));
        ties.filter(|tie| tie.carrier.iter().all(|&cell| !self.is_hostile(cell)))
            .map(|tie| tie.rows)
            .min()
    }

    /// Whether the edges are joined but for bridges that share no cell. It may miss a way, and never invents one.
    pub fn is_secure(&self) -> bool {
        let mut seen = vec![false; self.board.size().area()];
        self.board.winning_chain(self.color).is_some()
            || self
                .ends(0)
                .any(|(cell, mut used)| self.leads_on(cell, &mut used, &mut seen))
    }

    /// The stones on an edge or a bridge away from it, each with the cells that this needs.
    fn ends(&self, edge: usize) -> impl Iterator<Item = (usize, Vec<usize>)> {
        let edge = &self.grid.edges(self.color)[edge];
        let bridged = edge
            .ties
            .iter()
            .filter(|tie| tie.rows == 2)
            .map(|tie| (tie.cell, tie.carrier.clone()));
        let ends = edge
            .cells
            .iter()
            .map(|&cell| (cell, Vec::new()))
            .chain(bridged);
        ends.filter(|(cell, carrier)| {
            self.is_own(*cell) && carrier.iter().all(|&cell| self.is_free(cell))
        })
    }

    fn leads_on(&self, stone: usize, used: &mut Vec<usize>, seen: &mut [bool]) -> bool {
        if !self.is_own(stone) || std::mem::replace(&mut seen[stone], true) {
            return false;
        }
        let open = |cells: &[usize], used: &[usize]| {
            cells
                .iter()
                .all(|cell| self.is_free(*cell) && !used.contains(cell))
        };
        self.ends(1)
            .any(|(end, carrier)| end == stone && open(&carrier, used))
            || self.grid.neighbours[stone]
                .iter()
                .any(|&next| self.leads_on(next, used, seen))
            || self.grid.bridges[stone].iter().any(|bridge| {
                open(&bridge.through, used) && {
                    used.extend(bridge.through);
                    let found = self.leads_on(bridge.to, used, seen);
                    used.truncate(used.len() - 2);
                    found
                }
            })
    }
}
