//! Parsers for the words that follow a command's name.

use super::mail_command::{DigestChoice, WhichPuzzle};
use super::mistake::{Mismatch, Mistake};
use super::options::{self, Options};
use super::zones::zone_meant;
use crate::clock::Zone;
use crate::club::{ColorScheme, GameId, Receipts};
use crate::coach::{Grade, Lesson};
use crate::hex::{Exchange, Move, Paper, Size};

/// A name has at most this many words. A longer one is taken for prose.
const MOST_WORDS_IN_NAME: usize = 5;

pub(super) enum Printout {
    Game(Option<GameId>),
    EmptyBoard(Size),
}

pub(super) fn one_word(words: &[&str]) -> Result<String, Mismatch> {
    match words {
        [word] => Ok((*word).to_owned()),
        _ => Err(Mismatch::PROSE),
    }
}

pub(super) fn name(words: &[&str]) -> Result<String, Mismatch> {
    let is_name = (1..=MOST_WORDS_IN_NAME).contains(&words.len());
    is_name.then(|| words.join(" ")).ok_or(Mismatch::PROSE)
}

/// Parses a name or an address and then options, as in `Ann Smith size 9`. The name ends at the
/// first word from which the rest parses as options.
pub(super) fn name_and_options(words: &[&str]) -> Result<(String, Options), Mismatch> {
    for length in 1..=words.len().min(MOST_WORDS_IN_NAME) {
        let (name, rest) = words.split_at(length);
        let cannot_go_on =
            name[0].contains('@') || rest.first().is_some_and(|it| options::is_keyword(it));
        match options::between_people(rest) {
            Ok(options) => return Ok((name.join(" "), options)),
            Err(mismatch) if cannot_go_on => return Err(mismatch),
            Err(_) => {}
        }
    }
    Err(Mismatch::PROSE)
}

pub(super) fn game(words: &[&str]) -> Result<Option<GameId>, Mismatch> {
    match words {
        [] | ["game"] => Ok(None),
        [number] | ["game", number] => number.parse().map(Some).map_err(|_| Mismatch::PROSE),
        _ => Err(Mismatch::PROSE),
    }
}

/// Parses `12#20` into the game 12 and the move number 20.
pub(super) fn game_and_move(words: &[&str]) -> Option<(GameId, usize)> {
    let ([word] | ["game", word]) = words else {
        return None;
    };
    let (game, number) = word.split_once('#')?;
    Some((game.parse().ok()?, number.parse().ok()?))
}

pub(super) fn against_bot(words: &[&str]) -> Result<Options, Mismatch> {
    // Only here is a colour an option. Between people, "White" is more likely the end of a name.
    let is_value = |at: usize| matches!(words[..at], [.., "level" | "step" | "size" | "clock"]);
    let words = Vec::from_iter(words.iter().enumerate().map(|(at, &word)| match word {
        "black" | "red" if !is_value(at) => "first",
        "white" | "blue" if !is_value(at) => "second",
        word => word,
    }));
    match options::parse(&words)? {
        Options { clock: Some(_), .. } => Err(Mistake::ClockAgainstBot.into()),
        options => Ok(options),
    }
}

/// Parses what follows the first `if` of `if d4 then e5 if f6 then g7`, or of `if d4 e5 f6 g7`.
pub(super) fn conditional_moves(words: &[&str]) -> Result<Vec<Exchange>, Mismatch> {
    let mut path = Vec::new();
    let mut rest = words;
    while let Some((exchange, after)) = exchange(rest) {
        path.push(exchange);
        rest = match after {
            [] => return Ok(path),
            ["and", "if", more @ ..] | ["if", more @ ..] | more => more,
        };
    }
    let moves = words.iter().filter_map(|word| Move::named(word)).count();
    let is_about_any =
        words.first().is_some_and(|it| it.starts_with("any")) && words.contains(&"then");
    // A failed attempt at conditional moves must be a mistake. As prose it would be passed on as
    // chat to the opponent, from whom it is meant to be hidden.
    if moves >= 2 || (moves == 1 && is_about_any) {
        Err(Mistake::usage("if d4 then e5").into())
    } else {
        Err(Mismatch::PROSE)
    }
}

/// The exchange that the words start with, and the words after it.
fn exchange<'a>(words: &'a [&'a str]) -> Option<(Exchange, &'a [&'a str])> {
    let (theirs, rest) = match words {
        ["any", "other", "move", rest @ ..]
        | ["any", "other" | "move", rest @ ..]
        | ["anything", "else", rest @ ..]
        | ["any", rest @ ..] => (None, rest),
        ["anything", rest @ ..] if rest.first() == Some(&"then") => (None, rest),
        [theirs, rest @ ..] => (Some(Move::named(theirs)?), rest),
        [] => return None,
    };
    let (answer, rest) = rest.strip_prefix(&["then"]).unwrap_or(rest).split_first()?;
    let answer = Move::named(answer)?;
    Some((Exchange { theirs, answer }, rest))
}

pub(super) fn preview(words: &[&str]) -> Result<(Option<GameId>, Vec<Move>), Mismatch> {
    let game = words.first().and_then(|word| word.parse().ok());
    let rest = if game.is_some() { &words[1..] } else { words };
    let moves: Option<Vec<Move>> = rest.iter().map(|word| Move::named(word)).collect();
    match moves {
        Some(moves) if !moves.is_empty() => Ok((game, moves)),
        _ => Err(Mistake::usage("preview f6 e7").into()),
    }
}

pub(super) fn puzzle(words: &[&str]) -> Result<WhichPuzzle, Mismatch> {
    match words {
        [] => Ok(WhichPuzzle::Next(None)),
        [word] if let Some(grade) = Grade::named(word) => Ok(WhichPuzzle::Next(Some(grade))),
        [word] if let Ok(number) = word.parse() => Ok(WhichPuzzle::Numbered(number)),
        _ => Err(Mismatch::PROSE),
    }
}

/// Parses the name of a lesson. An unknown name makes the line prose, like "Learn more" in a
/// footer.
pub(super) fn lesson(words: &[&str]) -> Result<Option<&'static Lesson>, Mismatch> {
    let words = without(words, &["about", "the", "edge"]);
    let mut names = vec![words.concat()];
    match words[..] {
        [] => return Ok(None),
        [first, _] => names.push(first.to_owned()),
        [first, second, third] => names.extend([[second, third].concat(), first.to_owned()]),
        _ => {}
    }
    let lesson = names.iter().find_map(|name| Lesson::named(name));
    lesson.map(Some).ok_or(Mismatch::PROSE)
}

pub(super) fn printout(words: &[&str]) -> Result<(Printout, Paper), Mismatch> {
    let paper = words
        .iter()
        .find_map(|word| Paper::named(word))
        .unwrap_or_default();
    let words = without(
        words,
        &["on", "paper", "board", &paper.name().to_lowercase()],
    );
    let printout = match words[..] {
        ["game", ..] => Printout::Game(game(&words)?),
        // As prose, this would be read as a wish for the usual board on the usual paper.
        [size, _] if options::size(size).is_ok() => {
            return Err(Mistake::usage("print 11 legal").into());
        }
        _ => board_size(&words)?.map_or(Printout::Game(None), Printout::EmptyBoard),
    };
    Ok((printout, paper))
}

pub(super) fn board_size(words: &[&str]) -> Result<Option<Size>, Mismatch> {
    match without(words, &["size"])[..] {
        [] => Ok(None),
        [word] if word.starts_with(|c: char| c.is_ascii_digit()) => Ok(Some(options::size(word)?)),
        _ => Err(Mismatch::PROSE),
    }
}

pub(super) fn switch(words: &[&str], usage: &'static str) -> Result<bool, Mistake> {
    match words {
        ["on" | "yes"] => Ok(true),
        ["off" | "no"] => Ok(false),
        _ => Err(Mistake::usage(usage)),
    }
}

pub(super) fn receipts(words: &[&str]) -> Result<Option<Receipts>, Mistake> {
    match words {
        [word] if let Ok(rule) = word.parse() => Ok(Some(rule)),
        _ => Ok(switch(words, "set receipts off")?.then_some(Receipts::Always)),
    }
}

pub(super) fn is_slanted(words: &[&str]) -> Result<bool, Mistake> {
    match words {
        ["slanted"] => Ok(true),
        ["upright"] => Ok(false),
        _ => Err(Mistake::usage("set board slanted")),
    }
}

/// Parses one colour of a scheme or both, as in `red`, `red and blue` or `black/white`.
pub(super) fn colors(words: &[&str]) -> Result<ColorScheme, Mistake> {
    let words = Vec::from_iter(
        words
            .iter()
            .flat_map(|word| word.split(['/', '-', '&', ','])),
    );
    match without(&words, &["to", "and", ""])[..] {
        ["red" | "blue"] | ["red", "blue"] | ["blue", "red"] => Ok(ColorScheme::RedAndBlue),
        ["black" | "white"] | ["black", "white"] | ["white", "black"] => {
            Ok(ColorScheme::BlackAndWhite)
        }
        _ => Err(Mistake::usage("set colours red")),
    }
}

/// Parses `on`, `off`, or an hour such as `18`, `18:00`, `18h` or `6 pm`.
pub(super) fn digest(words: &[&str]) -> Result<DigestChoice, Mistake> {
    match switch(words, "") {
        Ok(true) => return Ok(DigestChoice::On),
        Ok(false) => return Ok(DigestChoice::Off),
        Err(_) => {}
    }
    let time = without(words, &["on", "at", "to"]).concat();
    let digits = time
        .find(|c: char| !c.is_ascii_digit())
        .unwrap_or(time.len());
    let (hour, rest) = time.split_at(digits);
    match (hour.parse(), rest.trim_start_matches(":00")) {
        // The German `Uhr` comes here as `clock`.
        (Ok(hour @ 0..=23), "" | "h" | "h00" | "o'clock" | "clock") => Ok(DigestChoice::At(hour)),
        (Ok(hour @ 1..=12), "am") => Ok(DigestChoice::At(hour % 12)),
        (Ok(hour @ 1..=12), "pm") => Ok(DigestChoice::At(hour % 12 + 12)),
        _ => Err(Mistake::BadDigest),
    }
}

/// Parses a time zone in any of the forms that [`zone_meant`] knows.
pub(super) fn time_zone(words: &[&str]) -> Result<Zone, Mistake> {
    let typed = words.strip_prefix(&["to"]).unwrap_or(words).join(" ");
    zone_meant(&typed).ok_or(Mistake::BadTimeZone { typed })
}

fn without<'a>(words: &[&'a str], filler: &[&str]) -> Vec<&'a str> {
    words
        .iter()
        .copied()
        .filter(|word| !filler.contains(word))
        .collect()
}
