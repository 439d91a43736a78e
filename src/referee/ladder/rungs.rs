//! Joining and leaving the ladder, and moving the rungs after a game.

use anyhow::Result;

use super::standings::{self, LadderSubject};
use crate::club::{GameId, Player, PlayerId, StoredGame};
use crate::hex::Seat;
use crate::ladder::{Ladder, LadderName, promote};
use crate::referee::actor::Correspondent;
use crate::referee::players;
use crate::referee::refusal::CommandResult;
use crate::referee::tx::Tx;
use crate::wording::{Message, messages};

/// In a ladder game, the challenger always moves first.
pub const CHALLENGER: Seat = Seat::First;
const DEFENDER: Seat = Seat::Second;

messages! {
    Joined { ladder: LadderName, rung: u32 },
    Left { ladder: LadderName, games: bool },
    RungKept { ladder: LadderName, rung: u32 },
    RungChanged { ladder: LadderName, from: u32, to: u32, up: bool },
    AlreadyOnLadder { ladder: LadderName, rung: u32 },
    NotOnLadder { ladder: LadderName, command: Message },
    RemovedForTimeouts { ladder: LadderName, games: u32, command: Message },
}

pub fn join(tx: &mut Tx, sender: &Correspondent, on: Ladder) -> CommandResult {
    let ladder = on.name;
    let player = players::enrol(tx, sender.contact)?.id;
    if let Some(rung) = tx.db.rung_of(ladder, player)? {
        return Err(AlreadyOnLadder { ladder, rung }.into());
    }
    start_afresh(tx, player)?;
    tx.db
        .reorder_ladder(ladder, None, tx.now, |order| order.push(player))?;
    let rung = tx.db.rung_of(ladder, player)?.unwrap_or_default();
    tx.outbox
        .letter(sender.contact, LadderSubject)
        .say(Joined { ladder, rung });
    Ok(standings::show(tx, sender, on)?)
}

/// Keeps a newcomer to a ladder from being removed at once, for earlier timeouts or silence.
pub fn start_afresh(tx: &Tx, player: PlayerId) -> Result<()> {
    tx.db.update_player(player, |player| {
        player.timeouts = 0;
        player.active_at = tx.now;
    })?;
    Ok(())
}

pub fn leave(tx: &mut Tx, sender: &Correspondent, ladder: LadderName) -> CommandResult {
    let (player, _) = sender_and_rung(tx, sender, ladder)?;
    remove_from(tx, ladder, player.id)?;
    let games = tx.db.count_ladder_games(ladder, player.id)? != (0, 0);
    tx.outbox
        .letter(sender.contact, LadderSubject)
        .say(Left { ladder, games });
    Ok(())
}

/// Takes a player off every ladder.
pub fn remove(tx: &Tx, player: PlayerId) -> Result<()> {
    for (ladder, _) in tx.db.rungs_of(player)? {
        remove_from(tx, ladder, player)?;
    }
    Ok(())
}

/// Takes a player off each ladder whose limit of timeouts in a row they have reached. `game` is the
/// one that they have just lost.
pub fn remove_for_timeouts(tx: &mut Tx, player: &Player, game: GameId) -> Result<()> {
    for Ladder { name, rules } in tx.settings.ladders() {
        if player.timeouts >= rules.timeouts_before_removal
            && tx.db.rung_of(name, player.id)?.is_some()
        {
            remove_from(tx, name, player.id)?;
            let news = RemovedForTimeouts {
                ladder: name,
                games: player.timeouts,
                command: Message::Command(name.in_command("ladder join")),
            };
            tx.tell_consequence(player.id, game, news)?;
        }
    }
    Ok(())
}

/// Takes a player off one ladder. The games in which they defend go on, and a challenger who wins
/// gets the rung that they held.
pub fn remove_from(tx: &Tx, ladder: LadderName, player: PlayerId) -> Result<()> {
    let rung = tx.db.rung_of(ladder, player)?;
    for mut stored in tx.db.open_games_of(player)? {
        if stored.seat_of(player) == Some(DEFENDER)
            && stored.ladder() == Some(ladder)
            && let Some(terms) = &mut stored.terms
        {
            terms.vacated_rung = terms.vacated_rung.or(rung);
            tx.db.save_game(&mut stored)?;
        }
    }
    tx.db.reorder_ladder(ladder, None, tx.now, |order| {
        order.retain(|&other| other != player)
    })
}

/// The sender and their rung, or a refusal if they are not on this ladder.
pub fn sender_and_rung(
    tx: &Tx,
    sender: &Correspondent,
    ladder: LadderName,
) -> CommandResult<(Player, u32)> {
    let refusal = || NotOnLadder {
        ladder,
        command: Message::Command(ladder.in_command("ladder join")),
    };
    let player = sender.player(tx)?.ok_or_else(refusal)?;
    let rung = tx.db.rung_of(ladder, player.id)?.ok_or_else(refusal)?;
    Ok((player, rung))
}

/// After a ladder game, gives a challenger who has won the defender's rung, and tells both players
/// where they stand.
pub fn settle_rungs(tx: &mut Tx, stored: &StoredGame, winner: PlayerId) -> Result<()> {
    let Some(ladder) = stored.ladder() else {
        return Ok(());
    };
    let mut before = Vec::new();
    for player in stored.players() {
        before.push((player, tx.db.rung_of(ladder, player)?));
    }
    if stored.seat_of(winner) == Some(CHALLENGER)
        && let Some(rung) = rung_at_stake(tx, ladder, stored)?
    {
        tx.db
            .reorder_ladder(ladder, Some(stored.id), tx.now, |order| {
                promote(order, winner, rung)
            })?;
    }
    for (player, from) in before {
        if let Some((from, to)) = from.zip(tx.db.rung_of(ladder, player)?) {
            tx.tell_consequence(player, stored.id, rung_news(ladder, from, to))?;
            tx.db.mark_rung_told(ladder, player, None)?;
        }
    }
    Ok(())
}

pub fn rung_news(ladder: LadderName, from: u32, to: u32) -> Message {
    if from == to {
        RungKept { ladder, rung: to }.into()
    } else {
        RungChanged {
            ladder,
            from,
            to,
            up: to < from,
        }
        .into()
    }
}

fn rung_at_stake(tx: &Tx, ladder: LadderName, stored: &StoredGame) -> Result<Option<u32>> {
    let vacated = stored.terms.and_then(|terms| terms.vacated_rung);
    match stored.side(DEFENDER).player() {
        Some(defender) if vacated.is_none() => tx.db.rung_of(ladder, defender),
        _ => Ok(vacated),
    }
}
