//! Who is in the club: names, membership, bans, blocks, merges and erasures.

mod bans;
mod belongings;
mod blocks;
mod erasure;
mod members;
mod merge;
mod names;
