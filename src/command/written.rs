//! A command together with the line that gave it.

use serde::{Deserialize, Serialize};

use super::action::{Action, TypedMove};
use super::arguments::Opponent;
use super::catalog::MailCommand;
use super::password::Login;
use crate::club::GameId;
use crate::hex::Move;

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct Written {
    pub command: MailCommand,
    /// How to name the command to its writer. It never has a password in it.
    pub line: String,
    /// Whom it acts for, if it came with a password.
    #[serde(skip)]
    pub login: Option<Login>,
    /// It is in the style of Richard's PBeM Server, which has no other proof than a password.
    #[serde(skip)]
    pub pbem_style: bool,
}

impl Written {
    pub fn new(command: MailCommand, line: &str) -> Written {
        Written {
            command,
            line: line.to_owned(),
            login: None,
            pbem_style: false,
        }
    }

    /// A move in no particular game.
    pub fn of_move(mv: Move) -> Written {
        let typed = TypedMove {
            mv,
            swap_form: None,
            number: None,
        };
        Written::new(
            MailCommand::InGame(None, Action::Move(typed)),
            &typed.to_string(),
        )
    }

    /// `accept` or `decline`.
    pub fn consent(accepts: bool) -> Written {
        match accepts {
            true => Written::new(MailCommand::InGame(None, Action::Accept), "accept"),
            false => Written::new(MailCommand::InGame(None, Action::Decline), "decline"),
        }
    }

    /// `yes` or `no`.
    pub fn answer(yes: bool) -> Written {
        Written::new(MailCommand::Answer(yes), if yes { "yes" } else { "no" })
    }

    /// The same action in this game, if it names none yet.
    pub fn in_game(self, game: GameId) -> Written {
        let MailCommand::InGame(None, action) = self.command else {
            return self;
        };
        let line = match action {
            Action::Say(_)
            | Action::Note(_)
            | Action::Plan(_)
            | Action::Preview(_)
            | Action::Print(_) => {
                format!("game {game}: {}", self.line)
            }
            _ => action.with_number(game),
        };
        Written {
            command: MailCommand::InGame(Some(game), action),
            line,
            ..self
        }
    }

    /// The game that it names by its number.
    pub fn game(&self) -> Option<GameId> {
        match self.command {
            MailCommand::InGame(game, _) => game,
            _ => None,
        }
    }

    /// What it asks for in a game, if it is about one.
    pub fn action(&self) -> Option<&Action> {
        match &self.command {
            MailCommand::InGame(_, action) => Some(action),
            _ => None,
        }
    }

    pub fn has_password(&self) -> bool {
        self.login.is_some()
    }

    pub fn is_move(&self) -> bool {
        matches!(self.action(), Some(Action::Move(_)))
    }

    /// Whether it starts a game, whose options may follow it.
    pub fn takes_options(&self) -> bool {
        use MailCommand::{Challenge, Play, Seek};
        matches!(
            self.command,
            Play(_) | Seek(_) | Challenge(Opponent::One(_), _)
        )
    }

    pub fn takes_record(&self) -> bool {
        self.game().is_none() && self.action().is_some_and(Action::takes_record)
    }
}
