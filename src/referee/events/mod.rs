//! Tournaments and leagues. The rules of pairing and rank are in the top-level `event`.
//!
//! `games::finish::save_result` reports the result of an event's game, and `execute` then calls
//! [`follow_results`], which pairs the next round or ends the event.

mod absence;
mod dropouts;
mod entries;
mod leaving;
mod lookup;
mod news;
mod progress;
#[cfg(test)]
mod simulation;
mod start;
mod view;

pub use dropouts::dropouts;
pub use entries::{admit, enter};
pub use leaving::{
    Departure, cancel, keep_one_place, leave_all, leave_unfinished, remove, unfinished_of, withdraw,
};
pub use lookup::{fitting, named_exactly, near_name};
pub use progress::{follow_results, redraw_bracket};
pub use start::{reschedule, start, start_when_due};
pub use view::{data_of, list, show_standings};
