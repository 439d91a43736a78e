//! Finding the English in a mail or a page that is written in the [pseudo-language](super::pseudo).
//!
//! A word in Latin letters is a leak, unless it is one of these:
//!
//! - The same in every language, such as a cell, an address or a command for organisers.
//! - A user's own word, which the story has put in a mail, on the command line or in a file. Every
//!   story types `swap` and `play`, so such a word must also stand beside its typed neighbour.
//! - Quoted, like a line of the log. A command in quotes must be one that the story typed.
//!
//! Each test has a thread of its own, and so a [`Story`] of its own.

use std::cell::RefCell;
use std::collections::{BTreeMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use regex::{Captures, Regex};
use rusqlite::{Connection, OpenFlags};
use scraper::{Html, Node};

use super::{Mail, pseudo};

static SAME_IN_EVERY_LANGUAGE: LazyLock<Regex> = LazyLock::new(|| {
    let patterns = [
        // An address, a link and a reply key
        r"[!#-~]+@[!#-~]+|[a-z]+://[!#-~]+|\bhx([a-z2-7]{26})?\b",
        // A time zone
        r"UTC|[0-9]:[0-9]{2}\s+[A-Z]{3,5}|[A-Z][a-z]+/[A-Z][A-Za-z_]+|Seoul|Tokyo",
        // The commands of organisers and of Richard's PBeM Server
        r"(?m:^\| (admin|hex|signup|change password) [ -~]*)",
        // The names of the first ladder, of a paper size, of a city and of a user of the system
        r"\b(main|letter|legal|Oslo|uid)\b",
        // What languages call themselves, and the English way to choose English
        r"(set language )?English|Deutsch|[Ff]rançais|[Ee]spañol|[Pp]olski",
    ];
    Regex::new(&patterns.join("|")).unwrap()
});
static QUOTED: LazyLock<Regex> = LazyLock::new(|| Regex::new(r#""[^"]*""#).unwrap());
/// The start of an address, after which a new player is named.
static MAILBOX: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"([a-z]+)(\+[a-z]+)?@").unwrap());
static WORD: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"[A-Za-z0-9]+|\p{Armenian}+").unwrap());

/// The words of the commands, and the bot's name in records.
static OUR_WORDS: LazyLock<HashSet<String>> = LazyLock::new(|| {
    let mut words = words_in_tables(&["commands", "arguments"]);
    words.insert("bot".to_owned());
    words
});
/// The months, the weekdays and the words between them, which a quoted command may have too.
static DATE_WORDS: LazyLock<HashSet<String>> = LazyLock::new(|| words_in_tables(&["dates"]));

fn words_in_tables(names: &[&str]) -> HashSet<String> {
    let tables = pseudo::english_commands();
    let keys = names
        .iter()
        .flat_map(|&it| tables[it].as_table().unwrap().keys());
    keys.flat_map(|it| words_of(it)).collect()
}

/// The attributes that a reader sees or hears.
const SPOKEN_ATTRIBUTES: [&str; 4] = ["alt", "title", "placeholder", "aria-label"];

thread_local! {
    static STORY: RefCell<Story> = RefCell::default();
}

#[derive(Default)]
struct Story {
    /// The folders of the clubs that are being watched.
    folders: Vec<PathBuf>,
    /// Each word that users have given, and each two that they have given in a row.
    given: HashSet<String>,
    /// Each word that has leaked, with the first line in which it did.
    leaks: BTreeMap<String, String>,
}

/// Fails the test when it is dropped, if English has leaked. So a story names all its leaks at once.
pub struct LeakWatch(());

impl LeakWatch {
    pub fn new(club_folder: &Path) -> LeakWatch {
        STORY.with_borrow_mut(|story| story.folders.push(club_folder.to_owned()));
        // The audit log names whoever ran a command.
        for variable in ["SUDO_USER", "USER", "LOGNAME"] {
            allow(&std::env::var(variable).unwrap_or_default());
        }
        LeakWatch(())
    }
}

impl Drop for LeakWatch {
    fn drop(&mut self) {
        let leaks = STORY.with_borrow_mut(|story| {
            story.folders.pop();
            std::mem::take(&mut story.leaks)
        });
        let report = String::from_iter(leaks.into_iter().map(|(word, line)| {
            let line = pseudo::to_english(&line);
            format!("English has leaked: {word:?} in {line:?}\n")
        }));
        match std::thread::panicking() {
            true => eprint!("{report}"),
            false => assert!(report.is_empty(), "{report}"),
        }
    }
}

/// Notes text that a user or another server has written, which we may repeat.
pub fn allow(text: &str) {
    STORY.with_borrow_mut(|story| {
        if !story.folders.is_empty() {
            story.allow(text);
        }
    });
}

/// Checks a mail as it was sent.
pub fn check_mail(mail: &Mail) {
    // The text part has whatever is in monospace or italics too, with the marks that it is known by.
    let is_in_text = |style: &str| style.contains("monospace") || style.contains("italic");
    let html = readable_text(&mail.html, is_in_text);
    let sheets = mail.files().into_iter().filter(|it| it.0.ends_with(".csv"));
    let sheets = Vec::from_iter(sheets.map(|it| String::from_utf8(it.1).unwrap()));
    for text in [&mail.subject, &mail.text, &html]
        .into_iter()
        .chain(&sheets)
    {
        STORY.with_borrow_mut(|story| story.check(text));
    }
}

/// Checks a page if it is in the pseudo-language, and returns it in English.
pub fn checked_page(page: &str) -> String {
    if !page.contains(&format!("<html lang=\"{}\"", pseudo::TAG)) {
        return page.to_owned();
    }
    STORY.with_borrow_mut(|story| story.check(&readable_text(page, |_| false)));
    pseudo::to_english(page)
}

/// What a person can read in some HTML, with a line for each piece.
fn readable_text(html: &str, skips_style: fn(&str) -> bool) -> String {
    let mut lines = Vec::new();
    let page = Html::parse_document(html);
    for node in page.tree.root().descendants() {
        match node.value() {
            Node::Element(element) => {
                lines.extend(SPOKEN_ATTRIBUTES.iter().filter_map(|it| element.attr(it)));
            }
            Node::Text(text) => {
                let parent = node.parent().and_then(|it| it.value().as_element());
                let is_skipped = parent.is_some_and(|it| {
                    ["script", "style"].contains(&it.name())
                        || it.attr("style").is_some_and(skips_style)
                });
                lines.extend((!is_skipped).then_some(&**text));
            }
            _ => {}
        }
    }
    lines.join("\n")
}

fn names_in_database(path: &Path) -> rusqlite::Result<Vec<String>> {
    let sql = "SELECT name FROM player WHERE NOT is_erased UNION SELECT name FROM event";
    let database = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    database
        .prepare(sql)?
        .query_map([], |row| row.get(0))?
        .collect()
}

fn words_of(text: &str) -> impl Iterator<Item = String> {
    WORD.find_iter(text).map(|it| it.as_str().to_lowercase())
}

impl Story {
    fn allow(&mut self, text: &str) {
        let words = Vec::from_iter(words_of(text).filter(|it| it.is_ascii()));
        self.given.extend(words.windows(2).map(|it| it.join(" ")));
        self.given.extend(words);
        let names = MAILBOX.captures_iter(text);
        self.given
            .extend(names.map(|it| format!("name {}", &it[1])));
    }

    /// Allows what is in the clubs' folders: lists, records, the club's own texts, and the names in
    /// the config and the database.
    fn allow_files(&mut self) {
        let entries = self.folders.iter().flat_map(fs::read_dir).flatten();
        for path in Vec::from_iter(entries.flatten().map(|it| it.path())) {
            let text = || fs::read_to_string(&path).unwrap_or_default();
            match path.extension().and_then(|it| it.to_str()) {
                Some("csv" | "sgf" | "txt") => self.allow(&text()),
                Some("toml") => {
                    let has_name = |line: &&str| line.starts_with("name") || line.contains('.');
                    let config = text();
                    config
                        .lines()
                        .filter(has_name)
                        .for_each(|it| self.allow(it));
                }
                Some("db") => {
                    for name in names_in_database(&path).unwrap_or_default() {
                        self.allow(&format!("name {name}"));
                    }
                }
                _ => {}
            }
        }
    }

    fn check(&mut self, text: &str) {
        if !self.leaks_in(text).is_empty() {
            self.allow_files();
            for (word, line) in self.leaks_in(text) {
                self.leaks.entry(word).or_insert(line);
            }
        }
    }

    fn leaks_in(&self, text: &str) -> Vec<(String, String)> {
        let text = SAME_IN_EVERY_LANGUAGE.replace_all(text, " ");
        let text = QUOTED.replace_all(&text, |quoted: &Captures| {
            let words = Vec::from_iter(words_of(&quoted[0]));
            let is_ours = |it| OUR_WORDS.contains(it) || DATE_WORDS.contains(it);
            let is_command = words.iter().all(is_ours);
            match is_command && !self.is_given(&words) {
                true => quoted[0].to_owned(),
                false => "\"...\"".to_owned(),
            }
        });
        let mut leaks = Vec::new();
        let is_chat =
            |line: &str| line.starts_with('|') && self.is_given(&Vec::from_iter(words_of(line)));
        let lines = text.lines().filter(|line| !is_chat(line));
        let (lines, words): (Vec<_>, Vec<_>) = lines
            .flat_map(|line| words_of(line).map(move |word| (line, word)))
            .unzip();
        for (at, word) in words.iter().enumerate() {
            let is_english = word.len() > 1 && word.bytes().all(|it| it.is_ascii_alphabetic());
            let near = &words[at.saturating_sub(1)..words.len().min(at + 2)];
            if is_english && !self.is_users_own(word, near) {
                leaks.push((word.clone(), lines[at].to_owned()));
            }
        }
        leaks
    }

    /// `near` is the word with its neighbours.
    fn is_users_own(&self, word: &str, near: &[String]) -> bool {
        if !OUR_WORDS.contains(word) {
            return self.given.contains(word);
        }
        let is_prose = |pair: &[String]| {
            let is_other = |it: &String| !OUR_WORDS.contains(it) && it.parse::<u32>().is_err();
            pair.iter().any(is_other) && self.is_given(pair)
        };
        near.windows(2).any(is_prose) || self.given.contains(&format!("name {word}"))
    }

    /// Whether users have given these words in a row.
    fn is_given(&self, words: &[String]) -> bool {
        let pairs = words.windows(2).map(|it| it.join(" "));
        let mut all = pairs.chain(words.iter().cloned());
        all.all(|it| self.given.contains(&it))
    }
}
