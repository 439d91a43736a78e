//! Checking a player's moves against the rules of Hex, with a refusal that says what is wrong.

use crate::command::TypedMove;
use crate::hex::{Cell, Game, IllegalMove, Move, Size};
use crate::referee::refusal::{CommandError, CommandResult, require};
use crate::wording::messages;

messages! {
    WrongMoveNumber { claimed: usize, actual: usize },
    pub Illegal { why: IllegalMove },
    OffBoard { cell: Cell, last: Cell },
    OtherSwap,
    pub BadLine { step: usize, why: IllegalMove },
}

/// The game after one move. A move number or a form of swap that came with it must fit too.
pub(super) fn game_after(game: &Game, typed: TypedMove) -> CommandResult<Game> {
    let rules = game.rules();
    let actual = game.moves().len() + 1;
    if let Some(claimed) = typed.number {
        require(claimed == actual, WrongMoveNumber { claimed, actual })?;
    }
    let mut after = game.clone();
    after
        .play(typed.mv)
        .map_err(|why| illegal(why, rules.size))?;
    require(
        typed.swap_form.is_none_or(|form| form == rules.opening),
        OtherSwap,
    )?;
    Ok(after)
}

/// The game after a line of moves.
pub(super) fn play_through(game: &Game, moves: &[Move]) -> CommandResult<Game> {
    let mut game = game.clone();
    for (step, &mv) in (1..).zip(moves) {
        game.play(mv).map_err(|why| BadLine { step, why })?;
    }
    Ok(game)
}

/// The refusal of an illegal move on a board of this size.
pub fn illegal(why: IllegalMove, size: Size) -> CommandError {
    match why {
        IllegalMove::OffBoard(cell) => OffBoard {
            cell,
            last: size.last_cell(),
        }
        .into(),
        why => Illegal { why }.into(),
    }
}
