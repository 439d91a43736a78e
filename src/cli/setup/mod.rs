//! Setting a server up, and checking it.

pub mod check;
pub mod init;
mod lookout;
pub mod oauth;
mod report;
mod round_trip;
