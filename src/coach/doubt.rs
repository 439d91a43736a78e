//! How far an estimate can be trusted.

use crate::hex::{Board, Size};

/// The network learned mostly on boards up to this side.
const LARGEST_FAMILIAR_SIDE: usize = 13;
/// The opening lasts until one cell in this many has a stone.
const CELLS_PER_STONE_IN_THE_OPENING: usize = 10;

/// Why an estimate is rougher than usual.
#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Doubt {
    Opening,
    LargeBoard,
}

impl Doubt {
    pub fn about(board: &Board) -> Option<Doubt> {
        let stones = board.stones().iter().flatten().count();
        match stones * CELLS_PER_STONE_IN_THE_OPENING < board.size().area() {
            true => Some(Doubt::Opening),
            false => Doubt::about_size(board.size()),
        }
    }

    /// The doubt that holds for a whole game.
    pub fn about_size(size: Size) -> Option<Doubt> {
        (size.side() > LARGEST_FAMILIAR_SIDE).then_some(Doubt::LargeBoard)
    }
}
