//! Putting the rungs right after a corrected result, unless somebody has built on them since.

use anyhow::Result;

use crate::club::{GameRecord, PlayerId};
use crate::hex::Seat;
use crate::ladder::{LadderName, promote};
use crate::referee::ladder::{CHALLENGER, rung_news};
use crate::referee::outbox::Outbox;
use crate::referee::tx::Tx;
use crate::store::RungEffect;
use crate::wording::{Message, messages};

messages! {
    RungsAwaitOrganiser,
    RungsLeftToDecide { challenger: String, defender: String, wins_rung: bool },
}

/// The record has its new result. Returns what is left for the organiser to decide.
pub fn rework_rungs(
    tx: Tx,
    outbox: &mut Outbox,
    record: &GameRecord,
    old_winner: Option<Seat>,
) -> Result<Option<Message>> {
    let players: Vec<PlayerId> = record.players().collect();
    let (Some(ladder), &[challenger, defender]) = (record.ladder(), &players[..]) else {
        return Ok(None);
    };
    let effects = tx.db.rung_effects(record.id)?;
    let wins_rung = record.game.outcome().map(|it| it.winner) == Some(CHALLENGER);
    let rungs_before = [
        tx.db.rung_of(ladder, challenger)?,
        tx.db.rung_of(ladder, defender)?,
    ];
    let is_settled = match (wins_rung, effects.is_empty()) {
        (true, true) => give_rung(tx, ladder, record, challenger, rungs_before)?,
        (false, false) => take_rung_back(tx, ladder, record, &effects)?,
        // The organiser may have given the rung by hand.
        (false, true) => old_winner != Some(CHALLENGER) || !has_moved(tx, record, &players)?,
        (true, false) => true,
    };
    for (player, from) in players.into_iter().zip(rungs_before) {
        if !is_settled {
            outbox.tell_consequence(tx, player, record.id, RungsAwaitOrganiser)?;
        } else if let Some((from, to)) = from.zip(tx.db.rung_of(ladder, player)?) {
            outbox.tell_consequence(tx, player, record.id, rung_news(ladder, from, to))?;
            tx.db.mark_rung_told(ladder, player, None)?;
        }
    }
    let [challenger, defender] = Seat::BOTH.map(|seat| record.side(seat).name());
    let left = RungsLeftToDecide {
        challenger,
        defender,
        wins_rung,
    };
    Ok((!is_settled).then(|| left.into()))
}

/// `rungs` are the challenger's and the defender's.
fn give_rung(
    tx: Tx,
    ladder: LadderName,
    record: &GameRecord,
    challenger: PlayerId,
    rungs: [Option<u32>; 2],
) -> Result<bool> {
    let [Some(from), Some(to)] = rungs else {
        return Ok(false);
    };
    if from < to {
        return Ok(true);
    }
    let passed = tx.db.part_of_ladder(ladder, to - 1, from - to + 1)?;
    let passed: Vec<PlayerId> = passed.iter().map(|rung| rung.player.id).collect();
    if has_moved(tx, record, &passed)? {
        return Ok(false);
    }
    tx.db
        .reorder_ladder(ladder, Some(record.id), tx.now, |order| {
            promote(order, challenger, to)
        })?;
    Ok(true)
}

fn take_rung_back(
    tx: Tx,
    ladder: LadderName,
    record: &GameRecord,
    effects: &[RungEffect],
) -> Result<bool> {
    for effect in effects {
        let has_stayed = tx.db.rung_of(ladder, effect.player)? == Some(effect.to);
        if !has_stayed || has_moved(tx, record, &[effect.player])? {
            return Ok(false);
        }
    }
    tx.db
        .reorder_ladder(ladder, Some(record.id), tx.now, |order| {
            // The game only shuffled these players among their rungs.
            for effect in effects {
                order[effect.from as usize - 1] = effect.player;
            }
        })?;
    Ok(true)
}

fn has_moved(tx: Tx, since: &GameRecord, players: &[PlayerId]) -> Result<bool> {
    for &player in players {
        if tx.db.rung_has_changed_since(player, since)? {
            return Ok(true);
        }
    }
    Ok(false)
}
