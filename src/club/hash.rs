//! Short hashes. They are stored in the database, so the values must never change.

use sha2::{Digest, Sha256};

use crate::hex::{Game, Move, Seat};

/// Identifies a position, whichever moves led to it. It covers the stones, whose turn it is, who
/// has which colour, and whether a swap is allowed.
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

/// The first eight bytes of the SHA-256 hash.
pub fn short_hash(bytes: &[u8]) -> i64 {
    let first_bytes = &Sha256::digest(bytes)[..8];
    first_bytes
        .iter()
        .fold(0, |hash, &byte| hash << 8 | i64::from(byte))
}
