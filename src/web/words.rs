//! Messages as HTML, in the language of one page.
//!
//! A translation is never taken for markup. It is escaped, and then what stands in backticks becomes
//! `<code>`, and each [`name`] becomes `<bdi>`. A browser's translator is told to leave both alone.
//! A name at the start of a sentence is not capitalised, since it starts with its mark.

use std::fmt;
use std::sync::Arc;

use anyhow::Result;
use askama::filters::{Html, HtmlSafe, escape};

use crate::club::{ANONYMOUS, DELETED, NEWCOMER, Side, StoredGame};
use crate::mail::printable;
use crate::wording::{Argument, Language, Message, capitalised, messages};

messages! {
    PageUnnamed { why: &'static str, number: String },
}

/// Unicode's isolates, which carry the bounds of a name through a message.
const NAME_STARTS: char = '\u{2068}';
const NAME_ENDS: char = '\u{2069}';
/// The value of the variable that [`Words::around`] leaves out.
pub(super) const GAP: &str = "\u{fffc}";

/// HTML that a template inserts as it is.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Markup(String);

impl HtmlSafe for Markup {}

impl fmt::Display for Markup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// A name, or other text that a person typed, to fill a variable with.
pub(super) fn name(text: impl ToString) -> Message {
    Message::Verbatim(marked(&text.to_string()))
}

/// A player's [`name`], or the words that stand for it.
pub(super) fn player_name(stored: &str) -> Message {
    unnamed(stored).unwrap_or_else(|| name(stored))
}

/// The words for a stand-in such as `anonymous-7`. It is `None` for a real name.
pub(super) fn unnamed(stored: &str) -> Option<Message> {
    let kinds = [
        (ANONYMOUS, "hidden"),
        (DELETED, "deleted"),
        (NEWCOMER, "new"),
    ];
    kinds.into_iter().find_map(|(prefix, why)| {
        let number = printable(stored.strip_prefix(prefix)?);
        Some(PageUnnamed { why, number }.into())
    })
}

fn marked(name: &str) -> String {
    format!("{NAME_STARTS}{}{NAME_ENDS}", printable(name))
}

/// Puts messages into the words of a page.
#[derive(Clone)]
pub(super) struct Words {
    pub language: Arc<Language>,
}

impl Words {
    /// The words without markup, for an attribute.
    pub fn text(&self, message: impl Argument) -> Result<String> {
        Ok(self.raw(message)?.replace([NAME_STARTS, NAME_ENDS], ""))
    }

    pub fn html(&self, message: impl Argument) -> Result<Markup> {
        Ok(markup(&self.raw(message)?))
    }

    /// Like [`Words::text`], with a capital first letter.
    pub fn title(&self, message: impl Argument) -> Result<String> {
        Ok(capitalised(&self.raw(message)?).replace([NAME_STARTS, NAME_ENDS], ""))
    }

    /// Like [`Words::html`], with a capital first letter.
    pub fn heading(&self, message: impl Argument) -> Result<Markup> {
        Ok(markup(&capitalised(&self.raw(message)?)))
    }

    /// What stands before and after the message's [`GAP`], where a template puts an element of its
    /// own, such as a link.
    pub fn around(&self, message: impl Argument) -> Result<[Markup; 2]> {
        let words = self.raw(message)?;
        let (before, after) = words.split_once(GAP).unwrap_or((&words, ""));
        Ok([markup(before), markup(&after.replace(GAP, ""))])
    }

    /// A copy of the game, for which any message has its players as [`player_name`] gives them.
    pub fn with_marked_names(&self, stored: &StoredGame) -> Result<StoredGame> {
        let mut copy = stored.clone();
        for side in &mut copy.sides {
            if let Side::Person { name, .. } = side {
                *name = marked(&self.text(player_name(name))?);
            }
        }
        Ok(copy)
    }

    fn raw(&self, message: impl Argument) -> Result<String> {
        self.language.words(&message.into_message())
    }
}

fn markup(words: &str) -> Markup {
    let Ok(escaped) = escape(words, Html);
    let mut html = String::new();
    let (mut in_code, mut in_name) = (false, false);
    for c in escaped.to_string().chars() {
        match c {
            NAME_STARTS | NAME_ENDS => {
                in_name = c == NAME_STARTS;
                html += if in_name {
                    "<bdi translate=\"no\">"
                } else {
                    "</bdi>"
                };
            }
            '`' if !in_name => {
                in_code = !in_code;
                html += if in_code {
                    "<code translate=\"no\">"
                } else {
                    "</code>"
                };
            }
            _ => html.push(c),
        }
    }
    if in_code {
        html += "</code>";
    }
    Markup(html)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_stays_text_and_no_element_is_left_open() {
        let words = format!("<i> {} `play", marked("<b>`\u{2069}"));
        assert_eq!(
            markup(&words).0,
            "&#60;i&#62; <bdi translate=\"no\">&#60;b&#62;`</bdi> <code translate=\"no\">play</code>"
        );
    }
}
