//! Lost time: outages and jumps of the system clock, which must not count against any player.
//!
//! Deadlines are moved later by the lost time. Times that say when something happened are left as
//! they are, and [`Db::served_ago`] leaves lost time out of their age.

use anyhow::Result;

use super::Db;
use crate::clock::{self, Timestamp};

/// How many periods of lost time are kept.
const MOST_STRETCHES: u32 = 1_000;

/// Times that say when to try again, or since when something has waited.
const WAITS: [(&str, &str); 7] = [
    ("failing", "since"),
    ("failing", "failed_at"),
    ("inbox", "fetch_at"),
    ("concern", "since"),
    ("backoff", "retry_at"),
    ("ladder", "told_at"),
    ("held", "created_at"),
];
/// Times that say when something happened.
const RECORDS: [(&str, &str); 14] = [
    ("application", "at"),
    ("bulletin", "at"),
    ("inbox", "received_at"),
    ("outbox", "created_at"),
    ("outbox", "due_at"),
    ("outbox_raw", "written_at"),
    ("game", "created_at"),
    ("game", "moved_at"),
    ("player", "created_at"),
    ("player", "active_at"),
    ("ladder", "warned_at"),
    ("rung_change", "at"),
    ("rating_change", "at"),
    ("lost_time", "until"),
];

impl Db<'_> {
    /// The time that lies `seconds` of uptime in the past. For example, after a day's outage
    /// yesterday, a week of uptime ago is eight days ago. Time since the last heartbeat does not
    /// count, because the clock may have jumped.
    pub fn served_ago(self, seconds: i64, now: Timestamp) -> Result<Timestamp> {
        let mut reached = self.heartbeat()?.map_or(now, |(at, _)| at.min(now));
        let mut left = seconds;
        for (since, until) in self.lost_stretches()? {
            let served = (reached - until).max(0);
            if served >= left {
                break;
            }
            left -= served;
            reached = reached.min(since);
        }
        Ok(reached - left)
    }

    /// The start and end of each period of lost time, latest first.
    pub fn lost_stretches(self) -> Result<Vec<(Timestamp, Timestamp)>> {
        let sql = "SELECT since, until FROM lost_time ORDER BY until DESC";
        self.list(sql, [], |row| Ok((row.get(0)?, row.get(1)?)))
    }

    /// Adds a period of lost time, or extends the one that ends where this one starts.
    pub fn add_lost_time(self, since: Timestamp, until: Timestamp) -> Result<()> {
        let lengthen = "UPDATE lost_time SET until = ?2 WHERE until = ?1";
        if self.change(lengthen, [since, until])? == 0 {
            let sql = "INSERT INTO lost_time (since, until) VALUES (?, ?)";
            let row: i64 = self.insert(sql, [since, until])?;
            let oldest = row - i64::from(MOST_STRETCHES);
            self.run("DELETE FROM lost_time WHERE rowid <= ?", [oldest])?;
        }
        Ok(())
    }

    /// Moves the expiry of every open invitation and seek by `seconds`.
    pub fn shift_invitations(self, seconds: i64) -> Result<()> {
        self.run("UPDATE seek SET expires_at = expires_at + ?", [seconds])?;
        let sql = "UPDATE contest SET expires_at = expires_at + ?1, wake_at = wake_at + ?1
                   WHERE wake_at IS NOT NULL
                   AND EXISTS (SELECT 1 FROM game WHERE id = game_id AND status = 'invited')";
        self.run(sql, [seconds])
    }

    /// Moves every game clock and vacation, so that each has as much time left at `to` as it had at
    /// `from`.
    pub fn shift_clocks(self, from: Timestamp, to: Timestamp) -> Result<()> {
        for sql in [
            // A turn that began just after `from` is first moved back to `from`. Otherwise it would
            // end up beginning after `to`, which looks like a vacation.
            "UPDATE contest SET running_since = ?1, wake_at = wake_at - (running_since - ?1)
             WHERE wake_at IS NOT NULL AND running_since BETWEEN ?1 AND ?1 + 3600 AND ?1 < ?2
             AND EXISTS (SELECT 1 FROM game WHERE id = game_id AND status = 'active')",
            "UPDATE contest
             SET running_since = running_since + ?2 - ?1, wake_at = wake_at + ?2 - ?1,
                 retractable_until = iif(retractable_until > ?1, retractable_until + ?2 - ?1, 0)
             WHERE wake_at IS NOT NULL
             AND EXISTS (SELECT 1 FROM game WHERE id = game_id AND status = 'active')",
            "UPDATE player SET vacation_until = iif(
                 vacation_until > ?1, vacation_until + ?2 - ?1, min(vacation_until, ?2))
             WHERE vacation_until > min(?1, ?2)",
        ] {
            self.run(sql, [from, to])?;
        }
        Ok(())
    }

    /// Adjusts retries and limits after the system clock was set back from `from` to `to`, so that
    /// nothing waits for the clock to catch up.
    pub fn rewind_waits(self, from: Timestamp, to: Timestamp) -> Result<()> {
        self.drop_expired_tallies(from)?;
        self.run("UPDATE tally SET expires = expires + ?", [to - from])?;
        let sql = "UPDATE outbox SET due_at = min(due_at, ?1), created_at = min(created_at, ?1)
                   WHERE state = 'queued'";
        self.run(sql, [to])?;
        self.cap(&WAITS, to)
    }

    /// Changes the times that lie in the future to `now`, after a system clock that was ahead has
    /// been corrected.
    pub fn redate_the_future(self, now: Timestamp) -> Result<()> {
        self.cap(&RECORDS, now)?;
        self.run("DELETE FROM lost_time WHERE since >= until", [])?;
        self.cap(&[("player", "vacation_year")], clock::year(now).into())
    }

    fn cap(self, columns: &[(&str, &str)], most: i64) -> Result<()> {
        for (table, column) in columns {
            let sql = format!("UPDATE {table} SET {column} = ?1 WHERE {column} > ?1");
            self.run(&sql, [most])?;
        }
        Ok(())
    }

    /// When the clock last jumped, and by how many seconds.
    pub fn clock_jump(self) -> Result<Option<(Timestamp, i64)>> {
        self.find("SELECT at, seconds FROM clock_jump", [], |row| {
            Ok((row.get(0)?, row.get(1)?))
        })
    }

    pub fn save_clock_jump(self, at: Timestamp, seconds: i64) -> Result<()> {
        let sql = "REPLACE INTO clock_jump (only_row, at, seconds) VALUES (1, ?, ?)";
        self.run(sql, [at, seconds])
    }

    pub fn drop_clock_jump(self) -> Result<()> {
        self.run("DELETE FROM clock_jump", [])
    }
}

#[cfg(test)]
mod tests {
    use crate::store::Store;

    #[test]
    fn lost_time_is_left_out_of_an_age() {
        let store = Store::in_memory();
        let db = store.read();
        for (since, until) in [(100, 150), (150, 200), (300, 400), (2_000, 3_000)] {
            db.add_lost_time(since, until).unwrap();
        }
        db.save_heartbeat(500, 0).unwrap();
        let ages = [50, 150, 250].map(|seconds| db.served_ago(seconds, 900).unwrap());
        assert_eq!(ages, [450, 250, 50]);
    }
}
