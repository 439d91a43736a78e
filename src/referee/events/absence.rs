//! Players who do not turn up for their games in an event.

use anyhow::Result;

use super::dropouts::{self, PlayerDroppedAsAbsent};
use crate::club::{PlayerId, StoredGame, VoidCause};
use crate::event::{Event, Format};
use crate::hex::Ending;
use crate::referee::tx::Tx;
use crate::wording::messages;

messages! {
    NoShowDropped { event: String },
}

/// After a game has ended, takes a player who never moved in it out of the event, if they seem to
/// have vanished. They would otherwise hold up every later round and season.
pub(super) fn drop_no_shows(tx: &mut Tx, event: &Event, stored: &StoredGame) -> Result<()> {
    for player in no_shows(stored) {
        let is_silent = tx.db.player(player)?.active_at <= stored.created_at;
        let may_return = match event.plan.format {
            // The loser is out of a knockout anyway, and should not be shown as withdrawn.
            Format::Knockout if stored.game.outcome().is_some() => false,
            Format::Knockout | Format::Swiss if is_silent => {
                tx.db.set_has_left(event, player, true)?;
                tx.db.latest_season(event)?.has_round_to_come()
            }
            format if !format.has_rounds() && has_missed_most(tx, event, player)? => {
                tx.db.annul_entrant(event, player)?;
                tx.db.drop_entry(event.id, player)?
            }
            _ => false,
        };
        if may_return {
            let name = || event.name.to_string();
            tx.tell_consequence(player, stored.id, NoShowDropped { event: name() })?;
            let news = PlayerDroppedAsAbsent {
                name: tx.db.player(player)?.name,
                event: name(),
            };
            dropouts::tell_organisers(tx, event, news)?;
        }
    }
    Ok(())
}

/// Whether a player who is leaving has games left, and has played under half of this season's.
pub(super) fn has_played_under_half(tx: &Tx, event: &Event, player: PlayerId) -> Result<bool> {
    let games = seasons_games(tx, event, player)?;
    // Forfeits are unrated, and do not count as played. Otherwise it would matter which of two
    // players left first.
    let is_played = |it: &&StoredGame| it.game.outcome().is_some() && it.is_rated();
    let is_unfinished = games.iter().any(|it| !it.is_over());
    Ok(is_unfinished && 2 * games.iter().filter(is_played).count() < games.len())
}

/// Whether a player has missed more than half of this season's games. One overlooked game is never
/// enough, so a season with a single game also needs a second timeout in a row.
fn has_missed_most(tx: &Tx, event: &Event, player: PlayerId) -> Result<bool> {
    let games = seasons_games(tx, event, player)?;
    let missed = games
        .iter()
        .filter(|it| no_shows(it).contains(&player))
        .count();
    Ok(2 * missed > games.len() && (missed > 1 || tx.db.player(player)?.timeouts > 1))
}

fn seasons_games(tx: &Tx, event: &Event, player: PlayerId) -> Result<Vec<StoredGame>> {
    tx.db.games(&tx.db.latest_season(event)?.games_of(player))
}

/// The players of this game whose time ran out before they had made a move.
fn no_shows(stored: &StoredGame) -> Vec<PlayerId> {
    if stored.void_cause == Some(VoidCause::DoubleNoShow) {
        return stored.players().collect();
    }
    let outcome = stored
        .game
        .outcome()
        .filter(|it| it.ending == Ending::Timeout && !stored.has_got_going());
    Vec::from_iter(outcome.and_then(|it| stored.side(it.winner.other()).player()))
}
