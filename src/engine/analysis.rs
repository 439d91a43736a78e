//! What the search finds in a position, for the coach. The work is counted in positions judged, so an answer does
//! not depend on how busy the machine is.

use super::endgame::Endgame;
use super::judge::Judge;
use super::proof::Proof;
use super::search::{Effort, Finding, Search};
use super::shape::{Shape, Stones};
use super::solver::Solver;
use super::{Guide, for_size, winning_cell};
use crate::hex::{Board, Cell, Color};

/// The value of a move with fewer visits is little more than a guess.
const FEWEST_VISITS: u32 = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct Analysis {
    /// That the side to move wins.
    pub chance: f32,
    /// Whether the chance is 0 or 1 by proof.
    pub proved: bool,
    /// The move to play first, and then the others that the search weighed, each with its chance.
    pub moves: Vec<(Cell, f32)>,
}

/// Analyses positions of one size in turn, with up to `work` for each. Proofs carry over from one to the next.
pub fn analyse(positions: &[(&Board, Color)], work: u64) -> Vec<Analysis> {
    let Some((first, _)) = positions.first() else {
        return Vec::new();
    };
    for_size!(first.size(), analyses(positions, work))
}

/// Like [`analyse`], by the solver alone; `None` unless it finds a proof.
pub fn prove(board: &Board, to_move: Color, work: u64) -> Option<Analysis> {
    for_size!(board.size(), proof(board, to_move, work))
}

fn analyses<const W: usize>(positions: &[(&Board, Color)], work: u64) -> Vec<Analysis> {
    let shape = Shape::<W>::new(positions[0].0.size());
    let (judge, solver) = (
        &mut Judge::new(&shape, Guide::default(), 0),
        &mut Solver::new(),
    );
    let analysis = |&(board, to_move): &(&Board, Color)| {
        let effort = Effort {
            use_solver: true,
            most_judged: judge.judged + work,
            ..Effort::of(work)
        };
        match Search::new(judge, Stones::new(board, to_move), None, effort).run(judge, solver) {
            Finding::Proved(proof) => proved(judge, solver, board, to_move, &proof, work),
            Finding::Likely {
                best,
                value,
                mut branches,
            } => {
                let is_best = |cell: u16| usize::from(cell) == best;
                branches.retain(|branch| is_best(branch.cell) || branch.visits >= FEWEST_VISITS);
                branches
                    .sort_by_key(|branch| std::cmp::Reverse((is_best(branch.cell), branch.visits)));
                let chance = branches
                    .first()
                    .filter(|best| best.visits > 0)
                    .map_or(value, |best| best.value);
                // A rival that looks better was passed over for having too few visits to be believed.
                let worth = |cell, value: f32| {
                    if is_best(cell) {
                        chance
                    } else {
                        value.min(chance)
                    }
                };
                let mut moves: Vec<(Cell, f32)> = branches
                    .iter()
                    .map(|it| (shape.size.cell_at(it.cell.into()), worth(it.cell, it.value)))
                    .collect();
                moves.sort_by(|a, b| b.1.total_cmp(&a.1));
                Analysis {
                    chance,
                    proved: false,
                    moves,
                }
            }
        }
    };
    positions.iter().map(analysis).collect()
}

fn proof<const W: usize>(board: &Board, to_move: Color, work: u64) -> Option<Analysis> {
    let shape = Shape::<W>::new(board.size());
    let (judge, solver) = (
        &mut Judge::new(&shape, Guide::default(), 0),
        &mut Solver::new(),
    );
    let proof = solver.solve(judge, &Stones::new(board, to_move), None, &|judge| {
        judge.judged >= work
    })?;
    Some(proved(judge, solver, board, to_move, &proof, work))
}

/// With a winning move, or the one that resists longest.
fn proved<const W: usize>(
    judge: &mut Judge<W>,
    solver: &mut Solver<W>,
    board: &Board,
    to_move: Color,
    proof: &Proof<W>,
    work: u64,
) -> Analysis {
    let chance = f32::from(proof.mover_wins);
    let effort = Effort {
        most_judged: judge.judged + work,
        ..Effort::of(work)
    };
    let best = || {
        let mut endgame = Endgame {
            judge,
            solver,
            stones: Stones::new(board, to_move),
            effort,
        };
        endgame
            .best_move(proof)
            .map(|cell| board.size().cell_at(cell))
    };
    let forced = winning_cell(board, to_move).or_else(|| winning_cell(board, to_move.other()));
    let moves = forced
        .or_else(best)
        .filter(|_| board.winner().is_none())
        .map(|cell| (cell, chance));
    Analysis {
        chance,
        proved: true,
        moves: moves.into_iter().collect(),
    }
}

/// Every move that wins; `None` if `work` is not enough.
pub fn winning_moves(board: &Board, to_move: Color, work: u64) -> Option<Vec<Cell>> {
    for_size!(board.size(), winners(board, to_move, work))
}

fn winners<const W: usize>(board: &Board, to_move: Color, work: u64) -> Option<Vec<Cell>> {
    let (shape, stones) = (Shape::<W>::new(board.size()), Stones::new(board, to_move));
    let (judge, solver) = (
        &mut Judge::new(&shape, Guide::default(), 0),
        &mut Solver::new(),
    );
    let mut winners = Vec::new();
    for cell in shape.free(&stones).iter() {
        if !solver
            .solve(judge, &stones.after(cell), Some(cell), &|judge| {
                judge.judged >= work
            })?
            .mover_wins
        {
            winners.push(shape.size.cell_at(cell));
        }
    }
    Some(winners)
}
