//! An external engine as the coach's [`Judge`].

use std::time::Instant;

use super::Judge;
use crate::engine::{Analysis, Position};
use crate::gtp_client::{ExternalEngine, RatedMove};
use crate::record::RecordPosition;

/// One visit of its search counts as this many of our positions, because KataHex's network is far
/// larger and slower than ours.
const WORK_PER_VISIT: u64 = 10;
/// A move with fewer visits is left out, since its chance is little more than a guess.
const MIN_VISITS: u32 = 3;

impl Judge for ExternalEngine {
    fn name(&self) -> &str {
        &self.name
    }

    fn estimate(
        &self,
        position: &RecordPosition,
        work: u64,
        deadline: Instant,
    ) -> Option<Analysis> {
        let position = Position {
            board: position.board.clone(),
            to_move: position.to_move,
            last: position.last,
            swap: false,
        };
        match self.analyse(&position, work.div_ceil(WORK_PER_VISIT), deadline) {
            Ok(moves) => analysis_of(&moves, work),
            Err(_) if self.is_shut_down() => None,
            Err(error) => {
                let name = &self.name;
                tracing::warn!("the built-in engine judges in place of {name}, because {error:#}");
                None
            }
        }
    }
}

/// `work` is what was asked for. The search may have done less, if its time ran out.
fn analysis_of(moves: &[RatedMove], work: u64) -> Option<Analysis> {
    let (best, others) = moves.split_first()?;
    // Another move may look better only because it has too few visits.
    let others = others.iter().filter(|it| it.visits >= MIN_VISITS);
    let others = others.map(|it| (it.cell, it.chance.min(best.chance)));
    let mut rated = Vec::from_iter([(best.cell, best.chance)].into_iter().chain(others));
    rated.sort_by(|a, b| b.1.total_cmp(&a.1));
    Some(Analysis {
        chance: best.chance,
        proved: false,
        moves: rated,
        work: work.min(WORK_PER_VISIT * RatedMove::total_visits(moves)),
    })
}
