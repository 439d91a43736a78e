//! A command together with the line that gave it, and with any password that came with it.

use std::fmt;

use serde::{Deserialize, Serialize, Serializer};

use super::action::{Action, StudyAction, TypedMove};
use super::line::{as_typed, with_other_name};
use super::mail_command::{LadderCommand, MailCommand, Opponent};
use crate::club::GameId;
use crate::hex::Move;

/// A command as a mail gave it. It may not name its game yet.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct Written {
    pub command: MailCommand,
    /// The text by which a reply names the command to its sender. It never has a password in it.
    pub line: String,
    /// The name and password that came with the command.
    #[serde(skip)]
    pub login: Option<Login>,
    /// The command is in the style of Richard's PBeM Server, where only a password proves the
    /// sender.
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

    /// The command that asks the coach about these moves, such as `analyze e9 d7`.
    pub fn of_variation(moves: Vec<Move>) -> Written {
        let names = Vec::from_iter(moves.iter().map(Move::to_string));
        let command = MailCommand::InGame(None, StudyAction::Extend(moves).into());
        Written::new(command, &format!("analyze {}", names.join(" ")))
    }

    /// The command `accept` or `decline`.
    pub fn consent(accepts: bool) -> Written {
        match accepts {
            true => Written::new(MailCommand::InGame(None, Action::Accept), "accept"),
            false => Written::new(MailCommand::InGame(None, Action::Decline), "decline"),
        }
    }

    /// The command `yes` or `no`.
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
            | Action::Study(_)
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

    /// The command with its names spelled as on its line, so that a refusal can repeat them. In
    /// `command` they are in lower case, which makes two spellings of one command equal.
    pub fn with_names_as_typed(&self) -> MailCommand {
        use MailCommand::{Block, Challenge, Event, Ladder, Player, Unblock};
        let mut command = self.command.clone();
        let names = match &mut command {
            Challenge(Opponent::One(name), _) if !name.contains('@') => vec![name],
            Player(name) | Block(name) | Unblock(name) | Event(_, name) => vec![name],
            Ladder(ladder, LadderCommand::Challenge(name)) => {
                Vec::from_iter(ladder.iter_mut().chain([name]))
            }
            Ladder(Some(name), _) => vec![name],
            _ => Vec::new(),
        };
        for name in names.into_iter().filter(|name| !name.is_empty()) {
            *name = as_typed(name, &self.line);
        }
        command
    }

    /// Its line, with `other` in place of a name that it has.
    pub fn line_with_other_name(&self, name: &str, other: &str) -> Option<String> {
        with_other_name(&self.line, name, other)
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
        match &self.command {
            MailCommand::InGame(None, action) => action.takes_record(),
            command => matches!(command, MailCommand::Play(_)),
        }
    }
}

/// A password, which must never reach a log or a reply.
#[derive(Clone, PartialEq, Deserialize)]
pub struct Password(pub String);

/// A stored command has only the mask.
impl Serialize for Password {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Password::MASK.serialize(serializer)
    }
}

impl Password {
    /// What stands for a password wherever its line is repeated or stored.
    pub const MASK: &str = "********";
}

impl fmt::Debug for Password {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(Password::MASK)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Login {
    pub name: String,
    pub password: Password,
}
