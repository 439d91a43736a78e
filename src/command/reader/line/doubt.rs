//! What in the words around a command speaks against it. Shapes work in any language. The lists of
//! words catch some of what shapes miss, and only ever add doubt.

use std::sync::LazyLock;

use regex::Regex;

use super::words::{cells_in, is_only_courtesy};
use crate::command::spelling::pattern;

/// A sentence of this many words that stops without punctuation may go on in the next line.
const UNFINISHED_WORDS: usize = 4;

/// Negation, condition, hesitation and delay. Beside a command, any of them is reason to ask.
static HEDGE: LazyLock<Regex> = LazyLock::new(|| {
    pattern(concat!(
        r"(?-u:\b)(?:no|not|nope|nah|never|or|if|unless|but|would|should|could|might|maybe",
        r"|perhaps|probably|possibly|guess|idea|tempt[a-z]*|consider[a-z]*|think[a-z]*|thought",
        r"|wonder[a-z]*|unsure|hm+|u+m+|er+m?|wait|sleep|check|first|later|tomorrow|tonight|yet",
        r"|final|draft|example|allowed|wish|too|was|bad|wrong|mistake|let me|[a-z]+n't",
        r"|need to|again|other game",
        r"|nein|nicht|oder|aber|falls|wenn|vielleicht|warte|moment|non|pas|ou|mais|peut|attends?",
        r"|si|pero|espera|quiz[a-z]*|vez|nao|forse|aspetta|nee|niet|wacht|misschien|nej|nei|inte",
        r"|ikke|kanske|kanskje|nie|ei)(?-u:\b)|não|нет|может|待|不|ない|かな",
    ))
});

/// Taking something back. On any line of the mail, this is reason to ask.
static RETRACTION: LazyLock<Regex> = LazyLock::new(|| {
    pattern(concat!(
        r"^\W*(?:(?:no|nope|nein|non|nee|nej|nei)\s*(?:[,.!]|wait|$)|(?:or|wait|hm+|actually",
        r"|p\.? ?s\.? (?:no|wait)|warte|attends|espera|aspetta|wacht)(?-u:\b))",
        r"|(?-u:\b)(?:w?h?oops|ups|ignore|disregard|instead|correction|typo|scratch|kidding|joking",
        r"|joke|cancel|undo|resign|i meant|make (?:it|that)|never ?mind|hold (?:on|off)|hang on",
        r"|no wait|second thoughts?|changed? my mind|take (?:it|that) back",
        r"|(?:don't|do not) (?:play|count)|not (?:sure|final|yet|playing|my move)|more time",
        r"|still thinking|just testing|other game|doch)(?-u:\b)",
    ))
});

/// Saying that no move comes now. What looks like one below it is more likely a signature.
static DELAY: LazyLock<Regex> = LazyLock::new(|| {
    pattern(concat!(
        r"(?-u:\b)(?:thinking|tomorrow|tonight|later|another day|(?:am|i'm) (?:away|out)",
        r"|out of (?:the )?office)(?-u:\b)",
    ))
});

static COPULA: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^(?:is|seems|looks|ist|wäre|est|serait|es|è) "));

/// Whether a remark on a command's own line may change its meaning.
pub fn hedges(remark: &str) -> bool {
    // "non, attends": a word and a comma are how a correction starts.
    let first_word = remark
        .trim_start_matches(|c: char| !c.is_alphanumeric())
        .split(' ')
        .next();
    let interjects = first_word
        .is_some_and(|word| word.ends_with(',') && !is_only_courtesy(&format!(" {word}")));
    interjects || has_sign_of_doubt(remark) || HEDGE.is_match(remark) || retracts(remark)
}

/// Doubt that needs no words.
pub fn has_sign_of_doubt(text: &str) -> bool {
    text.contains(['?', '❓', '🤔', '🤷', '😕']) || text.contains("..")
}

pub fn retracts(line: &str) -> bool {
    RETRACTION.is_match(line)
}

pub fn delays(line: &str) -> bool {
    DELAY.is_match(line)
}

/// Whether the next line may be the end of this one's sentence, or what it is about.
pub fn leads_on(line: &str) -> bool {
    let is_unfinished = line.ends_with(char::is_alphanumeric)
        && (line.split(' ').count() >= UNFINISHED_WORDS
            || cells_in(line).next().is_some()
            || HEDGE.is_match(line));
    is_unfinished || line.ends_with(':') || line.ends_with("..")
}

/// Whether this line, right under a command, may go on with it: "c3 / would be a mistake".
pub fn goes_on(line: &str) -> bool {
    let first_words: Vec<&str> = line.split(' ').take(2).collect();
    line.starts_with(char::is_lowercase)
        && (HEDGE.is_match(&first_words.join(" ")) || COPULA.is_match(line))
}

/// Whether a line is like "Riverside House", which makes a cell right above it part of an address.
pub fn is_label(line: &str) -> bool {
    let is_capitalised = |word: &str| !word.starts_with(char::is_lowercase);
    line.contains(' ')
        && line.ends_with(char::is_alphanumeric)
        && line.split(' ').all(is_capitalised)
}
