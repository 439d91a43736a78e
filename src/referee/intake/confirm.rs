//! Commands from a mail without proof, which wait for a reply with `confirm`.

use anyhow::Result;

use super::authenticate::Request;
use crate::club::position_of;
use crate::command::{self, Candidate, MailCommand, Reading};
use crate::hex::Cell;
use crate::mail::without_secrets;
use crate::referee::accounts::hash_password;
use crate::referee::actor::Outdated;
use crate::referee::dispatch::NothingToConfirm;
use crate::referee::outbox::Outbox;
use crate::referee::refusal::CommandResult;
use crate::referee::tx::Tx;
use crate::store::{Held, Shown};
use crate::wording::messages;

const LONGEST_QUOTE: usize = 60;

messages! {
    ConfirmSubject,
    AskToConfirm { commands: String },
}

pub fn ask(
    tx: Tx,
    outbox: &mut Outbox,
    request: &Request,
    unproven: &[&Candidate],
    rivals: &[Cell],
) -> Result<()> {
    // Only one password can wait, so only the first `signup` does.
    let mut password = None;
    let mut candidates = Vec::new();
    for &candidate in unproven {
        match &candidate.command {
            MailCommand::Signup {
                password: typed, ..
            } if *password.get_or_insert(typed) != typed => {}
            _ => candidates.push(candidate.clone()),
        }
    }
    let quotes: Vec<String> = candidates
        .iter()
        .map(|candidate| quote(&candidate.line))
        .collect();
    let held = Held {
        lines: Reading {
            candidates,
            rivals: rivals.to_vec(),
            ..Reading::default()
        }
        .to_lines(),
        positions: positions(tx, request)?,
        password_hash: password.map(hash_password).transpose()?,
        adopter: None,
        record: request.record.clone(),
    };
    let contact = request.sender.contact;
    outbox.letter(contact, ConfirmSubject).say(AskToConfirm {
        commands: quotes.join(", "),
    });
    outbox.draft(contact, None).held = Some(tx.db.hold(contact, &held, tx.now)?);
    Ok(())
}

/// Removes from the database what the mail that is answered asked about.
pub fn take(tx: Tx, request: &Request) -> CommandResult<Held> {
    let id = request.held.ok_or(NothingToConfirm)?;
    let held = tx
        .db
        .take_held(id, request.sender.contact, tx.now - Held::SECONDS)?;
    Ok(held.ok_or(NothingToConfirm)?)
}

/// Makes the request stand for the mail that was held, and returns that mail's commands.
pub fn restore(tx: Tx, request: &mut Request, held: Held) -> Result<Reading> {
    for (game, position) in positions(tx, request)? {
        if !held.positions.contains(&(game, position)) {
            request.sender.outdated.push(Outdated {
                game,
                by_one_move: false,
            });
        }
    }
    request.held = None;
    request.sender.password_hash = held.password_hash;
    request.record = held.record;
    let reading = command::read(command::Text {
        body: &held.lines,
        ..command::Text::default()
    });
    Ok(Reading {
        chat: Vec::new(),
        ..reading
    })
}

fn positions(tx: Tx, request: &Request) -> Result<Vec<Shown>> {
    let Some(player) = request.sender.player_id(tx)? else {
        return Ok(Vec::new());
    };
    let games = tx.db.open_games_of(player)?;
    Ok(games
        .iter()
        .map(|record| (record.id, position_of(&record.game)))
        .collect())
}

/// A command as it can be named to someone who may not have written it.
fn quote(line: &str) -> String {
    let line = without_secrets(line);
    match line.char_indices().nth(LONGEST_QUOTE) {
        Some((end, _)) => format!("`{}...`", &line[..end]),
        None => format!("`{line}`"),
    }
}
