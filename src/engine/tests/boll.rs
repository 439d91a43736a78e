//! Boll's maps, and the edge templates behind them.

use std::collections::HashMap;

use crate::engine::{TEMPLATES, carrier_steps, distance_map};
use crate::hex::{Board, Color, DIRECTIONS, Size};

#[test]
fn bolls_first_map() {
    let expected = [2, 1, 1, 0, 1, 1, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0].map(Some);
    assert_eq!(
        distance_map(&Board::with(4, "", ""), Color::White),
        expected
    );
}

#[test]
fn bolls_second_map() {
    let mut expected = [1, 1, 1, 0, 1, 1, 0, 0, 1, 0, 0, 0, 2, 1, 0, 0].map(Some);
    expected[9] = None;
    assert_eq!(
        distance_map(&Board::with(4, "b3", "b2"), Color::White),
        expected
    );
}

#[test]
fn blacks_map_is_the_mirror_image_of_whites() {
    let size = Size::new(9).unwrap();
    let white = distance_map(&Board::with(9, "b3 g5", "e2"), Color::White);
    let black = distance_map(&Board::with(9, "b5", "c2 e7"), Color::Black);
    for cell in size.cells() {
        assert_eq!(
            white[size.index_of(cell)],
            black[size.index_of(cell.transposed())],
            "{cell}"
        );
    }
}

/// An exhaustive search of one template. Bit 0 is the stone.
struct TemplateProof {
    touching: Vec<u32>,
    edge: u32,
    known: HashMap<(u32, u32), bool>,
}

impl TemplateProof {
    fn new(steps: &[(i32, i32)], rows: usize) -> TemplateProof {
        let cells: Vec<_> = [(0, 0)].iter().chain(steps).copied().collect();
        let set = |keep: &dyn Fn((i32, i32)) -> bool| {
            (0..cells.len())
                .filter(|&i| keep(cells[i]))
                .map(|i| 1 << i)
                .sum()
        };
        let touching = cells
            .iter()
            .map(|a| set(&|b| DIRECTIONS.contains(&(b.0 - a.0, b.1 - a.1))))
            .collect();
        TemplateProof {
            touching,
            edge: set(&|cell| cell.1 as usize == rows - 1),
            known: HashMap::new(),
        }
    }

    fn reaches_edge(&self, through: u32) -> bool {
        let mut reached = 1u32;
        let mut fresh = 1u32;
        while fresh != 0 {
            let found = self.touching[fresh.trailing_zeros() as usize] & through & !reached;
            reached |= found;
            fresh = fresh & (fresh - 1) | found;
        }
        reached & self.edge != 0
    }

    /// Whether the stone connects although the opponent moves first.
    fn holds(&mut self, own: u32, free: u32) -> bool {
        if self.reaches_edge(own) {
            return true;
        }
        if let Some(&known) = self.known.get(&(own, free)) {
            return known;
        }
        let bits = move || {
            (0..32)
                .map(|bit| 1u32 << bit)
                .filter(move |bit| free & bit != 0)
        };
        let holds = free != 0
            && bits().all(|cut| self.reaches_edge(own | free & !cut))
            && bits().all(|cut| {
                bits().any(|reply| reply != cut && self.holds(own | reply, free & !cut & !reply))
            });
        self.known.insert((own, free), holds);
        holds
    }
}

#[test]
fn each_edge_template_holds_against_every_defence() {
    for template in TEMPLATES {
        let steps = carrier_steps(template);
        let carrier = (1 << (steps.len() + 1)) - 2;
        let mut proof = TemplateProof::new(&steps, template.len());
        assert!(proof.holds(1, carrier), "{template:?}");
        assert!(
            !proof.holds(1, carrier & !(1 << steps.len())),
            "{template:?} is larger than it need be"
        );
    }
}
