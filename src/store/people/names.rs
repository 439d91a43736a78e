//! Finding players by name, and keeping unpublished names off the pages.

use anyhow::Result;

use crate::club::{ANONYMOUS, ContactId, NEWCOMER, PlayerId, likeness, plain_name};
use crate::store::{Db, Store, single};

impl Db<'_> {
    /// The players whose name could be mistaken for this one.
    pub fn players_with_similar_name(self, name: &str) -> Result<Vec<PlayerId>> {
        self.list(
            "SELECT id FROM player WHERE plain_name = ? OR likeness = ?",
            (plain_name(name), likeness(name)),
            single,
        )
    }

    /// Players' names in the form of [`plain_name`]. With `only_public`, it has only the members
    /// whom others may see.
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

    /// The name in the From header of a newcomer's latest mail.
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
    /// Makes this connection see a placeholder such as `newcomer-7` for each name that is not
    /// public. A temporary view replaces the `player` table in every query, so that no page can
    /// forget to hide a name.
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
