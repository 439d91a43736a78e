//! How a command ends: with an effect, a refusal or a failure.

use anyhow::{Result, anyhow};

use super::organiser::ImportReport;
use super::tx::Tx;
use crate::wording::Message;

pub type CommandResult<T = ()> = Result<T, CommandError>;

/// What a command that was carried out has done.
pub enum Effect {
    Done,
    /// It moved a game or a line of the coach's on, which an automatic responder would not do.
    ChangedGame,
    /// An organiser's decision, with its description for the audit log.
    Decided(Message),
    Imported(ImportReport),
}

impl Effect {
    pub fn into_description(self) -> Result<Message> {
        match self {
            Effect::Decided(description) => Ok(description),
            _ => Err(anyhow!("the admin command left no audit row")),
        }
    }
}

pub enum CommandError {
    /// The actor's mistake. They are told, and the transaction goes on.
    Refused(Refusal),
    /// The machine's fault. The transaction rolls back.
    Failed(anyhow::Error),
}

pub struct Refusal {
    pub reason: Message,
    pub follow_up: Option<FollowUp>,
}

/// What would help a player after a refusal.
#[derive(PartialEq)]
pub enum FollowUp {
    ListOfGames,
    /// The few commands to start with.
    FirstSteps,
    /// The same command with a name that the club has, in place of the typed one.
    OtherName {
        typed: String,
        near: String,
    },
}

impl Refusal {
    pub fn new(reason: impl Into<Message>) -> Refusal {
        Refusal {
            reason: reason.into(),
            follow_up: None,
        }
    }

    pub fn with(reason: impl Into<Message>, follow_up: FollowUp) -> Refusal {
        Refusal {
            reason: reason.into(),
            follow_up: Some(follow_up),
        }
    }

    /// The refusal of a typed name that nothing has. `near` is the name that was probably meant.
    pub fn of_name(reason: impl Into<Message>, typed: &str, near: Option<String>) -> Refusal {
        let typed = typed.to_owned();
        Refusal {
            reason: reason.into(),
            follow_up: near.map(|near| FollowUp::OtherName { typed, near }),
        }
    }
}

impl CommandError {
    /// Turns a refusal into an error, for an actor that gets no reply by mail.
    pub fn into_error(self, tx: &Tx) -> anyhow::Error {
        let english = tx.settings.languages.english();
        match self {
            CommandError::Failed(error) => error,
            CommandError::Refused(refusal) => match english.words(&refusal.reason) {
                Ok(words) => anyhow!(words),
                Err(error) => error,
            },
        }
    }
}

impl From<Refusal> for CommandError {
    fn from(refusal: Refusal) -> CommandError {
        CommandError::Refused(refusal)
    }
}

impl<Reason> From<Reason> for CommandError
where
    Message: From<Reason>,
{
    fn from(reason: Reason) -> CommandError {
        CommandError::Refused(Refusal::new(reason))
    }
}

impl From<anyhow::Error> for CommandError {
    fn from(error: anyhow::Error) -> CommandError {
        CommandError::Failed(error)
    }
}

/// Refuses the command unless the condition holds.
pub fn require(condition: bool, otherwise: impl Into<CommandError>) -> CommandResult {
    if condition {
        Ok(())
    } else {
        Err(otherwise.into())
    }
}

/// Separates the two kinds of error, so that `?` passes on a failure and the caller handles a
/// refusal.
pub fn catch_refusal<T>(result: CommandResult<T>) -> Result<Result<T, Refusal>> {
    match result {
        Ok(value) => Ok(Ok(value)),
        Err(CommandError::Refused(refusal)) => Ok(Err(refusal)),
        Err(CommandError::Failed(error)) => Err(error),
    }
}
