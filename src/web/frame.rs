//! The HTML around every page.

use askama::Template;
use serde::Serialize;

/// The part of a page that differs from the others. What it serialises is the page's JSON.
pub(super) trait Page: Template + Serialize {
    fn title(&self) -> String;
}

#[derive(Template)]
#[template(path = "web/frame.html")]
pub(super) struct Frame<'a> {
    pub club: &'a str,
    pub title: &'a str,
    pub content: &'a str,
    /// The link to the same page as JSON.
    pub json: Option<&'a str>,
}
