//! Working ratings out again.

use std::collections::{HashMap, HashSet};

use anyhow::Result;

use crate::club::{GameId, PlayerId};
use crate::ladder::Rating;
use crate::referee::tx::Tx;

#[derive(Clone, Copy)]
struct Standing {
    rating: Rating,
    games: u32,
}

const UNRATED: Standing = Standing {
    rating: Rating::FIRST,
    games: 0,
};

/// Replays every rated game, from the ratings that members brought. Only what can have changed is
/// saved: these players' ratings from this game on, and those of whoever has met them since, and so
/// on.
pub fn rework_ratings(tx: Tx, players: &[PlayerId], since: Option<GameId>) -> Result<()> {
    if tx.is_rehearsal {
        return Ok(());
    }
    let first_changed = since.map_or(Ok(0), |game| tx.db.end_number(game))?;
    let mut affected: HashSet<PlayerId> = players.iter().copied().collect();
    let mut standings = HashMap::new();
    for (player, brought) in tx.db.brought_ratings()? {
        let rating = brought.into();
        standings.insert(player, Standing { rating, games: 0 });
    }

    for result in tx.db.rated_results()? {
        let pair = [result.winner, result.loser];
        let [winner, loser] = pair.map(|it| standings.get(&it).copied().unwrap_or(UNRATED));
        let has_changed =
            result.number >= first_changed && pair.iter().any(|it| affected.contains(it));
        for (player, own, opponent) in [(pair[0], winner, loser), (pair[1], loser, winner)] {
            let rating = own
                .rating
                .after(&[(opponent.rating, player == result.winner)]);
            let games = own.games + 1;
            standings.insert(player, Standing { rating, games });
            if has_changed {
                affected.insert(player);
                tx.db
                    .record_rating(player, rating, result.game, result.at)?;
            }
        }
    }

    for player in affected {
        let standing = standings.get(&player).unwrap_or(&UNRATED);
        tx.db.update_player(player, |player| {
            player.rating = standing.rating;
            player.rated_games = standing.games;
        })?;
    }
    Ok(())
}
