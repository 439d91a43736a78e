//! Playing again, with the other side to open.

use super::{against_bot, invitations};
use crate::hex::{Level, Opening};
use crate::referee::actor::Correspondent;
use crate::referee::games::seated::SeatedGame;
use crate::referee::outbox::Outbox;
use crate::referee::refusal::{CommandResult, require};
use crate::referee::tx::Tx;
use crate::wording::messages;

messages! {
    NotOver,
}

/// Against a person, this is an invitation.
pub fn rematch(
    tx: Tx,
    outbox: &mut Outbox,
    sender: &Correspondent,
    seated: &SeatedGame,
) -> CommandResult {
    let record = &seated.record;
    require(record.is_over(), NotOver)?;
    let rules = record.game.rules();
    // A handicap stays with the weaker player.
    let seat = if rules.opening == Opening::Handicap {
        seated.seat
    } else {
        seated.seat.other()
    };
    match seated.opponent().zip(record.proposal()) {
        Some((opponent, proposal)) => {
            let challenger = tx.db.player(seated.player)?;
            invitations::invite(
                tx,
                outbox,
                &challenger,
                &tx.db.player(opponent)?,
                seat,
                proposal,
            )
        }
        None => against_bot::start(
            tx,
            outbox,
            sender,
            rules,
            record.level().unwrap_or(Level::Club),
            seat,
        ),
    }
}
