//! What a move does, in the terms that players use. Each reason is either a shape on the board or
//! proved by virtual connections, so none depends on the network's estimate.

mod color_view;
mod ladder;
mod plain_connection;
mod proved;
mod shapes;
#[cfg(test)]
mod tests;

use crate::engine::End;
use crate::hex::{Board, Cell, Color};

pub use plain_connection::PlainConnection;

/// A link that needs more cells is too hard to follow. The template of row 4 needs 19.
const LARGEST_CARRIER: usize = 20;
/// Where a threat that is too hard to follow ranks.
const DISTANT_THREAT: u8 = 8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reason {
    /// It completes a chain.
    Completes,
    /// The opponent would complete a chain there.
    Blocks,
    /// It answers an intrusion into a bridge.
    SavesBridge(Cell, End),
    /// Nothing but bridges is left between the edges.
    Secures,
    /// The edges are connected, whatever the opponent does.
    Connects,
    /// It pushes a ladder along the second row, towards this escape.
    Ladder(Cell),
    /// The opponent threatened to connect their edges with that move, and needed this cell too.
    StopsThreat(Cell),
    /// The opponent threatened to connect their edges with this very cell.
    TakesKey,
    /// The opponent's ladder from this cell would have reached this escape.
    BreaksLadder { from: Cell, escape: Cell },
    /// It takes the last cell of the opponent's bridge.
    Cuts(Cell, End),
    /// It is the escape for a ladder from this cell.
    Escape(Cell),
    /// It threatens to connect the edges with this move.
    Threatens(Cell),
    /// It joins the groups of these two stones.
    Joins(Cell, Cell),
    /// The opponent can no longer part these two.
    Links(Cell, End),
    /// It is tied to an edge by the template of this row.
    Template { row: usize, edge: usize },
    /// It makes a bridge to this stone.
    Bridges(Cell),
    /// There the opponent would have linked these two.
    Denies(Cell, End),
    /// It steps into a connection between the opponent's edges that holds all the same.
    Resists,
    /// It steps into the opponent's link between these two.
    Intrudes(Cell, End),
}

/// A reason, with the free cells that it is about.
#[derive(Clone, Debug)]
struct Finding {
    reason: Reason,
    cells: Vec<Cell>,
}

impl Finding {
    /// Like its reason's, but a threat that is too large to follow comes after the mover's links.
    fn rank(&self) -> u8 {
        let is_too_large = self.cells.len() > LARGEST_CARRIER;
        match self.reason {
            Reason::StopsThreat(_) | Reason::TakesKey if is_too_large => DISTANT_THREAT,
            reason => reason.rank(),
        }
    }
}

impl Reason {
    fn about(self, cells: impl IntoIterator<Item = Cell>) -> Finding {
        Finding {
            reason: self,
            cells: cells.into_iter().collect(),
        }
    }

    /// Whether it is about the opponent's stones, and not the mover's own.
    pub fn hinders(self) -> bool {
        use Reason::*;
        matches!(
            self,
            Blocks
                | StopsThreat(_)
                | TakesKey
                | BreaksLadder { .. }
                | Cuts(..)
                | Denies(..)
                | Resists
                | Intrudes(..)
        )
    }

    fn wins(self) -> bool {
        matches!(self, Reason::Completes | Reason::Secures | Reason::Connects)
    }

    /// Whether anybody would see that the move must be made.
    pub fn is_obvious(self) -> bool {
        matches!(
            self,
            Reason::Completes | Reason::Blocks | Reason::SavesBridge(..)
        )
    }

    /// The lower, the more it tells a player.
    pub fn rank(self) -> u8 {
        use Reason::*;
        match self {
            Completes | Blocks | SavesBridge(..) => 0,
            Secures => 1,
            Ladder(_) => 2,
            Connects | Resists => 3,
            Cuts(..) | BreaksLadder { .. } => 4,
            StopsThreat(_) | TakesKey => 5,
            Escape(_) | Joins(..) => 6,
            Links(..) => 7,
            Threatens(_) => DISTANT_THREAT,
            Template { .. } | Bridges(_) => 9,
            Denies(..) => 10,
            Intrudes(..) => 11,
        }
    }

    /// The name of the lesson that teaches it, if one does.
    pub fn lesson(self) -> Option<&'static str> {
        use Reason::*;
        Some(match self {
            Completes | Blocks => "goal",
            SavesBridge(..) | Secures | Cuts(..) | Bridges(_) | Joins(..) => "bridges",
            Links(_, End::Stone(_)) => "bridges",
            Ladder(_) | BreaksLadder { .. } | Escape(_) => "ladders",
            Template { row: 2, .. } => "row2",
            Template { row: 3, .. } | Links(_, End::Edge(_)) => "row3",
            Template { .. } => "row4",
            StopsThreat(_) | TakesKey | Denies(..) | Intrudes(..) => "defence",
            Connects | Threatens(_) | Resists => return None,
        })
    }
}

/// The best reason for a move, and the best of the other sort: a move can build, and hinder too.
#[derive(Clone, Debug, Default)]
pub struct Explanation {
    /// None, one or two. The more telling comes first.
    pub reasons: Vec<Reason>,
    /// The free cells that the first is about.
    pub cells: Vec<Cell>,
}

impl Explanation {
    /// For a move on a free cell.
    pub fn of(board: &Board, color: Color, cell: Cell) -> Explanation {
        let mut findings = findings(board, color, cell).into_iter();
        let Some(Finding { reason, mut cells }) = findings.next() else {
            return Explanation::default();
        };
        cells.retain(|&other| other != cell);
        let other_kind = findings.find(|it| it.reason.hinders() != reason.hinders());
        // What a winning move does besides is of no interest.
        let second = other_kind.map(|it| it.reason).filter(|_| !reason.wins());
        Explanation {
            reasons: [reason].into_iter().chain(second).collect(),
            cells,
        }
    }

    pub fn main_reason(&self) -> Option<Reason> {
        self.reasons.first().copied()
    }
}

/// All that can be said for a move, the most telling first.
fn findings(board: &Board, color: Color, cell: Cell) -> Vec<Finding> {
    let wins_for = |color| board.with_stone(cell, color).winning_chain(color).is_some();
    if wins_for(color) {
        return vec![Reason::Completes.about([])];
    }
    if wins_for(color.other()) {
        return vec![Reason::Blocks.about([])];
    }
    let mut findings = shapes::findings(board, color, cell);
    findings.extend(proved::findings(board, color, cell));
    findings.sort_by_key(Finding::rank);
    findings
}
