//! The commands, and their exact spellings. `catalog` says which there are, and `line` parses one.

mod action;
mod admin;
mod arguments;
mod catalog;
mod fold;
mod line;
mod mistake;
mod options;
mod password;
mod pbem;
mod risk;
mod spelling;
mod topic;
mod written;

pub use action::{Action, ExerciseAction, TypedMove};
pub use admin::{
    AdminCommand, Audience, EventAdminCommand, MailedAdminCommand, Misreading, NewEvent, Whom,
};
pub use arguments::{DigestChoice, Note, Opponent, Setting, WhichPuzzle};
pub use catalog::{CATALOG, Entry, EventCommand, LadderCommand, MailCommand};
pub use fold::fold;
pub use line::{Parsed, parse, respelled};
pub use mistake::Mistake;
pub use options::{Options, is_option_word, starts_with_option};
pub use password::{Login, Password};
pub use pbem::{may_hold_password, surely_holds_password};
pub use risk::Risk;
pub use topic::Topic;
pub use written::Written;
