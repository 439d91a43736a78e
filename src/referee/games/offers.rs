//! Offers to undo a move or to abort a game. A person has to agree to them, and the bot always
//! does.

use super::seated::{GameOver, SeatedGame};
use super::turn::{send_boards, start_turn};
use super::{conditional, finish, invitations, moves};
use crate::clock::DAY;
use crate::club::{Offer, Status, StoredGame, VoidCause, WinClaim};
use crate::hex::Seat;
use crate::referee::actor::Correspondent;
use crate::referee::refusal::{CommandResult, Effect, require};
use crate::referee::tx::Tx;
use crate::store::RollingCount;
use crate::wording::{Message, joined_with_and, messages, move_list};

/// Offers in one game. They are limited, because each is a mail to the opponent.
const OFFERS: RollingCount = RollingCount {
    kind: "offers",
    seconds: DAY,
};
const MAX_OFFERS: u32 = 10;

messages! {
    OfferAccepted { name: String, you: bool, offer: Offer },
    OfferDeclined { name: String, you: bool, offer: Offer },
    Aborted,
    Retracted { name: String },
    TookBack { moves: Message },
    CancellingIsResigning { ladder: bool },
    pub NothingOffered,
    NothingToUndo,
    OfferPending,
    TooManyOffers,
}

pub fn undo(tx: &mut Tx, sender: &Correspondent, seated: SeatedGame) -> CommandResult<Effect> {
    propose(tx, sender, seated, Offer::Undo)
}

pub fn abort(tx: &mut Tx, sender: &Correspondent, mut seated: SeatedGame) -> CommandResult<Effect> {
    if seated.stored.status == Status::Invited {
        invitations::call_off_invitation(tx, &mut seated)?;
        return Ok(Effect::Done);
    }
    if seated.stored.has_stakes() {
        tx.outbox
            .draft(sender.contact, Some(seated.stored.id))
            .say(CancellingIsResigning {
                ladder: seated.stored.is_for_ladder(),
            });
        return moves::resign(tx, sender, &mut seated);
    }
    propose(tx, sender, seated, Offer::Abort)
}

/// Accepts an invitation or an offer.
pub fn accept(
    tx: &mut Tx,
    sender: &Correspondent,
    mut seated: SeatedGame,
) -> CommandResult<Effect> {
    if seated.stored.status == Status::Invited {
        require(seated.awaits_consent(), NothingOffered)?;
        invitations::accept_invitation(tx, &mut seated)?;
        return Ok(Effect::ChangedGame);
    }
    let offer = take_offer(sender, &mut seated)?;
    seated.tell_both(tx, |name, you| OfferAccepted { name, you, offer })?;
    grant(tx, &mut seated.stored, seated.seat.other(), offer)
}

pub fn decline(
    tx: &mut Tx,
    sender: &Correspondent,
    mut seated: SeatedGame,
) -> CommandResult<Effect> {
    if seated.stored.status == Status::Invited {
        invitations::call_off_invitation(tx, &mut seated)?;
        return Ok(Effect::Done);
    }
    let offer = take_offer(sender, &mut seated)?;
    seated.tell_both(tx, |name, you| OfferDeclined { name, you, offer })?;
    tx.db.save_game(&mut seated.stored)?;
    Ok(Effect::ChangedGame)
}

/// Removes the opponent's offer from the game, in order to answer it.
fn take_offer(sender: &Correspondent, seated: &mut SeatedGame) -> CommandResult<Offer> {
    require(!seated.stored.is_over(), GameOver)?;
    require(seated.awaits_consent(), NothingOffered)?;
    seated.check_current(sender)?;
    let pending = seated
        .stored
        .terms
        .as_mut()
        .and_then(|terms| terms.offer.take());
    let (_, offer) = pending.ok_or(NothingOffered)?;
    Ok(offer)
}

fn propose(
    tx: &mut Tx,
    sender: &Correspondent,
    mut seated: SeatedGame,
    offer: Offer,
) -> CommandResult<Effect> {
    seated.check_current(sender)?;
    let pending = seated.stored.terms.and_then(|terms| terms.offer);
    if pending == Some((seated.seat.other(), offer)) {
        return accept(tx, sender, seated);
    }
    let has_moved = seated.stored.game.last_choice_of(seated.seat).is_some();
    require(offer != Offer::Undo || has_moved, NothingToUndo)?;
    let Some(opponent) = seated.opponent() else {
        return grant(tx, &mut seated.stored, seated.seat, offer);
    };
    let is_retractable = seated
        .stored
        .terms
        .is_some_and(|terms| terms.retractable_until > tx.now);
    let retracts = offer == Offer::Undo && is_retractable && !seated.is_own_turn();
    require(retracts || pending.is_none(), OfferPending)?;
    let pair = format!("{} {opponent}", seated.player);
    require(tx.spend(OFFERS, &pair, MAX_OFFERS)?, TooManyOffers)?;
    if retracts {
        tx.tell(
            opponent,
            seated.stored.id,
            Retracted {
                name: seated.own_name(),
            },
        )?;
        return grant(tx, &mut seated.stored, seated.seat, offer);
    }
    if let Some(terms) = &mut seated.stored.terms {
        terms.offer = Some((seated.seat, offer));
    }
    tx.db.save_game(&mut seated.stored)?;
    tx.board_for(seated.player, seated.stored.id)?;
    tx.board_for(opponent, seated.stored.id)?;
    Ok(Effect::Done)
}

fn grant(tx: &mut Tx, stored: &mut StoredGame, asker: Seat, offer: Offer) -> CommandResult<Effect> {
    match offer {
        Offer::Abort => finish::void(tx, stored, VoidCause::Aborted, Aborted)?,
        Offer::Undo => take_back(tx, stored, asker)?,
    }
    Ok(Effect::ChangedGame)
}

/// Takes back the asker's last move and any answer to it, and puts both clocks back to just before
/// that move.
fn take_back(tx: &mut Tx, stored: &mut StoredGame, asker: Seat) -> CommandResult {
    let kept = stored.game.last_choice_of(asker).ok_or(NothingToUndo)?;
    let moves = joined_with_and(stored.game.moves()[kept..].chunks(1).map(move_list));
    stored.game = stored.game.after(kept);
    if let Some(claim) = &mut stored.bot_terms.claim {
        *claim = WinClaim::Withdrawn;
    }
    if let Some(terms) = &mut stored.terms {
        // A move from an older database has no recorded clocks. Then only the current turn's time
        // is given back.
        let banks = tx.db.clocks_before(stored.id, kept)?;
        terms
            .clock
            .put_back(banks.unwrap_or(terms.clock.banks), tx.now);
    }
    for player in stored.players() {
        let Some(contact) = tx.db.player(player)?.contact else {
            continue;
        };
        // Against the bot, a move in the same mail makes this wait for the bot's answer.
        let draft = match stored.terms {
            Some(_) => tx.outbox.draft(contact, Some(stored.id)),
            None => tx.outbox.receipt(contact, Some(stored.id)),
        };
        draft.say(TookBack {
            moves: moves.clone(),
        });
        if !tx.db.plan(stored.id, player)?.paths().is_empty() {
            draft.say(conditional::PlanDropped);
        }
    }
    tx.db.drop_plans(stored.id)?;
    start_turn(tx, stored)?;
    Ok(send_boards(tx, stored, stored.side(asker).player())?)
}
