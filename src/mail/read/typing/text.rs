//! The text of a mail, which may have come both plain and as HTML.

use super::ours::{Ours, alphanumerics};
use super::quote;
use super::typed::{Typed, Unreadable};

#[derive(Debug, Default)]
pub struct Text {
    /// With its quotes. HTML quotes are marked as plain ones are.
    pub plain: String,
    /// The HTML alternative as text, where there are both.
    pub html: Option<String>,
    pub has_struck_text: bool,
    pub sender_name: String,
}

impl Text {
    /// Reads the plain part, unless the HTML knows more.
    pub fn typed(&self, ours: &Ours) -> Result<Typed, Unreadable> {
        let plain = quote::typed(&self.plain, &self.sender_name, ours)?;
        let html = self
            .html
            .as_ref()
            .and_then(|html| quote::typed(html, &self.sender_name, ours).ok());
        Ok(match html {
            Some(html) if self.has_struck_text || self.is_fuller(&html, &plain) => html,
            _ => plain,
        })
    }

    fn is_fuller(&self, html: &Typed, plain: &Typed) -> bool {
        let first_line = |typed: &Typed| typed.lines().next().map(|line| alphanumerics(line));
        match (first_line(html), first_line(plain)) {
            // Yahoo and Samsung lose line breaks in the plain part.
            (Some(html), Some(plain)) if plain.starts_with(&html) && plain != html => {
                !self.plain.contains("://")
            }
            // The plain part is only a placeholder.
            (Some(html), _) => !alphanumerics(&self.plain).contains(&html),
            (None, Some(plain)) => self.html.as_ref().is_some_and(|html| {
                !html.trim().is_empty() && !alphanumerics(html).contains(&plain)
            }),
            (None, None) => false,
        }
    }
}
