//! From a stored mail to commands: who sent it, and how sure we are of what they mean.
//!
//! Intake hands each command to `execute`, and no rule calls back into it.

mod apply;
mod meaning;
mod obey;
mod receive;
mod refuse;
mod respond;
mod sender;
