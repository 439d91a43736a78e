//! A pseudo-language, in which the stories are told if `HEXPOST_PSEUDO` is 1.
//!
//! It is English in Armenian letters, and is added through the operator's folder like any other
//! language. So whatever a mail or a page has in Latin letters did not come from a message, and
//! [`leaks`](super::leaks) judges it. The story gets the text back in Latin letters. There is one
//! letter for each, so lines break where they do in English.

use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use fluent_syntax::ast::{Entry, Expression, Pattern, PatternElement};

pub const TAG: &str = "en-XA";
/// The club's `locales`.
pub const FOLDER: &str = "pseudo";

const ENGLISH_MESSAGES: &str = include_str!("../../../locales/en/messages.ftl");
const ENGLISH_COMMANDS: &str = include_str!("../../../locales/en/commands.toml");

/// The first Latin letter of each case, and the one that stands for it.
const ALPHABETS: [(char, char); 2] = [('a', '\u{561}'), ('A', '\u{531}')];

/// Whether this run tells every story in the pseudo-language.
pub fn is_asked_for() -> bool {
    std::env::var_os("HEXPOST_PSEUDO").is_some_and(|it| it == "1")
}

pub fn from_english(text: &str) -> String {
    shifted(text, ALPHABETS)
}

pub fn to_english(text: &str) -> String {
    shifted(text, ALPHABETS.map(|(latin, pseudo)| (pseudo, latin)))
}

fn shifted(text: &str, alphabets: [(char, char); 2]) -> String {
    let shift = |letter: char| {
        alphabets.iter().find_map(|&(from, to)| {
            let place = u32::from(letter).checked_sub(from.into())?;
            char::from_u32(u32::from(to) + place).filter(|_| place < 26)
        })
    };
    text.chars().map(|it| shift(it).unwrap_or(it)).collect()
}

/// Writes the language's files into a club's folder, and returns the config with the club set to
/// speak it. A config that names a language or a folder of its own stays as it is.
pub fn install(club_folder: &Path, config: &str) -> String {
    static MESSAGES: LazyLock<String> = LazyLock::new(messages);
    static COMMANDS: LazyLock<String> = LazyLock::new(commands);
    if config.contains("language =") || config.contains("locales =") {
        return config.to_owned();
    }
    let folder = club_folder.join(FOLDER).join(TAG);
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("messages.ftl"), &*MESSAGES).unwrap();
    fs::write(folder.join("commands.toml"), &*COMMANDS).unwrap();
    let table = format!("[club]\nlanguage = '{TAG}'\nlocales = '{FOLDER}'\n");
    match config.contains("[club]\n") {
        true => config.replace("[club]\n", &table),
        false => format!("{config}{table}"),
    }
}

fn messages() -> String {
    let mut file = fluent_syntax::parser::parse(ENGLISH_MESSAGES.to_owned()).unwrap();
    for entry in &mut file.body {
        if let Entry::Message(message) = entry {
            let attributes = message.attributes.iter_mut().map(|it| &mut it.value);
            let patterns = message.value.iter_mut().chain(attributes);
            patterns.for_each(translate);
        }
    }
    fluent_syntax::serializer::serialize(&file)
}

fn translate(pattern: &mut Pattern<String>) {
    for element in &mut pattern.elements {
        match element {
            PatternElement::TextElement { value } => *value = from_english(value),
            PatternElement::Placeable {
                expression: Expression::Select { variants, .. },
            } => variants.iter_mut().for_each(|it| translate(&mut it.value)),
            PatternElement::Placeable { .. } => {}
        }
    }
}

fn commands() -> String {
    let mut file = String::new();
    for (table, rows) in english_commands() {
        file += &format!("[{table}]\n");
        for (key, phrases) in rows.as_table().unwrap() {
            let shown = from_english(phrases[0].as_str().unwrap());
            file += &format!("{key:?} = [{shown:?}]\n");
        }
        if table == "languages" {
            file += &format!("{TAG} = [{:?}]\n", from_english("Pseudo"));
        }
    }
    file
}

pub(super) fn english_commands() -> toml::Table {
    ENGLISH_COMMANDS.parse().unwrap()
}
