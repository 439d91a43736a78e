//! Asking a question that `yes` answers. Its commands wait in the database, bound to the positions
//! in which it was asked.

use anyhow::Result;

use super::describe::{question, quote};
use super::target::game_of;
use crate::clock::DAY;
use crate::club::{ContactId, GameRecord, Player, position_of};
use crate::command::{Action, Candidate, Doubt, MailCommand, Password};
use crate::draw::Diagram;
use crate::letters::Block;
use crate::referee::accounts::hash_password;
use crate::referee::intake::sender::authenticate::Request;
use crate::referee::outbox::Outbox;
use crate::referee::tx::Tx;
use crate::store::{Held, Shown, Tally};
use crate::wording::{Message, messages};

/// Questions to one player about their password. Whoever has set it for them could cause many.
const ASKED_ABOUT_PASSWORD: Tally = Tally {
    kind: "asked about a password",
    seconds: DAY,
};
const MAX_ASKED_ABOUT_PASSWORD: u32 = 3;

messages! {
    ConfirmSubject,
    QuestionSubject,
    AskToConfirm { commands: String },
    AskAtOwnAddress,
    PasswordUnconfirmed { line: String },
    AskAboutPassword { with_move: bool },
    DoubtGuess,
    DoubtHedged,
    DoubtSignature,
    DoubtWrapped,
    DoubtNotAlone,
    DoubtTapped,
    DoubtOtherGame,
    AskThen { commands: String },
    BoardAsItWouldBe,
    HowToAnswer { is_move: bool },
    HowToConfirm,
}

/// `doubt` is `None` if the only doubt is who sent the mail.
pub fn ask(
    tx: Tx,
    outbox: &mut Outbox,
    request: &Request,
    candidates: &[Candidate],
    doubt: Option<Doubt>,
) -> Result<()> {
    let sender = &request.sender;
    let candidates = with_one_password(candidates);
    let Some((first, rest)) = candidates.split_first() else {
        return Ok(());
    };
    let reader = sender.player_id(tx)?;
    let record = match first.command {
        // The `yes` is then about this game too.
        MailCommand::ToOrganisers(_) => sender.game.map(|game| tx.db.game(game)).transpose()?,
        _ => game_of(tx, request, first)?,
    };
    let record =
        record.filter(|record| reader.is_some_and(|reader| record.seat_of(reader).is_some()));
    let held = tx
        .db
        .hold(sender.contact, &held(tx, request, &candidates)?, tx.now)?;

    // What may be a forgery stays out of the game's thread.
    let doubt = doubt.filter(|_| sender.is_proven() || reader.is_none());
    let shown = record.as_ref().filter(|_| doubt.is_some());
    let draft = outbox.draft(sender.contact, shown.map(|record| record.id));
    draft.held = Some(held);
    draft.is_question = true;
    draft.subject.get_or_insert(if doubt.is_some() {
        QuestionSubject.into()
    } else {
        ConfirmSubject.into()
    });
    draft.say(match doubt {
        Some(doubt) => reason(doubt),
        None if sender.is_proven() => AskAtOwnAddress.into(),
        None => AskToConfirm {
            commands: quotes(&candidates),
        }
        .into(),
    });
    draft
        .letter
        .headline(question(first, record.as_ref().zip(reader)));
    if !rest.is_empty() {
        draft.say(AskThen {
            commands: quotes(rest),
        });
    }
    match doubt {
        Some(_) => draft.say(HowToAnswer {
            is_move: first.is_move(),
        }),
        None => draft.say(HowToConfirm),
    }
    draft.letter.offer(["yes", "no"]);
    if let Some(record) = shown {
        if first.is_move() {
            draft.say(BoardAsItWouldBe);
        }
        draft.letter.add(Block::Board(board_after(record, first)));
    }
    Ok(())
}

/// Asks a player whether the password that came with this command is theirs. A move waits for the
/// `yes`, so that it need not be sent again.
pub fn ask_about_password(
    tx: Tx,
    outbox: &mut Outbox,
    player: &Player,
    candidate: &Candidate,
) -> Result<()> {
    let Some(contact) = player.contact else {
        return Ok(());
    };
    if !tx.spend(
        ASKED_ABOUT_PASSWORD,
        &player.id.to_string(),
        MAX_ASKED_ABOUT_PASSWORD,
    )? {
        return Ok(());
    }
    let mut held = Held {
        lines: vec![format!("signup {} {}", player.name, Password::MASK)],
        positions: positions(tx, contact)?,
        password_hash: player.password_hash.clone(),
        ..Held::default()
    };
    let with_move = candidate.is_move();
    held.lines.extend(with_move.then(|| candidate.line.clone()));
    let letter = outbox.letter(contact, ConfirmSubject);
    letter.say(PasswordUnconfirmed {
        line: quote(&candidate.line),
    });
    letter.headline(AskAboutPassword { with_move });
    letter.say(HowToConfirm);
    outbox.draft(contact, None).held = Some(tx.db.hold(contact, &held, tx.now)?);
    Ok(())
}

/// The commands as they are to wait, each with the number of its game.
pub fn held(tx: Tx, request: &Request, candidates: &[Candidate]) -> Result<Held> {
    let mut held = Held {
        positions: positions(tx, request.sender.contact)?,
        password_hash: request.sender.password_hash.clone(),
        record: request.record.clone(),
        ..Held::default()
    };
    for candidate in candidates {
        if let MailCommand::Signup { password, .. } = &candidate.command
            && held.password_hash.is_none()
        {
            held.password_hash = Some(hash_password(password)?);
        }
        held.lines.push(match game_of(tx, request, candidate)? {
            Some(record) => candidate.clone().in_game(record.id).line,
            None => candidate.line.clone(),
        });
    }
    Ok(held)
}

/// The open games of whoever has this address, as they stand.
pub fn positions(tx: Tx, contact: ContactId) -> Result<Vec<Shown>> {
    let Some(player) = tx.db.contact(contact)?.player else {
        return Ok(Vec::new());
    };
    let games = tx.db.open_games_of(player)?;
    Ok(games
        .iter()
        .map(|record| (record.id, position_of(&record.game)))
        .collect())
}

/// Only one password can wait, so only the first `signup` does.
fn with_one_password(candidates: &[Candidate]) -> Vec<Candidate> {
    let is_signup = |it: &Candidate| matches!(it.command, MailCommand::Signup { .. });
    let first_signup = candidates.iter().find(|it| is_signup(it));
    candidates
        .iter()
        .filter(|&it| !is_signup(it) || Some(it) == first_signup)
        .cloned()
        .collect()
}

fn reason(doubt: Doubt) -> Message {
    match doubt {
        Doubt::Guess => DoubtGuess.into(),
        Doubt::Hedged => DoubtHedged.into(),
        Doubt::Signature => DoubtSignature.into(),
        Doubt::Wrapped => DoubtWrapped.into(),
        Doubt::NotAlone => DoubtNotAlone.into(),
        Doubt::Tapped => DoubtTapped.into(),
        Doubt::OtherGame => DoubtOtherGame.into(),
    }
}

fn quotes(candidates: &[Candidate]) -> String {
    candidates
        .iter()
        .map(|candidate| quote(&candidate.line))
        .collect::<Vec<_>>()
        .join(", ")
}

fn board_after(record: &GameRecord, candidate: &Candidate) -> Diagram {
    let mut game = record.game.clone();
    match &candidate.command {
        MailCommand::InGame(_, Action::Move(typed)) if game.play(typed.mv).is_ok() => {
            Diagram::of(&game)
        }
        _ => Diagram::of(&record.game),
    }
}
