//! `admin merge`, for two accounts of one person.

use anyhow::Result;

use super::lookup;
use super::ratings::rework_ratings;
use crate::club::{AddressState, ContactId, GameId, Player, PlayerId};
use crate::referee::accounts::AccountSubject;
use crate::referee::delivery::unreachable;
use crate::referee::games::{vacation, view};
use crate::referee::refusal::{CommandResult, require};
use crate::referee::tx::Tx;
use crate::referee::{events, players};
use crate::wording::{Message, messages};

messages! {
    Merged { from: String, into: String, rating: String },
    AuditMerged { from: String, into: String },
    OrganiserSameAccount { name: String },
    OrganiserPlayingEachOther { game: GameId },
}

/// Merges two accounts. The result has the higher rung on each ladder, and a rating worked out from
/// the games of both. Returns a description for the audit log.
pub fn merge(tx: &mut Tx, names: &[&String]) -> CommandResult<Message> {
    let [from, into] = lookup::two_players(tx, names, lookup::unbanned_player)?;
    let name = into.name.clone();
    require(from.id != into.id, OrganiserSameAccount { name })?;
    events::keep_one_place(tx, from.id, into.id)?;
    // Mail about the games that were just forfeited would wrongly tell the player that they are out
    // of the event.
    for contact in [from.contact, into.contact].into_iter().flatten() {
        tx.outbox.discard_drafts_to(contact);
    }
    let games = tx.db.open_games_of(from.id)?;
    if let Some(stored) = games.iter().find(|it| it.seat_of(into.id).is_some()) {
        return Err(OrganiserPlayingEachOther { game: stored.id }.into());
    }

    keep_higher_rungs(tx, from.id, into.id)?;
    tx.db.merge_players(from.id, into.id)?;
    let contact = best_address(tx, &from, &into)?;
    let merged = tx.db.update_player(into.id, |player| {
        player.merge_from(&from);
        player.contact = contact;
    })?;
    vacation::stop_clocks_of(tx, &merged)?;
    tx.db.renew_subjects_of(into.id)?;
    rework_ratings(tx, &[from.id, into.id], None)?;

    let rating = players::rating_of(tx, &tx.db.player(into.id)?);
    let mut readers = Vec::from_iter([from.contact, into.contact, contact].into_iter().flatten());
    readers.sort();
    readers.dedup();
    for reader in readers {
        tx.outbox.letter(reader, AccountSubject).say(Merged {
            from: from.name.clone(),
            into: into.name.clone(),
            rating: rating.clone(),
        });
    }
    // Either account's boards may have gone to a dead address, or be waiting for a digest.
    view::send_all(tx, into.id)?;
    Ok(AuditMerged {
        from: from.name,
        into: into.name,
    }
    .into())
}

fn keep_higher_rungs(tx: &Tx, from: PlayerId, into: PlayerId) -> Result<()> {
    for (ladder, _) in tx.db.rungs_of(from)? {
        tx.db.reorder_ladder(ladder, None, tx.now, |order| {
            let is_either = |player: &PlayerId| [from, into].contains(player);
            if let Some(higher) = order.iter().position(is_either) {
                order.retain(|player| !is_either(player));
                order.insert(higher, into);
            }
        })?;
    }
    Ok(())
}

/// Chooses where the merged account's mail goes. It prefers an address that works, then a proven
/// one, and then the one that `into` used.
fn best_address(tx: &Tx, from: &Player, into: &Player) -> Result<Option<ContactId>> {
    let mut choices = Vec::new();
    for contact in tx.db.contacts_of(into.id)? {
        let is = |player: &Player| player.contact == Some(contact.id);
        let is_open = contact.state == AddressState::Open;
        let works = unreachable::works(tx, &contact)?;
        choices.push((
            [works, is_open, contact.proven, is(into), is(from)],
            contact.id,
        ));
    }
    Ok(choices.into_iter().max().map(|(_, id)| id))
}
