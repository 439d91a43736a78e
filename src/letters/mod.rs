//! What a mail is made of, and how it is laid out as text and as HTML. The words are in `locales/`.

mod advice;
mod club;
mod events;
mod game;
mod help;
mod layout;
mod lessons;
mod letter;
mod openings;
mod overview;
mod profile;
mod reasons;
mod review;
mod secrets;
mod standings;
mod stats;
mod waiting_words;

pub use advice::advice;
pub use club::{ClubLink, about_club, own_words};
pub use events::{EventSubject, SeasonView, event_rules, event_start};
pub use game::{GameView, Occasion, proposal_in_words};
pub use help::{help, rules};
pub use layout::Worded;
pub use lessons::{exercise, exercise_subject, introduction, lesson_list, ruling, why_in_exercise};
pub use letter::{Block, Letter};
pub use openings::{first_stone, openings};
pub use overview::{Form, Section, overview};
pub use profile::Profile;
pub use review::{critique, review};
pub use secrets::{note, plan};
pub use standings::{LadderRow, RatingRow, ladder, other_ladders, rating, ratings};
pub use stats::{stats, step_in_words};
