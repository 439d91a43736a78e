//! What is agreed before a game starts.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::Size;

/// How a game makes up for the advantage of moving first.
///
/// ```
/// use hexpost::hex::{Color, Game, Move, Opening, Rules, Size};
///
/// let mut game = Game::new(Rules::new(Size::STANDARD, Opening::SwapPieces));
/// game.play(Move::Place("a4".parse()?))?;
/// game.play(Move::Swap)?;
/// assert_eq!(game.board().get("a4".parse()?), None);
/// assert_eq!(game.board().get("d1".parse()?), Some(Color::White));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    Deserialize,
    Serialize,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Opening {
    /// The second player may take over Black. The stone stays, and the opener moves again, as
    /// White.
    SwapSides,
    /// The second player may have the first stone mirrored and made White. The opener moves again,
    /// still Black.
    SwapPieces,
    /// There is no swap, so the first player keeps the advantage.
    NoSwap,
    /// The first player starts with a stone in the centre, as their first move. There is no swap.
    Handicap,
}

impl Opening {
    pub(crate) fn allows_swap(self) -> bool {
        matches!(self, Opening::SwapSides | Opening::SwapPieces)
    }

    /// The name in the database and, for the two swaps, in move lists.
    pub(crate) fn name(self) -> &'static str {
        self.into()
    }

    pub(crate) fn named(name: &str) -> Option<Opening> {
        name.parse().ok()
    }
}

/// The size and the opening rule of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Rules {
    /// The board's size.
    pub size: Size,
    /// The opening rule.
    pub opening: Opening,
}

impl Rules {
    /// Rules with the given opening.
    pub fn new(size: Size, opening: Opening) -> Rules {
        Rules { size, opening }
    }

    /// Rules with [`Opening::SwapSides`].
    pub fn standard(size: Size) -> Rules {
        Rules::new(size, Opening::SwapSides)
    }
}
