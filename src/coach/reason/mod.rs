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
pub use shapes::AttackedBridge;

/// The most free cells that a link may need and still be shown to a player. The edge template of
/// row 4 needs 19.
const LARGEST_CARRIER: usize = 20;
/// The rank of a threat whose carrier is too large for a player to follow.
const DISTANT_THREAT: u8 = 8;

/// One thing that a move does. A link is a virtual connection between two groups, or a group and an
/// edge.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reason {
    /// It completes a chain.
    Completes,
    /// The opponent would complete a chain there.
    Blocks,
    /// It answers an intrusion into a bridge.
    SavesBridge(Cell, End),
    /// It leaves only bridges to fill between the mover's edges.
    Secures,
    /// It connects the mover's edges, whatever the opponent does.
    Connects,
    /// It pushes a ladder along the second row, towards this escape.
    Ladder(Cell),
    /// It stops the opponent's threat to connect their edges by playing the given cell.
    StopsThreat(Cell),
    /// It takes the cell on which the opponent threatened to connect their edges.
    TakesKey,
    /// It breaks the opponent's ladder, which would have run from `from` to `escape`.
    BreaksLadder { from: Cell, escape: Cell },
    /// It takes the last cell of the opponent's bridge.
    Cuts(Cell, End),
    /// It is the escape for a ladder from this cell.
    Escape(Cell),
    /// It threatens to connect the edges with this move.
    Threatens(Cell),
    /// It joins the groups of these two stones.
    Joins(Cell, Cell),
    /// It links these two, so that the opponent cannot separate them.
    Links(Cell, End),
    /// It is connected to an edge by the template of this row.
    Template { row: usize, edge: usize },
    /// It makes a bridge to this stone.
    Bridges(Cell),
    /// It takes the cell on which the opponent would have linked these two.
    Denies(Cell, End),
    /// It intrudes into the connection between the opponent's edges, but cannot break it.
    Resists,
    /// It intrudes into the opponent's link between these two.
    Intrudes(Cell, End),
}

/// A reason, with the free cells that it is about.
#[derive(Clone, Debug)]
struct Finding {
    reason: Reason,
    cells: Vec<Cell>,
}

impl Finding {
    /// The rank of the reason, except that stopping a threat that is too large to follow ranks
    /// below the mover's own links.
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

    /// Whether a beginner can check it by eye: it is about single stones and bridges.
    fn is_visible(self) -> bool {
        use Reason::*;
        self.is_obvious()
            || matches!(
                self,
                Secures | Cuts(..) | Joins(..) | Bridges(_) | Template { row: 2, .. }
            )
    }

    /// Whether its lesson is one that only a newcomer needs.
    pub fn is_elementary(self) -> bool {
        matches!(self.lesson(), Some("goal" | "bridges" | "row2" | "defence"))
    }

    /// The best reason for a move that a beginner can check by eye.
    pub fn visible(board: &Board, color: Color, cell: Cell) -> Option<Reason> {
        let mut reasons = findings(board, color, cell).into_iter().map(|it| it.reason);
        reasons.find(|reason| reason.is_visible())
    }

    /// The order in which reasons are chosen. A lower rank tells a player more.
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

/// Why a move is played. A move can both build the mover's connection and hinder the opponent's, so
/// this has the best reason, and then the best one of the other kind.
#[derive(Clone, Debug, Default)]
pub struct Explanation {
    /// Up to two reasons, the more important first.
    pub reasons: Vec<Reason>,
    /// The free cells that the first reason is about.
    pub cells: Vec<Cell>,
}

impl Explanation {
    /// Explains a move, which must be on a free cell.
    pub fn of(board: &Board, color: Color, cell: Cell) -> Explanation {
        let mut findings = findings(board, color, cell).into_iter();
        let Some(Finding { reason, mut cells }) = findings.next() else {
            return Explanation::default();
        };
        cells.retain(|&other| other != cell);
        let other_kind = findings.find(|it| it.reason.hinders() != reason.hinders());
        // A winning move needs no second reason.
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

/// Every reason for a move, ordered by rank.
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
