//! Converting HTML to lines of text, with `> ` before the quoted ones.

use std::borrow::Cow;
use std::sync::LazyLock;

use ego_tree::iter::Edge;
use html5ever::tendril::TendrilSink;
use regex::Regex;
use scraper::node::Element;
use scraper::{Html, HtmlTreeSink, Node};

use crate::mail::text::pattern;
use crate::mail::typed::Unreadable;

const MAX_DEPTH: usize = 256;
const MAX_NODES: usize = 200_000;
/// The most input that may yield no new node. Such input is one huge tag, and the parser compares
/// every pair of its attributes.
const MAX_TAG_BYTES: usize = 32 << 10;
const CHUNK_BYTES: usize = 1 << 10;

const BLOCKS: &[&str] = &[
    "address",
    "article",
    "blockquote",
    "center",
    "dd",
    "div",
    "dt",
    "footer",
    "h1",
    "h2",
    "h3",
    "h4",
    "h5",
    "h6",
    "header",
    "hr",
    "li",
    "p",
    "pre",
    "section",
    "table",
    "tr",
];
const HIDDEN: &[&str] = &["head", "script", "style", "template", "title"];
const STRUCK: &[&str] = &["del", "s", "strike"];

static COMMENT_OR_IMAGE: LazyLock<Regex> =
    LazyLock::new(|| pattern(r#"(?is)<!--.*?(?:-->|$)|(?<before>["'(=])data:[a-z]+/[^"'()<>]*"#));

/// Drops what is large and holds no text: Outlook's comments, and pictures pasted in as `data:`
/// addresses.
pub(super) fn without_comments_and_images(html: &str) -> Cow<'_, str> {
    COMMENT_OR_IMAGE.replace_all(html, "$before")
}

#[derive(Default)]
pub(super) struct Flattened {
    pub text: String,
    /// Whether the sender struck something out. It is left out of `text`.
    pub has_struck_text: bool,
}

pub(super) fn to_text(html: &str) -> Result<Flattened, Unreadable> {
    let document = parse_within_limits(html)?;
    let mut writer = TextWriter::default();
    let mut skipping = None;
    let mut has_struck_text = false;
    for edge in document.tree.root().traverse() {
        match (edge, skipping) {
            (Edge::Close(node), Some(id)) if node.id() == id => skipping = None,
            (_, Some(_)) => {}
            (Edge::Open(node), None) => match node.value() {
                Node::Text(text) => writer.text(text),
                Node::Element(element) if is_hidden(element) => skipping = Some(node.id()),
                Node::Element(element) if is_struck(element) => {
                    has_struck_text = true;
                    skipping = Some(node.id());
                }
                // A signature element is only skipped if there is text above it. Otherwise the
                // person has typed inside it.
                Node::Element(element) if is_signature(element) && writer.has_text => {
                    skipping = Some(node.id())
                }
                Node::Element(element) => writer.cross(element, 1),
                _ => {}
            },
            (Edge::Close(node), None) => {
                if let Node::Element(element) = node.value() {
                    writer.cross(element, -1);
                }
            }
        }
    }
    writer.end_line();
    Ok(Flattened {
        text: writer.done,
        has_struck_text,
    })
}

/// Parses HTML a chunk at a time, and gives up if it gets too complex. The parser's time grows with
/// the square of the depth of nesting.
fn parse_within_limits(html: &str) -> Result<Html, Unreadable> {
    let sink = HtmlTreeSink::new(Html::new_document());
    let mut parser = html5ever::parse_document(sink, html5ever::ParseOpts::default());
    let mut rest = html;
    let mut last_progress = (0, 0);
    let mut stalled_bytes = 0;
    while !rest.is_empty() {
        let (chunk, after) = rest.split_at(rest.ceil_char_boundary(CHUNK_BYTES));
        parser.process(chunk.into());
        rest = after;

        let document = parser.tokenizer.sink.sink.0.borrow();
        let nodes = document.tree.nodes().len();
        let newest = document.tree.nodes().next_back();
        let newest_text = newest.and_then(|node| node.value().as_text());
        let progress = (nodes, newest_text.map_or(0, |text| text.len()));
        if progress == last_progress {
            stalled_bytes += chunk.len();
        } else {
            last_progress = progress;
            stalled_bytes = 0;
        }
        let depth = newest.map_or(0, |node| node.ancestors().count());
        if depth > MAX_DEPTH || nodes > MAX_NODES || stalled_bytes > MAX_TAG_BYTES {
            return Err(Unreadable::TooComplex);
        }
    }
    Ok(parser.finish())
}

fn has_style(element: &Element, rule: &str) -> bool {
    let style = element.attr("style").unwrap_or_default();
    style.to_ascii_lowercase().replace(' ', "").contains(rule)
}

fn is_hidden(element: &Element) -> bool {
    HIDDEN.contains(&element.name())
        || element.attr("hidden").is_some()
        || has_style(element, "display:none")
}

fn is_struck(element: &Element) -> bool {
    STRUCK.contains(&element.name()) || has_style(element, "line-through")
}

fn is_signature(element: &Element) -> bool {
    element
        .classes()
        .any(|class| matches!(class, "gmail_signature" | "moz-signature"))
}

#[derive(Default)]
struct TextWriter {
    done: String,
    line: String,
    quote_depth: i32,
    pre_depth: i32,
    has_text: bool,
}

impl TextWriter {
    fn text(&mut self, text: &str) {
        self.has_text |= self.quote_depth == 0 && !text.trim().is_empty();
        for c in text.chars() {
            match c {
                '\n' if self.pre_depth > 0 => self.end_line(),
                c if c.is_ascii_whitespace()
                    && (self.line.is_empty() || self.line.ends_with(' ')) => {}
                c if c.is_ascii_whitespace() => self.line.push(' '),
                c => self.line.push(c),
            }
        }
    }

    /// Enters an element (`step` 1) or leaves it (-1).
    fn cross(&mut self, element: &Element, step: i32) {
        let name = element.name();
        if (name == "br" && step == 1) || (BLOCKS.contains(&name) && !self.line.is_empty()) {
            self.end_line();
        }
        match name {
            "blockquote" => self.quote_depth += step,
            "pre" => self.pre_depth += step,
            "td" | "th" => self.text(" "),
            "hr" if step == 1 => {
                self.text("________");
                self.end_line();
            }
            _ => {}
        }
    }

    fn end_line(&mut self) {
        self.done += if self.quote_depth > 0 { "> " } else { "" };
        self.done.extend(self.line.drain(..).chain(['\n']));
    }
}
