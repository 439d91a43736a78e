//! Who may challenge whom.

use anyhow::Result;

use crate::clock::DAY;
use crate::club::Player;
use crate::ladder::Ladder;
use crate::referee::delivery::unreachable;
use crate::referee::tx::Tx;
use crate::wording::{Message, Time, messages};

messages! {
    ObstacleNotAbove,
    ObstacleOutOfReach { from: u32, highest: u32 },
    ObstacleAlreadyPlaying,
    ObstacleYouAreAway,
    ObstacleTheyAreAway,
    ObstacleUnreachable,
    ObstacleTooSoon { until: Time },
    ObstacleTooManyOut { limit: u32 },
    ObstacleTooManyIn { limit: u32 },
}

/// The reason why one player may not challenge another, if there is one. Each is given with their
/// rung.
pub fn obstacle(
    tx: &Tx,
    Ladder { name, rules }: Ladder,
    (challenger, from): (&Player, u32),
    (defender, to): (&Player, u32),
) -> Result<Option<Message>> {
    let highest = rules.highest_target(from);
    let last_game = tx.db.last_ladder_game(name, challenger.id, defender.id)?;
    let wait = i64::from(rules.rematch_wait_days) * DAY;
    let free_at = last_game.map_or(0, |(_, ended)| ended + wait);
    let (challenging, _) = tx.db.count_ladder_games(name, challenger.id)?;
    let (_, defending) = tx.db.count_ladder_games(name, defender.id)?;
    let obstacle = if to >= from {
        ObstacleNotAbove.into()
    } else if to < highest {
        ObstacleOutOfReach { from, highest }.into()
    } else if last_game.is_some_and(|(active, _)| active) {
        ObstacleAlreadyPlaying.into()
    } else if challenger.is_away(tx.now) {
        ObstacleYouAreAway.into()
    } else if defender.is_away(tx.now) {
        ObstacleTheyAreAway.into()
    } else if unreachable::is_unreachable(tx, defender)? {
        ObstacleUnreachable.into()
    } else if free_at > tx.now {
        ObstacleTooSoon {
            until: Time(free_at, challenger.settings.zone),
        }
        .into()
    } else if challenging >= rules.games_out {
        ObstacleTooManyOut {
            limit: rules.games_out,
        }
        .into()
    } else if defending >= rules.games_in {
        ObstacleTooManyIn {
            limit: rules.games_in,
        }
        .into()
    } else {
        return Ok(None);
    };
    Ok(Some(obstacle))
}
