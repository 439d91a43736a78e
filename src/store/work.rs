//! Counting SQLite's work, for the tests that keep it from growing with the club. Unlike a time, a
//! count is the same in every run.

use std::cell::Cell;

use rusqlite::{Statement, StatementStatus};

use super::Store;

thread_local!(static STEPS: Cell<i64> = const { Cell::new(0) });

pub(super) fn count(statement: &Statement) {
    STEPS.set(STEPS.get() + i64::from(statement.reset_status(StatementStatus::VmStep)));
}

/// How many instructions of SQLite's virtual machine the work takes.
pub fn steps_of(work: impl FnOnce()) -> i64 {
    let before = STEPS.get();
    work();
    STEPS.get() - before
}

/// A club with this many members, from `member0` at `0@example.org` on, and ten games for each.
pub fn large_club(members: u32) -> Store {
    let first_game = "INSERT INTO address (address, mailbox) VALUES ('ann@example.org', '');
        INSERT INTO player (name, address_id, created_at) VALUES ('ann', 1, 0), ('bob', NULL, 0);
        INSERT INTO game (size, opening, first_id, second_id, moves, status, revision, bot_to_move,
            created_at, moved_at)
        VALUES (5, 'swap-sides', 1, 2, '', 'void', 1, FALSE, 0, 0);
        INSERT INTO game_terms (game_id, challenger, rated, expires_at, clock_days, bonus_days,
            first_bank, second_bank, mover, running_since, reminders, alarm)
        VALUES (1, 'first', TRUE, 0, 7, 2, 604800, 604800, 'first', unixepoch(), 0, 0);";
    let rest = include_str!("../../tests/suite/support/large_club.sql")
        .replace(":members", &members.to_string())
        .replace(":games", &(10 * members).to_string());
    let store = Store::in_memory();
    store
        .connection
        .execute_batch(&(first_game.to_owned() + &rest))
        .unwrap();
    store
}
