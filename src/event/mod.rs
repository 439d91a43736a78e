//! The rules of tournaments and leagues: who plays whom, and who stands where.
//!
//! All of it is a function of a [`Season`], which is the players and the results so far. Nothing is
//! remembered between two calls, so a corrected result needs no special care.

mod league;
mod name;
mod pairing;
mod season;
mod setup;
#[cfg(test)]
mod simulation;
mod standings;
mod summary;

pub use league::{Movement, divisions, next_order};
pub use name::{EventName, MOST_NAME_WORDS};
pub use pairing::{Step, next_step};
pub use season::{Entrant, Pairing, Score, Season, Seed};
pub use setup::{Event, EventStatus, Format, Pace, Plan};
pub use standings::{Standing, standings};
pub use summary::EventSummary;
