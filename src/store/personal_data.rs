//! The columns that hold personal data, and what a merge and an erasure do to each.
//!
//! Tests compare these lists with the schema, so that a new column cannot be forgotten.

/// What a merge does to the rows of the account that is given up.
#[derive(Clone, Copy)]
pub(super) enum OnMerge {
    /// They move to the other account. Where both have a row, the other account's is kept.
    Move,
    /// They move unless this SQL condition holds, which it does where the two accounts have met. In
    /// the condition, `?2` is the account that stays.
    MoveUnless(&'static str),
    /// The rows of both accounts are deleted, and the caller works them out again.
    Rebuild,
}

/// What an erasure does to the rows that refer to the player, or to one of their addresses.
#[derive(Clone, Copy)]
pub(super) enum OnErasure {
    Delete,
    SetNull,
    /// They stay, because they say nothing about the person once the name and address have gone.
    Keep,
    /// The referee removes them by its own rules, and tells the other players who are affected.
    ByRule,
}

use OnErasure::{ByRule, Delete, Keep, SetNull};
use OnMerge::{Move, MoveUnless, Rebuild};

impl OnErasure {
    /// The statement that does this to the rows in which `column` has the value of its parameter.
    pub fn sql(self, table: &str, column: &str) -> Option<String> {
        match self {
            Delete => Some(format!("DELETE FROM {table} WHERE {column} = ?")),
            SetNull => Some(format!(
                "UPDATE {table} SET {column} = NULL WHERE {column} = ?"
            )),
            Keep | ByRule => None,
        }
    }
}

/// Every column that refers to a player.
#[rustfmt::skip]
pub(super) const PLAYER_COLUMNS: &[(&str, &str, OnMerge, OnErasure)] = &[
    ("address", "player_id", Move, SetNull),
    ("application", "sponsor_id", Move, SetNull),
    ("audit_reader", "player_id", Move, Delete),
    ("block", "blocked_id", Move, Delete),
    ("block", "player_id", Move, Delete),
    ("chat", "player_id", Move, Delete),
    ("coach_job", "player_id", Move, Delete),
    ("dial", "player_id", Move, Delete),
    ("entrant", "player_id", MoveUnless(
        "(event_id, season) IN (SELECT event_id, season FROM entrant WHERE player_id = ?2)"), Keep),
    ("entry", "player_id", Move, ByRule),
    ("evaluation", "player_id", Move, Delete),
    ("event_removal", "player_id", Move, Delete),
    ("former_name", "player_id", Move, Delete),
    ("game", "first_id", MoveUnless("second_id IS ?2"), Keep),
    ("game", "second_id", MoveUnless("first_id IS ?2"), Keep),
    ("held", "adopter_id", Move, Delete),
    ("imported", "player_id", Move, Keep),
    ("ladder", "player_id", Move, ByRule),
    ("note", "player_id", Move, Delete),
    ("open_case", "player_id", Move, Keep),
    ("plan", "player_id", Move, Delete),
    ("player", "merged_into", Move, Keep),
    ("rating_change", "player_id", Rebuild, Keep),
    ("rung_change", "player_id", Move, Keep),
    ("seek", "player_id", Move, Delete),
    ("set_rating", "player_id", Move, Keep),
    ("solved", "player_id", Move, Delete),
    ("study", "player_id", Move, Delete),
    ("thread", "player_id", Move, Delete),
    ("watcher", "player_id", Move, Delete),
];

/// Every column that refers to an address. A merge leaves these alone, because the address itself
/// moves to the other account.
pub(super) const ADDRESS_COLUMNS: &[(&str, &str, OnErasure)] = &[
    ("application", "address_id", Delete),
    ("failing", "address_id", Delete),
    ("held", "address_id", Delete),
    ("held", "newcomer_id", Delete),
    ("inbox", "address_id", SetNull),
    ("outbox", "address_id", Delete),
    ("outbox", "payer", Keep),
    // It is already NULL when the address is deleted.
    ("player", "address_id", Keep),
    ("reply_key", "address_id", Delete),
    ("unwritten", "address_id", Delete),
];

/// What a column of text holds.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Text {
    Words,
    /// JSON with messages in it. A row from before format 17 may have plain words instead.
    Messages,
}

/// The columns of free text in which an erasure replaces the player's names and addresses. Each is
/// given as its table, an expression that identifies a row, its name, and what it holds.
#[rustfmt::skip]
pub(super) const CENSORED_COLUMNS: &[(&str, &str, &str, Text)] = &[
    ("audit", "id", "description", Text::Messages),
    ("audit", "id", "reason", Text::Words),
    ("audit", "id", "author", Text::Words),
    ("chat", "id", "text", Text::Words),
    ("open_case", "id", "text", Text::Words),
    ("thread", "game_id || ' ' || player_id", "notes", Text::Messages),
    ("unwritten", "id", "draft", Text::Messages),
];

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::store::schema::checks::{assert_listed, columns_where};

    /// Text that a statement in `erasure.rs` deletes or replaces, where it is the erased player's
    /// or names them.
    const ERASED: &str = "
        address.address address.from_name address.habits address.mailbox ban.mailbox ban.target
        failing.reason former_name.name game.invited_as held.admin_commands held.password_hash
        held.import held_file.bytes held_file.name imported.name
        inbox.origin inbox_raw.raw inbox_raw.reading outbox.alphanumerics outbox_raw.raw
        player.likeness player.name player.password_hash player.plain_name player.time_zone
        rolling_count.subject thread.subject";

    /// Text that is not searched for names. The erased player's own rows are deleted. Another row
    /// may mention them, as an opponent's private note may, until it expires or is pruned.
    const NOT_SEARCHED: &str = "
        backoff.error coach_job.answering concern.detail held.commands held.lines held.record
        held.talk inbox.note note.text outbox.error thread.answering";

    /// Moves, hashes, keys and fixed words, which name nobody.
    const IMPERSONAL: &str = "
        address.language address.language_state address.state
        backoff.server coach_job.question coach_job.subject concern.kind
        evaluation.findings evaluation.judge evaluation.position
        counter.name event.format event.key event.name event.status failing.kind game.bot_claim
        game.bot_level game.ending game.moves game.opening game.status game.void_cause game.winner
        game_terms.challenger game_terms.ladder_name game_terms.mover game_terms.offer
        game_terms.offered_by held.positions inbox.fingerprint inbox.state ladder.ladder_name
        mailbox_cursor.mailbox old_mail.hash open_case.kind outbox.failure outbox.state plan.paths
        imported.state player.colors player.receipts reply_key.circular reply_key.context
        reply_key.language reply_key.offer
        reply_key.positions reply_key.secret reply_key.selector rolling_count.kind
        rung_change.ladder_name seek.opening seek.seat solved.exercise study.content
        thread.first_sent thread.last_sent";

    /// The columns that have a foreign key to this table, or are named as if they had one.
    fn columns_that_refer_to(table: &str) -> BTreeSet<String> {
        columns_where(&format!(
            r#"columns.name GLOB '*{table}_id' OR columns.name IN (
                   SELECT "from" FROM pragma_foreign_key_list(tables.name)
                   WHERE "table" = '{table}')"#
        ))
    }

    #[test]
    fn each_column_that_refers_to_a_player_is_listed() {
        let listed = PLAYER_COLUMNS.iter().map(|it| format!("{}.{}", it.0, it.1));
        assert_listed(columns_that_refer_to("player"), listed);
    }

    #[test]
    fn each_column_that_refers_to_an_address_is_listed() {
        let listed = ADDRESS_COLUMNS
            .iter()
            .map(|it| format!("{}.{}", it.0, it.1));
        let mut in_schema = columns_that_refer_to("address");
        // This one has no foreign key.
        in_schema.insert("outbox.payer".to_owned());
        assert_listed(in_schema, listed);
    }

    #[test]
    fn each_column_of_text_is_erased_or_deliberately_left() {
        let censored = CENSORED_COLUMNS
            .iter()
            .map(|it| format!("{}.{}", it.0, it.2));
        let others = [ERASED, NOT_SEARCHED, IMPERSONAL]
            .into_iter()
            .flat_map(str::split_whitespace);
        let in_schema = columns_where("columns.type IN ('TEXT', 'BLOB')");
        assert_listed(in_schema, censored.chain(others.map(str::to_owned)));
    }
}
