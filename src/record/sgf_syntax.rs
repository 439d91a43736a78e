//! The brackets of SGF: text to the properties of its first game's main line.

use std::sync::LazyLock;

use regex::Regex;

use super::{BadRecord, excerpt};

const MAX_DEPTH: usize = 1_000;

static START: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"\((?:\s*;)+\s*[A-Za-z]+\s*\[|\A\s*\(\s*;"));
static LITTLE_GOLEM: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?i)SO\[[^\]]*littlegolem"));
/// Little Golem escapes nothing, so only what follows a bracket tells that it ends a name.
static END_OF_NAME: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"\]\s*(?:(?:PB|PW|SZ|RE|GC|SO|EV|FF|DT|;\s*[BW])\[|\)\s*\z)"));

pub(super) fn pattern(source: &str) -> Regex {
    Regex::new(source).expect("a valid pattern")
}

/// One value of a property.
pub(super) struct Property {
    pub name: String,
    pub value: String,
    /// Where the value's bracket stands in the text.
    pub at: usize,
}

pub fn start_of_sgf(text: &str) -> Option<usize> {
    START
        .find(text)
        .and_then(|found| Some(found.start() + found.as_str().find('(')?))
}

/// A file that another program has saved again keeps its source, but gains a `GM`.
pub(super) fn is_little_golem(text: &str) -> bool {
    LITTLE_GOLEM.is_match(text) && !text.contains("GM[11]")
}

/// The nodes before the first closing bracket. The rest of the game is only checked.
pub(super) fn main_line(text: &str, start: usize) -> Result<Vec<Vec<Property>>, BadRecord> {
    let fault = |at, cause: &str| Err(BadRecord::in_text(text, at, cause));
    let unescaped_names = is_little_golem(text);
    let (mut nodes, mut on_main_line) = (Vec::<Vec<Property>>::new(), true);
    let (mut at, mut depth, mut name) = (start, 0, None::<String>);
    while let Some(next) = text[at..].chars().next() {
        let mut after = at + next.len_utf8();
        match (next, &name) {
            ('(', _) if depth == MAX_DEPTH => {
                return fault(
                    at,
                    &format!("variations are nested more than {MAX_DEPTH} deep"),
                );
            }
            ('(', _) => (depth, name) = (depth + 1, None),
            (')', _) if depth == 1 => return Ok(nodes),
            (')', _) => (depth, name, on_main_line) = (depth - 1, None, false),
            (';', _) => {
                name = None;
                nodes.extend(on_main_line.then(Vec::new));
            }
            ('[', None) => return fault(at, "a value has no property before it"),
            ('[', Some(name)) => {
                let raw = unescaped_names && ["PB", "PW"].contains(&name.as_str());
                let Some((value, length)) = value(&text[after..], raw) else {
                    return fault(at, "a `[` is never closed");
                };
                after += length;
                if let Some(node) = nodes.last_mut().filter(|_| on_main_line) {
                    node.push(Property {
                        name: name.clone(),
                        value,
                        at,
                    });
                }
            }
            _ if next.is_whitespace() => {}
            _ if next.is_ascii_alphabetic() => {
                let word = text[at..]
                    .split(|c: char| !c.is_ascii_alphabetic())
                    .next()
                    .unwrap_or_default();
                after = at + word.len();
                if !text[after..].trim_start().starts_with('[') {
                    return fault(
                        at,
                        &format!("`{}` has no value in square brackets", excerpt(word)),
                    );
                }
                name = Some(property_name(word));
            }
            _ => {
                return fault(
                    at,
                    &format!("`{}` does not belong here", excerpt(&text[at..after])),
                );
            }
        }
        at = after;
    }
    fault(at, "the record ends without its closing `)`")
}

/// Old files spell `AB` as `AddBlack`. No name that matters is longer than two letters.
fn property_name(word: &str) -> String {
    let capitals = word.contains(|c: char| c.is_ascii_uppercase());
    let letters = word.chars().filter(|c| !capitals || c.is_ascii_uppercase());
    letters.take(3).map(|c| c.to_ascii_uppercase()).collect()
}

/// The value that `text` starts with, and its length with the closing bracket.
fn value(text: &str, raw: bool) -> Option<(String, usize)> {
    if raw {
        return END_OF_NAME
            .find(text)
            .map(|end| (text[..end.start()].to_owned(), end.start() + 1));
    }
    let (mut value, mut chars) = (String::new(), text.char_indices());
    loop {
        match chars.next()? {
            (at, ']') => return Some((value, at + 1)),
            (_, '\\') => value.extend(Some(chars.next()?.1).filter(|c| !matches!(c, '\n' | '\r'))),
            (_, c) => value.push(c),
        }
    }
}
