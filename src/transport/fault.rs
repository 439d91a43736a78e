//! The error of a mailbox or a mail server.

/// Why a mailbox or a mail server cannot be used. It displays as one line, with the cause and the
/// fix.
#[derive(Debug, thiserror::Error)]
#[error("{cause}; {fix}")]
pub struct Fault {
    pub cause: String,
    fix: String,
    /// Whether a setting is wrong, so that waiting is unlikely to help.
    pub needs_operator: bool,
    /// Whether a server also says this when it is only busy, so that it is worth a few more tries
    /// even though it `needs_operator`.
    pub may_pass: bool,
    /// Whether a login failed, so that trying again soon could get the account locked.
    pub is_login: bool,
}

impl Fault {
    /// A fault that may go away by itself.
    pub fn temporary(cause: impl ToString, fix: impl ToString) -> Fault {
        // What a server says may run over several lines.
        let cause = cause.to_string().replace(char::is_control, " ");
        Fault {
            cause,
            fix: fix.to_string(),
            needs_operator: false,
            may_pass: false,
            is_login: false,
        }
    }

    /// A fault that stays until the operator acts.
    pub(super) fn permanent(cause: impl ToString, fix: impl ToString) -> Fault {
        Fault {
            needs_operator: true,
            ..Fault::temporary(cause, fix)
        }
    }

    pub fn at_login(self) -> Fault {
        Fault {
            is_login: true,
            ..self
        }
    }
}
