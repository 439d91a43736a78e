//! From a stored mail to commands: who sent it, and how sure we are of what they mean.
//!
//! Intake hands each command to `execute`, and no rule calls back into it.

mod apply;
mod authenticate;
mod auto_reply_guard;
mod bounces;
mod confirm;
mod obey;
mod receive;
mod refuse;
mod target;
mod throttle;

pub use bounces::count_bounce;
