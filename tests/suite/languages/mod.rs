//! Players who read other languages.

mod choosing;
mod first_mail;
mod stored;
