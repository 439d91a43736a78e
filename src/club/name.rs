//! People's names: which are allowed, which look alike, and which a few typed letters stand for.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_security::skeleton;

use crate::mail::{printable, without_secrets};

pub const MAX_NAME_LENGTH: usize = 40;
/// With a number after it, the name of someone who has left.
pub const DELETED: &str = "deleted-";
/// With a number after it, what the pages call someone whose name is not published yet.
pub const NEWCOMER: &str = "newcomer-";
/// Likewise, someone who has hidden their name.
pub const ANONYMOUS: &str = "anonymous-";

const PUNCTUATION: &str = " ._-',()·・";
/// A shorter piece of a word, such as "me", is too often a word of its own.
const SHORTEST_PIECE: usize = 3;

/// The name as it is stored, if it is well formed.
pub fn tidy_name(typed: &str) -> Option<String> {
    let visible: String = printable(typed).replace('’', "'").nfc().collect();
    let name = visible.split_whitespace().collect::<Vec<_>>().join(" ");
    let is_letter = |c: char| c.is_alphanumeric() || is_combining_mark(c);
    // "Ann S." and "Ann (junior)".
    let ends_well = name.ends_with(is_letter) || (name.contains(' ') && name.ends_with(['.', ')']));
    let is_well_formed = (2..=MAX_NAME_LENGTH).contains(&name.chars().count())
        && name
            .chars()
            .all(|c| is_letter(c) || PUNCTUATION.contains(c))
        && name.starts_with(char::is_alphanumeric)
        && ends_well
        && without_secrets(&name) == name;
    is_well_formed.then_some(name)
}

/// Whether the club's own words could be taken for this name.
pub fn is_reserved(name: &str) -> bool {
    let is_taken = |word: &&str| likeness(word) == likeness(name);
    let has_prefix = |prefix: &&str| name.to_lowercase().starts_with(prefix);
    ["bot", "you"].iter().any(is_taken) || [DELETED, NEWCOMER, ANONYMOUS].iter().any(has_prefix)
}

/// In lower case, without accents, and with single spaces for any punctuation.
pub fn plain_name(name: &str) -> String {
    let mut plain = String::new();
    for c in name.nfkd().flat_map(char::to_lowercase) {
        match c {
            // Other scripts' marks are vowels, and tell names apart.
            '\u{300}'..='\u{36f}' | '\'' | '’' => {}
            // These have no decomposition.
            'ø' => plain.push('o'),
            'ł' => plain.push('l'),
            'đ' | 'ð' => plain.push('d'),
            'ı' => plain.push('i'),
            'ς' => plain.push('σ'),
            'ß' => plain.push_str("ss"),
            'æ' => plain.push_str("ae"),
            'œ' => plain.push_str("oe"),
            _ if c.is_alphanumeric() || is_combining_mark(c) => plain.push(c),
            _ => plain.push(' '),
        }
    }
    plain.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Equal for names that a reader could mistake for each other, by Unicode's table of confusables.
pub fn likeness(name: &str) -> String {
    // Capitals have other twins than small letters, so the table is applied to both.
    let capitals_matched: String = skeleton(name).collect();
    let matched: String = skeleton(&plain_name(&capitals_matched)).collect();
    // The table has filed every capital I under small L.
    matched.replace('i', "l")
}

/// Those whose [`plain_name`] fits what was typed, in the closest way that any does.
pub fn best_fits<T>(typed: &str, people: Vec<(String, T)>) -> Vec<T> {
    let typed = plain_name(typed);
    let fits: Vec<(Fit, T)> = people
        .into_iter()
        .filter_map(|(name, person)| Some((fit(&typed, &name)?, person)))
        .collect();
    let best = fits.iter().map(|&(fit, _)| fit).min();
    fits.into_iter()
        .filter(|&(fit, _)| Some(fit) == best)
        .map(|(_, person)| person)
        .collect()
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    Whole,
    StartsOfWords,
    Inside,
}

fn fit(typed: &str, name: &str) -> Option<Fit> {
    // In bytes, so that one Chinese character is enough.
    let is_telling = |piece: &str| piece.len() >= SHORTEST_PIECE;
    let has_many_words = typed.contains(' ');
    let starts_a_word = |piece: &str| {
        let may_be_cut = has_many_words || is_telling(piece);
        name.split(' ')
            .any(|word| word == piece || (may_be_cut && word.starts_with(piece)))
    };
    if typed == name {
        Some(Fit::Whole)
    } else if typed.split(' ').all(starts_a_word) {
        Some(Fit::StartsOfWords)
    } else {
        (is_telling(typed) && name.contains(typed)).then_some(Fit::Inside)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn real_names_are_taken_in_any_script_and_markup_is_not() {
        for name in [
            "Ann Smith",
            "José",
            "O'Neil",
            "Ann S.",
            "李明",
            "राम",
            "ann_84",
        ] {
            assert_eq!(tidy_name(name).as_deref(), Some(name));
        }
        assert_eq!(tidy_name(" Jose\u{301}\u{a0} Ruiz").unwrap(), "José Ruiz");
        for name in [
            "a", "=1+1", "<b>", "ann.", "bot:club", "a@b.test", "a/b", "-ann",
        ] {
            assert_eq!(tidy_name(name), None, "{name}");
        }
    }

    #[test]
    fn names_that_look_alike_have_one_likeness() {
        for (one, other) in [
            ("Ann", "Аnn"),
            ("bob", "ВОВ"),
            ("Ian", "lan"),
            ("Bill", "B1ll"),
            ("Ann Smith", "ann.srnith"),
            ("José", "JOSE"),
        ] {
            assert_eq!(likeness(one), likeness(other), "{one} and {other}");
        }
        assert_ne!(likeness("Ann"), likeness("Anna"));
        assert_ne!(likeness("राम"), likeness("रमा"));
    }

    #[test]
    fn names_that_the_club_gives_out_are_reserved() {
        for name in ["Bot", "deleted-7", "Newcomer-3", "anonymous-12"] {
            assert!(is_reserved(name), "{name}");
        }
        assert!(!is_reserved("Newcombe"));
    }

    #[test]
    fn a_part_of_a_name_finds_the_closest_fits() {
        let names = [
            "Ann Smith",
            "Anna Bjørk",
            "Joanna Li",
            "José",
            "Mehmet",
            "李明",
        ];
        let found = |typed| best_fits(typed, names.map(|it| (plain_name(it), it)).to_vec());
        assert_eq!(found("ann"), ["Ann Smith", "Anna Bjørk"]);
        assert_eq!(found("smith, a"), ["Ann Smith"]);
        assert_eq!(found("BJORK"), ["Anna Bjørk"]);
        assert_eq!(found("jose"), ["José"]);
        assert_eq!(found("li"), ["Joanna Li"]);
        assert_eq!(found("mith"), ["Ann Smith"]);
        assert_eq!(found("明"), ["李明"]);
        assert!(found("me").is_empty() && found("?").is_empty());
    }
}
