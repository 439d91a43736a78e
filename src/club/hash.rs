//! Short hashes. They are stored with reply keys, so their values must never change.

use sha2::{Digest, Sha256};

use crate::hex::{Game, Move, Seat};

/// Equal whenever the same stones are on the board with the same choices open, however that came
/// about.
pub fn position_hash(game: &Game) -> i64 {
    let stones = game.board().stones().iter();
    let mut bytes: Vec<u8> = stones
        .map(|stone| stone.map_or(0, |color| color as u8 + 1))
        .collect();
    bytes.push(Seat::of_move(game.moves().len()) as u8);
    bytes.push(game.color_of(Seat::First) as u8);
    bytes.push(game.check(Move::Swap).is_ok().into());
    short_hash(&bytes)
}

pub fn short_hash(bytes: &[u8]) -> i64 {
    let first_bytes = &Sha256::digest(bytes)[..8];
    first_bytes
        .iter()
        .fold(0, |hash, &byte| hash << 8 | i64::from(byte))
}
