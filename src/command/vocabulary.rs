//! Parsing a line in a player's language. It is put into English, and parsed as that.

use super::action::Action;
use super::dates::names_day;
use super::line::{self, Parsed};
use super::mistake::Mistake;
use super::options::starts_with_option;
use super::spelling::nearest;
use crate::club::plain_name;
use crate::wording::{CommandWords, Language, Languages, Message};

/// A longer line is not searched for conditional moves in other languages.
const LONGEST_PLAN: usize = 1_000;

/// The words that count as commands in one mail. English ones always do, and by default no others.
#[derive(Clone, Default)]
pub struct Vocabulary<'a> {
    /// Where two of them have the same word, the first decides.
    spoken: Vec<&'a CommandWords>,
    /// `set language` works in all of these. Conditional moves are recognised in them too, so that
    /// they are never passed on as chat.
    club: Option<&'a Languages>,
}

impl<'a> Vocabulary<'a> {
    pub fn of(language: &'a Language) -> Vocabulary<'a> {
        Vocabulary::default().and(language)
    }

    /// Adds a language, whose words give way to those that it has already.
    pub fn and(mut self, language: &'a Language) -> Vocabulary<'a> {
        let words = language.command_words();
        if !self.spoken.iter().any(|&it| std::ptr::eq(it, words)) {
            self.spoken.push(words);
        }
        self
    }

    /// Adds each language that it lacks.
    pub fn and_all(self, languages: &'a Languages) -> Vocabulary<'a> {
        languages.iter().fold(self, |all, it| all.and(it))
    }

    pub fn in_club(self, languages: &'a Languages) -> Vocabulary<'a> {
        let club = Some(languages);
        Vocabulary { club, ..self }
    }

    /// Parses a line that has been through [`fold`](super::fold).
    pub fn parse(&self, line: &str) -> Parsed {
        let mut parsed = line::parse(line);
        if matches!(&parsed, Parsed::Command(it) if it.is_move() || it.pbem_style) {
            return parsed;
        }
        // The first language comes last, so that it prevails among equals.
        for words in self.spoken.iter().rev() {
            if let Some(own) = self.parse_in(words, line)
                && rank(&own) >= rank(&parsed)
            {
                parsed = own;
            }
        }
        if let Parsed::Wrong(Mistake::BadTimeZone { typed })
        | Parsed::Prose(Some(Mistake::BadTimeZone { typed })) = &parsed
            && let Some(zone) = self.all().find_map(|it| it.time_zones.keys(typed).pop())
        {
            return line::parse(&format!("set time zone {zone}"));
        }
        let Some(club) = self.club.filter(|_| matches!(parsed, Parsed::Prose(_))) else {
            return parsed;
        };
        if self.looks_like_plan(club, line) {
            return Parsed::Wrong(Mistake::usage("if d4 then e5"));
        }
        choice_of_language(club, line).unwrap_or(parsed)
    }

    /// The words of the languages that count, and then of all that the club has.
    fn all(&self) -> impl Iterator<Item = &'a CommandWords> {
        let club = self.club.into_iter().flat_map(Languages::iter);
        let spoken = self.spoken.iter().copied();
        spoken.chain(club.map(|it| it.command_words()))
    }

    /// Whether a word names a month, or a day that may lie ahead, in any of the club's languages.
    pub fn names_day(&self, word: &str) -> bool {
        names_day(word) || self.all().flat_map(|it| it.dates.keys(word)).any(names_day)
    }

    /// What the line is in one language. The longest phrase that does not make it prose decides.
    fn parse_in(&self, words: &CommandWords, line: &str) -> Option<Parsed> {
        let mut all = words
            .in_english(line)
            .into_iter()
            .map(|it| parse_translated(line, &it));
        let is_prose = |it: &Parsed| matches!(it, Parsed::Prose(_));
        let parsed = match all.next()? {
            longest if is_prose(&longest) => all.find(|it| !is_prose(it)).unwrap_or(longest),
            longest => longest,
        };
        let in_own_words = |mistake| self.with_suggestion(quoting_typed(mistake, words, line));
        Some(match parsed {
            Parsed::Wrong(mistake) => Parsed::Wrong(in_own_words(mistake)),
            Parsed::Prose(hint) => Parsed::Prose(hint.map(in_own_words)),
            command => command,
        })
    }

    /// Whether the line looks like conditional moves in any of the club's languages.
    fn looks_like_plan(&self, club: &Languages, line: &str) -> bool {
        if line.len() > LONGEST_PLAN || !line.contains(|c: char| c.is_ascii_digit()) {
            return false;
        }
        let all = club.iter().map(|language| language.command_words());
        all.filter(|words| words.is_translated()).any(|words| {
            // Without its "if" a line proves little: "Dann e5" is a usual way to make a move, and
            // the Polish for "then" is `to`, as in "from a1 to b2".
            let english = words.arguments_in_english(line);
            let from_if = english.find("if ").map_or("", |at| &english[at..]);
            let written = line::parse(from_if).command();
            (line::looks_like_plan(from_if) && from_if.contains(" then"))
                || written.is_some_and(|it| matches!(it.action(), Some(Action::Plan(_))))
        })
    }

    /// Names the option that an unknown word is probably a typo for.
    fn with_suggestion(&self, mistake: Mistake) -> Mistake {
        let Mistake::UnknownOption { typed } = &mistake else {
            return mistake;
        };
        let phrases = self.spoken.iter().flat_map(|words| words.arguments.iter());
        let options = phrases.filter(|(phrase, key)| phrase.len() > 3 && starts_with_option(key));
        let options = Vec::from_iter(options);
        let phrase = nearest(
            &plain_name(typed),
            options.iter().map(|(phrase, _)| *phrase),
        );
        match options.iter().find(|(it, _)| Some(*it) == phrase) {
            Some((_, key)) => Mistake::MistypedOption {
                typed: typed.clone(),
                nearest: Message::keywords(key),
            },
            None => mistake,
        }
    }

    /// The line with a typo in its first word corrected, such as `resign` for `resing`.
    pub fn respelled(&self, line: &str) -> Option<String> {
        let (first, rest) = line.split_once(' ').unwrap_or((line, ""));
        let first = plain_name(first);
        let translated = self.spoken.iter().filter(|words| words.is_translated());
        let shown = translated.flat_map(|words| words.commands.all_shown());
        let known = Vec::from_iter(shown.filter_map(|it| Some(plain_name(it.split(' ').next()?))));
        let long = known.iter().map(String::as_str).filter(|it| it.len() > 3);
        match nearest(&first, long) {
            Some(right) if right == first => None,
            Some(right) => Some(format!("{right} {rest}").trim().to_owned()),
            None => line::respelled(line),
        }
    }

    pub fn starts_with_option(&self, line: &str) -> bool {
        let in_english =
            |words: &&CommandWords| starts_with_option(&words.arguments_in_english(line));
        starts_with_option(line) || self.spoken.iter().any(in_english)
    }

    /// Whether the line starts with the words for this English command.
    pub fn starts_with(&self, line: &str, key: &str) -> bool {
        let mut in_english = self.spoken.iter().flat_map(|words| words.in_english(line));
        starts_with_word(line, key) || in_english.any(|it| starts_with_word(&it, key))
    }

    /// Whether the line starts like "If I go c4, you will play b6", which is no conditional move.
    pub fn is_about_own_move(&self, line: &str) -> bool {
        let words = plain_name(line);
        let mut phrases = self.spoken.iter().flat_map(|it| it.small_words.iter());
        let starts = |phrase| {
            words
                .strip_prefix(phrase)
                .is_some_and(|it| it.starts_with(' '))
        };
        line.starts_with(char::is_uppercase)
            && (starts("if i") || phrases.any(|(phrase, key)| key == "if i" && starts(phrase)))
    }

    /// Whether a word offers a choice, as "or" and "instead" do.
    pub fn is_or(&self, word: &str) -> bool {
        let offers_choice = |words: &&CommandWords| words.small_words.keys(word).contains(&"or");
        ["or", "instead", "than", "versus", "vs"].contains(&word)
            || self.spoken.iter().any(offers_choice)
    }

    /// Whether the words are just those that mail shows for this English command.
    pub fn is_shown_for(&self, typed: &str, key: &str) -> bool {
        let shown = self.spoken.iter().filter_map(|it| it.commands.shown(key));
        let typed = typed.to_lowercase();
        shown.chain([key]).any(|it| it == typed)
    }

    /// Whether a word stands for this English one, which can follow a command.
    pub fn is_keyword(&self, word: &str, key: &str) -> bool {
        let stands_for = |words: &&CommandWords| words.arguments.keys(word).contains(&key);
        word == key || self.spoken.iter().any(stands_for)
    }

    /// If a word would be another language's `yes` or `no`, and means something else in the first
    /// language, this is whether it is nearer to `yes` there.
    pub fn leaning_of(&self, word: &str) -> Option<bool> {
        let key = self.spoken.first()?.ambiguous.keys(word).pop()?;
        Some(key == "yes")
    }

    /// Whether a word is the first language's own for this answer.
    pub fn is_own_answer(&self, word: &str, yes: bool) -> bool {
        let keys = if yes {
            ["yes", "accept"]
        } else {
            ["no", "decline"]
        };
        let mut own = self
            .spoken
            .iter()
            .take(1)
            .flat_map(|it| it.commands.keys(word));
        own.any(|it| keys.contains(&it)) && self.leaning_of(word).is_none()
    }
}

/// Parses the English for a typed line. Without a word for `set`, a setting is an everyday noun, so
/// "Bilder bitte wieder an" is left to be read as a sentence.
fn parse_translated(typed: &str, english: &str) -> Parsed {
    match line::parse(english) {
        Parsed::Wrong(mistake)
            if english.starts_with("set ") && !starts_with_word(typed, "set") =>
        {
            Parsed::Prose(Some(mistake))
        }
        parsed => parsed,
    }
}

/// Makes a mistake quote the word that was typed, and not the English that it was put into.
fn quoting_typed(mut mistake: Mistake, words: &CommandWords, line: &str) -> Mistake {
    if let Some(quoted) = mistake.quoted_mut()
        && let Some(typed) = words.typed_for(quoted, line)
    {
        *quoted = typed.to_owned();
    }
    // The word is a real one in the wrong place, so it is no typo for one that resembles its English.
    match mistake {
        Mistake::MistypedOption { typed, .. } if !words.arguments.keys(&typed).is_empty() => {
            Mistake::UnknownOption { typed }
        }
        mistake => mistake,
    }
}

fn starts_with_word(line: &str, word: &str) -> bool {
    line.split(' ')
        .next()
        .is_some_and(|it| it.eq_ignore_ascii_case(word))
}

/// A command counts for more than a mistake, and that for more than prose.
fn rank(parsed: &Parsed) -> u8 {
    match parsed {
        Parsed::Prose(None) => 0,
        Parsed::Prose(Some(_)) => 1,
        Parsed::Wrong(_) => 2,
        Parsed::Command(_) => 3,
    }
}

/// `set language` in any language, such as `Sprache Deutsch`. Whoever cannot read our mail cannot
/// learn the words for it from there.
fn choice_of_language(club: &Languages, line: &str) -> Option<Parsed> {
    let all = club.iter().map(|language| language.command_words());
    all.flat_map(|words| words.in_english(line))
        .find_map(|english| {
            club.named(&plain_name(english.strip_prefix("set language")?))?;
            line::parse(&english).command().map(Parsed::Command)
        })
}
