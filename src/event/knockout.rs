//! Knockout pairing: a bracket in which a match starts as soon as both of its players are known.

use super::season::{OpeningBalance, Pairing, Score, Season, Seed};

/// Who goes on from a match to the next round.
#[derive(Clone, Copy, PartialEq)]
pub enum Survivor {
    Unknown,
    Player(Seed),
    Nobody,
}

pub fn ready_matches(season: &Season) -> Vec<Pairing> {
    let mut bracket = Bracket::of(season);
    bracket.resolve(season.rounds(), 0);
    bracket.ready
}

/// Who has reached a match that has not been paired.
pub fn contenders(season: &Season, round: u32, slot: usize) -> [Survivor; 2] {
    Bracket::of(season).arrivals(round, slot)
}

/// Who goes on from a match, by a win or a bye. That stays so if they have left the event since.
pub fn survivor_of(season: &Season, pairing: &Pairing) -> Survivor {
    let by_bye = (pairing.score == Score::Bye).then_some(pairing.first);
    if let Some(winner) = pairing.winner().or(by_bye) {
        return Survivor::Player(winner);
    }
    let present: Vec<Seed> = pairing
        .seeds()
        .filter(|&it| !season.entrants[it].has_left)
        .collect();
    match (pairing.score, &present[..]) {
        (Score::Playing, _) | (_, [_, _]) => Survivor::Unknown,
        (_, &[only]) => Survivor::Player(only),
        _ => Survivor::Nobody,
    }
}

/// The seed on this line of a bracket that has this many rounds. The best two can only meet in the
/// final, and the first round has the best against the worst.
fn seed_on(line: usize, rounds: u32) -> Seed {
    if rounds == 0 {
        return 0;
    }
    let favourite = seed_on(line / 2, rounds - 1);
    if line.is_multiple_of(2) {
        favourite
    } else {
        (1 << rounds) - 1 - favourite
    }
}

struct Bracket<'a> {
    season: &'a Season,
    openings: OpeningBalance,
    ready: Vec<Pairing>,
}

impl Bracket<'_> {
    fn of(season: &Season) -> Bracket<'_> {
        Bracket {
            season,
            openings: OpeningBalance::so_far(season),
            ready: Vec::new(),
        }
    }

    /// Finds who goes on from a match, and adds the matches leading to it that can start to
    /// `ready`. It does not look behind a match that has been paired, so a result that is changed
    /// after the next match has begun does not change the bracket.
    fn resolve(&mut self, round: u32, slot: usize) -> Survivor {
        if round == 0 {
            return Survivor::Player(seed_on(slot, self.season.rounds()));
        }
        if let Some(pairing) = self.season.match_at(round, slot) {
            let survivor = survivor_of(self.season, pairing);
            if survivor == Survivor::Unknown
                && pairing.score == Score::Void
                && let Some(second) = pairing.second
            {
                self.ready
                    .push(Pairing::game(round, slot, [pairing.first, second]));
            }
            return survivor;
        }
        match self.arrivals(round, slot) {
            [Survivor::Player(one), Survivor::Player(other)] => {
                self.ready
                    .push(self.openings.pair(round, slot, [one, other]));
                Survivor::Unknown
            }
            [Survivor::Player(only), Survivor::Nobody]
            | [Survivor::Nobody, Survivor::Player(only)] => {
                self.ready.push(Pairing::bye(round, slot, only));
                Survivor::Player(only)
            }
            [Survivor::Nobody, Survivor::Nobody] => Survivor::Nobody,
            _ => Survivor::Unknown,
        }
    }

    /// Resolves the two matches that lead to this one. A player who has left the event counts as
    /// nobody.
    fn arrivals(&mut self, round: u32, slot: usize) -> [Survivor; 2] {
        let entrants = &self.season.entrants;
        [2 * slot, 2 * slot + 1].map(|feeder| match self.resolve(round - 1, feeder) {
            Survivor::Player(seed) if entrants.get(seed).is_none_or(|it| it.has_left) => {
                Survivor::Nobody
            }
            survivor => survivor,
        })
    }
}
