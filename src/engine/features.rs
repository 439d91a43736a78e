//! What the learned weights look at, in a move and in a position. All is seen from the side to move.

use super::bits::Bits;
use super::circuit::Circuit;
use super::connections::Connections;
use super::pattern::{self, View};
use super::playout::Playouts;
use super::proof::MustPlay;
use super::race::Race;
use super::shape::{Shape, Stones};

/// The tables of move weights, each with its length. A move picks one weight from each, and six from the last.
pub const MOVE_TABLES: [(&str, usize); 14] = [
    ("flow", GRADES * GRADES),
    ("heat", GRADES * GRADES),
    ("load", GRADES * GRADES),
    ("criticality", 4 * GRADES),
    ("detour", 4 * 4 * 2),
    ("own-links", Links::KINDS),
    ("other-links", Links::KINDS),
    ("edge-links", 3 * 3 * 2),
    ("place", pattern::PLACES),
    ("distance", pattern::DISTANCES * 2),
    ("approach", pattern::APPROACHES),
    ("ring", pattern::RINGS),
    ("answer", pattern::RINGS),
    ("wedge", pattern::WEDGES),
];
pub const POSITION_FEATURES: usize = 23;

/// How finely a share is graded.
const GRADES: usize = 12;

/// Places in the move tables, taken as one list.
pub type MoveFeatures = [u16; MOVE_TABLES.len() + 5];
pub type PositionFeatures = [f32; POSITION_FEATURES];

/// What has been worked out about one side.
#[derive(Default)]
pub struct Study<const W: usize> {
    pub connections: Connections<W>,
    pub circuit: Circuit,
    pub race: Race<W>,
    /// By cell.
    pub links: Vec<Links>,
}

impl<const W: usize> Study<W> {
    /// Works out the rest from the connections.
    pub fn complete(&mut self, free: Bits<W>, area: usize) {
        self.circuit.solve(&self.connections, free, area);
        self.race.measure(&self.connections, free, area);
        self.links.clear();
        self.links.resize(area, Links::default());
        for (anchor, end, carrier) in self.connections.connected_pairs() {
            match self.links.get_mut(end) {
                Some(links) if anchor < area + 2 => links.edges += 1,
                Some(links) if carrier.is_empty() => links.touching += 1,
                Some(links) => links.distant = links.distant.saturating_add(1),
                None => {}
            }
        }
    }
}

/// How many edges and groups a cell is connected to.
#[derive(Clone, Copy, Default)]
pub struct Links {
    pub edges: u8,
    pub touching: u8,
    pub distant: u8,
}

impl Links {
    const KINDS: usize = 3 * 4 * 4;

    fn kind(self) -> usize {
        usize::from(self.edges * 16 + self.touching.min(3) * 4 + self.distant.min(3))
    }
}

pub struct Evidence<'a, const W: usize> {
    pub shape: &'a Shape<W>,
    pub stones: &'a Stones<W>,
    pub last: Option<usize>,
    pub must_play: &'a MustPlay<W>,
    /// The side to move, then the other.
    pub sides: [&'a Study<W>; 2],
    pub playouts: &'a Playouts,
}

impl<const W: usize> Evidence<'_, W> {
    /// Each move of the must-play region, with its features.
    pub fn moves(&self) -> Vec<(usize, MoveFeatures)> {
        let (moves, view) = (
            self.must_play.moves(),
            View::new(self.shape.size, self.stones, self.last),
        );
        let against_peak = |values: fn(&Circuit) -> &[f32]| {
            let scaled = self.sides.map(|side| {
                (
                    values(&side.circuit),
                    1.0 / self.peak(values(&side.circuit)),
                )
            });
            move |cell: usize| {
                scaled.iter().fold(0, |code, (values, scale)| {
                    code * GRADES + grade((values[cell] * scale).sqrt())
                })
            }
        };
        let (flow, heat, load) = (
            against_peak(|it| &it.flow),
            against_peak(|it| &it.heat),
            against_peak(|it| &it.load),
        );
        let most_critical = self.peak(&self.playouts.criticality);
        let lead = ((self.playouts.win_rate - 0.5).abs() * 8.0).min(3.0) as usize;
        let shortest = self.sides.map(|side| side.race.best(moves).0);
        let threatened = usize::from(self.must_play.is_threatened());
        let features = |cell: usize| {
            let ([own, other], pattern) =
                (self.sides.map(|side| side.links[cell]), view.around(cell));
            let detour = |side: usize| {
                usize::from(self.sides[side].race.potential[cell] - shortest[side]).min(3)
            };
            let picks = [
                flow(cell),
                heat(cell),
                load(cell),
                lead * GRADES + grade(self.playouts.criticality[cell] / most_critical),
                (detour(0) * 4 + detour(1)) * 2 + usize::from(shortest[0] < shortest[1]),
                own.kind(),
                other.kind(),
                usize::from(own.edges * 3 + other.edges) * 2 + threatened,
                pattern.place,
                pattern.distance * 2 + threatened,
                pattern.approach,
                pattern.ring,
                pattern.answer,
            ];
            let (mut features, mut start) = ([0; _], 0);
            for (at, pick) in picks.into_iter().chain(pattern.wedges).enumerate() {
                features[at] = (start + pick) as u16;
                start += if at < picks.len() {
                    MOVE_TABLES[at].1
                } else {
                    0
                };
            }
            (cell, features)
        };
        moves.iter().map(features).collect()
    }

    /// `priors` tell what the next move is likely to achieve.
    pub fn position(&self, priors: &[(usize, f32)]) -> PositionFeatures {
        let (free, size) = (self.shape.free(self.stones), self.shape.size);
        let open = free.len() as f32 / size.area() as f32;
        let rate = self.playouts.win_rate.clamp(0.004, 0.996);
        let (odds, spread) = ((rate / (1.0 - rate)).ln(), (rate * (1.0 - rate)).sqrt());
        let [own, other] = self.sides;
        let lead = (own.circuit.conductance / other.circuit.conductance).ln();
        let threatened = f32::from(self.must_play.is_threatened());
        let races = self.sides.map(|side| side.race.best(free));
        let needed = races.map(|(lowest, _)| f32::from(lowest.min(size.side() as u8 + 2)).ln());
        let ways = races.map(|(_, count)| (count as f32).ln() / 2.0);
        let expected = |of: &dyn Fn(usize) -> f32| {
            priors
                .iter()
                .map(|&(cell, prior)| prior * of(cell))
                .sum::<f32>()
        };
        let reaches = |side: &Study<W>, edges: u8| {
            expected(&|cell| f32::from(side.links[cell].edges == edges))
        };
        [
            1.0,
            open,
            odds,
            odds * open,
            4.0 * (rate - 0.5),
            lead,
            lead * open,
            threatened,
            threatened / (priors.len() as f32).sqrt(),
            self.peak(&own.circuit.flow),
            self.peak(&other.circuit.flow),
            expected(&|cell| own.circuit.heat[cell].sqrt()),
            expected(&|cell| other.circuit.heat[cell].sqrt()),
            expected(&|cell| self.playouts.criticality[cell]) * 4.0 / spread,
            priors.iter().map(|&(_, prior)| prior * prior).sum(),
            needed[0],
            needed[1],
            ways[0],
            ways[1],
            reaches(own, 1),
            reaches(other, 1),
            reaches(own, 2),
            reaches(other, 2),
        ]
    }

    pub fn peak(&self, by_cell: &[f32]) -> f32 {
        self.must_play
            .moves()
            .iter()
            .map(|cell| by_cell[cell])
            .fold(1e-6, f32::max)
    }
}

fn grade(share: f32) -> usize {
    ((share * (GRADES - 1) as f32) as usize).min(GRADES - 1)
}
