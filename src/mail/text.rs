//! Cleaning up the characters and the lines of a mail's text.

use std::borrow::Cow;
use std::sync::LazyLock;

use regex::Regex;

/// Control and format characters, and the fillers that show as nothing.
static INVISIBLE: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"[[\p{Cc}\p{Cf}\p{Default_Ignorable_Code_Point}\x{FFFC}]&&\S]"));

/// Compiles a regex that is written in the source.
pub(super) fn pattern(source: &str) -> Regex {
    Regex::new(source).expect("a valid pattern")
}

/// Makes one line of visible text: each kind of space or line break becomes a space, and invisible
/// characters are removed.
pub fn printable(text: &str) -> String {
    one_line(text, &[])
}

/// Like [`printable`], for our own sentences. It keeps no-break spaces, such as the one that French
/// has before a question mark.
pub fn printable_prose(text: &str) -> String {
    one_line(text, &['\u{a0}', '\u{202f}'])
}

fn one_line(text: &str, kept_spaces: &[char]) -> String {
    let is_plain_space = |c: char| c.is_whitespace() && !kept_spaces.contains(&c);
    INVISIBLE
        .replace_all(text, "")
        .chars()
        .map(|c| if is_plain_space(c) { ' ' } else { c })
        .collect()
}

/// Ends each line with a line feed alone. A text that does so already is not copied.
pub fn with_line_feeds(text: Cow<str>) -> Cow<str> {
    static LINE_END: LazyLock<Regex> = LazyLock::new(|| pattern("\r\n?"));
    match LINE_END.replace_all(&text, "\n") {
        Cow::Owned(changed) => changed.into(),
        Cow::Borrowed(_) => text,
    }
}

/// Splits a text at every kind of line break, and makes each line printable and trims its end.
pub(super) fn lines(text: &str) -> Vec<String> {
    let ends_line = |c| {
        matches!(
            c,
            '\n' | '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}'
        )
    };
    text.replace("\r\n", "\n")
        .split(ends_line)
        .map(|line| printable(line).trim_end().to_owned())
        .collect()
}

/// Joins the soft line breaks of format=flowed (RFC 3676).
pub(super) fn unflow(text: &str, delete_space: bool) -> String {
    let mut joined = String::with_capacity(text.len());
    let mut open_at_depth = None;
    for line in text.lines() {
        let content = line.trim_start_matches('>');
        let depth = line.len() - content.len();
        let content = content.strip_prefix(' ').unwrap_or(content);
        if open_at_depth != Some(depth) || content == "-- " {
            joined.push('\n');
            joined.push_str(&line[..depth]);
            joined.push_str(if depth > 0 { " " } else { "" });
        }
        // A trailing space marks a soft break, except on a line as short as `f6 `. There the person
        // typed the space, and the mail program failed to remove it.
        let flows =
            content.ends_with(' ') && content != "-- " && (delete_space || content.len() > 8);
        joined.push_str(if flows && delete_space {
            &content[..content.len() - 1]
        } else {
            content
        });
        open_at_depth = flows.then_some(depth);
    }
    joined
}
