//! Brings a worker back after a variant that stopped early, for an audit or a triage.
//!
//! Most of what the case itself had made stays behind, so whoever asks for this must not trust what the
//! worker says afterwards without a check.

use std::mem::ManuallyDrop;
use std::sync::Mutex;
use std::sync::atomic::Ordering::Relaxed;

use super::variant::VariantState;
use super::{Worker, initial, lock};
use crate::catalog::Function;

/// `CU_STREAM_PER_THREAD`. It is the only null stream that can capture.
const PER_THREAD: u64 = 2;
/// How much memory stopped variants may leave in a worker, and the least that one counts for.
const MAX_WRECKAGE: u64 = 512 << 20;
const MIN_WRECKAGE: u64 = 1 << 20;
/// How much the GPU's use may grow meanwhile. A stack can take far more than it is asked for.
const MAX_GROWTH: u64 = 1 << 30;
/// Parts of the names of the functions that can take device memory which is not kept count of.
const UNCOUNTED: [&str; 10] = [
    "AllocPitch",
    "MallocPitch",
    "Malloc3D",
    "MallocArray",
    "MallocMipmappedArray",
    "ArrayCreate",
    "Array3DCreate",
    "MemCreate",
    "AddMemAllocNode",
    "GraphAddNode",
];

/// The live streams on which the main thread has begun a capture. Only that thread can end it.
#[derive(Default)]
pub struct Captures(Mutex<Vec<u64>>);

/// A variant that has stopped early. Work may still be running on its memory, so that is never dropped.
pub struct Stopped<'a>(pub ManuallyDrop<VariantState<'a>>);

impl Captures {
    pub fn note_success(&self, function: &Function, arguments: &[u64]) {
        if function.name.contains("StreamBeginCapture") {
            let stream = if arguments[0] == 0 { PER_THREAD } else { arguments[0] };
            let mut streams = lock(&self.0);
            if nix::unistd::gettid() == nix::unistd::getpid() && !streams.contains(&stream) {
                streams.push(stream);
            }
        } else if function.name.ends_with("StreamDestroy") {
            lock(&self.0).retain(|&stream| stream != arguments[0]);
        }
    }
}

impl Worker {
    pub(super) fn has_wreckage(&self) -> bool {
        self.wreckage.load(Relaxed) > 0
    }

    /// Whether the GPU has filled up since this was first asked. A neighbour's growth counts too.
    fn has_filled_the_gpu(&self) -> bool {
        let Ok(used) = self.stack.device_bytes_in_use() else { return false };
        used.saturating_sub(*self.used_at_first_recovery.get_or_init(|| used)) > MAX_GROWTH
    }
}

impl Stopped<'_> {
    /// Whether the worker can go on: it is restored, healthy, and not too full.
    pub fn recover(self) -> bool {
        let (variant, worker) = (&self.0, self.0.worker);
        if variant.may_have_left_much() || !variant.recover() {
            return false;
        }
        // The variant is never dropped, and later ones must not meet its callbacks and descriptors.
        *lock(&variant.resources) = Default::default();
        // SAFETY: the device is idle, and no step of the variant will run again.
        let free = |address| unsafe { worker.stack.free(address) }.is_ok();
        lock(&variant.regions).free_device_buffers(free);
        let left =
            variant.host_bytes_taken().saturating_add(lock(&variant.regions).unfreed_bytes());
        let left = left.clamp(MIN_WRECKAGE, MAX_WRECKAGE);
        worker.wreckage.fetch_add(left, Relaxed) + left < MAX_WRECKAGE
            && !worker.has_filled_the_gpu()
            && initial::check_health(&worker.stack).is_ok()
    }
}

impl VariantState<'_> {
    /// A variant that takes much memory first asks how much is free. The stack's word on what it has
    /// left is not enough: a shim that keeps its own accounts may leave that memory out of them.
    fn may_have_left_much(&self) -> bool {
        let calls = |part| self.program.calls.iter().any(|call| call.function.name.contains(part));
        calls("MemGetInfo") && UNCOUNTED.into_iter().any(calls)
    }

    /// False if the process cannot serve another variant.
    pub(super) fn recover(&self) -> bool {
        let Some(initial) = &self.worker.initial else { return false };
        let stack = &self.worker.stack;
        lock(&self.holds).release_all();
        for &stream in lock(&self.captures.0).iter() {
            // It fails if the capture is over, or was invalidated, and is then over all the same.
            // SAFETY: a stream that is destroyed leaves the list.
            let _ = unsafe { stack.end_capture(stream) };
        }
        if initial.settle(stack).is_err() {
            return false;
        }
        // A hold that ran out of time has been reported, and is no reason to give up the worker.
        lock(&self.holds).abandon(|_| true);
        if self.injector.is_some() {
            // An audit keeps a stopped variant's memory, so the runtime may go on pointing into it.
            lock(&self.resources).registered_binaries = 0;
        }
        matches!(self.finish(false), Ok(true))
    }
}
