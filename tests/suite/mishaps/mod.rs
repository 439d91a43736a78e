//! What providers, wrong clocks, restores and strangers do to a club.

mod bounces;
mod fetching;
mod random_club;
mod restore;
mod sending;
mod time;
mod unreachable;
mod year;
