//! The clock of a correspondence game.
//!
//! Each player has a bank of time, which runs down while it is their turn. The clock also has an
//! alarm, which goes off for each reminder to move and finally for the loss on time.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::time::{DAY, HOUR, Timestamp};

/// A player loses on time only after this many reminders in the same turn.
const REMINDERS: u32 = 2;
/// A reminder leaves the player at least this long to move. If more reminders must follow, it
/// leaves this long for each of them.
const NOTICE: i64 = 2 * HOUR;

/// The time limits of a game. Each player starts with `days`, and gains `bonus` days for each move,
/// up to a total of `days`.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
pub struct TimeControl {
    pub days: u8,
    pub bonus: u8,
}

impl TimeControl {
    pub const MAX_DAYS: u8 = 60;

    /// Returns `None` if `days` is out of range or the bonus is larger than `days`.
    pub fn new(days: u8, bonus: u8) -> Option<TimeControl> {
        let valid = (1..=TimeControl::MAX_DAYS).contains(&days) && bonus <= days;
        valid.then_some(TimeControl { days, bonus })
    }

    /// Parses the form `7+2`, which means seven days and a bonus of two.
    pub fn named(text: &str) -> Option<TimeControl> {
        let (days, bonus) = text.split_once('+')?;
        TimeControl::new(days.parse().ok()?, bonus.parse().ok()?)
    }

    /// What a clock starts with, and the most that it can hold, in seconds.
    fn full(self) -> i64 {
        i64::from(self.days) * DAY
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}+{}", self.days, self.bonus)
    }
}

/// The seconds of bonus and of vacation that a player may still use in one game. Only events set
/// such limits, and `None` means that there is no limit.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Reserve {
    pub bonus: Option<i64>,
    pub vacation: Option<i64>,
}

/// Both players' time. Each array has the first player at index 0 and the second at index 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Clock {
    pub control: TimeControl,
    /// The seconds that each player has. For the player to move, this is the value at
    /// `running_since`.
    pub banks: [i64; 2],
    /// The index of the player whose time is running.
    pub mover: usize,
    /// When the mover's time started to run. It is in the future while the clock is paused, as
    /// during a vacation.
    pub running_since: Timestamp,
    /// An organiser has stopped the mover's time until then, which takes nothing from their reserve.
    pub paused_until: Timestamp,
    /// How many reminders the mover has had in this turn.
    pub reminders: u32,
    /// The alarm goes off when the mover has this many seconds left.
    pub alarm: i64,
    pub reserves: [Reserve; 2],
}

/// What it means that the alarm has gone off.
#[derive(Debug, PartialEq)]
pub enum Alarm {
    Reminder,
    Expired,
}

impl Clock {
    /// Gives both players their full time. Call [`Clock::start_turn`] to set the first alarm.
    pub fn new(control: TimeControl, now: Timestamp) -> Clock {
        Clock {
            control,
            banks: [control.full(); 2],
            mover: 0,
            running_since: now,
            paused_until: 0,
            reminders: 0,
            alarm: 0,
            reserves: Default::default(),
        }
    }

    /// The seconds that a side has left.
    pub fn left(&self, side: usize, now: Timestamp) -> i64 {
        let used = if side == self.mover {
            (now - self.running_since).max(0)
        } else {
            0
        };
        (self.banks[side] - used).max(0)
    }

    /// When the mover's time runs out.
    pub fn deadline(&self) -> Timestamp {
        self.running_since + self.banks[self.mover]
    }

    /// When the alarm goes off next. It never goes off during a pause.
    pub fn next_alarm_at(&self) -> Timestamp {
        (self.deadline() - self.alarm).max(self.running_since)
    }

    /// Whether a reminder is due or nearly due, so that it can share a mail with another game's.
    pub fn is_near_reminder(&self, now: Timestamp) -> bool {
        let is_running = self.running_since <= now;
        is_running && self.alarm > 0 && self.left(self.mover, now) <= self.alarm * 5 / 4
    }

    /// How much longer the mover's clock may be stopped in this game.
    pub fn vacation_left(&self) -> i64 {
        self.reserves[self.mover].vacation.unwrap_or(i64::MAX)
    }

    /// How much of a side's reserve of vacation is still to come, if it is limited. That includes the
    /// rest of a vacation that has stopped the clock.
    pub fn vacation_to_come(&self, side: usize, now: Timestamp) -> Option<i64> {
        let begun = (self.running_since - now.max(self.paused_until)).max(0);
        Some(self.reserves[side].vacation? + if side == self.mover { begun } else { 0 })
    }

    /// Stops the mover's time until `resume`, or until their reserve of vacation runs out. The
    /// unused part of an earlier pause returns to the reserve. Pausing until `now` ends a pause,
    /// except an organiser's.
    pub fn pause(&mut self, now: Timestamp, resume: Timestamp) {
        self.banks[self.mover] = self.left(self.mover, now);
        let paid_from = now.max(self.paused_until);
        let mut seconds = (resume - paid_from).max(0);
        if let Some(reserve) = &mut self.reserves[self.mover].vacation {
            let available = *reserve + (self.running_since - paid_from).max(0);
            seconds = seconds.min(available);
            *reserve = available - seconds;
        }
        self.running_since = paid_from + seconds;
    }

    /// Replaces all pauses with an organiser's, which lasts until `until`.
    pub fn pause_for_free(&mut self, now: Timestamp, until: Timestamp) {
        self.pause(now, now);
        self.paused_until = until;
        self.running_since = now.max(until);
    }

    /// Adds the bonus for a move to the mover's bank. If the bank has room for only part of it,
    /// only that part is taken from the reserve.
    pub fn add_bonus(&mut self, now: Timestamp) {
        self.pause(now, now);
        let room = self.control.full() - self.banks[self.mover];
        let mut bonus = room.min(i64::from(self.control.bonus) * DAY);
        if let Some(reserve) = &mut self.reserves[self.mover].bonus {
            bonus = bonus.min(*reserve);
            *reserve -= bonus;
        }
        self.banks[self.mover] += bonus;
    }

    /// The seconds that each side has left.
    pub fn both_left(&self, now: Timestamp) -> [i64; 2] {
        [0, 1].map(|side| self.left(side, now))
    }

    /// Sets both banks to earlier values, for an undo. Call [`Clock::start_turn`] afterwards.
    pub fn put_back(&mut self, banks: [i64; 2], now: Timestamp) {
        self.banks = banks;
        self.running_since = now;
    }

    /// Starts the turn of `mover`, whose time runs from `from`.
    pub fn start_turn(&mut self, mover: usize, now: Timestamp, from: Timestamp) {
        self.pause(now, now);
        self.mover = mover;
        self.pause(now, from);
        self.reminders = 0;
        // With the default of seven days, the first reminder comes when three are left.
        self.alarm = self.banks[mover] * 3 / 7;
    }

    /// Restarts the turn with at least a day left, for a player who is back from an unplanned
    /// absence.
    pub fn restart_turn(&mut self, now: Timestamp) {
        self.pause(now, now);
        self.banks[self.mover] = self.banks[self.mover].max(DAY);
        self.start_turn(self.mover, now, now);
    }

    /// Gives a player whose time has run out `seconds` more, without further reminders.
    pub fn extend(&mut self, now: Timestamp, seconds: i64) {
        self.running_since = now;
        self.banks[self.mover] = seconds;
    }

    /// Acts on an alarm that is due, and sets the next one. However late this is called, the mover
    /// gets all their reminders, and time to answer them, before they lose.
    pub fn handle_alarm(&mut self, now: Timestamp) -> Alarm {
        if self.left(self.mover, now) == 0 && self.reminders >= REMINDERS {
            return Alarm::Expired;
        }
        self.pause(now, now);
        let owed = REMINDERS.saturating_sub(self.reminders).max(1);
        let left = self.banks[self.mover].max(i64::from(owed) * NOTICE);
        self.banks[self.mover] = left;
        self.reminders += 1;
        let reminds_again = self.reminders < REMINDERS || left > 2 * DAY;
        self.alarm = if reminds_again { left / 3 } else { 0 };
        Alarm::Reminder
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn started(days: u8, bonus: u8) -> Clock {
        let mut clock = Clock::new(TimeControl::new(days, bonus).unwrap(), 0);
        clock.start_turn(0, 0, 0);
        clock
    }

    /// The days on which the alarm goes off if nobody moves. The last one is the loss on time.
    fn alarms(mut clock: Clock) -> Vec<i64> {
        let mut days = vec![clock.next_alarm_at() / DAY];
        while clock.handle_alarm(clock.next_alarm_at()) == Alarm::Reminder {
            days.push(clock.next_alarm_at() / DAY);
        }
        days
    }

    #[test]
    fn a_move_adds_the_bonus_up_to_the_cap() {
        for (thinking, left) in [(1, 7), (2, 7), (5, 4), (9, 2)] {
            let mut clock = started(7, 2);
            clock.add_bonus(thinking * DAY);
            clock.start_turn(1, thinking * DAY, thinking * DAY);
            assert_eq!(
                [0, 1].map(|side| clock.left(side, (thinking + 1) * DAY)),
                [left * DAY, 6 * DAY]
            );
        }
    }

    #[test]
    fn reminders_repeat_until_the_last_days() {
        assert_eq!(alarms(started(7, 2)), [4, 6, 7]);
        assert_eq!(alarms(started(30, 2)), [17, 25, 28, 30]);
    }

    #[test]
    fn two_reminders_come_first_however_late_the_clock_is_looked_at() {
        let mut clock = started(1, 0);
        assert_eq!(
            [10, 20, 30].map(|day| clock.handle_alarm(day * DAY)),
            [Alarm::Reminder, Alarm::Reminder, Alarm::Expired]
        );
    }

    #[test]
    fn a_reserve_bounds_the_bonuses_and_the_pauses() {
        let mut clock = started(7, 2);
        clock.reserves = [Reserve {
            bonus: Some(3 * DAY),
            vacation: Some(5 * DAY),
        }; 2];
        clock.pause(0, 30 * DAY);
        assert_eq!(clock.deadline(), 12 * DAY);
        assert_eq!(clock.vacation_to_come(0, 2 * DAY), Some(3 * DAY));
        // A move after two days gives the rest of the pause back, and has no room for a bonus.
        clock.add_bonus(2 * DAY);
        assert_eq!(clock.vacation_left(), 3 * DAY);
        let left = [4, 6, 8].map(|day| {
            clock.add_bonus(day * DAY);
            clock.left(0, day * DAY) / DAY
        });
        assert_eq!(left, [7, 6, 4]);
        clock.start_turn(1, 8 * DAY, 30 * DAY);
        assert_eq!(clock.deadline(), 20 * DAY);
    }

    #[test]
    fn an_organisers_pause_neither_takes_from_a_reserve_nor_adds_to_it() {
        let mut clock = started(7, 2);
        clock.reserves[0].vacation = Some(5 * DAY);
        clock.pause(0, 3 * DAY);
        clock.pause_for_free(DAY, 20 * DAY);
        assert_eq!(
            (clock.deadline(), clock.vacation_left()),
            (27 * DAY, 4 * DAY)
        );
        clock.pause(DAY, 21 * DAY);
        assert_eq!(
            (clock.deadline(), clock.vacation_left()),
            (28 * DAY, 3 * DAY)
        );
        clock.pause_for_free(2 * DAY, 0);
        assert_eq!(
            (clock.deadline(), clock.vacation_left()),
            (9 * DAY, 4 * DAY)
        );
    }

    #[test]
    fn a_pause_costs_no_time() {
        let mut clock = started(7, 2);
        clock.pause(DAY, 11 * DAY);
        assert_eq!(clock.left(0, 5 * DAY), 6 * DAY);
        assert_eq!(clock.deadline(), 17 * DAY);
        clock.pause(5 * DAY, 5 * DAY);
        assert_eq!(clock.deadline(), 11 * DAY);
        clock.pause(10 * DAY, 20 * DAY);
        assert_eq!(
            clock.next_alarm_at(),
            20 * DAY,
            "an overdue alarm waits for the end of the pause"
        );
    }
}
