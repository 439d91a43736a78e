//! The coach's one opinion of each position. Every figure that it gives is read from here.

use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap};

use super::evaluation::{Evaluation, Image, StoredEvaluation};
use crate::engine::Analysis;
use crate::hex::Cell;
use crate::record::RecordPosition;

/// An estimate corrects that of the position before it, unless that search was this many times
/// deeper.
pub(super) const HINDSIGHT_RATIO: u64 = 20;

/// What one judge has found for one reader. It starts from their stored evaluations, and grows as a
/// question is answered.
#[derive(Debug, Default)]
pub struct Opinion {
    /// By [`Image::key`], as are the next two.
    evaluations: RefCell<HashMap<String, Evaluation>>,
    changed: RefCell<BTreeSet<String>>,
    /// What [`Opinion::of`] has worked out since the last change.
    conclusions: RefCell<HashMap<String, Analysis>>,
}

impl Opinion {
    pub(super) fn from_stored(judge: &str, stored: &[StoredEvaluation]) -> Opinion {
        let own = stored.iter().filter(|it| it.judge == judge);
        let own = own.map(|it| (it.position.clone(), it.evaluation.clone()));
        Opinion {
            evaluations: RefCell::new(own.collect()),
            ..Opinion::default()
        }
    }

    /// The evaluations that are new or have changed.
    pub(super) fn to_store(&self, judge: &str) -> Vec<StoredEvaluation> {
        let evaluations = self.evaluations.borrow();
        let stored = |position: &String| StoredEvaluation {
            judge: judge.to_owned(),
            position: position.clone(),
            evaluation: evaluations[position].clone(),
        };
        self.changed.borrow().iter().map(stored).collect()
    }

    /// The search of a position, corrected by what is known of the positions that follow it.
    pub(super) fn of(&self, position: &RecordPosition) -> Option<Analysis> {
        let image = Image::of(position);
        if let Some(known) = self.conclusions.borrow().get(&image.key) {
            return Some(image.analysis(known.clone()));
        }
        let (search, followed) =
            self.read(&image, |it| (it.search.clone(), it.followed.clone()))?;
        let mut analysis = image.analysis(search);
        for cell in followed.into_iter().map(|cell| image.cell(cell)) {
            if let Some(next) = self.of(&position.after(cell)) {
                learn_from(&mut analysis, cell, &next);
            }
        }
        let conclusion = image.analysis(analysis.clone());
        self.conclusions.borrow_mut().insert(image.key, conclusion);
        Some(analysis)
    }

    /// Takes in a search, unless a proof or a deeper search is known.
    pub(super) fn add(&self, position: &RecordPosition, search: Analysis) {
        let image = Image::of(position);
        let search = image.analysis(search);
        let depth = |it: &Analysis| (it.proved, it.work);
        let mut evaluations = self.evaluations.borrow_mut();
        match evaluations.get_mut(&image.key) {
            Some(known) if depth(&known.search) >= depth(&search) => return,
            Some(known) => {
                known.search = search;
                known.compared.clear();
            }
            None => {
                let evaluation = Evaluation {
                    search,
                    followed: Vec::new(),
                    compared: Vec::new(),
                    told: None,
                };
                evaluations.insert(image.key.clone(), evaluation);
            }
        }
        self.conclusions.borrow_mut().clear();
        self.changed.borrow_mut().insert(image.key);
    }

    /// From now on, the position after this move corrects the one before it.
    pub(super) fn follow(&self, position: &RecordPosition, cell: Cell) {
        let image = Image::of(position);
        let cell = image.cell(cell);
        if self.read(&image, |it| it.followed.contains(&cell)) == Some(false) {
            self.change(image, |it| it.followed.push(cell));
            self.conclusions.borrow_mut().clear();
        }
    }

    pub(super) fn has_compared(&self, position: &RecordPosition, cell: Cell) -> bool {
        let image = Image::of(position);
        self.read(&image, |it| it.compared.contains(&image.cell(cell))) == Some(true)
    }

    pub(super) fn mark_compared(&self, position: &RecordPosition, cell: Cell) {
        if !self.has_compared(position, cell) {
            let image = Image::of(position);
            let cell = image.cell(cell);
            self.change(image, |it| it.compared.push(cell));
        }
    }

    /// The chance and the moves that the reader was last given for this position.
    pub(super) fn told(&self, position: &RecordPosition) -> Option<Analysis> {
        let image = Image::of(position);
        Some(image.analysis(self.read(&image, |it| it.told.clone())??))
    }

    /// The mover's chance as the reader was last given it, for this position or else for the move
    /// that led to it.
    pub(super) fn told_chance(&self, position: &RecordPosition) -> Option<f32> {
        self.told(position).map(|it| it.chance).or_else(|| {
            let (cell, mut before) = (position.last?, position.clone());
            before.board.set(cell, None);
            before.to_move = position.to_move.other();
            Some(1.0 - self.told(&before)?.chance_with(cell)?)
        })
    }

    /// The mover's chance after this move, as the reader was last given it.
    pub(super) fn told_after(&self, position: &RecordPosition, cell: Cell) -> Option<f32> {
        let listed = self.told(position).and_then(|it| it.chance_with(cell));
        listed.or_else(|| Some(1.0 - self.told(&position.after(cell))?.chance))
    }

    /// Notes that a mail gives the present chance in this position, and so many of the best moves.
    pub(super) fn tell(&self, position: &RecordPosition, moves: usize) {
        let image = Image::of(position);
        let mut told = self.of(position).map(|it| image.analysis(it));
        if let Some(told) = &mut told {
            told.moves.truncate(moves);
        }
        self.change(image, |it| it.told = told);
    }

    fn read<T>(&self, image: &Image, read: impl FnOnce(&Evaluation) -> T) -> Option<T> {
        self.evaluations.borrow().get(&image.key).map(read)
    }

    fn change(&self, image: Image, change: impl FnOnce(&mut Evaluation)) {
        if let Some(evaluation) = self.evaluations.borrow_mut().get_mut(&image.key) {
            change(evaluation);
            self.changed.borrow_mut().insert(image.key);
        }
    }
}

/// Corrects an analysis by that of the position after the move on `cell`.
fn learn_from(analysis: &mut Analysis, cell: Cell, next: &Analysis) {
    let is_too_shallow = !next.proved && next.work.saturating_mul(HINDSIGHT_RATIO) < analysis.work;
    if analysis.proved || is_too_shallow {
        return;
    }
    let chance = 1.0 - next.chance;
    analysis.proved = next.proved && chance == 1.0;
    if analysis.proved {
        analysis.moves.clear();
    }
    match analysis.moves.iter_mut().find(|it| it.0 == cell) {
        Some(known) => known.1 = chance,
        None => analysis.moves.push((cell, chance)),
    }
    analysis.moves.sort_by(|a, b| b.1.total_cmp(&a.1));
    analysis.chance = analysis.moves[0].1;
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::tests::{cell, record};

    fn position(moves: &str) -> RecordPosition {
        record(&format!("#9,{moves}")).end().clone()
    }

    fn estimate(moves: &[(&str, f32)], work: u64) -> Analysis {
        Analysis {
            chance: moves[0].1,
            proved: false,
            moves: moves.iter().map(|it| (cell(it.0), it.1)).collect(),
            work,
        }
    }

    #[test]
    fn a_position_is_known_after_a_half_turn_and_with_the_colours_exchanged() {
        let opinion = Opinion::default();
        opinion.add(&position("a2"), estimate(&[("c7", 0.5)], 10));
        for (moves, best) in [("a2", "c7"), ("i8", "g3"), ("a2:s", "g3"), ("i8:s", "c7")] {
            let known = opinion.of(&position(moves));
            assert_eq!(known, Some(estimate(&[(best, 0.5)], 10)), "{moves}");
        }
    }

    #[test]
    fn a_later_position_corrects_earlier_ones_unless_they_were_searched_far_deeper() {
        let opinion = Opinion::default();
        let line = ["a2", "a2e5", "a2e5c6"].map(position);
        opinion.add(&line[0], estimate(&[("e5", 0.75), ("d6", 0.5)], 100));
        opinion.add(&line[1], estimate(&[("f4", 0.25)], 100));
        opinion.add(&line[2], estimate(&[("d4", 0.125)], 100));
        opinion.follow(&line[0], cell("e5"));
        opinion.follow(&line[1], cell("c6"));
        let corrected = estimate(&[("d6", 0.5), ("e5", 0.125)], 100);
        assert_eq!(opinion.of(&line[0]), Some(corrected));

        let deep = estimate(&[("e5", 0.625)], 3_000);
        opinion.add(&line[0], deep.clone());
        assert_eq!(opinion.of(&line[0]), Some(deep));

        let lost = Analysis {
            proved: true,
            ..estimate(&[("d4", 0.0)], 0)
        };
        opinion.add(&line[2], lost);
        assert!(opinion.of(&line[1]).unwrap().proved);
        let refuted = opinion.of(&line[0]).unwrap();
        assert_eq!((refuted.chance, refuted.proved), (0.0, false));
    }

    #[test]
    fn stored_evaluations_count_only_for_the_judge_that_made_them() {
        let opinion = Opinion::default();
        opinion.add(&position("a2"), estimate(&[("c7", 0.5)], 10));
        let stored = opinion.to_store("one");
        let knows = |judge| {
            Opinion::from_stored(judge, &stored)
                .of(&position("a2"))
                .is_some()
        };
        assert_eq!(["one", "other"].map(knows), [true, false]);
    }
}
