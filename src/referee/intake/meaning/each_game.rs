//! A reply to a mail about several games, in which a bad line must not spoil the good ones.

use anyhow::Result;

use super::describe::quote;
use super::weigh::{Verdict, weigh};
use crate::club::GameId;
use crate::command::{Candidate, Reading};
use crate::referee::intake::refuse::refuse;
use crate::referee::intake::sender::authenticate::Request;
use crate::referee::outbox::Outbox;
use crate::referee::refusal::Refusal;
use crate::referee::tx::Tx;
use crate::wording::messages;

messages! {
    UnreadLine { line: String },
}

/// One verdict for any other mail. Here each game's lines are weighed apart, and what is in doubt
/// becomes one question.
pub fn verdicts(tx: Tx, request: &Request, reading: &Reading) -> Result<Vec<Verdict>> {
    if request.games.is_empty() || reading.candidates.is_empty() {
        return Ok(vec![weigh(tx, request, reading)?]);
    }
    let mut verdicts = Vec::new();
    let mut sure = Vec::new();
    let mut unsure = Vec::new();
    let mut first_doubt = None;
    for candidates in by_game(&reading.candidates, request.sender.game) {
        let part = Reading {
            candidates,
            ..reading.clone()
        };
        match weigh(tx, request, &part)? {
            Verdict::Act(candidates) => sure.extend(candidates),
            Verdict::Ask(candidates, doubt) => {
                unsure.extend(candidates);
                first_doubt.get_or_insert(doubt);
            }
            other => verdicts.push(other),
        }
    }
    verdicts.insert(0, Verdict::Act(sure));
    verdicts.extend(first_doubt.map(|doubt| Verdict::Ask(unsure, doubt)));
    Ok(verdicts)
}

/// Tells of each line that has a game's number and nothing that we can read, above that board.
pub fn explain_unread(
    tx: Tx,
    outbox: &mut Outbox,
    request: &Request,
    reading: &Reading,
) -> Result<()> {
    for (game, line) in &reading.unread {
        let refusal = Refusal::new(UnreadLine { line: quote(line) });
        refuse(tx, outbox, request, Some(*game), refusal)?;
    }
    Ok(())
}

/// In the order of each game's first line. `answered` is the game of a line without a number.
fn by_game(candidates: &[Candidate], answered: Option<GameId>) -> Vec<Vec<Candidate>> {
    let game_of = |candidate: &Candidate| candidate.game().or(answered);
    let mut groups: Vec<Vec<Candidate>> = Vec::new();
    for candidate in candidates {
        match groups
            .iter_mut()
            .find(|it| game_of(&it[0]) == game_of(candidate))
        {
            Some(group) => group.push(candidate.clone()),
            None => groups.push(vec![candidate.clone()]),
        }
    }
    groups
}
