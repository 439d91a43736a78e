//! What can be wrong with typed text, in words for the person who typed it. Backticks mark what is typed.

use super::MAX_COMMANDS;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Mistake {
    #[error(
        "I found no move or command in your mail. Type it on a line of its own, above any quoted text."
    )]
    NoCommand,
    #[error(
        "I was not sure what you meant. Did you mean `{0}`? If so, send just that, on a line of its own."
    )]
    DidYouMean(String),
    #[error("I could not make out that command. It goes on a line of its own, like this: `{0}`.")]
    Usage(&'static str),
    #[error(
        "Your mail names two moves, {0} and {1}, and I never guess. Which one do you mean? Send just that one. \
         (If the other is in your signature, put a line with `--` above the signature.)"
    )]
    TwoMoves(String, String),
    #[error(
        "Your mail says both `{0}` and `{1}`, so I did neither. Please send just the one that you mean."
    )]
    MoveAndEnd(String, String),
    #[error(
        "That looks like a game record. Send it again with `analyze`, `review` or `print` on the line above it."
    )]
    RecordAlone,
    #[error("Your mail holds more than {MAX_COMMANDS} commands, so I carried out none of them.")]
    TooManyCommands,
    #[error(
        "There is no board of size `{0}`. Boards are square, from 2x2 to 26x26, and 11x11 is the usual one."
    )]
    BadSize(String),
    #[error("There is no level `{0}`. The levels are beginner, casual, club, expert and master.")]
    BadLevel(String),
    #[error("The option `{0}` needs a value, as in `{1}`.")]
    MissingValue(&'static str, &'static str),
    #[error("I do not know the option `{typed}`.{}", suggestion(.nearest))]
    UnknownOption {
        typed: String,
        nearest: Option<&'static str>,
    },
    #[error("The options `{0}` and `{1}` do not go together. Please pick one.")]
    Contradiction(String, String),
    #[error("Games against the bot have no clock, so leave `clock` out.")]
    ClockAgainstBot,
    #[error("Only the bot has levels, so leave the level out.")]
    LevelBetweenPeople,
    #[error(
        "I do not know the clock `{0}`. Write it as in `clock 7+2`: from 1 to {max} days, plus at most as many for each move.",
        max = crate::clock::TimeControl::MAX_DAYS
    )]
    BadClock(String),
    #[error(
        "I do not know the time zone `{0}`. Name it by a large city, as in `set time zone Europe/Oslo`."
    )]
    BadTimeZone(String),
}

fn suggestion(nearest: &Option<&str>) -> String {
    nearest.map_or_else(
        || " Send `help starting` for the list.".to_owned(),
        |word| format!(" Did you mean `{word}`?"),
    )
}
