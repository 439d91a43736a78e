//! Stopping a player's clocks. A vacation comes out of their yearly allowance. A pause is an
//! organiser's decision: it costs nothing, and no game is exempt from it.

use std::ops::Range;

use anyhow::Result;

use crate::clock::{self, Clock, DAY, HOUR, Timestamp};
use crate::club::{GameId, Player, PlayerId, StoredGame, Terms, Vacation};
use crate::referee::tx::Tx;
use crate::wording::{Argument, Duration, Message, Time, messages};

/// Whatever would expire during a vacation or a pause waits this long after its end.
pub const TIME_TO_RETURN: i64 = 3 * DAY;
/// An automatic vacation is taken in pieces of this length, and the player gets a reminder with
/// each.
const AUTOMATIC_VACATION: i64 = 7 * DAY;

messages! {
    AutomaticVacation { until: Time, left: Message },
    OpponentAbsent { name: String, until: Time },
    EventsWaitOneWeek,
    NoAllowanceLeft,
}

/// Pauses one player's clocks until `until`. A pause until now ends an earlier one.
pub fn pause_player(tx: &Tx, player: &Player, until: Timestamp) -> Result<Player> {
    if until <= tx.now && player.paused_until <= tx.now {
        return Ok(player.clone());
    }
    change_pause(tx, std::slice::from_ref(player), || {
        let changed = tx.db.update_player(player.id, |it| it.paused_until = until);
        changed.map(drop)
    })?;
    tx.db.player(player.id)
}

/// Pauses everyone's clocks until `until`.
pub fn pause_club(tx: &Tx, until: Timestamp) -> Result<()> {
    let mut players = tx.db.players_away(tx.now)?;
    players.extend(tx.db.players_with_clocks()?);
    players.sort_by_key(|it| it.id);
    players.dedup_by_key(|it| it.id);
    change_pause(tx, &players, || tx.db.save_club_pause(until))
}

/// Saves a pause, and applies it to these players. It takes the place of an automatic vacation. Any
/// other goes on, and costs only what the pause does not cover.
fn change_pause(tx: &Tx, players: &[Player], save: impl FnOnce() -> Result<()>) -> Result<()> {
    for player in players {
        if player.vacation.automatic {
            end(tx, player)?;
        } else {
            let refund = cost(tx, player, tx.now..player.vacation.until)?;
            tx.db
                .update_player(player.id, |it| it.vacation.used -= refund)?;
        }
    }
    save()?;
    for player in players {
        let player = tx.db.player(player.id)?;
        let charge = cost(tx, &player, tx.now..player.vacation.until)?;
        tx.db
            .update_player(player.id, |it| it.vacation.used += charge)?;
        stop_clocks_of(tx, &player)?;
    }
    Ok(())
}

/// Until when an invitation, or anything else that would expire, waits for a player because of a
/// pause. It is `None` if it need not wait.
pub fn wait_for(tx: &Tx, player: &Player) -> Result<Option<Timestamp>> {
    let end = tx.db.paused_until(player)?;
    Ok((end > 0 && end + TIME_TO_RETURN > tx.now).then_some(end + TIME_TO_RETURN))
}

/// The seconds of allowance that a vacation in this period takes.
pub(super) fn cost(tx: &Tx, player: &Player, period: Range<Timestamp>) -> Result<i64> {
    Ok((period.end - period.start.max(tx.db.paused_until(player)?)).max(0))
}

/// Whether a vacation can start by itself for a player whose time has run out in this game.
pub(super) fn can_save(tx: &Tx, player: &Player, stored: &StoredGame) -> bool {
    let allowed_here = stored.terms.map_or(0, |terms| terms.clock.vacation_left());
    stops_clock(stored, is_still_absent(player))
        && seconds_left_in_absence(tx, player).min(allowed_here) >= HOUR
}

/// Whether a vacation stops this game's clock. `prolongs_absence` means an automatic vacation that
/// follows another. An event allows only the first, because all its other players have to wait too.
fn stops_clock(stored: &StoredGame, prolongs_absence: bool) -> bool {
    !(stored.is_unopened_challenge() || (prolongs_absence && stored.event().is_some()))
}

fn is_still_absent(player: &Player) -> bool {
    player.vacation.automatic && player.active_at < player.vacation.until
}

/// Applies a player's pause and vacation to all of their clocks, after the pause has changed or two
/// accounts were merged.
pub fn stop_clocks_of(tx: &Tx, player: &Player) -> Result<()> {
    let paused_until = tx.db.paused_until(player)?;
    for mut stored in tx.db.open_games_of(player.id)? {
        let on_vacation = stops_clock(&stored, player.vacation.automatic);
        if stored.waits_for(player.id)
            && let Some(Terms { clock, .. }) = &mut stored.terms
        {
            // A clock that waits for a digest goes on waiting.
            let waits = clock.running_since > clock.paused_until;
            let mut resume = if waits { clock.running_since } else { tx.now };
            if on_vacation {
                resume = resume.max(player.vacation.until);
            }
            clock.pause_for_free(tx.now, paused_until);
            clock.pause(tx.now, resume);
            tx.db.save_game(&mut stored)?;
        }
    }
    Ok(())
}

/// Starts an automatic vacation for a player whose time has run out in this game.
pub(super) fn start_automatically(tx: &mut Tx, player: &Player, game: GameId) -> Result<()> {
    let left = seconds_left_in_absence(tx, player);
    let taken = left.min(AUTOMATIC_VACATION);
    let year = year_of_absence(tx, player);
    start(tx, player, tx.now..tx.now + taken, year, true)?;
    if !player.vacation.automatic {
        tell_those_who_wait(tx, player, left - taken)?;
    }
    let news = Message::from(AutomaticVacation {
        until: Time(tx.now + taken, player.settings.zone),
        left: allowance(left - taken),
    });
    let in_event = tx.db.game(game)?.event().is_some();
    tx.tell(
        player.id,
        game,
        news.then(in_event.then_some(EventsWaitOneWeek)),
    )
}

/// Tells the opponents, once for each absence, the latest date that they may have to wait for.
/// `left` is the allowance that remains after the vacation that has just begun.
fn tell_those_who_wait(tx: &mut Tx, absent: &Player, left: i64) -> Result<()> {
    for stored in tx.db.open_games_of(absent.id)? {
        if let Some(terms) = stored.terms
            && stored.to_move() == stored.seat_of(absent.id)
            && let Some(waiting) = stored.players().find(|&other| other != absent.id)
        {
            let to_come = if stops_clock(&stored, true) { left } else { 0 };
            let news = OpponentAbsent {
                name: absent.name.clone(),
                until: Time(
                    terms.clock.deadline() + to_come,
                    tx.db.player(waiting)?.settings.zone,
                ),
            };
            tx.tell(waiting, stored.id, news)?;
        }
    }
    Ok(())
}

/// Records that a player has moved, which ends their run of timeouts and any automatic vacation.
pub(super) fn note_presence(tx: &Tx, player: PlayerId) -> Result<()> {
    let player = tx.db.update_player(player, |player| player.timeouts = 0)?;
    if player.vacation.automatic {
        end(tx, &player)?;
    }
    Ok(())
}

/// What remains of this year's allowance.
pub fn seconds_left(tx: &Tx, player: &Player) -> i64 {
    seconds_left_in(tx, player, clock::year(tx.now))
}

/// How much automatic vacation a player whose time has run out can still get.
fn seconds_left_in_absence(tx: &Tx, player: &Player) -> i64 {
    seconds_left_in(tx, player, year_of_absence(tx, player))
}

/// The year whose allowance pays for an absence. Someone who stays away past New Year gets no new
/// allowance.
fn year_of_absence(tx: &Tx, player: &Player) -> i32 {
    let vacation = player.vacation;
    if vacation.automatic || player.active_at < vacation.until {
        vacation.year
    } else {
        clock::year(tx.now)
    }
}

/// What remains of a year's allowance. Days that are booked count as used.
pub(super) fn seconds_left_in(tx: &Tx, player: &Player, year: i32) -> i64 {
    let allowance = i64::from(tx.settings.games.vacation_days_per_year) * DAY;
    let booking = player
        .booking
        .filter(|it| it.until > tx.now && it.year(player.settings.zone) == year);
    let booked = booking.map_or(0, |it| it.until - it.from);
    (allowance - player.vacation.used_in(year) - booked).max(0)
}

pub(super) fn allowance(seconds: i64) -> Message {
    if seconds < 60 {
        NoAllowanceLeft.into()
    } else {
        Duration(seconds).into_message()
    }
}

/// Starts a vacation, and charges it to that year's allowance. It may have begun in the past.
pub(super) fn start(
    tx: &Tx,
    player: &Player,
    period: Range<Timestamp>,
    year: i32,
    automatic: bool,
) -> Result<()> {
    let (from, until) = (period.start, period.end);
    let seconds = cost(tx, player, period)?;
    let prolongs_absence = automatic && is_still_absent(player);
    change_running_clocks(tx, player.id, prolongs_absence, |clock| {
        clock.pause(from, until.max(clock.running_since))
    })?;
    tx.db.update_player(player.id, |player| {
        let used = player.vacation.used_in(year) + seconds;
        player.vacation = Vacation {
            until,
            automatic,
            year,
            used,
        };
    })?;
    Ok(())
}

/// Ends a vacation: starts the clocks, and refunds the unused time.
pub(super) fn end(tx: &Tx, player: &Player) -> Result<Player> {
    let Vacation {
        until, automatic, ..
    } = player.vacation;
    change_running_clocks(tx, player.id, false, |clock| {
        if automatic {
            clock.restart_turn(tx.now)
        } else {
            clock.pause(tx.now, tx.now)
        }
    })?;
    let refund = cost(tx, player, tx.now..until)?;
    tx.db.update_player(player.id, |player| {
        player.vacation.until = until.min(tx.now);
        player.vacation.automatic = false;
        player.vacation.used -= refund;
    })
}

/// Changes each of the player's running clocks that a vacation stops.
fn change_running_clocks(
    tx: &Tx,
    player: PlayerId,
    prolongs_absence: bool,
    change: impl Fn(&mut Clock),
) -> Result<()> {
    for mut stored in tx.db.open_games_of(player)? {
        if stored.waits_for(player)
            && stops_clock(&stored, prolongs_absence)
            && let Some(terms) = &mut stored.terms
        {
            change(&mut terms.clock);
            tx.db.save_game(&mut stored)?;
        }
    }
    Ok(())
}
