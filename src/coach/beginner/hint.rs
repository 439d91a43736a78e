//! The answer to `hint` against a weak bot: one move, and one thing that it can be seen to do.

use super::{WeakBot, winning_cells};
use crate::coach::reason::AttackedBridge;
use crate::coach::{Effort, Reason};
use crate::engine;
use crate::hex::Cell;
use crate::record::RecordPosition;

/// How many of the engine's best moves are tried out against the bot.
const ENGINE_MOVES_TRIED: usize = 3;
/// Saving a bridge is the move that a beginner understands, so it is preferred to the engine's
/// choice unless it costs more of the winning chance than this.
const PRICE_OF_CLARITY: f32 = 0.05;

#[derive(Clone, Debug)]
pub struct SimpleHint {
    pub position: RecordPosition,
    pub cell: Cell,
    pub purpose: Purpose,
    /// If the move is a block, another cell on which the bot can win at once.
    pub other_threat: Option<Cell>,
}

/// What a move can be seen to do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Purpose {
    Shape(Reason),
    /// It is a first stone that is not worth a swap.
    ModestOpening,
    /// The opponent needs more stones than before.
    Obstructs,
    /// The mover needs fewer stones than before.
    Advances,
    /// None of these can be seen yet.
    Prepares,
}

impl Purpose {
    pub fn of(position: &RecordPosition, cell: Cell) -> Purpose {
        let (before, mover) = (&position.board, position.to_move);
        let after = before.with_stone(cell, mover);
        let changes =
            |color| engine::stones_needed(&after, color) != engine::stones_needed(before, color);
        match Reason::visible(before, mover, cell) {
            Some(reason) => Purpose::Shape(reason),
            None if changes(mover.other()) => Purpose::Obstructs,
            None if changes(mover) => Purpose::Advances,
            None => Purpose::Prepares,
        }
    }
}

impl SimpleHint {
    /// `None` if there is no move to make.
    pub fn on(position: &RecordPosition, bot: WeakBot, effort: Effort) -> Option<SimpleHint> {
        let wins = winning_cells(&position.board, position.to_move);
        let threats = winning_cells(&position.board, position.to_move.other());
        let cell = match wins.first().or(threats.first()) {
            Some(&cell) => cell,
            None => quiet_move(position, bot, effort.divided_by(2))?,
        };
        Some(SimpleHint {
            position: position.clone(),
            cell,
            purpose: Purpose::of(position, cell),
            other_threat: threats.get(1).copied().filter(|_| wins.is_empty()),
        })
    }

    /// The hint for the first move of a game with the swap rule.
    pub fn for_opening(position: &RecordPosition) -> Option<SimpleHint> {
        Some(SimpleHint {
            position: position.clone(),
            cell: *engine::fair_openings(position.board.size()).first()?,
            purpose: Purpose::ModestOpening,
            other_threat: None,
        })
    }
}

/// The move to suggest when neither side can win at once.
fn quiet_move(position: &RecordPosition, bot: WeakBot, effort: Effort) -> Option<Cell> {
    let analysis = effort.analyse(position);
    let &(best, _) = analysis.moves.first()?;
    let bridges = AttackedBridge::all_in(position);
    let mut saves = bridges.iter().map(|bridge| bridge.save);
    if analysis.chance >= 0.5 {
        let is_sound = |&save: &Cell| {
            let chance = effort.divided_by(2).chance_after(position, save);
            chance >= analysis.chance - PRICE_OF_CLARITY
        };
        return Some(saves.find(is_sound).unwrap_or(best));
    }
    let mut known = Vec::from_iter(saves);
    for &(cell, _) in analysis.moves.iter().take(ENGINE_MOVES_TRIED) {
        if !known.contains(&cell) {
            known.push(cell);
        }
    }
    Some(bot.best_try(position, &known, effort).unwrap_or(best))
}
