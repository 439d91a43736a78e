//! What players do.

mod accounts;
mod away;
mod bot_games;
mod clocks;
mod coach;
mod dial;
mod digest;
mod events;
mod exercises;
mod fairness;
mod first_hour;
mod ladder;
mod mail_volume;
mod many_games;
mod one_opinion;
mod pbem;
mod people;
mod privacy;
mod records;
mod review_file;
mod study;
