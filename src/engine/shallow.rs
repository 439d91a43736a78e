//! The two levels that look one and two plies ahead with Boll's measure.

use std::cmp::Reverse;
use std::time::Instant;

use rand::prelude::*;

use super::boll::{Links, distance, distance_and_route};
use crate::hex::{Board, Cell, Color};

/// How many of the best moves at one ply are searched to two.
const CANDIDATES: usize = 24;

/// The move that leaves the opponent's distance largest.
///
/// Ties go to the mover's own shortest distance, without which a won game would never be finished, and then
/// to the centre.
pub fn one_ply(board: &Board, color: Color, rng: &mut impl Rng) -> Option<Cell> {
    let (mut trial, size) = (board.clone(), board.size());
    let (theirs, in_their_way) = distance_and_route(board, color.other());
    let mut cells = central_first(board, rng);
    let mut hindrance = |cell| match in_their_way[size.index_of(cell)] {
        true => with_stone(&mut trial, cell, color, |board| {
            distance(board, color.other(), Links::Virtual)
        }),
        false => theirs,
    };
    let hindrances: Vec<i32> = cells.iter().map(|&cell| hindrance(cell)).collect();
    let (most, mut each) = (hindrances.iter().max()?, hindrances.iter());
    cells.retain(|_| each.next() == Some(most));

    // One stone brings the mover at most one step nearer, so the first that does is the best.
    let nearest = distance(board, color, Links::Virtual) - 1;
    let mut best = None;
    for cell in cells {
        let remaining = with_stone(&mut trial, cell, color, |board| {
            let own = distance(board, color, Links::Virtual);
            (
                own,
                if own == 0 {
                    distance(board, color, Links::Solid)
                } else {
                    0
                },
            )
        });
        best = best
            .filter(|&(_, least)| least <= remaining)
            .or(Some((cell, remaining)));
        if remaining == (nearest, 0) {
            break;
        }
    }
    best.map(|(cell, _)| cell)
}

/// The move with the best lead after the opponent's best answer.
///
/// The opponent's distance alone is useless at two plies: their best answer shortens it by exactly one, whatever
/// was played. So both sides' distances count.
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
        .take(CANDIDATES)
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

/// How much nearer to winning `color` is than its opponent: by Boll's measure, then in solid stones.
fn lead(board: &Board, color: Color) -> (i32, i32) {
    let by = |links| distance(board, color.other(), links) - distance(board, color, links);
    (by(Links::Virtual), by(Links::Solid))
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
        let (x, y) = (
            2 * cell.column() as i32 - last,
            2 * cell.row() as i32 - last,
        );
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
            let (mut board, color) = (
                Board::with(2 + round % 10, "", ""),
                [Color::Black, Color::White][round / 10 % 2],
            );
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
                        let own = distance(board, color, Links::Virtual);
                        let finishing = if own == 0 {
                            distance(board, color, Links::Solid)
                        } else {
                            0
                        };
                        (
                            Reverse(distance(board, color.other(), Links::Virtual)),
                            own,
                            finishing,
                        )
                    })
                });
            assert_eq!(one_ply(&board, color, &mut rng), by_every_move, "{board:?}");
        }
    }
}
