//! A move without reading ahead, as a player makes who knows the shapes: one of those that look good to the network.

use rand::prelude::*;

use super::tree::Branch;

/// A move whose prior is this many times smaller than the best is never played.
const LEAST_PLAUSIBLE: f32 = 20.0;
/// The priors are flattened by this power.
const PRIOR_POWER: f32 = 0.75;

/// `moves` have the best prior first.
pub fn plausible_move(moves: &[Branch], rng: &mut impl Rng) -> Option<usize> {
    let best = moves.first()?.prior;
    let plausible = &moves[..moves.partition_point(|it| it.prior * LEAST_PLAUSIBLE >= best)];
    plausible
        .choose_weighted(rng, |it| it.prior.powf(PRIOR_POWER))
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
        let played: BTreeSet<_> = (0..1_000)
            .filter_map(|_| plausible_move(&moves, &mut rng))
            .collect();
        assert_eq!(Vec::from_iter(played), [7, 8, 9]);
    }
}
