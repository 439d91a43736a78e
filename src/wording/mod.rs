//! Typed messages, and the Fluent files in `locales/` that put them into words.
//!
//! Code declares what it has to say with [`messages!`], beside the rule that says it. The name of
//! each struct is the id of its Fluent message, and its fields are the message's variables. A message
//! can also choose its words by what its reader sees: see [`Presentation`].

mod command_lines;
mod command_words;
mod error;
mod fluent;
mod language;
mod languages;
mod message;
mod presentation;
mod stored;
#[cfg(test)]
mod tests;
mod values;

pub use command_words::{CommandWords, with_umlauts_spelled_out};
pub use error::MessageError;
pub use language::{Language, capitalised};
pub use languages::Languages;
pub use message::{Argument, Message};
#[cfg(test)]
pub use message::{Declared, DeclaredByTable};
pub(crate) use message::{message_enum, messages};
pub use presentation::{BoardForm, Presentation};
pub use stored::StoredMessage;
pub use values::{
    Date, Deadline, Duration, Time, edges, joined_with_and, joined_with_commas, listed, move_list,
    quoted_line, side,
};
