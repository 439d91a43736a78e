//! Choosing between acting, asking and explaining.

use anyhow::Result;

use super::rehearse::refusal_of;
use super::target::game_of;
use crate::club::GameId;
use crate::command::{Action, Candidate, Doubt, MailCommand, Mention, Reading, TypedMove};
use crate::hex::Move;
use crate::referee::intake::sender::authenticate::Request;
use crate::referee::refusal::Refusal;
use crate::referee::tx::Tx;

pub enum Verdict {
    Act(Vec<Candidate>),
    /// There is one likely meaning.
    Ask(Vec<Candidate>, Doubt),
    /// There are several.
    Choose(Vec<Candidate>),
    /// There is one likely meaning, and it cannot be done.
    Impossible(Candidate, Refusal),
    /// There is none.
    Explain,
}

/// Candidates with a password are not weighed: they are never in doubt.
pub fn weigh(tx: Tx, request: &Request, reading: &Reading) -> Result<Verdict> {
    let mut candidates = reading.candidates.clone();
    // People speak of playing all through a game, and seldom mean another one.
    let is_game_talk = |it: &Candidate| {
        it.doubt == Some(Doubt::Guess) && matches!(it.command, MailCommand::Play(_))
    };
    if request.sender.game.is_some() {
        candidates.retain(|candidate| !is_game_talk(candidate));
    }
    if candidates.is_empty() {
        return Ok(Verdict::Explain);
    }
    doubt_move_numbers(tx, request, reading, &mut candidates)?;
    let mut at = 0;
    while at < candidates.len() {
        if let Some(choices) = settle_game(tx, request, &reading.mentions, &mut candidates, at)? {
            return Ok(Verdict::Choose(choices));
        }
        if let Some(choices) = settle_move(tx, request, reading, &mut candidates, at)? {
            return Ok(Verdict::Choose(choices));
        }
        at += 1;
    }
    let Some((doubted, doubt)) = candidates
        .iter()
        .find_map(|it| Some((it.clone(), it.doubt?)))
    else {
        return Ok(Verdict::Act(candidates));
    };
    Ok(match refusal_of(tx, request, &candidates)? {
        Some(refusal) => Verdict::Impossible(doubted, refusal),
        None => Verdict::Ask(candidates, doubt),
    })
}

/// In reply to a board whose next move is the seventh, `7: f6` need not mean game 7.
fn doubt_move_numbers(
    tx: Tx,
    request: &Request,
    reading: &Reading,
    candidates: &mut [Candidate],
) -> Result<()> {
    let Some(answered) = request
        .sender
        .game
        .filter(|_| !reading.bare_numbers.is_empty())
    else {
        return Ok(());
    };
    let next = tx.db.game(answered)?.game.moves().len() as i64 + 1;
    let is_ambiguous = |game: GameId| {
        game != answered
            && reading.bare_numbers.contains(&game)
            && [next, (next + 1) / 2].contains(&game.0)
    };
    for candidate in candidates {
        if candidate.is_move() && candidate.game().is_some_and(is_ambiguous) {
            candidate.doubt.get_or_insert(Doubt::OtherGame);
        }
    }
    Ok(())
}

/// Deals with the number of another of the player's games. Returns the choices if several are left.
fn settle_game(
    tx: Tx,
    request: &Request,
    mentions: &[Mention],
    candidates: &mut [Candidate],
    at: usize,
) -> Result<Option<Vec<Candidate>>> {
    let candidate = candidates[at].clone();
    let is_open_to_doubt =
        matches!(candidate.command, MailCommand::InGame(None, _)) && !candidate.is_harmless();
    let player = request.sender.player_id(tx)?;
    let Some(player) = player.filter(|_| is_open_to_doubt && !mentions.is_empty()) else {
        return Ok(None);
    };
    let answered = game_of(tx, request, &candidate)?.map(|record| record.id);
    let own: Vec<GameId> = tx
        .db
        .open_games_of(player)?
        .iter()
        .map(|record| record.id)
        .collect();
    let mut others = mentions
        .iter()
        .filter(|it| own.contains(&it.game) && Some(it.game) != answered);
    let Some(other) = others.clone().find(|it| it.is_heading).or(others.next()) else {
        return Ok(None);
    };
    let there = Candidate {
        doubt: Some(Doubt::OtherGame),
        ..candidate.clone().in_game(other.game)
    };
    let is_possible_there = refusal_of(tx, request, std::slice::from_ref(&there))?.is_none();
    match answered {
        Some(here) if !other.is_heading && is_possible_there => {
            return Ok(Some(vec![there, candidate.in_game(here)]));
        }
        Some(_) if !other.is_heading => candidates[at] = candidate.doubted(Doubt::OtherGame),
        _ => candidates[at] = there,
    }
    Ok(None)
}

/// Deals with whatever else the mail may mean in place of a move: another cell, or an ending.
/// Returns the choices if several are left.
fn settle_move(
    tx: Tx,
    request: &Request,
    reading: &Reading,
    candidates: &mut Vec<Candidate>,
    at: usize,
) -> Result<Option<Vec<Candidate>>> {
    let first = candidates[at].clone();
    let MailCommand::InGame(number, action) = &first.command else {
        return Ok(None);
    };
    if !first.is_move() && !matches!(action, Action::Resign | Action::Abort) {
        return Ok(None);
    }
    let game = game_of(tx, request, &first)?.map(|record| record.id);
    let mut meanings = vec![first.clone()];
    let mut rest = Vec::new();
    for later in candidates.split_off(at + 1) {
        let is_elsewhere = matches!(later.command, MailCommand::InGame(..))
            && game_of(tx, request, &later)?.map(|record| record.id) != game;
        let excludes = later.is_move() || (later.is_costly() && first.is_move());
        if excludes && !is_elsewhere {
            meanings.push(later)
        } else {
            rest.push(later)
        }
    }
    let has_conflict = meanings.len() > 1;
    for &cell in reading.rivals.iter().filter(|_| first.is_move()) {
        let typed = TypedMove {
            mv: Move::Place(cell),
            swap_form: None,
            number: None,
        };
        meanings.push(Candidate::new(
            MailCommand::InGame(*number, Action::Move(typed)),
            "",
        ));
    }
    let mut possible: Vec<Candidate> = Vec::new();
    for meaning in meanings.iter().filter(|_| meanings.len() > 1) {
        candidates[at] = meaning.clone();
        let is_new = possible.iter().all(|other| other.line != meaning.line);
        if is_new && refusal_of(tx, request, candidates)?.is_none() {
            possible.push(meaning.clone());
        }
    }
    candidates[at] = match &possible[..] {
        [_, _, ..] => return Ok(Some(possible)),
        [only] if has_conflict || only.line != first.line => only.clone().doubted(Doubt::Hedged),
        _ => first,
    };
    candidates.extend(rest);
    Ok(None)
}
