//! A message that travels as an error.

use std::fmt;

use super::{Languages, Message};

/// An error whose text is a message. It displays in English, for the command line and the log.
/// Mail takes the message out, and words it for its reader.
#[derive(Debug)]
pub struct MessageError(pub Message);

impl MessageError {
    pub fn new(message: impl Into<Message>) -> MessageError {
        MessageError(message.into())
    }
}

impl fmt::Display for MessageError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match Languages::default().english().words(&self.0) {
            Ok(words) => f.write_str(&words),
            Err(error) => write!(f, "{error}"),
        }
    }
}

impl std::error::Error for MessageError {}
