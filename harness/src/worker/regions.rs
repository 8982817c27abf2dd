//! The memory that a variant knows of besides its variables: literals, `host_alloc` buffers, and the
//! buffers that CUDA gave.
//!
//! All threads share the table. So that a call need not lock it, a thread keeps its changes to
//! itself until it next looks something up, has many of them, or ends.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::MutexGuard;

use super::lock;
use super::memory::{Block, bytes_mut};
use super::thread::ThreadState;
use crate::os::memory::{Pages, page_size};
use crate::protocol::Halt;

const MAX_UNSHARED: usize = 4096;

#[derive(Default)]
pub struct Regions {
    /// By start address.
    objects: BTreeMap<u64, Object>,
    /// By start address. No two overlap.
    allocations: BTreeMap<u64, Allocation>,
    /// CUDA gave memory that seemed to be in use, so nothing is certain any more.
    pub confused: bool,
    round: Round,
}

/// What a round of a `no_leaks` block has added, by address.
#[derive(Default)]
struct Round {
    is_running: bool,
    made: Vec<u64>,
    freed: Vec<u64>,
}

pub enum Change {
    Made(u64, Object),
    Allocated(Allocation),
    Freed(u64),
}

/// Host memory that lives until the variant ends, or the round that made it.
pub enum Object {
    Literal { size: u64, blocks: Vec<Block> },
    Buffer { size: u64, pages: Pages },
}

/// Where an address lies in a variable, a literal or a buffer, or in the padding after it.
pub struct Position {
    pub what: &'static str,
    pub size: u64,
    pub offset: u64,
}

/// A buffer that CUDA gave.
#[derive(Clone)]
pub struct Allocation {
    pub range: Range<u64>,
    pub function: &'static str,
    pub kind: Kind,
    /// It may last a while yet, if the release was queued on a stream.
    pub freed: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// Pinned or managed: the CPU can reach it.
    Host,
    Device,
    /// Wherever its pool is.
    Pooled,
}

impl Regions {
    /// The buffer in which `address` lies, or at whose end.
    pub fn allocation_at(&self, address: u64) -> Option<Allocation> {
        let (_, allocation) = self.allocations.range(..=address).next_back()?;
        (address <= allocation.range.end).then(|| allocation.clone())
    }

    /// Of the buffers that CUDA gave.
    pub fn unfreed_bytes(&self) -> u64 {
        let unfreed = self.allocations.values().filter(|allocation| !allocation.freed);
        unfreed.map(|allocation| allocation.range.end - allocation.range.start).sum()
    }

    /// Offers each plain device buffer that is left to `free`, which says whether it is gone.
    pub fn free_device_buffers(&mut self, free: impl Fn(u64) -> bool) {
        if self.confused {
            return;
        }
        for allocation in self.allocations.values_mut() {
            if allocation.kind == Kind::Device && !allocation.freed {
                allocation.freed = free(allocation.range.start);
            }
        }
    }

    pub fn begin_round(&mut self) {
        self.round.is_running = true;
    }

    /// Whether the round has made a buffer, on which the GPU may still be working.
    pub fn round_has_buffers(&self) -> bool {
        let is_buffer = |address| matches!(self.objects.get(address), Some(Object::Buffer { .. }));
        self.round.made.iter().any(is_buffer)
    }

    /// Frees the round's literals and buffers, and forgets the buffers that it gave back to CUDA.
    pub fn end_round(&mut self) {
        self.round.is_running = false;
        for address in self.round.made.drain(..) {
            self.objects.remove(&address);
        }
        for address in self.round.freed.drain(..) {
            if self.allocations.get(&address).is_some_and(|allocation| allocation.freed) {
                self.allocations.remove(&address);
            }
        }
    }

    fn apply(&mut self, change: Change) {
        match change {
            Change::Made(address, _) if self.round.is_running => self.round.made.push(address),
            Change::Freed(address) if self.round.is_running => self.round.freed.push(address),
            _ => {}
        }
        match change {
            Change::Made(address, object) => _ = self.objects.insert(address, object),
            Change::Allocated(new) => {
                while let Some((&start, earlier)) =
                    self.allocations.range(..new.range.end).next_back()
                    && earlier.range.end > new.range.start
                {
                    self.confused |= !earlier.freed;
                    self.allocations.remove(&start);
                }
                self.allocations.insert(new.range.start, new);
            }
            Change::Freed(address) => {
                if let Some(allocation) = self.allocations.get_mut(&address) {
                    allocation.freed = true;
                }
            }
        }
    }
}

impl<'a> ThreadState<'a> {
    /// Locks the table, and puts this thread's changes into it.
    pub fn regions(&self) -> MutexGuard<'a, Regions> {
        let mut regions = lock(&self.variant.regions);
        for change in self.unshared.borrow_mut().drain(..) {
            regions.apply(change);
        }
        regions
    }

    pub fn note(&mut self, change: Change) {
        self.unshared.get_mut().push(change);
        if self.unshared.get_mut().len() == MAX_UNSHARED {
            drop(self.regions());
        }
    }

    /// The address of zeroed bytes that live until the variant ends.
    pub fn zeroed(&mut self, size: usize) -> Result<u64, Halt> {
        self.variant.take_host_bytes(Block::room_for(size) as u64)?;
        let mut blocks = Block::zeroed(size);
        let address = blocks.as_mut_ptr() as u64;
        self.note(Change::Made(address, Object::Literal { size: size as u64, blocks }));
        Ok(address)
    }

    /// The address of a copy of `text` with a NUL after it.
    pub fn text(&mut self, text: &[u8]) -> Result<u64, Halt> {
        let address = self.zeroed(text.len() + 1)?;
        // SAFETY: that many bytes were just allocated there.
        unsafe { bytes_mut(address, text.len() as u64) }.copy_from_slice(text);
        Ok(address)
    }

    pub fn host_alloc(&mut self, size: u64) -> Result<u64, Halt> {
        self.variant.take_host_bytes(size.max(page_size() as u64))?;
        let pages = Pages::new(size as usize).map_err(|error| {
            Halt::mistake(format!("{size} bytes of host memory"), error.to_string())
        })?;
        let address = pages.start() as u64;
        self.note(Change::Made(address, Object::Buffer { size, pages }));
        Ok(address)
    }

    pub fn position(&self, address: u64) -> Option<Position> {
        if let Some(Range { start, end }) = self.frame.variable_at(address) {
            return Some(Position { what: "variable", size: end - start, offset: address - start });
        }
        let regions = self.regions();
        let (start, object) = regions.objects.range(..=address).next_back()?;
        let (what, size, room) = match object {
            Object::Literal { size, blocks } => ("literal", *size, size_of_val(&blocks[..])),
            Object::Buffer { size, pages } => ("buffer", *size, pages.end() - pages.start()),
        };
        (address - start < room as u64).then_some(Position { what, size, offset: address - start })
    }
}
