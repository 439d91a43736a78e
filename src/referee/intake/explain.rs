//! Replies when nothing is carried out: why a command was refused, what to send instead, or that
//! talk was passed on to the opponent.

use anyhow::Result;

use super::admin::AdminSubject;
use super::authenticate::Request;
use super::describe::quote;
use crate::club::GameId;
use crate::command::{Action, MailCommand, Mistake, Written, cities_like, may_hold_password};
use crate::letters::{CellIsVariation, PromptInStudy};
use crate::reader::{AmountOfProse, Reading};
use crate::referee::accounts::AccountSubject;
use crate::referee::actor::{Actor, Correspondent, Proof, ReplyContext, Role};
use crate::referee::command::Command;
use crate::referee::dispatch::execute;
use crate::referee::outbox::Extra;
use crate::referee::refusal::{FollowUp, Refusal, catch_refusal};
use crate::referee::tx::Tx;
use crate::wording::{Message, joined_with_commas, messages};

messages! {
    UnknownMail,
    NoCommand,
    NothingTyped,
    ReadAs { line: String },
    UnreadLine { line: String },
    DidYouMean { name: String, line: Message },
    ZonesThatFit { offset: String, commands: Message },
    NoMovePlayed,
    CellNotPlayed { cell: String },

    FirstSteps,
    NoteNotAnswered { name: String, address: String },
    HowToAdminister,
}

/// Tells an organiser that their words in reply to a player's message have not reached that player.
/// Returns whether the mail is such a reply.
pub fn answer_not_sent(tx: &mut Tx, request: &Request, reading: &Reading) -> Result<bool> {
    let Some(ReplyContext::Note(author)) = request.sender.context else {
        return Ok(false);
    };
    let author = tx.db.player(author)?;
    let has_words = reading.amount_of_prose != AmountOfProse::Bare;
    let Some(contact) = author.contact.filter(|_| has_words) else {
        return Ok(false);
    };
    let (name, address) = (author.name, tx.db.contact(contact)?.address.to_string());
    let letter = tx.outbox.letter(request.sender.contact, AdminSubject);
    letter.say(NoteNotAnswered { name, address });
    Ok(true)
}

/// Adds a pointer to `help admin` to the answer to an organiser's words, since those are read as a
/// player's would be.
pub fn point_to_admin_help(tx: &mut Tx, request: &Request) {
    let sender = &request.sender;
    let is_about_club = sender.game.is_none() && sender.context.is_none();
    if sender.role == Role::Organiser && is_about_club && tx.outbox.has_draft(sender.contact, None)
    {
        tx.outbox.draft(sender.contact, None).say(HowToAdminister);
    }
}

/// Says that no command was found, and quotes the first line that was typed. In a game, the board
/// that follows says what to do.
pub fn no_command(tx: &mut Tx, request: &Request, first_line: Option<&String>) -> Result<()> {
    let sender = &request.sender;
    let what_was_read: Option<Message> = match first_line {
        None => Some(NothingTyped.into()),
        // A forger must not get their words delivered.
        Some(line) if !sender.is_proven() || may_hold_password(line) => None,
        Some(line) => Some(ReadAs { line: quote(line) }.into()),
    };
    let explanation = Message::from(NoCommand).then(what_was_read);
    refuse(
        tx,
        request,
        sender.game_in_play(),
        Refusal::with(explanation, FollowUp::FirstSteps),
    )
}

/// Points out a mistake in a command. For an unknown time zone, it offers those that fit the Date
/// header of the mail.
pub fn mistake(tx: &mut Tx, request: &Request, mistake: &Mistake) -> Result<()> {
    let sender = &request.sender;
    let (Mistake::BadTimeZone { .. }, Some(zone)) = (mistake, request.zone) else {
        let refusal = Refusal::with(mistake.clone(), FollowUp::FirstSteps);
        return refuse(tx, request, sender.game_in_play(), refusal);
    };
    let offset = zone.to_string();
    let places = cities_like(zone, tx.now)
        .map(str::to_owned)
        .chain([offset.clone()]);
    let commands = Vec::from_iter(places.map(|place| format!("set time zone {place}")));
    let quoted = commands
        .iter()
        .map(|it| Message::command(format!("`{it}`")));
    let draft = tx.outbox.draft(sender.contact, None);
    draft.subject.get_or_insert(AccountSubject.into());
    draft.say(mistake.clone());
    draft.say(ZonesThatFit {
        offset,
        commands: joined_with_commas(quoted),
    });
    draft.letter.offer(commands.iter().map(String::as_str));
    Ok(())
}

/// Sends plain talk to the opponent. Its writer may believe that they have moved, so we say if not.
pub fn pass_on(tx: &mut Tx, request: &Request, reading: &Reading) -> Result<()> {
    let sender = &request.sender;
    let say = MailCommand::InGame(sender.game, Action::Say(reading.talk.join("\n")));
    if let Err(refusal) = catch_refusal(execute(tx, Actor::Player(sender), Command::Mail(&say)))? {
        return refuse(tx, request, sender.game, refusal);
    }
    let stored = sender.game.map(|game| tx.db.game(game)).transpose()?;
    let player = sender.player_id(tx)?;
    if stored
        .zip(player)
        .is_some_and(|(stored, player)| stored.waits_for(player))
    {
        let draft = tx.outbox.draft(sender.contact, sender.game);
        draft.include(Extra::Instructions);
        match reading.move_in_talk.as_ref().map(|it| it.line.clone()) {
            Some(cell) => draft.say(CellNotPlayed { cell }),
            None => draft.say(NoMovePlayed),
        }
    }
    Ok(())
}

/// Tells of each line that has a game's number and nothing that we can read, above that board.
pub fn unread_lines(tx: &mut Tx, request: &Request, reading: &Reading) -> Result<()> {
    for (game, line) in &reading.unread {
        let refusal = Refusal::new(UnreadLine { line: quote(line) });
        refuse(tx, request, Some(*game), refusal)?;
    }
    Ok(())
}

/// Answers a reply to a mail that we have no record of, as after a restore. Even a game's number
/// cannot be trusted then, because a restored club gives the same numbers out again.
pub fn unknown_mail(tx: &mut Tx, request: &Request) -> Result<()> {
    // Anybody may list anybody's games.
    let reader = Correspondent {
        proof: Proof::Waived,
        ..request.sender.clone()
    };
    tx.outbox.draft(reader.contact, None).say(UnknownMail);
    let list = Command::Mail(&MailCommand::Games(None));
    execute(tx, Actor::Player(&reader), list).map_err(|it| it.into_error(tx))?;
    Ok(())
}

/// Adds the command to send instead, if the refusal knows which name was probably meant.
pub fn with_suggestion(mut refusal: Refusal, written: &Written) -> Refusal {
    if let Some(FollowUp::OtherName { typed, near }) = &refusal.follow_up
        && let Some(line) = written.line_with_other_name(typed, near)
    {
        let (name, line) = (near.clone(), Message::Command(quote(&line)));
        refusal.reason = refusal.reason.then(Some(DidYouMean { name, line }));
    }
    refusal
}

/// Tells the sender why a command was refused, above the board of `game` if there is one.
pub fn refuse(
    tx: &mut Tx,
    request: &Request,
    game: Option<GameId>,
    refusal: Refusal,
) -> Result<()> {
    let sender = &request.sender;
    let is_first_answer = tx.outbox.drafts.is_empty();
    let draft = tx.outbox.draft(sender.contact, game);
    draft.say(refusal.reason);
    draft.include(Extra::Instructions);
    if game.is_some() {
        return Ok(());
    }
    let context = draft.context.as_ref().or(sender.context.as_ref());
    if refusal.follow_up == Some(FollowUp::ListOfGames) && sender.is_proven() {
        let list = Command::Mail(&MailCommand::Games(None));
        execute(tx, Actor::Player(sender), list).map_err(|it| it.into_error(tx))?;
    } else if let Some(attempt) = context.and_then(ReplyContext::attempt).cloned() {
        draft.show_exercise(attempt);
    } else if sender.is_studying() {
        let prompt = Message::from(PromptInStudy).then(Some(CellIsVariation));
        if refusal.follow_up == Some(FollowUp::FirstSteps) {
            draft.say(prompt);
        }
    } else if refusal.follow_up == Some(FollowUp::FirstSteps) && is_first_answer {
        draft.say(FirstSteps);
        draft.letter.offer(["play", "learn", "help"]);
    }
    Ok(())
}
