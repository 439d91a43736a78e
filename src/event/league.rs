//! A league's divisions, and promotion and relegation between them.

use std::cmp::Ordering;

use super::season::{Entrant, Season, Seed};
use super::setup::{EventPlan, Format};
use super::standings::standings;
use crate::club::PlayerId;

#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Movement {
    Up,
    Stays,
    Down,
}

impl Movement {
    /// How many players go each way between two divisions: a third of a full one.
    pub fn places(plan: EventPlan) -> usize {
        usize::from(plan.division_size / 3)
    }

    /// Each seed's movement if the season ended now.
    pub fn of_each(season: &Season) -> Vec<Movement> {
        let exchanged = Movement::places(season.plan);
        let division_of = |seed: Seed| season.entrants[seed].division;
        let mut movements = vec![Movement::Stays; season.entrants.len()];
        for division in
            standings(season).chunk_by(|a, b| division_of(a.seed) == division_of(b.seed))
        {
            for (place, standing) in division.iter().enumerate() {
                let number = division_of(standing.seed);
                if place < exchanged && number > 1 && !standing.is_out {
                    movements[standing.seed] = Movement::Up;
                } else if place + exchanged >= division.len() && number < season.divisions() {
                    movements[standing.seed] = Movement::Down;
                }
            }
        }
        movements
    }

    /// Each seed's movement as it came out, which differs from what they earned if others left.
    pub fn between(season: &Season, next: &Season) -> Vec<Movement> {
        let movement = |entrant: &Entrant| {
            let seed = next.seed_of(entrant.player);
            match seed.map(|it| next.entrants[it].division.cmp(&entrant.division)) {
                Some(Ordering::Less) => Movement::Up,
                Some(Ordering::Greater) => Movement::Down,
                Some(Ordering::Equal) | None => Movement::Stays,
            }
        };
        season.entrants.iter().map(movement).collect()
    }

    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn division_after(self, division: u32) -> u32 {
        match self {
            Movement::Up => division - 1,
            Movement::Stays => division,
            Movement::Down => division + 1,
        }
    }
}

/// The division of each seed. Divisions fill from the top, so that nobody who has earned promotion
/// misses it. A last division that would be less than half full joins the one above.
pub fn divisions(plan: EventPlan, players: usize) -> Vec<u32> {
    if plan.format != Format::League {
        return vec![1; players];
    }
    let size = usize::from(plan.division_size);
    let smallest = size.div_ceil(2);
    let count = ((players + size - smallest) / size).max(1);
    (0..players)
        .map(|seed| (seed / size + 1).min(count) as u32)
        .collect()
}

/// The order of seeding for the next season. Relegated players head their new division, so they are
/// the first to stay up if someone above leaves.
pub fn next_order(season: &Season) -> Vec<PlayerId> {
    let movements = Movement::of_each(season);
    let mut order = standings(season);
    order.retain(|standing| !standing.is_out);
    order.sort_by_key(|it| movements[it.seed].division_after(season.entrants[it.seed].division));
    order
        .iter()
        .map(|it| season.entrants[it.seed].player)
        .collect()
}
