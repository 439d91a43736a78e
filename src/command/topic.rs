//! The pages of `help`.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Topic {
    Moves,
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
    pub const ALL: [Topic; 12] = [
        Topic::Moves,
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
