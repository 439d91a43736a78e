//! Time zones in a sentence, such as "My time zone is CET" and "I'm in Sydney".

use std::ops::Range;

use super::propose::Part;
use super::tokens::Kind;
use super::words::{List, count_in, in_any_language, longest_at_start};
use crate::command::Written;

/// Only so many tokens of a sentence are searched.
const MOST_TOKENS: usize = 20;
/// The length of "Europe / Isle of Man".
const MOST_TOKENS_IN_NAME: usize = 5;

/// Whether the prose has a word for a time zone.
pub fn is_mentioned(part: &Part) -> bool {
    count_in(&part.prose.tokens, List::TimeZones) > 0 && !part.scene.looks_automatic
}

/// The `set time zone` for a place in the sentence that mentions a time zone, or in a mail to us that
/// only says where its writer is.
pub fn command(part: &Part) -> Option<Written> {
    let Part { scene, prose, .. } = part;
    let set = |run: Range<usize>| {
        let place = part.typed(run)?;
        scene
            .vocabulary
            .parse(&format!("set time zone {place}"))
            .command()
    };
    let is_content = |&at: &usize| prose.tokens[at].is_content();
    if !is_mentioned(part) {
        let start = longest_at_start(&prose.tokens, &[List::Whereabouts])?;
        let last = prose.all().rfind(is_content)?;
        let is_alone = start <= last && prose.sentence(0).contains(&last);
        let is_for_us = !scene.takes_talk() && !scene.is_from_organisers && !scene.looks_automatic;
        return (is_alone && is_for_us).then(|| set(start..last + 1))?;
    }
    let is_mention = in_any_language(&prose.tokens, &[List::TimeZones]);
    let sentence = prose.sentence(is_mention.iter().position(|&it| it)?);
    if prose.has(sentence.clone(), List::Negations) {
        return None;
    }
    let last = sentence.clone().rfind(is_content)?;
    let all = Vec::from_iter((sentence.start + 1..=last).take(MOST_TOKENS));
    let runs = (1..=MOST_TOKENS_IN_NAME)
        .rev()
        .flat_map(|it| all.windows(it));
    let runs = runs.map(|run| run[0]..run[run.len() - 1] + 1);
    // The German "ist" and the French "est" are no abbreviations.
    let is_name = |run: &Range<usize>| {
        let first = &prose.tokens[run.start];
        first.is_capitalised
            || (run.end > last && (first.kind != Kind::Pause || first.plain == "-"))
    };
    runs.filter(is_name).find_map(set)
}
