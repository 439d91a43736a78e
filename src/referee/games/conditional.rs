//! Conditional moves, such as "if e5 then f6". A player's plan starts at the current position, and
//! each move of the opponent either follows it or cancels it.

use anyhow::Result;

use super::legality::play_through;
use super::moves::advance;
use super::seated::SeatedGame;
use crate::club::GameId;
use crate::hex::{Exchange, Game, Move, Plan};
use crate::referee::actor::Correspondent;
use crate::referee::outbox::{Extra, Purpose};
use crate::referee::refusal::{CommandResult, require};
use crate::referee::tx::Tx;
use crate::wording::messages;

const MAX_PATHS: usize = 50;

messages! {
    PlanPlayed { theirs: Move, answer: Move },
    pub PlanDropped,
    PlanOnOwnTurn,
    TooManyPlans { limit: usize },
}

/// Adds a path to the player's plan. An empty path drops the plan.
pub fn plan(
    tx: &mut Tx,
    sender: &Correspondent,
    seated: &SeatedGame,
    path: &[Exchange],
) -> CommandResult {
    let stored = &seated.stored;
    let mut plan = Plan::default();
    if !path.is_empty() {
        seated.check_current(sender)?;
        require(!seated.is_own_turn(), PlanOnOwnTurn)?;
        play_through(&stored.game, &example_of(&stored.game, path))?;
        plan = tx.db.plan(stored.id, seated.player)?;
        plan.add(path.to_vec());
        require(
            plan.paths().len() <= MAX_PATHS,
            TooManyPlans { limit: MAX_PATHS },
        )?;
    }
    tx.db.save_plan(stored.id, seated.player, &plan)?;
    let draft = if stored.is_bots_turn() {
        tx.outbox.receipt(sender.contact, Some(stored.id))
    } else {
        tx.outbox.draft(sender.contact, Some(stored.id))
    };
    draft.include(Extra::Plan);
    Ok(())
}

/// The path as a list of moves to check, with a move that changes nothing in place of each "any".
fn example_of(game: &Game, path: &[Exchange]) -> Vec<Move> {
    let is_named = |mv| {
        path.iter()
            .any(|it| it.theirs == Some(mv) || it.answer == mv)
    };
    let mut game = game.clone();
    let mut moves = Vec::new();
    for exchange in path {
        let is_harmless = |&mv: &Move| {
            let mut after = game.clone();
            !is_named(mv) && after.play(mv).is_ok() && after.outcome().is_none()
        };
        let any = || game.board().free_cells().map(Move::Place).find(is_harmless);
        let theirs = exchange.theirs.or_else(any).unwrap_or(exchange.answer);
        moves.extend([theirs, exchange.answer]);
        if game.play(theirs).is_err() || game.play(exchange.answer).is_err() {
            break;
        }
    }
    moves
}

/// Plays the conditional answer to the move that has just been made, and answers to that in turn.
pub fn play_answers(tx: &mut Tx, game: GameId) -> Result<()> {
    let mut stored = tx.db.game(game)?;
    while let Some((_, player)) = stored.person_to_move()
        && let Some(&theirs) = stored.game.moves().last()
    {
        let mut plan = tx.db.plan(game, player)?;
        if plan.paths().is_empty() {
            break;
        }
        // "Any move" may have taken the very cell of its answer.
        let Some(answer) = plan
            .follow(theirs)
            .filter(|&it| stored.game.check(it).is_ok())
        else {
            tx.db.save_plan(game, player, &Plan::default())?;
            return tx.tell(player, game, PlanDropped);
        };
        tx.db.save_plan(game, player, &plan)?;
        tx.tell(player, game, PlanPlayed { theirs, answer })?;
        advance(tx, &mut stored, answer)?;
        if stored.is_bots_turn()
            && let Some(contact) = tx.db.player(player)?.contact
        {
            tx.outbox.draft(contact, Some(game)).purpose = Purpose::Receipt;
        }
    }
    Ok(())
}
