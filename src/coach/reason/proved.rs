//! The reasons that come from the engine's virtual connections, before the move and after it.

use super::color_view::{FAR_EDGE, NEAR_EDGE};
use super::{Finding, LARGEST_CARRIER, Reason};
use crate::engine::{End, Links};
use crate::hex::{Board, Cell, Color};

struct Link {
    stone: Cell,
    to: End,
    carrier: Vec<Cell>,
}

pub(super) fn findings(board: &Board, color: Color, cell: Cell) -> Vec<Finding> {
    let findings = [
        building(board, color, cell),
        hindering(board, color.other(), cell),
    ];
    findings.concat()
}

fn building(board: &Board, color: Color, cell: Cell) -> Vec<Finding> {
    let after = Links::of(&board.with_stone(cell, color), color);
    if let Some(carrier) = after.connection {
        return vec![Reason::Connects.about(carrier)];
    }
    let before = Links::of(board, color);
    let link = new_link(board, color, cell, &before, &after);
    let link = link.map(|it| Reason::Links(it.stone, it.to).about(it.carrier));
    let threat = after
        .threats
        .into_iter()
        .next()
        .filter(|_| before.threats.is_empty());
    let threat = threat.map(|it| Reason::Threatens(it.key).about(it.carrier));
    link.into_iter().chain(threat).collect()
}

fn hindering(board: &Board, opponent: Color, cell: Cell) -> Vec<Finding> {
    let before = Links::of(board, opponent);
    if let Some(carrier) = &before.connection {
        let finding = carrier
            .contains(&cell)
            .then(|| Reason::Resists.about(carrier.clone()));
        return Vec::from_iter(finding);
    }
    // A threat counts as stopped only if its move no longer connects in any way that we can find.
    let after = board.with_stone(cell, opponent.other());
    let is_stopped = |key| {
        key == cell
            || Links::of(&after.with_stone(key, opponent), opponent)
                .connection
                .is_none()
    };
    let threat = before
        .threats
        .iter()
        .find(|it| it.carrier.contains(&cell) && is_stopped(it.key));
    let reason = |key| {
        if key == cell {
            Reason::TakesKey
        } else {
            Reason::StopsThreat(key)
        }
    };
    let threat = threat.map(|it| reason(it.key).about(it.carrier.clone()));

    let if_theirs = Links::of(&board.with_stone(cell, opponent), opponent);
    let denied = new_link(board, opponent, cell, &before, &if_theirs);
    let denied = denied.map(|it| Reason::Denies(it.stone, it.to).about(it.carrier));

    let entered =
        links_near(board, opponent, cell, &before).filter(|it| it.carrier.contains(&cell));
    let entered = entered.min_by_key(|it| it.carrier.len());
    let entered = entered.map(|it| Reason::Intrudes(it.stone, it.to).about(it.carrier));
    [threat, denied, entered].into_iter().flatten().collect()
}

/// A link that a move on `cell` makes between stones that are already on the board, or from one of
/// them to an edge. A link to an edge is preferred.
fn new_link(
    board: &Board,
    color: Color,
    cell: Cell,
    before: &Links,
    after: &Links,
) -> Option<Link> {
    links_near(board, color, cell, after)
        .filter(|link| before.carrier(link.stone, link.to).is_none())
        .min_by_key(|link| (matches!(link.to, End::Stone(_)), link.carrier.len()))
}

/// The links among the stones on `board` and its edges. Those from stones nearest to `cell` come
/// first, so that a group is named by a stone that the reader will look at anyway.
fn links_near(
    board: &Board,
    color: Color,
    cell: Cell,
    links: &Links,
) -> impl Iterator<Item = Link> {
    let mut stones = Vec::from_iter(board.stones_of(color));
    stones.sort_by_key(|&stone| distance(stone, cell));
    let edges = [NEAR_EDGE, FAR_EDGE].map(End::Edge);
    let ends = Vec::from_iter(
        edges
            .into_iter()
            .chain(stones.iter().copied().map(End::Stone)),
    );
    stones.into_iter().flat_map(move |stone| {
        ends.clone().into_iter().filter_map(move |to| {
            let carrier = links
                .carrier(stone, to)
                .filter(|it| it.len() <= LARGEST_CARRIER)?;
            Some(Link {
                stone,
                to,
                carrier: carrier.to_vec(),
            })
        })
    })
}

/// The number of steps between two cells.
fn distance(one: Cell, other: Cell) -> usize {
    let diagonal = |cell: Cell| cell.column() + cell.row();
    let across = [Cell::column, Cell::row, diagonal].map(|line| line(one).abs_diff(line(other)));
    across.iter().sum::<usize>() / 2
}
