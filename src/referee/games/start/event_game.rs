//! A game that an event has paired, which needs no consent.

use anyhow::Result;

use super::between_people::new_game;
use crate::clock::Reserve;
use crate::club::{GameId, Player, PlayerId, Proposal};
use crate::event::Event;
use crate::hex::{Rules, Seat};
use crate::referee::games::turn::start_turn;
use crate::referee::tx::Tx;

/// It is left to the caller to tell the players.
pub fn event_game(tx: Tx, event: &Event, first: PlayerId, second: PlayerId) -> Result<GameId> {
    let proposal = Proposal {
        rules: Rules::standard(event.size),
        control: event.pace.control,
        rated: true,
    };
    let first = tx.db.player(first)?;
    let second = tx.db.player(second)?;
    let mut record = new_game(tx, &first, &second, Seat::First, proposal)?;
    if let Some(terms) = &mut record.terms {
        terms.event = Some(event.id);
        terms.clock.reserves = [&first, &second].map(|player| reserve_of(tx, event, player));
    }
    start_turn(tx, &mut record)?;
    Ok(record.id)
}

/// A vacation that was confirmed before the game began holds to its end, whatever the event's limit.
fn reserve_of(tx: Tx, event: &Event, player: &Player) -> Reserve {
    let mut reserve = event.pace.reserve();
    if let Some(until) = player.planned_return() {
        reserve.vacation = reserve.vacation.map(|it| it.max(until - tx.now));
    }
    reserve
}
