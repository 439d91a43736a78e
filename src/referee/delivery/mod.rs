//! What follows when a mail is refused, or bounces.

mod rejections;
pub mod suspension;

pub use rejections::{Reach, record_rejection};
