//! Reading `yes` and `no` as answers to what our mail asked: a question, an invitation or an offer.

use anyhow::Result;

use super::decrees;
use super::questions::positions;
use crate::club::GameRecord;
use crate::command::{self, Action, Candidate, Doubt, MailCommand, Options, Reading};
use crate::referee::actor::{Actor, Outdated};
use crate::referee::command::Command;
use crate::referee::dispatch::execute;
use crate::referee::intake::refuse::refuse;
use crate::referee::intake::sender::authenticate::Request;
use crate::referee::outbox::Outbox;
use crate::referee::refusal::catch_refusal;
use crate::referee::tx::Tx;
use crate::store::Held;
use crate::wording::messages;

messages! {
    QuestionDropped,
    StillAsking,
}

/// Puts in place of an answer the commands that it stands for. Says whether it has written a reply.
pub fn resolve(
    tx: Tx,
    outbox: &mut Outbox,
    request: &mut Request,
    reading: &mut Reading,
) -> Result<bool> {
    let since = tx.now - Held::SECONDS;
    let question = request.held.map_or(Ok(None), |id| {
        tx.db.find_held(id, request.sender.contact, since)
    })?;
    let awaiting = game_awaiting_consent(tx, request)?;
    if awaiting
        .as_ref()
        .is_some_and(|record| record.inviter().is_some())
    {
        for candidate in reading
            .candidates
            .iter_mut()
            .filter(|it| says_lets_play(it))
        {
            *candidate = consent(true, candidate.doubt);
        }
    }
    let is_answer = |candidate: &Candidate| match candidate.command {
        MailCommand::Answer(yes) => Some(yes),
        MailCommand::InGame(None, Action::Accept) if question.is_some() && awaiting.is_none() => {
            Some(true)
        }
        MailCommand::InGame(None, Action::Decline) if question.is_some() && awaiting.is_none() => {
            Some(false)
        }
        _ => None,
    };
    let answer = reading
        .candidates
        .iter()
        .find_map(|it| Some((is_answer(it)?, it.doubt)));
    let is_alone = reading.candidates.iter().all(|it| is_answer(it).is_some());
    if is_alone && answer.is_some() && question.is_none() && awaiting.is_none() {
        // `execute` refuses it, unless it may be for an invitation in another mail.
        if let Some((yes, _)) = answer.filter(|_| request.sender.game.is_none())
            && has_invitation(tx, request)?
        {
            reading.candidates = vec![consent(yes, Some(Doubt::Guess))];
        }
        return Ok(false);
    }
    reading
        .candidates
        .retain(|candidate| is_answer(candidate).is_none());
    // "No, e5" and "Yes, resign" say for themselves what is meant.
    let is_overruled = reading
        .candidates
        .iter()
        .filter(|it| request.games.is_empty() || it.game().is_none())
        .any(|it| it.is_move() || it.is_costly());
    match (answer.filter(|_| !is_overruled), question, awaiting) {
        (Some((yes, doubt)), Some(held), _) => {
            answer_question(tx, outbox, request, reading, held, yes, doubt)
        }
        (Some((yes, doubt)), None, Some(record)) => {
            // An "ok" to a mail from before the offer was made is not about the offer.
            let doubt = doubt.or((record.offer() != request.offer).then_some(Doubt::Guess));
            reading.candidates.insert(0, consent(yes, doubt));
            Ok(false)
        }
        (None, Some(held), _) if reading.candidates.is_empty() && reading.mistakes.is_empty() => {
            answer_question(tx, outbox, request, reading, held, true, Some(Doubt::Guess))
        }
        _ => Ok(false),
    }
}

/// With a doubt, the question is put again.
fn answer_question(
    tx: Tx,
    outbox: &mut Outbox,
    request: &mut Request,
    reading: &mut Reading,
    held: Held,
    yes: bool,
    doubt: Option<Doubt>,
) -> Result<bool> {
    let about_address = match (held.adopter, held.newcomer) {
        (Some(player), _) => Some(Command::AdoptAddress(player)),
        (_, newcomer) => newcomer.map(Command::AddOwnAddress),
    };
    let contact = request.sender.contact;
    if doubt.is_some() && (about_address.is_some() || !held.decrees.is_empty()) {
        let draft = outbox.draft(contact, None);
        draft.held = request.held;
        draft.say(StillAsking);
        return Ok(true);
    }
    if let Some(id) = request.held.take() {
        tx.db.drop_held(id)?;
    }
    if !held.decrees.is_empty() {
        decrees::answer(tx, outbox, request, held.decrees, yes)?;
        return Ok(true);
    }
    if !yes && doubt.is_none() {
        outbox
            .draft(contact, request.sender.game)
            .say(QuestionDropped);
        return Ok(true);
    }
    let has_replied = about_address.is_some();
    if let Some(command) = about_address
        && let Err(refusal) =
            catch_refusal(execute(tx, outbox, Actor::Player(&request.sender), command))?
    {
        refuse(tx, outbox, request, None, refusal)?;
        return Ok(true);
    }
    restore(tx, request, reading, held, doubt)?;
    Ok(has_replied)
}

/// Makes the request and the reading stand for the mail that was held, as well as for this one.
fn restore(
    tx: Tx,
    request: &mut Request,
    reading: &mut Reading,
    held: Held,
    doubt: Option<Doubt>,
) -> Result<()> {
    for (game, position) in positions(tx, request.sender.contact)? {
        if !held.positions.contains(&(game, position)) {
            request.sender.outdated.push(Outdated {
                game,
                by_one_move: false,
            });
        }
    }
    request.sender.password_hash = held.password_hash;
    request.record = held.record;
    let earlier = command::read_lines(&held.lines);
    let confirmed = earlier
        .candidates
        .into_iter()
        .map(|it| Candidate { doubt, ..it });
    reading.candidates.splice(0..0, confirmed);
    reading.rivals.extend(earlier.rivals);
    reading.mentions.clear();
    reading.has_other_words = false;
    Ok(())
}

/// "Let's play" or "I want to play". The bare command asks for the bot, whatever it replies to.
fn says_lets_play(candidate: &Candidate) -> bool {
    let is_bare = candidate.line.eq_ignore_ascii_case("play") && candidate.doubt.is_none();
    candidate.command == MailCommand::Play(Options::default())
        && !is_bare
        && !candidate.line.contains("bot")
}

fn consent(yes: bool, doubt: Option<Doubt>) -> Candidate {
    let candidate = if yes {
        Candidate::new(MailCommand::InGame(None, Action::Accept), "accept")
    } else {
        Candidate::new(MailCommand::InGame(None, Action::Decline), "decline")
    };
    Candidate { doubt, ..candidate }
}

/// The game of the mail that is answered, if it has an invitation or an offer for the sender.
fn game_awaiting_consent(tx: Tx, request: &Request) -> Result<Option<GameRecord>> {
    let Some((game, player)) = request.sender.game.zip(request.sender.player_id(tx)?) else {
        return Ok(None);
    };
    let record = tx.db.game(game)?;
    Ok(record
        .seat_of(player)
        .is_some_and(|seat| record.awaits_consent_of(seat))
        .then_some(record))
}

fn has_invitation(tx: Tx, request: &Request) -> Result<bool> {
    let Some(player) = request.sender.player_id(tx)? else {
        return Ok(false);
    };
    let is_invited = |record: &GameRecord| {
        record
            .inviter()
            .is_some_and(|seat| record.seat_of(player) != Some(seat))
    };
    Ok(tx.db.open_games_of(player)?.iter().any(is_invited))
}
