//! Telling what a person typed from what their mail program quoted.

use std::sync::LazyLock;

use regex::Regex;

use super::heading::{self, Headings, RULE};
use super::sent::SentText;
use super::{Text, Typed, Unreadable, signature};
use crate::mail::marks::{OLD_OPENING_MARK, find_closing_mark, without_buttons};
use crate::mail::text::{self, pattern};

/// No mail program wraps a line that is shorter than this.
const NARROWEST_WRAP: usize = 70;

/// The most lines that are not quotes. Each of them costs the reader some time.
const MAX_TYPED_LINES: usize = 5_000;

/// Matches a rule that Samsung's mail program puts on the same line as the typed text, as in
/// `c3-------- Original message --------`.
static RUN_IN_RULE: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"[^-_\s]\s?(?<rule>-{4,} ?\p{L}[^-]*-{4}|_{8})"));
/// Matches a signature that directly follows a move, as in `c3Sent from my Galaxy`.
static RUN_IN_WORDS: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^\s*[A-Za-z][0-9]{1,2}(?<rest>\p{Lu}\p{Ll}+ )"));

/// Separates the typed lines of one part of a mail from its quotes, headings and signature.
pub(super) fn typed(text: &str, mail: &Text, sent: &SentText) -> Result<Typed, Unreadable> {
    let sender_name = &mail.sender_name;
    let mut lines = without_pgp_armour(text::lines(&without_buttons(text)))?;
    if lines
        .iter()
        .filter(|line| !line.is_empty() && !has_quote_mark(line))
        .count()
        > MAX_TYPED_LINES
    {
        return Err(Unreadable::TooLong);
    }
    let prefix = unusual_prefix(&lines).map(str::to_owned);
    for line in &mut lines {
        if let Some(rest) = prefix
            .as_ref()
            .and_then(|prefix| line.trim_start().strip_prefix(prefix))
        {
            *line = format!("> {rest}");
        }
    }
    let mut lines = split_flattened(lines, sent);
    // A narrow wrap can leave the last `~` of the old opening mark on a line by itself, where it cannot
    // be recognised as ours.
    lines.retain(|line| line.trim() != "~");
    let quoted: Vec<bool> = lines.iter().map(|line| has_quote_mark(line)).collect();
    let is_ours = sent.find_in(&lines);
    let has_our_text =
        is_ours.contains(&true) || lines.iter().any(|line| line.contains(OLD_OPENING_MARK));
    let scanner = Scanner {
        headings: Headings {
            lines: &lines,
            quoted: &quoted,
            has_our_text,
        },
        is_ours: &is_ours,
        has_sent_text: sent.is_known(),
    };

    let mut sorted = TypedLines::default();
    let copy = scanner.scan(0, &mut sorted);
    if sorted
        .above
        .iter()
        .chain(&sorted.signature)
        .all(|line| line.is_empty())
    {
        sorted.above = std::mem::take(&mut sorted.inline);
    }
    // In a new mail, "Date: ... Time: ... Place: ..." is no heading of a quote.
    if mail.is_fresh && !has_our_text && !lines.iter().any(|line| is_closing_line(line)) {
        let unquoted = lines.iter().filter(|line| !has_quote_mark(line));
        sorted.whole = unquoted.map(|line| line.trim()).collect();
    }
    let is_added = |line: &mut &str| {
        line.trim_matches(['-', '_']).is_empty() || signature::is_advertisement(line)
    };
    while sorted.whole.pop_if(is_added).is_some() {}
    let below = scanner.not_ours_in_copy(copy);
    let (body, closing) = sorted
        .above
        .split_at(signature::start(&sorted.above, sender_name));
    Ok(Typed {
        body: unwrapped(body),
        closing: unwrapped(closing),
        signature: unwrapped(&sorted.signature),
        inline: unwrapped(&sorted.inline),
        below: unwrapped(&below[..signature::start(&below, sender_name)]),
        in_quote: scanner.not_ours_in_quote(),
        whole: sorted.whole.into_iter().map(str::to_owned).collect(),
    })
}

fn has_quote_mark(line: &str) -> bool {
    // Some mail programs put the quoted person's initials before the mark, as in `AL> f6`.
    let after_initials = line
        .trim_start()
        .trim_start_matches(|c: char| c.is_ascii_uppercase());
    line.trim_start().starts_with(['|', '▸', '＞']) || after_initials.starts_with('>')
}

/// Splits each line in which a mail program has joined its own text to what was typed.
fn split_flattened(lines: Vec<String>, sent: &SentText) -> Vec<String> {
    let mut split = Vec::with_capacity(lines.len());
    for mut line in lines {
        let start_of = |shape: &Regex, name| Some(shape.captures(&line)?.name(name)?.start());
        let mut breaks = Vec::new();
        if !has_quote_mark(&line) {
            breaks.extend(start_of(&RUN_IN_WORDS, "rest"));
            breaks.extend(start_of(&RUN_IN_RULE, "rule").filter(|_| !RULE.is_match(&line)));
            let attribution = heading::start_of_attribution(&line);
            breaks.extend(attribution.filter(|&at| line[..at].contains(char::is_alphanumeric)));
            breaks.extend(sent.start_within(&line));
        }
        breaks.sort_unstable();
        let mut tails = Vec::new();
        for at in breaks.into_iter().rev() {
            if !line[..at].trim().is_empty() && at < line.len() {
                tails.push(line.split_off(at));
            }
        }
        split.push(line);
        split.extend(tails.into_iter().rev());
    }
    split
}

/// Joins the lines that a mail program has wrapped, and collapses runs of blank lines. Otherwise
/// the end of a sentence such as "... I nearly played e5." could be taken for a move.
pub fn unwrapped(lines: &[&str]) -> Vec<String> {
    let mut joined: Vec<String> = Vec::new();
    let mut before = "";
    for &line in lines {
        let runs_on = was_wrapped(before, line)
            && !RULE.is_match(before)
            && !RULE.is_match(line)
            && !before.ends_with(|c: char| ".!?:]>".contains(c) || c.is_ascii_digit());
        match joined.last_mut() {
            _ if line.is_empty() && before.is_empty() => {}
            Some(last) if runs_on && !line.is_empty() => last.extend([" ", line]),
            _ => joined.push(line.to_owned()),
        }
        before = line;
    }
    joined.pop_if(|last| last.is_empty());
    joined
}

/// Whether a line is full, so that the first word of the next would not have fitted on it.
fn was_wrapped(line: &str, next: &str) -> bool {
    let length = line.chars().count();
    let word = next.split(' ').next().unwrap_or_default().chars().count();
    (NARROWEST_WRAP - 10..=80).contains(&length) && length + 1 + word > NARROWEST_WRAP
}

/// Removes the lines that an inline PGP signature adds around a text.
fn without_pgp_armour(lines: Vec<String>) -> Result<Vec<String>, Unreadable> {
    let mut kept = Vec::with_capacity(lines.len());
    let mut lines = lines.into_iter();
    let mut signed = false;
    while let Some(line) = lines.next() {
        match line.as_str() {
            "-----BEGIN PGP MESSAGE-----" => return Err(Unreadable::Encrypted),
            "-----BEGIN PGP SIGNED MESSAGE-----" => signed = lines.any(|line| line.is_empty()),
            "-----BEGIN PGP SIGNATURE-----" => {
                signed &= !lines.any(|line| line.starts_with("-----END PGP"))
            }
            _ => kept.push(
                line.strip_prefix("- ")
                    .filter(|_| signed)
                    .unwrap_or(&line)
                    .to_owned(),
            ),
        }
    }
    Ok(kept)
}

/// Finds an unusual quote mark, such as `Hex>` or `:`, by looking at what precedes both our last
/// line and the line above it.
fn unusual_prefix(lines: &[String]) -> Option<&str> {
    let last = lines.iter().position(|line| is_closing_line(line))?;
    let above = lines[..last]
        .iter()
        .rfind(|line| !line.is_empty())?
        .trim_start();
    let pairs = above.chars().zip(lines[last].trim_start().chars());
    let shared = pairs.take_while(|(a, b)| a == b).map(|(a, _)| a.len_utf8());
    // The two lines may go on with the same word, which is no part of the mark.
    let prefix = above[..shared.sum()].trim_end_matches(|c: char| c.is_alphanumeric() || c == ' ');
    (!prefix.is_empty()).then_some(prefix)
}

fn is_closing_line(line: &str) -> bool {
    find_closing_mark(line).is_some()
}

#[derive(Default)]
struct TypedLines<'a> {
    /// The lines above the first quote.
    above: Vec<&'a str>,
    signature: Vec<&'a str>,
    inline: Vec<&'a str>,
    whole: Vec<&'a str>,
}

impl<'a> TypedLines<'a> {
    fn add(&mut self, line: &'a str, in_signature: bool, after_quote: bool) {
        self.whole.push(line);
        match (in_signature, after_quote) {
            (true, _) => self.signature.push(line),
            (false, true) => self.inline.push(line),
            (false, false) => self.above.push(line),
        }
    }

    /// Drops all but the first paragraph, or all but the first line if nothing parts paragraphs.
    fn keep_first_paragraph(&mut self) {
        let lines = std::mem::take(self).above.into_iter();
        self.above = lines.skip_while(|line| line.is_empty()).collect();
        let gap = self.above.iter().position(|line| line.is_empty());
        self.above.truncate(gap.unwrap_or(1));
        self.whole.clone_from(&self.above);
    }
}

/// Goes through the lines of a mail from the top, and decides which of them were typed.
struct Scanner<'a> {
    headings: Headings<'a>,
    /// For each line, whether we wrote it.
    is_ours: &'a [bool],
    /// Whether we still have the text of the mail that is quoted.
    has_sent_text: bool,
}

impl<'a> Scanner<'a> {
    /// Collects the typed lines from `start` on. It stops where a quote without quote marks begins,
    /// and returns that index.
    fn scan(&self, start: usize, sorted: &mut TypedLines<'a>) -> usize {
        let headings = &self.headings;
        let mut in_signature = false;
        let mut after_quote = false;
        let mut at = start;
        while let Some(line) = headings.lines.get(at).map(|line| line.trim()) {
            let after_gap = at == start || headings.lines[at - 1].is_empty();
            // GroupWise: ">>> Hex <hex@example.org> 12/25/2026 2:00 PM >>>".
            if line.starts_with(">>> ") && line.ends_with(" >>>") && !headings.quote_follows(at + 1)
            {
                return at;
            } else if headings.is_quoted(at) || (after_quote && self.has_lost_its_mark(at)) {
                in_signature = false;
                after_quote = true;
            } else if self.is_ours[at] || line.contains(OLD_OPENING_MARK) {
                return at;
            } else if is_closing_line(line) {
                // This ends a copy of a mail that we no longer have, and nothing shows where the
                // copy starts.
                sorted.keep_first_paragraph();
                return at;
            } else if let Some(end) = headings.end_of(at, after_gap && at > start) {
                if headings.quote_follows(end) {
                    at = end;
                    continue;
                }
                if !self.has_sent_text || !self.quote_is_further_down(end) {
                    return at;
                }
                sorted.add(line, in_signature, after_quote);
            } else if line == "__" || line.trim_matches(['*', '_', ' ']) == "--" {
                in_signature = true;
                sorted.whole.push(line);
            } else if RULE.is_match(line) || signature::is_advertisement(line) {
                sorted.whole.push(line);
            } else if heading::start_of_attribution(line) != Some(0) {
                sorted.add(line, in_signature, after_quote);
            }
            at += 1;
        }
        at
    }

    /// Whether our text comes further down, with quote marks and under a heading of its own. If so,
    /// what looked like a heading here was typed, such as "My move of 27.12.2026, 10:30:".
    fn quote_is_further_down(&self, from: usize) -> bool {
        let first_ours = (from..self.is_ours.len()).find(|&at| self.is_ours[at]);
        first_ours.is_some_and(|first| {
            self.headings.is_quoted(first)
                && (from..first).any(|at| self.headings.end_of(at, true).is_some())
        })
    }

    /// Whether this is the end of a long quoted line, which was wrapped without a new quote mark.
    fn has_lost_its_mark(&self, at: usize) -> bool {
        let lines = self.headings.lines;
        if self.has_sent_text {
            let is_under_quote = self.headings.is_quoted(at - 1) || self.is_ours[at - 1];
            return self.is_ours[at]
                || (is_under_quote
                    && !lines[at].is_empty()
                    && !lines[at].contains(char::is_alphanumeric));
        }
        self.headings.is_quoted(at - 1)
            && self.headings.is_quoted(at + 1)
            && was_wrapped(&lines[at - 1], &lines[at])
    }

    /// The lines with one quote mark that we did not write, because somebody typed inside the
    /// quote. Lines with more marks are older history.
    fn not_ours_in_quote(&self) -> Vec<String> {
        let lines = self.headings.lines;
        if !(0..lines.len()).any(|at| self.is_ours[at] && self.headings.is_quoted(at)) {
            return Vec::new();
        }
        let others = lines.iter().zip(self.is_ours).filter(|(_, ours)| !**ours);
        others
            .filter_map(|(line, _)| Some(line.strip_prefix('>')?.trim()))
            .filter(|line| line.starts_with(char::is_alphanumeric))
            .take(MAX_TYPED_LINES)
            .map(str::to_owned)
            .collect()
    }

    /// The lines in and under an unmarked copy of our mail that are not ours.
    fn not_ours_in_copy(&self, copy: usize) -> Vec<&'a str> {
        let lines = self.headings.lines;
        let is_end = |&at: &usize| self.is_ours[at] || is_closing_line(&lines[at]);
        let Some(last) = (copy..lines.len()).rfind(is_end) else {
            return Vec::new();
        };
        let first = (copy..last).find(|&at| self.is_ours[at]).unwrap_or(last);
        let is_typed = |&at: &usize| !self.is_ours[at] && !self.headings.is_quoted(at);
        let mut typed: Vec<&str> = (first..last)
            .filter(is_typed)
            .map(|at| lines[at].trim())
            .collect();
        let mut under = TypedLines::default();
        self.scan(last + 1, &mut under);
        typed.extend(under.above.into_iter().chain(under.inline));
        // Lines without letters or digits, such as our horizontal rules, cannot be recognised as
        // ours.
        typed.retain(|line| line.is_empty() || line.contains(char::is_alphanumeric));
        typed
    }
}
