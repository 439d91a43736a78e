//! What a move does, in the terms that players use. Each reason is a fact about the board, and not the search's.

use super::links::Links;
use crate::hex::{Board, Cell, Color};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reason {
    Completes,
    /// The opponent would complete a chain there.
    Blocks,
    /// Between two stones, or a stone and the edge.
    SavesBridge(Cell, Option<Cell>),
    /// It pushes a ladder along the second row, towards this escape.
    Ladder(Cell),
    /// It takes the last cell of the opponent's bridge.
    Cuts(Cell, Option<Cell>),
    /// Nothing but bridges is left between the edges.
    Secures,
    /// It ties a group to an edge by the template of this row.
    Template {
        row: usize,
        edge: &'static str,
    },
    Joins(Cell, Cell),
    Bridges(Cell),
}

impl Reason {
    /// The most telling one for a move on a free cell.
    pub fn of(board: &Board, color: Color, cell: Cell) -> Option<Reason> {
        let with = |color| {
            let mut board = board.clone();
            board.set(cell, Some(color));
            board
        };
        let (own, other) = (Links::new(board, color), Links::new(board, color.other()));
        let (after, at) = (with(color), board.size().index_of(cell));
        let completes = |board: &Board, color| board.winning_chain(color).is_some();
        (completes(&after, color).then_some(Reason::Completes))
            .or_else(|| completes(&with(color.other()), color.other()).then_some(Reason::Blocks))
            .or_else(|| broken_bridge(&own, at).map(|(from, to)| Reason::SavesBridge(from, to)))
            .or_else(|| ladder_escape(board, color, cell).map(Reason::Ladder))
            .or_else(|| broken_bridge(&other, at).map(|(from, to)| Reason::Cuts(from, to)))
            .or_else(|| {
                (Links::new(&after, color).is_secure() && !own.is_secure())
                    .then_some(Reason::Secures)
            })
            .or_else(|| new_template(&own, at))
            .or_else(|| new_link(&own, at))
    }
}

/// The ends of a bridge whose other cell the opponent has taken.
fn broken_bridge(links: &Links, at: usize) -> Option<(Cell, Option<Cell>)> {
    let name = |cell| links.board.size().cell_at(cell);
    let is_broken = |through: &[usize]| {
        through.contains(&at) && through.iter().any(|&cell| links.is_hostile(cell))
    };
    links.grid.neighbours[at]
        .iter()
        .filter(|&&stone| links.is_own(stone))
        .find_map(|&stone| {
            let group = links.group(stone);
            let mut bridges = links.grid.bridges[stone]
                .iter()
                .filter(|bridge| is_broken(&bridge.through));
            let to_stone =
                bridges.find(|bridge| links.is_own(bridge.to) && !group.contains(&bridge.to));
            let to_edge = (0..2)
                .filter(|&edge| !links.touches(&group, edge))
                .any(|edge| {
                    let mut ties = links.grid.edges(links.color)[edge].ties.iter();
                    ties.any(|tie| tie.cell == stone && tie.rows == 2 && is_broken(&tie.carrier))
                });
            (to_stone.is_some() || to_edge)
                .then(|| (name(stone), to_stone.map(|bridge| name(bridge.to))))
        })
}

/// The stone on the second row that a ladder from this move runs into.
fn ladder_escape(board: &Board, color: Color, cell: Cell) -> Option<Cell> {
    let size = board.size();
    // Steps as they are for Black's bottom edge, turned to face each edge of `color`.
    let escape = |sign: i32, forwards: bool| {
        let step = |from, (along, out): (i32, i32)| {
            size.step(
                from,
                if color == Color::Black {
                    (sign * along, sign * out)
                } else {
                    (sign * out, sign * along)
                },
            )
        };
        let (onward, behind, ahead) = if forwards {
            ((1, 0), (-1, 1), (0, 1))
        } else {
            ((-1, 0), (0, 1), (-1, 1))
        };
        let second_row = if sign > 0 { size.side() - 2 } else { 1 };
        if color.depth(cell) != second_row || board.get(step(cell, behind)?) != Some(color.other())
        {
            return None;
        }
        let mut rung = cell;
        while board.is_free(rung) && board.is_free(step(rung, ahead)?) {
            rung = step(rung, onward)?;
        }
        let runs = rung != cell && Some(rung) != step(cell, onward);
        (runs && board.get(rung) == Some(color) && board.is_free(step(rung, ahead)?))
            .then_some(rung)
    };
    [(1, true), (1, false), (-1, true), (-1, false)]
        .into_iter()
        .find_map(|(sign, way)| escape(sign, way))
}

fn new_template(links: &Links, at: usize) -> Option<Reason> {
    let touched = links.grid.neighbours[at]
        .iter()
        .filter(|&&stone| links.is_own(stone));
    let joined: Vec<usize> = touched.flat_map(|&stone| links.group(stone)).collect();
    let edges = if links.color == Color::Black {
        ["top", "bottom"]
    } else {
        ["left", "right"]
    };
    let untied = (0..2)
        .filter(|&edge| !links.touches(&joined, edge) && links.template(&joined, edge).is_none());
    let (row, edge) = untied
        .filter_map(|edge| Some((links.template(&[at], edge)?, edge)))
        .min()?;
    Some(Reason::Template {
        row,
        edge: edges[edge],
    })
}

fn new_link(links: &Links, at: usize) -> Option<Reason> {
    let name = |cell| links.board.size().cell_at(cell);
    let mut touched = links.grid.neighbours[at]
        .iter()
        .copied()
        .filter(|&stone| links.is_own(stone));
    let first = touched.next();
    let group = first.map(|stone| links.group(stone)).unwrap_or_default();
    if let Some((first, second)) = first.zip(touched.find(|stone| !group.contains(stone))) {
        return Some(Reason::Joins(name(first), name(second)));
    }
    let mut open = links.grid.bridges[at]
        .iter()
        .filter(|bridge| bridge.through.iter().all(|&cell| links.is_free(cell)));
    open.find(|bridge| links.is_own(bridge.to) && !group.contains(&bridge.to))
        .map(|bridge| Reason::Bridges(name(bridge.to)))
}
