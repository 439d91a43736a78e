//! Vacations in a sentence, such as "I'm away from 10 to 24 August". Wrong dates can cost a game, so
//! a request counts only if each of its words about time is understood.

use std::ops::Range;

use super::lines::Label;
use super::propose::Part;
use super::prose::Prose;
use super::requests::Request;
use super::statements::{Content, Statement};
use super::tokens::{Kind, Token, tokens};
use super::words::{List, count_in, in_any_language, starts_with_period};
use crate::command::{self, MailCommand, Mistake, Vocabulary, Written};

/// Only so many tokens of a mail are searched for dates.
const MOST_TOKENS: usize = 100;
/// The length of "from Monday, the 10th of August, to Monday, the 24th of August".
const MOST_TOKENS_IN_DATES: usize = 15;

/// A run of the prose's tokens that are the dates of a vacation.
struct Dates {
    run: Range<usize>,
    typed: String,
    has_month: bool,
}

/// Whether the prose has a word such as "holiday".
pub fn is_mentioned(part: &Part) -> bool {
    count_in(&part.prose.tokens, List::Vacations) > 0 && !part.scene.looks_automatic
}

/// Whether the prose is a request about a vacation, whatever the model thinks. Words for another
/// person need more than a mention, because "How was your holiday?" is talk.
pub fn is_requested(part: &Part) -> bool {
    let Part { scene, prose, .. } = part;
    let has_number = prose.tokens.iter().any(|it| it.kind == Kind::Number);
    let names_time = |it: &Statement| {
        (has_number || scene.vocabulary.starts_with(&it.line.folded, "vacation"))
            && times(&tokens(&it.line.folded), &scene.vocabulary).contains(&true)
    };
    let is_cue = |at| {
        prose.is_in(at, List::Cue(Request::VACATION))
            && !prose.has(prose.clause(at), List::Negations)
    };
    let is_for_us = !scene.takes_talk() && !scene.is_from_organisers;
    let mut lines = part.statements.iter().filter(|it| it.is_prose());
    (is_mentioned(part) && (is_for_us || is_called_off(prose) || lines.any(names_time)))
        || (has_number
            && !scene.looks_automatic
            && prose.all().any(is_cue)
            && dates(part).is_some_and(|it| it.has_month))
}

/// The command that the prose asks for, and whether it must be asked about. `is_return` says that it
/// looks like `vacation off`.
pub fn command(part: &Part, is_return: bool) -> Result<(Written, bool), Mistake> {
    let Part { scene, prose, .. } = part;
    let lengths = lengths(prose);
    let times = times(&prose.tokens, &scene.vocabulary);
    let is_in_length = |at| lengths.iter().any(|(run, _)| run.contains(&at));
    let is_unread =
        |at: usize| times[at] || (prose.tokens[at].kind == Kind::Number && !is_in_length(at));
    let is_called_off = is_called_off(prose);

    if prose.all().any(is_unread) {
        let dates = dates(part).ok_or(Mistake::BadVacation)?;
        // "For two weeks, from 10 to 24 August" says one thing twice.
        let is_more = |at| is_unread(at) || (is_in_length(at) && !dates.has_month);
        let has_more = prose
            .all()
            .any(|at| !dates.run.contains(&at) && is_more(at));
        let start = if is_called_off {
            "vacation off"
        } else {
            "vacation"
        };
        let written = scene.vocabulary.parse(&format!("{start} {}", dates.typed));
        let written = written.command().filter(|_| !has_more);
        return Ok((written.ok_or(Mistake::BadVacation)?, true));
    }
    let says_return = prose.has(prose.all(), List::Cue(Request::VACATION_OFF));
    let line = match &lengths[..] {
        _ if count_in(&prose.tokens, List::Extensions) > 0 => None,
        [] => (is_return || is_called_off).then(|| "vacation off".to_owned()),
        _ if is_called_off => None,
        // As in "Back from two weeks in Spain".
        _ if is_return && says_return => Some("vacation off".to_owned()),
        [(_, days), others @ ..] => {
            let agree = others.iter().all(|(_, other)| other == days);
            agree.then(|| format!("vacation {days}"))
        }
    };
    let written = line.and_then(|it| command::parse(&it).command());
    let is_doubtful = is_called_off || (is_return && !lengths.is_empty());
    Ok((written.ok_or(Mistake::BadVacation)?, is_doubtful))
}

/// Makes a mistake of an exact command whose time another line may change, as "from 20 Feb" does below
/// `vacation 10`.
pub fn refuse_if_qualified(all: &mut [Statement], vocabulary: &Vocabulary) {
    for at in 0..all.len() {
        let is_vacation = |it: &Written| it.command.is_about_vacation() && !it.has_password();
        if !all[at].line.label.is_said() || !all[at].command().is_some_and(is_vacation) {
            continue;
        }
        let own = tokens(&all[at].line.folded);
        let is_new = |word: &Token| own.iter().all(|it| it.plain != word.plain);
        let qualifies = |other: &Statement| {
            let words = tokens(&other.line.folded);
            let mut words = words.iter().zip(times(&words, vocabulary));
            words.any(|(word, is_time)| is_time && is_new(word))
        };
        let mut remarks = all
            .iter()
            .filter(|it| it.is_prose() && it.line.label != Label::Margin);
        if remarks.any(qualifies) {
            all[at].content = Content::Wrong(Mistake::BadVacation);
        }
    }
}

fn is_called_off(prose: &Prose) -> bool {
    let is_listed = in_any_language(&prose.tokens, &[List::CalledOff]);
    prose
        .all()
        .any(|at| is_listed[at] && !prose.has(prose.clause(at), List::Negations))
}

/// For each token, whether it speaks of a time other than now.
fn times(tokens: &[Token], vocabulary: &Vocabulary) -> Vec<bool> {
    let [is_listed, is_greeting, is_preposition] =
        [List::Times, List::Greetings, List::Prepositions]
            .map(|list| in_any_language(tokens, &[list]));
    let is_time = |(at, token): (usize, &Token)| {
        // "Jan", "may" and "sun" are other words too, and "Guten Morgen" is no date.
        let is_number = |at: usize| tokens.get(at).is_some_and(|it| it.kind == Kind::Number);
        let is_clear = token.plain.len() > 3
            || (at > 0 && is_preposition[at - 1])
            || (at.saturating_sub(1)..at + 2).any(is_number);
        is_listed[at] || (is_clear && !is_greeting[at] && vocabulary.names_day(&token.plain))
    };
    let is_ahead = in_any_language(tokens, &[List::Ahead]);
    let is_unit = |at: usize| tokens.get(at..).is_some_and(starts_with_period);
    // "In two weeks" is a time, and "for two weeks" a length.
    let is_later = |at: usize| is_ahead[at] && (is_unit(at + 1) || is_unit(at + 2));
    let all = tokens.iter().enumerate();
    all.map(|it| is_time(it) || is_later(it.0)).collect()
}

/// Each length of time that is named, in days, with its tokens.
fn lengths(prose: &Prose) -> Vec<(Range<usize>, u16)> {
    let length_at = |at: usize| {
        let days = prose.lists[at].iter().find_map(|list| match list {
            List::Period(days) => Some(*days),
            _ => None,
        })?;
        // "Ten whole days" has a word between, and the Polish "na tydzień" has no number.
        let mut before = (at.saturating_sub(2)..at).rev();
        let count = before.find_map(|at| Some((at, prose.number(at)?)));
        let (start, count) = count.or((days > 1).then_some((at, 1)))?;
        Some((start..at + 1, count.saturating_mul(days)))
    };
    prose.all().filter_map(length_at).collect()
}

/// The longest run of words that are dates. It may go on in the next line.
fn dates(part: &Part) -> Option<Dates> {
    let prose = &part.prose;
    let all = Vec::from_iter(
        prose
            .all()
            .take(MOST_TOKENS)
            .filter(|&at| prose.tokens[at].plain != "\n"),
    );
    let runs = (1..=MOST_TOKENS_IN_DATES)
        .rev()
        .flat_map(|it| all.windows(it));
    let mut runs = runs.filter(|run| {
        [run[0], run[run.len() - 1]]
            .iter()
            .all(|&at| prose.tokens[at].is_content())
    });
    runs.find_map(|run| {
        let range = |run: &[usize]| run[0]..run[run.len() - 1] + 1;
        let lines = run.chunk_by(|&a, &b| prose.statements[a] == prose.statements[b]);
        let typed = Vec::from_iter(lines.filter_map(|it| part.typed(range(it)))).join(" ");
        let parsed = part.scene.vocabulary.parse(&format!("vacation {typed}"));
        match parsed.command()?.command {
            MailCommand::VacationDates(dates) => Some(Dates {
                run: range(run),
                typed,
                has_month: dates.has_month(),
            }),
            _ => None,
        }
    })
}
