//! Lost time: outages and jumps of the system clock, which must not count against any player.
//!
//! Deadlines are moved later by the lost time. Times that say when something happened are left as
//! they are, and [`Db::uptime_ago`] leaves lost time out of their age.

use anyhow::Result;
use rusqlite::named_params;

use super::Db;
use super::mail::stopped_clocks;
use crate::clock::{self, Timestamp};
use crate::club::GameId;

/// How many periods of lost time are kept.
const MOST_PERIODS: u32 = 1_000;

/// What happens to a column that holds a time when time is lost or the system clock is set back.
#[derive(Clone, Copy, PartialEq)]
enum TimeKind {
    /// A deadline, which [`Db::shift_clocks`] or [`Db::shift_invitations`] moves.
    Deadline,
    /// When to try again, or since when something has waited. [`Db::rewind_waits`] caps it.
    Wait,
    /// When something happened. [`Db::backdate_future_times`] caps it.
    History,
    /// None of these. The list says why.
    Other,
}

use TimeKind::{Deadline, History, Other, Wait};

/// Every column that holds a time. A test fails if the schema has one that is missing here.
const TIME_COLUMNS: &[(&str, &str, TimeKind)] = &[
    ("application", "at", History),
    // The log keeps the time that the clock showed.
    ("audit", "at", Other),
    ("backoff", "retry_at", Wait),
    ("bulletin", "at", History),
    ("chat", "at", History),
    // It is replaced or deleted at each jump.
    ("clock_jump", "at", Other),
    ("club_pause", "until", Deadline),
    ("concern", "since", Wait),
    ("evaluation", "at", History),
    // The players have been told this date, so it stands.
    ("event", "starts_at", Other),
    ("failing", "failed_at", Wait),
    ("failing", "since", Wait),
    ("game", "created_at", History),
    ("game", "moved_at", History),
    ("game_terms", "expires_at", Deadline),
    ("game_terms", "paused_until", Deadline),
    ("game_terms", "retractable_until", Deadline),
    ("game_terms", "running_since", Deadline),
    ("game_terms", "wake_at", Deadline),
    // Each heartbeat replaces these two.
    ("heartbeat", "at", Other),
    ("heartbeat", "next_due_at", Other),
    ("held", "created_at", Wait),
    ("inbox", "fetch_at", Wait),
    ("inbox", "received_at", History),
    ("ladder", "told_at", Wait),
    ("ladder", "warned_at", History),
    // `backdate_future_times` deletes a period that starts in the future.
    ("lost_time", "since", Other),
    ("lost_time", "until", History),
    ("open_case", "at", History),
    // `rewind_waits` also caps these two, but only for mail that is queued.
    ("outbox", "created_at", History),
    ("outbox", "due_at", History),
    ("outbox_raw", "written_at", History),
    ("player", "active_at", History),
    // The player is away on these dates, whatever has happened to the server.
    ("player", "booked_from", Other),
    ("player", "booked_until", Other),
    ("player", "created_at", History),
    // A digest keeps to its hour of the day. See `Db::players_with_digest_due`.
    ("player", "digest_at", Other),
    ("player", "paused_until", Deadline),
    ("player", "vacation_until", Deadline),
    // `backdate_future_times` caps it at the current year.
    ("player", "vacation_year", Other),
    ("rating_change", "at", History),
    // A limit may run out during an outage. `rewind_waits` moves it back with the clock.
    ("rolling_count", "expires_at", Other),
    ("rung_change", "at", History),
    ("seek", "expires_at", Deadline),
    ("set_rating", "at", History),
    ("study", "at", History),
];

/// Which clocks to give time back on.
#[derive(Clone, Copy, PartialEq)]
pub enum WhichClocks {
    All,
    /// The clocks of players who have not received the board for their turn, or whose address is
    /// closed.
    Undelivered,
    /// The same, but only in this game.
    UndeliveredIn(GameId),
}

impl Db<'_> {
    /// The time that lies `seconds` of uptime in the past. For example, after a day's outage
    /// yesterday, a week of uptime ago is eight days ago. Time since the last heartbeat does not
    /// count, because the clock may have jumped.
    pub fn uptime_ago(self, seconds: i64, now: Timestamp) -> Result<Timestamp> {
        let mut reached = self.heartbeat()?.map_or(now, |(at, _)| at.min(now));
        let mut left = seconds;
        for (since, until) in self.lost_periods()? {
            let uptime = (reached - until).max(0);
            if uptime >= left {
                break;
            }
            left -= uptime;
            reached = reached.min(since);
        }
        Ok(reached - left)
    }

    /// The start and end of each period of lost time, latest first.
    pub fn lost_periods(self) -> Result<Vec<(Timestamp, Timestamp)>> {
        let sql = "SELECT since, until FROM lost_time ORDER BY until DESC";
        self.list(sql, [], |row| Ok((row.get(0)?, row.get(1)?)))
    }

    /// When the latest period of lost time ended, or 0 if there has been none.
    pub fn end_of_lost_time(self) -> Result<Timestamp> {
        Ok(self.lost_periods()?.first().map_or(0, |&(_, until)| until))
    }

    /// Adds a period of lost time, or extends the one that ends where this one starts.
    pub fn add_lost_time(self, since: Timestamp, until: Timestamp) -> Result<()> {
        let lengthen = "UPDATE lost_time SET until = ?2 WHERE until = ?1";
        if self.change(lengthen, [since, until])? == 0 {
            let sql = "INSERT INTO lost_time (since, until) VALUES (?, ?)";
            let row: i64 = self.insert(sql, [since, until])?;
            let oldest = row - i64::from(MOST_PERIODS);
            self.run("DELETE FROM lost_time WHERE rowid <= ?", [oldest])?;
        }
        Ok(())
    }

    /// Moves the expiry of every open invitation and seek by `seconds`.
    pub fn shift_invitations(self, seconds: i64) -> Result<()> {
        self.run("UPDATE seek SET expires_at = expires_at + ?", [seconds])?;
        let sql = "UPDATE game_terms SET expires_at = expires_at + ?1, wake_at = wake_at + ?1
                   WHERE wake_at IS NOT NULL
                   AND EXISTS (SELECT 1 FROM game WHERE id = game_id AND status = 'invited')";
        self.run(sql, [seconds])
    }

    /// Moves every game clock, vacation and pause, so that each has as much time left at `to` as it
    /// had at `from`.
    pub fn shift_clocks(self, from: Timestamp, to: Timestamp) -> Result<()> {
        for sql in [
            // A turn that began just after `from` is first moved back to `from`. Otherwise it would
            // end up beginning after `to`, which looks like a vacation.
            "UPDATE game_terms SET running_since = ?1, wake_at = wake_at - (running_since - ?1)
             WHERE wake_at IS NOT NULL AND running_since BETWEEN ?1 AND ?1 + 3600 AND ?1 < ?2
             AND EXISTS (SELECT 1 FROM game WHERE id = game_id AND status = 'active')",
            "UPDATE game_terms
             SET running_since = running_since + ?2 - ?1, wake_at = wake_at + ?2 - ?1,
                 retractable_until = iif(retractable_until > ?1, retractable_until + ?2 - ?1, 0)
             WHERE wake_at IS NOT NULL
             AND EXISTS (SELECT 1 FROM game WHERE id = game_id AND status = 'active')",
        ] {
            self.run(sql, [from, to])?;
        }
        for (table, end) in [
            ("player", "vacation_until"),
            ("player", "paused_until"),
            ("game_terms", "paused_until"),
            ("club_pause", "until"),
        ] {
            let sql = format!(
                "UPDATE {table} SET {end} = iif({end} > ?1, {end} + ?2 - ?1, min({end}, ?2))
                 WHERE {end} > min(?1, ?2)"
            );
            self.run(&sql, [from, to])?;
        }
        Ok(())
    }

    /// Adjusts retries and limits after the system clock was set back from `from` to `to`, so that
    /// nothing waits for the clock to catch up.
    pub fn rewind_waits(self, from: Timestamp, to: Timestamp) -> Result<()> {
        self.drop_expired_counts(from)?;
        self.run(
            "UPDATE rolling_count SET expires_at = expires_at + ?",
            [to - from],
        )?;
        let sql = "UPDATE outbox SET due_at = min(due_at, ?1), created_at = min(created_at, ?1)
                   WHERE state = 'queued'";
        self.run(sql, [to])?;
        self.cap(Wait, to)
    }

    /// Changes the times that lie in the future to `now`, after a system clock that was ahead has
    /// been corrected.
    pub fn backdate_future_times(self, now: Timestamp) -> Result<()> {
        self.cap(History, now)?;
        self.run("DELETE FROM lost_time WHERE since >= until", [])?;
        let sql = "UPDATE player SET vacation_year = ?1 WHERE vacation_year > ?1";
        self.run(sql, [clock::year(now)])
    }

    /// Lowers each time of this kind that is later than `latest`.
    fn cap(self, kind: TimeKind, latest: Timestamp) -> Result<()> {
        for (table, column, _) in TIME_COLUMNS.iter().filter(|it| it.2 == kind) {
            let sql = format!("UPDATE {table} SET {column} = ?1 WHERE {column} > ?1");
            self.run(&sql, [latest])?;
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

    /// Gives back the time from `from` to `to` on running clocks.
    pub fn give_time_back(self, from: Timestamp, to: Timestamp, clocks: WhichClocks) -> Result<()> {
        let games = match clocks {
            WhichClocks::All => {
                "EXISTS (SELECT 1 FROM game WHERE id = game_id AND status = 'active')".to_owned()
            }
            _ => format!("game_id IN ({})", stopped_clocks()),
        };
        let game = match clocks {
            WhichClocks::UndeliveredIn(game) => Some(game),
            _ => None,
        };
        let sql = format!(
            "UPDATE game_terms SET running_since = running_since + :to - max(:from, running_since),
                                wake_at = wake_at + :to - max(:from, running_since)
             WHERE wake_at IS NOT NULL AND max(:from, running_since) < :to
             AND game_id = coalesce(:game, game_id) AND {games}"
        );
        self.run(
            &sql,
            named_params! { ":from": from, ":to": to, ":game": game },
        )
    }

    /// When the server last showed that it was working, and by when it promised to do so again.
    pub fn heartbeat(self) -> Result<Option<(Timestamp, Timestamp)>> {
        self.find("SELECT at, next_due_at FROM heartbeat", [], |row| {
            Ok((row.get(0)?, row.get(1)?))
        })
    }

    pub fn save_heartbeat(self, at: Timestamp, next_by: Timestamp) -> Result<()> {
        self.run(
            "REPLACE INTO heartbeat (only_row, at, next_due_at) VALUES (1, ?, ?)",
            [at, next_by],
        )
    }
}

#[cfg(test)]
mod tests {
    use regex::Regex;

    use super::*;
    use crate::store::schema::checks::{assert_listed, columns_where};
    use crate::store::{Store, single};

    #[test]
    fn each_column_that_holds_a_time_is_listed() {
        let like_a_time =
            r"(^|_)(at|by|booked_from|since|until|due|deadline|expires|expiry|time|date|year)$";
        let like_a_time = Regex::new(like_a_time).unwrap();
        let mut in_schema = columns_where("columns.type IN ('INTEGER', 'REAL')");
        in_schema.retain(|it| like_a_time.is_match(&it.replace('.', "_")));
        let listed = TIME_COLUMNS.iter().map(|it| format!("{}.{}", it.0, it.1));
        assert_listed(in_schema, listed);
    }

    #[test]
    fn each_deadline_is_moved() {
        let store = Store::in_memory();
        let db = store.read();
        let rows = "
            INSERT INTO player (name, created_at, vacation_until, paused_until)
                VALUES ('ann', 0, 9000, 9000);
            INSERT INTO club_pause VALUES (1, 9000);
            INSERT INTO seek (player_id, size, opening, clock_days, bonus_days, rated, expires_at)
                VALUES (1, 11, '', 7, 2, FALSE, 9000);
            INSERT INTO game (size, opening, first_id, second_id, moves, status, revision,
                    bot_to_move, created_at, moved_at)
                SELECT 11, '', 1, 1, '', column1, 0, FALSE, 0, 0
                FROM (VALUES ('invited'), ('active'));
            INSERT INTO game_terms (game_id, challenger, rated, clock_days, bonus_days, first_bank,
                    second_bank, mover, reminders, alarm,
                    expires_at, running_since, wake_at, retractable_until, paused_until)
                SELECT id, 'first', FALSE, 7, 2, 0, 0, 'first', 0, 0,
                    9000, 9000, 9000, 9000, 9000
                FROM game;";
        store.connection.execute_batch(rows).unwrap();
        db.shift_clocks(1_000, 1_500).unwrap();
        db.shift_invitations(500).unwrap();
        for (table, column, _) in TIME_COLUMNS.iter().filter(|it| it.2 == Deadline) {
            let sql = format!("SELECT max({column}) FROM {table}");
            let latest: Timestamp = db.get(&sql, [], single).unwrap();
            assert_eq!(latest, 9_500, "{table}.{column}");
        }
    }

    #[test]
    fn lost_time_is_left_out_of_an_age() {
        let store = Store::in_memory();
        let db = store.read();
        for (since, until) in [(100, 150), (150, 200), (300, 400), (2_000, 3_000)] {
            db.add_lost_time(since, until).unwrap();
        }
        db.save_heartbeat(500, 0).unwrap();
        let ages = [50, 150, 250].map(|seconds| db.uptime_ago(seconds, 900).unwrap());
        assert_eq!(ages, [450, 250, 50]);
    }
}
