//! Erasing a player for `delete me`: their own rows, and their names and addresses wherever else
//! those are stored.

use std::cmp::Reverse;

use anyhow::Result;
use regex::{Captures, Regex};
use rusqlite::types::Value;
use serde_json::Value as Json;

use super::personal_data::{ADDRESS_COLUMNS, CENSORED_COLUMNS, PLAYER_COLUMNS, Text};
use super::{Db, RollingCount, Store, single};
use crate::clock::{HOUR, Timestamp};
use crate::club::{ContactId, DELETED, PlayerId, PlayerSettings};
use crate::mail::alphanumerics;

/// A part of a name or a former name is only searched for if it has this many characters. A shorter
/// one is too often an ordinary word.
const SHORTEST_SEARCHED_WORD: usize = 3;
const ANY_ADDRESS: &str = r"[A-Za-z0-9_#$&'*+/=?^{}~.-]+@[A-Za-z0-9-]+(?:\.[A-Za-z0-9-]+)*";

/// Allows one `VACUUM` an hour, because it holds up all mail.
const VACUUMS: RollingCount = RollingCount {
    kind: "sweeps",
    seconds: HOUR,
};

/// Replaces one person's names and addresses in a text.
struct Censor {
    /// Matches the person's names, and also any address and any longer name of another player.
    /// Matching "Ann Smith" as a whole keeps it from being changed when Ann is erased.
    pattern: Regex,
    /// The matches that are to be replaced.
    words: Vec<String>,
    replacement: String,
}

impl Censor {
    fn apply(&self, text: &str) -> String {
        let replace = |found: &Captures| {
            let word = &found[0];
            let is_same =
                |it: &String| it == word || (it.contains('@') && it.eq_ignore_ascii_case(word));
            match self.words.iter().any(is_same) {
                true => self.replacement.clone(),
                false => word.to_owned(),
            }
        };
        self.pattern.replace_all(text, replace).into_owned()
    }

    /// JSON is taken apart first, because an escape such as `\n` would hide a name that follows it.
    fn apply_to_column(&self, stored: &str, holds: Text) -> String {
        match serde_json::from_str(stored) {
            Ok(mut json @ Json::Object(_)) if holds == Text::Messages => {
                self.apply_to_json(&mut json);
                json.to_string()
            }
            _ => self.apply(stored),
        }
    }

    fn apply_to_json(&self, json: &mut Json) {
        match json {
            Json::String(text) => *text = self.apply(text),
            Json::Array(items) => items.iter_mut().for_each(|it| self.apply_to_json(it)),
            Json::Object(fields) => {
                // These hold fixed words, which a player's name may happen to equal.
                let is_fixed = |name: &str| ["id", "priority", "circular"].contains(&name);
                for (_, value) in fields.iter_mut().filter(|(name, _)| !is_fixed(name)) {
                    self.apply_to_json(value);
                }
            }
            Json::Null | Json::Bool(_) | Json::Number(_) => {}
        }
    }
}

impl Db<'_> {
    /// Erases a player, and leaves only a nameless row for their opponents' games to refer to.
    /// Their addresses are deleted later by [`Store::finish_erasures`], once their last mail is
    /// sent.
    pub fn erase_player(self, player: PlayerId) -> Result<()> {
        // Sent mail is stored encoded and cannot be searched for a name, so all of it is deleted.
        // Overwriting that much would take seconds, so it is left to `Store::vacuum_after_erasure`.
        self.drop_sent_texts(Timestamp::MAX)?;
        self.overwriting(|| {
            self.erase_cases_of(player)?;
            let names = self.all_names_of(player)?;
            self.censor_texts(&self.censor_for(player, &names)?)?;
            self.drop_mail_that_names(&names)?;
            // A workbook cannot be searched for a name either.
            self.run("DELETE FROM held WHERE import IS NOT NULL", [])?;
            for address in names.iter().filter_map(|name| name.parse().ok()) {
                self.hash_ban(&address)?;
                let sql = "UPDATE address SET forgotten = TRUE WHERE address = ?";
                self.run(sql, [&address])?;
            }
            for sql in [
                "UPDATE outbox SET state = 'withheld' WHERE state = 'queued'
                 AND address_id IN (SELECT id FROM address WHERE player_id = ?)",
                "DELETE FROM unwritten
                 WHERE address_id IN (SELECT id FROM address WHERE player_id = ?)",
                "UPDATE game SET invited_as = NULL WHERE id IN (
                     SELECT id FROM game JOIN game_terms ON game_id = id
                     WHERE (first_id = ?1 OR second_id = ?1)
                     AND ?1 = iif(challenger = 'first', second_id, first_id))",
                "UPDATE player SET is_erased = TRUE WHERE ? IN (id, merged_into)",
            ] {
                self.run(sql, [player])?;
            }
            let sql = "SELECT id FROM player WHERE ? IN (id, merged_into)";
            for account in self.list(sql, [player], single)? {
                self.erase_name(account)?;
                self.erase_rows_of(account)?;
                self.renew_subjects_of(account)?;
            }
            Ok(())
        })
    }

    /// Removes from an account everything that identifies or reaches its owner.
    pub(super) fn erase_name(self, player: PlayerId) -> Result<()> {
        self.update_player(player, |player| {
            player.name = format!("{DELETED}{}", player.id);
            player.is_public = true;
            player.contact = None;
            player.password_hash = None;
            player.booking = None;
            player.paused_until = 0;
            player.settings = PlayerSettings::default();
        })?;
        let sql = "UPDATE imported SET name = NULL WHERE player_id = ?";
        self.run(sql, [player])?;
        self.run("DELETE FROM former_name WHERE player_id = ?", [player])
    }

    fn erase_rows_of(self, player: PlayerId) -> Result<()> {
        for (table, column, _, on_erasure) in PLAYER_COLUMNS {
            if let Some(sql) = on_erasure.sql(table, column) {
                self.run(&sql, [player])?;
            }
        }
        Ok(())
    }

    /// The player's present and former names and addresses, except those that now belong to someone
    /// else.
    fn all_names_of(self, player: PlayerId) -> Result<Vec<String>> {
        let sql = "WITH own AS (SELECT id FROM player WHERE ?1 IN (id, merged_into))
                   SELECT name FROM player WHERE id IN own
                   UNION SELECT address FROM address WHERE player_id = ?1
                   UNION SELECT * FROM (
                       SELECT name FROM former_name WHERE player_id IN own AND length(name) >= ?2
                       UNION SELECT from_name FROM address WHERE player_id = ?1
                       AND length(from_name) >= ?2
                       EXCEPT SELECT name FROM player
                       EXCEPT SELECT address FROM address WHERE player_id IS NOT NULL)";
        self.list(sql, (player, SHORTEST_SEARCHED_WORD as i64), single)
    }

    /// Builds a censor for the player's whole names, and for each word of them that no other
    /// player's name contains.
    fn censor_for(self, player: PlayerId, names: &[String]) -> Result<Censor> {
        let others_with = |word: &str| -> Result<Vec<String>> {
            let sql = "SELECT name FROM player
                       WHERE instr(name, ?2) AND id <> ?1 AND merged_into IS NOT ?1";
            self.list(sql, (player, word), single)
        };
        let mut words = names.to_vec();
        let mut sought = Vec::new();
        for name in names.iter().filter(|name| !name.contains('@')) {
            for part in name
                .split(' ')
                .filter(|it| it.chars().count() >= SHORTEST_SEARCHED_WORD)
            {
                if others_with(part)?.is_empty() {
                    words.push(part.to_owned());
                    sought.push(part.to_owned());
                }
            }
            sought.push(name.clone());
            sought.extend(others_with(name)?);
        }
        sought.sort_by_key(|word| Reverse(word.len()));
        let as_pattern =
            |word: &String| format!(r"|\b{{start-half}}{}\b{{end-half}}", regex::escape(word));
        let pattern = ANY_ADDRESS.to_owned() + &String::from_iter(sought.iter().map(as_pattern));
        Ok(Censor {
            pattern: Regex::new(&pattern)?,
            words,
            replacement: format!("{DELETED}{player}"),
        })
    }

    fn censor_texts(self, censor: &Censor) -> Result<()> {
        for &(table, key, column, holds) in CENSORED_COLUMNS {
            let sql = format!("SELECT {key}, {column} FROM {table} WHERE {column} <> ''");
            let rows: Vec<(Value, String)> = self.list(&sql, [], |row| row.try_into())?;
            for (id, text) in rows {
                let censored = censor.apply_to_column(&text, holds);
                if censored != text {
                    let sql = format!("UPDATE {table} SET {column} = ? WHERE {key} = ?");
                    self.run(&sql, (censored, id))?;
                }
            }
        }
        // An organiser's reason may describe the person without naming them, so it is dropped.
        let sql =
            "UPDATE audit SET reason = NULL WHERE description || ' ' GLOB '*' || ? || '[^0-9]*'";
        self.run(sql, [&censor.replacement])
    }

    /// Deletes stored mail that contains any of these names, unless it is still to be applied or
    /// sent.
    fn drop_mail_that_names(self, names: &[String]) -> Result<()> {
        for name in names {
            for sql in [
                "DELETE FROM outbox_raw WHERE id IN (
                     SELECT id FROM outbox WHERE state <> 'queued' AND instr(alphanumerics, ?))",
                "UPDATE outbox SET alphanumerics = NULL WHERE instr(alphanumerics, ?)",
            ] {
                self.run(sql, [alphanumerics(name)])?;
            }
            for sql in [
                // A bounce that quotes the address belongs to nobody else, so it is deleted from
                // the mailbox too.
                "UPDATE inbox SET erase_origin = origin IS NOT NULL
                 WHERE state = 'done' AND address_id IS NULL AND instr(?1, '@')
                 AND id IN (SELECT id FROM inbox_raw WHERE instr(raw, CAST(?1 AS BLOB)))",
                // A new mail gets its fingerprint as it is applied. So this includes the `yes` to
                // `admin delete`, which quotes the name.
                "DELETE FROM inbox_raw WHERE instr(raw, CAST(? AS BLOB)) AND (
                     SELECT state = 'done' OR state = 'new' AND NOT forced AND fingerprint NOT NULL
                     FROM inbox WHERE id = inbox_raw.id)",
                "DELETE FROM held WHERE instr(admin_commands, ?)",
            ] {
                self.run(sql, [name])?;
            }
        }
        Ok(())
    }

    fn forget_address(self, id: ContactId) -> Result<()> {
        for sql in [
            "DELETE FROM rolling_count WHERE subject IN (
                 SELECT address FROM address WHERE id = ?1
                 UNION SELECT mailbox FROM address WHERE id = ?1)",
            "DELETE FROM inbox_raw WHERE id IN (SELECT id FROM inbox WHERE address_id = ?)",
            // The copies in the mailbox are deleted too.
            "UPDATE inbox SET erase_origin = origin IS NOT NULL WHERE address_id = ?",
        ] {
            self.run(sql, [id])?;
        }
        for (table, column, on_erasure) in ADDRESS_COLUMNS {
            if let Some(sql) = on_erasure.sql(table, column) {
                self.run(&sql, [id])?;
            }
        }
        self.run("DELETE FROM address WHERE id = ?", [id])
    }
}

impl Store {
    /// Finishes erasures. It deletes the addresses of erased players whose last mail has been sent,
    /// and empties the write-ahead log, which would otherwise keep erased data.
    pub fn finish_erasures(&mut self, now: Timestamp) -> Result<()> {
        let sql = "SELECT id FROM address WHERE forgotten AND player_id IS NULL AND NOT EXISTS (
                       SELECT 1 FROM outbox
                       WHERE address_id = address.id AND outbox.state = 'queued')";
        if !self.read().list(sql, [], single::<i64>)?.is_empty() {
            self.write(|db| {
                db.overwriting(|| {
                    for id in db.list(sql, [], single)? {
                        db.forget_address(id)?;
                    }
                    db.run("UPDATE counter SET value = 1 WHERE name = 'unswept'", [])
                })
            })?;
        }
        self.vacuum_after_erasure(now)?;
        // Another connection that is reading can keep this from finishing. The next call then does
        // it.
        Ok(self
            .connection
            .query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |_| Ok(()))?)
    }

    /// Rewrites the file after an erasure, because its free space may still hold old copies of
    /// rows.
    fn vacuum_after_erasure(&mut self, now: Timestamp) -> Result<()> {
        let db = self.read();
        let sql = "SELECT value FROM counter WHERE name = 'unswept'";
        if !db.get(sql, [], single::<bool>)? || db.recent_count(VACUUMS, "", now)? > 0 {
            return Ok(());
        }
        db.add_to_count(VACUUMS, "", now)?;
        match db.run("VACUUM", []) {
            Ok(()) => db.run("UPDATE counter SET value = 0 WHERE name = 'unswept'", [])?,
            // `VACUUM` needs room for a second copy, and the club must keep running if there is
            // none.
            Err(error) => tracing::warn!("cannot clear the database's free space: {error:#}"),
        }
        Ok(())
    }
}
