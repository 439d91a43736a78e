//! The rules of tournaments and leagues: who plays whom, and who stands where.
//!
//! All of it is a function of a [`Season`], which is the players and the results so far. Nothing is
//! remembered between two calls, so a corrected result needs no special care.

mod knockout;
mod league;
mod pairing;
mod season;
mod setup;
mod standings;
mod summary;
mod swiss;
#[cfg(test)]
mod tests;
mod tie_breaks;

pub use knockout::{Survivor, contenders, survivor_of};
pub use league::{Movement, divisions, next_order};
pub use pairing::{NextPairings, next_pairings};
pub use season::{Entrant, Pairing, Score, Season, Seed};
pub use setup::{
    Event, EventName, EventPlan, EventStatus, Format, MOST_NAME_WORDS, Pace, SeasonState,
};
pub use standings::{Standing, standings, winners};
pub use summary::EventSummary;
