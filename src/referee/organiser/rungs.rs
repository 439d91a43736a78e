//! `admin rung`: putting a member on a ladder, moving them on it, or taking them off it.

use anyhow::Result;

use super::lookup;
use crate::club::{CaseKind, Player, PlayerId};
use crate::command::NewRung;
use crate::ladder::LadderName;
use crate::referee::ladder::{self, LadderSubject};
use crate::referee::refusal::{CommandResult, require};
use crate::referee::tx::Tx;
use crate::wording::{Message, messages};

messages! {
    MovedByOrganiser { ladder: LadderName, rung: u32 },
    PlacedByOrganiser { ladder: LadderName, rung: u32, show: Message, leave: Message },
    TakenOffByOrganiser { ladder: LadderName, games: bool },
    AuditMoved { ladder: String, name: String, from: u32, to: u32 },
    AuditPlaced { ladder: LadderName, name: String, rung: u32 },
    AuditTakenOff { ladder: LadderName, name: String, rung: u32 },
    pub OrganiserNotOnLadder { ladder: LadderName, name: String },
    OrganiserNoSuchRung { rung: u32, last: u32 },
    OrganiserSameRung { name: String, rung: u32 },
}

/// Returns a description for the audit log.
pub fn set(tx: &mut Tx, ladder: Option<&str>, whom: &str, rung: NewRung) -> CommandResult<Message> {
    let ladder = ladder::named(tx, ladder)?.name;
    let player = lookup::member(tx, whom)?;
    close_cases_of(tx, ladder, player.id)?;
    if ladder.is_main() {
        tx.db.mark_rung_set(player.id)?;
    }
    match rung {
        NewRung(Some(rung)) => put_on(tx, ladder, player, rung),
        NewRung(None) => take_off(tx, ladder, player),
    }
}

fn put_on(tx: &mut Tx, ladder: LadderName, player: Player, rung: u32) -> CommandResult<Message> {
    let Player { id, name, .. } = player;
    let from = tx.db.rung_of(ladder, id)?;
    let last = tx.db.ladder_length(ladder)? + u32::from(from.is_none());
    require(
        (1..=last).contains(&rung),
        OrganiserNoSuchRung { rung, last },
    )?;
    if from == Some(rung) {
        return Err(OrganiserSameRung { name, rung }.into());
    }
    tx.db.reorder_ladder(ladder, None, tx.now, |order| {
        order.retain(|&other| other != id);
        order.insert(rung as usize - 1, id);
    })?;
    tx.db.mark_rung_told(ladder, id, None)?;
    if let Some(from) = from {
        tx.write_to(id, LadderSubject, MovedByOrganiser { ladder, rung })?;
        let ladder = ladder.to_string();
        return Ok(AuditMoved {
            ladder,
            name,
            from,
            to: rung,
        }
        .into());
    }
    ladder::start_afresh(tx, id)?;
    let [show, leave] =
        ["ladder", "ladder leave"].map(|it| Message::Command(ladder.in_command(it)));
    tx.write_to(
        id,
        LadderSubject,
        PlacedByOrganiser {
            ladder,
            rung,
            show,
            leave,
        },
    )?;
    Ok(AuditPlaced { ladder, name, rung }.into())
}

fn take_off(tx: &mut Tx, ladder: LadderName, player: Player) -> CommandResult<Message> {
    let Player { id, name, .. } = player;
    let Some(rung) = tx.db.rung_of(ladder, id)? else {
        return Err(OrganiserNotOnLadder { ladder, name }.into());
    };
    ladder::remove_from(tx, ladder, id)?;
    let games = tx.db.count_ladder_games(ladder, id)? != (0, 0);
    tx.write_to(id, LadderSubject, TakenOffByOrganiser { ladder, games })?;
    Ok(AuditTakenOff { ladder, name, rung }.into())
}

/// Moving either player of a corrected game settles the question of their rungs.
fn close_cases_of(tx: &Tx, ladder: LadderName, player: PlayerId) -> Result<()> {
    let cases = tx.db.cases()?.into_iter();
    for game in cases
        .filter(|it| it.kind == CaseKind::Rungs)
        .flat_map(|it| it.game)
    {
        let stored = tx.db.game(game)?;
        if stored.ladder() == Some(ladder) && stored.seat_of(player).is_some() {
            tx.db.close_cases_about(CaseKind::Rungs, game)?;
        }
    }
    Ok(())
}
