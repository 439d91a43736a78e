//! Commands that are worded for a game, but mean something else: a record in the same mail, or an exercise.

use super::desk::{Aside, Desk, Request, Step};
use crate::command::Action;
use crate::hex::{Board, Paper, Size};
use crate::mail::{Attached, Incoming, Typed};
use crate::record::{self, BadRecord};
use crate::render::{Letter, Notice, Refusal};

/// The game record in a mail. In a reply to one of ours, the quoted board is not one.
pub(super) fn record_in(mail: &Incoming, typed: &Typed, is_reply: bool) -> Option<Vec<u8>> {
    let text = if is_reply {
        typed.body.join("\n")
    } else {
        mail.whole_text.clone()
    };
    let pasted = || {
        Some(text.into_bytes()).filter(|text| record::read(text) != Err(BadRecord::UnknownFormat))
    };
    let mut bytes = mail.attached_record.clone().or_else(pasted)?;
    // One byte too many is enough to be refused for it.
    bytes.truncate(record::MAX_BYTES + 1);
    Some(bytes)
}

pub(super) fn attach_printout(letter: &mut Letter, board: &Board, paper: Paper) {
    letter.say(Notice::Printed {
        size: board.size(),
        paper,
    });
    letter.attachments.push(Attached {
        name: format!("hex-{}-{}.pdf", board.size(), paper.name().to_lowercase()),
        media_type: "application/pdf",
        bytes: crate::draw::printable_board(board, paper),
    });
}

impl Desk<'_> {
    /// Carries out an action without a game's number if it is not meant for a game, and says whether it was not.
    pub fn act_aside(&mut self, request: &mut Request, action: &Action) -> Step<bool> {
        let record = request
            .record
            .as_deref()
            .filter(|_| action.takes_record())
            .map(record::read);
        match (
            action,
            record.transpose().map_err(Refusal::from)?,
            request.aside.clone(),
        ) {
            (Action::Ask(question), Some(record), _) => {
                self.ask_about_record(request, record, *question)?
            }
            (Action::Print(paper), Some(record), _) => {
                self.print(request, &record.up_to_cursor().end().board, *paper)
            }
            (Action::Print(paper), _, Some(Aside::Exercise(attempt))) => {
                self.print(request, &attempt.position().board, *paper)
            }
            (Action::Print(paper), ..) if request.game.is_none() => {
                self.print(request, &Board::new(Size::STANDARD), *paper)
            }
            (_, _, Some(aside)) => {
                if let Aside::Exercise(attempt) = aside
                    && self.act_in_exercise(request, attempt, action)?
                {
                    return Ok(true);
                }
                if !matches!(
                    action,
                    Action::Move(_)
                        | Action::Resign
                        | Action::Undo
                        | Action::Abort
                        | Action::Plan(_)
                ) {
                    return Ok(false);
                }
                let games = request
                    .contact
                    .player
                    .map(|player| self.db.open_games_of(player))
                    .transpose()?;
                let example = games.unwrap_or_default().first().map_or(12, |game| game.id);
                return Err(Refusal::NotAboutGame(action.with_number(example)).into());
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    pub fn print(&mut self, request: &Request, board: &Board, paper: Paper) {
        attach_printout(
            self.answer(request, "Hex by mail: a board to print"),
            board,
            paper,
        );
    }
}
