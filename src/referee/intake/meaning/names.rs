//! Telling a command that names something from talk that looks like one.
//!
//! `ladder big` asks for a ladder and "Ladder escape!" is chat. Only the club knows which is which.

use anyhow::Result;

use crate::club::GameId;
use crate::command::{self, Known, MailCommand, Reading};
use crate::mail::Typed;
use crate::referee::events;
use crate::referee::tx::Tx;

/// Reads a mail, and takes a line for talk if the club lacks what it names and the line is unlikely
/// to be a mistaken command. `games` are those of [`Known`].
pub fn read(tx: Tx, games: &[GameId], subject: Option<&str>, typed: &Typed) -> Result<Reading> {
    let known = Known {
        games: games.to_vec(),
        talk: Vec::new(),
    };
    let reading = command::read(subject, typed, known.clone());
    let is_about_game = reading
        .candidates
        .iter()
        .any(|candidate| matches!(candidate.command, MailCommand::InGame(..)));
    let mut talk = Vec::new();
    for candidate in &reading.candidates {
        let is_talk = match &candidate.command {
            MailCommand::Ladder(Some(name), _) => {
                tx.settings.ladder_named(name).is_none()
                    && (is_about_game || tx.settings.further_ladders.is_empty())
            }
            MailCommand::Event(_, name) => is_about_game && events::fitting(tx, name)?.is_empty(),
            _ => false,
        };
        if is_talk {
            talk.push(candidate.command.clone());
        }
    }
    if talk.is_empty() {
        return Ok(reading);
    }
    Ok(command::read(subject, typed, Known { talk, ..known }))
}
