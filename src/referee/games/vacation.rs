//! Vacation stops all of a player's clocks, and comes out of a yearly allowance.

use anyhow::Result;

use crate::clock::{self, Clock, DAY, HOUR, Timestamp};
use crate::club::{GameId, Player, PlayerId, StoredGame, Vacation};
use crate::referee::actor::Correspondent;
use crate::referee::players;
use crate::referee::refusal::{CommandResult, require};
use crate::referee::tx::Tx;
use crate::wording::{Argument, Duration, Message, Time, messages};

/// An automatic vacation is taken in pieces of this length, and the player gets a reminder with
/// each.
const AUTOMATIC_VACATION: i64 = 7 * DAY;

messages! {
    VacationSubject,
    VacationBegan { until: Time, left: Message },
    VacationEnded { left: Message },
    AutomaticVacation { until: Time, left: Message },
    OpponentAbsent { name: String, until: Time },
    EventsLimitVacation,
    EventsWaitOneWeek,
    ChallengeRunsOn { game: GameId, deadline: Time },
    NoAllowanceLeft,
    NotOnVacation,
    VacationTooLong { days: i64 },
}

/// Replaces any current vacation with one of so many days. 0 only ends it.
pub fn set(tx: &mut Tx, sender: &Correspondent, days: u16) -> CommandResult {
    let player = players::enrol(tx, sender.contact)?;
    require(days > 0 || player.is_away(tx.now), NotOnVacation)?;
    let player = end(tx, &player)?;
    let left = seconds_left(tx, &player);
    let wanted = i64::from(days) * DAY;
    require(wanted <= left, VacationTooLong { days: left / DAY })?;
    if days == 0 {
        let left = allowance(left);
        tx.outbox
            .letter(sender.contact, VacationSubject)
            .say(VacationEnded { left });
        return Ok(());
    }
    let until = start(tx, &player, wanted, clock::year(tx.now), false)?;
    let exceptions = exceptions(tx, &player)?;
    let letter = tx.outbox.letter(sender.contact, VacationSubject);
    letter.say(VacationBegan {
        until: Time(until, player.settings.zone),
        left: allowance(left - wanted),
    });
    for exception in exceptions {
        letter.say(exception);
    }
    Ok(())
}

/// A sentence for each game whose clock the vacation does not stop, or stops for only part of it.
fn exceptions(tx: &Tx, player: &Player) -> Result<Vec<Message>> {
    let games = tx.db.open_games_of(player.id)?;
    let mut words = Vec::new();
    for stored in games.iter().filter(|it| it.is_unopened_challenge()) {
        words.extend(stored.due_for(player.id).map(|deadline| {
            Message::from(ChallengeRunsOn {
                game: stored.id,
                deadline: Time(deadline, player.settings.zone),
            })
        }));
    }
    let mut clocks = games.iter().filter_map(|it| Some(it.terms?.clock));
    if clocks.any(|clock| clock.reserves[0].vacation.is_some()) {
        words.push(EventsLimitVacation.into());
    }
    Ok(words)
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

/// Applies a player's vacation to all of their clocks, after two accounts were merged.
pub fn stop_clocks_of(tx: &Tx, player: &Player) -> Result<()> {
    if !player.is_away(tx.now) {
        return Ok(());
    }
    let Vacation {
        until, automatic, ..
    } = player.vacation;
    change_running_clocks(tx, player.id, automatic, |clock| clock.pause(tx.now, until))
}

/// Starts an automatic vacation for a player whose time has run out in this game.
pub(super) fn start_automatically(tx: &mut Tx, player: &Player, game: GameId) -> Result<()> {
    let left = seconds_left_in_absence(tx, player);
    let taken = left.min(AUTOMATIC_VACATION);
    let year = year_of_absence(tx, player);
    let until = Time(start(tx, player, taken, year, true)?, player.settings.zone);
    if !player.vacation.automatic {
        tell_those_who_wait(tx, player, left - taken)?;
    }
    let news = Message::from(AutomaticVacation {
        until,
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

fn seconds_left_in(tx: &Tx, player: &Player, year: i32) -> i64 {
    let allowance = i64::from(tx.settings.games.vacation_days_per_year) * DAY;
    (allowance - player.vacation.used_in(year)).max(0)
}

fn allowance(seconds: i64) -> Message {
    if seconds < 60 {
        NoAllowanceLeft.into()
    } else {
        Duration(seconds).into_message()
    }
}

/// Starts a vacation, charges it to that year's allowance, and returns when it ends.
fn start(tx: &Tx, player: &Player, seconds: i64, year: i32, automatic: bool) -> Result<Timestamp> {
    let until = tx.now + seconds;
    let prolongs_absence = automatic && is_still_absent(player);
    change_running_clocks(tx, player.id, prolongs_absence, |clock| {
        clock.pause(tx.now, until)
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
    Ok(until)
}

/// Ends a vacation: starts the clocks, and refunds the unused time.
fn end(tx: &Tx, player: &Player) -> Result<Player> {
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
    tx.db.update_player(player.id, |player| {
        player.vacation.until = until.min(tx.now);
        player.vacation.automatic = false;
        player.vacation.used -= (until - tx.now).max(0);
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
