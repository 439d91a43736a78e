//! What mail programs write above a quote. Shapes decide, not phrases, so that any language works.

use std::sync::LazyLock;

use regex::Regex;

use crate::mail::text::pattern;

/// `From: ...`, `*Objet :* ...` or `件名：...`.
static FIELD: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"^\s*\*?(?<name>\p{L}[\p{L}\p{M} .'’()-]*)\*?\s*[:：]\*?\s*(?<value>.*)$")
});
/// Checked outside [`FIELD`], since in a pattern each counted repeat of a Unicode class takes tens
/// of kilobytes.
const LONGEST_FIELD_NAME: usize = 25;
/// The words in `On Sat, 2 Jan 2027 at 4:08 PM, Hex`.
const LONGEST_TIMESTAMP: usize = 9;
static ADDRESS: LazyLock<Regex> = LazyLock::new(|| pattern(r"[\w.+-]@[\w-]+\.\w"));
static TIME: LazyLock<Regex> = LazyLock::new(|| pattern(r"\d[:.h時时]\d\d"));
static DATE: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?:19|20|25)\d\d|\d[./-]\d\d?[./-]\d"));
/// What tells `My move: f6` and `swap :)` from the first line of a header block.
static TYPED_VALUE: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?i)^(?:\p{L}[ -]?\d\d?(?:[\s,.!:]|$)|swap\W*$|\W*$|[dp]$)"));
static STARTS_WITH_MOVE: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?i)^\s*(?:[a-z]\d\d?|swap)(?:[\s,.!:]|$)"));
static WARNING: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?i)extern|outside|caution|warn|achtung|attention|notice|banner"));
/// A rule, perhaps with words in it: `-----Original Message-----`.
pub(super) static RULE: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^\s*[-_=—─]{3,}(?:.*[-_=—─]{3})?$"));

/// How an attribution starts, up to its first digit: `On Sat, 2` or `W dniu 2`.
static OPENER: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"(?:On|Am|Le|El|Em|Il giorno|Op|Den|Dnia|W dniu) (?:[^\s\d]+ ){0,2}\d")
});

/// Where an attribution starts in a line, even one that is not whole. Some mail programs put the
/// cursor at the start of it, so that people type into it.
pub(super) fn start_of_attribution(line: &str) -> Option<usize> {
    let start = OPENER.find_iter(line).last()?.start();
    let rest = &line[start..];
    let has_club = rest.ends_with([':', '<']) || ADDRESS.is_match(rest);
    let is_cut_short = rest.split(' ').count() <= LONGEST_TIMESTAMP;
    let is_attribution = DATE.is_match(rest)
        && TIME.is_match(rest)
        && !rest.ends_with(['.', '!', '?'])
        && (has_club || is_cut_short);
    is_attribution.then_some(start)
}

pub(super) struct Headings<'a> {
    pub lines: &'a [String],
    /// For each line, whether it has a quote mark.
    pub quoted: &'a [bool],
    /// Our own words are somewhere in the lines, so that weak signs of a quote need not be trusted.
    pub marked: bool,
}

impl Headings<'_> {
    /// The end of a heading that starts here. `after_gap` says that no typed line is right above.
    pub fn end_of(&self, start: usize, after_gap: bool) -> Option<usize> {
        self.header_block(start)
            .or_else(|| self.attribution(start))
            .or_else(|| self.faint_heading(start, after_gap))
    }

    pub fn quote_follows(&self, at: usize) -> bool {
        let blank = self
            .lines
            .iter()
            .skip(at)
            .take(8)
            .take_while(|line| line.is_empty())
            .count();
        self.is_quoted(at + blank)
    }

    pub fn is_quoted(&self, at: usize) -> bool {
        self.quoted.get(at) == Some(&true)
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
    fn faint_heading(&self, start: usize, after_gap: bool) -> Option<usize> {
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
            (stamped && (!self.marked || after_gap)).then_some(start + 2)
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
