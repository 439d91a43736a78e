//! Setting a name, a pairing, a result or a rung. Each function returns what it did, for the audit
//! log.

use anyhow::{Context, Result};

use super::lookup;
use crate::club::{GameId, Player, Status, StoredGame, VoidCause};
use crate::command::Options;
use crate::hex::{Ending, Seat};
use crate::ladder::LadderName;
use crate::letters::{full_name, proposed_terms};
use crate::referee::accounts::AccountSubject;
use crate::referee::games::{finish, invitations, new_game};
use crate::referee::ladder::{self, LadderSubject};
use crate::referee::players;
use crate::referee::refusal::{CommandResult, require};
use crate::referee::tx::Tx;
use crate::wording::{Message, messages};

messages! {
    RenamedByOrganiser { name: String },
    VoidedByOrganiser,
    MovedByOrganiser { ladder: LadderName, rung: u32 },
    AuditRenamed { old: String, new: String },
    AuditPaired { first: String, second: String, terms: Message },
    AuditVoided { game: GameId },
    AuditAdjudicated { game: GameId, winner: Message },
    AuditMoved { ladder: String, name: String, from: u32, to: u32 },
    OrganiserOnlyInvitation { game: GameId },
    OrganiserNotTwoPlayers,
    OrganiserNotOnLadder { ladder: LadderName, name: String },
    OrganiserNoSuchRung { rung: u32, last: usize },
    OrganiserSameRung { name: String, rung: u32 },
}

pub fn rename(tx: &mut Tx, whom: &str, name: &str) -> CommandResult<Message> {
    let player = lookup::player(tx, whom)?;
    let name = players::give_name(tx, player.id, name)?.name;
    tx.db.renew_subjects_of(player.id)?;
    tx.write_to(
        player.id,
        AccountSubject,
        RenamedByOrganiser { name: name.clone() },
    )?;
    Ok(AuditRenamed {
        old: player.name,
        new: name,
    }
    .into())
}

pub fn pair(tx: &mut Tx, [one, other]: [&str; 2], options: &[String]) -> CommandResult<Message> {
    let one = lookup::member(tx, one)?;
    let other = lookup::member(tx, other)?;
    require(one.id != other.id, OrganiserNotTwoPlayers)?;
    let options = Options::between_people(&options.join(" "))?;
    let stored = new_game::pair(tx, [&one, &other], &options)?;
    let [first, second] = Seat::BOTH.map(|seat| stored.side(seat).name());
    let terms = proposed_terms(stored.proposal().context("a paired game has no terms")?);
    Ok(AuditPaired {
        first,
        second,
        terms,
    }
    .into())
}

pub fn void(tx: &mut Tx, game: GameId) -> CommandResult<Message> {
    annul(tx, lookup::unfinished_game(tx, game)?)?;
    Ok(AuditVoided { game }.into())
}

/// Makes a game or an invitation void in the organiser's name.
pub fn annul(tx: &mut Tx, mut stored: StoredGame) -> Result<()> {
    let invitee = stored
        .inviter()
        .and_then(|seat| stored.side(seat.other()).player());
    finish::void(tx, &mut stored, VoidCause::Organiser, VoidedByOrganiser)?;
    if let Some(invitee) = invitee {
        invitations::drop_drafts_to_stranger(tx, invitee)?;
    }
    Ok(())
}

pub fn adjudicate(tx: &mut Tx, game: GameId, winner: &str) -> CommandResult<Message> {
    let mut stored = lookup::unfinished_game(tx, game)?;
    require(
        stored.status == Status::Active,
        OrganiserOnlyInvitation { game },
    )?;
    let seat = lookup::seat(tx, &stored, winner)?;
    stored
        .game
        .forfeit(seat.other(), Ending::Adjudication)
        .map_err(anyhow::Error::from)?;
    finish::conclude(tx, &mut stored)?;
    Ok(AuditAdjudicated {
        game,
        winner: full_name(stored.side(seat)),
    }
    .into())
}

pub fn move_to_rung(
    tx: &mut Tx,
    ladder: Option<&str>,
    whom: &str,
    rung: u32,
) -> CommandResult<Message> {
    let ladder = ladder::named(tx, ladder)?.name;
    let Player { id, name, .. } = lookup::player(tx, whom)?;
    let from = tx.db.rung_of(ladder, id)?.ok_or(OrganiserNotOnLadder {
        ladder,
        name: name.clone(),
    })?;
    let last = tx.db.ladder(ladder)?.len();
    require(
        (1..=last).contains(&(rung as usize)),
        OrganiserNoSuchRung { rung, last },
    )?;
    require(
        rung != from,
        OrganiserSameRung {
            name: name.clone(),
            rung,
        },
    )?;
    tx.db.reorder_ladder(ladder, None, tx.now, |order| {
        order.retain(|&other| other != id);
        order.insert(rung as usize - 1, id);
    })?;
    tx.db.mark_rung_told(ladder, id, None)?;
    tx.write_to(id, LadderSubject, MovedByOrganiser { ladder, rung })?;
    Ok(AuditMoved {
        ladder: ladder.to_string(),
        name,
        from,
        to: rung,
    }
    .into())
}
