//! What a mail means, given the mail that it answers and the state of the club. There are three
//! outcomes: act, ask a question that `yes` answers, or explain.

pub mod answers;
pub mod decrees;
mod describe;
pub mod each_game;
pub mod explain;
pub mod names;
pub mod other_address;
pub mod outsiders;
pub mod questions;
mod rehearse;
pub mod target;
pub mod weigh;
