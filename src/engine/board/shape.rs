//! A board's geometry as bitboards, and the stones on it.

use super::bits::Bits;
use super::grid::{Edge, Grid};
use crate::hex::{Board, Color, DIRECTIONS, Size};

pub const COLORS: [Color; 2] = [Color::Black, Color::White];

/// A position, as the search holds it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Stones<const W: usize> {
    by_color: [Bits<W>; 2],
    pub to_move: Color,
}

impl<const W: usize> Stones<W> {
    pub fn new(board: &Board, to_move: Color) -> Self {
        let of = |color| {
            board
                .stones_of(color)
                .map(|cell| board.size().index_of(cell))
                .collect()
        };
        Stones {
            by_color: COLORS.map(of),
            to_move,
        }
    }

    /// An empty board, with Black to move.
    pub fn empty() -> Self {
        Stones {
            by_color: [Bits::NONE; 2],
            to_move: Color::Black,
        }
    }

    pub fn of(&self, color: Color) -> Bits<W> {
        self.by_color[color as usize]
    }

    pub fn occupied(&self) -> Bits<W> {
        self.by_color[0] | self.by_color[1]
    }

    pub fn add(&mut self, cells: Bits<W>, color: Color) {
        self.by_color[color as usize] |= cells;
        self.by_color[color.other() as usize] -= cells;
    }

    pub fn after(mut self, cell: usize) -> Self {
        self.add(Bits::one(cell), self.to_move);
        self.to_move = self.to_move.other();
        self
    }
}

/// A group of stones, or an edge with the stones that are joined to it.
pub struct Anchor<const W: usize> {
    pub stones: Bits<W>,
    /// Its stones, and every cell that touches it.
    pub reach: Bits<W>,
}

/// The geometry of one board size, as bitboards.
pub struct Shape<const W: usize> {
    pub size: Size,
    pub grid: &'static Grid,
    pub neighbours: Vec<Bits<W>>,
    /// For each colour, the cells on its top or left edge and then those on its bottom or right
    /// one.
    pub edges: [[Bits<W>; 2]; 2],
    /// For the same edges, each cell that a template of row 4 connects to the edge, with the
    /// template's carrier. H-search finds the smaller templates by itself.
    pub templates: [[Vec<(usize, Bits<W>)>; 2]; 2],
    all: Bits<W>,
    /// For each direction, what a step adds to an index, and the cells from which it stays on the
    /// board.
    steps: [(i32, Bits<W>); 6],
    /// For each colour and direction, the cells from which a step leaves the board over that
    /// colour's edge.
    borders: [[Bits<W>; 6]; 2],
}

impl<const W: usize> Shape<W> {
    pub fn new(size: Size) -> Self {
        let grid = Grid::of(size);
        let side = size.side() as i32;
        let leaving = |color: Color, (columns, rows): (i32, i32)| -> Bits<W> {
            let by = if color == Color::Black { rows } else { columns };
            let leaves = |&index: &usize| {
                !(0..side).contains(&(color.depth(size.cell_at(index)) as i32 + by))
            };
            (0..size.area()).filter(leaves).collect()
        };
        let all: Bits<W> = (0..size.area()).collect();
        let large_templates = |edge: &Edge| {
            let templates = edge.templates.iter().filter(|template| template.rows > 3);
            templates
                .map(|template| (template.cell, template.carrier.iter().copied().collect()))
                .collect()
        };
        Shape {
            size,
            grid,
            neighbours: grid
                .neighbours
                .iter()
                .map(|cells| cells.iter().copied().collect())
                .collect(),
            edges: COLORS.map(|color| {
                grid.edges(color)
                    .each_ref()
                    .map(|edge| edge.cells.iter().copied().collect())
            }),
            templates: COLORS.map(|color| grid.edges(color).each_ref().map(large_templates)),
            all,
            steps: DIRECTIONS.map(|by| {
                (
                    by.1 * side + by.0,
                    all - leaving(Color::Black, by) - leaving(Color::White, by),
                )
            }),
            borders: COLORS.map(|color| DIRECTIONS.map(|by| leaving(color, by))),
        }
    }

    pub fn free(&self, stones: &Stones<W>) -> Bits<W> {
        self.all - stones.occupied()
    }

    /// The cells whose neighbour in a direction is one of `cells`.
    #[inline]
    pub fn facing(&self, cells: Bits<W>, direction: usize) -> Bits<W> {
        let (by, inside) = self.steps[direction];
        cells.shifted(-by) & inside
    }

    /// For each direction, the cells whose neighbour is a stone of `color` or lies beyond an edge
    /// of `color`.
    #[inline]
    pub fn ring(&self, stones: &Stones<W>, color: Color) -> [Bits<W>; 6] {
        std::array::from_fn(|way| {
            self.facing(stones.of(color), way) | self.borders[color as usize][way]
        })
    }

    /// `cells` and their neighbours.
    pub fn grown(&self, cells: Bits<W>) -> Bits<W> {
        (0..6).fold(cells, |grown, direction| {
            grown | self.facing(cells, direction)
        })
    }

    /// Flood fill: the cells of `through` that can be reached from `from` without leaving
    /// `through`.
    pub fn flood(&self, from: Bits<W>, through: Bits<W>) -> Bits<W> {
        let mut reached = from & through;
        loop {
            let next = self.grown(reached) & through;
            if next.within(reached) {
                return reached;
            }
            reached = next;
        }
    }

    /// The two edges of `color`, and then its other groups.
    pub fn anchors(&self, stones: &Stones<W>, color: Color) -> impl Iterator<Item = Anchor<W>> {
        let mut left = stones.of(color);
        let mut edges = self.edges[color as usize].into_iter();
        std::iter::from_fn(move || {
            let seed = edges.next().or_else(|| left.first().map(Bits::one))?;
            let stones = self.flood(seed, left);
            left -= stones;
            Some(Anchor {
                stones,
                reach: self.grown(stones) | seed,
            })
        })
    }

    pub fn winner(&self, stones: &Stones<W>) -> Option<Color> {
        COLORS.into_iter().find(|&color| {
            let [near, far] = self.edges[color as usize];
            self.flood(near, stones.of(color)).meets(far)
        })
    }

    /// How many more stones `color` needs for a chain; the board's area if it is cut off.
    pub fn stones_needed(&self, stones: &Stones<W>, color: Color) -> usize {
        let [near, far] = self.edges[color as usize];
        let own = stones.of(color);
        let mut reached = self.flood(near, own);
        let free = self.free(stones);
        for needed in 0..free.len() + 1 {
            if reached.meets(far) {
                return needed;
            }
            reached |= (self.grown(reached) | near) & free;
            reached = self.flood(reached, reached | own);
        }
        self.size.area()
    }
}
