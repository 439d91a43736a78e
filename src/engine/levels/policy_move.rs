//! A move drawn from the network's policy, with no search. Its mistakes are ones that a player
//! might make.

use rand::prelude::*;

use crate::engine::params::levels::{CLUB_PRIOR_POWER, CLUB_PRIOR_RATIO};
use crate::engine::search::Branch;

/// `moves` have the best prior first.
pub fn draw(moves: &[Branch], rng: &mut impl Rng) -> Option<usize> {
    let best = moves.first()?.prior;
    let plausible = &moves[..moves.partition_point(|it| it.prior * CLUB_PRIOR_RATIO >= best)];
    plausible
        .choose_weighted(rng, |it| it.prior.powf(CLUB_PRIOR_POWER))
        .ok()
        .map(|it| it.cell.into())
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn it_varies_among_good_looking_moves_and_never_plays_a_silly_one() {
        let moves = [(7, 0.7), (8, 0.2), (9, 0.099), (1, 0.001)]
            .map(|(cell, prior)| Branch::new(cell, prior));
        let mut rng = SmallRng::seed_from_u64(1);
        let played: BTreeSet<_> = (0..1_000).filter_map(|_| draw(&moves, &mut rng)).collect();
        assert_eq!(Vec::from_iter(played), [7, 8, 9]);
    }
}
