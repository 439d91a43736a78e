//! How the ranks in a members file change the order of the ladder.
//!
//! The ladder may have moved on since the last file, and one new row can renumber all the others. So
//! a file moves only those whose order it changes, and those whom it ranks for the first time.

use std::collections::HashSet;

use crate::club::PlayerId;

/// A member whom the file may move.
pub struct Ranked {
    pub player: PlayerId,
    pub rank: Option<u32>,
    /// Their rank in the last file.
    pub last_rank: Option<u32>,
    pub rung: Option<u32>,
}

/// Changes `order`, which has the ladder's players from the top, by a file that has so many `rows`.
pub fn apply(order: &mut Vec<PlayerId>, members: &[Ranked], rows: usize) {
    // A few rows say little about an order, so each of their new ranks is taken as a rung.
    let is_excerpt = 2 * rows <= order.len();
    let (mut settled, mut others): (Vec<_>, Vec<_>) = members.iter().partition(|it| {
        it.rank.and(it.last_rank).is_some() && (!is_excerpt || it.rank == it.last_rank)
    });
    exchange_rungs(order, &mut settled);

    let leaving: HashSet<_> = others.iter().map(|it| it.player).collect();
    let is_settled: HashSet<_> = settled.iter().map(|it| it.player).collect();
    let rest = std::mem::take(order).into_iter();
    let mut rest = rest.filter(|it| !leaving.contains(it)).peekable();
    let mut settled_passed = 0;
    others.sort_by_key(|it| it.rank);
    for (player, rank) in others.iter().filter_map(|it| Some((it.player, it.rank?))) {
        // They come after the settled members who rank higher, and otherwise as near to their rank
        // as they can.
        let settled_above = settled.partition_point(|it| it.rank < Some(rank));
        while let Some(next) = rest.next_if(|next| {
            let is_short_of_rank = order.len() + 1 < rank as usize;
            settled_passed < settled_above || (is_short_of_rank && !is_settled.contains(next))
        }) {
            settled_passed += usize::from(is_settled.contains(&next));
            order.push(next);
        }
        order.push(player);
    }
    order.extend(rest);
}

/// Sorts the members by rank, and gives each the rung of the one who had that place among them in
/// the last file.
fn exchange_rungs(order: &mut [PlayerId], members: &mut [&Ranked]) {
    members.sort_by_key(|it| (it.last_rank, it.rung));
    let rungs = Vec::from_iter(members.iter().filter_map(|it| it.rung));
    members.sort_by_key(|it| it.rank);
    for (member, rung) in members.iter().zip(rungs) {
        order[rung as usize - 1] = member.player;
    }
}
