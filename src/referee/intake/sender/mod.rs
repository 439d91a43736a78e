//! Who sent a mail, and whether they are to be answered.

pub mod authenticate;
pub mod auto_reply_guard;
pub mod automatic;
pub mod bounces;
pub mod closed;
pub mod habits;
pub mod throttle;
