//! From a stored mail to commands: who sent it, and how sure we are of what they mean.
//!
//! Intake hands each command to `execute`, and no rule calls back into it.

mod admin;
mod answers;
mod apply;
mod authenticate;
mod auto_replies;
mod bounces;
mod describe;
mod explain;
mod habits;
mod import;
mod language;
mod obey;
mod other_address;
mod outsiders;
mod questions;
mod receive;
mod respond;
mod scene;
mod study;
mod target;
mod throttle;
mod welcome;

pub use apply::apply_next;
