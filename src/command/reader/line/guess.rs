//! What a line of prose may have meant. A guess is only ever put to its writer as a question.

use std::sync::LazyLock;

use regex::Regex;

use super::moves;
use super::words::{bare_words, cells_in, plain_words, split};
use crate::command::catalog::{CATALOG, Entry};
use crate::command::reading::{Candidate, Doubt};
use crate::command::spelling::{nearest, pattern};
use crate::hex::Cell;

/// A longer line that names a command is talk about something else.
const MOST_WORDS: usize = 25;

/// Too many everyday words are one letter from these commands.
#[rustfmt::skip]
const NEAR_EVERYDAY_WORDS: &[&str] = &[
    "name", "hint", "learn", "thanks", "player", "players", "block", "unblock", "report",
    "organiser", "members", "admin", "events", "next", "easier", "harder", "stats", "retry",
];

static BACKWARDS: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^(?<row>[0-9]{1,2})[ -]?(?<column>[a-z])\W*$"));

/// The move or the mistyped command on a line.
pub fn likely(line: &str) -> Option<Candidate> {
    mistyped(line).or_else(|| {
        let named = cells_in(line).next().map(|(cell, _)| cell);
        of_move(
            &named
                .or_else(|| backwards(line))
                .or_else(|| in_pieces(line))?
                .to_string(),
        )
    })
}

/// A command whose name stands somewhere in the line, as in "could I take that back".
pub fn mentioned(line: &str) -> Option<Candidate> {
    let words = plain_words(line);
    let words = split(&words);
    if words.len() > MOST_WORDS {
        return None;
    }
    (0..words.len()).find_map(|start| {
        if words[start] == "swap" {
            return of_move("swap");
        }
        let (entry, arguments) = Entry::find(&words[start..]).filter(|(entry, _)| entry.guessed)?;
        let name = entry.spellings[0];
        of_words(&format!("{name} {}", arguments.join(" "))).or_else(|| of_words(name))
    })
}

/// The line with its first word mended, if that makes it a command.
pub fn mistyped(line: &str) -> Option<Candidate> {
    let words = bare_words(line);
    let (first, rest) = words.split_once(' ').unwrap_or((&words, ""));
    if first.len() > 16 || split(rest).len() > 8 {
        return None;
    }
    let known = CATALOG
        .iter()
        .filter_map(|entry| entry.spellings.first()?.split(' ').next());
    let known = known.filter(|word| word.len() > 3 && !NEAR_EVERYDAY_WORDS.contains(word));
    let mended = nearest(first, known.chain(["move", "swap"])).filter(|&word| word != first)?;
    let line = format!("{mended} {rest}");
    of_move(line.trim()).or_else(|| of_words(&line))
}

/// Whether the line is one word, and one keystroke away from a command that changes a game.
pub fn is_slip(line: &str) -> bool {
    let word = line.trim_end_matches(['.', '!']).to_lowercase();
    let letters = |word: &str| {
        word.bytes()
            .fold(0u32, |letters, byte| letters | 1 << (byte % 32))
    };
    // Capitalised, it is more likely "Udo" or "Design", unless two letters have changed places.
    let is_slip_for = |command: &&str| {
        strsim::damerau_levenshtein(&word, command) == 1
            && (!line.starts_with(char::is_uppercase) || letters(&word) == letters(command))
    };
    word.len() <= 8
        && word.chars().all(|c| c.is_ascii_alphabetic())
        && ["undo", "swap", "resign"].iter().any(is_slip_for)
}

fn of_move(line: &str) -> Option<Candidate> {
    let (candidate, _) = moves::parse(line)?;
    Some(candidate.doubted(Doubt::Guess))
}

fn of_words(line: &str) -> Option<Candidate> {
    let words = split(line);
    let (entry, arguments) = Entry::find(&words)?;
    let command = (entry.parse)(arguments).ok()?;
    // Any word at all could pass for such a name.
    if command.has_free_name() {
        return None;
    }
    Some(Candidate::new(command, &words.join(" ")).doubted(Doubt::Guess))
}

/// The cell that `6f` was meant to be.
fn backwards(line: &str) -> Option<Cell> {
    let found = BACKWARDS.captures(line)?;
    format!("{}{}", &found["column"], &found["row"])
        .parse()
        .ok()
}

/// The cell in "column c, row 3" in any language: a short line with one letter and one number.
fn in_pieces(line: &str) -> Option<Cell> {
    let words = plain_words(line);
    let words = split(&words);
    let is_letter = |at: usize| match words[at] {
        // These are words as well.
        "a" | "i" => at > 0 && words[at - 1].starts_with("col"),
        word => word.len() == 1 && word.starts_with(char::is_alphabetic),
    };
    let letters: Vec<usize> = (0..words.len()).filter(|&at| is_letter(at)).collect();
    let numbers: Vec<u8> = words.iter().filter_map(|word| word.parse().ok()).collect();
    match (&letters[..], &numbers[..]) {
        ([at], [row]) if words.len() <= 10 => format!("{}{row}", words[*at]).parse().ok(),
        _ => None,
    }
}
