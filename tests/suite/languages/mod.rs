//! Players who read other languages.

mod choosing;
mod commands;
mod first_mail;
mod folder;
mod names;
mod stored;
mod stories;
