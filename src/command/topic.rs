//! The pages of `help`.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Topic {
    Moves,
    Starting,
    People,
    Clocks,
    Ladder,
    Coach,
    Records,
    Account,
    Pbem,
}

impl Topic {
    pub const ALL: [Topic; 9] = [
        Topic::Moves,
        Topic::Starting,
        Topic::People,
        Topic::Clocks,
        Topic::Ladder,
        Topic::Coach,
        Topic::Records,
        Topic::Account,
        Topic::Pbem,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Topic::Moves => "moves",
            Topic::Starting => "starting",
            Topic::People => "people",
            Topic::Clocks => "clocks",
            Topic::Ladder => "ladder",
            Topic::Coach => "coach",
            Topic::Records => "records",
            Topic::Account => "account",
            Topic::Pbem => "pbem",
        }
    }
}
