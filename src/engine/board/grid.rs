//! A board's geometry by cell index, worked out once for each size.

use std::sync::OnceLock;

use crate::hex::{Color, DIRECTIONS, Size};

/// Edge templates to the bottom edge, one string a row. `X` is the stone, and each dot must be
/// empty or its own. A row lies half a cell to the right of the one above, as on the board.
pub const TEMPLATES: [&[&str]; 3] = [
    &[" X", ".."],
    &["  X.", " ...", "...."],
    &["    X.", "  .....", " ......", "......."],
];

/// A cell two steps away, and the two cells between.
pub struct Bridge {
    pub to: usize,
    pub through: [usize; 2],
}

/// An edge template in one location. `cell` is connected to the edge as long as the opponent has no
/// stone on the carrier.
pub struct EdgeTemplate {
    pub cell: usize,
    pub rows: usize,
    pub carrier: Vec<usize>,
}

/// The cells on one edge, and every template that connects to it.
pub struct Edge {
    pub cells: Vec<usize>,
    pub templates: Vec<EdgeTemplate>,
}

pub struct Grid {
    pub neighbours: Vec<Vec<usize>>,
    pub bridges: Vec<Vec<Bridge>>,
    /// For each colour, its top or left edge and then its bottom or right one.
    edges: [[Edge; 2]; 2],
}

impl Grid {
    pub fn of(size: Size) -> &'static Grid {
        static GRIDS: [OnceLock<Grid>; 27] = [const { OnceLock::new() }; 27];
        GRIDS[size.side()].get_or_init(|| Grid::new(size))
    }

    /// The near and the far edge of a colour.
    pub fn edges(&self, color: Color) -> &[Edge; 2] {
        &self.edges[color as usize]
    }

    fn new(size: Size) -> Grid {
        let step = |cell, by| size.step(cell, by).map(|cell| size.index_of(cell));
        let bridge = |cell, turn: usize| {
            let a = DIRECTIONS[turn];
            let b = DIRECTIONS[(turn + 1) % 6];
            Some(Bridge {
                to: step(cell, (a.0 + b.0, a.1 + b.1))?,
                through: [step(cell, a)?, step(cell, b)?],
            })
        };
        let transposed = |index| size.index_of(size.cell_at(index).transposed());
        let turned = |index| size.area() - 1 - index;
        Grid {
            neighbours: size
                .cells()
                .map(|cell| DIRECTIONS.iter().filter_map(|&by| step(cell, by)).collect())
                .collect(),
            bridges: size
                .cells()
                .map(|cell| (0..6).filter_map(|turn| bridge(cell, turn)).collect())
                .collect(),
            edges: [
                [edge(size, turned), edge(size, |index| index)],
                [
                    edge(size, |index| turned(transposed(index))),
                    edge(size, transposed),
                ],
            ],
        }
    }
}

/// The bottom edge, moved to another side of the board by `symmetry`.
fn edge(size: Size, symmetry: impl Fn(usize) -> usize) -> Edge {
    let mut templates = Vec::new();
    for template in TEMPLATES {
        let steps = carrier_steps(template);
        let mirrored = steps
            .iter()
            .map(|&(columns, rows)| (-columns - rows, rows))
            .collect();
        for steps in [steps, mirrored] {
            for cell in size
                .cells()
                .filter(|cell| cell.row() + template.len() == size.side())
            {
                let carrier = steps
                    .iter()
                    .map(|&by| Some(symmetry(size.index_of(size.step(cell, by)?))));
                if let Some(carrier) = carrier.collect() {
                    templates.push(EdgeTemplate {
                        cell: symmetry(size.index_of(cell)),
                        rows: template.len(),
                        carrier,
                    });
                }
            }
        }
    }
    Edge {
        cells: (size.area() - size.side()..size.area())
            .map(symmetry)
            .collect(),
        templates,
    }
}

/// The dots of a template, as (columns, rows) from its stone.
pub fn carrier_steps(template: &[&str]) -> Vec<(i32, i32)> {
    let stone = template[0].find('X').unwrap_or_default() as i32;
    let dots = |(row, line): (i32, &&str)| -> Vec<_> {
        line.match_indices('.')
            .map(|(column, _)| (column as i32 - stone, row))
            .collect()
    };
    (0..).zip(template).flat_map(dots).collect()
}
