//! The digest: one mail a day in place of a mail for each move.
//!
//! The outbox keeps a game's news back until then. The player's clock stands still meanwhile, so
//! that waiting for a digest never costs them time.

use anyhow::Result;

use super::view::waiting_games;
use crate::clock::{DAY, HOUR, Timestamp};
use crate::club::{ContactId, DigestTime, GameId, Player, PlayerId, StoredGame};
use crate::referee::tx::Tx;
use crate::wording::messages;

/// A game against the bot that has been idle for longer than this does not cause a digest.
const BOT_GAME_IS_FRESH: i64 = 7 * DAY;
/// A digest replaces a reminder if it was sent this recently, or will leave this long to move.
const NOTICE: i64 = 6 * HOUR;

messages! {
    DigestSubject,
}

/// Sends the digest that is due, unless there is nothing to say, and plans the next.
pub fn send(tx: &mut Tx, player: PlayerId) -> Result<()> {
    let player = tx.db.player(player)?;
    let Some(digest) = player.settings.digest else {
        return Ok(());
    };
    plan_next(tx, &player, Some(digest.hour))?;
    let news = tx.db.games_deferred_for(player.id)?;
    let mut waiting = waiting_games(tx, player.id)?;
    for stored in waiting.iter_mut().filter(|it| news.contains(&it.id)) {
        make_up_for_delay(tx, stored, digest.due_at)?;
    }
    let is_pressing = |stored: &StoredGame| {
        stored.terms.is_some() || stored.moved_at > tx.now - BOT_GAME_IS_FRESH
    };
    let has_time = player.is_away(tx.now) || tx.db.club_paused_until()? > tx.now;
    let has_reason = !news.is_empty() || (!has_time && waiting.iter().any(is_pressing));
    if let Some(contact) = player.contact.filter(|_| has_reason) {
        tx.outbox.letter(contact, DigestSubject);
        tx.outbox
            .gather_games(contact, waiting.iter().map(|it| it.id).chain(news));
    }
    Ok(())
}

/// Sets the hour of the digest, or turns it off. Boards that were waiting go out with the answer,
/// so that no clock waits for a digest that will not come.
pub fn set_hour(tx: &mut Tx, player: &Player, contact: ContactId, hour: Option<u8>) -> Result<()> {
    plan_next(tx, player, hour)?;
    let mut games: Vec<GameId> = tx.db.games_deferred_for(player.id)?;
    if hour.is_some() {
        games.extend(waiting_games(tx, player.id)?.iter().map(|it| it.id));
    }
    if !games.is_empty() {
        tx.outbox.gather_games(contact, games);
    }
    Ok(())
}

/// Starts a clock that was waiting for the player's digest, because they are being sent the board
/// now. During a vacation or a pause it still waits for the end of that.
pub fn start_waiting_clock(tx: &Tx, player: &Player, stored: &mut StoredGame) -> Result<()> {
    if let Some(terms) = &mut stored.terms
        && terms.clock.running_since
            > tx.now
                .max(player.vacation.until)
                .max(terms.clock.paused_until)
    {
        terms.clock.pause(tx.now, player.vacation.until);
        tx.db.save_game(stored)?;
    }
    Ok(())
}

/// When a board that is written now reaches this player.
pub(super) fn arrival_for(tx: &Tx, player: PlayerId) -> Result<Timestamp> {
    let digest = tx.db.player(player)?.settings.digest;
    let latest = tx.now + DAY + HOUR;
    Ok(digest.map_or(tx.now, |digest| digest.due_at.clamp(tx.now, latest)))
}

/// Whether the player's digest tells them of this deadline in good time.
pub(super) fn reminds_of(tx: &Tx, player: PlayerId, deadline: Timestamp) -> Result<bool> {
    let digest = tx.db.player(player)?.settings.digest;
    Ok(digest.is_some_and(|next| {
        let has_just_gone = next.due_at - DAY > tx.now - NOTICE;
        next.due_at + NOTICE <= deadline || (has_just_gone && tx.now + 2 * NOTICE <= deadline)
    }))
}

fn plan_next(tx: &Tx, player: &Player, hour: Option<u8>) -> Result<()> {
    let next = hour.map(|hour| DigestTime::after(tx.now, hour, player.settings.zone));
    tx.db
        .update_player(player.id, |it| it.settings.digest = next)?;
    Ok(())
}

/// Starts the clock now if it was due to start with a digest that is late, as it is when cron runs
/// the server.
fn make_up_for_delay(tx: &Tx, stored: &mut StoredGame, due_at: Timestamp) -> Result<()> {
    if stored.inviter().is_none()
        && let Some(terms) = &mut stored.terms
        && (due_at..tx.now).contains(&terms.clock.running_since)
        && terms
            .offer
            .is_none_or(|(by, _)| by as usize != terms.clock.mover)
    {
        terms.clock.running_since = tx.now;
        tx.db.save_game(stored)?;
    }
    Ok(())
}
