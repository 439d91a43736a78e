//! The two clocks of a correspondence game.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::time::{DAY, HOUR, Timestamp};

/// A loss on time needs this many reminders in the turn.
const REMINDERS: u32 = 2;
/// After a reminder the mover has at least this long, and as long again for each one still owed.
const NOTICE: i64 = 2 * HOUR;

/// Each player starts with `days`, and gains `bonus` days a move, up to `days`.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
pub struct TimeControl {
    pub days: u8,
    pub bonus: u8,
}

impl TimeControl {
    pub const MAX_DAYS: u8 = 60;

    pub fn new(days: u8, bonus: u8) -> Option<TimeControl> {
        let valid = (1..=TimeControl::MAX_DAYS).contains(&days) && bonus <= days;
        valid.then_some(TimeControl { days, bonus })
    }

    /// From the form `7+2`.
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

/// The seconds that one side may still draw, where an event limits them. `None` is no limit.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Reserve {
    pub bonus: Option<i64>,
    pub vacation: Option<i64>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Clock {
    pub control: TimeControl,
    /// Seconds for each side. The mover's is as of `running_since`.
    pub banks: [i64; 2],
    /// Whose clock runs: 0 or 1.
    pub mover: usize,
    /// In the future while the mover is on vacation.
    pub running_since: Timestamp,
    /// How many reminders the mover has had in this turn.
    pub reminders: u32,
    /// The time left at which [`Clock::ring`] is next due.
    pub alarm: i64,
    /// For each side.
    pub reserves: [Reserve; 2],
}

#[derive(Debug, PartialEq)]
pub enum Alarm {
    Reminder,
    Expired,
}

impl Clock {
    /// Two full clocks. A turn has yet to be started.
    pub fn new(control: TimeControl, now: Timestamp) -> Clock {
        Clock {
            control,
            banks: [control.full(); 2],
            mover: 0,
            running_since: now,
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

    /// When [`Clock::ring`] is next due, which is never during a pause.
    pub fn rings_at(&self) -> Timestamp {
        (self.deadline() - self.alarm).max(self.running_since)
    }

    /// Whether a reminder is due, or would be only a little early.
    pub fn is_near_reminder(&self, now: Timestamp) -> bool {
        let is_running = self.running_since <= now;
        is_running && self.alarm > 0 && self.left(self.mover, now) <= self.alarm * 5 / 4
    }

    /// How much longer the mover's clock may be stopped in this game.
    pub fn vacation_left(&self) -> i64 {
        self.reserves[self.mover].vacation.unwrap_or(i64::MAX)
    }

    /// Stops the mover's clock until `resume`, which may be now or later, as far as their reserve
    /// allows. What is left of an earlier pause goes back into it.
    pub fn pause(&mut self, now: Timestamp, resume: Timestamp) {
        self.banks[self.mover] = self.left(self.mover, now);
        let mut seconds = (resume - now).max(0);
        if let Some(reserve) = &mut self.reserves[self.mover].vacation {
            let available = *reserve + (self.running_since - now).max(0);
            seconds = seconds.min(available);
            *reserve = available - seconds;
        }
        self.running_since = now + seconds;
    }

    /// Gives the mover the bonus for a move. Only what fits is drawn from the reserve.
    pub fn reward(&mut self, now: Timestamp) {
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

    /// Sets both clocks to what they showed at an earlier moment. A turn has yet to be started.
    pub fn put_back(&mut self, banks: [i64; 2], now: Timestamp) {
        self.banks = banks;
        self.running_since = now;
    }

    /// Starts a turn, with the clock running from `from`.
    pub fn start_turn(&mut self, mover: usize, now: Timestamp, from: Timestamp) {
        self.pause(now, now);
        self.mover = mover;
        self.pause(now, from);
        self.reminders = 0;
        // Of the usual seven days, the first reminder comes when three are left.
        self.alarm = self.banks[mover] * 3 / 7;
    }

    /// Starts the turn afresh with at least a day, for a mover back from an unplanned absence.
    pub fn revive(&mut self, now: Timestamp) {
        self.pause(now, now);
        self.banks[self.mover] = self.banks[self.mover].max(DAY);
        self.start_turn(self.mover, now, now);
    }

    /// Gives a mover whose time has expired so many seconds more, without further reminders.
    pub fn extend(&mut self, now: Timestamp, seconds: i64) {
        self.running_since = now;
        self.banks[self.mover] = seconds;
    }

    /// What is due at or after [`Clock::rings_at`]. However late this is called, the mover gets all
    /// the reminders before the time expires, and time to answer them.
    pub fn ring(&mut self, now: Timestamp) -> Alarm {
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

    /// The days on which an undisturbed clock rings, the last being the loss.
    fn alarms(mut clock: Clock) -> Vec<i64> {
        let mut days = vec![clock.rings_at() / DAY];
        while clock.ring(clock.rings_at()) == Alarm::Reminder {
            days.push(clock.rings_at() / DAY);
        }
        days
    }

    #[test]
    fn a_move_adds_the_bonus_up_to_the_cap() {
        for (thinking, left) in [(1, 7), (2, 7), (5, 4), (9, 2)] {
            let mut clock = started(7, 2);
            clock.reward(thinking * DAY);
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
            [10, 20, 30].map(|day| clock.ring(day * DAY)),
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
        // A move after two days gives the rest of the pause back, and has no room for a bonus.
        clock.reward(2 * DAY);
        assert_eq!(clock.vacation_left(), 3 * DAY);
        let left = [4, 6, 8].map(|day| {
            clock.reward(day * DAY);
            clock.left(0, day * DAY) / DAY
        });
        assert_eq!(left, [7, 6, 4]);
        clock.start_turn(1, 8 * DAY, 30 * DAY);
        assert_eq!(clock.deadline(), 20 * DAY);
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
            clock.rings_at(),
            20 * DAY,
            "an overdue alarm waits for the end of the pause"
        );
    }
}
