//! Monte Carlo tree search with rapid action value estimation (RAVE).

use std::ops::Range;
use std::time::Instant;

use rand::prelude::*;

use super::boll::{Links, distance};
use super::playout::{Field, POINTS, Point, point_of};
use crate::hex::{Board, Cell, Color};

/// Nodes in all threads' trees together, at 28 bytes each. A full tree is still searched, but no longer grows.
const MAX_NODES: usize = 4_000_000;
/// Visits before a leaf gets children.
const EXPAND_AFTER: u32 = 8;
/// The smaller this is, the longer a move's RAVE value outweighs its own results.
const RAVE_BIAS: f32 = 0.0005;
/// A move's win rate is this close to 0 or 1 when playouts can no longer tell good moves from bad.
const DECIDED: f32 = 0.01;

#[derive(Clone, Copy)]
pub struct Budget {
    pub simulations: u32,
    pub deadline: Instant,
    pub threads: usize,
}

/// Results for the player who made a move.
#[derive(Clone, Copy, Default)]
struct Score {
    games: u32,
    wins: u32,
}

impl Score {
    fn add(&mut self, won: bool) {
        self.games += 1;
        self.wins += u32::from(won);
    }

    fn rate(self) -> f32 {
        (self.wins as f32 + 1.0) / (self.games as f32 + 2.0)
    }
}

#[derive(Clone, Default)]
struct Node {
    point: Point,
    direct: Score,
    /// Over games in which the same player took this point at any later time.
    rave: Score,
    children: Range<u32>,
}

impl Node {
    fn value(&self) -> f32 {
        let (direct, rave) = (self.direct.games as f32, self.rave.games as f32 + 1.0);
        let weight = rave / (direct + rave + RAVE_BIAS * direct * rave);
        weight * self.rave.rate() + (1.0 - weight) * self.direct.rate()
    }

    fn children(&self) -> Range<usize> {
        self.children.start as usize..self.children.end as usize
    }
}

/// The most visited move, summed over one tree for each thread.
pub fn best_move(board: &Board, color: Color, budget: Budget, rng: &mut impl Rng) -> Option<Cell> {
    let threads = budget.threads.max(1);
    let mut scores = [Score::default(); POINTS];
    std::thread::scope(|scope| {
        let searches: Vec<_> = (0..threads)
            .map(|_| {
                let mut tree = Tree::new(board, color, MAX_NODES / threads, rng.next_u64());
                scope.spawn(move || tree.search(budget.simulations / threads as u32, budget.deadline))
            })
            .collect();
        for search in searches {
            for node in search.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)) {
                scores[usize::from(node.point)].games += node.direct.games;
                scores[usize::from(node.point)].wins += node.direct.wins;
            }
        }
    });
    let score = |cell: Cell| scores[usize::from(point_of(cell))];
    let best = board.free_cells().max_by_key(|&cell| score(cell).games)?;
    Some(if score(best).rate() > 1.0 - DECIDED { finishing_move(board, color).unwrap_or(best) } else { best })
}

/// With the game in hand every move wins its playouts, and the search would wander. This move shortens the
/// chain that is still to be built, and leaves the edges linked whatever the opponent answers.
fn finishing_move(board: &Board, color: Color) -> Option<Cell> {
    let needed = distance(board, color, Links::Solid);
    if needed > 2 * board.size().side() as i32 / 3 || distance(board, color, Links::Virtual) > 0 {
        return None;
    }
    let mut rng = SmallRng::seed_from_u64(0);
    board.free_cells().find(|&cell| {
        let mut trial = board.clone();
        trial.set(cell, Some(color));
        distance(&trial, color, Links::Solid) < needed
            && (0..500)
                .all(|_| Field::new(&trial).play_out(color.other(), Some(point_of(cell)), &mut rng) == color)
    })
}

struct Tree {
    root: Field,
    color: Color,
    nodes: Vec<Node>,
    capacity: usize,
    rng: SmallRng,
}

impl Tree {
    fn new(board: &Board, color: Color, capacity: usize, seed: u64) -> Tree {
        let root = Field::new(board);
        let rng = SmallRng::seed_from_u64(seed);
        let mut tree = Tree { root: root.clone(), color, nodes: vec![Node::default()], capacity, rng };
        tree.expand(0, &root);
        tree
    }

    /// Runs the simulations and returns the root's children.
    fn search(&mut self, simulations: u32, deadline: Instant) -> Vec<Node> {
        let mut path = Vec::new();
        for done in 0..simulations {
            if done % 32 == 31 && Instant::now() >= deadline {
                break;
            }
            self.simulate(&mut path);
        }
        self.nodes[self.nodes[0].children()].to_vec()
    }

    fn simulate(&mut self, path: &mut Vec<usize>) {
        let mut field = self.root.clone();
        let (mut at, mut color, mut last) = (0, self.color, None);
        path.clear();
        path.push(at);
        while let Some(child) = self.best_child(at) {
            let point = self.nodes[child].point;
            field.place(point, color);
            (at, color, last) = (child, color.other(), Some(point));
            path.push(at);
        }
        if self.nodes[at].direct.games >= EXPAND_AFTER
            && self.nodes.len() + field.free().len() <= self.capacity
        {
            self.expand(at, &field);
        }
        let winner = field.play_out(color, last, &mut self.rng);

        let mut to_move = self.color;
        for &at in path.iter() {
            self.nodes[at].direct.add(winner != to_move);
            let children = self.nodes[at].children();
            for child in &mut self.nodes[children] {
                let taken = u32::from(field.holds(child.point, to_move));
                child.rave.games += taken;
                child.rave.wins += taken & u32::from(winner == to_move);
            }
            to_move = to_move.other();
        }
    }

    fn best_child(&self, parent: usize) -> Option<usize> {
        let valued = self.nodes[parent].children().map(|child| (child, self.nodes[child].value()));
        valued.reduce(|best, next| if next.1 > best.1 { next } else { best }).map(|(child, _)| child)
    }

    fn expand(&mut self, parent: usize, field: &Field) {
        let start = self.nodes.len();
        self.nodes.extend(field.free().iter().map(|&point| Node { point, ..Node::default() }));
        self.nodes[start..].shuffle(&mut self.rng);
        self.nodes[parent].children = start as u32..self.nodes.len() as u32;
    }
}
