//! What the learned weights look at, in a move and in a position. All is seen from the side to
//! move.

use super::pattern::{self, View};
use crate::engine::eval::circuit::Circuit;
use crate::engine::eval::evidence::{AnchorCounts, Evidence, SideEvidence};

/// The tables of move weights, each with its length. A move picks one weight from each, and six
/// from the last.
pub const MOVE_TABLES: [(&str, usize); 14] = [
    ("flow", GRADES * GRADES),
    ("heat", GRADES * GRADES),
    ("load", GRADES * GRADES),
    ("criticality", 4 * GRADES),
    ("detour", 4 * 4 * 2),
    ("own-links", AnchorCounts::KINDS),
    ("other-links", AnchorCounts::KINDS),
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

impl AnchorCounts {
    const KINDS: usize = 3 * 4 * 4;

    fn kind(self) -> usize {
        usize::from(self.edges * 16 + self.touching.min(3) * 4 + self.distant.min(3))
    }
}

impl<const W: usize> Evidence<'_, W> {
    /// For a cell: both sides' grades of one measure of their circuits, as one number.
    fn graded(&self, measure: fn(&Circuit) -> &[f32]) -> impl Fn(usize) -> usize {
        let scaled = self.sides.map(|side| {
            let values = measure(&side.circuit);
            (values, 1.0 / self.peak(values))
        });
        move |cell| {
            let [own, other] = scaled.map(|(values, scale)| grade((values[cell] * scale).sqrt()));
            own * GRADES + other
        }
    }

    /// Each move of the must-play region, with its features.
    pub fn moves(&self) -> Vec<(usize, MoveFeatures)> {
        let moves = self.must_play.moves();
        let view = View::new(self.shape.size, self.stones, self.last);
        let flow = self.graded(|it| &it.flow);
        let heat = self.graded(|it| &it.heat);
        let load = self.graded(|it| &it.load);
        let most_critical = self.peak(&self.playouts.criticality);
        let lead = ((self.playouts.win_rate - 0.5).abs() * 8.0).min(3.0) as usize;
        let shortest = self.sides.map(|side| side.two_distance.best(moves).0);
        let threatened = usize::from(self.must_play.is_threatened());
        let features = |cell: usize| {
            let [own, other] = self.sides.map(|side| side.anchors[cell]);
            let pattern = view.around(cell);
            let detour = |side: usize| {
                usize::from(self.sides[side].two_distance.potential[cell] - shortest[side]).min(3)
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
            (cell, table_places(&picks, pattern.wedges))
        };
        moves.iter().map(features).collect()
    }

    /// `priors` tell what the next move is likely to achieve.
    pub fn position(&self, priors: &[(usize, f32)]) -> PositionFeatures {
        let free = self.shape.free(self.stones);
        let size = self.shape.size;
        let open = free.len() as f32 / size.area() as f32;
        let rate = self.playouts.win_rate.clamp(0.004, 0.996);
        let odds = (rate / (1.0 - rate)).ln();
        let spread = (rate * (1.0 - rate)).sqrt();
        let [own, other] = self.sides;
        let lead = (own.circuit.conductance / other.circuit.conductance).ln();
        let threatened = f32::from(self.must_play.is_threatened());
        let potentials = self.sides.map(|side| side.two_distance.best(free));
        let needed =
            potentials.map(|(lowest, _)| f32::from(lowest.min(size.side() as u8 + 2)).ln());
        let ways = potentials.map(|(_, count)| (count as f32).ln() / 2.0);
        let expected = |of: &dyn Fn(usize) -> f32| {
            priors
                .iter()
                .map(|&(cell, prior)| prior * of(cell))
                .sum::<f32>()
        };
        let reaches = |side: &SideEvidence<W>, edges: u8| {
            expected(&|cell| f32::from(side.anchors[cell].edges == edges))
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
}

/// Turns a pick from each table into places in the one list. The wedges share the last table.
fn table_places(picks: &[usize], wedges: [usize; 6]) -> MoveFeatures {
    let mut features = [0; _];
    let mut start = 0;
    for (at, &pick) in picks.iter().chain(&wedges).enumerate() {
        features[at] = (start + pick) as u16;
        if at < picks.len() {
            start += MOVE_TABLES[at].1;
        }
    }
    features
}

fn grade(share: f32) -> usize {
    ((share * (GRADES - 1) as f32) as usize).min(GRADES - 1)
}
