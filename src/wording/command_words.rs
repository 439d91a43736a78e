//! The words of the commands in one language, from its `commands.toml`. The English file explains
//! the format, and `command_lines` translates with them.

use std::borrow::Cow;
use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::LazyLock;

use toml::Spanned;

use super::fluent::line_at;
use crate::clock::Zone;
use crate::club::plain_name;

type File = BTreeMap<Spanned<String>, BTreeMap<Spanned<String>, Vec<String>>>;

/// The English file, which has every key.
pub(super) static ENGLISH: LazyLock<CommandWords> = LazyLock::new(|| {
    let text = include_str!("../../locales/en/commands.toml");
    let mut words = CommandWords::default();
    for row in rows_in(0, text, &mut words.faults) {
        match row.table.as_str() {
            "commands" => words.commands.add(&row.key, &row.key),
            "arguments" => words.arguments.add(&row.key, &row.key),
            "dates" => words.dates.add(&row.key, &row.key),
            "small_words" => words.small_words.add(&row.key, &row.key),
            "placeholders" => words.placeholders.add(&row.key, &row.key),
            _ => {}
        }
    }
    words
});

/// Tells whether a phrase for the command with some key means something else in English. Only the
/// parser of commands knows that.
pub type ClashCheck = fn(phrase: &str, key: &str) -> bool;

#[derive(Default)]
pub struct CommandWords {
    /// How a command starts.
    pub commands: Phrases,
    /// What can follow.
    pub arguments: Phrases,
    /// The words of dates, which count only after `vacation`.
    pub dates: Phrases,
    /// What stands for the player's own words in an example, such as `NAME`.
    pub placeholders: Phrases,
    /// Words that count in only one place.
    pub small_words: Phrases,
    /// Words that look like another language's `yes` or `no`, under what they probably mean here.
    pub ambiguous: Phrases,
    /// The names of languages, by their tags.
    pub languages: Phrases,
    /// The names of places, by their time zones.
    pub time_zones: Phrases,
    /// What is wrong in the files. A phrase with a fault is left out.
    pub(super) faults: Vec<Fault>,
}

#[derive(Debug)]
pub(super) struct Fault {
    /// The file's place among those of its language.
    pub source: usize,
    pub line: usize,
    pub what: String,
}

/// One table of the file: the phrases that stand for each English key.
#[derive(Default)]
pub struct Phrases {
    shown: BTreeMap<String, String>,
    /// Each phrase and its key, by the phrase's [`plain_name`] spelling.
    meanings: HashMap<String, Vec<(String, String)>>,
    /// The first word of each of those spellings.
    first_words: HashSet<String>,
    most_words: usize,
    is_translated: bool,
}

/// A key with its phrases, and where it stands.
struct Row {
    source: usize,
    line: usize,
    table: String,
    key: String,
    phrases: Vec<String>,
}

impl CommandWords {
    /// Reads the texts of a language's files. A later one replaces keys of an earlier one.
    pub(super) fn read(sources: &[Cow<str>], clashes: Option<ClashCheck>) -> CommandWords {
        let mut words = CommandWords::default();
        let mut rows: Vec<Row> = Vec::new();
        for (source, text) in sources.iter().enumerate() {
            for row in rows_in(source, text, &mut words.faults) {
                rows.retain(|it| (&it.table, &it.key) != (&row.table, &row.key));
                rows.push(row);
            }
        }
        for row in rows {
            let Row { source, line, .. } = row;
            let faults = words.add(&row, clashes).into_iter();
            let faults = faults.map(|what| Fault { source, line, what });
            words.faults.extend(faults);
        }
        words.faults.sort_by_key(|it| (it.source, it.line));
        words
    }

    /// Adds the phrases of a row, and returns what is wrong with those that it leaves out.
    fn add(&mut self, row: &Row, clashes: Option<ClashCheck>) -> Vec<String> {
        let Row { table, key, .. } = row;
        let (phrases, is_known) = match table.as_str() {
            "commands" => (&mut self.commands, ENGLISH.commands.shown(key).is_some()),
            "arguments" => (&mut self.arguments, ENGLISH.arguments.shown(key).is_some()),
            "dates" => (&mut self.dates, ENGLISH.dates.shown(key).is_some()),
            "small_words" => (
                &mut self.small_words,
                ENGLISH.small_words.shown(key).is_some(),
            ),
            "placeholders" => (
                &mut self.placeholders,
                ENGLISH.placeholders.shown(key).is_some(),
            ),
            "time_zones" => (&mut self.time_zones, Zone::named(key).is_some()),
            "ambiguous" => (&mut self.ambiguous, key == "yes" || key == "no"),
            "languages" => (&mut self.languages, true),
            _ => return vec![format!("hexpost has no table [{table}]")],
        };
        if !is_known {
            return vec![format!("[{table}] has no key {key:?}")];
        }
        let mut faults = Vec::new();
        for phrase in &row.phrases {
            if plain_name(phrase).is_empty() {
                faults.push(format!("{phrase:?} has no letters"));
            } else if table == "commands" && clashes.is_some_and(|it| it(phrase, key)) {
                faults.push(format!(
                    "{phrase:?} is an English command with another meaning"
                ));
            } else if let Some(other) = phrases.key_spelled(phrase).filter(|it| it != key)
                // A placeholder is only shown, so two may be spelled alike.
                && table != "placeholders"
            {
                faults.push(format!("{phrase:?} stands for both {other:?} and {key:?}"));
            } else {
                phrases.add(phrase, key);
            }
        }
        faults
    }

    /// Whether any word of a command differs from the English one.
    pub fn is_translated(&self) -> bool {
        [&self.commands, &self.arguments, &self.small_words]
            .iter()
            .any(|it| it.is_translated)
    }
}

fn rows_in(source: usize, text: &str, faults: &mut Vec<Fault>) -> Vec<Row> {
    let file: File = toml::from_str(text).unwrap_or_else(|error| {
        faults.push(Fault {
            source,
            line: line_at(text, error.span().map_or(0, |it| it.start)),
            what: error.message().to_owned(),
        });
        File::new()
    });
    let mut rows = Vec::new();
    for (table, keys) in file {
        rows.extend(keys.into_iter().map(|(key, phrases)| Row {
            source,
            line: line_at(text, key.span().start),
            table: table.get_ref().clone(),
            key: key.into_inner(),
            phrases,
        }));
    }
    rows.sort_by_key(|row| row.line);
    rows
}

impl Phrases {
    fn add(&mut self, phrase: &str, key: &str) {
        self.shown
            .entry(key.to_owned())
            .or_insert(phrase.to_owned());
        self.is_translated |= phrase != key;
        let phrase = phrase.to_lowercase();
        for spelling in spellings(&phrase) {
            self.most_words = self.most_words.max(spelling.split(' ').count());
            self.first_words.insert(first_word(&spelling).to_owned());
            let meanings = self.meanings.entry(spelling).or_default();
            let meaning = (phrase.clone(), key.to_owned());
            if !meanings.contains(&meaning) {
                meanings.push(meaning);
            }
        }
    }

    /// The phrase that mail shows for an English key.
    pub fn shown(&self, key: &str) -> Option<&str> {
        self.shown.get(key).map(String::as_str)
    }

    pub fn all_shown(&self) -> impl Iterator<Item = &str> {
        self.shown.values().map(String::as_str)
    }

    /// Each key with the phrase that mail shows for it, in the order of the keys.
    pub(super) fn shown_by_key(&self) -> impl DoubleEndedIterator<Item = (&String, &String)> {
        self.shown.iter()
    }

    /// The English keys that typed words may stand for. The Spanish `si` is `if`, or `sí` without its
    /// accent, but `sí` is only `yes`.
    pub fn keys(&self, typed: &str) -> Vec<&str> {
        let Some(meanings) = self.meanings.get(&plain_name(typed)) else {
            return Vec::new();
        };
        let mut keys = Vec::from_iter(self.key_spelled(typed));
        if keys.is_empty() || typed.is_ascii() {
            keys.extend(meanings.iter().map(|(_, key)| key.as_str()));
            keys.dedup();
        }
        keys
    }

    /// Whether any phrase starts with this word, which is in its [`plain_name`] spelling.
    pub(super) fn may_start_with(&self, word: &str) -> bool {
        self.first_words.contains(first_word(word))
    }

    /// The key of the phrase that has just these letters and accents.
    fn key_spelled(&self, typed: &str) -> Option<&str> {
        let (meanings, typed) = (self.meanings.get(&plain_name(typed))?, typed.to_lowercase());
        let found = meanings.iter().find(|(phrase, _)| *phrase == typed);
        found.map(|(_, key)| key.as_str())
    }

    /// Each phrase in its plain spelling, with its key.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.meanings
            .iter()
            .flat_map(|(plain, meanings)| meanings.iter().map(move |(_, key)| (&**plain, &**key)))
    }

    /// How many words the longest phrase has.
    pub fn most_words(&self) -> usize {
        self.most_words
    }
}

fn first_word(phrase: &str) -> &str {
    phrase.split_once(' ').map_or(phrase, |(first, _)| first)
}

/// The [`plain_name`] spellings of some words. Without umlauts on their keyboard, people type `groesse` as
/// well as `grosse`.
fn spellings(words: &str) -> [String; 2] {
    [
        plain_name(words),
        plain_name(&with_umlauts_spelled_out(words)),
    ]
}

/// The words in lower case, with `ae`, `oe` and `ue` for the umlauts.
pub fn with_umlauts_spelled_out(words: &str) -> String {
    let lower = words.to_lowercase();
    lower
        .replace('ä', "ae")
        .replace('ö', "oe")
        .replace('ü', "ue")
}
