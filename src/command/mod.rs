//! Typed text to commands. `catalog` says which commands there are, and `reader` finds them in what
//! people write.

mod action;
mod arguments;
mod catalog;
mod decree;
mod event_decree;
mod mistake;
mod options;
mod password;
mod reader;
mod reading;
mod spelling;
mod topic;

pub use action::{Action, ExerciseAction, TypedMove};
pub use arguments::{DigestChoice, Note, Opponent, Setting, WhichPuzzle};
pub use catalog::{CATALOG, Entry, EventCommand, LadderCommand, MailCommand};
pub use decree::{Audience, Decree, MailedDecree, Misreading};
pub use event_decree::{EventDecree, NewEvent};
pub use mistake::Mistake;
pub use options::{Options, is_option_word};
pub use password::{Login, Password};
pub use reader::{
    Known, MAX_COMMANDS, is_command, may_hold_password, numbers_in, read, read_lines,
    surely_holds_password,
};
pub use reading::{Candidate, Doubt, Mention, Reading};
pub use topic::Topic;
