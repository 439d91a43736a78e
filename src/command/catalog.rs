//! Every command, once: its words, its parser and its help.

use super::{Action, Command, Mistake, options};

/// A page of `help`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Topic {
    Moves,
    Starting,
    Account,
}

impl Topic {
    pub const ALL: [Topic; 3] = [Topic::Moves, Topic::Starting, Topic::Account];

    pub fn name(self) -> &'static str {
        match self {
            Topic::Moves => "moves",
            Topic::Starting => "starting",
            Topic::Account => "account",
        }
    }

    /// The page with this name, or the one that explains this command.
    fn about(words: &[&str]) -> Option<Topic> {
        let by_name = Topic::ALL.into_iter().find(|topic| words.first() == Some(&topic.name()));
        by_name.or_else(|| Entry::find(words).map(|(entry, _)| entry.topic))
    }
}

/// Why the words after a command's name do not make a command.
pub enum Unfit {
    /// The line is surely an attempt at this command.
    Wrong(Mistake),
    /// The line may be prose that happens to start with the same word.
    Unclear(Option<Mistake>),
}

impl From<Mistake> for Unfit {
    fn from(mistake: Mistake) -> Unfit {
        Unfit::Wrong(mistake)
    }
}

type Parser = fn(&[&str]) -> Result<Command, Unfit>;

pub struct Entry {
    pub topic: Topic,
    pub example: &'static str,
    pub effect: &'static str,
    /// The spellings that start the command, the main one first. None for a line that is only there as help.
    pub(super) words: &'static [&'static str],
    pub(super) parse: Parser,
    /// Too weighty to carry out when it is put as a question.
    pub(super) grave: bool,
}

impl Entry {
    const fn help(topic: Topic, example: &'static str, effect: &'static str) -> Entry {
        Entry { topic, example, effect, words: &[], parse: |_| Err(Unfit::Unclear(None)), grave: false }
    }

    const fn parsed(self, words: &'static [&'static str], parse: Parser) -> Entry {
        Entry { words, parse, ..self }
    }

    const fn grave(self) -> Entry {
        Entry { grave: true, ..self }
    }

    /// The entry with the longest spelling that the words start with, and the words after it.
    pub(super) fn find<'a>(words: &'a [&'a str]) -> Option<(&'static Entry, &'a [&'a str])> {
        let spellings =
            CATALOG.iter().flat_map(|entry| entry.words.iter().map(move |spelling| (entry, spelling)));
        let matching = spellings.filter_map(|(entry, spelling)| {
            let (start, rest) = words.split_at_checked(spelling.split(' ').count())?;
            spelling.split(' ').eq(start.iter().copied()).then_some((entry, rest))
        });
        matching.min_by_key(|(_, rest)| rest.len())
    }
}

use Topic::{Account, Moves, Starting};

#[rustfmt::skip]
pub static CATALOG: &[Entry] = &[
    Entry::help(Moves, "f6", "puts a stone on column F, row 6"),
    Entry::help(Moves, "move 12 f6", "does so in game 12, from any mail"),
    Entry::help(Moves, "swap", "takes over the opening move, as move 2"),
    Entry::help(Moves, "undo", "takes back your last move")
        .parsed(&["undo", "takeback", "take back"], |words| in_game(words, Action::Undo)),
    Entry::help(Moves, "resign", "gives up the game")
        .parsed(&["resign", "i resign"], |words| in_game(words, Action::Resign)).grave(),
    Entry::help(Moves, "show 12", "sends the board of game 12 again")
        .parsed(&["show", "show board", "show the board", "show me the board"], |words| in_game(words, Action::Show)),

    Entry::help(Starting, "play", "starts a game against the bot")
        .parsed(&["play", "new game"], |words| options::parse(words).map(Command::Play)),
    Entry::help(Starting, "play size 9", "picks the board, from 2 to 26"),
    Entry::help(Starting, "play level casual", "or beginner, club, expert, master"),
    Entry::help(Starting, "play second", "lets the other side open"),
    Entry::help(Starting, "play no swap", "leaves out the swap rule"),
    Entry::help(Starting, "play swap pieces", "has a swap mirror the stone"),
    Entry::help(Starting, "play handicap", "gives the opener a centre stone"),
    Entry::help(Starting, "rematch", "plays again; the other side opens")
        .parsed(&["rematch", "play again"], |words| in_game(words, Action::Rematch)),

    Entry::help(Account, "games", "lists your games")
        .parsed(&["games", "my games"], |words| alone(words, Command::Games)),
    Entry::help(Account, "rules", "explains Hex")
        .parsed(&["rules"], |words| alone(words, Command::Rules)),
    Entry::help(Account, "help moves", "explains one group of commands")
        .parsed(&["help", "help me"], help),
    Entry::help(Account, "confirm", "carries out what I asked you about")
        .parsed(&["confirm", "i confirm"], |words| alone(words, Command::Confirm)).grave(),
    Entry::help(Account, "stop", "ends all mail to your address")
        .parsed(&["stop", "unsubscribe"], |words| alone(words, Command::Stop)).grave(),
];

fn alone(words: &[&str], command: Command) -> Result<Command, Unfit> {
    if words.is_empty() { Ok(command) } else { Err(Unfit::Unclear(None)) }
}

fn in_game(words: &[&str], action: Action) -> Result<Command, Unfit> {
    match words {
        [] | ["game"] => Ok(Command::InGame(None, action)),
        [number] | ["game", number] => {
            number.parse().map(|game| Command::InGame(Some(game), action)).map_err(|_| Unfit::Unclear(None))
        }
        _ => Err(Unfit::Unclear(None)),
    }
}

fn help(words: &[&str]) -> Result<Command, Unfit> {
    // One unknown word is an unknown topic, and gets the overview. More is prose.
    let topic = Topic::about(words);
    if words.len() <= 1 || topic.is_some() { Ok(Command::Help(topic)) } else { Err(Unfit::Unclear(None)) }
}
