//! Looks at one position without searching: proves it, or estimates it and ranks its moves.

use std::sync::Arc;
use std::time::{Duration, Instant};

use rand::prelude::*;

use super::evaluator::Evaluator;
use super::evidence::{Evidence, SideEvidence};
use super::network::inputs::{self, Planes, place};
use super::network::{Activations, Kernel, Prediction};
use super::plain::Weights;
use super::playout::Playouts;
use super::remote;
use crate::engine::board::{Shape, Stones};
use crate::engine::params::playouts::RESISTANCE_ROUNDS;
use crate::engine::proof::{MustPlay, Proof, Prover};
use crate::hex::Size;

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

/// Holds the working memory, so each thread has its own.
pub struct Judge<const W: usize> {
    pub shape: Arc<Shape<W>>,
    /// How many positions it has looked at.
    pub judged: u64,
    /// How long the slowest of the last few took.
    pub pace: Duration,
    /// When it turned to the latest position.
    began: Instant,
    evaluator: Evaluator,
    prover: Prover<W>,
    /// The side to move, then the other.
    sides: [SideEvidence<W>; 2],
    playouts: Playouts,
    board: Vec<Planes>,
    activations: Activations,
    rng: SmallRng,
}

impl<const W: usize> Judge<W> {
    pub fn new(size: Size, evaluator: Evaluator, seed: u64) -> Self {
        Judge {
            shape: Arc::new(Shape::new(size)),
            judged: 0,
            pace: Duration::ZERO,
            began: Instant::now(),
            evaluator,
            prover: Prover::default(),
            sides: Default::default(),
            playouts: Playouts::default(),
            board: Vec::new(),
            activations: Activations::default(),
            rng: SmallRng::seed_from_u64(seed),
        }
    }

    /// A judge for another thread.
    pub fn another(&mut self) -> Self {
        Judge::new(self.shape.size, self.evaluator, self.rng.random())
    }

    /// By cell: how much it matters in playouts.
    pub fn criticality(&mut self, stones: &Stones<W>) -> &[f32] {
        self.playouts
            .run(&self.shape, stones, RESISTANCE_ROUNDS, &mut self.rng);
        &self.playouts.criticality
    }

    /// The plain model looks at `last`, the move that led here, and spends so many `rounds` of
    /// playouts.
    pub fn judge(&mut self, stones: &Stones<W>, last: Option<usize>, rounds: usize) -> Verdict<W> {
        match self.must_play(stones) {
            Err(proof) => Verdict::Proved(proof),
            Ok(must_play) => Verdict::Open(self.estimate(must_play, last, rounds)),
        }
    }

    /// The second half of [`Self::judge`], after [`Self::must_play`] for the same position.
    pub fn estimate(
        &mut self,
        must_play: MustPlay<W>,
        last: Option<usize>,
        rounds: usize,
    ) -> Estimate<W> {
        let (odds, mut moves) = match self.evaluator {
            Evaluator::Network(network) => self.ask_network(&must_play, |board, moves, memory| {
                network.evaluate(Kernel::fastest(), board, moves, memory)
            }),
            Evaluator::Remote(questions) => self.ask_network(&must_play, |board, moves, _| {
                remote::evaluate(questions, board, moves)
            }),
            Evaluator::Plain => {
                Weights::built_in().estimate(&self.evidence(last, &must_play, rounds))
            }
        };
        moves.sort_by(|a, b| b.1.total_cmp(&a.1));
        self.pace = self.pace.max(self.began.elapsed());
        Estimate {
            odds,
            must_play,
            moves,
        }
    }

    /// The odds, and each move with its prior.
    fn ask_network(
        &mut self,
        must_play: &MustPlay<W>,
        evaluate: impl FnOnce(&[Planes], &[usize], &mut Activations) -> Prediction,
    ) -> (f32, Vec<(usize, f32)>) {
        let size = self.shape.size;
        let mover = must_play.stones().to_move;
        let moves = must_play.moves();
        let mut board = std::mem::take(&mut self.board);
        inputs::describe(
            &self.evidence(None, must_play, inputs::PLAYOUT_ROUNDS),
            &mut board,
        );
        let places: Vec<usize> = moves.iter().map(|cell| place(size, mover, cell)).collect();
        let prediction = evaluate(&board, &places, &mut self.activations);
        self.board = board;
        (
            prediction.odds,
            moves.iter().zip(prediction.priors).collect(),
        )
    }

    /// The moves that virtual connections leave open, or else the proof that they give.
    pub fn must_play(&mut self, stones: &Stones<W>) -> Result<MustPlay<W>, Proof<W>> {
        self.judged += 1;
        self.began = Instant::now();
        let result = self.prover.must_play(&self.shape, stones);
        self.pace = self.began.elapsed().max(self.pace * 7 / 8);
        result
    }

    /// Goes on from the call of [`Self::must_play`] for the same position.
    pub fn evidence<'b>(
        &'b mut self,
        last: Option<usize>,
        must_play: &'b MustPlay<W>,
        rounds: usize,
    ) -> Evidence<'b, W> {
        let shape = &*self.shape;
        let stones = must_play.stones();
        let connections = &self.prover.connections;
        for (side, connections) in self.sides.iter_mut().zip(connections) {
            side.measure(connections, shape.free(stones), shape.size.area());
        }
        self.playouts.run(shape, stones, rounds, &mut self.rng);
        Evidence {
            shape,
            stones,
            last,
            must_play,
            sides: self.sides.each_ref(),
            connections,
            playouts: &self.playouts,
        }
    }
}
