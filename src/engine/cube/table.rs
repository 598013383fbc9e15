//! The transposition table: what proofs have found so far, by position. Threads share it, and it
//! is kept from move to move.

use std::collections::HashMap;
use std::hash::BuildHasher;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

use foldhash::fast::FixedState;

use super::proof::{ProofMove, ProofNode, TableKey};

const DEFAULT_BYTES: usize = 256 << 20;
/// Each shard has its own lock, so threads seldom wait, and tidying one is over in a moment.
const SHARDS: usize = 256;
/// What the allocator adds to a list of edges.
const ALLOCATION_OVERHEAD: usize = 16;

pub(super) struct TableEntry {
    pub(super) node: ProofNode,
    /// How many positions were opened below this one: what it would cost to forget it.
    pub(super) work: u32,
}

impl TableEntry {
    fn edge_bytes(&self) -> usize {
        match &self.node {
            ProofNode::Open { edges, .. } => {
                edges.capacity() * size_of::<ProofMove>() + ALLOCATION_OVERHEAD
            }
            ProofNode::Answered { .. } => 0,
        }
    }
}

#[derive(Default)]
struct TableShard {
    /// The standard hasher resists hostile keys, which takes longer than a look-up here should.
    entries: HashMap<TableKey, TableEntry, FixedState>,
    edge_bytes: usize,
}

impl TableShard {
    fn bytes(&self) -> usize {
        // A map keeps an eighth of its slots free, and has a control byte for each.
        self.entries.capacity() * 8 / 7 * (size_of::<(TableKey, TableEntry)>() + 1)
            + self.edge_bytes
    }

    /// Forgets the half that cost least to find.
    fn thin_out(&mut self) {
        let mut entries: Vec<(TableKey, TableEntry)> =
            std::mem::take(&mut self.entries).into_iter().collect();
        entries.sort_by_key(|(_, entry)| std::cmp::Reverse(entry.work));
        entries.truncate(entries.len() / 2);
        self.edge_bytes = entries.iter().map(|(_, entry)| entry.edge_bytes()).sum();
        self.entries = entries.into_iter().collect();
    }
}

/// A table of bounded size. It allocates nothing until a 4x4x4 search uses it, then grows.
pub(crate) struct TranspositionTable {
    shards: OnceLock<Box<[Mutex<TableShard>]>>,
    bytes_per_shard: usize,
    opened: AtomicU64,
}

impl Default for TranspositionTable {
    fn default() -> TranspositionTable {
        TranspositionTable::with_limit(DEFAULT_BYTES)
    }
}

impl TranspositionTable {
    pub(super) fn with_limit(bytes: usize) -> TranspositionTable {
        // Three eighths are held back for the gaps that freed lists leave in the heap.
        TranspositionTable {
            shards: OnceLock::new(),
            bytes_per_shard: bytes / 8 * 5 / SHARDS,
            opened: AtomicU64::new(0),
        }
    }

    /// How many positions have been opened, those since forgotten included.
    pub(crate) fn opened(&self) -> u64 {
        self.opened.load(Ordering::Relaxed)
    }

    fn shard(&self, key: TableKey) -> MutexGuard<'_, TableShard> {
        let shards = self.shards.get_or_init(|| (0..SHARDS).map(|_| Mutex::default()).collect());
        // The maps use the lowest and the highest bits of the same hash.
        let shard = &shards[(FixedState::default().hash_one(key) >> 40) as usize % SHARDS];
        shard.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Reads or changes the entry for `key`, if there is one.
    pub(super) fn with<T>(
        &self,
        key: TableKey,
        visit: impl FnOnce(&mut TableEntry) -> T,
    ) -> Option<T> {
        let shard = &mut *self.shard(key);
        let entry = shard.entries.get_mut(&key)?;
        shard.edge_bytes -= entry.edge_bytes();
        let result = visit(entry);
        shard.edge_bytes += entry.edge_bytes();
        Some(result)
    }

    /// Adds a node, unless another thread has got there first.
    pub(super) fn insert(&self, key: TableKey, node: ProofNode) {
        self.opened.fetch_add(1, Ordering::Relaxed);
        let shard = &mut *self.shard(key);
        if shard.bytes() > self.bytes_per_shard {
            shard.thin_out();
        }
        shard.entries.entry(key).or_insert_with(|| {
            let entry = TableEntry { node, work: 1 };
            shard.edge_bytes += entry.edge_bytes();
            entry
        });
    }

    #[cfg(test)]
    pub(super) fn bytes(&self) -> usize {
        self.shards
            .get()
            .map_or(0, |shards| shards.iter().map(|shard| shard.lock().unwrap().bytes()).sum())
    }
}
