//! The three weakest methods of play. They use Boll's distance measure and no network, and look at
//! most two plies ahead.

use std::cmp::Reverse;
use std::time::Instant;

use rand::prelude::*;

use super::boll::{Metric, distance, distance_and_route};
use crate::engine::board::Position;
use crate::engine::params::levels::CASUAL_CANDIDATES;
use crate::hex::{Board, Cell, Color};

/// Plays like someone in their first game: next to the last move, on the cell that most improves
/// its lead in stones still needed. It knows no bridges, and sees no threat elsewhere on the board.
pub fn local_reply(position: &Position, rng: &mut impl Rng) -> Option<Cell> {
    let Position { board, to_move, .. } = position;
    let beside = |last| board.size().neighbours(last);
    let mut cells: Vec<Cell> = position.last.into_iter().flat_map(beside).collect();
    cells.retain(|&cell| board.is_free(cell));
    if cells.is_empty() {
        cells.extend(board.free_cells());
    }
    cells.shuffle(rng);
    cells.into_iter().max_by_key(|&cell| {
        let after = board.with_stone(cell, *to_move);
        let needs = |color| distance(&after, color, Metric::Solid);
        needs(to_move.other()) - needs(*to_move)
    })
}

/// The move that leaves the opponent's distance largest.
///
/// Ties go to the mover's own shortest distance, without which a won game would never be finished,
/// and then to the centre.
pub fn one_ply(board: &Board, color: Color, rng: &mut impl Rng) -> Option<Cell> {
    let mut trial = board.clone();
    let cells = most_hindering(board, color, central_first(board, rng));

    // One stone brings the mover at most one step nearer, so the first that does is the best.
    let nearest = distance(board, color, Metric::Virtual) - 1;
    let mut best = None;
    for cell in cells {
        let remaining = with_stone(&mut trial, cell, color, |board| remaining(board, color));
        best = best
            .filter(|&(_, least)| least <= remaining)
            .or(Some((cell, remaining)));
        if remaining == (nearest, 0) {
            break;
        }
    }
    best.map(|(cell, _)| cell)
}

/// Those of `cells` that leave the opponent's distance largest.
fn most_hindering(board: &Board, color: Color, cells: Vec<Cell>) -> Vec<Cell> {
    let mut trial = board.clone();
    let (unhindered, on_route) = distance_and_route(board, color.other());
    let mut distance_after = |cell| {
        if !on_route[board.size().index_of(cell)] {
            return unhindered;
        }
        with_stone(&mut trial, cell, color, |board| {
            distance(board, color.other(), Metric::Virtual)
        })
    };
    let scored: Vec<(Cell, i32)> = cells
        .into_iter()
        .map(|cell| (cell, distance_after(cell)))
        .collect();
    let largest = scored.iter().map(|it| it.1).max();
    scored
        .into_iter()
        .filter(|it| Some(it.1) == largest)
        .map(|it| it.0)
        .collect()
}

/// Boll's distance of `color`, and once that is zero, the stones that its chain still needs.
fn remaining(board: &Board, color: Color) -> (i32, i32) {
    match distance(board, color, Metric::Virtual) {
        0 => (0, distance(board, color, Metric::Solid)),
        steps => (steps, 0),
    }
}

/// The move with the best lead after the opponent's best answer.
///
/// The opponent's distance alone is useless at two plies: their best answer shortens it by exactly
/// one, whatever was played. So both sides' distances count.
pub fn two_ply(board: &Board, color: Color, deadline: Instant, rng: &mut impl Rng) -> Option<Cell> {
    let mut trial = board.clone();
    let mut answers = central_first(board, rng);
    let mut candidates = answers.clone();
    candidates.sort_by_cached_key(|&cell| {
        Reverse(with_stone(&mut trial, cell, color, |board| {
            lead(board, color)
        }))
    });
    let mut best = (*candidates.first()?, (i32::MIN, 0));
    for &cell in candidates
        .iter()
        .take(CASUAL_CANDIDATES)
        .take_while(|_| Instant::now() < deadline)
    {
        let worst = with_stone(&mut trial, cell, color, |board| {
            let mut worst = (i32::MAX, 0);
            for at in 0..answers.len() {
                if answers[at] != cell {
                    worst = worst.min(with_stone(board, answers[at], color.other(), |board| {
                        lead(board, color)
                    }));
                }
                if worst <= best.1 {
                    // What refuted this move will probably refute the next.
                    answers[..=at].rotate_right(1);
                    break;
                }
            }
            worst
        });
        if worst > best.1 {
            best = (cell, worst);
        }
    }
    Some(best.0)
}

/// How much nearer to winning `color` is than its opponent: by Boll's measure, then in solid
/// stones.
fn lead(board: &Board, color: Color) -> (i32, i32) {
    let by = |metric| distance(board, color.other(), metric) - distance(board, color, metric);
    (by(Metric::Virtual), by(Metric::Solid))
}

fn with_stone<T>(
    board: &mut Board,
    cell: Cell,
    color: Color,
    look: impl FnOnce(&mut Board) -> T,
) -> T {
    board.set(cell, Some(color));
    let seen = look(board);
    board.set(cell, None);
    seen
}

/// The free cells from the centre outwards, in random order at equal distance.
fn central_first(board: &Board, rng: &mut impl Rng) -> Vec<Cell> {
    let last = board.size().side() as i32 - 1;
    let mut cells: Vec<Cell> = board.free_cells().collect();
    cells.shuffle(rng);
    cells.sort_by_key(|cell| {
        let x = 2 * cell.column() as i32 - last;
        let y = 2 * cell.row() as i32 - last;
        x.abs() + y.abs() + (x + y).abs()
    });
    cells
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_shortcuts_of_one_ply_never_change_its_move() {
        let mut rng = SmallRng::seed_from_u64(8);
        for round in 0..600 {
            let mut board = Board::with(2 + round % 10, "", "");
            let color = [Color::Black, Color::White][round / 10 % 2];
            let filled = rng.random_range(0.0..0.7);
            for cell in board.size().cells() {
                let stone = if rng.random() {
                    Color::Black
                } else {
                    Color::White
                };
                board.set(cell, rng.random_bool(filled).then_some(stone));
            }
            let by_every_move = central_first(&board, &mut rng.clone())
                .into_iter()
                .min_by_key(|&cell| {
                    with_stone(&mut board.clone(), cell, color, |board| {
                        let theirs = distance(board, color.other(), Metric::Virtual);
                        (Reverse(theirs), remaining(board, color))
                    })
                });
            assert_eq!(one_ply(&board, color, &mut rng), by_every_move, "{board:?}");
        }
    }
}
