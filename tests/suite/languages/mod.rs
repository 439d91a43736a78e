//! Players who read other languages.

mod choosing;
mod commands;
mod first_mail;
mod stored;
mod stories;
