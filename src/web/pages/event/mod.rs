//! The list of events, and one event.

mod bracket;
mod list;
mod page;
mod tables;

pub use list::{EventList, Events};
pub use page::EventPage;
