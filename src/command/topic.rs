//! The pages of `help`.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
pub enum Topic {
    Moves,
    Several,
    Starting,
    People,
    Clocks,
    Ladder,
    Events,
    Coach,
    Records,
    Club,
    Account,
    Pbem,
    Organising,
}

impl Topic {
    pub const ALL: [Topic; 13] = [
        Topic::Moves,
        Topic::Several,
        Topic::Starting,
        Topic::People,
        Topic::Clocks,
        Topic::Ladder,
        Topic::Events,
        Topic::Coach,
        Topic::Records,
        Topic::Club,
        Topic::Account,
        Topic::Pbem,
        Topic::Organising,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Topic::Moves => "moves",
            Topic::Several => "several",
            Topic::Starting => "starting",
            Topic::People => "people",
            Topic::Clocks => "clocks",
            Topic::Ladder => "ladder",
            Topic::Events => "events",
            Topic::Coach => "coach",
            Topic::Records => "records",
            Topic::Club => "club",
            Topic::Account => "account",
            Topic::Pbem => "pbem",
            Topic::Organising => "admin",
        }
    }
}
