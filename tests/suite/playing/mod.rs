//! What players do.

mod accounts;
mod bot_games;
mod clocks;
mod coach;
mod events;
mod exercises;
mod ladder;
mod pbem;
mod people;
mod records;
