//! Every command, once: its words, its parser and its help.

use super::arguments::{self, alone, in_game, one};
use super::{Action, Command, LadderCommand, Mistake, Setting};
use crate::coach::Question;

use Topic::{Account, Clocks, Coach, Ladder, Moves, Pbem, People, Records, Starting};

/// A page of `help`.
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
        Moves, Starting, People, Clocks, Ladder, Coach, Records, Account, Pbem,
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

    /// The page with this name, or the one that explains this command.
    pub(super) fn about(words: &[&str]) -> Option<Topic> {
        let by_name = Topic::ALL
            .into_iter()
            .find(|topic| words.first() == Some(&topic.name()));
        let shows = |entry: &&Entry| {
            words.len() == 1 && entry.example.split(' ').any(|word| word == words[0])
        };
        let entry = Entry::find(words)
            .map(|(entry, _)| entry)
            .or_else(|| CATALOG.iter().find(shows));
        by_name.or(entry.map(|entry| entry.topic))
    }
}

/// Why the words after a command's name do not make a command.
pub enum Unfit {
    /// The line is surely an attempt at this command.
    Wrong(Mistake),
    /// The line may be prose that happens to start with the same word.
    Unclear(Option<Mistake>),
}

impl Unfit {
    pub(super) fn into_mistake(self, usage: &'static str) -> Mistake {
        match self {
            Unfit::Wrong(mistake) | Unfit::Unclear(Some(mistake)) => mistake,
            Unfit::Unclear(None) => Mistake::Usage(usage),
        }
    }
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
        Entry {
            topic,
            example,
            effect,
            words: &[],
            parse: |_| Err(Unfit::Unclear(None)),
            grave: false,
        }
    }

    const fn parsed(self, words: &'static [&'static str], parse: Parser) -> Entry {
        Entry {
            words,
            parse,
            ..self
        }
    }

    const fn grave(self) -> Entry {
        Entry {
            grave: true,
            ..self
        }
    }

    /// The entry with the longest spelling that the words start with, and the words after it.
    pub(super) fn find<'a>(words: &'a [&'a str]) -> Option<(&'static Entry, &'a [&'a str])> {
        let spellings = CATALOG
            .iter()
            .flat_map(|entry| entry.words.iter().map(move |spelling| (entry, spelling)));
        let matching = spellings.filter_map(|(entry, spelling)| {
            let (start, rest) = words.split_at_checked(spelling.split(' ').count())?;
            spelling
                .split(' ')
                .eq(start.iter().copied())
                .then_some((entry, rest))
        });
        matching.min_by_key(|(_, rest)| rest.len())
    }
}

#[rustfmt::skip]
pub static CATALOG: &[Entry] = &[
    Entry::help(Moves, "f6", "puts a stone on column F, row 6"),
    Entry::help(Moves, "move 12 f6", "does so in game 12, from any mail"),
    Entry::help(Moves, "swap", "takes over the opening move, as move 2"),
    Entry::help(Moves, "undo", "takes back your last move; a person must agree")
        .parsed(&["undo", "takeback", "take back", "take that back", "take it back"], |words| in_game(words, Action::Undo)),
    Entry::help(Moves, "resign", "gives up the game")
        .parsed(&["resign", "i resign"], |words| in_game(words, Action::Resign)).grave(),
    Entry::help(Moves, "abort", "ends it with no result; a person must agree")
        .parsed(&["abort"], |words| in_game(words, Action::Abort)).grave(),
    Entry::help(Moves, "show 12", "sends the board of game 12")
        .parsed(&["show", "show board", "show the board", "show me the board"], |words| in_game(words, Action::Show)),
    Entry::help(Moves, "preview f6 e7", "shows the board as it would be")
        .parsed(&["preview"], arguments::preview),
    Entry::help(Moves, "if d4 then e5", "answers d4 for you, in secret")
        .parsed(&["if"], arguments::plan),
    Entry::help(Moves, "if off", "drops your conditional moves")
        .parsed(&["if off"], |words| in_game(words, Action::Plan(Vec::new()))),

    Entry::help(Starting, "play", "starts a game against the bot")
        .parsed(&["play", "new game"], arguments::play),
    Entry::help(Starting, "play size 9", "picks the board, from 2 to 26"),
    Entry::help(Starting, "play level casual", "or beginner, club, expert, master"),
    Entry::help(Starting, "play second", "lets the other side open"),
    Entry::help(Starting, "play no swap", "leaves out the swap rule"),
    Entry::help(Starting, "play swap pieces", "has a swap mirror the stone"),
    Entry::help(Starting, "play handicap", "gives the opener a centre stone"),
    Entry::help(Starting, "rematch", "plays again; the other side opens")
        .parsed(&["rematch", "play again"], |words| in_game(words, Action::Rematch)),

    Entry::help(People, "challenge NAME", "invites a player, or any mail address")
        .parsed(&["challenge"], arguments::challenge),
    Entry::help(People, "challenge NAME unrated", "leaves the ratings alone"),
    Entry::help(People, "accept", "agrees to an invitation, undo or abort")
        .parsed(&["accept", "i accept", "challenge accepted"], |words| in_game(words, Action::Accept)).grave(),
    Entry::help(People, "decline", "turns one down")
        .parsed(&["decline", "i decline", "reject"], |words| in_game(words, Action::Decline)),
    Entry::help(People, "seek", "offers a game to anyone")
        .parsed(&["seek"], arguments::seek),
    Entry::help(People, "seek off", "withdraws your offers")
        .parsed(&["seek off", "unseek"], |words| alone(words, Command::SeekOff)),
    Entry::help(People, "say Good luck!", "chats, as does text beside a move"),
    Entry::help(People, "watch 12", "sends you each move of game 12")
        .parsed(&["watch"], |words| in_game(words, Action::Watch)),
    Entry::help(People, "unwatch 12", "ends that")
        .parsed(&["unwatch"], |words| in_game(words, Action::Unwatch)),

    Entry::help(Clocks, "seek clock 3+1", "3 days, plus 1 a move; for challenge too"),
    Entry::help(Clocks, "vacation 10", "stops your clocks for 10 days")
        .parsed(&["vacation"], arguments::vacation),
    Entry::help(Clocks, "vacation off", "starts them again")
        .parsed(&["vacation off"], |words| alone(words, Command::Vacation(0))),

    Entry::help(Ladder, "ladder", "shows the rungs, and whom you may challenge")
        .parsed(&["ladder", "standings"], |words| alone(words, Command::Ladder(LadderCommand::Show))),
    Entry::help(Ladder, "ladder join", "enters at the bottom")
        .parsed(&["ladder join", "join ladder", "join the ladder"], |words| alone(words, Command::Ladder(LadderCommand::Join))),
    Entry::help(Ladder, "ladder challenge NAME", "starts a game for that player's rung")
        .parsed(&["ladder challenge"], arguments::ladder_challenge),
    Entry::help(Ladder, "ladder leave", "gives up your rung")
        .parsed(&["ladder leave", "leave ladder", "leave the ladder"], |words| alone(words, Command::Ladder(LadderCommand::Leave))).grave(),
    Entry::help(Ladder, "ratings", "lists the ratings")
        .parsed(&["ratings"], |words| alone(words, Command::Ratings)),

    Entry::help(Coach, "hint", "gives the best moves, why, and your chances")
        .parsed(&["hint", "hints", "give me a hint"], |words| in_game(words, Action::Ask(Question::Hint))),
    Entry::help(Coach, "analyze", "the same with more moves, for any record too")
        .parsed(&["analyze", "analyse", "analyze this", "analyse this"], |words| in_game(words, Action::Ask(Question::Analysis))),
    Entry::help(Coach, "review 12", "finds the turning points of a finished game")
        .parsed(&["review", "review this"], |words| in_game(words, Action::Ask(Question::Review))),
    Entry::help(Coach, "puzzle", "sends the next one that you have not solved")
        .parsed(&["puzzle", "puzzles", "next puzzle", "another puzzle"], arguments::puzzle),
    Entry::help(Coach, "puzzle hard", "or easy, medium, or a puzzle's number"),
    Entry::help(Coach, "learn", "lists the lessons")
        .parsed(&["learn", "lesson", "lessons"], arguments::learn),
    Entry::help(Coach, "learn bridges", "sends one, with an exercise"),
    Entry::help(Coach, "openings 11", "maps the first moves to offer and to swap")
        .parsed(&["openings"], arguments::openings),

    Entry::help(Records, "sgf 12", "sends the record of game 12")
        .parsed(&["sgf"], |words| in_game(words, Action::Sgf)),
    Entry::help(Records, "print 11", "sends an empty board as a PDF")
        .parsed(&["print"], arguments::print),
    Entry::help(Records, "print 11 legal", "or letter; otherwise the paper is A4"),
    Entry::help(Records, "print game 12", "prints that game's position"),

    Entry::help(Account, "games", "lists your games")
        .parsed(&["games", "my games"], |words| alone(words, Command::Games(None))),
    Entry::help(Account, "rules", "explains Hex")
        .parsed(&["rules"], |words| alone(words, Command::Rules)),
    Entry::help(Account, "help moves", "explains one group of commands")
        .parsed(&["help", "help me"], arguments::help),
    Entry::help(Account, "name NEW", "changes your name")
        .parsed(&["name"], |words| one(words, Command::Name)).grave(),
    Entry::help(Account, "set", "shows your settings")
        .parsed(&["set", "settings"], |words| alone(words, Command::Settings)),
    Entry::help(Account, "set receipts off", "spares you the mail for your own move")
        .parsed(&["set receipts"], |words| arguments::switch(words, Setting::Receipts, "set receipts off")),
    Entry::help(Account, "set pictures off", "sends boards as text only")
        .parsed(&["set pictures"], |words| arguments::switch(words, Setting::Pictures, "set pictures off")),
    Entry::help(Account, "set time zone Oslo", "gives deadlines in your local time")
        .parsed(&["set time zone", "set timezone", "set time-zone", "set time_zone", "set tz"], arguments::time_zone),
    Entry::help(Account, "add address ADDRESS", "lets you play from there too")
        .parsed(&["add address"], |words| one(words, Command::AddAddress)),
    Entry::help(Account, "remove address ADDRESS", "ends that")
        .parsed(&["remove address"], |words| one(words, Command::RemoveAddress)),
    Entry::help(Account, "confirm", "carries out what I asked you about")
        .parsed(&["confirm", "i confirm"], |words| alone(words, Command::Confirm)).grave(),
    Entry::help(Account, "my data", "sends all that I keep about you")
        .parsed(&["my data"], |words| alone(words, Command::MyData)),
    Entry::help(Account, "stop", "ends all mail to your address")
        .parsed(&["stop", "unsubscribe"], |words| alone(words, Command::Stop)).grave(),
    Entry::help(Account, "delete me", "resigns your games and erases your account, for good")
        .parsed(&["delete me"], |words| alone(words, Command::DeleteMe)).grave(),

    Entry::help(Pbem, "signup ID PASSWORD", "sets your name and password"),
    Entry::help(Pbem, "change password ID OLD NEW", "changes it"),
    Entry::help(Pbem, "hex challenge -size=9 ID1 ID2", "invites; ID1 opens"),
    Entry::help(Pbem, "hex move 12 ID PASSWORD f6#7", "plays f6 if it is move 7; also swap, resign, undo, accept, reject"),
    Entry::help(Pbem, "hex resign 12 ID PASSWORD", "likewise swap, chat, subscribe, unsubscribe"),
    Entry::help(Pbem, "hex show 12#7", "shows game 12 after move 7"),
    Entry::help(Pbem, "hex preview 12 f6 e7", "shows it as it would be"),
    Entry::help(Pbem, "hex games ID", "likewise standings, ratings, help"),
];
