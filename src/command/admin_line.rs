//! Splitting a mailed admin command into the arguments that a shell would have made of it. People
//! write it as they would a sentence, and phones change its punctuation.

use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;

use super::dates;
use super::spelling::pattern;

/// Words that people put in: "admin merge Bob into Will".
const FILLER: [&str; 8] = ["game", "into", "to", "with", "and", "vs", "beat", "beats"];

/// No date or period has more words than this.
const MOST_WORDS_OF_TIME: usize = 12;

/// Words in single quotes. An apostrophe, as in O'Neil, has a letter before it.
static SINGLE_QUOTED: LazyLock<Regex> = LazyLock::new(|| pattern(r"\B'\b(.+?)\b'\B"));
/// Where the options of an announcement start. Before that, a dash or a quote belongs to its text.
static ANNOUNCEMENT_OPTION: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?:^| )(?:--[a-z]|-(?:subject|to|reason)\b)"));

/// The arguments in the text that follows `admin`, starting with its verb. Any lines after the first
/// are one more argument.
pub(super) fn arguments(text: &str) -> Vec<String> {
    let (line, below) = text.split_once('\n').unwrap_or((text, ""));
    let (verb, rest) = line.split_once(' ').unwrap_or((line, ""));
    let mut arguments = vec![first_word(verb)];
    if arguments[0] == "announce" {
        let options = ANNOUNCEMENT_OPTION.find(rest);
        let (start, options) = rest.split_at(options.map_or(rest.len(), |it| it.start()));
        arguments.extend(words_of(options));
        arguments.push("--".to_owned());
        arguments.extend((!start.is_empty()).then(|| start.to_owned()));
        arguments.extend((!below.trim().is_empty()).then(|| format!("\n{below}")));
        return arguments;
    }
    let mut words = words_of(rest);
    words.retain(|word| word != "please");
    match arguments[0].as_str() {
        "rename" => join_names_around_to(&mut words),
        "event" => words.iter_mut().take(1).for_each(|it| *it = first_word(it)),
        "vacation" => join_period(&mut words),
        "pause" => join(0..count_before_options(&words), &mut words),
        _ => {}
    }
    join_dates(&mut words);
    words.retain(|word| !FILLER.contains(&word.as_str()));
    arguments.extend(words.into_iter().map(bare_number));
    arguments
}

/// The first word of a text, in lower case and without punctuation.
pub(super) fn first_word(text: &str) -> String {
    let word = text.split_whitespace().next().unwrap_or_default();
    word.trim_matches(|c: char| !c.is_alphanumeric())
        .to_lowercase()
}

/// Splits a line at its spaces, except within quotes. The text of `--reason` or `--subject` needs no
/// quotes: it runs to the next option.
fn words_of(line: &str) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    let mut is_running_on = false;
    let line = SINGLE_QUOTED.replace_all(line, "\"$1\"");
    for (index, piece) in line.split('"').enumerate() {
        // An option may have been copied from one of our mails, with the quotes around it.
        if index % 2 == 1 && (is_running_on || option_named(piece).is_none()) {
            match words.last_mut().filter(|_| is_running_on) {
                Some(last) => last.extend([" \"", piece, "\""]),
                None => words.push(piece.trim().to_owned()),
            }
            continue;
        }
        for word in piece.split_whitespace() {
            let wants_text = words
                .last()
                .is_some_and(|last| last == "--reason" || last == "--subject");
            if let Some(option) = option_named(word) {
                words.push(option);
                is_running_on = false;
            } else if let Some(last) = words.last_mut().filter(|_| is_running_on) {
                last.extend([" ", word]);
            } else {
                words.push(word.to_owned());
                is_running_on = wants_text;
            }
        }
    }
    words
}

/// An option such as `--reason`. One dash is enough, since a phone turns two into one.
fn option_named(word: &str) -> Option<String> {
    let name = word.strip_prefix('-')?.trim_start_matches('-');
    let (name, value) = name.split_at(name.find('=').unwrap_or(name.len()));
    let is_name = name.starts_with(char::is_alphabetic);
    is_name.then(|| format!("--{}{value}", first_word(name)))
}

/// Makes two arguments of "Ann Smith to Ann Jones".
fn join_names_around_to(words: &mut Vec<String>) {
    let end = count_before_options(words);
    if let Some(to) = words[..end].iter().position(|it| it == "to") {
        let names = [words[..to].join(" "), words[to + 1..end].join(" ")];
        words.splice(..end, names.into_iter().filter(|it| !it.is_empty()));
    }
}

/// Makes one argument of the period after a name, as in "Will May for 2 weeks".
fn join_period(words: &mut Vec<String>) {
    let end = count_before_options(words);
    let mut starts = end.saturating_sub(MOST_WORDS_OF_TIME).max(1)..end;
    if let Some(start) = starts.find(|&it| dates::is_period(&words[it..end].join(" "))) {
        join(start..end, words);
    }
}

/// Makes one argument of each date, as in "--date 2 January".
fn join_dates(words: &mut Vec<String>) {
    for option in ["--date", "--starts"] {
        let Some(start) = words.iter().position(|it| it == option).map(|at| at + 1) else {
            continue;
        };
        let mut ends = start..=words.len().min(start + MOST_WORDS_OF_TIME);
        if let Some(end) = ends.rfind(|&it| dates::one_day(&words[start..it].join(" ")).is_some()) {
            join(start..end, words);
        }
    }
}

fn join(range: Range<usize>, words: &mut Vec<String>) {
    let joined = words[range.clone()].join(" ");
    words.splice(range, Some(joined).filter(|it| !it.is_empty()));
}

fn count_before_options(words: &[String]) -> usize {
    words.iter().take_while(|it| !it.starts_with("--")).count()
}

/// Takes the punctuation off a number or a date, as in "#12" or at the end of a sentence.
fn bare_number(word: String) -> String {
    let bare = word
        .trim_start_matches('#')
        .trim_end_matches(['.', ',', '!']);
    match !bare.is_empty() && bare.chars().all(|c| c.is_ascii_digit() || c == '-') {
        true => bare.to_owned(),
        false => word,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::command::fold;

    #[test]
    fn a_line_is_split_as_its_writer_meant_it() {
        for (typed, meant) in [
            ("Void: game #12.", "void|12"),
            (
                "merge “Ann Smith” into „Ann Jones“",
                "merge|Ann Smith|Ann Jones",
            ),
            ("rename ‘Pat O’Neil’ « Pat N »", "rename|Pat O'Neil|Pat N"),
            (
                "rename Ann Smith to Ann Jones –reason Wed",
                "rename|Ann Smith|Ann Jones|--reason|Wed",
            ),
            ("result Ann beat Bob —Unrated.", "result|Ann|Bob|--unrated"),
            (
                "ban Bob --reason He said \"no way\" twice",
                "ban|Bob|--reason|He said \"no way\" twice",
            ),
            ("import “—encoding latin1”", "import|--encoding|latin1"),
            (
                "vacation Will May for 2 weeks please",
                "vacation|Will|May|for 2 weeks",
            ),
            (
                "result --date 2 May 2026 Will Bob",
                "result|--date|2 May 2026|Will|Bob",
            ),
            ("event Start Cup", "event|start|Cup"),
            (
                "announce At \"The Bell\" -ish —to ladder",
                "announce|--to|ladder|--|At \"The Bell\" -ish",
            ),
        ] {
            assert_eq!(arguments(&fold(typed)).join("|"), meant);
        }
    }
}
