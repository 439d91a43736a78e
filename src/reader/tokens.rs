//! A line as words, cells, numbers and punctuation.

use std::ops::Range;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::hex::Cell;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Word,
    /// With any dots or colons inside it, as in a date.
    Number,
    Cell(Cell),
    /// A mail address or a link.
    Address,
    /// It ends a clause: a comma, a colon, a dash or a bracket.
    Pause,
    /// It ends a sentence.
    Stop,
    /// An emoji, or any other sign.
    Symbol,
}

#[derive(Clone, Debug)]
pub struct Token {
    pub kind: Kind,
    /// In lower case, and without accents or apostrophes.
    pub plain: String,
    /// Its bytes in the line.
    pub span: Range<usize>,
    pub is_capitalised: bool,
}

impl Token {
    pub fn is_break(&self) -> bool {
        matches!(self.kind, Kind::Pause | Kind::Stop)
    }

    /// Whether it has letters or digits.
    pub fn is_content(&self) -> bool {
        !self.is_break() && self.kind != Kind::Symbol
    }

    pub fn cell(&self) -> Option<Cell> {
        match self.kind {
            Kind::Cell(cell) => Some(cell),
            _ => None,
        }
    }
}

pub fn tokens(line: &str) -> Vec<Token> {
    let mut tokens = Vec::new();
    let mut chunk_start = 0;
    for chunk in line.split(' ') {
        let is_address = chunk.contains("://")
            || chunk.starts_with("www.")
            || (chunk.contains('@') && chunk.contains('.'));
        let mut at = 0;
        while let Some(first) = chunk[at..].chars().next() {
            let rest = &chunk[at..];
            let (kind, length) = match first {
                _ if first.is_alphanumeric() && is_address => (
                    Kind::Address,
                    rest.trim_end_matches(|c: char| !c.is_alphanumeric()).len(),
                ),
                _ if first.is_alphanumeric() => word(rest),
                '.' => (Kind::Stop, rest.len() - rest.trim_start_matches('.').len()),
                '!' | '?' => (Kind::Stop, 1),
                ',' | ';' | ':' | '(' | ')' => (Kind::Pause, 1),
                '-' if at == 0 || rest.len() == 1 => (Kind::Pause, 1),
                _ => (Kind::Symbol, first.len_utf8()),
            };
            let plain = plain(&rest[..length]);
            // An apostrophe or a hyphen only parts two words.
            if !plain.is_empty() && (kind, first) != (Kind::Symbol, '-') {
                tokens.push(Token {
                    kind,
                    plain,
                    span: chunk_start + at..chunk_start + at + length,
                    is_capitalised: first.is_uppercase(),
                });
            }
            at += length;
        }
        chunk_start += chunk.len() + 1;
    }
    tokens
}

/// The kind and the length of the word, number or cell that a text starts with.
fn word(text: &str) -> (Kind, usize) {
    // Japanese has no spaces, so a cell there ends where the script changes.
    let is_latin = |c: char| c < '\u{370}';
    let starts_latin = text.starts_with(is_latin);
    let is_inside = |&(at, c): &(usize, char)| match c {
        // "don't" is one word, and "j'abandonne" two.
        '\'' => at > 2 && text[at + 1..].starts_with(char::is_alphabetic),
        '.' | ':' | '/' => {
            text[..at].ends_with(char::is_numeric) && text[at + 1..].starts_with(char::is_numeric)
        }
        _ => (c.is_alphanumeric() && is_latin(c) == starts_latin) || is_combining_mark(c),
    };
    let end = text.char_indices().find(|it| !is_inside(it));
    let word = &text[..end.map_or(text.len(), |(at, _)| at)];
    // A mail program may lose the line break in "f6 Ann".
    let glued = word
        .find(char::is_lowercase)
        .filter(|&at| at == 0)
        .and(word.find(char::is_uppercase));
    for length in [Some(word.len()), glued].into_iter().flatten() {
        if let Ok(cell) = word[..length].parse() {
            return (Kind::Cell(cell), length);
        }
    }
    match word.starts_with(char::is_numeric) {
        true => (Kind::Number, word.len()),
        false => (Kind::Word, word.len()),
    }
}

fn plain(typed: &str) -> String {
    let letters = typed.nfd().flat_map(char::to_lowercase);
    let mut plain = String::new();
    for letter in letters.filter(|&c| c != '\'' && !is_combining_mark(c)) {
        match letter {
            // Unicode does not split these letters into a plain letter and an accent.
            'ł' => plain.push('l'),
            'ß' => plain.push_str("ss"),
            _ => plain.push(letter),
        }
    }
    plain
}
