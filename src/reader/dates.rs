//! The dates of an absence in a sentence, such as "I'm away from 10 to 24 August".

use super::propose::Part;
use super::requests::Request;
use super::tokens::Kind;
use super::words::List;
use crate::command::{MailCommand, Written};

/// Only so many words of a mail are searched.
const MOST_WORDS: usize = 80;
/// The length of "from Monday the 10th of August to Monday the 24th of August".
const MOST_WORDS_IN_DATES: usize = 12;

/// The `vacation` command for the longest run of words that are dates, and whether they name a
/// month.
pub fn vacation(part: &Part) -> Option<(Written, bool)> {
    let prose = part.statements.iter().filter(|it| it.is_prose());
    let words = prose.flat_map(|it| it.line.folded.split(' '));
    let words = Vec::from_iter(words.take(MOST_WORDS));
    let runs = (1..=MOST_WORDS_IN_DATES)
        .rev()
        .flat_map(|it| words.windows(it));
    let is_word = |word: &&str| word.contains(char::is_alphanumeric);
    runs.filter(|run| run.first().is_some_and(is_word) && run.last().is_some_and(is_word))
        .find_map(|run| {
            let line = format!("vacation {}", run.join(" "));
            let line = line.trim_end_matches([',', '.', '!', '?']);
            let written = part.scene.vocabulary.parse(line).command()?;
            match written.command {
                MailCommand::VacationDates(dates) => Some((written, dates.has_month())),
                _ => None,
            }
        })
}

/// That command, if the prose has a word such as "away" in a clause without a negation. It needs a
/// month, because "I'm away until Monday" is mostly talk.
pub fn absence(part: &Part) -> Option<Written> {
    let prose = &part.prose;
    let cue = List::Cue(Request::named("vacation")?);
    let is_cue = |at| prose.is_in(at, cue) && !prose.has(prose.clause(at), List::Negations);
    let has_number = prose.tokens.iter().any(|it| it.kind == Kind::Number);
    if !has_number || !prose.all().any(is_cue) || part.scene.looks_automatic {
        return None;
    }
    vacation(part).and_then(|(written, has_month)| has_month.then_some(written))
}
