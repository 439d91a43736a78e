//! The catalogue: how each command is spelled and parsed, and where `help` lists it.

use std::collections::HashMap;
use std::sync::LazyLock;

use strum::VariantArray;

use super::action::{Action, StudyAction};
use super::admin::MailedAdminCommand;
use super::arguments::{self, Printout, one_word};
use super::dates;
use super::mail_command::{
    EventCommand, LadderCommand, MailCommand, Note, Opponent, RulePoint, Setting, Topic,
};
use super::mistake::{Mismatch, Mistake};
use super::options;
use crate::club::Circular;
use crate::coach::{Question, Sides};
use crate::event::MOST_NAME_WORDS;

/// The lines of `help`, in order. The words for `play size 9` are the message `help-play-size-9`.
#[rustfmt::skip]
pub static CATALOG: &[CatalogEntry] = &[
    help(Topic::Moves, "f6"),
    help(Topic::Moves, "move 12 f6"),
    help(Topic::Moves, "swap"),
    help(Topic::Moves, "undo")
        .spelled(&["undo", "takeback", "take back", "take that back", "take it back"])
        .parsed(|words| in_game(words, Action::Undo)),
    help(Topic::Moves, "resign")
        .spelled(&[
            "resign", "i resign", "give up", "i give up", "i concede", "i surrender", "i forfeit",
        ])
        .parsed(|words| in_game(words, Action::Resign)),
    help(Topic::Moves, "abort").spelled(&["abort"])
        .parsed(|words| in_game(words, Action::Abort)),
    help(Topic::Moves, "show 12")
        .spelled(&["show", "show board", "show the board", "show me the board", "board"])
        .parsed(|words| in_game(words, Action::Show)),
    help(Topic::Moves, "preview f6 e7").spelled(&["preview"]).parsed(preview),
    help(Topic::Moves, "if d4 then e5").spelled(&["if"])
        .parsed(|words| in_game(&[], Action::Plan(arguments::conditional_moves(words)?))),
    help(Topic::Moves, "if any then e5"),
    help(Topic::Moves, "if off").spelled(&["if off"])
        .parsed(|words| in_game(words, Action::Plan(Vec::new()))),
    help(Topic::Moves, "note TEXT").spelled(&["note"]).verbatim()
        .parsed(|text| in_game(&[], Action::Note(text.concat()))),

    help(Topic::Several, "next").spelled(&["next", "next game", "next board"])
        .parsed(|words| alone(words, MailCommand::Next)),
    help(Topic::Several, "show all")
        .spelled(&["show all", "show all games", "show all boards", "show all my games"])
        .parsed(|words| alone(words, MailCommand::ShowAll)),
    help(Topic::Several, "3: f6"),
    help(Topic::Several, "set digest on").spelled(&["set digest"])
        .parsed(|words| Ok(MailCommand::Set(Setting::Digest(arguments::digest(words)?)))),

    help(Topic::Starting, "play")
        .spelled(&[
            "play", "new game", "start a game", "start a new game", "i want to play",
            "i'd like to play", "i would like to play", "can i play", "start", "play from here",
            "play on from here",
        ])
        .parsed(|words| arguments::against_bot(words).map(MailCommand::Play)),
    help(Topic::Starting, "play size 9"),
    help(Topic::Starting, "play level auto"),
    help(Topic::Starting, "play level 7").spelled(&["level"]),
    help(Topic::Starting, "play level casual"),
    help(Topic::Starting, "play second"),
    help(Topic::Starting, "play no swap"),
    help(Topic::Starting, "play swap pieces"),
    help(Topic::Starting, "play handicap"),
    help(Topic::Starting, "rematch").spelled(&["rematch", "play again", "another game"])
        .parsed(|words| in_game(words, Action::Rematch)),
    help(Topic::Starting, "easier").spelled(&["easier", "make it easier"])
        .parsed(|words| alone(words, MailCommand::TurnDial(-1))),
    help(Topic::Starting, "harder").spelled(&["harder", "make it harder"])
        .parsed(|words| alone(words, MailCommand::TurnDial(1))),
    help(Topic::Starting, "stats").spelled(&["stats", "my stats"])
        .parsed(|words| alone(words, MailCommand::Stats)),

    help(Topic::People, "challenge NAME").spelled(&["challenge"]).parsed(challenge),
    help(Topic::People, "challenge NAME unrated"),
    help(Topic::People, "invite ADDRESS").spelled(&["invite", "invite a friend"]).parsed(invite),
    help(Topic::People, "accept")
        .spelled(&[
            "accept", "i accept", "accepted", "challenge accepted", "i accept your challenge",
            "i accept the challenge", "i accept your invitation", "i accept the invitation",
        ])
        .parsed(|words| in_game(words, Action::Accept)),
    help(Topic::People, "decline").spelled(&["decline", "i decline", "reject"])
        .parsed(|words| in_game(words, Action::Decline)),
    help(Topic::People, "seek").spelled(&["seek"])
        .parsed(|words| options::between_people(words).map(MailCommand::Seek)),
    help(Topic::People, "seek off").spelled(&["seek off", "unseek"])
        .parsed(|words| alone(words, MailCommand::SeekOff)),
    help(Topic::People, "say Good luck!").spelled(&["say"]).verbatim()
        .parsed(|text| in_game(&[], Action::Say(text.concat()))),
    help(Topic::People, "watch 12").spelled(&["watch"])
        .parsed(|words| in_game(words, Action::Watch)),
    help(Topic::People, "unwatch 12").spelled(&["unwatch"])
        .parsed(|words| in_game(words, Action::Unwatch)),

    help(Topic::Clocks, "seek clock 3+1"),
    help(Topic::Clocks, "vacation 10").spelled(&["vacation"]).parsed(dates::vacation),
    help(Topic::Clocks, "vacation until 15 Aug"),
    help(Topic::Clocks, "vacation 10 Aug to 24 Aug"),
    help(Topic::Clocks, "vacation off")
        .spelled(&["vacation off", "vacation cancel", "cancel vacation"])
        .parsed(|words| dates::cancellation(words, MailCommand::Vacation(0))),
    help(Topic::Clocks, "cancel booking").spelled(&["cancel booking", "cancel my booking"])
        .parsed(|words| dates::cancellation(words, MailCommand::CancelBooking(None))),

    help(Topic::Ladder, "ladder").spelled(&["ladder"]).parsed(ladder),
    help(Topic::Ladder, "ladder join")
        .spelled(&["ladder join", "join ladder", "join the ladder"])
        .parsed(|words| on_ladder(words, LadderCommand::Join)),
    help(Topic::Ladder, "ladder challenge NAME").spelled(&["ladder challenge"])
        .parsed(|words| match words {
            [whom @ .., "on", ladder] => ladder_challenge(Some(ladder), whom),
            whom => ladder_challenge(None, whom),
        }),
    help(Topic::Ladder, "ladder leave")
        .spelled(&["ladder leave", "leave ladder", "leave the ladder"])
        .parsed(|words| on_ladder(words, LadderCommand::Leave)),
    help(Topic::Ladder, "ratings").spelled(&["ratings"])
        .parsed(|words| alone(words, MailCommand::Ratings)),

    help(Topic::Events, "events").spelled(&["events", "tournaments"])
        .parsed(|words| alone(words, MailCommand::Events)),
    help(Topic::Events, "enter NAME").spelled(&["enter"])
        .parsed(|words| in_event(words, EventCommand::Enter)),
    help(Topic::Events, "withdraw NAME").spelled(&["withdraw"])
        .parsed(|words| in_event(words, EventCommand::Withdraw)),
    help(Topic::Events, "standings NAME").spelled(&["standings"])
        .parsed(|words| match words {
            [] => on_ladder(words, LadderCommand::Show),
            _ => in_event(words, EventCommand::Standings),
        }),

    help(Topic::Coach, "hint").spelled(&["hint", "hints", "give me a hint"])
        .parsed(|words| in_game(words, Action::Ask(Question::Hint))),
    help(Topic::Coach, "why").spelled(&["why", "why that move", "why did you play"]).parsed(why),
    help(Topic::Coach, "why not f6").spelled(&["why not"])
        .parsed(|words| match words {
            [] => Ok(MailCommand::Answer(true)),
            _ => why(words),
        }),
    help(Topic::Coach, "analyze").spelled(&["analyze", "analyse", "analyze this", "analyse this"])
        .parsed(analyze),
    help(Topic::Coach, "analyze 12#20"),
    help(Topic::Coach, "analyze f6 e7"),
    help(Topic::Coach, "back").spelled(&["back", "go back", "step back"]).parsed(back),
    help(Topic::Coach, "back to 14"),
    help(Topic::Coach, "deeper").spelled(&["deeper", "go deeper", "look deeper", "think deeper"])
        .parsed(|words| in_game(words, StudyAction::Deeper.into())),
    help(Topic::Coach, "review 12").spelled(&["review", "review this"]).parsed(review),
    help(Topic::Coach, "review 12 both"),
    help(Topic::Coach, "retry 14").spelled(&["retry", "retry move", "retry from move"])
        .parsed(retry),
    help(Topic::Coach, "retry 14 level master"),
    help(Topic::Coach, "puzzle").spelled(&["puzzle", "puzzles", "next puzzle", "another puzzle"])
        .parsed(|words| arguments::puzzle(words).map(MailCommand::Puzzle)),
    help(Topic::Coach, "puzzle hard"),
    help(Topic::Coach, "learn").spelled(&["learn", "lesson", "lessons"])
        .parsed(|words| arguments::lesson(words).map(MailCommand::Learn)),
    help(Topic::Coach, "learn bridges"),
    help(Topic::Coach, "openings 11").spelled(&["openings"])
        .parsed(|words| arguments::board_size(words).map(MailCommand::Openings)),

    help(Topic::Records, "sgf 12").spelled(&["sgf"]).parsed(|words| in_game(words, Action::Sgf)),
    help(Topic::Records, "print 11").spelled(&["print"]).parsed(print),
    help(Topic::Records, "print 11 legal"),
    help(Topic::Records, "print game 12"),

    help(Topic::Club, "players").spelled(&["players", "who is here", "who's here"])
        .parsed(|words| alone(words, MailCommand::Players)),
    help(Topic::Club, "player NAME").spelled(&["player"])
        .parsed(|words| arguments::name(words).map(MailCommand::Player)),
    help(Topic::Club, "block NAME").spelled(&["block"])
        .parsed(|words| arguments::name(words).map(MailCommand::Block)),
    help(Topic::Club, "unblock NAME").spelled(&["unblock"])
        .parsed(|words| arguments::name(words).map(MailCommand::Unblock)),
    help(Topic::Club, "organiser TEXT").spelled(&["organiser", "organizer"]).verbatim()
        .parsed(|text| to_organisers(text, false)),
    help(Topic::Club, "report TEXT").spelled(&["report"]).verbatim()
        .parsed(|text| to_organisers(text, true)),
    help(Topic::Club, "set bulletin off").spelled(&["set bulletin", "set bulletins"])
        .parsed(|words| {
            let on = arguments::switch(words, "set bulletin off")?;
            Ok(MailCommand::Set(Setting::Circular(Circular::Bulletin, on)))
        }),
    help(Topic::Club, "set announcements off").spelled(&["set announcements", "set announcement"])
        .parsed(|words| {
            let on = arguments::switch(words, "set announcements off")?;
            Ok(MailCommand::Set(Setting::Circular(Circular::Announcement, on)))
        }),

    help(Topic::Account, "games")
        .spelled(&["games", "my games", "score", "what's the score", "what is the score"])
        .parsed(|words| alone(words, MailCommand::Games(None))),
    help(Topic::Account, "rules").spelled(&["rules", "how do i play", "how to play"])
        .parsed(|words| alone(words, MailCommand::Rules)),
    help(Topic::Account, "rules swap").spelled(&["rules swap"])
        .parsed(|words| alone(words, MailCommand::Explain(RulePoint::Swap))),
    help(Topic::Account, "rules edges").spelled(&["rules edges"])
        .parsed(|words| alone(words, MailCommand::Explain(RulePoint::Edges))),
    help(Topic::Account, "help all").spelled(&["help all"])
        .parsed(|words| alone(words, MailCommand::HelpAll)),
    help(Topic::Account, "help moves").spelled(&["help", "help me"]).parsed(help_page),
    help(Topic::Account, "name NEW").spelled(&["name"])
        .parsed(|words| arguments::name(words).map(MailCommand::Name)),
    help(Topic::Account, "set").spelled(&["set", "settings"])
        .parsed(|words| match words {
            [_, .., "on" | "off"] => Err(Mismatch::Unclear(Some(Mistake::UnknownSetting))),
            _ => alone(words, MailCommand::Settings),
        }),
    help(Topic::Account, "set language Deutsch").spelled(&["set language", "set languages"])
        .parsed(language),
    help(Topic::Account, "set receipts off").spelled(&["set receipts"])
        .parsed(|words| Ok(MailCommand::Set(Setting::Receipts(arguments::receipts(words)?)))),
    help(Topic::Account, "set board slanted").spelled(&["set board"])
        .parsed(|words| Ok(MailCommand::Set(Setting::Slanted(arguments::is_slanted(words)?)))),
    help(Topic::Account, "set colours red")
        .spelled(&["set colours", "set colors", "set colour", "set color"])
        .parsed(|words| Ok(MailCommand::Set(Setting::Colors(arguments::colors(words)?)))),
    help(Topic::Account, "set pictures off").spelled(&["set pictures"])
        .parsed(|words| {
            Ok(MailCommand::Set(Setting::Pictures(arguments::switch(words, "set pictures off")?)))
        }),
    help(Topic::Account, "set public off").spelled(&["set public"])
        .parsed(|words| {
            Ok(MailCommand::Set(Setting::Public(arguments::switch(words, "set public off")?)))
        }),
    help(Topic::Account, "set time zone Oslo")
        .spelled(&["set time zone", "set timezone", "set time-zone", "set time_zone", "set tz"])
        .parsed(|words| Ok(MailCommand::Set(Setting::TimeZone(arguments::time_zone(words)?)))),
    help(Topic::Account, "add address ADDRESS").spelled(&["add address"])
        .parsed(|words| one_word(words).map(MailCommand::AddAddress)),
    help(Topic::Account, "remove address ADDRESS").spelled(&["remove address"])
        .parsed(|words| one_word(words).map(MailCommand::RemoveAddress)),
    help(Topic::Account, "yes").spelled(&["yes", "confirm"])
        .parsed(|words| alone(words, MailCommand::Answer(true))),
    help(Topic::Account, "no").spelled(&["no"])
        .parsed(|words| alone(words, MailCommand::Answer(false))),
    help(Topic::Account, "thanks").spelled(&["thanks"])
        .parsed(|words| alone(words, MailCommand::Thanks)),
    help(Topic::Account, "my data").spelled(&["my data"])
        .parsed(|words| alone(words, MailCommand::MyData)),
    help(Topic::Account, "stop").spelled(&["stop", "unsubscribe"])
        .parsed(|words| alone(words, MailCommand::Stop)),
    help(Topic::Account, "delete me").spelled(&["delete me"])
        .parsed(|words| alone(words, MailCommand::DeleteMe)),

    help(Topic::Pbem, "signup ID PASSWORD"),
    help(Topic::Pbem, "change password ID OLD NEW"),
    help(Topic::Pbem, "hex challenge -size=9 ID1 ID2"),
    help(Topic::Pbem, "hex move 12 ID PASSWORD f6#7"),
    help(Topic::Pbem, "hex resign 12 ID PASSWORD"),
    help(Topic::Pbem, "hex show 12#7"),
    help(Topic::Pbem, "hex preview 12 f6 e7"),
    help(Topic::Pbem, "hex games ID"),

    help(Topic::Organising, "admin status").spelled(&["admin"]).verbatim().parsed(admin),
    help(Topic::Organising, "admin close 3"),
    help(Topic::Organising, "admin announce TEXT"),
    help(Topic::Organising, "admin log"),
    help(Topic::Organising, "members").under("members").spelled(&["members"])
        .parsed(|words| alone(words, MailCommand::Members)),
    help(Topic::Organising, "admin invite ADDRESS"),
    help(Topic::Organising, "admin import"),
    help(Topic::Organising, "admin approve PLAYER"),
    help(Topic::Organising, "admin remove PLAYER"),
    help(Topic::Organising, "admin ban PLAYER"),
    help(Topic::Organising, "admin rename PLAYER NAME"),
    help(Topic::Organising, "admin address PLAYER NEW"),
    help(Topic::Organising, "admin merge FROM INTO"),
    help(Topic::Organising, "admin data PLAYER"),
    help(Topic::Organising, "admin delete PLAYER"),
    help(Topic::Organising, "admin pair A B").under("games"),
    help(Topic::Organising, "admin result WINNER LOSER"),
    help(Topic::Organising, "admin void 12"),
    help(Topic::Organising, "admin adjudicate 12 WINNER"),
    help(Topic::Organising, "admin correct 12 WINNER"),
    help(Topic::Organising, "admin rung PLAYER 3"),
    help(Topic::Organising, "admin rating PLAYER 1650"),
    help(Topic::Organising, "admin vacation PLAYER 14"),
    help(Topic::Organising, "admin pause 14"),
    help(Topic::Organising, "admin event create NAME").under("events"),
    help(Topic::Organising, "admin event start NAME"),
];

/// An entry, and the words of one of its spellings.
type Spelling = (&'static CatalogEntry, Vec<&'static str>);
type ParsedWords = Result<MailCommand, Mismatch>;

/// One line of `help`, and the command that it describes.
pub struct CatalogEntry {
    pub topic: Topic,
    pub example: &'static str,
    /// In a long topic, the heading that stands above this entry and those after it.
    pub heading: Option<&'static str>,
    /// The words that the command may start with, the main spelling first. It is empty if the entry
    /// is only a line of help.
    pub(super) spellings: &'static [&'static str],
    /// Parses the words that follow the spelling.
    pub(super) parse: fn(&[&str]) -> ParsedWords,
    /// The command takes the rest of its line as one argument, just as it was typed.
    pub(super) verbatim: bool,
}

const fn help(topic: Topic, example: &'static str) -> CatalogEntry {
    CatalogEntry {
        topic,
        example,
        heading: None,
        spellings: &[],
        parse: |_| Err(Mismatch::PROSE),
        verbatim: false,
    }
}

impl CatalogEntry {
    const fn spelled(self, spellings: &'static [&'static str]) -> CatalogEntry {
        CatalogEntry { spellings, ..self }
    }

    const fn parsed(self, parse: fn(&[&str]) -> ParsedWords) -> CatalogEntry {
        CatalogEntry { parse, ..self }
    }

    const fn under(self, heading: &'static str) -> CatalogEntry {
        CatalogEntry {
            heading: Some(heading),
            ..self
        }
    }

    const fn verbatim(self) -> CatalogEntry {
        CatalogEntry {
            verbatim: true,
            ..self
        }
    }

    /// The entry with the longest spelling that the words start with, and the words after it.
    pub(super) fn find<'a>(words: &'a [&'a str]) -> Option<(&'static CatalogEntry, &'a [&'a str])> {
        // This must be fast, because each line of our own mail is checked for commands too. So the
        // spellings are indexed by their first word.
        static BY_FIRST_WORD: LazyLock<HashMap<&str, Vec<Spelling>>> = LazyLock::new(|| {
            let mut index: HashMap<_, Vec<_>> = HashMap::new();
            for entry in CATALOG {
                for spelling in entry.spellings {
                    let words: Vec<&str> = spelling.split(' ').collect();
                    index.entry(words[0]).or_default().push((entry, words));
                }
            }
            index
        });
        let candidates = BY_FIRST_WORD.get(*words.first()?)?.iter();
        let matching = candidates
            .filter_map(|(entry, spelling)| Some((*entry, words.strip_prefix(&spelling[..])?)));
        matching.min_by_key(|(_, rest)| rest.len())
    }
}

/// A command that takes no arguments. With more words after it, the line is prose.
fn alone(words: &[&str], command: MailCommand) -> ParsedWords {
    words.is_empty().then_some(command).ok_or(Mismatch::PROSE)
}

fn in_game(words: &[&str], action: Action) -> ParsedWords {
    Ok(MailCommand::InGame(arguments::game(words)?, action))
}

fn preview(words: &[&str]) -> ParsedWords {
    let (game, moves) = arguments::preview(words)?;
    Ok(MailCommand::InGame(game, Action::Preview(moves)))
}

fn why(words: &[&str]) -> ParsedWords {
    let (game, cell) = match words {
        [game @ .., last] if let Ok(cell) = last.parse() => (game, Some(cell)),
        [game @ .., "swap"] => (game, None),
        _ => (words, None),
    };
    in_game(game, Action::Ask(Question::Why(cell)))
}

fn analyze(words: &[&str]) -> ParsedWords {
    match arguments::game_and_move(words) {
        Some((game, moves)) => Ok(MailCommand::InGame(
            Some(game),
            Action::Ask(Question::AnalysisAfter(moves)),
        )),
        None if let Ok((game, moves)) = arguments::preview(words) => {
            Ok(MailCommand::InGame(game, StudyAction::Extend(moves).into()))
        }
        None => in_game(words, Action::Ask(Question::Analysis)),
    }
}

fn back(words: &[&str]) -> ParsedWords {
    let number = |word: &str| {
        let in_words = ["one", "two", "three", "four", "five"]
            .iter()
            .position(|it| *it == word);
        let number = word.parse().ok().or(in_words.map(|at| at + 1));
        number.ok_or(Mismatch::PROSE)
    };
    let action = match words {
        [] | ["a", "move"] => StudyAction::Back(1),
        ["to", word] | ["to", "move", word] => StudyAction::BackTo(number(word)?),
        [word] | [word, "move" | "moves"] => StudyAction::Back(number(word)?),
        _ => return Err(Mismatch::PROSE),
    };
    in_game(&[], action.into())
}

fn review(words: &[&str]) -> ParsedWords {
    let sides = |word: &&str| match *word {
        "red" => Some(Sides::Black),
        "blue" => Some(Sides::White),
        word => word.parse().ok(),
    };
    let Some(chosen) = words.iter().find_map(sides) else {
        return in_game(words, Action::Ask(Question::Review));
    };
    let is_about_sides =
        |word: &&str| sides(word) == Some(chosen) || ["for", "as", "side", "sides"].contains(word);
    let game = Vec::from_iter(words.iter().copied().filter(|it| !is_about_sides(it)));
    in_game(&game, Action::Ask(Question::ReviewOf(chosen)))
}

fn retry(words: &[&str]) -> ParsedWords {
    let [first, options @ ..] = words.strip_prefix(&["game"]).unwrap_or(words) else {
        return Err(Mismatch::PROSE);
    };
    let (game, number) = match arguments::game_and_move(&[first]) {
        Some((game, number)) => (Some(game), number),
        None if words[0] == "game" => return Err(Mismatch::PROSE),
        None => (None, first.parse().map_err(|_| Mismatch::PROSE)?),
    };
    let action = match options {
        [] => Action::Retry(number),
        _ => Action::RetryWith(number, arguments::against_bot(options)?),
    };
    Ok(MailCommand::InGame(game, action))
}

fn challenge(words: &[&str]) -> ParsedWords {
    match words {
        ["bot", options @ ..] | ["the", "bot", options @ ..] => {
            arguments::against_bot(options).map(MailCommand::Play)
        }
        _ => {
            let (whom, options) = arguments::name_and_options(words)?;
            Ok(MailCommand::Challenge(Opponent::One(whom), options))
        }
    }
}

fn invite(words: &[&str]) -> ParsedWords {
    match words {
        [] => Ok(MailCommand::Invite),
        [whom, rest @ ..] if whom.contains('@') || rest.is_empty() => challenge(words),
        _ => Err(Mismatch::PROSE),
    }
}

fn language(words: &[&str]) -> ParsedWords {
    let name = words.strip_prefix(&["to"]).unwrap_or(words);
    let name = (!name.is_empty()).then(|| name.join(" "));
    Ok(MailCommand::Language(name))
}

fn to_organisers(text: &[&str], is_report: bool) -> ParsedWords {
    let text = text.join(" ");
    Ok(MailCommand::ToOrganisers(Note { text, is_report }))
}

fn admin(text: &[&str]) -> ParsedWords {
    let text = text.join(" ");
    match MailedAdminCommand::verb_in(&text) {
        // These two change nothing, so a typo is let pass.
        Some("log") => Ok(MailCommand::AuditLog),
        Some("status") => Ok(MailCommand::AdminStatus),
        Some(_) => Ok(MailCommand::Admin(text)),
        None => Err(Mismatch::Unclear(Some(Mistake::UnknownAdminCommand))),
    }
}

/// People put a ladder's name before the verb as well as after it: `ladder big join`.
fn ladder(words: &[&str]) -> ParsedWords {
    match words {
        [name, "join"] => on_ladder(&[name], LadderCommand::Join),
        [_, "leave"] => Err(Mismatch::Unclear(Some(Mistake::usage("ladder leave NAME")))),
        [name, "challenge", whom @ ..] => ladder_challenge(Some(name), whom),
        _ => on_ladder(words, LadderCommand::Show),
    }
}

fn on_ladder(words: &[&str], command: LadderCommand) -> ParsedWords {
    match words {
        [] => Ok(MailCommand::Ladder(None, command)),
        _ => Ok(MailCommand::Ladder(Some(one_word(words)?), command)),
    }
}

fn ladder_challenge(ladder: Option<&str>, whom: &[&str]) -> ParsedWords {
    let name = arguments::name(whom).map_err(|_| Mistake::usage("ladder challenge NAME"))?;
    let ladder = ladder.map(str::to_owned);
    Ok(MailCommand::Ladder(ladder, LadderCommand::Challenge(name)))
}

fn in_event(words: &[&str], command: EventCommand) -> ParsedWords {
    // Three more words are allowed, as in "enter me for the Spring Open".
    if words.len() > MOST_NAME_WORDS + 3 {
        return Err(Mismatch::PROSE);
    }
    Ok(MailCommand::Event(command, words.join(" ")))
}

fn print(words: &[&str]) -> ParsedWords {
    Ok(match arguments::printout(words)? {
        (Printout::Game(game), paper) => MailCommand::InGame(game, Action::Print(paper)),
        (Printout::EmptyBoard(size), paper) => MailCommand::Print(size, paper),
    })
}

/// The page of help that has this name, or that explains this command.
fn help_page(words: &[&str]) -> ParsedWords {
    let named = Topic::VARIANTS
        .iter()
        .copied()
        .find(|topic| words.first() == Some(&topic.into()));
    let shows_word = |entry: &&CatalogEntry| entry.example.split(' ').any(|word| words == [word]);
    let spelled = CatalogEntry::find(words).map(|(entry, _)| entry);
    let entry = spelled.or_else(|| CATALOG.iter().find(shows_word));
    match named.or(entry.map(|entry| entry.topic)) {
        // One unknown word is an unknown topic, and gets the overview. More is prose.
        None if words.len() > 1 => Err(Mismatch::PROSE),
        topic => Ok(MailCommand::Help(topic)),
    }
}
