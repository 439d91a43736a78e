//! Answering a mail that we can neither carry out nor ask one question about.

use anyhow::Result;

use super::describe::quote;
use super::target::game_of;
use crate::command::{Candidate, Doubt, MailCommand, may_hold_password};
use crate::referee::actor::{Actor, Correspondent, Proof};
use crate::referee::command::Command;
use crate::referee::dispatch::execute;
use crate::referee::intake::refuse::refuse;
use crate::referee::intake::sender::authenticate::Request;
use crate::referee::outbox::Outbox;
use crate::referee::refusal::{CommandError, FollowUp, Refusal};
use crate::referee::tx::Tx;
use crate::wording::{Message, messages};

messages! {
    UnknownMail,
    NoCommand,
    NothingTyped,
    ReadAs { line: String },
    HowToChat { opponent: String },
    SeveralMeanings { meanings: Message },
    JoinedWithOr { first: Message, second: Message },
    IfYouMeant { line: String },
}

/// `first_line` is the first that was typed. In a game, the board's own prompt says what to do.
pub fn no_meaning(
    tx: Tx,
    outbox: &mut Outbox,
    request: &Request,
    first_line: Option<&String>,
) -> Result<()> {
    let sender = &request.sender;
    let what_was_read: Option<Message> = match first_line {
        None => Some(NothingTyped.into()),
        // A forger must not get their words delivered.
        Some(line) if !sender.is_proven() || may_hold_password(line) => None,
        Some(line) => Some(ReadAs { line: quote(line) }.into()),
    };
    let mut chat = None;
    if let Some((game, player)) = sender
        .game
        .zip(sender.player_id(tx)?)
        .filter(|_| first_line.is_some())
    {
        let record = tx.db.game(game)?;
        let seat = record
            .seat_of(player)
            .filter(|_| record.terms.is_some() && record.to_move().is_some());
        chat = seat.map(|seat| HowToChat {
            opponent: record.side(seat.other()).name(),
        });
    }
    let explanation = Message::from(NoCommand).then(what_was_read).then(chat);
    refuse(
        tx,
        outbox,
        request,
        sender.game,
        Refusal::with(explanation, FollowUp::FirstSteps),
    )
}

pub fn several_meanings(
    tx: Tx,
    outbox: &mut Outbox,
    request: &Request,
    meanings: &[Candidate],
) -> Result<()> {
    let lines = meanings
        .iter()
        .map(|meaning| Message::Verbatim(quote(&meaning.line)));
    let listed = lines.reduce(|first, second| JoinedWithOr { first, second }.into());
    let Some((meanings, last)) = listed.zip(meanings.last()) else {
        return Ok(());
    };
    let game = game_of(tx, request, last)?
        .map(|record| record.id)
        .filter(|_| request.sender.is_proven());
    refuse(
        tx,
        outbox,
        request,
        game,
        Refusal::new(SeveralMeanings { meanings }),
    )
}

pub fn impossible(
    tx: Tx,
    outbox: &mut Outbox,
    request: &Request,
    meaning: &Candidate,
    refusal: Refusal,
) -> Result<()> {
    let line = quote(&meaning.line);
    let reason = match meaning.doubt {
        // A tap may be a slip, but its words are clear.
        Some(Doubt::Tapped) => refusal.reason,
        _ => Message::from(IfYouMeant { line }).then(Some(refusal.reason)),
    };
    let named = meaning.game().filter(|game| request.games.contains(game));
    refuse(
        tx,
        outbox,
        request,
        named.or(request.sender.game),
        Refusal { reason, ..refusal },
    )
}

/// Even the number of a game is no guide then, because a restored club gives it out again.
pub fn unknown_mail(tx: Tx, outbox: &mut Outbox, request: &Request) -> Result<()> {
    // Anybody may list anybody's games.
    let reader = Correspondent {
        proof: Proof::Waived,
        ..request.sender.clone()
    };
    outbox.draft(reader.contact, None).say(UnknownMail);
    let list = Command::Mail(&MailCommand::Games(None));
    execute(tx, outbox, Actor::Player(&reader), list).map_err(CommandError::into_error)?;
    Ok(())
}
