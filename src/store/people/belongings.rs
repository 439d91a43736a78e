//! Every column that refers to a player, with what a merge and an erasure do to its rows.
//!
//! Both go through this list, and a test compares it with the schema, so that neither can forget a
//! table.

#[derive(Clone, Copy, PartialEq)]
pub(super) enum OnMerge {
    /// The rows go to the other account, whose own row wins where both have one.
    Move,
    /// The same, except for rows in which the two accounts have met. Those keep the retired name.
    MoveUnless(&'static str),
    /// The rows of both accounts go, and are worked out again.
    Rebuild,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum OnErasure {
    Delete,
    SetNull,
    /// The rows are the club's history, and say nothing of the person once the name has gone.
    Keep,
    /// The referee ends these by its own rules, and tells those whom that concerns.
    ByRule,
}

use OnErasure::{ByRule, Delete, Keep, SetNull};
use OnMerge::{Move, MoveUnless, Rebuild};

/// In a condition, `?2` is the account that stays.
#[rustfmt::skip]
pub(super) const BELONGINGS: &[(&str, &str, OnMerge, OnErasure)] = &[
    ("address", "player_id", Move, SetNull),
    ("application", "sponsor_id", Move, SetNull),
    ("block", "blocked_id", Move, Delete),
    ("block", "player_id", Move, Delete),
    ("coaching", "player_id", Move, Delete),
    ("dial", "player_id", Move, Delete),
    ("entrant", "player_id", MoveUnless(
        "(event_id, season) IN (SELECT event_id, season FROM entrant WHERE player_id = ?2)"), Keep),
    ("entry", "player_id", Move, ByRule),
    ("former_name", "player_id", Move, Delete),
    ("game", "first_id", MoveUnless("second_id IS ?2"), Keep),
    ("game", "second_id", MoveUnless("first_id IS ?2"), Keep),
    ("held", "adopter_id", Move, Delete),
    ("imported", "player_id", Move, Keep),
    ("ladder", "player_id", Move, ByRule),
    ("note", "player_id", Move, Delete),
    ("plan", "player_id", Move, Delete),
    ("player", "merged_into", Move, Keep),
    ("preference", "player_id", Move, Delete),
    ("rating_change", "player_id", Rebuild, Keep),
    ("rung_change", "player_id", Move, Keep),
    ("seek", "player_id", Move, Delete),
    ("solved", "player_id", Move, Delete),
    ("thread", "player_id", Move, Delete),
    ("watcher", "player_id", Move, Delete),
];

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::Store;

    #[test]
    fn each_column_that_refers_to_a_player_is_listed() {
        let sql = r#"SELECT tables.name, columns.name
                     FROM sqlite_schema AS tables, pragma_table_info(tables.name) AS columns
                     WHERE tables.type = 'table' AND (columns.name = 'player_id' OR columns.name IN (
                         SELECT "from" FROM pragma_foreign_key_list(tables.name)
                         WHERE "table" = 'player'))
                     ORDER BY 1, 2"#;
        let store = Store::in_memory();
        let in_schema: Vec<(String, String)> =
            store.read().list(sql, [], |row| row.try_into()).unwrap();
        let listed = BELONGINGS
            .iter()
            .map(|it| (it.0.to_owned(), it.1.to_owned()));
        assert_eq!(Vec::from_iter(listed), in_schema);
    }
}
