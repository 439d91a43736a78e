//! Who is in the club: names, membership, bans, blocks, merges and erasures.

mod bans;
mod blocks;
mod erasure;
mod members;
mod merge;
mod names;
mod personal_data;
