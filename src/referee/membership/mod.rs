//! Getting into the club.

mod requests;
mod roles;
mod welcome;

pub use requests::{sponsor, turn_away};
pub use roles::role_of;
pub use welcome::{MembershipSubject, REQUEST_SECONDS, TURNED_AWAY, admit, welcome};
