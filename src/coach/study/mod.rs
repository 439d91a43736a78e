//! Questions about a game or a record, and their answers.

mod advice;
mod openings;
mod question;
mod review;

pub use advice::Advice;
pub use openings::OpeningMap;
pub use question::Question;
pub use review::Review;
