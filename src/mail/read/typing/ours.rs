//! Knowing our own words again, however they have been quoted, wrapped or flattened.

use crate::mail::marks::{CLOSING_MARK, OPENING_MARK};

/// How many letters of a neighbouring line must agree too. A line that agrees by itself may be a
/// command that the player has copied.
const CONTEXT: usize = 6;
/// So many letters in a row are ours without any context. No command is as long.
const UNMISTAKABLE: usize = 48;
/// The same for a whole sentence. It may have no context, since the HTML has pictures in place of
/// the text's boards.
const UNMISTAKABLE_SENTENCE: usize = 20;
/// How far into a line a flattened quote is looked for.
const MOST_WORDS: usize = 200;

/// The letters and digits of mails that we sent, which are all that survives every mail program.
#[derive(Default)]
pub struct Ours(String);

/// What is kept of a mail's text, in order to know it again.
pub fn alphanumerics(text: &str) -> String {
    text.chars()
        .filter(|c| c.is_alphanumeric())
        .flat_map(char::to_lowercase)
        .collect()
}

impl Ours {
    /// Each mail is given as its [`alphanumerics`].
    pub fn new(mails: &[String]) -> Ours {
        Ours(mails.join(" "))
    }

    pub(super) fn is_known(&self) -> bool {
        !self.0.is_empty()
    }

    /// For each line, whether it is part of one of the mails. One with no letters never is.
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
            found[at] = line.len() >= UNMISTAKABLE
                || (is_sentence && line.len() >= UNMISTAKABLE_SENTENCE)
                || before.is_some_and(|before| self.0.contains(&format!("{before}{line}")))
                || after.is_some_and(|after| self.0.contains(&format!("{line}{after}")));
        }
        found
    }

    /// Where our words begin in a line that has other words before them.
    pub(super) fn start_within(&self, line: &str) -> Option<usize> {
        let marked = [OPENING_MARK, CLOSING_MARK]
            .iter()
            .filter_map(|mark| line.find(mark))
            .min();
        let spaces = line.match_indices(' ').map(|(at, _)| at + 1);
        let mut starts = std::iter::once(0).chain(spaces).take(MOST_WORDS);
        let is_start = |&at: &usize| {
            let letters = alphanumerics(&line[at..line.ceil_char_boundary(at + 3 * UNMISTAKABLE)]);
            let start = letters.get(..letters.ceil_char_boundary(UNMISTAKABLE));
            letters.len() >= UNMISTAKABLE && start.is_some_and(|start| self.0.contains(start))
        };
        let known = self.is_known().then(|| starts.find(is_start)).flatten();
        known.into_iter().chain(marked).min()
    }
}
