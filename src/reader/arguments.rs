//! Finding in prose what a request needs: a number of days, a board's size, an address or a name.

use std::ops::Range;

use super::dates;
use super::guesses::note_to_organisers;
use super::propose::Part;
use super::prose::Prose;
use super::requests::Request;
use super::tokens::Kind;
use super::words::List;
use crate::command::{self, Mistake, Written};

/// The command for a request, and whether any of its arguments had to be guessed.
pub fn command_for(request: Request, part: &Part) -> Result<(Written, bool), Mistake> {
    let prose = &part.prose;
    let typed = |run| part.typed(run);
    let name = request.name();
    let (argument, is_guessed, example) = match name {
        "organiser" => return Ok((note_to_organisers(part), true)),
        "name" => (
            last_name(prose, request).and_then(typed).map(str::to_owned),
            true,
            "name NEW",
        ),
        "vacation" => {
            let periods = periods(prose);
            match dates::vacation(part) {
                Some((written, has_month)) if has_month || periods.is_empty() => {
                    return Ok((written, true));
                }
                None if periods.is_empty() => return Err(Mistake::BadVacation),
                _ => {}
            }
            (
                periods.first().map(u16::to_string),
                periods.len() > 1,
                "vacation 10",
            )
        }
        "challenge" => {
            let mut addresses = prose
                .all()
                .filter(|&at| prose.tokens[at].kind == Kind::Address);
            let first = addresses.next().and_then(|at| typed(at..at + 1));
            (
                first.map(str::to_owned),
                addresses.next().is_some(),
                "challenge NAME",
            )
        }
        _ if name.starts_with("play") => {
            let size = board_size(prose).map(|size| format!("size {size}"));
            let is_guessed = size.is_none()
                && prose
                    .all()
                    .any(|at| prose.tokens[at].kind == Kind::Number || prose.number(at) > Some(2));
            (size.or(Some(String::new())), is_guessed, "play size 9")
        }
        _ => (Some(String::new()), false, name),
    };
    let written = argument.and_then(|it| command::parse(format!("{name} {it}").trim()).command());
    Ok((written.ok_or(Mistake::usage(example))?, is_guessed))
}

/// The different lengths of time that are named, in days.
fn periods(prose: &Prose) -> Vec<u16> {
    let mut periods = Vec::new();
    for at in prose.all() {
        for list in &prose.lists[at] {
            if let List::Period(days) = *list {
                // "Ten whole days" has a word between, and "next week" has no number.
                let count = (at.saturating_sub(2)..at)
                    .rev()
                    .find_map(|at| prose.number(at));
                let length = count
                    .or((days > 1).then_some(1))
                    .map(|it| it.saturating_mul(days));
                periods.extend(length.filter(|it| !periods.contains(it)));
            }
        }
    }
    periods
}

/// The side in "9x9", "size nine" or "seven by seven".
fn board_size(prose: &Prose) -> Option<u16> {
    prose.all().find_map(|at| {
        if let Some((side, _)) = prose.tokens[at].plain.split_once('x') {
            return side.parse().ok();
        }
        let side = prose.number(at).filter(|&side| side > 2)?;
        let is_size = prose.has(at.saturating_sub(1)..at + 2, List::Sizes);
        (is_size || prose.number(at + 2) == Some(side)).then_some(side)
    })
}

/// The tokens of the name in "challenge Ann Lee please": the last run of capitalised words that
/// does not start a sentence, or else the last word.
fn last_name(prose: &Prose, request: Request) -> Option<Range<usize>> {
    let known = [List::Courtesies, List::Thanks, List::Cue(request)];
    let is_word = |at: usize| {
        prose.tokens[at].kind == Kind::Word && !known.iter().any(|&list| prose.is_in(at, list))
    };
    let is_name = |at: usize| {
        let token = &prose.tokens[at];
        is_word(at)
            && token.is_capitalised
            && token.plain.len() > 1
            && prose.sentence(at).start < at
    };
    let last = prose.all().rfind(|&at| is_name(at));
    let last = last.or_else(|| prose.all().rfind(|&at| is_word(at)))?;
    let first = (0..=last).rev().take_while(|&at| is_name(at)).last();
    Some(first.unwrap_or(last)..last + 1)
}
