//! Joining and leaving the ladder, and moving the rungs after a game.

use anyhow::Result;

use super::standings::{self, LadderSubject};
use crate::club::{GameRecord, Player, PlayerId};
use crate::hex::Seat;
use crate::ladder::promote;
use crate::referee::actor::Correspondent;
use crate::referee::outbox::Outbox;
use crate::referee::players;
use crate::referee::refusal::CommandResult;
use crate::referee::tx::Tx;
use crate::wording::{Message, messages};

/// The challenger of a ladder game always opens.
pub const CHALLENGER: Seat = Seat::First;
const DEFENDER: Seat = Seat::Second;

messages! {
    Joined { rung: u32 },
    Left { games: bool },
    RungKept { rung: u32 },
    RungChanged { from: u32, to: u32, up: bool },
    AlreadyOnLadder { rung: u32 },
    NotOnLadder,
}

pub fn join(tx: Tx, outbox: &mut Outbox, sender: &Correspondent) -> CommandResult {
    let player = players::enrol(tx, sender.contact)?.id;
    if let Some(rung) = tx.db.rung_of(player)? {
        return Err(AlreadyOnLadder { rung }.into());
    }
    tx.db.update_player(player, |player| {
        player.timeouts = 0;
        player.active_at = tx.now;
    })?;
    tx.db
        .reorder_ladder(None, tx.now, |order| order.push(player))?;
    let rung = tx.db.rung_of(player)?.unwrap_or_default();
    outbox
        .letter(sender.contact, LadderSubject)
        .say(Joined { rung });
    Ok(standings::show(tx, outbox, sender)?)
}

pub fn leave(tx: Tx, outbox: &mut Outbox, sender: &Correspondent) -> CommandResult {
    let (player, _) = climber(tx, sender)?;
    remove(tx, player.id)?;
    let games = tx.db.ladder_load(player.id)? != (0, 0);
    outbox
        .letter(sender.contact, LadderSubject)
        .say(Left { games });
    Ok(())
}

/// The games that the player defends go on, for the rung that they hold now.
pub fn remove(tx: Tx, player: PlayerId) -> Result<()> {
    let rung = tx.db.rung_of(player)?;
    for mut record in tx.db.open_games_of(player)? {
        if record.seat_of(player) == Some(DEFENDER)
            && let Some(terms) = record.terms.as_mut().filter(|terms| terms.ladder)
        {
            terms.vacated_rung = terms.vacated_rung.or(rung);
            tx.db.save_game(&mut record)?;
        }
    }
    tx.db
        .reorder_ladder(None, tx.now, |order| order.retain(|&other| other != player))
}

/// The sender, and their rung.
pub fn climber(tx: Tx, sender: &Correspondent) -> CommandResult<(Player, u32)> {
    let player = sender.player(tx)?.ok_or(NotOnLadder)?;
    let rung = tx.db.rung_of(player.id)?.ok_or(NotOnLadder)?;
    Ok((player, rung))
}

/// A challenger who has won takes the defender's rung.
pub fn settle_rungs(
    tx: Tx,
    outbox: &mut Outbox,
    record: &GameRecord,
    winner: PlayerId,
) -> Result<()> {
    let mut before = Vec::new();
    for player in record.players() {
        before.push((player, tx.db.rung_of(player)?));
    }
    if record.seat_of(winner) == Some(CHALLENGER)
        && let Some(rung) = rung_at_stake(tx, record)?
    {
        tx.db.reorder_ladder(Some(record.id), tx.now, |order| {
            promote(order, winner, rung)
        })?;
    }
    for (player, from) in before {
        if let Some((from, to)) = from.zip(tx.db.rung_of(player)?) {
            outbox.tell_consequence(tx, player, record.id, rung_news(from, to))?;
            tx.db.mark_rung_told(player, None)?;
        }
    }
    Ok(())
}

pub fn rung_news(from: u32, to: u32) -> Message {
    if from == to {
        RungKept { rung: to }.into()
    } else {
        RungChanged {
            from,
            to,
            up: to < from,
        }
        .into()
    }
}

fn rung_at_stake(tx: Tx, record: &GameRecord) -> Result<Option<u32>> {
    let vacated = record.terms.and_then(|terms| terms.vacated_rung);
    match record.side(DEFENDER).player() {
        Some(defender) if vacated.is_none() => tx.db.rung_of(defender),
        _ => Ok(vacated),
    }
}
