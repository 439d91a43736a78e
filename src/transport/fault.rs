//! The error of a mailbox or a mail server.

/// Why a mailbox or a mail server cannot be used: the cause and the cure, in one line.
#[derive(Debug, thiserror::Error)]
#[error("{cause}; {cure}")]
pub struct Fault {
    cause: String,
    cure: String,
    /// Waiting is unlikely to help: a setting is wrong.
    pub needs_operator: bool,
    /// Trying again soon could get the account locked.
    pub is_login: bool,
}

impl Fault {
    /// A fault that may go away by itself.
    pub fn passing(cause: impl ToString, cure: impl ToString) -> Fault {
        // What a server says may run over several lines.
        let cause = cause.to_string().replace(char::is_control, " ");
        Fault {
            cause,
            cure: cure.to_string(),
            needs_operator: false,
            is_login: false,
        }
    }

    /// A fault that stays until the operator acts.
    pub(super) fn lasting(cause: impl ToString, cure: impl ToString) -> Fault {
        Fault {
            needs_operator: true,
            ..Fault::passing(cause, cure)
        }
    }

    pub fn at_login(self) -> Fault {
        Fault {
            is_login: true,
            ..self
        }
    }
}
