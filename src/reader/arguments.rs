//! Finding in prose what a request needs: a board's size, an address or a name.

use std::ops::Range;

use super::guesses::note_to_organisers;
use super::propose::Part;
use super::prose::Prose;
use super::requests::Request;
use super::tokens::Kind;
use super::vacation;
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
        "vacation" => return vacation::command(part, false),
        "vacation off" => return vacation::command(part, true),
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
