//! Reminders. Those of one player that fall due at about the same time share a mail.

use anyhow::Result;

use super::digest;
use crate::clock::{Alarm, Clock};
use crate::club::{GameId, Player};
use crate::referee::outbox::Outbox;
use crate::referee::tx::Tx;
use crate::wording::{Duration, Time, messages};

messages! {
    Reminder { left: Duration, deadline: Time },
    RemindersSubject,
    Reminders { games: usize },
}

/// `clock` is the one that has just rung in `game`.
pub(super) fn send(
    tx: Tx,
    outbox: &mut Outbox,
    player: &Player,
    game: GameId,
    clock: Clock,
) -> Result<()> {
    if digest::reminds_of(tx, player.id, clock.deadline())? {
        return Ok(());
    }
    let mut rung = vec![(game, clock)];
    rung.extend(ring_others(tx, player, game)?);
    let Some(contact) = player.contact else {
        return Ok(());
    };
    for (game, clock) in &rung {
        outbox.draft(contact, Some(*game)).say(Reminder {
            left: Duration(clock.left(clock.mover, tx.now)),
            deadline: Time(clock.deadline(), player.zone),
        });
    }
    if rung.len() > 1 {
        let games = rung.len();
        outbox
            .letter(contact, RemindersSubject)
            .say(Reminders { games });
        outbox.gather(contact);
    }
    Ok(())
}

/// Rings each other clock of the player's whose reminder is due or near.
fn ring_others(tx: Tx, player: &Player, besides: GameId) -> Result<Vec<(GameId, Clock)>> {
    let mut rung = Vec::new();
    for game in tx.db.games_with_clock_of(player.id)? {
        // A damaged game is reported by its own timer, and must not silence this one.
        if game != besides
            && let Ok(mut record) = tx.db.game(game)
            && let Some(terms) = &mut record.terms
            && terms.clock.is_near_reminder(tx.now)
            && !tx.db.is_clock_standing(game, tx.now)?
            && terms.clock.ring(tx.now) == Alarm::Reminder
        {
            rung.push((game, terms.clock));
            tx.db.save_game(&mut record)?;
        }
    }
    Ok(rung)
}
