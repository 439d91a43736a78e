//! Time that passes without the server, and jumps of the system clock.

use anyhow::Result;

use crate::clock::{self, HOUR, Timestamp};
use crate::referee::tx::Tx;
use crate::store::Clocks;

/// The system clock is often corrected by less than this.
const SMALL_STEP_BACK: i64 = 5 * 60;

/// The time since the last heartbeat is given back to the players if its promise was broken, or if
/// fetching or sending did not work at either end of it.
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
            tx.db.give_time_back(last, tx.now, Clocks::Undelivered)?;
        }
    }
    tx.db
        .save_heartbeat(tx.now, if working { tx.now + promise } else { 0 })
}

/// A long outage cannot be told from a clock that has jumped ahead, so both are treated alike.
fn is_jump(tx: &Tx, seconds: i64) -> bool {
    seconds > i64::from(tx.settings.games.cron_gap_hours) * HOUR
}

/// Makes the time since `last` count for nothing.
pub fn give_back_since(tx: &Tx, last: Timestamp) -> Result<()> {
    if last >= tx.now {
        return Ok(());
    }
    if is_jump(tx, tx.now - last) {
        // Vacations move too, so that setting the clock back again undoes exactly this.
        tx.db.shift_clocks(last, tx.now)?;
    } else {
        tx.db.give_time_back(last, tx.now, Clocks::All)?;
    }
    tx.db.shift_invitations(tx.now - last)?;
    tx.db.add_lost_time(last, tx.now)
}

fn go_back(tx: &Tx, last: Timestamp) -> Result<()> {
    tx.db.rewind_waits(last, tx.now)?;
    // After a shorter step the games' clocks wait for the time to catch up. Moving them would cost
    // the players that time if the step were undone, since it would look like a normal gap.
    if is_jump(tx, last - tx.now) {
        tx.db.shift_clocks(last, tx.now)?;
        tx.db.shift_invitations(tx.now - last)?;
    }
    let is_undone = |&(since, until): &(Timestamp, Timestamp)| {
        is_jump(tx, until - since) && (since - HOUR..until).contains(&tx.now)
    };
    if tx.db.lost_stretches()?.iter().any(is_undone) {
        tracing::warn!("the system clock is back from its jump, and the deadlines are with it");
        tx.db.redate_the_future(tx.now)?;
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
