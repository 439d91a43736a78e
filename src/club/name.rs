//! People's names: which are allowed, which look alike, and which ones a partly typed name matches.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_security::skeleton;

use crate::mail::{printable, without_secrets};

pub const MAX_NAME_LENGTH: usize = 40;
/// An erased player's name is this prefix and their id.
pub const DELETED: &str = "deleted-";
/// The web pages show this prefix and the id for a player whose name is not public yet.
pub const NEWCOMER: &str = "newcomer-";
/// The web pages show this prefix and the id for a player who has hidden their name.
pub const ANONYMOUS: &str = "anonymous-";

const PUNCTUATION: &str = " ._-',()·・";
/// The shortest part of a word that finds a name. A shorter one is too often a word of its own:
/// "me" should not find Mehmet.
const SHORTEST_PIECE: usize = 3;

/// Normalises the spaces and the Unicode form of a name, or returns `None` if it is not allowed.
pub fn tidy_name(typed: &str) -> Option<String> {
    let visible: String = printable(typed).replace('’', "'").nfc().collect();
    let name = visible.split_whitespace().collect::<Vec<_>>().join(" ");
    let is_letter = |c: char| c.is_alphanumeric() || is_combining_mark(c);
    // Only a name of several words may end in punctuation, as in "Ann S." or "Ann (junior)".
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

/// Whether the name looks like one that the server uses itself, such as "bot" or "deleted-7".
pub fn is_reserved(name: &str) -> bool {
    let is_taken = |word: &&str| likeness(word) == likeness(name);
    let has_prefix = |prefix: &&str| name.to_lowercase().starts_with(prefix);
    ["bot", "you"].iter().any(is_taken) || [DELETED, NEWCOMER, ANONYMOUS].iter().any(has_prefix)
}

/// What [`plain_name`] puts for the letters that Unicode does not split into a letter and an accent.
/// Players' plain names and events' keys are stored, so a new row needs a migration.
pub const PLAIN_LETTERS: [(char, &str); 9] = [
    ('ø', "o"),
    ('ł', "l"),
    ('đ', "d"),
    ('ð', "d"),
    ('ı', "i"),
    ('ς', "σ"),
    ('ß', "ss"),
    ('æ', "ae"),
    ('œ', "oe"),
];
/// The apostrophe, and what keyboards make of it.
pub const APOSTROPHES: &str = "'’‘´`";

/// The form in which names and the words of commands are compared: lower case, without accents or
/// apostrophes, and with a space for any other punctuation. "José-María" becomes "jose maria".
///
/// `templates/web/search.js` takes the same steps for the static site.
pub fn plain_name(name: &str) -> String {
    let mut plain = String::new();
    let letters = name.chars().filter(|&c| !APOSTROPHES.contains(c));
    for c in letters.nfkd().flat_map(char::to_lowercase) {
        match PLAIN_LETTERS.iter().find(|(letter, _)| *letter == c) {
            Some((_, spelling)) => plain.push_str(spelling),
            // Only Latin-style accents are dropped. In other scripts, marks may be vowels.
            None if ('\u{300}'..='\u{36f}').contains(&c) => {}
            None if c.is_alphanumeric() || is_combining_mark(c) => plain.push(c),
            None if plain.is_empty() || plain.ends_with(' ') => {}
            None => plain.push(' '),
        }
    }
    plain.truncate(plain.trim_end().len());
    plain
}

/// A key that is equal for names that look alike, such as "Bill" and "B1ll". It uses Unicode's
/// table of confusable characters.
pub fn likeness(name: &str) -> String {
    // A capital has other look-alikes than its small letter, so the table is applied before and
    // after the change to lower case.
    let capitals_matched: String = skeleton(name).collect();
    let matched: String = skeleton(&plain_name(&capitals_matched)).collect();
    // The table turns a capital I into a small L, so a small I must become one too.
    matched.replace('i', "l")
}

/// The people whose name best matches what was typed. Each is given with their [`plain_name`].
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

/// The people whose name contains every typed word, for a search that lists them all. They include
/// the [`best_fits`], and are given in the same way.
pub fn all_fits<T>(typed: &str, people: Vec<(String, T)>) -> Vec<T> {
    let typed = plain_name(typed);
    people
        .into_iter()
        .filter(|(name, _)| typed.split(' ').all(|word| name.contains(word)))
        .map(|(_, person)| person)
        .collect()
}

/// The one name that typed words may be an inflected or a mistyped form of, as "Marka" is of Marek.
/// Each name is given in its [`plain_name`]. This is a guess, fit only to be suggested.
pub fn only_near<T>(typed: &str, names: Vec<(String, T)>) -> Option<T> {
    let typed = plain_name(typed);
    let mut near = names.into_iter().filter(|(name, _)| {
        let is_in_name = |word| name.split(' ').any(|own| is_near(word, own));
        typed.split(' ').all(is_in_name)
    });
    let (_, only) = near.next()?;
    near.next().is_none().then_some(only)
}

/// Whether a typed word differs from a word of a name only by a short ending, or by one letter.
fn is_near(typed: &str, word: &str) -> bool {
    let stem = typed
        .chars()
        .zip(word.chars())
        .take_while(|(a, b)| a == b)
        .count();
    let [added, dropped] = [typed, word].map(|it| it.chars().count() - stem);
    let is_inflected = dropped < stem.min(3) && added <= stem.min(3);
    is_inflected || (stem + dropped > 3 && strsim::osa_distance(typed, word) == 1)
}

/// How well typed text matches a name, best first. For Ann Smith, these are "ann smith", "smi" and
/// "mith".
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    Whole,
    StartsOfWords,
    Inside,
}

fn fit(typed: &str, name: &str) -> Option<Fit> {
    // The length is in bytes, so that one Chinese character is enough.
    let is_long_enough = |piece: &str| piece.len() >= SHORTEST_PIECE;
    let has_many_words = typed.contains(' ');
    let starts_a_word = |piece: &str| {
        let may_be_cut = has_many_words || is_long_enough(piece);
        name.split(' ')
            .any(|word| word == piece || (may_be_cut && word.starts_with(piece)))
    };
    if typed == name {
        Some(Fit::Whole)
    } else if typed.split(' ').all(starts_a_word) {
        Some(Fit::StartsOfWords)
    } else {
        (is_long_enough(typed) && name.contains(typed)).then_some(Fit::Inside)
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
    fn an_inflected_or_mistyped_name_is_near_one_name_or_none() {
        let names = [
            "Marek",
            "Kasia",
            "Ola",
            "Jan Kowalski",
            "Müller",
            "Anna",
            "Anne",
        ];
        let near = |typed| only_near(typed, names.map(|it| (plain_name(it), it)).to_vec());
        for (typed, name) in [
            ("Marka", "Marek"),
            ("Kasię", "Kasia"),
            ("Olę", "Ola"),
            ("Jana Kowalskiego", "Jan Kowalski"),
            ("Mueller", "Müller"),
        ] {
            assert_eq!(near(typed), Some(name));
        }
        for typed in ["Annę", "Marka Nowaka", "Magda", "O", ""] {
            assert_eq!(near(typed), None, "{typed}");
        }
    }

    #[test]
    fn a_search_and_a_command_find_a_name_however_it_is_typed() {
        let names = ["Søren Holm", "Pat O'Brien", "Zoë Weiß"];
        let people = || names.map(|it| (plain_name(it), it)).to_vec();
        for (spellings, name) in [
            ("soren; SØREN; holm, sor", names[0]),
            ("O’Brien; O‘Brien; O´Brien; O`Brien; obrien", names[1]),
            ("Zoe; Zoe\u{308}; weiss", names[2]),
        ] {
            for typed in spellings.split("; ") {
                assert_eq!(best_fits(typed, people()), [name], "{typed}");
                assert_eq!(all_fits(typed, people()), [name], "{typed}");
            }
        }
        assert_eq!(all_fits("", people()), names);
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
