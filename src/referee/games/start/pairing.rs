//! A game that an organiser starts, which needs no consent.

use anyhow::Result;

use super::between_people::{new_game, proposal_from};
use crate::club::{GameRecord, Player};
use crate::command::Options;
use crate::hex::Seat;
use crate::referee::games::turn::start_turn;
use crate::referee::outbox::Outbox;
use crate::referee::tx::Tx;
use crate::wording::messages;

messages! {
    PairedByOrganiser { opponent: String },
}

/// The options are as if `one` had challenged `other`.
pub fn pair(
    tx: Tx,
    outbox: &mut Outbox,
    [one, other]: [&Player; 2],
    options: &Options,
) -> Result<GameRecord> {
    let seat = options.seat.unwrap_or(Seat::First);
    let mut record = new_game(tx, one, other, seat, proposal_from(tx, options))?;
    start_turn(tx, &mut record)?;
    for (player, opponent) in [(one, other), (other, one)] {
        let opponent = opponent.name.clone();
        outbox.tell(tx, player.id, record.id, PairedByOrganiser { opponent })?;
    }
    Ok(record)
}
