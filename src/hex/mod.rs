//! The rules of Hex.
//!
//! Two players take turns to put a stone on a free [`Cell`] of a [`Board`]. Black wins with a chain
//! from the top edge to the bottom, and White with one from left to right. A [`Game`] keeps the
//! turns and refuses illegal moves. Its players are [`Seat`]s, because a swap can change their
//! colours.
//!
//! ```
//! use hexpost::hex::{Game, Move, Rules, Seat, Size};
//!
//! let mut game = Game::new(Rules::standard(Size::new(2)?));
//! for cell in ["b1", "a1", "a2"] {
//!     game.play(Move::Place(cell.parse()?))?;
//! }
//! assert_eq!(game.outcome().map(|outcome| outcome.winner), Some(Seat::First));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod cell;
mod game;
mod level;
mod outcome;
mod paper;
mod plan;
#[cfg(test)]
mod properties;
mod rules;

pub use board::{Board, Color};
pub use cell::{BadCell, BadSize, Cell, Size};
pub use game::{Game, IllegalMove, Move};
pub use outcome::{Ending, Outcome, Seat};
pub use rules::{Opening, Rules};

pub(crate) use cell::DIRECTIONS;
pub(crate) use level::{DialStep, Level, LevelChoice};
pub(crate) use paper::Paper;
pub(crate) use plan::{Exchange, Plan};
