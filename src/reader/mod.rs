//! From what a person typed to what we do about it. docs/reading.md explains the method.
//!
//! ```text
//! lines -> statements -> propose -> decide
//! ```
//!
//! `lines` says whose words each line is, and `statements` finds the commands that are spelled
//! exactly. `propose` gathers proposals with their evidence from `spelled`, `moves`, `requests`,
//! `phrases` and `guesses`. `decide`, in `evidence`, counts the points. `admin` takes an
//! organiser's commands out beforehand. All of it is pure: what the club knows comes in a [`Scene`].

mod admin;
mod arguments;
#[cfg(test)]
mod corpus;
mod evidence;
mod exact;
mod features;
mod games;
mod guesses;
mod joining;
mod language;
#[cfg(test)]
mod language_tests;
mod lines;
mod model;
mod moves;
mod phrases;
mod propose;
mod prose;
mod reading;
mod requests;
mod scene;
#[cfg(test)]
mod sentence_tests;
mod spelled;
mod statements;
#[cfg(test)]
mod tests;
mod tokens;
mod vacation;
mod variations;
mod words;
mod zones;

pub use evidence::{Evidence, Proposal};
pub use exact::{command_on, is_command};
pub use language::language_shown;
pub use lines::Subject;
pub use reading::{AmountOfProse, MAX_COMMANDS, Reading, read};
pub use scene::{CellMeaning, Offer, Position, Scene};
