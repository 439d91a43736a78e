//! An organiser's decisions. Each commits with its letters and its audit row.

use super::consequences::Snapshot;
use super::{address, announcement, bans, correction, events, members, merge, rulings};
use crate::command::{Decree, EventDecree};
use crate::referee::organiser::audit::audit;
use crate::referee::outbox::Outbox;
use crate::referee::refusal::{CommandResult, Effect};
use crate::referee::tx::Tx;
use crate::wording::{Message, messages};

messages! {
    OrganisersReason { reason: String },
}

/// The reason goes to the players whom the decree touches.
pub fn decide(
    tx: Tx,
    outbox: &mut Outbox,
    author: &str,
    decree: &Decree,
    reason: Option<&str>,
) -> CommandResult<Effect> {
    let before = has_side_effects(decree)
        .then(|| Snapshot::take(tx))
        .transpose()?;
    let mut deed = carry_out(tx, outbox, decree)?;
    if let Some(before) = before {
        deed = before.add_changes_to(tx, deed)?;
    }
    if let Some(reason) = reason {
        // Why someone has to leave is not their opponents' business.
        let is_private = matches!(decree, Decree::Ban(_) | Decree::Remove(_));
        for draft in &mut outbox.drafts {
            if draft.game.is_none() || !is_private {
                draft.say(OrganisersReason {
                    reason: reason.to_owned(),
                });
            }
        }
    }
    audit(tx, author, &deed, reason)?;
    Ok(Effect::Decided(deed))
}

/// Whether it may end games and change events that its own words do not name.
fn has_side_effects(decree: &Decree) -> bool {
    matches!(
        decree,
        Decree::Remove(_)
            | Decree::Ban(_)
            | Decree::Merge { .. }
            | Decree::Event(EventDecree::Cancel { .. })
    )
}

fn carry_out(tx: Tx, outbox: &mut Outbox, decree: &Decree) -> CommandResult<Message> {
    match decree {
        Decree::Invite { addresses } => members::invite(tx, outbox, addresses),
        Decree::Approve(whom) => members::approve(tx, outbox, &whom.typed()),
        Decree::Decline(whom) => members::decline(tx, outbox, &whom.typed()),
        Decree::Remove(whom) => members::remove(tx, outbox, &whom.typed()),
        Decree::Ban(whom) => bans::ban(tx, outbox, &whom.typed()),
        Decree::Unban(whom) => bans::unban(tx, outbox, &whom.typed()),
        Decree::Rename { player, name } => rulings::rename(tx, outbox, player, name),
        Decree::Address { whom, address } => address::readdress(tx, outbox, &whom.typed(), address),
        Decree::Merge { from, into } => merge::merge(tx, outbox, from, into),
        Decree::Pair {
            first,
            second,
            options,
        } => rulings::pair(tx, outbox, [first, second], options),
        Decree::Void { game } => rulings::void(tx, outbox, *game),
        Decree::Adjudicate { game, winner } => {
            rulings::adjudicate(tx, outbox, *game, &winner.typed())
        }
        Decree::Correct { game, winner } => correction::correct(tx, outbox, *game, &winner.typed()),
        Decree::Rung { whom, rung, ladder } => {
            rulings::move_to_rung(tx, outbox, ladder.as_deref(), &whom.typed(), *rung)
        }
        Decree::Event(decree) => events::decide(tx, outbox, decree),
        Decree::Announce { text, subject, to } => {
            announcement::announce(tx, outbox, &text.join(" "), subject.as_deref(), *to)
        }
    }
}
