//! The answer to a person's mail: acting on it, asking about it, or explaining.

use anyhow::Result;

use super::meaning::weigh::Verdict;
use super::meaning::{answers, decrees, each_game, explain, other_address, questions};
use super::obey;
use super::refuse::refuse;
use super::sender::authenticate::Request;
use crate::command::{Candidate, MailCommand, Reading};
use crate::referee::actor::Role;
use crate::referee::outbox::Outbox;
use crate::referee::refusal::{FollowUp, Refusal};
use crate::referee::tx::Tx;

/// `allowance` is how many letters may be written to the sender.
pub fn respond(
    tx: Tx,
    outbox: &mut Outbox,
    request: &mut Request,
    mut reading: Reading,
    first_line: Option<&String>,
    allowance: usize,
) -> Result<()> {
    let mut sure: Vec<Candidate> = reading
        .candidates
        .extract_if(.., |it| it.has_password())
        .collect();
    let may_have_games = request.sender.role != Role::Outsider;
    if request.has_unknown_key
        && may_have_games
        && sure.is_empty()
        && depends_on_answered_mail(&reading)
    {
        return explain::unknown_mail(tx, outbox, request);
    }
    if let Some(key) = &request.foreign_key
        && sure.is_empty()
        && other_address::speaks_for_recipient(&reading)
    {
        return other_address::answer(tx, outbox, request, key, &reading);
    }
    let was_asked = request.held.is_some();
    if allowance > 0 {
        let mut has_replied = answers::resolve(tx, outbox, request, &mut reading)?;
        has_replied |= decrees::propose(tx, outbox, request, &mut reading)?;
        request.sender.has_other_words = reading.has_other_words;
        for mistake in &reading.mistakes {
            let refusal = Refusal::with(mistake.clone(), FollowUp::FirstSteps);
            refuse(tx, outbox, request, request.sender.game, refusal)?;
        }
        each_game::explain_unread(tx, outbox, request, &reading)?;
        let has_refused = !reading.mistakes.is_empty() || !reading.unread.is_empty();
        for verdict in each_game::verdicts(tx, request, &reading)? {
            match verdict {
                Verdict::Act(candidates) => sure = [candidates, sure].concat(),
                Verdict::Ask(candidates, doubt) => {
                    questions::ask(tx, outbox, request, &candidates, Some(doubt))?
                }
                Verdict::Choose(meanings) => {
                    explain::several_meanings(tx, outbox, request, &meanings)?
                }
                Verdict::Impossible(meaning, refusal) => {
                    explain::impossible(tx, outbox, request, &meaning, refusal)?
                }
                Verdict::Explain if has_replied || has_refused || !sure.is_empty() => {}
                Verdict::Explain => explain::no_meaning(tx, outbox, request, first_line)?,
            }
        }
    }
    obey::carry_out(tx, outbox, request, &sure, &reading.chat, allowance)?;
    // A move that we had to ask about was not plain, and gets its receipt.
    for draft in &mut outbox.drafts {
        draft.is_plain_move &= !was_asked;
    }
    Ok(())
}

fn depends_on_answered_mail(reading: &Reading) -> bool {
    let depends = |it: &Candidate| {
        matches!(it.command, MailCommand::InGame(..) | MailCommand::Answer(_)) && !it.pbem_style
    };
    reading.candidates.is_empty() || reading.candidates.iter().any(depends)
}
