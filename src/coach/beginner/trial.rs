//! Trying moves out against the bot itself. In a position that perfect play loses, the move that
//! resists longest is often not the one that a weak bot is likeliest to get wrong.

use std::time::Instant;

use rand::prelude::*;

use super::WeakBot;
use crate::coach::Effort;
use crate::engine::{self, Evaluator, MoveOptions, Position};
use crate::hex::{Cell, DialStep, Move};
use crate::record::RecordPosition;

/// The most games that are played out after each move.
const MAX_ROUNDS: u64 = 32;
/// With fewer games for each move than this, luck would choose among them.
const MIN_ROUNDS: u64 = 4;
/// A game on a board of `n` cells costs about as much as judging `n * n` positions, divided by this.
const GAME_COST_DIVISOR: u64 = 200;
/// How many times as much a game costs when the players look two moves ahead.
const TWO_PLY_COST: u64 = 12;
/// The levels that suggest moves to try, and how often each is asked.
const SUGGESTERS: [DialStep; 3] = [DialStep::BEGINNER, DialStep::CASUAL, DialStep::CLUB];
const SUGGESTIONS_EACH: usize = 3;

impl WeakBot {
    /// The move that wins most often against this bot, among the `known` ones and those that
    /// several levels suggest. The first known move wins a tie. `None` if the effort is too small.
    pub(super) fn best_try(
        self,
        position: &RecordPosition,
        known: &[Cell],
        effort: Effort,
    ) -> Option<Cell> {
        let mut rng = SmallRng::seed_from_u64(0);
        let mut cells = known.to_vec();
        for step in SUGGESTERS.repeat(SUGGESTIONS_EACH) {
            let cell = choose(position, step, effort, &mut rng);
            cells.extend(cell.filter(|cell| !cells.contains(cell)));
        }
        let wins = self.wins_after(position, &cells, effort)?;
        let best = cells.into_iter().zip(wins).rev().max_by_key(|it| it.1);
        best.map(|(cell, _)| cell)
    }

    /// Whether every game that is tried after this move is lost.
    pub(super) fn always_wins_after(
        self,
        position: &RecordPosition,
        cell: Cell,
        effort: Effort,
    ) -> bool {
        self.wins_after(position, &[cell], effort) == Some(vec![0])
    }

    /// How many games the mover wins after each of the moves, out of the same number for each.
    fn wins_after(
        self,
        position: &RecordPosition,
        cells: &[Cell],
        effort: Effort,
    ) -> Option<Vec<u32>> {
        let free = position.board.free_cells().count() as u64;
        let mut cost = (free * position.board.size().area() as u64).div_ceil(GAME_COST_DIVISOR);
        if self.0 > DialStep::BEGINNER {
            cost *= TWO_PLY_COST;
        }
        let rounds = effort.work.checked_div(cost * cells.len() as u64)?;
        if rounds < MIN_ROUNDS {
            return None;
        }
        let mut wins = vec![0; cells.len()];
        for round in 0..rounds.min(MAX_ROUNDS) {
            for (&cell, wins) in cells.iter().zip(&mut wins) {
                *wins += u32::from(self.loses_after(position, cell, effort, round)?);
            }
        }
        Some(wins)
    }

    /// Plays one game out. The pupil is taken to block and to know bridges, as `beginner` does, and
    /// to be no weaker than the bot. `None` if time runs out.
    fn loses_after(
        self,
        start: &RecordPosition,
        cell: Cell,
        effort: Effort,
        seed: u64,
    ) -> Option<bool> {
        let mut rng = SmallRng::seed_from_u64(seed);
        let mut position = start.after(cell);
        loop {
            if let Some(winner) = position.board.winner() {
                return Some(winner == start.to_move);
            }
            let step = match position.to_move == start.to_move {
                true => self.0.max(DialStep::BEGINNER),
                false => self.0,
            };
            position = position.after(choose(&position, step, effort, &mut rng)?);
        }
    }
}

/// The bot's move at this step, unless time has run out.
fn choose(
    position: &RecordPosition,
    step: DialStep,
    effort: Effort,
    rng: &mut SmallRng,
) -> Option<Cell> {
    let move_time = effort.deadline.checked_duration_since(Instant::now())?;
    let position = Position {
        board: position.board.clone(),
        to_move: position.to_move,
        last: position.last,
        swap: false,
    };
    let options = MoveOptions {
        step,
        move_time,
        threads: 1,
        seed: rng.random(),
        evaluator: Evaluator::default(),
    };
    match engine::choose(&position, options)? {
        Move::Place(cell) => Some(cell),
        Move::Swap => None,
    }
}
