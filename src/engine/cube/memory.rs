//! What proofs have found so far, shared between threads and kept from move to move.

use std::collections::HashMap;
use std::hash::BuildHasher;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

use foldhash::fast::FixedState;

use super::node::{Edge, Node};
use super::question::Key;

const DEFAULT_BYTES: usize = 256 << 20;
/// Each part has its own lock, so threads seldom wait, and tidying one is over in a moment.
const PARTS: usize = 256;
/// What the allocator adds to a list of edges.
const ALLOCATION_OVERHEAD: usize = 16;

pub(super) struct Entry {
    pub(super) node: Node,
    /// How many positions were opened below this one: what it would cost to forget it.
    pub(super) work: u32,
}

impl Entry {
    fn edge_bytes(&self) -> usize {
        match &self.node {
            Node::Open { edges, .. } => edges.capacity() * size_of::<Edge>() + ALLOCATION_OVERHEAD,
            Node::Answered { .. } => 0,
        }
    }
}

#[derive(Default)]
struct Part {
    /// The standard hasher resists hostile keys, which takes longer than a look-up here should.
    entries: HashMap<Key, Entry, FixedState>,
    edge_bytes: usize,
}

impl Part {
    fn bytes(&self) -> usize {
        // A map keeps an eighth of its slots free, and has a control byte for each.
        self.entries.capacity() * 8 / 7 * (size_of::<(Key, Entry)>() + 1) + self.edge_bytes
    }

    /// Forgets the half that cost least to find.
    fn thin_out(&mut self) {
        let mut entries: Vec<(Key, Entry)> =
            std::mem::take(&mut self.entries).into_iter().collect();
        entries.sort_by_key(|(_, entry)| std::cmp::Reverse(entry.work));
        entries.truncate(entries.len() / 2);
        self.edge_bytes = entries.iter().map(|(_, entry)| entry.edge_bytes()).sum();
        self.entries = entries.into_iter().collect();
    }
}

/// A table of bounded size. It allocates nothing until a 4x4x4 search uses it, then grows.
pub(crate) struct Memory {
    parts: OnceLock<Box<[Mutex<Part>]>>,
    bytes_a_part: usize,
    opened: AtomicU64,
}

impl Default for Memory {
    fn default() -> Memory {
        Memory::with_limit(DEFAULT_BYTES)
    }
}

impl Memory {
    pub(super) fn with_limit(bytes: usize) -> Memory {
        // Three eighths are held back for the gaps that freed lists leave in the heap.
        Memory {
            parts: OnceLock::new(),
            bytes_a_part: bytes / 8 * 5 / PARTS,
            opened: AtomicU64::new(0),
        }
    }

    /// How many positions have been opened, those since forgotten included.
    pub(crate) fn opened(&self) -> u64 {
        self.opened.load(Ordering::Relaxed)
    }

    fn part(&self, key: Key) -> MutexGuard<'_, Part> {
        let parts = self.parts.get_or_init(|| (0..PARTS).map(|_| Mutex::default()).collect());
        // The maps use the lowest and the highest bits of the same hash.
        let part = &parts[(FixedState::default().hash_one(key) >> 40) as usize % PARTS];
        part.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Reads or changes the entry for `key`, if there is one.
    pub(super) fn with<T>(&self, key: Key, visit: impl FnOnce(&mut Entry) -> T) -> Option<T> {
        let part = &mut *self.part(key);
        let entry = part.entries.get_mut(&key)?;
        part.edge_bytes -= entry.edge_bytes();
        let result = visit(entry);
        part.edge_bytes += entry.edge_bytes();
        Some(result)
    }

    /// Adds a node, unless another thread has got there first.
    pub(super) fn insert(&self, key: Key, node: Node) {
        self.opened.fetch_add(1, Ordering::Relaxed);
        let part = &mut *self.part(key);
        if part.bytes() > self.bytes_a_part {
            part.thin_out();
        }
        part.entries.entry(key).or_insert_with(|| {
            let entry = Entry { node, work: 1 };
            part.edge_bytes += entry.edge_bytes();
            entry
        });
    }

    #[cfg(test)]
    pub(super) fn bytes(&self) -> usize {
        self.parts
            .get()
            .map_or(0, |parts| parts.iter().map(|part| part.lock().unwrap().bytes()).sum())
    }
}
