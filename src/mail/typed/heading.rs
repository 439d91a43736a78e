//! Recognising the heading that a mail program writes above a quote: an attribution such as `On
//! Friday, Hex wrote:`, or a block of header fields.
//!
//! Headings are recognised by their shape, not by their words, so that any language works.

use std::sync::LazyLock;

use regex::Regex;

use crate::mail::text::pattern;

/// Matches a header field, such as `From: ...`, `*Objet :* ...` or `件名：...`.
static FIELD: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"^\s*\*?(?<name>\p{L}[\p{L}\p{M} .'’()-]*)\*?\s*[:：]\*?\s*(?<value>.*)$")
});
/// This limit is not part of [`FIELD`], because in a regex each counted repeat of a Unicode class
/// takes tens of kilobytes.
const LONGEST_FIELD_NAME: usize = 25;
/// The number of words in `On Sat, 2 Jan 2027 at 4:08 PM, Hex`.
const LONGEST_TIMESTAMP: usize = 9;
static ADDRESS: LazyLock<Regex> = LazyLock::new(|| pattern(r"[\w.+-]@[\w-]+\.\w"));
static TIME: LazyLock<Regex> = LazyLock::new(|| pattern(r"\d[:.h時时]\d\d"));
static DATE: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?:19|20|25)\d\d|\d[./-]\d\d?[./-]\d"));
/// Matches what follows the colon in typed lines such as `My move: f6` and `swap :)`, which would
/// otherwise look like header fields.
static TYPED_VALUE: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?i)^(?:\p{L}[ -]?\d\d?(?:[\s,.!:]|$)|swap\W*$|\W*$|[dp]$)"));
static STARTS_WITH_MOVE: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?i)^\s*(?:[a-z]\d\d?|swap)(?:[\s,.!:]|$)"));
static WARNING: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?i)extern|outside|caution|warn|achtung|attention|notice|banner"));
/// Matches a horizontal rule, which may have words in it: `-----Original Message-----`.
pub(super) static RULE: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^\s*[-_=—─]{3,}(?:.*[-_=—─]{3})?$"));

/// Matches the start of an attribution, up to its first digit: `On Sat, 2` or `W dniu 2`.
static OPENER: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"(?:On|Am|Le|El|Em|Il giorno|Op|Den|Dnia|W dniu) (?:[^\s\d]+ ){0,2}\d")
});

/// The byte at which an attribution starts in a line, even if it is cut short. Some mail programs
/// put the cursor right before it, so that people type `f6On Sat, 2 Jan...`.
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

/// Finds headings among the lines of a mail.
pub(super) struct Headings<'a> {
    pub lines: &'a [String],
    /// For each line, whether it has a quote mark.
    pub quoted: &'a [bool],
    /// Whether our own text has been found in the lines. If so, it shows where the quote is, and
    /// weak signs of a heading can be ignored.
    pub has_our_text: bool,
}

impl Headings<'_> {
    /// If a heading starts at this line, the index of the line after it. `after_gap` says that the
    /// line above is blank.
    pub fn end_of(&self, start: usize, after_gap: bool) -> Option<usize> {
        self.header_block(start)
            .or_else(|| self.attribution(start))
            .or_else(|| self.weak_heading(start, after_gap))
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
            // If a whole block follows the gap, then the lines so far were typed, and only happen
            // to have colons.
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

    /// The end of a heading that is easily confused with a gateway's banner: `---- Hex wrote ----`,
    /// or just a sender and a time, as old Lotus Notes writes.
    fn weak_heading(&self, start: usize, after_gap: bool) -> Option<usize> {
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
        if worded_rule && !self.has_our_text && !above_block() {
            Some(start + 1)
        } else {
            (stamped && (!self.has_our_text || after_gap)).then_some(start + 2)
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
                // This line has a second date or a move. So the first line was typed, and the real
                // attribution is further down.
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
