//! Reading mail, and deciding whether to answer it.

mod conversation;
mod echo;
mod limits;
mod long_mails;
mod machines;
mod odd_replies;
mod pseudo_language;
mod reading;
mod tapping;
mod trust;
mod wording;
