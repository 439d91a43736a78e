//! Moving an event on as its games end.

use anyhow::Result;

use super::absence::drop_no_shows;
use super::news::News;
use crate::clock::DAY;
use crate::club::{GameId, StoredGame, VoidCause};
use crate::event::{Event, EventStatus, Format, NextPairings, next_pairings};
use crate::referee::games::{finish, new_game};
use crate::referee::tx::Tx;
use crate::wording::messages;

/// The pause between two seasons of a league, in which players can enter or withdraw.
const SEASON_BREAK: i64 = 7 * DAY;

messages! {
    MatchWithdrawn,
    StandingsCorrected,
}

/// Moves on each event in which the command has ended or corrected a game. That can end further
/// games, such as those of a player who is dropped for absence, so it repeats until none is left.
pub fn follow_results(tx: &mut Tx) -> Result<()> {
    while let Some(&(id, _)) = tx.event_results.first() {
        let of_event = tx.event_results.extract_if(.., |&(event, _)| event == id);
        let games: Vec<GameId> = of_event.map(|(_, game)| game).collect();
        let mut event = tx.db.event(id)?;
        if !event.is_in_play() {
            send_corrected_standings(tx, &event, &games)?;
            continue;
        }
        for &game in &games {
            drop_no_shows(tx, &event, &tx.db.game(game)?)?;
        }
        advance(tx, &mut event, &games)?;
    }
    Ok(())
}

/// After a knockout game's result has been corrected, takes back the later matches that depended on
/// it, so that they are paired again. They stay if any of them has a move or a result. Returns
/// whether they were taken back.
pub fn redraw_bracket(tx: &mut Tx, corrected: &StoredGame) -> Result<bool> {
    let Some(mut event) = corrected.event().map(|id| tx.db.event(id)).transpose()? else {
        return Ok(false);
    };
    if event.plan.format != Format::Knockout || event.status == EventStatus::Cancelled {
        return Ok(false);
    }
    let later = tx.db.latest_season(&event)?.built_on(corrected.id);
    let games = tx
        .db
        .games(&Vec::from_iter(later.iter().filter_map(|it| it.game)))?;
    let has_begun = |it: &StoredGame| !it.game.moves().is_empty() || it.game.outcome().is_some();
    if games.iter().any(has_begun) {
        return Ok(false);
    }
    for pairing in &later {
        tx.db.drop_pairing(&event, pairing)?;
    }
    for mut stored in games.into_iter().filter(|it| !it.is_over()) {
        finish::void(tx, &mut stored, VoidCause::Organiser, MatchWithdrawn)?;
    }
    // An event that has ended goes on if there is something to pair again, such as a void final.
    if !next_pairings(&tx.db.latest_season(&event)?)
        .pairings
        .is_empty()
    {
        event.status = EventStatus::Running;
        tx.db.save_event(&event)?;
    }
    Ok(true)
}

/// Sends the final standings again after a correction, which may have changed who won or who is
/// promoted.
fn send_corrected_standings(tx: &mut Tx, event: &Event, corrected: &[GameId]) -> Result<()> {
    let season = tx.db.latest_season(event)?;
    let mut games = season.pairings.iter().filter_map(|pairing| pairing.game);
    if event.status == EventStatus::Cancelled || !games.any(|game| corrected.contains(&game)) {
        return Ok(());
    }
    News::new(event, &season).close(tx, Some(StandingsCorrected.into()))
}

/// Starts the games that can start, or ends the season. `ended` are the games that have just ended.
pub(super) fn advance(tx: &mut Tx, event: &mut Event, ended: &[GameId]) -> Result<()> {
    let mut season = tx.db.latest_season(event)?;
    let NextPairings {
        mut pairings,
        is_over,
    } = next_pairings(&season);
    for pairing in &mut pairings {
        if let Some(second) = pairing.second {
            let [first, second] = [pairing.first, second].map(|it| season.entrants[it].player);
            pairing.game = Some(new_game::event_game(tx, event, first, second)?);
        }
        tx.db.add_pairing(event, pairing)?;
    }
    season.pairings.extend(&pairings);
    if is_over {
        if event.takes_entries() {
            event.starts_at = Some(tx.now + SEASON_BREAK);
        } else {
            event.status = EventStatus::Finished;
        }
        tx.db.save_event(event)?;
    }

    let news = News::new(event, &season);
    if is_over {
        return news.close(tx, None);
    }
    // A player's position includes their new bye, so they read of that first.
    news.announce(tx, &pairings, ended)?;
    news.report_results(tx, ended)
}
