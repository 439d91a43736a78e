//! Telling what a person typed from what their mail program quoted. Shapes decide, not phrases, so
//! that any language works.

use std::sync::LazyLock;

use regex::Regex;

use super::closing;
use super::incoming::{Typed, Unreadable};
use crate::mail::marks::{CLOSING_MARK, OPENING_MARK};
use crate::mail::text::{self, pattern};

/// No mail program wraps a line that is shorter than this.
const NARROWEST_WRAP: usize = 70;

/// Each line that is not a quote costs the command parser some time.
const MAX_TYPED_LINES: usize = 5_000;

/// `From: ...`, `*Objet :* ...` or `件名：...`.
static FIELD: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"^\s*\*?(?<name>\p{L}[\p{L}\p{M} .'’()-]*)\*?\s*[:：]\*?\s*(?<value>.*)$")
});
/// Checked outside [`FIELD`], since in a pattern each counted repeat of a Unicode class takes tens
/// of kilobytes.
const LONGEST_FIELD_NAME: usize = 25;
static ADDRESS: LazyLock<Regex> = LazyLock::new(|| pattern(r"[\w.+-]@[\w-]+\.\w"));
static TIME: LazyLock<Regex> = LazyLock::new(|| pattern(r"\d[:.h時时]\d\d"));
static DATE: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?:19|20|25)\d\d|\d[./-]\d\d?[./-]\d"));
/// What tells `My move: f6` and `swap :)` from the first line of a header block.
static TYPED_VALUE: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?i)^(?:\p{L}[ -]?\d\d?(?:[\s,.!:]|$)|swap\W*$|\W*$|[dp]$)"));
static STARTS_WITH_MOVE: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?i)^\s*(?:[a-z]\d\d?|swap)(?:[\s,.!:]|$)"));
/// Samsung's mail program leaves no line break after the typed text.
static RUN_TOGETHER: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^\s*[A-Za-z][0-9]{1,2}(?<rest>\p{Lu}\p{Ll}+ |-{4}|_{4})"));
static WARNING: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?i)extern|outside|caution|warn|achtung|attention|notice|banner"));
/// A rule, perhaps with words in it: `-----Original Message-----`.
static RULE: LazyLock<Regex> = LazyLock::new(|| pattern(r"^\s*[-_=—─]{3,}(?:.*[-_=—─]{3})?$"));

pub(super) fn typed(text: &str, sender_name: &str) -> Result<Typed, Unreadable> {
    let mut lines = without_pgp_armour(text::lines(text))?;
    split_run_together(&mut lines);
    let prefix = unusual_prefix(&lines);
    let marked = lines.iter().any(|line| line.contains(OPENING_MARK));
    let (above, rest) = Scanner {
        lines: &lines,
        prefix,
        marked,
    }
    .scan();
    let after_ours = rest
        .iter()
        .position(|line| line.contains(CLOSING_MARK))
        .map_or(&[][..], |end| &rest[end + 1..]);
    let (below, _) = Scanner {
        lines: after_ours,
        prefix,
        marked: false,
    }
    .scan();

    if above
        .iter()
        .chain(&below)
        .filter(|line| !line.is_empty())
        .count()
        > MAX_TYPED_LINES
    {
        return Err(Unreadable::TooLong);
    }
    let (body, closing) = above.split_at(closing::start(&above, sender_name));
    Ok(Typed {
        body: unwrapped(body),
        closing: unwrapped(closing),
        below: unwrapped(&below[..closing::start(&below, sender_name)]),
    })
}

/// Puts a move on a line of its own, where the mail program ran it into the text after it.
fn split_run_together(lines: &mut Vec<String>) {
    if let Some(first) = lines.iter().position(|line| !line.is_empty())
        && let Some(end) = RUN_TOGETHER
            .captures(&lines[first])
            .and_then(|found| found.name("rest"))
            .map(|rest| rest.start())
    {
        let rest = lines[first].split_off(end);
        lines.insert(first + 1, rest);
    }
}

/// Drops blank lines, and joins each line that a mail program broke off the one before it.
/// Otherwise the end of a sentence such as "... I nearly played e5." could pass for a move.
fn unwrapped(lines: &[&str]) -> Vec<String> {
    let mut joined: Vec<String> = Vec::new();
    for (at, line) in lines
        .iter()
        .enumerate()
        .filter(|(_, line)| !line.is_empty())
    {
        let before = at.checked_sub(1).map_or("", |before| lines[before]);
        let runs_on = was_wrapped(before, line)
            && !before.ends_with(|c: char| ".!?:]>".contains(c) || c.is_ascii_digit());
        match joined.last_mut() {
            Some(last) if runs_on => last.extend([" ", line]),
            _ => joined.push((*line).to_owned()),
        }
    }
    joined
}

/// Whether a line is full, so that the first word of the next would not have fitted on it.
fn was_wrapped(line: &str, next: &str) -> bool {
    let length = line.chars().count();
    let word = next.split(' ').next().unwrap_or_default().chars().count();
    (NARROWEST_WRAP - 10..=80).contains(&length) && length + 1 + word > NARROWEST_WRAP
}

/// Unwraps text that is signed inline.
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

/// A quote mark such as `Hex>` or `:`, known by its standing before both ends of our mail.
fn unusual_prefix(lines: &[String]) -> Option<&str> {
    let before = |mark| {
        lines
            .iter()
            .find_map(|line| line.split_once(mark))
            .map(|(prefix, _)| prefix.trim())
    };
    before(OPENING_MARK)
        .filter(|prefix| !prefix.is_empty() && Some(*prefix) == before(CLOSING_MARK))
}

struct Scanner<'a> {
    lines: &'a [String],
    prefix: Option<&'a str>,
    /// Our first line is somewhere in them, so that weaker signs of a quote need not be trusted.
    marked: bool,
}

impl<'a> Scanner<'a> {
    /// The typed lines, and the rest of the mail from where a quote without marks begins.
    fn scan(&self) -> (Vec<&'a str>, &'a [String]) {
        let mut typed = Vec::new();
        let mut in_signature = false;
        let mut at = 0;
        while let Some(line) = self.lines.get(at).map(|line| line.trim()) {
            // GroupWise: ">>> Hex <hex@example.org> 12/25/2026 2:00 PM >>>".
            if line.starts_with(">>> ") && line.ends_with(" >>>") && !self.quote_follows(at + 1) {
                return (typed, &self.lines[at..]);
            } else if self.is_quoted(at) {
                in_signature = false;
            } else if line.contains(OPENING_MARK) {
                return (typed, &self.lines[at..]);
            } else if let Some(end) = self
                .header_block(at)
                .or_else(|| self.attribution(at))
                .or_else(|| self.faint_heading(at, &typed))
            {
                if !self.quote_follows(end) {
                    return (typed, &self.lines[at..]);
                }
                at = end;
                continue;
            } else if line == "--" {
                in_signature = true;
            } else if !in_signature
                && !RULE.is_match(line)
                && !self.is_overflow(at)
                && !closing::is_advertisement(line)
            {
                typed.push(line);
            }
            at += 1;
        }
        (typed, &[])
    }

    fn is_quoted(&self, at: usize) -> bool {
        let line = self.lines.get(at).map_or("", |line| line.trim_start());
        line.starts_with(['>', '|', '▸', '＞'])
            || self.prefix.is_some_and(|prefix| line.starts_with(prefix))
    }

    fn quote_follows(&self, at: usize) -> bool {
        let blank = self
            .lines
            .iter()
            .skip(at)
            .take(8)
            .take_while(|line| line.is_empty())
            .count();
        self.is_quoted(at + blank)
    }

    /// The end of a long quoted line, which a careless wrap has left without its mark.
    fn is_overflow(&self, at: usize) -> bool {
        at > 0
            && self.is_quoted(at - 1)
            && self.is_quoted(at + 1)
            && was_wrapped(&self.lines[at - 1], &self.lines[at])
    }

    /// The end of a block of `Word: value` lines that starts here, as Outlook and Lotus write above
    /// a quote.
    fn header_block(&self, start: usize) -> Option<usize> {
        let value = |at: usize| {
            let field = FIELD.captures(self.lines.get(at)?)?;
            let is_short = field["name"].trim_end().chars().count() <= LONGEST_FIELD_NAME;
            Some(field.name("value").filter(|_| is_short)?.as_str())
        };
        value(start).filter(|value| !TYPED_VALUE.is_match(value))?;
        let mut fields = 1;
        let mut end = start + 1;
        // One line between two fields may be blank, or the wrapped end of a value.
        while let Some(next) = (end..end + 2)
            .find(|&at| value(at).is_some())
            .filter(|_| fields < 12)
        {
            if next > end && !self.lines[end].is_empty() && self.lines[end - 1].chars().count() < 40
            {
                break;
            }
            // If a whole block follows the gap, the lines so far were typed and merely have colons.
            let evidence = self.lines[start..end]
                .iter()
                .any(|line| ADDRESS.is_match(line) || DATE.is_match(line));
            if next > end && !evidence && (next..next + 3).all(|at| value(at).is_some()) {
                return None;
            }
            fields += 1;
            end = next + 1;
        }
        let has = |shape: &Regex| {
            self.lines[start..end]
                .iter()
                .any(|line| shape.is_match(line))
        };
        let dated = has(&TIME) || has(&DATE);
        let ruled = self.lines[..start]
            .iter()
            .rev()
            .take(2)
            .any(|line| RULE.is_match(line));
        let enough = (fields >= 3 && (dated || has(&ADDRESS)))
            || (fields == 2 && has(&ADDRESS) && (dated || ruled));
        enough.then_some(end)
    }

    /// The end of a heading that a gateway's banner could also have: `---- Hex wrote ----`, or a
    /// sender and a time with no words at all, as old Lotus Notes writes.
    fn faint_heading(&self, start: usize, typed: &[&str]) -> Option<usize> {
        let line = &self.lines[start];
        let next = self.lines.get(start + 1).map_or("", String::as_str);
        let worded_rule =
            RULE.is_match(line) && line.contains(char::is_alphabetic) && !WARNING.is_match(line);
        let stamped = ADDRESS.is_match(line)
            && line.len() < 100
            && next.len() < 40
            && DATE.is_match(next)
            && TIME.is_match(next);
        let above_block = || (start + 1..start + 3).any(|at| self.header_block(at).is_some());
        if worded_rule && !self.marked && !above_block() {
            Some(start + 1)
        } else {
            (stamped && (!self.marked || typed.last().is_some_and(|line| line.is_empty())))
                .then_some(start + 2)
        }
    }

    /// The end of an `On Friday, Hex wrote:` that starts here. It may be wrapped over three lines.
    fn attribution(&self, start: usize) -> Option<usize> {
        let first = self.lines[start].as_str();
        let ends_in_colon = |text: &str| text.ends_with([':', '：']);
        if STARTS_WITH_MOVE.is_match(first) || first.ends_with(['!', '?']) {
            return None;
        }
        if ![&ADDRESS, &TIME, &DATE]
            .iter()
            .any(|shape| shape.is_match(first))
        {
            return (ends_in_colon(first) && self.quote_follows(start + 1)).then_some(start + 1);
        }
        let mut joined = String::new();
        for at in (start..self.lines.len())
            .take(3)
            .take_while(|&at| !self.lines[at].is_empty() && !self.is_quoted(at))
        {
            if at > start
                && (DATE.is_match(&self.lines[at]) && DATE.is_match(&joined)
                    || self.lines[at].len() <= 4 && self.lines[at].contains(char::is_numeric))
            {
                // A second date or a move: the first line was typed, and the real attribution is
                // further down.
                return None;
            }
            joined = format!("{joined} {}", self.lines[at]);
            let signs = [&ADDRESS, &TIME, &DATE]
                .iter()
                .filter(|shape| shape.is_match(&joined))
                .count();
            let enough = signs >= 2 || (at == start && self.quote_follows(at + 1));
            if (ends_in_colon(&joined) && enough) || (signs >= 2 && RULE.is_match(&joined)) {
                return Some(at + 1);
            }
        }
        None
    }
}
