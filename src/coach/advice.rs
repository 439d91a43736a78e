//! Advice on what to play in a position, for `hint` and `analyze`.

use super::{Effort, Explanation, Question, Reason};
use crate::engine::{Analysis, OpeningValue};
use crate::hex::Cell;
use crate::record::RecordPosition;

/// The length of a line of expected play. A longer one is hard to follow on one diagram, and
/// unlikely to be played.
const MOVES_IN_A_LINE: usize = 4;
/// The length of the line that a move forestalls.
const MOVES_FORESTALLED: usize = 3;
/// Each further move of a line is searched with the effort divided by this.
const LINE_DIVISOR: u64 = 32;
/// Below this winning chance a hint gives no figures. They assume an opponent who makes no mistake,
/// and would only tell the player to give up.
const HARD_PRESSED: f32 = 0.1;
/// Figures that are fewer percentage points apart than this say the same thing.
const LEAST_CHANGE: u8 = 3;

/// A chance as a percentage from 1 to 99, so that an estimate never claims to be certain.
pub fn as_percent(chance: f32) -> u8 {
    (100.0 * chance).round().clamp(1.0, 99.0) as u8
}

/// Whether two chances differ by enough to be worth a remark.
pub(super) fn is_another_figure(one: f32, other: f32) -> bool {
    as_percent(one).abs_diff(as_percent(other)) >= LEAST_CHANGE
}

/// A move, with what it does and how the game may continue.
#[derive(Clone, Debug)]
pub struct Idea {
    pub cell: Cell,
    pub explanation: Explanation,
    /// The move, and then those that the engine expects from each side in turn.
    pub line: Vec<Cell>,
    /// If the move has no reason, the line that the opponent would start if it were their turn.
    /// Empty if the engine expects their first move anyway.
    pub forestalled: Vec<Cell>,
}

impl Idea {
    pub fn of(position: &RecordPosition, cell: Cell, effort: Effort) -> Idea {
        let effort = effort.divided_by(LINE_DIVISOR);
        let explanation = Explanation::of(&position.board, position.to_move, cell);
        let sequel = expected_line(position.after(cell), MOVES_IN_A_LINE - 1, effort);
        let passed = RecordPosition {
            to_move: position.to_move.other(),
            ..position.clone()
        };
        let has_effect = explanation.reasons.is_empty()
            && !position.is_start()
            && effort.recall(&passed).best() != sequel.first().copied();
        Idea {
            cell,
            explanation,
            line: [cell].into_iter().chain(sequel).collect(),
            forestalled: match has_effect {
                true => expected_line(passed, MOVES_FORESTALLED, effort),
                false => Vec::new(),
            },
        }
    }
}

fn expected_line(mut position: RecordPosition, length: usize, effort: Effort) -> Vec<Cell> {
    let next_move = || {
        let cell = effort.recall(&position).best()?;
        position = position.after(cell);
        Some(cell)
    };
    std::iter::from_fn(next_move).take(length).collect()
}

const MOVES_IN_A_HINT: usize = 3;
const MOVES_IN_AN_ANALYSIS: usize = 6;

/// The answer to `hint` or `analyze`.
#[derive(Clone, Debug)]
pub struct Advice {
    pub position: RecordPosition,
    pub analysis: Analysis,
    /// The best move, unless the game is over.
    pub best: Option<Idea>,
    /// Whether the diagram shows the winning chance of every move that the search considered.
    pub with_map: bool,
    /// Whether it names the best move and gives no figures.
    pub is_only_a_try: bool,
    /// The main reason for each of the best few moves in `analysis`, in the same order.
    pub reasons: Vec<Option<Reason>>,
    /// If the player may swap: the first stone, and what it is worth to its owner.
    pub swap: Option<(Cell, OpeningValue)>,
    /// The mover's chance as the reader was given it before, if that was another figure.
    pub earlier_chance: Option<f32>,
    /// The move that the reader was advised to play then, if the coach has really left it.
    pub earlier_best: Option<Cell>,
}

impl Advice {
    pub fn on(position: &RecordPosition, question: Question, swap: bool, effort: Effort) -> Advice {
        let board = &position.board;
        let analysis = effort.analyse(position);
        let with_map = question != Question::Hint;
        let moves_to_name = if with_map {
            MOVES_IN_AN_ANALYSIS
        } else {
            MOVES_IN_A_HINT
        };
        let reasons = analysis
            .moves
            .iter()
            .take(moves_to_name)
            .map(|&(cell, _)| Explanation::of(board, position.to_move, cell).main_reason())
            .collect();
        let swap = match position.last {
            Some(stone) if swap => Some((stone, OpeningValue::of(board.size(), stone))),
            _ => None,
        };
        let differs = |chance: &f32| is_another_figure(*chance, analysis.chance);
        let earlier_chance = effort.opinion.told_chance(position).filter(differs);
        let is_given_up = |&cell: &Cell| {
            let is_worse = analysis.chance_with(cell).as_ref().is_some_and(differs);
            Some(cell) != analysis.best() && (is_worse || earlier_chance.is_some())
        };
        let earlier_best = effort.opinion.told(position).and_then(|it| it.best());
        let earlier_best = earlier_best.filter(is_given_up);
        let is_only_a_try = !with_map && analysis.chance < HARD_PRESSED;
        let advises_swap = swap.is_some_and(|(_, value)| value.is_worth_swapping());
        if !is_only_a_try && !advises_swap {
            effort.opinion.tell(position, moves_to_name);
        }
        Advice {
            earlier_chance,
            earlier_best,
            is_only_a_try,
            position: position.clone(),
            best: analysis.best().map(|cell| Idea::of(position, cell, effort)),
            with_map,
            analysis,
            reasons,
            swap,
        }
    }
}
