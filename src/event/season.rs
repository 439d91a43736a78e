//! The players and the results of one tournament, or of one season of a league.

use super::setup::{EventPlan, Format};
use crate::club::{GameId, PlayerId};
use crate::hex::Seat;

/// A player's index in [`Season::entrants`]. The favourite has seed 0.
pub type Seed = usize;

/// A whole event, or one season of a league.
#[derive(Clone, Debug)]
pub struct Season {
    pub plan: EventPlan,
    /// The season's number, from 1.
    pub number: u32,
    pub entrants: Vec<Entrant>,
    /// The pairings, in the order in which they were made.
    pub pairings: Vec<Pairing>,
}

#[derive(Clone, Debug)]
pub struct Entrant {
    pub player: PlayerId,
    pub name: String,
    /// The player's division, from 1 at the top. Outside a league there is only one.
    pub division: u32,
    /// They have withdrawn or been taken out, and are not paired again.
    pub has_left: bool,
    /// They played under half of their round-robin games, so none of those games counts for
    /// anybody.
    pub is_annulled: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pairing {
    /// The round, from 1.
    pub round: u32,
    /// The pairing's index in its round. In a knockout, the winners of slots 0 and 1 meet in slot 0
    /// of the next round.
    pub slot: usize,
    /// The player who makes the first move.
    pub first: Seed,
    /// `None` for a bye.
    pub second: Option<Seed>,
    pub game: Option<GameId>,
    pub score: Score,
    /// The loser did not turn up or had left, so the game ended unrated before both had moved.
    pub is_forfeit: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Score {
    Playing,
    Won(Seat),
    Void,
    Bye,
}

impl Pairing {
    pub(super) fn game(round: u32, slot: usize, [first, second]: [Seed; 2]) -> Pairing {
        Pairing {
            round,
            slot,
            first,
            second: Some(second),
            game: None,
            score: Score::Playing,
            is_forfeit: false,
        }
    }

    pub(super) fn bye(round: u32, slot: usize, first: Seed) -> Pairing {
        Pairing {
            round,
            slot,
            first,
            second: None,
            game: None,
            score: Score::Bye,
            is_forfeit: false,
        }
    }

    pub fn seeds(&self) -> impl Iterator<Item = Seed> + use<> {
        std::iter::once(self.first).chain(self.second)
    }

    /// The other player in the pairing. `seed` must be one of its players.
    pub fn opponent_of(&self, seed: Seed) -> Option<Seed> {
        self.seeds().find(|&other| other != seed)
    }

    /// The winner of the game. A bye has none.
    pub fn winner(&self) -> Option<Seed> {
        match self.score {
            Score::Won(Seat::First) => Some(self.first),
            Score::Won(Seat::Second) => self.second,
            Score::Playing | Score::Void | Score::Bye => None,
        }
    }
}

impl Season {
    pub fn seed_of(&self, player: PlayerId) -> Option<Seed> {
        self.entrants.iter().position(|it| it.player == player)
    }

    /// The latest round that has been paired, or 0.
    pub fn round(&self) -> u32 {
        self.pairings.iter().map(|it| it.round).max().unwrap_or(0)
    }

    /// How many rounds the season has in all.
    pub fn rounds(&self) -> u32 {
        let halvings = self.entrants.len().next_power_of_two().ilog2();
        match self.plan.format {
            Format::Swiss => self.plan.rounds.unwrap_or(halvings),
            Format::Knockout => halvings,
            Format::RoundRobin | Format::DoubleRoundRobin | Format::League => 1,
        }
    }

    /// Whether it is a Swiss event whose last round has not been paired.
    pub fn has_round_to_come(&self) -> bool {
        self.plan.format == Format::Swiss && self.round() < self.rounds()
    }

    /// The games that have not ended.
    pub fn in_progress(&self) -> impl Iterator<Item = &Pairing> {
        self.pairings.iter().filter(|it| it.score == Score::Playing)
    }

    pub fn divisions(&self) -> u32 {
        self.entrants.last().map_or(0, |it| it.division)
    }

    /// Whether a pairing's result goes into the standings.
    pub fn counts(&self, pairing: &Pairing) -> bool {
        pairing.seeds().all(|seed| !self.entrants[seed].is_annulled)
    }

    /// Each seed's points: one for a win, and one for a bye in a Swiss event.
    pub fn points(&self) -> Vec<u32> {
        let mut points = vec![0; self.entrants.len()];
        for pairing in self.pairings.iter().filter(|it| self.counts(it)) {
            let bye_scores_point = pairing.score == Score::Bye && self.plan.format == Format::Swiss;
            if let Some(seed) = pairing
                .winner()
                .or(bye_scores_point.then_some(pairing.first))
            {
                points[seed] += 1;
            }
        }
        points
    }

    /// Each seed's pairings.
    pub fn pairings_by_seed(&self) -> Vec<Vec<&Pairing>> {
        let mut own = vec![Vec::new(); self.entrants.len()];
        for pairing in &self.pairings {
            for seed in pairing.seeds() {
                own[seed].push(pairing);
            }
        }
        own
    }

    /// The games that have been paired for a player.
    pub fn games_of(&self, player: PlayerId) -> Vec<GameId> {
        let seed = self.seed_of(player);
        let pairings = self.pairings.iter();
        let own = pairings.filter(|it| it.seeds().any(|other| Some(other) == seed));
        own.filter_map(|it| it.game).collect()
    }

    /// The pairings of a knockout that were made because of this game's result: its replays, and
    /// the matches on its winner's way to the final.
    pub fn built_on(&self, game: GameId) -> Vec<Pairing> {
        let mut later = self.pairings.iter().skip_while(|it| it.game != Some(game));
        let Some(own) = later.next() else {
            return Vec::new();
        };
        let is_on_way =
            |it: &&Pairing| it.round >= own.round && it.slot == own.slot >> (it.round - own.round);
        later.filter(is_on_way).copied().collect()
    }

    /// Whether this is a knockout's bye that came about because the opponent had left. All other
    /// byes of a knockout are in its first round.
    pub fn is_walkover(&self, pairing: &Pairing) -> bool {
        self.plan.format == Format::Knockout && pairing.score == Score::Bye && pairing.round > 1
    }

    /// The match at this place in a knockout. If it has been replayed, this is the replay.
    pub fn match_at(&self, round: u32, slot: usize) -> Option<&Pairing> {
        self.pairings
            .iter()
            .rfind(|it| it.round == round && it.slot == slot)
    }
}

/// For each seed, the games in which they moved first minus those in which they moved second. It
/// shares out the first move where pairings are made a round at a time.
pub struct OpeningBalance(Vec<i32>);

impl OpeningBalance {
    pub fn so_far(season: &Season) -> OpeningBalance {
        let mut surplus = vec![0; season.entrants.len()];
        for pairing in &season.pairings {
            if let Some(second) = pairing.second {
                surplus[pairing.first] += 1;
                surplus[second] -= 1;
            }
        }
        OpeningBalance(surplus)
    }

    /// Pairs two players, and gives the first move to the one who has had it less. Between equals,
    /// it alternates from slot to slot.
    pub fn pair(&self, round: u32, slot: usize, mut seeds: [Seed; 2]) -> Pairing {
        seeds.rotate_left((round as usize + slot + 1) % 2);
        seeds.sort_by_key(|&seed| self.0[seed]);
        Pairing::game(round, slot, seeds)
    }

    /// Whether both players are owed the first move, or both the second, each by at least this many
    /// games.
    pub fn clash(&self, one: Seed, other: Seed, games: i32) -> bool {
        self.0[one].min(self.0[other]) >= games || self.0[one].max(self.0[other]) <= -games
    }
}
