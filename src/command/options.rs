//! The options of a new game.

use serde::{Deserialize, Serialize};

use super::mistake::{Mismatch, Mistake};
use super::spelling::nearest;
use crate::clock::TimeControl;
use crate::hex::{DialStep, Level, LevelChoice, Opening, Rules, Seat, Size};
use crate::wording::Message;

const KEYWORDS: [&str; 10] = [
    "size", "level", "first", "second", "no", "noswap", "swap", "handicap", "unrated", "clock",
];
/// Words that people put in and that mean nothing: "play a game of Hex against the bot".
const FILLER: [&str; 17] = [
    "a", "an", "against", "and", "as", "at", "board", "bot", "game", "hex", "me", "new", "of",
    "on", "the", "to", "with",
];

/// The options that a player typed. `None` leaves the choice to the club's default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, Serialize)]
pub struct Options {
    pub size: Option<Size>,
    pub level: Option<LevelChoice>,
    pub seat: Option<Seat>,
    pub opening: Option<Opening>,
    pub clock: Option<TimeControl>,
    pub unrated: bool,
}

impl Options {
    /// Parses the options of a game between people, as they follow `challenge NAME`.
    pub fn between_people(typed: &str) -> Result<Options, Mistake> {
        let typed = typed.to_lowercase();
        let words: Vec<&str> = typed.split_whitespace().collect();
        between_people(&words).map_err(|mismatch| mismatch.into_mistake("size 13 unrated"))
    }

    pub fn rules(&self) -> Rules {
        Rules::new(
            self.size.unwrap_or(Size::STANDARD),
            self.opening.unwrap_or(Opening::SwapSides),
        )
    }
}

pub(super) fn starts_with_option(line: &str) -> bool {
    let word = line
        .split([' ', ':', '=', '-'])
        .next()
        .unwrap_or_default()
        .to_lowercase();
    KEYWORDS.contains(&word.as_str())
        || DialStep::named(&word).is_some()
        || word.contains('x') && size(&word).is_ok()
}

/// Whether a word has a meaning among the options. An operator cannot give such a name to an extra
/// level.
pub fn is_option_word(word: &str) -> bool {
    starts_with_option(word)
        || FILLER.contains(&word)
        || ["x", "by", "without", "rated"].contains(&word)
}

/// Whether a word can only be an option, and never part of a name.
pub(super) fn is_keyword(word: &str) -> bool {
    KEYWORDS.contains(&word) || word.starts_with(|c: char| c.is_ascii_digit())
}

pub(super) fn between_people(words: &[&str]) -> Result<Options, Mismatch> {
    match parse(words)? {
        Options { level: Some(_), .. } => Err(Mistake::LevelBetweenPeople.into()),
        options => Ok(options),
    }
}

pub(super) fn parse(words: &[&str]) -> Result<Options, Mismatch> {
    let words: Vec<&str> = words
        .iter()
        .flat_map(|word| word.split('-'))
        .filter(|it| !it.is_empty() && !FILLER.contains(it))
        .collect();
    let mut size_given = None;
    let mut level = None;
    let mut seat = None;
    let mut opening = None;
    let mut clock = None;
    let mut rest = &words[..];
    while let Some(&word) = rest.first() {
        let numeric = word.starts_with(|c: char| c.is_ascii_digit());
        let used = match *rest {
            ["size"] => return Err(missing_value("size", "size 13")),
            ["level"] => return Err(missing_value("level", "level casual")),
            ["size", columns, "x" | "by", rows, ..] => set(
                &mut size_given,
                size(&format!("{columns}x{rows}"))?,
                &rest[..4],
            )?,
            [columns, "x" | "by", rows, ..] => set(
                &mut size_given,
                size(&format!("{columns}x{rows}"))?,
                &rest[..3],
            )?,
            ["size", value, ..] => set(&mut size_given, size(value)?, &rest[..2])?,
            [value, ..] if numeric => set(&mut size_given, size(value)?, &rest[..1])?,
            [name, "level", ..] if is_level(name) => {
                set(&mut level, named_level(name)?, &rest[..2])?
            }
            ["level", "step", number, ..] => set(&mut level, named_level(number)?, &rest[..3])?,
            ["level" | "step", name, ..] => set(&mut level, named_level(name)?, &rest[..2])?,
            [name, ..] if is_level(name) => set(&mut level, named_level(name)?, &rest[..1])?,
            [name, ..] if let Some(everyday) = Level::everyday(name) => {
                set(&mut level, LevelChoice::Fixed(everyday), &rest[..1])?
            }
            ["first", ..] => set(&mut seat, Seat::First, &rest[..1])?,
            ["second", ..] => set(&mut seat, Seat::Second, &rest[..1])?,
            ["no" | "without", "swap", ..] => set(&mut opening, Opening::NoSwap, &rest[..2])?,
            ["noswap", ..] => set(&mut opening, Opening::NoSwap, &rest[..1])?,
            ["swap", "pieces", ..] => set(&mut opening, Opening::SwapPieces, &rest[..2])?,
            ["swap", "sides", ..] => set(&mut opening, Opening::SwapSides, &rest[..2])?,
            ["swap", ..] => set(&mut opening, Opening::SwapSides, &rest[..1])?,
            ["handicap" | "unrated" | "rated", ..] => 1,
            ["clock", days, bonus, ..]
                if [days, bonus].iter().all(|it| it.parse::<u32>().is_ok()) =>
            {
                set(&mut clock, control(&format!("{days}+{bonus}"))?, &rest[..3])?
            }
            ["clock", value, ..] => set(&mut clock, control(value)?, &rest[..2])?,
            ["clock"] => return Err(missing_value("clock", "clock 7+2")),
            _ => return Err(unknown(word, rest.len() < words.len())),
        };
        rest = &rest[used..];
    }
    if words.contains(&"handicap") {
        // A handicap game has no swap anyway, so `no swap` beside it is no contradiction.
        opening = opening.filter(|(opening, _)| opening.allows_swap());
        set(&mut opening, Opening::Handicap, &["handicap"])?;
    }
    Ok(Options {
        size: value(size_given),
        level: value(level),
        seat: value(seat),
        opening: value(opening),
        clock: value(clock),
        unrated: words.contains(&"unrated"),
    })
}

/// Gives an option its value, and returns how many words that took. The words are kept for the
/// complaint, should a later value contradict this one.
fn set<T: PartialEq>(
    slot: &mut Option<(T, String)>,
    value: T,
    words: &[&str],
) -> Result<usize, Mistake> {
    match slot.take() {
        Some((earlier, said)) if earlier != value => {
            return Err(Mistake::Contradiction {
                one: Message::Keywords(said),
                other: Message::Keywords(words.join(" ")),
            });
        }
        _ => *slot = Some((value, words.join(" "))),
    }
    Ok(words.len())
}

fn value<T>(slot: Option<(T, String)>) -> Option<T> {
    slot.map(|(value, _)| value)
}

pub(super) fn size(word: &str) -> Result<Size, Mistake> {
    let (columns, rows) = word.split_once('x').unwrap_or((word, word));
    let side = columns.parse().ok().filter(|_| columns == rows);
    side.and_then(|side| Size::new(side).ok())
        .ok_or_else(|| Mistake::BadSize {
            typed: word.to_owned(),
        })
}

fn control(word: &str) -> Result<TimeControl, Mistake> {
    TimeControl::named(word).ok_or_else(|| Mistake::BadClock {
        typed: word.to_owned(),
        most_days: TimeControl::MAX_DAYS,
    })
}

/// Whether a word names a level even without `level` before it.
fn is_level(word: &str) -> bool {
    word == LevelChoice::AUTO || DialStep::named(word).is_some()
}

fn named_level(name: &str) -> Result<LevelChoice, Mistake> {
    LevelChoice::named(name).ok_or_else(|| Mistake::BadLevel {
        typed: name.to_owned(),
        steps: DialStep::MASTER.number(),
    })
}

fn missing_value(option: &'static str, example: &'static str) -> Mismatch {
    Mismatch::Wrong(Mistake::MissingValue {
        option: Message::keywords(option),
        example: Message::keywords(example),
    })
}

/// The mistake for an unknown word. "Play well!" may be prose, but after a real option, as in "play
/// size 9 wel", the word is surely a mistake.
fn unknown(word: &str, after_option: bool) -> Mismatch {
    let levels = DialStep::NAMED.map(|(name, _)| name);
    let known = KEYWORDS
        .into_iter()
        .filter(|word| word.len() > 2)
        .chain(levels);
    let typed = word.to_owned();
    let mistake = match nearest(word, known) {
        Some(nearest) => Mistake::MistypedOption {
            typed,
            nearest: Message::keywords(nearest),
        },
        None => Mistake::UnknownOption { typed },
    };
    if after_option {
        Mismatch::Wrong(mistake)
    } else {
        Mismatch::Unclear(Some(mistake))
    }
}
