//! What can be proved about one position without a search. The [`Prover`] fills inferior cells,
//! finds virtual connections, and from them derives either the winner or the moves that are left.

mod carriers;
mod connections;
pub mod inferior;
mod must_play;
pub mod regions;

use super::board::{Bits, Shape, Stones};

pub use connections::Connections;
pub use inferior::Filled;
pub use must_play::{MustPlay, Proof};

#[derive(Default)]
pub struct Prover<const W: usize> {
    /// The connections of the last position that was left open: those of the side to move, then the
    /// other side's.
    pub connections: [Connections<W>; 2],
}

impl<const W: usize> Prover<W> {
    /// Returns the moves that virtual connections leave open, or as the error, a proof if they
    /// decide the position. Whenever a region turns out to be dead or captured, it is filled and
    /// the work starts again.
    pub fn must_play(
        &mut self,
        shape: &Shape<W>,
        stones: &Stones<W>,
    ) -> Result<MustPlay<W>, Proof<W>> {
        let mover = stones.to_move;
        let [own, other] = &mut self.connections;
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
}
