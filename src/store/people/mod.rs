//! Who is in the club: names, membership, bans and blocks.

mod bans;
mod blocks;
mod members;
mod merge;
mod names;
