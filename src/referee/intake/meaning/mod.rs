//! What the reader's decision comes to, given the mail that is answered and the state of the club.

pub mod answers;
pub mod decrees;
mod describe;
pub mod explain;
pub mod other_address;
pub mod outsiders;
pub mod questions;
pub mod scene;
pub mod target;
