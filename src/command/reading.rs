//! What the reader hands on: the commands that a mail seems to give, and the doubts about them.

use super::action::Action;
use super::arguments::Opponent;
use super::catalog::MailCommand;
use super::mistake::Mistake;
use super::password::Login;
use crate::hex::Cell;

/// Everything that a mail asks for.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Reading {
    pub candidates: Vec<Candidate>,
    /// Cells that are named beside a move, or in second thoughts about it. If one of them is
    /// playable, the move is in doubt.
    pub rivals: Vec<Cell>,
    pub mistakes: Vec<Mistake>,
    /// What was typed beside the commands.
    pub chat: Vec<String>,
}

impl Reading {
    pub fn takes_record(&self) -> bool {
        self.candidates.iter().any(Candidate::takes_record)
    }

    /// Lines that read as the same candidates and rivals again.
    pub fn to_lines(&self) -> Vec<String> {
        let lines = self
            .candidates
            .iter()
            .map(|candidate| candidate.line.clone());
        lines
            .chain(self.rivals.iter().map(|cell| format!("or {cell}")))
            .collect()
    }
}

/// A command and the line that gave it. Intake decides whether it is carried out.
#[derive(Clone, Debug, PartialEq)]
pub struct Candidate {
    pub command: MailCommand,
    /// Never with a password in it.
    pub line: String,
    /// Whom it acts for, if it came with a password.
    pub login: Option<Login>,
    /// It is in the style of Richard's PBeM Server, which has no other proof than a password.
    pub pbem_style: bool,
}

impl Candidate {
    /// Drops any remark beside a move, so that the line can be quoted without a forger's own words.
    pub(super) fn new(command: MailCommand, typed: String) -> Candidate {
        let line = match &command {
            MailCommand::InGame(None, Action::Move(typed)) => typed.to_string(),
            MailCommand::InGame(Some(game), action @ Action::Move(_)) => action.with_number(*game),
            MailCommand::InGame(None, Action::Resign) => "resign".to_owned(),
            MailCommand::InGame(None, Action::Accept) => "accept".to_owned(),
            _ => typed,
        };
        Candidate {
            command,
            line,
            login: None,
            pbem_style: false,
        }
    }

    pub fn has_password(&self) -> bool {
        self.login.is_some()
    }

    pub(super) fn is_move(&self) -> bool {
        matches!(self.command, MailCommand::InGame(_, Action::Move(_)))
    }

    /// Whether it ends a game, an account or all mail.
    pub(super) fn is_final(&self) -> bool {
        use MailCommand::{DeleteMe, InGame, Stop};
        matches!(
            self.command,
            InGame(_, Action::Resign | Action::Abort) | Stop | DeleteMe
        )
    }

    pub(super) fn takes_options(&self) -> bool {
        use MailCommand::{Challenge, Play, Seek};
        matches!(
            self.command,
            Play(_) | Seek(_) | Challenge(Opponent::One(_), _)
        )
    }

    pub(super) fn takes_record(&self) -> bool {
        matches!(&self.command, MailCommand::InGame(None, action) if action.takes_record())
    }
}
