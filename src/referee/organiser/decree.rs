//! An organiser's decisions. Each commits with its letters and its audit row.

use super::{announcement, bans, rulings};
use crate::club::GameId;
use crate::referee::outbox::Outbox;
use crate::referee::refusal::{CommandResult, Effect};
use crate::referee::tx::Tx;
use crate::store::AuditRow;
use crate::wording::{Language, messages};

messages! {
    OrganisersReason { reason: String },
}

/// A player is given by name or by address.
pub enum Decree {
    Ban(String),
    Unban(String),
    Rename { player: String, name: String },
    Void(GameId),
    Adjudicate { game: GameId, winner: String },
    Rung { player: String, rung: u32 },
    Announce(String),
}

/// The reason goes to the players whom the decree touches.
pub fn decide(
    tx: Tx,
    outbox: &mut Outbox,
    author: &str,
    decree: &Decree,
    reason: Option<&str>,
) -> CommandResult<Effect> {
    let deed = match decree {
        Decree::Ban(whom) => bans::ban(tx, outbox, whom)?,
        Decree::Unban(whom) => bans::unban(tx, outbox, whom)?,
        Decree::Rename { player, name } => rulings::rename(tx, outbox, player, name)?,
        Decree::Void(game) => rulings::void(tx, outbox, *game)?,
        Decree::Adjudicate { game, winner } => rulings::adjudicate(tx, outbox, *game, winner)?,
        Decree::Rung { player, rung } => rulings::move_to_rung(tx, outbox, player, *rung)?,
        Decree::Announce(text) => announcement::announce(tx, outbox, text)?,
    };
    if let Some(reason) = reason {
        for draft in &mut outbox.drafts {
            // Why someone is banned is not their opponents' business.
            if draft.is_farewell || !matches!(decree, Decree::Ban(_)) {
                draft.say(OrganisersReason {
                    reason: reason.to_owned(),
                });
            }
        }
    }
    let deed = Language::standard().words(&deed)?;
    tx.db.add_audit_row(&AuditRow {
        at: tx.now,
        author: author.to_owned(),
        deed: deed.clone(),
        reason: reason.map(str::to_owned),
    })?;
    Ok(Effect::Decided(deed))
}
