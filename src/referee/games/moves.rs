//! Moves and resignation.

use anyhow::Result;

use super::legality::{Illegal, game_after};
use super::seated::{OlderBoard, SeatedGame};
use super::turn::{send_boards, start_turn};
use super::{finish, invitations, notes, vacation};
use crate::clock::HOUR;
use crate::club::{MOVES_WITH_INSTRUCTIONS, Status, StoredGame};
use crate::command::TypedMove;
use crate::hex::{Cell, Move};
use crate::reader::AmountOfProse;
use crate::referee::actor::Correspondent;
use crate::referee::outbox::Purpose;
use crate::referee::refusal::{CommandResult, Effect, require};
use crate::referee::tx::Tx;
use crate::wording::messages;

/// How long a move that we read out of prose can be taken back without the opponent's consent.
const TIME_TO_RETRACT: i64 = HOUR;

messages! {
    MayRetract,
    Played { cell: Cell },
    Swapped { cell: Cell },
    OpponentOpens,
    NotYourTurn,
}

pub fn play(
    tx: &mut Tx,
    sender: &Correspondent,
    mut seated: SeatedGame,
    typed: TypedMove,
) -> CommandResult<Effect> {
    // Answering an invitation with a move accepts it.
    if seated.stored.status == Status::Invited && seated.awaits_consent() {
        require(
            seated.stored.game.to_move() == Some(seated.seat),
            OpponentOpens,
        )?;
        invitations::accept_invitation(tx, &mut seated)?;
    }
    seated.check_current(sender)?;
    require(sender.outdated_in(seated.stored.id).is_none(), OlderBoard)?;
    require(seated.is_own_turn(), NotYourTurn)?;
    let after = game_after(&seated.stored.game, typed)?;

    let mut stored = seated.stored;
    if stored.terms.is_some() {
        vacation::note_presence(tx, seated.player)?;
        // Ending a vacation changes the clock.
        stored = tx.db.game(stored.id)?;
    }
    notes::drop_if_used(tx, &stored, seated.player)?;
    tx.db.update_player(seated.player, |it| {
        it.moves_made = MOVES_WITH_INSTRUCTIONS.min(it.moves_made + 1)
    })?;
    if let Some(cell) = after.last_stone() {
        let receipt = tx.outbox.receipt(sender.contact, Some(stored.id));
        if sender.amount_of_prose != AmountOfProse::Bare || !receipt.letter.blocks.is_empty() {
            receipt.keep_receipt();
        } else if receipt.is_receipt() {
            receipt.purpose = Purpose::PlainMoveReceipt;
        }
        match typed.mv {
            Move::Swap => receipt.say(Swapped { cell }),
            Move::Place(_) => receipt.say(Played { cell }),
        }
    }
    advance(tx, &mut stored, typed.mv)?;
    if sender.amount_of_prose == AmountOfProse::InProse
        && !stored.is_over()
        && let Some(terms) = &mut stored.terms
    {
        terms.retractable_until = tx.now + TIME_TO_RETRACT;
        tx.db.save_game(&mut stored)?;
        tx.outbox
            .receipt(sender.contact, Some(stored.id))
            .say(MayRetract);
    }
    Ok(Effect::ChangedGame)
}

pub fn resign(
    tx: &mut Tx,
    sender: &Correspondent,
    seated: &mut SeatedGame,
) -> CommandResult<Effect> {
    if seated.stored.status == Status::Invited {
        invitations::call_off_invitation(tx, seated)?;
        return Ok(Effect::Done);
    }
    seated.check_current(sender)?;
    seated
        .stored
        .game
        .resign(seated.seat)
        .map_err(|why| Illegal { why })?;
    finish::conclude(tx, &mut seated.stored)?;
    Ok(Effect::ChangedGame)
}

/// Plays a legal move for whoever is to move, and tells everyone else.
pub(super) fn advance(tx: &mut Tx, stored: &mut StoredGame, mv: Move) -> Result<()> {
    let mover = stored.person_to_move().map(|(_, player)| player);
    let earlier_moves = stored.game.moves().len();
    stored.game.play(mv)?;
    if let Some(terms) = &mut stored.terms {
        let banks = terms.clock.both_left(tx.now);
        tx.db.save_clocks_before(stored.id, earlier_moves, banks)?;
        terms.clock.add_bonus(tx.now);
    }
    if stored.game.outcome().is_some() {
        return finish::conclude(tx, stored);
    }
    start_turn(tx, stored)?;
    send_boards(tx, stored, mover)
}
