//! The words that follow a command's name.

use chrono_tz::{TZ_VARIANTS, Tz};

use super::catalog::{Topic, Unfit};
use super::{Action, Command, LadderCommand, Mistake, Opponent, Setting, WhichPuzzle, options};
use crate::coach::{Grade, Lesson};
use crate::hex::{Move, Paper, Size};

type Parsed = Result<Command, Unfit>;

const UNCLEAR: Unfit = Unfit::Unclear(None);

pub(super) fn alone(words: &[&str], command: Command) -> Parsed {
    if words.is_empty() {
        Ok(command)
    } else {
        Err(UNCLEAR)
    }
}

pub(super) fn one(words: &[&str], command: fn(String) -> Command) -> Parsed {
    if let [word] = words {
        Ok(command((*word).to_owned()))
    } else {
        Err(UNCLEAR)
    }
}

pub(super) fn in_game(words: &[&str], action: Action) -> Parsed {
    match words {
        [] | ["game"] => Ok(Command::InGame(None, action)),
        [number] | ["game", number] => number
            .parse()
            .map(|game| Command::InGame(Some(game), action))
            .map_err(|_| UNCLEAR),
        _ => Err(UNCLEAR),
    }
}

pub(super) fn help(words: &[&str]) -> Parsed {
    // One unknown word is an unknown topic, and gets the overview. More is prose.
    let topic = Topic::about(words);
    if words.len() <= 1 || topic.is_some() {
        Ok(Command::Help(topic))
    } else {
        Err(UNCLEAR)
    }
}

pub(super) fn play(words: &[&str]) -> Parsed {
    let options = options::parse(words)?;
    if options.clock.is_some() {
        Err(Mistake::ClockAgainstBot.into())
    } else {
        Ok(Command::Play(options))
    }
}

pub(super) fn challenge(words: &[&str]) -> Parsed {
    match words {
        [] => Err(UNCLEAR),
        ["bot", options @ ..] => play(options),
        [whom, options @ ..] => Ok(Command::Challenge(
            Opponent::One((*whom).to_owned()),
            between_people(options)?,
        )),
    }
}

pub(super) fn seek(words: &[&str]) -> Parsed {
    between_people(words).map(Command::Seek)
}

fn between_people(words: &[&str]) -> Result<super::Options, Unfit> {
    let options = options::parse(words)?;
    if options.level.is_some() {
        Err(Mistake::LevelBetweenPeople.into())
    } else {
        Ok(options)
    }
}

pub(super) fn ladder_challenge(words: &[&str]) -> Parsed {
    match words {
        [name] => Ok(Command::Ladder(LadderCommand::Challenge(
            (*name).to_owned(),
        ))),
        _ => Err(Mistake::Usage("ladder challenge NAME").into()),
    }
}

pub(super) fn plan(words: &[&str]) -> Parsed {
    let pair = |words: &[&str]| match words {
        [theirs, "then", answer] | [theirs, "then", answer, "if"] => {
            Some([Move::named(theirs)?, Move::named(answer)?])
        }
        _ => None,
    };
    let words: Vec<&str> = words
        .iter()
        .copied()
        .filter(|word| *word != "and")
        .collect();
    let path = words
        .chunks(4)
        .map(pair)
        .collect::<Option<Vec<_>>>()
        .filter(|_| words.len() % 4 == 3);
    let moves = words.iter().filter_map(|word| Move::named(word)).count();
    match path {
        Some(path) => Ok(Command::InGame(None, Action::Plan(path.concat()))),
        // As prose it would be passed on to the opponent, whom it is meant to be hidden from.
        None if moves >= 2 => Err(Mistake::Usage("if d4 then e5").into()),
        None => Err(UNCLEAR),
    }
}

pub(super) fn preview(words: &[&str]) -> Parsed {
    let game = words.first().and_then(|word| word.parse().ok());
    let moves: Option<Vec<Move>> = words[usize::from(game.is_some())..]
        .iter()
        .map(|word| Move::named(word))
        .collect();
    let moves = moves
        .filter(|moves| !moves.is_empty())
        .ok_or(Mistake::Usage("preview f6 e7"))?;
    Ok(Command::InGame(game, Action::Preview(moves)))
}

pub(super) fn puzzle(words: &[&str]) -> Parsed {
    let which = match words {
        [] => Some(WhichPuzzle::Next(None)),
        [word] if let Some(grade) = Grade::named(word) => Some(WhichPuzzle::Next(Some(grade))),
        [number] => number.parse().ok().map(WhichPuzzle::Numbered),
        _ => None,
    };
    which.map(Command::Puzzle).ok_or(UNCLEAR)
}

/// An unknown topic is prose, as "Learn more" in a footer is.
pub(super) fn learn(words: &[&str]) -> Parsed {
    let words = without(words, &["about", "the", "edge"]);
    let last_two = words.last_chunk::<2>().map(|pair| pair.concat());
    let names = [
        Some(words.concat()),
        last_two.filter(|_| words.len() == 3),
        words
            .first()
            .filter(|_| words.len() <= 3)
            .map(ToString::to_string),
    ];
    let lesson = names
        .into_iter()
        .flatten()
        .find_map(|name| Lesson::named(&name));
    if words.is_empty() || lesson.is_some() {
        Ok(Command::Learn(lesson))
    } else {
        Err(UNCLEAR)
    }
}

pub(super) fn openings(words: &[&str]) -> Parsed {
    board_size(words).map(Command::Openings)
}

pub(super) fn print(words: &[&str]) -> Parsed {
    let paper = words
        .iter()
        .find_map(|word| Paper::named(word))
        .unwrap_or_default();
    let words = without(
        words,
        &["on", "paper", "board", &paper.name().to_lowercase()],
    );
    if words.first() == Some(&"game") {
        return in_game(&words, Action::Print(paper));
    }
    Ok(
        board_size(&words)?.map_or(Command::InGame(None, Action::Print(paper)), |size| {
            Command::Print(size, paper)
        }),
    )
}

fn board_size(words: &[&str]) -> Result<Option<Size>, Unfit> {
    match without(words, &["size"])[..] {
        [] => Ok(None),
        [word] if word.starts_with(|c: char| c.is_ascii_digit()) => Ok(Some(options::size(word)?)),
        _ => Err(UNCLEAR),
    }
}

fn without<'a>(words: &[&'a str], filler: &[&str]) -> Vec<&'a str> {
    words
        .iter()
        .copied()
        .filter(|word| !filler.contains(word))
        .collect()
}

pub(super) fn vacation(words: &[&str]) -> Parsed {
    match words {
        [] => Ok(Command::Settings),
        [days] | [days, "day" | "days"] => days.parse().map(Command::Vacation).map_err(|_| UNCLEAR),
        _ => Err(UNCLEAR),
    }
}

pub(super) fn switch(words: &[&str], setting: fn(bool) -> Setting, usage: &'static str) -> Parsed {
    match words {
        ["on" | "yes"] => Ok(Command::Set(setting(true))),
        ["off" | "no"] => Ok(Command::Set(setting(false))),
        _ => Err(Mistake::Usage(usage).into()),
    }
}

/// A zone by its full name or by its city: `Europe/Oslo`, `new york`.
pub(super) fn time_zone(words: &[&str]) -> Parsed {
    let typed = words.strip_prefix(&["to"]).unwrap_or(words).join("_");
    let named = |by: fn(&Tz) -> Option<&str>| {
        TZ_VARIANTS
            .iter()
            .find(|zone| by(zone).is_some_and(|it| it.eq_ignore_ascii_case(&typed)))
    };
    // `Etc/GMT+2` is two hours behind, which nobody who types `GMT+2` means.
    let zone = named(|zone| Some(zone.name())).or_else(|| {
        named(|zone| {
            zone.name()
                .rsplit('/')
                .next()
                .filter(|it| !it.starts_with("GMT"))
        })
    });
    Ok(Command::Set(Setting::TimeZone(
        *zone.ok_or(Mistake::BadTimeZone(typed.clone()))?,
    )))
}
