//! The dates of an absence in a sentence, such as "I'm away from 10 to 24 August".

use super::propose::Part;
use super::requests::Request;
use super::words::List;
use crate::command::{MailCommand, Written};

/// Only so many words of a mail are searched.
const MOST_WORDS: usize = 80;
/// The length of "from Monday the 10th of August to Monday the 24th of August".
const MOST_WORDS_IN_DATES: usize = 12;

/// The `vacation` command for the longest run of words that makes one with a month in it.
pub fn vacation(part: &Part) -> Option<Written> {
    let prose = part.statements.iter().filter(|it| it.is_prose());
    let words = prose.flat_map(|it| it.line.folded.split(' '));
    let words = Vec::from_iter(words.take(MOST_WORDS));
    let runs = (1..=MOST_WORDS_IN_DATES)
        .rev()
        .flat_map(|it| words.windows(it));
    let is_word = |word: &&str| word.contains(char::is_alphanumeric);
    runs.filter(|run| run.first().is_some_and(is_word) && run.last().is_some_and(is_word))
        .map(|run| run.join(" "))
        .filter(|run| run.contains(char::is_numeric))
        .find_map(|run| {
            let run = run.trim_end_matches([',', '.', '!', '?']);
            let parsed = part.scene.vocabulary.parse(&format!("vacation {run}"));
            parsed.command().filter(
                |it| matches!(it.command, MailCommand::VacationDates(dates) if dates.has_month()),
            )
        })
}

/// The same, if the prose has a word such as "away" in a clause without a negation.
pub fn absence(part: &Part) -> Option<Written> {
    let prose = &part.prose;
    let cue = List::Cue(Request::named("vacation")?);
    let is_cue = |at| prose.is_in(at, cue) && !prose.has(prose.clause(at), List::Negations);
    let is_absence = prose.all().any(is_cue) && !part.scene.looks_automatic;
    is_absence.then(|| vacation(part))?
}
