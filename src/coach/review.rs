//! How a game was won and lost.

use super::Reason;
use crate::engine::{self, Analysis};
use crate::hex::{Board, Cell, Color};
use crate::record::{Moment, Record, Step};

/// A review may take this many times the work of one piece of advice.
const WORK_FACTOR: u64 = 4;
const LEAST_WORK_A_MOVE: u64 = 8;
/// The least fall in the mover's winning chance that is worth a word.
const TURNING: f32 = 0.15;
const MOST_TURNING_POINTS: usize = 3;

#[derive(Clone, Debug)]
pub struct Review {
    /// Black's winning chance after each move.
    pub chances: Vec<f32>,
    /// The largest, in the order of the game.
    pub turning_points: Vec<TurningPoint>,
    /// The number of the move after which every position is a proved win for one colour. 0 is the start.
    pub proved: Option<(usize, Color)>,
}

#[derive(Clone, Debug)]
pub struct TurningPoint {
    pub number: usize,
    /// Before the move.
    pub position: Moment,
    pub played: Cell,
    pub better: Cell,
    pub reason: Option<Reason>,
    /// The mover's winning chance with the better move, and with the one that was played.
    pub chances: [f32; 2],
    /// Whether both are proved.
    pub proved: bool,
}

impl Review {
    pub(super) fn of(record: &Record, work: u64) -> Review {
        let (mut positions, steps): (Vec<Moment>, Vec<Step>) = record.moves().unzip();
        for (position, step) in positions.iter_mut().zip(&steps) {
            // A record need not keep to turns.
            if let Step::Place(color, _) | Step::Pass(color) = *step {
                position.to_move = color;
            }
        }
        positions.push(record.end().clone());
        let analyses = backwards(&positions, &steps, work);
        let for_black = |at: usize| chance_of(Color::Black, &positions[at], &analyses[at]);
        let turning_point = |at: usize| {
            let (Step::Place(color, played), position) = (steps[at], &positions[at]) else {
                return None;
            };
            let better = analyses[at].moves.first()?.0;
            let chances = [
                analyses[at].chance,
                chance_of(color, &positions[at + 1], &analyses[at + 1]),
            ];
            (better != played && chances[0] - chances[1] >= TURNING).then(|| TurningPoint {
                number: at + 1,
                position: position.clone(),
                played,
                better,
                reason: Reason::of(&position.board, color, better),
                chances,
                proved: analyses[at].proved && analyses[at + 1].proved,
            })
        };
        // Under a swap rule the first move is weak on purpose.
        let opens = positions[0].board.stones().iter().all(Option::is_none);
        let mut turning_points: Vec<_> = (usize::from(opens)..steps.len())
            .filter_map(turning_point)
            .collect();
        turning_points.sort_by(|a, b| {
            (b.chances[0] - b.chances[1]).total_cmp(&(a.chances[0] - a.chances[1]))
        });
        turning_points.truncate(MOST_TURNING_POINTS);
        turning_points.sort_by_key(|point| point.number);

        let last = for_black(steps.len());
        let settled = (0..positions.len())
            .rev()
            .take_while(|&at| analyses[at].proved && for_black(at) == last);
        Review {
            chances: (1..positions.len()).map(for_black).collect(),
            turning_points,
            proved: settled.last().map(|at| {
                (
                    at,
                    if last > 0.5 {
                        Color::Black
                    } else {
                        Color::White
                    },
                )
            }),
        }
    }
}

fn chance_of(color: Color, position: &Moment, analysis: &Analysis) -> f32 {
    if position.to_move == color {
        analysis.chance
    } else {
        1.0 - analysis.chance
    }
}

/// Analyses from the end, so that each position gains from what is known of the next.
fn backwards(positions: &[Moment], steps: &[Step], work: u64) -> Vec<Analysis> {
    let boards: Vec<(&Board, Color)> = positions
        .iter()
        .rev()
        .map(|it| (&it.board, it.to_move))
        .collect();
    let mut analyses = engine::analyse(
        &boards,
        (WORK_FACTOR * work / boards.len() as u64).max(LEAST_WORK_A_MOVE),
    );
    analyses.reverse();
    for (at, step) in steps.iter().enumerate().rev() {
        let (Step::Place(color, played), next) = (*step, &positions[at + 1]) else {
            continue;
        };
        let mut after = positions[at].board.clone();
        after.set(played, Some(color));
        if analyses[at].proved || (&after, color.other()) != (&next.board, next.to_move) {
            continue;
        }
        let chance = 1.0 - analyses[at + 1].chance;
        if chance >= analyses[at].chance {
            analyses[at] = Analysis {
                chance,
                proved: analyses[at + 1].proved && chance == 1.0,
                moves: vec![(played, chance)],
            };
        } else if analyses[at]
            .moves
            .first()
            .is_some_and(|best| best.0 == played)
        {
            // The search overrated the move that was played, so its second choice may be the better.
            let second = analyses[at]
                .moves
                .get(1)
                .copied()
                .filter(|second| second.1 > chance);
            let best = second.unwrap_or((played, chance));
            analyses[at] = Analysis {
                chance: best.1,
                proved: false,
                moves: vec![best],
            };
        }
    }
    analyses
}
