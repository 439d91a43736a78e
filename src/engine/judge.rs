//! Looks at one position without searching: proves it, or estimates it and ranks its moves.

use std::time::{Duration, Instant};

use rand::prelude::*;

use super::bits::Bits;
use super::connections::Connections;
use super::features::{Evidence, Study};
use super::guide::Guide;
use super::inferior::Filled;
use super::network::inputs::{self, Planes, place};
use super::network::{Activations, Kernel, Network};
use super::playout::Playouts;
use super::proof::{MustPlay, Proof};
use super::regions;
use super::shape::{Shape, Stones};
use super::weights::Weights;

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
pub struct Judge<'a, const W: usize> {
    pub shape: &'a Shape<W>,
    /// How many positions it has looked at.
    pub judged: u64,
    /// How long the slowest of the last few took.
    pub pace: Duration,
    guide: Guide,
    /// The side to move, then the other.
    sides: [Study<W>; 2],
    playouts: Playouts,
    board: Vec<Planes>,
    activations: Activations,
    rng: SmallRng,
}

impl<'a, const W: usize> Judge<'a, W> {
    pub fn new(shape: &'a Shape<W>, guide: Guide, seed: u64) -> Self {
        Judge {
            shape,
            judged: 0,
            pace: Duration::ZERO,
            guide,
            sides: Default::default(),
            playouts: Playouts::default(),
            board: Vec::new(),
            activations: Activations::default(),
            rng: SmallRng::seed_from_u64(seed),
        }
    }

    /// A judge for another thread.
    pub fn another(&mut self) -> Self {
        Judge::new(self.shape, self.guide, self.rng.random())
    }

    /// By cell: how much it matters in playouts.
    pub fn criticality(&mut self, stones: &Stones<W>) -> &[f32] {
        self.playouts.run(self.shape, stones, 8, &mut self.rng);
        &self.playouts.criticality
    }

    /// The plain model looks at `last`, the move that led here, and spends so many `rounds` of playouts.
    pub fn judge(&mut self, stones: &Stones<W>, last: Option<usize>, rounds: usize) -> Verdict<W> {
        let began = Instant::now();
        let verdict = match self.must_play(stones) {
            Err(proof) => Verdict::Proved(proof),
            Ok(must_play) => {
                let (odds, mut moves) = match self.guide {
                    Guide::Network(network) => self.ask(network, &must_play),
                    Guide::Plain => {
                        Weights::built_in().estimate(&self.evidence(last, &must_play, rounds))
                    }
                };
                moves.sort_by(|a, b| b.1.total_cmp(&a.1));
                Verdict::Open(Estimate {
                    odds,
                    must_play,
                    moves,
                })
            }
        };
        self.pace = began.elapsed().max(self.pace * 7 / 8);
        verdict
    }

    /// The odds, and each move with its prior.
    fn ask(&mut self, network: &Network, must_play: &MustPlay<W>) -> (f32, Vec<(usize, f32)>) {
        let (size, mover, moves) = (
            self.shape.size,
            must_play.stones().to_move,
            must_play.moves(),
        );
        let mut board = std::mem::take(&mut self.board);
        inputs::describe(
            &self.evidence(None, must_play, inputs::PLAYOUT_ROUNDS),
            &mut board,
        );
        let places: Vec<usize> = moves.iter().map(|cell| place(size, mover, cell)).collect();
        let opinion = network.evaluate(Kernel::FASTEST, &board, &places, &mut self.activations);
        self.board = board;
        (opinion.odds, moves.iter().zip(opinion.priors).collect())
    }

    /// The moves that virtual connections leave open, or else the proof that they give. Each region that turns out
    /// to be dead or captured is filled, and the smaller position is looked at afresh.
    pub fn must_play(&mut self, stones: &Stones<W>) -> Result<MustPlay<W>, Proof<W>> {
        self.judged += 1;
        let (shape, mover) = (self.shape, stones.to_move);
        let [own, other] = self.sides.each_mut().map(|side| &mut side.connections);
        let mut position = Filled::new(shape, *stones);
        loop {
            let stones = position.stones;
            if let Some(winner) = shape.winner(&stones) {
                return Err(Proof::of(&position, winner == mover, None, Bits::NONE));
            }
            if let Some((color, cells)) = regions::dead(shape, &stones) {
                position.fill(shape, color, cells, Bits::NONE);
                continue;
            }
            let capture = |color, connections: &Connections<W>| {
                let (cells, carrier) = regions::captured(shape, &stones, color, connections);
                (!cells.is_empty()).then_some((color, cells, carrier))
            };
            own.search(shape, &stones, mover);
            if let Some(threat) = own
                .threats()
                .iter()
                .min_by_key(|threat| threat.carrier.len())
            {
                return Err(Proof::of(&position, true, threat.key, threat.carrier));
            }
            other.search(shape, &stones, mover.other());
            let must_play = MustPlay::against(other.threats(), shape, position)?;
            match capture(mover.other(), other).or_else(|| capture(mover, own)) {
                Some((color, cells, carrier)) => position.fill(shape, color, cells, carrier),
                None => return Ok(must_play),
            }
        }
    }

    /// Goes on from the call of [`Self::must_play`] for the same position.
    pub fn evidence<'b>(
        &'b mut self,
        last: Option<usize>,
        must_play: &'b MustPlay<W>,
        rounds: usize,
    ) -> Evidence<'b, W> {
        let Judge {
            shape,
            sides,
            playouts,
            rng,
            ..
        } = self;
        let stones = must_play.stones();
        sides
            .iter_mut()
            .for_each(|side| side.complete(shape.free(stones), shape.size.area()));
        playouts.run(shape, stones, rounds, rng);
        Evidence {
            shape,
            stones,
            last,
            must_play,
            sides: sides.each_ref(),
            playouts,
        }
    }
}
