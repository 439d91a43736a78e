//! Grows the tree on one thread or several, and lets the solver test the move that it favours.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use super::judge::{Judge, Verdict};
use super::proof::Proof;
use super::shape::Stones;
use super::solver::Solver;
use super::tree::{Branch, Node, Step, Tree};

const TREE_BYTES: usize = 96 << 20;
/// The solver takes a turn after this many simulations.
const TURN: u64 = 64;
/// The solver is of use below this many free cells, and below more as one side's lead grows.
const REACH_WHEN_EVEN: f32 = 62.0;
const REACH_WHEN_SURE: f32 = 122.0;
/// The positions that it judges in a turn, for each cell that the board is within reach, and at most.
const WORK_A_CELL: f32 = 6.0;
const MOST_WORK: f32 = 180.0;
pub const PLAYOUT_ROUNDS: usize = 3;

#[derive(Clone, Copy)]
pub struct Effort {
    /// A simulation judges one new position.
    pub simulations: u64,
    pub deadline: Option<Instant>,
    /// It stops once the judge has looked at this many positions in all, the solver's included.
    pub most_judged: u64,
    pub threads: usize,
    pub use_solver: bool,
    pub exploration: f32,
}

impl Effort {
    /// Fixed work on one thread, which is repeatable.
    pub fn of(simulations: u64) -> Effort {
        Effort {
            simulations,
            deadline: None,
            most_judged: u64::MAX,
            threads: 1,
            use_solver: false,
            exploration: 0.7,
        }
    }

    /// Whether judging one more position could take it past a limit.
    pub fn is_overdue<const W: usize>(&self, judge: &Judge<W>) -> bool {
        judge.judged >= self.most_judged
            || self
                .deadline
                .is_some_and(|deadline| Instant::now() + judge.pace >= deadline)
    }
}

pub enum Finding<const W: usize> {
    Proved(Proof<W>),
    Likely {
        best: usize,
        value: f32,
        branches: Vec<Branch>,
    },
}

pub struct Search<const W: usize> {
    root: Stones<W>,
    last: Option<usize>,
    effort: Effort,
    tree: Mutex<Tree<W>>,
    simulations: AtomicU64,
}

impl<const W: usize> Search<W> {
    pub fn new(
        judge: &mut Judge<W>,
        stones: Stones<W>,
        last: Option<usize>,
        effort: Effort,
    ) -> Self {
        Search::with_tree_of(TREE_BYTES, judge, stones, last, effort)
    }

    pub fn with_tree_of(
        bytes: usize,
        judge: &mut Judge<W>,
        root: Stones<W>,
        last: Option<usize>,
        effort: Effort,
    ) -> Self {
        let tree = Tree::new(
            root,
            judge.judge(&root, last, PLAYOUT_ROUNDS),
            effort.exploration,
            bytes,
        );
        Search {
            root,
            last,
            effort,
            tree: Mutex::new(tree),
            simulations: AtomicU64::new(1),
        }
    }

    pub fn run(&self, judge: &mut Judge<W>, solver: &mut Solver<W>) -> Finding<W> {
        std::thread::scope(|scope| {
            for _ in 1..self.effort.threads {
                let mut judge = judge.another();
                // If the system has no thread to spare, those that did start do the work.
                let _ = std::thread::Builder::new()
                    .spawn_scoped(scope, move || while self.simulate(&mut judge, TURN) {});
            }
            while self.simulate(judge, TURN) {
                if self.effort.use_solver {
                    self.prove(judge, solver);
                }
            }
        });
        match self.tree().root() {
            Node::Proved(proof) => Finding::Proved(*proof),
            Node::Open(open) => Finding::Likely {
                best: open.best().expect("an open node has a move").cell.into(),
                value: open.value,
                branches: open.branches.clone(),
            },
        }
    }

    pub fn simulations(&self) -> u64 {
        self.simulations.load(Relaxed)
    }

    fn tree(&self) -> MutexGuard<'_, Tree<W>> {
        self.tree.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Says whether there is more to do. Judging is nearly all of the work, and needs no lock.
    fn simulate(&self, judge: &mut Judge<W>, descents: u64) -> bool {
        let mut path = Vec::new();
        for _ in 0..descents {
            let mut tree = self.tree();
            let done =
                self.simulations() >= self.effort.simulations || self.effort.is_overdue(judge);
            if done || matches!(tree.root(), Node::Proved(_)) {
                return false;
            }
            if tree.descend(judge.shape, None, &mut path)
                && let Some(leaf) = path.last()
            {
                self.simulations.fetch_add(1, Relaxed);
                drop(tree);
                let verdict = judge.judge(&leaf.to.stones, Some(leaf.cell), PLAYOUT_ROUNDS);
                tree = self.tree();
                tree.add(leaf.to.stones, verdict);
            }
            tree.back_up(judge.shape, &path);
        }
        true
    }

    /// The solver takes a turn at the move that the tree favours, and one at the position as a whole. A proof either
    /// ends the search or strikes out a move.
    fn prove(&self, judge: &mut Judge<W>, solver: &mut Solver<W>) {
        let shape = judge.shape;
        let (cell, value, to) = match self.tree().root() {
            Node::Open(open) if let Some(best) = open.best() => (
                usize::from(best.cell),
                best.value,
                open.must_play.after(shape, best.cell.into()),
            ),
            _ => return,
        };
        let reach =
            REACH_WHEN_EVEN + (REACH_WHEN_SURE - REACH_WHEN_EVEN) * (2.0 * value - 1.0).abs();
        let work =
            (WORK_A_CELL * (reach - shape.free(&to.stones).len() as f32)).min(MOST_WORK) as u64;
        if work == 0 {
            return;
        }
        let mut solve = |stones: &Stones<W>, last, work: u64| {
            let enough = judge.judged + work;
            solver.solve(judge, stones, last, &|judge| {
                judge.judged >= enough || self.effort.is_overdue(judge)
            })
        };
        if let Some(proof) = solve(&to.stones, Some(cell), work / 3) {
            let mut tree = self.tree();
            tree.add(to.stones, Verdict::Proved(proof));
            tree.back_up(shape, &[Step { cell, to }]);
        }
        if let Some(proof) = solve(&self.root, self.last, work) {
            self.tree().add(self.root, Verdict::Proved(proof));
        }
    }
}
