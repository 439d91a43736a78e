//! The lists of words in `locales/*/words.toml`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use super::requests::Request;
use super::tokens::{Token, tokens};

/// The model refers to a language by its place in this list.
const FILES: [(&str, &str); 5] = [
    ("en", include_str!("../../locales/en/words.toml")),
    ("de", include_str!("../../locales/de/words.toml")),
    ("fr", include_str!("../../locales/fr/words.toml")),
    ("es", include_str!("../../locales/es/words.toml")),
    ("pl", include_str!("../../locales/pl/words.toml")),
];

pub static LANGUAGES: LazyLock<Vec<Words>> = LazyLock::new(|| {
    FILES
        .iter()
        .map(|(tag, text)| Words::read(tag, text))
        .collect()
});

/// A list that a phrase is in. The English file explains each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum List {
    Greetings,
    Thanks,
    Courtesies,
    Openers,
    Announcements,
    Prepositions,
    MoveWords,
    Yes,
    No,
    Negations,
    Hedges,
    Retractions,
    Delays,
    Later,
    Swapped,
    SwapWords,
    Fillers,
    On,
    Off,
    AboutNames,
    Cancels,
    Vacations,
    CalledOff,
    Extensions,
    Times,
    Ahead,
    TimeZones,
    Whereabouts,
    Notices,
    Complaints,
    Abbreviations,
    Game,
    Sizes,
    #[serde(skip)]
    Number(u16),
    /// A word for this many days, such as "fortnight".
    #[serde(skip)]
    Period(u16),
    #[serde(skip)]
    Letter(char),
    #[serde(skip)]
    Cue(Request),
}

impl List {
    /// Whether only fixed rules use the list, so that it can grow without a new fit of the model.
    pub fn is_hidden_from_model(self) -> bool {
        use List::{AboutNames, Cancels, Fillers, Later, Off, On, SwapWords, Swapped};
        use List::{Ahead, CalledOff, Extensions, TimeZones, Times, Vacations, Whereabouts};
        matches!(
            self,
            Later | Swapped | SwapWords | Fillers | On | Off | AboutNames | Cancels
        ) || matches!(
            self,
            Vacations | CalledOff | Extensions | Times | Ahead | TimeZones | Whereabouts
        )
    }
}

#[derive(Deserialize)]
struct File {
    numbers: Vec<(String, u16)>,
    periods: Vec<(String, u16)>,
    letters: Vec<(String, char)>,
    cues: BTreeMap<String, Vec<String>>,
    #[serde(flatten)]
    lists: BTreeMap<List, Vec<String>>,
}

/// The phrases of one language.
pub struct Words {
    pub tag: &'static str,
    /// Each phrase as its plain words with spaces between them, indexed by its first two bytes.
    phrases: BTreeMap<u16, Vec<(Box<str>, List)>>,
}

impl Words {
    fn read(tag: &'static str, text: &str) -> Words {
        let file: File = toml::from_str(text).expect("a test reads every language");
        let mut words = Words {
            tag,
            phrases: BTreeMap::new(),
        };
        let cues = file.cues.into_iter().map(|(name, phrases)| {
            let request = Request::named(&name).expect("a test reads every language");
            (List::Cue(request), phrases)
        });
        for (list, phrases) in file.lists.into_iter().chain(cues) {
            phrases.iter().for_each(|phrase| words.add(phrase, list));
        }
        for (phrase, number) in file.numbers {
            words.add(&phrase, List::Number(number));
        }
        for (phrase, days) in file.periods {
            words.add(&phrase, List::Period(days));
        }
        for (phrase, letter) in file.letters {
            words.add(&phrase, List::Letter(letter));
        }
        words
    }

    fn add(&mut self, phrase: &str, list: List) {
        let words: Vec<String> = tokens(phrase).into_iter().map(|it| it.plain).collect();
        let plain = words.join(" ").replace(" *", "*");
        let filed = self.phrases.entry(first_bytes(&words[0])).or_default();
        filed.push((plain.into(), list));
    }

    /// The list and the length of each phrase that the tokens start with.
    pub fn at_start<'a>(&'a self, tokens: &'a [Token]) -> impl Iterator<Item = (List, usize)> {
        self.candidates(tokens)
            .filter_map(|(phrase, list)| Some((*list, length_at_start(phrase, tokens)?)))
    }

    /// The phrases that start with the same two bytes as the tokens.
    fn candidates(&self, tokens: &[Token]) -> impl Iterator<Item = &(Box<str>, List)> {
        let key = tokens.first().map(|first| first_bytes(&first.plain));
        key.and_then(|key| self.phrases.get(&key))
            .into_iter()
            .flatten()
    }
}

/// The number of words in a phrase, if the tokens start with it. A word that ends in `*` matches any
/// ending.
fn length_at_start(phrase: &str, tokens: &[Token]) -> Option<usize> {
    let mut length = 0;
    for word in phrase.as_bytes().split(|&byte| byte == b' ') {
        let typed = tokens.get(length)?.plain.as_bytes();
        let stem = word.strip_suffix(b"*");
        if !stem.map_or(word == typed, |stem| typed.starts_with(stem)) {
            return None;
        }
        length += 1;
    }
    Some(length)
}

/// The length of the longest phrase that the tokens start with, from these lists of any language.
pub fn longest_at_start(tokens: &[Token], lists: &[List]) -> Option<usize> {
    // Every line that we send is checked for commands, so the cheap test of the list comes first.
    LANGUAGES
        .iter()
        .flat_map(|words| words.candidates(tokens))
        .filter(|(_, list)| lists.contains(list))
        .filter_map(|(phrase, _)| length_at_start(phrase, tokens))
        .max()
}

/// Whether the tokens start with a word such as "weeks", in any language.
pub fn starts_with_period(tokens: &[Token]) -> bool {
    let mut found = LANGUAGES.iter().flat_map(|words| words.at_start(tokens));
    found.any(|(list, _)| matches!(list, List::Period(_)))
}

/// How many phrases of this list, in any language, the tokens have.
pub fn count_in(tokens: &[Token], list: List) -> usize {
    (0..tokens.len())
        .filter(|&at| longest_at_start(&tokens[at..], &[list]).is_some())
        .count()
}

/// For each token, whether it is part of a phrase from these lists of any language.
pub fn in_any_language(tokens: &[Token], lists: &[List]) -> Vec<bool> {
    let mut is_in = vec![false; tokens.len()];
    for at in 0..tokens.len() {
        let length = longest_at_start(&tokens[at..], lists).unwrap_or(0);
        is_in[at..at + length].fill(true);
    }
    is_in
}

fn first_bytes(word: &str) -> u16 {
    u16::from_be_bytes([0, 1].map(|at| word.as_bytes().get(at).copied().unwrap_or_default()))
}
