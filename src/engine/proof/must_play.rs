//! Proofs, and the moves that they leave open.

use super::connections::Threat;
use super::inferior::{self, Filled};
use crate::engine::board::{Bits, Shape, Stones};

/// Who wins a position.
#[derive(Clone, Copy, Debug)]
pub struct Proof<const W: usize> {
    pub mover_wins: bool,
    /// The winning move. `None` in a win means that any move will do.
    pub key: Option<usize>,
    /// The winner wins even if the loser is given every free cell but these.
    pub carrier: Bits<W>,
}

impl<const W: usize> Proof<W> {
    /// Turns a result for a filled position into a proof for the position before filling, by adding
    /// the winner's captured cells to the carrier.
    pub fn of(
        position: &Filled<W>,
        mover_wins: bool,
        key: Option<usize>,
        carrier: Bits<W>,
    ) -> Self {
        let winner = if mover_wins {
            position.stones.to_move
        } else {
            position.stones.to_move.other()
        };
        Proof {
            mover_wins,
            key,
            carrier: carrier | position.captured_by(winner),
        }
    }
}

/// The moves of a position that are not yet known to lose.
///
/// The proof that refutes one move refutes every move outside its carrier, so each one narrows the
/// region.
#[derive(Clone)]
pub struct MustPlay<const W: usize> {
    position: Filled<W>,
    region: Bits<W>,
    vulnerable: Bits<W>,
    refutations: Vec<Bits<W>>,
}

impl<const W: usize> MustPlay<W> {
    /// An estimate of the heap memory that `refutations` takes.
    pub const HEAP_BYTES: usize = 4 * size_of::<Bits<W>>();

    /// The moves that meet all of the opponent's threats, or the proof that none does.
    pub fn against(
        threats: &[Threat<W>],
        shape: &Shape<W>,
        position: Filled<W>,
    ) -> Result<Self, Proof<W>> {
        if let Some(full) = threats
            .iter()
            .filter(|it| it.key.is_none())
            .min_by_key(|it| it.carrier.len())
        {
            return Err(Proof::of(&position, false, None, full.carrier));
        }
        let region = shape.free(&position.stones);
        let vulnerable = inferior::vulnerable(shape, &position.stones);
        let mut must_play = MustPlay {
            position,
            region,
            vulnerable,
            refutations: Vec::new(),
        };
        for threat in threats.iter() {
            must_play.narrow(threat.carrier);
        }
        must_play.loss(shape).map_or(Ok(must_play), Err)
    }

    /// The position, with all that is known to be dead or captured filled in.
    pub fn stones(&self) -> &Stones<W> {
        &self.position.stones
    }

    pub fn after(&self, shape: &Shape<W>, cell: usize) -> Filled<W> {
        Filled::new(shape, self.stones().after(cell))
    }

    pub fn moves(&self) -> Bits<W> {
        self.region - self.vulnerable
    }

    pub fn is_threatened(&self) -> bool {
        !self.refutations.is_empty()
    }

    /// Notes that the opponent, moving first, wins within `carrier`.
    fn narrow(&mut self, carrier: Bits<W>) {
        self.region &= carrier;
        self.refutations.push(carrier);
    }

    /// Applies the proof of `child`, the position after the move `cell`. Returns a proof of this
    /// position if that decides it.
    pub fn take_child_proof(
        &mut self,
        shape: &Shape<W>,
        cell: usize,
        child: &Filled<W>,
        proof: &Proof<W>,
    ) -> Option<Proof<W>> {
        let Proof {
            mover_wins,
            carrier,
            ..
        } = Proof::of(child, proof.mover_wins, None, proof.carrier);
        if mover_wins {
            self.narrow(carrier);
            self.loss(shape)
        } else {
            Some(Proof::of(
                &self.position,
                true,
                Some(cell),
                carrier | Bits::one(cell),
            ))
        }
    }

    /// The proof of a loss, once no move is left.
    fn loss(&self, shape: &Shape<W>) -> Option<Proof<W>> {
        let stones = self.stones();
        if !self.moves().is_empty() {
            return None;
        }
        // A smaller carrier refutes more moves higher in the search, so drop each refutation that
        // the others make redundant.
        let mut needed = self.refutations.clone();
        needed.sort_by_cached_key(|carrier| carrier.len());
        let shared = |carriers: &[Bits<W>]| {
            carriers
                .iter()
                .fold(shape.free(stones), |shared, &it| shared & it)
        };
        for at in (0..needed.len()).rev() {
            let carrier = needed.remove(at);
            if needed.is_empty() || !shared(&needed).within(self.vulnerable) {
                needed.insert(at, carrier);
            }
        }
        let left = shared(&needed);
        let carrier = needed
            .iter()
            .fold(left | inferior::killers(shape, stones, left), |all, &it| {
                all | it
            });
        Some(Proof::of(&self.position, false, None, carrier))
    }
}
