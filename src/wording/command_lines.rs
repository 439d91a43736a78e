//! Turning a command line of one language into English, and back. Only the words of the command
//! change, and names, addresses, free text and punctuation stay as they are.

use std::ops::Range;

use super::command_words::{CommandWords, ENGLISH, Phrases};
use crate::club::plain_name;

/// All that follows these commands is a name or a player's own text.
#[rustfmt::skip]
const TAKE_OWN_WORDS: [&str; 18] = [
    "say", "note", "organiser", "report", "name", "player", "block", "unblock", "enter", "withdraw",
    "standings", "ladder", "ladder join", "ladder leave", "add address",
    "remove address", "set time zone", "set language",
];
/// A name follows these commands, and then the options of a game.
const TAKE_NAME_AND_OPTIONS: [&str; 2] = ["challenge", "invite"];
/// The words that the options of a game between people are made of.
#[rustfmt::skip]
const OPTION_WORDS: [&str; 11] = [
    "size", "first", "second", "no", "swap", "pieces", "handicap", "rated", "unrated", "clock", "x",
];
/// More words than this after a command are prose, and not worth translating.
const MOST_ARGUMENTS: usize = 80;

impl CommandWords {
    /// The English lines that a line may stand for, the likeliest first. There are none unless it
    /// starts with a command, which may be an English one.
    pub fn in_english(&self, line: &str) -> Vec<String> {
        let mut lines = Vec::new();
        let Some(first) = words(line).next().filter(|_| self.is_translated()) else {
            return lines;
        };
        // Every line that we send comes through here, so the cheap test is first.
        let first = plain_name(&line[first]);
        if !self.commands.may_start_with(&first) && !ENGLISH.commands.may_start_with(&first) {
            return lines;
        }
        let most_words = self.commands.most_words();
        for run in runs_at_start(line, most_words.max(ENGLISH.commands.most_words())) {
            let typed = &line[run.clone()];
            let keys = self.commands.keys(typed).into_iter();
            for key in keys.chain(ENGLISH.commands.keys(typed)) {
                // French puts a space before a colon.
                let rest = &line[run.end..];
                let rest = if rest.starts_with(" :") {
                    &rest[1..]
                } else {
                    rest
                };
                let rest = self.after_command(key, rest, Phrases::keys);
                let english = format!("{}{key}{rest}", &line[..run.start]);
                if !lines.contains(&english) {
                    lines.push(english);
                }
            }
        }
        lines
    }

    /// The line with each word that can follow a command in English.
    pub fn arguments_in_english(&self, line: &str) -> String {
        replace(line, self.arguments.most_words(), |it| {
            self.arguments.keys(it)
        })
    }

    /// An English command line in this language. It stays English if it would be read back as
    /// anything else.
    pub fn command_line(&self, english: &str) -> String {
        let translated = Some(english).filter(|_| self.is_translated());
        let translated = translated.and_then(|it| self.translate(it));
        translated.unwrap_or_else(|| english.to_owned())
    }

    /// English words that can follow a command, such as `size 9 no swap`, in this language.
    pub fn keywords(&self, english: &str) -> String {
        match self.is_translated() {
            true => replace(english, ENGLISH.arguments.most_words(), |it| {
                shown(&self.arguments, it)
            }),
            false => english.to_owned(),
        }
    }

    fn translate(&self, english: &str) -> Option<String> {
        if let Some((game, command)) = english.split_once(": ")
            && game.trim_start_matches("game ").parse::<u64>().is_ok()
        {
            return Some(format!(
                "{}: {}",
                self.keywords(game),
                self.translate(command)?
            ));
        }
        let mut runs = runs_at_start(english, ENGLISH.commands.most_words());
        let (run, key) = runs.find_map(|run| {
            let key = ENGLISH.commands.keys(&english[run.clone()]).pop()?;
            Some((run, key))
        })?;
        let start = self.commands.shown(key).unwrap_or(key);
        let (before, rest) = (&english[..run.start], &english[run.end..]);
        let line = format!("{before}{start}{}", self.after_command(key, rest, shown));
        let read_back = self.in_english(&line).into_iter().next()?;
        (plain_name(&read_back) == plain_name(english)).then_some(line)
    }

    /// An English example in this language, where a word such as `NAME` stands for the player's own.
    pub fn example(&self, english: &str) -> String {
        let line = self.command_line(english);
        // In reverse order, `PLAYERS` comes before `PLAYER`.
        let placeholders = self.placeholders.shown_by_key().rev();
        placeholders.fold(line, |line, (key, own)| line.replace(key, own))
    }

    /// The words on a line that were put into English as this word, or as a phrase with it.
    pub fn typed_for<'a>(&self, english: &str, line: &'a str) -> Option<&'a str> {
        let has_word = |key: &&str| key.split(' ').any(|word| word == english);
        let mut runs = words(line).flat_map(|word| {
            let rest = &line[word.start..];
            runs_at_start(rest, self.arguments.most_words()).map(move |run| &rest[run])
        });
        runs.find(|typed| self.arguments.keys(typed).iter().any(has_word))
    }

    /// Translates what follows the command `key`, in the direction of `look_up`.
    fn after_command<'a>(
        &'a self,
        key: &str,
        rest: &str,
        look_up: for<'b> fn(&'b Phrases, &str) -> Vec<&'b str>,
    ) -> String {
        if key == "set time zone"
            && let Some(zone) = look_up(&self.time_zones, rest).first()
        {
            return format!(" {zone}");
        }
        if TAKE_OWN_WORDS.contains(&key) || words(rest).nth(MOST_ARGUMENTS).is_some() {
            return rest.to_owned();
        }
        if key == "ladder challenge" {
            // In `Ann on big`, only the last word but one is not part of a name.
            let words = Vec::from_iter(words(rest));
            let mut line = rest.to_owned();
            if let [_, .., word, _] = &words[..]
                && let Some(on) = look_up(&self.small_words, &rest[word.clone()]).first()
            {
                line.replace_range(word.clone(), on);
            }
            return line;
        }
        let argument = |typed: &str| -> Vec<&'a str> {
            let mut found = match key {
                "vacation" | "vacation off" | "cancel booking" => look_up(&self.dates, typed),
                _ => Vec::new(),
            };
            found.extend(look_up(&self.arguments, typed));
            // `help` takes the name of a command too.
            if key == "help" {
                found.extend(look_up(&self.commands, typed));
            }
            found
        };
        let most_words = self.arguments.most_words().max(self.commands.most_words());
        let translated = |text| replace(text, most_words.max(2), argument);
        if !TAKE_NAME_AND_OPTIONS.contains(&key) {
            return translated(rest);
        }
        // The first word of a name is never an option, and a later one such as `Schwarz` or `Meister`
        // is not unless it could be one between people.
        let starts_options = |&at: &usize| {
            let english = plain_name(&self.arguments_in_english(&rest[at..]));
            let is_option = |word: &str| {
                word.starts_with(|c: char| c.is_ascii_digit()) || OPTION_WORDS.contains(&word)
            };
            let is_bot = plain_name(&rest[..at]) == "bot";
            // After `size 9`, an unknown word is a mistyped option and no part of the name.
            is_bot || english.split(' ').take(2).all(is_option)
        };
        let mut starts = words(rest).skip(1).map(|word| word.start);
        let options = starts.find(starts_options).unwrap_or(rest.len());
        format!("{}{}", &rest[..options], translated(&rest[options..]))
    }
}

fn shown<'a>(phrases: &'a Phrases, english: &str) -> Vec<&'a str> {
    Vec::from_iter(phrases.shown(&plain_name(english)))
}

/// Where each word of a text is, without the punctuation around it.
fn words(text: &str) -> impl Iterator<Item = Range<usize>> {
    text.split([' ', ',', '=', ':']).filter_map(move |piece| {
        let word = piece.trim_matches(|c: char| !c.is_alphanumeric());
        let start = word.as_ptr().addr() - text.as_ptr().addr();
        (!word.is_empty()).then_some(start..start + word.len())
    })
}

/// The runs of up to so many words that a text starts with, the longest first.
fn runs_at_start(text: &str, most_words: usize) -> impl Iterator<Item = Range<usize>> {
    let words = Vec::from_iter(words(text).take(most_words));
    let start = words.first().map_or(0, |first| first.start);
    words.into_iter().rev().map(move |last| start..last.end)
}

/// Replaces each phrase that has a translation.
fn replace<'a>(
    mut text: &str,
    most_words: usize,
    look_up: impl Fn(&str) -> Vec<&'a str>,
) -> String {
    let mut replaced = String::new();
    while let Some(word) = words(text).next() {
        let mut runs = runs_at_start(text, most_words);
        let found = runs.find_map(|run| Some((*look_up(&text[run.clone()]).first()?, run)));
        let (phrase, run) = found.unwrap_or((&text[word.clone()], word));
        replaced.extend([&text[..run.start], phrase]);
        text = &text[run.end..];
    }
    replaced + text
}
