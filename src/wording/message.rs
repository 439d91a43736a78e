//! A message: something to say, not yet put into any language.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::stored::{self, StoredMessage};

/// To store a message, make it a [`StoredMessage`] first. The names of the variants are stored.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub enum Message {
    /// An entry of the Fluent file, with the values of its variables.
    Fluent {
        id: Cow<'static, str>,
        #[serde(with = "stored::variables")]
        variables: Variables,
    },
    /// A message that is or has been stored, perhaps by an earlier version.
    Stored(Box<StoredMessage>),
    /// An English command line, with or without backticks around it. It is shown in the reader's
    /// words.
    Command(String),
    /// The same, with a placeholder such as `NAME` in it.
    Example(String),
    /// English words that can follow a command, such as options, a level or a list of moves.
    Keywords(String),
    /// Text that is the same in every language: a name, a cell, or a person's own words.
    #[serde(untagged)]
    Verbatim(String),
    /// A number, which a Fluent message can use to choose a plural form.
    #[serde(untagged)]
    Number(i64),
    /// Several messages in a row, with a space between them.
    #[serde(untagged)]
    Sentences(Vec<Message>),
}

pub type Variables = Vec<(Cow<'static, str>, Message)>;

impl Message {
    pub fn verbatim(text: impl ToString) -> Message {
        Message::Verbatim(text.to_string())
    }

    pub fn command(line: impl ToString) -> Message {
        Message::Command(line.to_string())
    }

    pub fn example(line: impl ToString) -> Message {
        Message::Example(line.to_string())
    }

    pub fn keywords(words: impl ToString) -> Message {
        Message::Keywords(words.to_string())
    }

    /// A message without variables whose id is computed, such as `help-play-size-9`.
    pub fn named(id: String) -> Message {
        Message::Fluent {
            id: id.into(),
            variables: Vec::new(),
        }
    }

    /// Adds a sentence, if there is one.
    pub fn then(self, next: Option<impl Into<Message>>) -> Message {
        match next {
            Some(next) => Message::Sentences(vec![self, next.into()]),
            None => self,
        }
    }
}

/// A value that can fill a variable of a message.
pub trait Argument {
    fn into_message(self) -> Message;
}

impl<T: Into<Message>> Argument for T {
    fn into_message(self) -> Message {
        self.into()
    }
}

/// A message as the code declares it, for the test that compares them with the Fluent files.
#[cfg(test)]
pub struct Declared {
    pub id: &'static str,
    pub variables: &'static [&'static str],
}

#[cfg(test)]
inventory::collect!(Declared);

/// Lists the ids that [`Message::named`] is used with, which no struct declares.
#[cfg(test)]
pub struct DeclaredByTable(pub fn() -> Vec<String>);

#[cfg(test)]
inventory::collect!(DeclaredByTable);

/// Declares a struct for each message, which converts into a [`Message`].
macro_rules! messages {
    ($(
        $(#[$doc:meta])*
        $visibility:vis $name:ident $({ $($field:ident: $kind:ty),* $(,)? })?
    ),* $(,)?) => {$(
        $crate::wording::messages!(
            @struct $(#[$doc])* $visibility $name $({ $($field: $kind),* })?
        );

        impl From<$name> for $crate::wording::Message {
            fn from($name { $($($field),*)? }: $name) -> Self {
                $crate::wording::messages!(@message $name $($($field)*)?)
            }
        }

        $crate::wording::messages!(@declare $name $($($field)*)?);
    )*};
    (@message $id:ident $($field:ident)*) => {
        $crate::wording::Message::Fluent {
            id: stringify!($id).into(),
            variables: vec![$(
                (stringify!($field).into(), $crate::wording::Argument::into_message($field))
            ),*],
        }
    };
    (@declare $id:ident $($field:ident)*) => {
        #[cfg(test)]
        inventory::submit!($crate::wording::Declared {
            id: stringify!($id),
            variables: &[$(stringify!($field)),*],
        });
    };
    (@struct $(#[$doc:meta])* $visibility:vis $name:ident) => {
        $(#[$doc])*
        $visibility struct $name;
    };
    (@struct $(#[$doc:meta])* $visibility:vis $name:ident { $($field:ident: $kind:ty),* }) => {
        $(#[$doc])*
        $visibility struct $name { $(pub $field: $kind),* }
    };
}
pub(crate) use messages;

/// Declares an enum whose variants are messages, for code that must match on what it has to say.
/// As with [`messages!`], a variant's name is its Fluent id and its fields are the variables.
macro_rules! message_enum {
    (
        $(#[$attribute:meta])*
        $visibility:vis enum $name:ident {$(
            $(#[$doc:meta])*
            $variant:ident $({ $($field:ident: $kind:ty),* $(,)? })?
        ),* $(,)?}
    ) => {
        $(#[$attribute])*
        $visibility enum $name {
            $($(#[$doc])* $variant $({ $($field: $kind),* })?),*
        }

        impl From<$name> for $crate::wording::Message {
            fn from(value: $name) -> Self {
                match value {$(
                    $name::$variant { $($($field),*)? } => {
                        $crate::wording::messages!(@message $variant $($($field)*)?)
                    }
                )*}
            }
        }

        $($crate::wording::messages!(@declare $variant $($($field)*)?);)*
    };
}
pub(crate) use message_enum;
