//! Giving players back the time that passed while the server was down, and surviving jumps of the
//! system clock.

use anyhow::Result;

use crate::clock::{self, HOUR, Timestamp};
use crate::referee::tx::Tx;
use crate::store::WhichClocks;

/// The system clock is often corrected by less than this.
const SMALL_STEP_BACK: i64 = 5 * 60;

/// Records a heartbeat. The time since the last one is given back to the players if this one is
/// late, or if fetching or sending did not work at either of them.
pub fn heartbeat(tx: &Tx, working: bool, promise: i64) -> Result<()> {
    if let Some((last, next_by)) = tx.db.heartbeat()? {
        if tx.now < last - SMALL_STEP_BACK {
            go_back(tx, last)?;
        } else if is_jump(tx, tx.now - last) {
            report_jump(tx, last)?;
            give_back_since(tx, last)?;
        } else if !working || tx.now > next_by {
            give_back_since(tx, last)?;
        } else {
            tx.db
                .give_time_back(last, tx.now, WhichClocks::Undelivered)?;
        }
    }
    tx.db
        .save_heartbeat(tx.now, if working { tx.now + promise } else { 0 })
}

/// A long outage cannot be told from a clock that has jumped ahead, so both are treated alike.
fn is_jump(tx: &Tx, seconds: i64) -> bool {
    seconds > i64::from(tx.settings.games.cron_gap_hours) * HOUR
}

/// Moves every deadline, so that the time since `last` is not counted.
pub fn give_back_since(tx: &Tx, last: Timestamp) -> Result<()> {
    if last >= tx.now {
        return Ok(());
    }
    if is_jump(tx, tx.now - last) {
        // Vacations move too, so that setting the clock back again undoes exactly this.
        tx.db.shift_clocks(last, tx.now)?;
    } else {
        tx.db.give_time_back(last, tx.now, WhichClocks::All)?;
    }
    tx.db.shift_invitations(tx.now - last)?;
    tx.db.add_lost_time(last, tx.now)
}

fn go_back(tx: &Tx, last: Timestamp) -> Result<()> {
    tx.db.rewind_waits(last, tx.now)?;
    // After a small step back, the games' clocks just wait for the time to catch up. If they were
    // moved and the step were then undone, that would look like time passing, and the players would
    // lose it.
    if is_jump(tx, last - tx.now) {
        tx.db.shift_clocks(last, tx.now)?;
        tx.db.shift_invitations(tx.now - last)?;
    }
    let is_undone = |&(since, until): &(Timestamp, Timestamp)| {
        is_jump(tx, until - since) && (since - HOUR..until).contains(&tx.now)
    };
    if tx.db.lost_periods()?.iter().any(is_undone) {
        tracing::warn!("the system clock is back from its jump, and the deadlines are with it");
        tx.db.backdate_future_times(tx.now)?;
        tx.db.drop_clock_jump()
    } else {
        report_jump(tx, last)
    }
}

fn report_jump(tx: &Tx, last: Timestamp) -> Result<()> {
    tracing::warn!(
        "the time has jumped from {} to {}; nothing runs out for that, but check the system clock",
        clock::in_utc(last),
        clock::in_utc(tx.now)
    );
    tx.db.save_clock_jump(tx.now, tx.now - last)
}
