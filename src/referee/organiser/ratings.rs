//! `admin rating`, and working out the ratings again after a result has changed.

use std::collections::{HashMap, HashSet};

use anyhow::Result;

use super::lookup;
use crate::clock::Timestamp;
use crate::club::{GameId, PlayerId, StoredGame};
use crate::ladder::Rating;
use crate::referee::accounts::AccountSubject;
use crate::referee::refusal::CommandResult;
use crate::referee::tx::Tx;
use crate::store::SetRating;
use crate::wording::{Message, messages};

messages! {
    RatingSetByOrganiser { old: String, new: String },
    RatingReworked { old: String, new: String },
    AuditSetRating { name: String, rating: String },
}

/// Gives a member a rating that does not count as provisional. It takes the place of all their
/// results so far, so a later correction of one of those does not move it.
pub fn set(tx: &mut Tx, whom: &str, value: u32) -> CommandResult<Message> {
    let player = lookup::member(tx, whom)?;
    let rating = Rating {
        value: value.into(),
        deviation: player.rating.deviation.min(Rating::SETTLED_DEVIATION),
        ..Rating::FIRST
    };
    tx.db.add_set_rating(player.id, rating, tx.now)?;
    tx.db.update_player(player.id, |it| it.rating = rating)?;
    let [old, new] = [player.rating, rating].map(in_digits);
    let description = AuditSetRating {
        name: player.name,
        rating: new.clone(),
    };
    tx.write_to(player.id, AccountSubject, RatingSetByOrganiser { old, new })?;
    Ok(description.into())
}

/// Works out the ratings again from this game on, and tells its two players their new ones.
pub fn rate_again(tx: &mut Tx, stored: &StoredGame) -> Result<()> {
    let players: Vec<_> = stored.players().collect();
    let mut before = Vec::new();
    for &player in &players {
        before.push(tx.db.player(player)?);
        tx.db.drop_rating(player, stored.id)?;
    }
    rework_ratings(tx, &players, Some(stored.id))?;
    for player in before {
        let [old, new] = [player.rating, tx.db.player(player.id)?.rating].map(in_digits);
        if old != new {
            tx.tell_consequence(player.id, stored.id, RatingReworked { old, new })?;
        }
    }
    Ok(())
}

fn in_digits(rating: Rating) -> String {
    format!("{:.0}", rating.value)
}

#[derive(Clone, Copy)]
struct RatingSoFar {
    rating: Rating,
    games: u32,
}

const UNRATED: RatingSoFar = RatingSoFar {
    rating: Rating::FIRST,
    games: 0,
};

/// Works out the ratings again. It starts from the imported ratings, and replays every rated game
/// and every `admin rating` in the order in which they happened.
///
/// It saves only what can have changed: these players' ratings from the game `since` on, those of
/// everyone who has played them since, and so on.
pub fn rework_ratings(tx: &Tx, players: &[PlayerId], since: Option<GameId>) -> Result<()> {
    if tx.is_rehearsal {
        return Ok(());
    }
    let first_changed = since.map_or(Ok(0), |game| tx.db.end_number(game))?;
    let mut affected: HashSet<PlayerId> = players.iter().copied().collect();
    let mut ratings = HashMap::new();
    for (player, imported) in tx.db.imported_ratings()? {
        let rating = imported.into();
        ratings.insert(player, RatingSoFar { rating, games: 0 });
    }
    let mut set_ratings = tx.db.set_ratings()?.into_iter().peekable();
    // A result that was entered late is rated late, so its place in a history is not at its date.
    let mut rated_at = Timestamp::MIN;

    for result in tx.db.rated_results()? {
        while let Some(set) = set_ratings.next_if(|it| it.after_end < result.number) {
            rated_at = rated_at.max(set.at);
            replay_setting(&mut ratings, &set);
        }
        rated_at = rated_at.max(result.at);
        let pair = [result.winner, result.loser];
        let [winner, loser] = pair.map(|it| ratings.get(&it).copied().unwrap_or(UNRATED));
        let has_changed =
            result.number >= first_changed && pair.iter().any(|it| affected.contains(it));
        for (player, own, opponent) in [(pair[0], winner, loser), (pair[1], loser, winner)] {
            let rating = own
                .rating
                .after(&[(opponent.rating, player == result.winner)]);
            let games = own.games + 1;
            ratings.insert(player, RatingSoFar { rating, games });
            if has_changed {
                affected.insert(player);
                tx.db.save_rating(player, rating, result.game, rated_at)?;
            }
        }
    }
    set_ratings.for_each(|set| replay_setting(&mut ratings, &set));

    for player in affected {
        let latest = ratings.get(&player).unwrap_or(&UNRATED);
        tx.db.update_player(player, |player| {
            player.rating = latest.rating;
            player.rated_games = latest.games;
        })?;
    }
    Ok(())
}

fn replay_setting(ratings: &mut HashMap<PlayerId, RatingSoFar>, set: &SetRating) {
    ratings.entry(set.player).or_insert(UNRATED).rating = set.rating;
}
