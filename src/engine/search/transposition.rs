//! The transposition table: what is known of each position, in a bounded amount of memory.

use std::collections::HashMap;

use crate::engine::board::Stones;

pub trait TableEntry {
    /// The heap memory that it owns. This must not change while it is in a table.
    fn heap_bytes(&self) -> usize;
    /// How much work it would take to compute again.
    fn work(&self) -> u64;
}

/// The keys are whole positions, so no clash of hashes can make a false proof.
pub struct TranspositionTable<const W: usize, T> {
    entries: HashMap<Stones<W>, T>,
    bytes: usize,
    max_bytes: usize,
}

impl<const W: usize, T: TableEntry> TranspositionTable<W, T> {
    pub fn new(max_bytes: usize) -> Self {
        TranspositionTable {
            entries: HashMap::new(),
            bytes: 0,
            max_bytes,
        }
    }

    pub fn get(&self, stones: &Stones<W>) -> Option<&T> {
        self.entries.get(stones)
    }

    pub fn get_mut(&mut self, stones: &Stones<W>) -> Option<&mut T> {
        self.entries.get_mut(stones)
    }

    pub fn remove(&mut self, stones: &Stones<W>) -> Option<T> {
        let entry = self.entries.remove(stones)?;
        self.bytes -= Self::bytes_of(&entry);
        Some(entry)
    }

    /// Forgets the positions that cannot come up after `root`, since a cell that it has filled is
    /// free in them.
    pub fn keep_only_after(&mut self, root: &Stones<W>) {
        self.entries
            .retain(|stones, _| root.occupied().within(stones.occupied()));
        self.bytes = self.entries.values().map(Self::bytes_of).sum();
    }

    /// Inserts an entry. A full table first drops the half of its entries that took least work, but
    /// never `kept`.
    pub fn insert(&mut self, stones: Stones<W>, entry: T, kept: Option<&Stones<W>>) {
        if self.bytes > self.max_bytes {
            for doublings in 1..u64::BITS {
                self.entries
                    .retain(|stones, entry| entry.work() >> doublings > 0 || Some(stones) == kept);
                self.bytes = self.entries.values().map(Self::bytes_of).sum();
                if self.bytes <= self.max_bytes / 2 {
                    break;
                }
            }
        }
        self.bytes += Self::bytes_of(&entry);
        if let Some(replaced) = self.entries.insert(stones, entry) {
            self.bytes -= Self::bytes_of(&replaced);
        }
    }

    /// The memory that an entry costs. The factor 3 allows for a hash map's spare room, and for its
    /// two copies while it grows.
    fn bytes_of(entry: &T) -> usize {
        3 * size_of::<(Stones<W>, T)>() + entry.heap_bytes()
    }
}
