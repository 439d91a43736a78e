//! Learning each sender's habits. Lines that their mails keep starting or ending with are a banner
//! or a signature, and are left out before a mail is read.

use anyhow::Result;

use crate::club::{ContactId, Habit, short_hash};
use crate::command::may_hold_password;
use crate::mail::Typed;
use crate::reader::Reading;
use crate::referee::tx::Tx;

/// How many mails are remembered. People have one signature on their phone and another at their
/// desk.
const MAILS_REMEMBERED: usize = 4;
const LINES_AT_START: usize = 8;
const LINES_AT_END: usize = 30;

/// What was typed, without the lines that an earlier mail of the sender's had in the same places.
pub fn strip(tx: &Tx, sender: ContactId, typed: &Typed) -> Result<Typed> {
    let lines: Vec<i64> = typed.lines().map(|line| hash(line)).collect();
    let mut start = 0;
    let mut end = 0;
    // A mail that is sent again says nothing about which of its lines are a habit.
    for earlier in tx
        .db
        .habits(sender)?
        .iter()
        .filter(|earlier| earlier.whole != whole(typed))
    {
        start = start.max(agreeing(lines.iter(), &earlier.start));
        end = end.max(agreeing(lines.iter().rev(), &earlier.end));
    }
    let mut stripped = typed.clone();
    if lines.len() == 1 && start + end > 0 {
        // It may be a signature of one line, or be meant this time.
        stripped.closing.append(&mut stripped.body);
    } else {
        stripped.keep(start..lines.len() - end);
    }
    Ok(stripped)
}

/// Remembers the first and last lines of a mail that were not commands. `typed` is the mail before
/// [`strip`].
pub fn remember(tx: &Tx, sender: ContactId, typed: &Typed, reading: &Reading) -> Result<()> {
    let may_be_habit = |line: &&String| {
        !reading
            .own_lines
            .iter()
            .any(|own| own.contains(line.as_str()))
    };
    let habit = Habit {
        whole: whole(typed),
        start: typed
            .lines()
            .take_while(may_be_habit)
            .take(LINES_AT_START)
            .map(|it| hash(it))
            .collect(),
        end: typed
            .lines()
            .rev()
            .take_while(may_be_habit)
            .take(LINES_AT_END)
            .map(|it| hash(it))
            .collect(),
    };
    let is_bare = habit.start.is_empty() && habit.end.is_empty();
    if is_bare || typed.lines().any(|line| may_hold_password(line)) {
        return Ok(());
    }
    let mut habits = tx.db.habits(sender)?;
    habits.insert(0, habit);
    habits.truncate(MAILS_REMEMBERED);
    tx.db.save_habits(sender, &habits)
}

fn agreeing<'a>(lines: impl Iterator<Item = &'a i64>, earlier: &[i64]) -> usize {
    lines
        .zip(earlier)
        .take_while(|(line, earlier)| line == earlier)
        .count()
}

fn hash(line: &str) -> i64 {
    short_hash(line.as_bytes())
}

fn whole(typed: &Typed) -> i64 {
    hash(
        &typed
            .lines()
            .map(String::as_str)
            .collect::<Vec<_>>()
            .join("\n"),
    )
}
