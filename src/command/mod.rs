//! The commands, and their exact spellings. `mail_command` has the commands as data, `catalog` has
//! their spellings, `line` parses one line, and `vocabulary` one in another language. Looser wording
//! is left to the reader module.

mod action;
mod admin;
mod admin_line;
mod admin_syntax;
mod arguments;
mod catalog;
mod dates;
mod import;
mod line;
mod mail_command;
mod mistake;
mod options;
mod pbem;
mod spelling;
mod vocabulary;
mod written;
mod zones;

pub use action::{Action, ExerciseAction, StudyAction, TypedMove};
pub use admin::{
    AdminCommand, Audience, EventAdminCommand, MailedAdminCommand, NewEvent, NewResult, NewRung,
    Whom,
};
pub use catalog::{CATALOG, CatalogEntry};
pub use dates::{DateOrder, Dates, Length, Tense};
pub use import::{GameImportOptions, ImportOptions, encoding};
pub use line::{Parsed, clashes_with_english, parse};
pub use mail_command::{
    DigestChoice, EventCommand, LadderCommand, MailCommand, Note, Opponent, Risk, RulePoint,
    Setting, Topic, WhichPuzzle,
};
pub use mistake::Mistake;
pub use options::{Options, is_option_word};
pub use pbem::{may_hold_password, surely_holds_password};
pub use spelling::{fold, pattern};
pub use vocabulary::Vocabulary;
pub use written::{Login, Password, Written};
pub use zones::cities_like;
