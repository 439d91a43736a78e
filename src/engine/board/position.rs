//! A position as the rest of the program hands it to the engine.

use crate::hex::{Board, Cell, Color, Game};

/// A position in which the bot is asked to move.
#[derive(Clone, Debug)]
pub struct Position {
    pub board: Board,
    pub to_move: Color,
    /// The last stone played. The lowest level answers next to it, and external engines are told it
    /// last.
    pub last: Option<Cell>,
    /// Whether the game has a swap that has not been used or passed up.
    pub swap: bool,
}

impl Position {
    /// The game's current position, or `None` if the game is over.
    pub fn of(game: &Game) -> Option<Position> {
        Some(Position {
            board: game.board().clone(),
            to_move: game.color_of(game.to_move()?),
            last: game.last_stone(),
            swap: game.rules().opening.allows_swap() && game.moves().len() < 2,
        })
    }
}

/// A move that wins at once, or else one that blocks such a move of the opponent.
pub fn forced_move(board: &Board, to_move: Color) -> Option<Cell> {
    winning_cell(board, to_move).or_else(|| winning_cell(board, to_move.other()))
}

/// A cell that completes the chain of `color`.
pub fn winning_cell(board: &Board, color: Color) -> Option<Cell> {
    if board.stones_of(color).count() + 1 < board.size().side() {
        return None;
    }
    let mut trial = board.clone();
    board.free_cells().find(|&cell| {
        trial.set(cell, Some(color));
        let wins = trial.winning_chain(color).is_some();
        trial.set(cell, None);
        wins
    })
}
