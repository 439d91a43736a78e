//! Moving an event on as its games end.

use anyhow::Result;

use super::news::News;
use crate::clock::DAY;
use crate::club::{GameId, GameRecord, PlayerId, VoidCause};
use crate::event::{Event, EventStatus, Format, Step, next_step};
use crate::hex::Ending;
use crate::referee::games::start;
use crate::referee::outbox::Outbox;
use crate::referee::tx::Tx;
use crate::wording::messages;

/// Between two seasons of a league, for players to enter or to withdraw.
const SEASON_BREAK: i64 = 7 * DAY;

messages! {
    NoShowDropped { event: String },
    StandingsCorrected,
}

/// Acts on the games of events that have just ended, or been corrected.
pub fn follow_results(tx: Tx, outbox: &mut Outbox) -> Result<()> {
    for results in tx.db.take_event_results()?.chunk_by(|a, b| a.0 == b.0) {
        let mut event = tx.db.event(results[0].0)?;
        let games: Vec<GameId> = results.iter().map(|&(_, game)| game).collect();
        if !event.is_in_play() {
            send_corrected_standings(tx, outbox, &event, &games)?;
            continue;
        }
        for &game in &games {
            drop_no_shows(tx, outbox, &event, &tx.db.game(game)?)?;
        }
        advance(tx, outbox, &mut event, &games)?;
    }
    Ok(())
}

/// A correction after the end may have changed who has won, or who goes up.
fn send_corrected_standings(
    tx: Tx,
    outbox: &mut Outbox,
    event: &Event,
    corrected: &[GameId],
) -> Result<()> {
    let season = tx.db.latest_season(event)?;
    let mut games = season.pairings.iter().filter_map(|pairing| pairing.game);
    if event.status == EventStatus::Cancelled || !games.any(|game| corrected.contains(&game)) {
        return Ok(());
    }
    News::new(event, &season).close(tx, outbox, Some(StandingsCorrected.into()))
}

/// Starts the games that can start, or ends the season. `ended` are the games that have led to it.
pub(super) fn advance(
    tx: Tx,
    outbox: &mut Outbox,
    event: &mut Event,
    ended: &[GameId],
) -> Result<()> {
    let mut season = tx.db.latest_season(event)?;
    let Step {
        mut pairings,
        is_over,
    } = next_step(&season);
    for pairing in &mut pairings {
        if let Some(second) = pairing.second {
            let [first, second] = [pairing.first, second].map(|it| season.entrants[it].player);
            pairing.game = Some(start::event_game(tx, event, first, second)?);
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
        return news.close(tx, outbox, None);
    }
    news.report_results(tx, outbox, ended)?;
    news.announce(tx, outbox, &pairings, ended)
}

/// Someone who has not turned up would otherwise hold up each round and season to come.
fn drop_no_shows(tx: Tx, outbox: &mut Outbox, event: &Event, record: &GameRecord) -> Result<()> {
    for player in no_shows(record) {
        if event.plan.format.has_rounds() {
            // A knockout's loser is out anyway, and has not withdrawn.
            if event.plan.format == Format::Knockout && record.game.outcome().is_some() {
                continue;
            }
            tx.db.set_has_left(event, player, true)?;
        }
        let may_return = match event.plan.format {
            Format::Swiss => {
                let season = tx.db.latest_season(event)?;
                season.round() < season.rounds()
            }
            _ => tx.db.drop_entry(event.id, player)?,
        };
        if may_return {
            let news = NoShowDropped {
                event: event.name.to_string(),
            };
            outbox.tell_consequence(tx, player, record.id, news)?;
        }
    }
    Ok(())
}

/// Those whose time ran out before they had made a move.
fn no_shows(record: &GameRecord) -> Vec<PlayerId> {
    if record.void_cause == Some(VoidCause::DoubleNoShow) {
        return record.players().collect();
    }
    let outcome = record
        .game
        .outcome()
        .filter(|it| it.ending == Ending::Timeout && !record.has_got_going());
    Vec::from_iter(outcome.and_then(|it| record.side(it.winner.other()).player()))
}
