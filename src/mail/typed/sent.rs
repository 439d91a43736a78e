//! Recognising our own text in a reply, however it has been quoted, wrapped or run together.

use crate::mail::marks::{OLD_OPENING_MARK, find_closing_mark};

/// How many characters of a neighbouring line must match too. A short line that matches by itself
/// may be a command that the player has copied from our mail.
const CONTEXT: usize = 6;
/// A match of this many characters needs no context, because no command is as long.
const SURE_MATCH_LENGTH: usize = 48;
/// The same limit for a whole sentence. Its context may not match, because the HTML part has
/// pictures where the plain text has boards.
const SURE_SENTENCE_LENGTH: usize = 20;
/// How many words into a line we look for a quote that has lost its line breaks.
const MAX_WORDS_SEARCHED: usize = 200;

/// The text of the mails that a reply may quote. Only letters and digits are kept, because mail
/// programs change everything else.
#[derive(Default)]
pub struct SentText(String);

/// A text's letters and digits in lower case, which is the form in which quotes are compared.
pub fn alphanumerics(text: &str) -> String {
    text.chars()
        .filter(|c| c.is_alphanumeric())
        .flat_map(char::to_lowercase)
        .collect()
}

impl SentText {
    /// Each mail is given as its [`alphanumerics`].
    pub fn new(mails: &[String]) -> SentText {
        SentText(mails.join(" "))
    }

    pub(super) fn is_known(&self) -> bool {
        !self.0.is_empty()
    }

    /// For each line, whether it is part of one of our mails. A line without letters or digits
    /// never is.
    pub(super) fn find_in(&self, lines: &[String]) -> Vec<bool> {
        let letters: Vec<String> = lines.iter().map(|line| alphanumerics(line)).collect();
        let worded: Vec<usize> = (0..lines.len())
            .filter(|&at| !letters[at].is_empty())
            .collect();
        let mut found = vec![false; lines.len()];
        for (rank, &at) in worded.iter().enumerate() {
            let line = &letters[at];
            if !self.0.contains(line.as_str()) {
                continue;
            }
            let near = |ranks: std::ops::Range<usize>| -> String {
                worded[ranks]
                    .iter()
                    .map(|&at| letters[at].as_str())
                    .collect()
            };
            let before = near(rank.saturating_sub(CONTEXT)..rank);
            let after = near(rank + 1..worded.len().min(rank + 1 + CONTEXT));
            let before = before
                .get(before.floor_char_boundary(before.len().wrapping_sub(CONTEXT))..)
                .filter(|_| before.len() >= CONTEXT);
            let after = after
                .get(..after.ceil_char_boundary(CONTEXT))
                .filter(|_| after.len() >= CONTEXT);
            let is_sentence = lines[at].starts_with(char::is_uppercase) && lines[at].ends_with('.');
            found[at] = line.len() >= SURE_MATCH_LENGTH
                || (is_sentence && line.len() >= SURE_SENTENCE_LENGTH)
                || before.is_some_and(|before| self.0.contains(&format!("{before}{line}")))
                || after.is_some_and(|after| self.0.contains(&format!("{line}{after}")));
        }
        found
    }

    /// The byte at which our text begins, in a line that may have typed words before it.
    pub(super) fn start_within(&self, line: &str) -> Option<usize> {
        let marked = line
            .find(OLD_OPENING_MARK)
            .or_else(|| find_closing_mark(line));
        let spaces = line.match_indices(' ').map(|(at, _)| at + 1);
        let mut starts = std::iter::once(0).chain(spaces).take(MAX_WORDS_SEARCHED);
        let is_start = |&at: &usize| {
            let letters =
                alphanumerics(&line[at..line.ceil_char_boundary(at + 3 * SURE_MATCH_LENGTH)]);
            let start = letters.get(..letters.ceil_char_boundary(SURE_MATCH_LENGTH));
            letters.len() >= SURE_MATCH_LENGTH && start.is_some_and(|start| self.0.contains(start))
        };
        let known = self.is_known().then(|| starts.find(is_start)).flatten();
        known.into_iter().chain(marked).min()
    }
}
