//! Finding the lines that a person typed in a mail, among its quotes, headings and signatures.

mod heading;
mod quote;
mod sent;
mod signature;

pub use quote::unwrapped;
pub use sent::{SentText, alphanumerics};

/// The lines of a mail that are not quotes, grouped by where they are. An empty line separates two
/// paragraphs.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Typed {
    /// The message itself, which is usually above the first quote.
    pub body: Vec<String>,
    /// The sign-off, such as "Best regards", and what follows it. This is probably a signature,
    /// although no `--` marks it as one.
    pub closing: Vec<String>,
    /// What follows `--`.
    pub signature: Vec<String>,
    /// The lines between or under the quoted lines, if something is typed above the quote too.
    pub inline: Vec<String>,
    /// The lines that we did not write, in or under a copy of our mail that has no quote marks.
    /// They may be a reply, a footer or older history.
    pub below: Vec<String>,
    /// Lines that have a quote mark, in a quote of our mail, although we did not write them.
    pub in_quote: Vec<String>,
    /// The first four of these together, as they were typed: not unwrapped, and with any `--` and
    /// horizontal rules.
    pub whole: Vec<String>,
}

impl Typed {
    /// The lines in the order of the mail, without empty ones and without `below` and `in_quote`.
    pub fn lines(&self) -> impl DoubleEndedIterator<Item = &String> {
        let parts = [&self.body, &self.closing, &self.signature, &self.inline];
        parts.into_iter().flatten().filter(|line| !line.is_empty())
    }

    /// Keeps only those of [`Typed::lines`] whose index is in the range.
    pub fn keep(&mut self, wanted: std::ops::Range<usize>) {
        let mut indices = 0..;
        self.retain(|_| indices.next().is_some_and(|at| wanted.contains(&at)));
    }

    /// Keeps only those of [`Typed::lines`] that pass the test.
    pub fn retain(&mut self, mut is_wanted: impl FnMut(&String) -> bool) {
        for part in [
            &mut self.body,
            &mut self.closing,
            &mut self.signature,
            &mut self.inline,
        ] {
            part.retain(|line| line.is_empty() || is_wanted(line));
        }
        // If only a gateway's banner was above the quote, the real reply is the text under the
        // quote.
        if self.body.iter().chain(&self.closing).all(String::is_empty) {
            self.body = std::mem::take(&mut self.inline);
        }
    }
}

/// Why a person's mail cannot be read.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unreadable {
    Encrypted,
    /// Its text is inside an smime.p7m file.
    OpaqueSigned,
    /// Outlook has packed its text into winmail.dat.
    Winmail,
    TooLarge,
    /// It has too much text.
    TooLong,
    /// It has too many parts, or they are nested too deeply.
    TooComplex,
}

/// The whole text of a mail, which may have come both as plain text and as HTML.
#[derive(Debug, Default)]
pub struct Text {
    /// The plain text, quotes included. If it was made from HTML, quotes are marked with `>`.
    pub plain: String,
    /// The HTML part converted to text, if the mail has both parts.
    pub html: Option<String>,
    /// Whether the HTML has struck-out text, which the plain part shows as ordinary text.
    pub has_struck_text: bool,
    pub sender_name: String,
    /// Whether the mail is neither a reply nor a forward.
    pub is_fresh: bool,
}

impl Text {
    /// Finds the typed lines. It uses the plain part, unless the HTML part is more faithful.
    pub fn typed(&self, sent: &SentText) -> Result<Typed, Unreadable> {
        let plain = quote::typed(&self.plain, self, sent)?;
        let html = self
            .html
            .as_ref()
            .and_then(|html| quote::typed(html, self, sent).ok());
        Ok(match html {
            Some(html) if self.has_struck_text || self.is_fuller(&html, &plain) => html,
            _ => plain,
        })
    }

    /// Whether the HTML part has something at its start that the plain part has lost.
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
