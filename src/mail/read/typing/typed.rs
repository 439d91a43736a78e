//! What a person typed, by where it stands in the mail.

/// Lines without quotes. An empty one stands between two paragraphs.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Typed {
    pub body: Vec<String>,
    /// From the sign-off on. Probably a signature, though nothing marks it as one.
    pub closing: Vec<String>,
    /// What follows `--`.
    pub signature: Vec<String>,
    /// What stands among or under the quoted lines, when something is typed above them too.
    pub inline: Vec<String>,
    /// What is not ours in a copy of our mail that has no quote marks, or under it: a reply, a
    /// footer or older history.
    pub below: Vec<String>,
    /// Lines that have a quote mark, in a quote of our mail, although we did not write them.
    pub in_quote: Vec<String>,
}

impl Typed {
    /// In the order of the mail, without the empty ones or those `below` or `in_quote`.
    pub fn lines(&self) -> impl DoubleEndedIterator<Item = &String> {
        let parts = [&self.body, &self.closing, &self.signature, &self.inline];
        parts.into_iter().flatten().filter(|line| !line.is_empty())
    }

    /// Keeps those of [`Typed::lines`] whose index is in the range.
    pub fn keep(&mut self, wanted: std::ops::Range<usize>) {
        let mut indices = 0..;
        for part in [
            &mut self.body,
            &mut self.closing,
            &mut self.signature,
            &mut self.inline,
        ] {
            part.retain(|line| {
                line.is_empty() || indices.next().is_some_and(|at| wanted.contains(&at))
            });
        }
        // Under a banner and a quote there may be an ordinary reply.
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
