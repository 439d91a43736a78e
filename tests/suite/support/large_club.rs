//! Large clubs, for measurements.

use super::Club;

impl Club {
    /// Adds the events `swiss` and `all`, for [`Club::grown_to`] to fill.
    pub fn with_empty_events(self) -> Club {
        for (name, format) in [("swiss", "swiss"), ("all", "double-round-robin")] {
            self.cli(&["admin", "event", "create", name, "--format", format]);
        }
        self
    }

    /// Has Ann beat Bob in game 1, and adds this many members and games, as `large_club.sql` says.
    pub fn grown_to(mut self, members: usize, games: usize) -> Club {
        let [_, bob] = self.under_way("");
        self.send(bob.reply("resign"));
        let sql = include_str!("large_club.sql")
            .replace(":members", &members.to_string())
            .replace(":games", &games.to_string());
        self.run_sql(&sql);
        self
    }

    pub fn run_sql(&self, sql: &str) {
        let database = rusqlite::Connection::open(self.path("hexpost.db")).unwrap();
        database.execute_batch(sql).unwrap();
    }
}
