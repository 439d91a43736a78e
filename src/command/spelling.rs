//! Allowing for the way in which people type: look-alike characters, letter case and typos.

use regex::{Regex, RegexBuilder};
use unicode_normalization::UnicodeNormalization;
use unicode_security::skeleton;

/// Normalises a line, so that the parser sees what the eye sees. Full-width letters, dashes and
/// quotes become ASCII, and a run of spaces becomes one. A look-alike letter before a number
/// becomes ASCII too, as in `е5` with a Cyrillic е. Letter case stays.
pub fn fold(line: &str) -> String {
    let folded = if line.is_ascii() {
        line.to_owned()
    } else {
        // Unicode would split the accent in `O´Brien` into a space and a mark.
        with_ascii_twins(&line.replace('´', "'").nfkc().collect::<String>())
    };
    // Outlook repeats each address as a link, `ann@example.org<mailto:ann@example.org>`.
    let folded = folded.split("<mailto:").enumerate().map(|(at, part)| {
        part.split_once('>')
            .filter(|_| at > 0)
            .map_or(part, |(_, rest)| rest)
    });
    folded
        .collect::<String>()
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
}

fn with_ascii_twins(line: &str) -> String {
    let twin = |(at, c): (usize, char)| {
        let rest = &line[at + c.len_utf8()..];
        let rest = rest.strip_prefix([' ', '-']).unwrap_or(rest);
        let is_in_word = line[..at].ends_with(char::is_alphabetic);
        match c {
            _ if c.is_ascii() => c,
            _ if !rest.starts_with(|c: char| c.is_ascii_digit()) => punctuation_twin(c),
            'ー' => '-',
            _ if c.is_alphabetic() && !is_in_word => letter_twin(c),
            _ => punctuation_twin(c),
        }
    };
    line.char_indices().map(twin).collect()
}

fn punctuation_twin(c: char) -> char {
    match c {
        '\u{2010}'..='\u{2015}' | '−' => '-',
        '‘' | '’' | '‚' => '\'',
        '“' | '”' | '„' | '«' | '»' | '「' | '」' => '"',
        '。' => '.',
        '、' => ',',
        '×' => 'x',
        _ => c,
    }
}

fn letter_twin(c: char) -> char {
    let mut buffer = [0; 4];
    match skeleton(c.encode_utf8(&mut buffer)).collect::<Vec<_>>()[..] {
        // Unicode lists this as a look-alike of `r`, but somebody who counts columns in Cyrillic
        // means the fourth column by it.
        _ if c == 'г' => c,
        // Unicode's table of look-alikes maps every capital I to a small L.
        ['l'] if c.is_uppercase() => 'I',
        [twin] if twin.is_ascii_alphabetic() => twin,
        _ => c,
    }
}

/// A regular expression that ignores letter case.
pub fn pattern(source: &str) -> Regex {
    RegexBuilder::new(source)
        .case_insensitive(true)
        .build()
        .expect("a valid pattern")
}

/// The known word that `typed` is most likely a typo for. One edit is allowed, or two in a word of
/// six letters or more.
pub(super) fn nearest<'a>(
    typed: &str,
    known: impl IntoIterator<Item = &'a str>,
) -> Option<&'a str> {
    let similar = known
        .into_iter()
        .filter(|word| word.len().abs_diff(typed.len()) <= 2);
    let distances = similar.map(|word| (strsim::osa_distance(typed, word), word));
    distances
        .filter(|&(distance, word)| distance <= if word.len() >= 6 { 2 } else { 1 })
        .min()
        .map(|(_, word)| word)
}
