//! Finding players by name, and keeping unpublished names off the pages.

use anyhow::Result;

use crate::club::{ANONYMOUS, ContactId, NEWCOMER, PlayerId, likeness, plain_name};
use crate::store::{Db, Store, single};

impl Db<'_> {
    /// Everyone whose name could be taken for this one.
    pub fn namesakes(self, name: &str) -> Result<Vec<PlayerId>> {
        self.list(
            "SELECT id FROM player WHERE plain_name = ? OR likeness = ?",
            (plain_name(name), likeness(name)),
            single,
        )
    }

    /// The plain names of the members that other members may see, or else of everybody.
    pub fn plain_names(self, only_public: bool) -> Result<Vec<(String, PlayerId)>> {
        let sql = "SELECT plain_name, id FROM player WHERE name NOT LIKE 'deleted-%'
                   AND (NOT ? OR is_public AND is_member) ORDER BY id";
        self.list(sql, [only_public], |row| Ok((row.get(0)?, row.get(1)?)))
    }

    /// The names and the addresses that a player has had.
    pub fn former_names(self, player: PlayerId) -> Result<Vec<String>> {
        self.list(
            "SELECT name FROM former_name WHERE player_id = ?",
            [player],
            single,
        )
    }

    pub fn name_in_header(self, contact: ContactId) -> Result<Option<String>> {
        let sql = "SELECT from_name FROM address WHERE id = ?";
        self.get(sql, [contact], single)
    }

    pub fn save_name_in_header(self, contact: ContactId, name: &str) -> Result<()> {
        let sql = "UPDATE address SET from_name = ? WHERE id = ?";
        self.run(sql, (name, contact))
    }
}

impl Store {
    /// On this connection, a player whose name is not public is called by a word and a number. A
    /// temporary view takes the table's place in every query, so that no page can forget to ask.
    pub(in crate::store) fn hide_unpublished_names(&self) -> Result<()> {
        let sql = "SELECT name FROM pragma_table_info('player') WHERE name NOT IN
                   ('name', 'plain_name')";
        let others: Vec<String> = self.read().list(sql, [], single)?;
        Ok(self.connection.execute_batch(&format!(
            "CREATE TEMP VIEW player AS SELECT {},
                 CASE WHEN hides_name THEN '{ANONYMOUS}' || id
                      WHEN is_public THEN name ELSE '{NEWCOMER}' || id END COLLATE NOCASE AS name,
                 iif(is_public AND NOT hides_name, plain_name, '') AS plain_name
             FROM main.player",
            others.join(", ")
        ))?)
    }
}
