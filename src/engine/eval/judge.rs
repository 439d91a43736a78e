//! Looks at one position without searching: proves it, or estimates it and ranks its moves.

use std::sync::Arc;
use std::time::{Duration, Instant};

use rand::prelude::*;

use super::evaluator::Evaluator;
use super::inputs::{InputEncoder, input_index};
use super::playout::Playouts;
use crate::engine::board::{Shape, Stones};
use crate::engine::network::Activations;
use crate::engine::params::endgame::RESISTANCE_ROUNDS;
use crate::engine::proof::{MustPlay, Proof, Prover};
use crate::hex::Size;

/// What the judge finds out about a position.
#[derive(Clone)]
pub enum Verdict<const W: usize> {
    Proved(Proof<W>),
    Open(Estimate<W>),
}

#[derive(Clone)]
pub struct Estimate<const W: usize> {
    /// The log-odds that the side to move wins.
    pub odds: f32,
    pub must_play: MustPlay<W>,
    /// The must-play moves with their priors, best first.
    pub moves: Vec<(usize, f32)>,
}

/// Proves or estimates single positions. It holds the working memory for that, so each thread has
/// its own.
pub struct Judge<const W: usize> {
    pub shape: Arc<Shape<W>>,
    /// How many positions it has looked at.
    pub judged: u64,
    /// Roughly how long the slowest recent position took. A search uses it to stop before its
    /// deadline.
    pub pace: Duration,
    /// Whether [`Judge::judge`] takes the mean of the network's views of a position and of its half
    /// turn. Two of these second views cost about as much as one position, and count as one.
    pub sees_both_images: bool,
    second_views: u64,
    /// When work on the latest position began.
    began: Instant,
    evaluator: Evaluator,
    prover: Prover<W>,
    encoder: InputEncoder<W>,
    activations: Activations,
    rng: SmallRng,
}

impl<const W: usize> Judge<W> {
    pub fn new(size: Size, evaluator: Evaluator, seed: u64) -> Self {
        Judge {
            shape: Arc::new(Shape::new(size)),
            judged: 0,
            pace: Duration::ZERO,
            sees_both_images: false,
            second_views: 0,
            began: Instant::now(),
            evaluator,
            prover: Prover::default(),
            encoder: InputEncoder::default(),
            activations: Activations::default(),
            rng: SmallRng::seed_from_u64(seed),
        }
    }

    /// A judge for another thread.
    pub fn another(&mut self) -> Self {
        Judge::new(self.shape.size, self.evaluator, self.rng.random())
    }

    /// For each cell, how strongly owning it goes with winning a random playout.
    pub fn criticality(&mut self, stones: &Stones<W>) -> Vec<f32> {
        let mut playouts = Playouts::default();
        playouts.run(&self.shape, stones, RESISTANCE_ROUNDS, &mut self.rng);
        playouts.criticality
    }

    /// Proves the position by its virtual connections if it can, and otherwise asks the network.
    pub fn judge(&mut self, stones: &Stones<W>) -> Verdict<W> {
        match self.must_play(stones) {
            Err(proof) => Verdict::Proved(proof),
            Ok(must_play) => Verdict::Open(self.estimate(must_play, self.sees_both_images)),
        }
    }

    /// Asks the network about the position that [`Self::must_play`] has just left open. The inputs
    /// are computed from the connections which that call found.
    pub fn estimate(&mut self, must_play: MustPlay<W>, both_images: bool) -> Estimate<W> {
        let (shape, connections) = (&*self.shape, &self.prover.connections);
        let board = self
            .encoder
            .encode(shape, &must_play, connections, &mut self.rng);
        let cells = must_play.moves();
        let mover = must_play.stones().to_move;
        let indices = Vec::from_iter(
            cells
                .iter()
                .map(|cell| input_index(shape.size, mover, cell)),
        );
        let mut prediction = self
            .evaluator
            .evaluate(board, &indices, &mut self.activations);
        if both_images {
            let board = self.encoder.turn();
            let indices = Vec::from_iter(indices.iter().map(|at| board.len() - 1 - at));
            let turned = self
                .evaluator
                .evaluate(board, &indices, &mut self.activations);
            prediction.odds = prediction.odds.midpoint(turned.odds);
            for (prior, other) in prediction.priors.iter_mut().zip(turned.priors) {
                *prior = prior.midpoint(other);
            }
            self.judged += self.second_views % 2;
            self.second_views += 1;
        }

        let mut moves = Vec::from_iter(cells.iter().zip(prediction.priors));
        moves.sort_by(|a, b| b.1.total_cmp(&a.1));
        self.pace = self.pace.max(self.began.elapsed());
        Estimate {
            odds: prediction.odds,
            must_play,
            moves,
        }
    }

    /// Returns the moves that virtual connections leave open, or as the error, a proof if they
    /// decide the position.
    pub fn must_play(&mut self, stones: &Stones<W>) -> Result<MustPlay<W>, Proof<W>> {
        self.judged += 1;
        self.began = Instant::now();
        let result = self.prover.must_play(&self.shape, stones);
        self.pace = self.began.elapsed().max(self.pace * 7 / 8);
        result
    }
}
