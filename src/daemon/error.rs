//! Errors as the operator reads them.

use crate::store;

/// Why a server could not do its work. It displays as one line, with the cause and the cure.
#[derive(Debug, thiserror::Error)]
#[error("{}", one_line(.0))]
pub struct Error(pub(super) anyhow::Error);

/// An error with its causes, and the cure if it is the database's.
pub(crate) fn one_line(error: &anyhow::Error) -> String {
    let causes = error.chain().map(ToString::to_string);
    // rusqlite repeats each message as its own cause, with a code before it.
    let causes: Vec<String> = causes.filter(|it| !it.starts_with("Error code")).collect();
    let line = causes.join(": ").replace(char::is_control, " ");
    match store::cure_for(error) {
        Some(cure) => format!("{line}; {cure}"),
        None => line,
    }
}
