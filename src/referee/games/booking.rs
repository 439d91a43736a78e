//! The vacations that players ask for: from now on, or booked ahead. A player has at most one of
//! each.

use std::ops::Range;

use anyhow::Result;
use chrono::{Datelike, NaiveDate};

use super::vacation::{self, allowance};
use crate::clock::{self, DAY, HOUR, Timestamp};
use crate::club::{Booking, GameId, Player, PlayerId};
use crate::command::{DateOrder, Dates};
use crate::referee::actor::Correspondent;
use crate::referee::players;
use crate::referee::refusal::{CommandResult, require};
use crate::referee::tx::Tx;
use crate::wording::{Duration, Message, Time, messages};

/// The languages in which `3/4` is always the third of April.
const DAY_FIRST: [&str; 4] = ["de", "es", "fr", "pl"];

messages! {
    pub VacationSubject,
    VacationBegan { until: Time, left: Message },
    VacationLastDay { last: NaiveDate },
    VacationBooked { first: NaiveDate, last: NaiveDate, zone: String, left: Message, year: String },
    VacationEnded { left: Message },
    VacationEndedInPause { left: Message, until: Time },
    BookingCancelled { first: NaiveDate, last: NaiveDate },
    BookingStands { first: NaiveDate, last: NaiveDate },
    NothingBooked,
    NotTheBookedDays { first: NaiveDate, last: NaiveDate },
    WouldStopClocks { until: Time },
    WouldReplaceVacation { until: Time },
    WouldEndVacation,
    WouldBook { first: NaiveDate, last: NaiveDate },
    WouldCancelBooking { first: NaiveDate, last: NaiveDate },
    EventCutsVacation { event: String, game: GameId, covered: Duration, wanted: Duration },
    ChallengeRunsOn { game: GameId, deadline: Time },
    NotOnVacation,
    VacationTooLong { days: i64 },
    DatesTooLong { first: NaiveDate, last: NaiveDate, left: Message, year: String },
    NoSuchDates,
    AmbiguousDates { one: Message, other: Message },
}

/// Replaces any current vacation with one of so many days. 0 means `vacation off`.
pub fn take_days(tx: &mut Tx, sender: &Correspondent, days: u16) -> CommandResult {
    let player = up_to_date(tx, sender)?;
    let words = match days {
        0 => come_back(tx, &player)?,
        _ => {
            let too_long = |left: i64| VacationTooLong { days: left / DAY }.into();
            leave_now(tx, &player, tx.now + i64::from(days) * DAY, too_long)?
        }
    };
    answer(tx, sender, words);
    Ok(())
}

/// Starts or books a vacation that has both of its dates in it, in the player's time zone.
pub fn take_dates(tx: &mut Tx, sender: &Correspondent, dates: Dates) -> CommandResult {
    let player = up_to_date(tx, sender)?;
    let zone = player.settings.zone;
    let (first, last) = days_meant(tx, sender, dates, zone.local(tx.now).date())?;
    let booking = Booking::of((first, last), zone);
    let too_long = |left, year: i32| {
        Message::from(DatesTooLong {
            first,
            last,
            left: allowance(left),
            year: year.to_string(),
        })
    };
    // Dates that begin within the current vacation change its end.
    if booking.from <= player.planned_return().unwrap_or(0).max(tx.now) {
        let too_long = |left| too_long(left, clock::year(tx.now));
        let mut words = leave_now(tx, &player, booking.until, too_long)?;
        words.insert(0, VacationLastDay { last }.into());
        answer(tx, sender, words);
        return Ok(());
    }

    let is_repeated = player.booking == Some(booking);
    let (player, cancelled) = cancel_booking(tx, &player)?;
    let left = vacation::seconds_left_in(tx, &player, first.year());
    let wanted = booking.until - booking.from;
    require(is_allowed(wanted, left), too_long(left, first.year()))?;
    tx.db
        .update_player(player.id, |it| it.booking = Some(booking))?;
    let mut words = vec![Message::from(VacationBooked {
        first,
        last,
        zone: zone.to_string(),
        left: allowance(left - wanted),
        year: first.year().to_string(),
    })];
    words.extend(cancelled.filter(|_| !is_repeated));
    words.extend(exceptions(tx, &player, booking.from..booking.until)?);
    answer(tx, sender, words);
    Ok(())
}

/// Cancels the booked vacation, and leaves a current one alone.
pub fn cancel(tx: &mut Tx, sender: &Correspondent, dates: Option<Dates>) -> CommandResult {
    let player = up_to_date(tx, sender)?;
    let zone = player.settings.zone;
    if let Some((dates, booking)) = dates.zip(player.booking) {
        let (first, last) = days_meant(tx, sender, dates, zone.local(tx.now).date())?;
        let refusal = Message::from(NotTheBookedDays { first, last });
        let is_booked = booking.days(zone) == (first, last);
        require(is_booked, refusal.then(standing_booking(&player)))?;
    }
    let (_, cancelled) = cancel_booking(tx, &player)?;
    answer(tx, sender, vec![cancelled.ok_or(NothingBooked)?]);
    Ok(())
}

/// What a command would do to a player's vacations, from their account before and after a trial of it.
pub fn forecast(before: Option<&Player>, after: &Player, now: Timestamp) -> Vec<Message> {
    let zone = after.settings.zone;
    let end = |it: &Player| (it.vacation.until > now).then_some(Time(it.vacation.until, zone));
    let days = |it: &Player| it.booking.map(|booking| booking.days(zone));
    let booked = before.and_then(days);
    let is_new_end = before.is_none_or(|it| it.vacation.until != after.vacation.until);
    let mut words = Vec::new();
    if before.is_some_and(|it| it.is_away(now)) && !after.is_away(now) {
        words.push(WouldEndVacation.into());
    } else if let Some(until) = end(after).filter(|_| is_new_end || booked == days(after)) {
        words.push(WouldStopClocks { until }.into());
        let replaced = before.and_then(end).filter(|_| is_new_end);
        words.extend(replaced.map(|until| WouldReplaceVacation { until }.into()));
    }
    if booked == days(after) {
        words.extend(standing_booking(after));
    } else {
        words.extend(days(after).map(|(first, last)| WouldBook { first, last }.into()));
        words.extend(booked.map(|(first, last)| WouldCancelBooking { first, last }.into()));
    }
    words
}

/// Starts a booked vacation whose time has come. It counts from its first day, however late this is
/// called, except for an outage, whose time has been given back already.
pub fn start_when_due(tx: &Tx, player: PlayerId) -> Result<Player> {
    let player = tx.db.player(player)?;
    let Some(booking) = player.booking.filter(|it| it.from <= tx.now) else {
        return Ok(player);
    };
    let from = booking.from.max(tx.db.end_of_lost_time()?.min(tx.now));
    let year = booking.year(player.settings.zone);
    tx.db.update_player(player.id, |it| it.booking = None)?;
    if from < booking.until {
        // Ending a vacation also charges the clocks up to now, so it is done only if there is one.
        if player.vacation.automatic || player.vacation.until > tx.now {
            vacation::end(tx, &player)?;
        }
        vacation::start(tx, &player, from..booking.until, year, false)?;
    }
    tx.db.player(player.id)
}

/// The sender's account. Their mail may come before the timer that starts their booked vacation.
fn up_to_date(tx: &mut Tx, sender: &Correspondent) -> Result<Player> {
    let player = players::enrol(tx, sender.contact)?;
    start_when_due(tx, player.id)
}

fn answer(tx: &mut Tx, sender: &Correspondent, words: Vec<Message>) {
    let letter = tx.outbox.letter(sender.contact, VacationSubject);
    for sentence in words {
        letter.say(sentence);
    }
}

/// The first and the last day. Dates that can be read in two ways are refused.
fn days_meant(
    tx: &Tx,
    sender: &Correspondent,
    dates: Dates,
    today: NaiveDate,
) -> CommandResult<(NaiveDate, NaiveDate)> {
    let language = tx.language_of(&tx.db.contact(sender.contact)?);
    let day_first = dates.days(today, DateOrder::DayFirst);
    let month_first = dates.days(today, DateOrder::MonthFirst);
    let month_first = month_first.filter(|_| !DAY_FIRST.contains(&language.tag.as_str()));
    let spelled_out = |(first, last): (NaiveDate, NaiveDate)| {
        let [from, to] = [first, last].map(|day| day.format("%-d %b"));
        Message::Command(match first == today {
            true => format!("`vacation until {to}`"),
            false => format!("`vacation {from} to {to}`"),
        })
    };
    match (day_first, month_first) {
        (Some(one), Some(other)) if one != other => Err(AmbiguousDates {
            one: spelled_out(one),
            other: spelled_out(other),
        }
        .into()),
        _ => Ok(day_first.or(month_first).ok_or(NoSuchDates)?),
    }
}

/// Replaces any current vacation, and a booked one that would begin by `until`. `too_long` words the
/// refusal, from the seconds that are left.
fn leave_now(
    tx: &Tx,
    player: &Player,
    until: Timestamp,
    too_long: impl Fn(i64) -> Message,
) -> CommandResult<Vec<Message>> {
    let player = vacation::end(tx, player)?;
    let (player, about_booking) = match player.booking {
        Some(booking) if booking.from <= until => cancel_booking(tx, &player)?,
        _ => (player.clone(), standing_booking(&player)),
    };
    let left = vacation::seconds_left(tx, &player);
    let wanted = vacation::cost(tx, &player, tx.now..until)?;
    require(is_allowed(wanted, left), too_long(left))?;
    vacation::start(tx, &player, tx.now..until, clock::year(tx.now), false)?;
    let mut words = vec![Message::from(VacationBegan {
        until: Time(until, player.settings.zone),
        left: allowance(left - wanted),
    })];
    words.extend(about_booking);
    words.extend(exceptions(tx, &player, tx.now..until)?);
    Ok(words)
}

/// The day on which summer time ends has an hour more, and must not make a vacation too long.
fn is_allowed(wanted: i64, left: i64) -> bool {
    wanted <= left || (wanted == left + HOUR && left > 0)
}

/// Ends a vacation, also one that the organiser has given. Without one, it cancels the booked one.
fn come_back(tx: &Tx, player: &Player) -> CommandResult<Vec<Message>> {
    if !player.is_away(tx.now) {
        let (_, cancelled) = cancel_booking(tx, player)?;
        return Ok(vec![cancelled.ok_or(NotOnVacation)?]);
    }
    let player = vacation::end(tx, player)?;
    let player = vacation::pause_player(tx, &player, tx.now)?;
    let left = allowance(vacation::seconds_left(tx, &player));
    let ended = match tx.db.paused_until(&player)? {
        until if until > tx.now => {
            let until = Time(until, player.settings.zone);
            VacationEndedInPause { left, until }.into()
        }
        _ => VacationEnded { left }.into(),
    };
    Ok([ended]
        .into_iter()
        .chain(standing_booking(&player))
        .collect())
}

/// Returns the player without a booking, and a sentence about it if they had one.
fn cancel_booking(tx: &Tx, player: &Player) -> Result<(Player, Option<Message>)> {
    let days = player.booking.map(|it| it.days(player.settings.zone));
    Ok((
        tx.db.update_player(player.id, |it| it.booking = None)?,
        days.map(|(first, last)| BookingCancelled { first, last }.into()),
    ))
}

fn standing_booking(player: &Player) -> Option<Message> {
    let (first, last) = player.booking?.days(player.settings.zone);
    Some(BookingStands { first, last }.into())
}

/// A sentence for each game whose clock the vacation does not stop, or stops for only part of it.
fn exceptions(tx: &Tx, player: &Player, period: Range<Timestamp>) -> Result<Vec<Message>> {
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
    // A vacation that ends before this one begins comes out of the same reserve.
    let earlier = vacation::cost(tx, player, tx.now..player.vacation.until.min(period.start))?;
    let wanted = vacation::cost(tx, player, period)?;
    for stored in games {
        if let Some((terms, seat)) = stored.terms.zip(stored.seat_of(player.id))
            && let Some(left) = terms.clock.vacation_to_come(seat as usize, tx.now)
            && left - earlier < wanted
        {
            words.push(Message::from(EventCutsVacation {
                event: stored.event_name.unwrap_or_default(),
                game: stored.id,
                covered: Duration((left - earlier).max(0)),
                wanted: Duration(wanted),
            }));
        }
    }
    Ok(words)
}
