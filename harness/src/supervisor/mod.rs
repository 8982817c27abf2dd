//! Runs a plan in worker processes: their lifetime, time limits, reruns and signals.
//!
//! The supervisor never loads the stack under test. It gives out results, and prints nothing.
//! `attempt` runs one variant once. A run (`schedule`, under `policy`) and an audit (`trial`) are
//! built on it.

mod ahead;
mod ask;
mod attempt;
mod exits;
mod explain;
mod foresight;
mod hangs;
mod launch;
mod passes;
mod policy;
mod sampling;
pub(crate) mod scenarios;
mod schedule;
mod stream_probe;
mod subprocess;
mod triage;
pub mod trial;
mod trying;
mod unmet;

use std::collections::BTreeSet;
use std::time::{Duration, Instant};

use crate::case::Facts;
use crate::os::signal::{self, Interrupts};
use crate::plan::Variant;
use crate::record::{self, Stop, StopCause};
use crate::stack::Setup;
pub use ask::Asked;
pub use explain::Rerun;
pub(crate) use explain::severity;
pub use foresight::Foresight;
pub use launch::{NoStack, start_time, survey};
pub use policy::FULL_OR_BUSY;
pub(crate) use policy::is_full_or_busy;
pub(crate) use schedule::Ran;
use subprocess::Subprocess;

#[derive(Debug, Clone)]
pub struct Options {
    pub setup: Setup,
    /// The ordinal of the device under test, among those visible to this process.
    pub device: u32,
    /// The time limit of cases that give none.
    pub timeout: Duration,
    /// Whether every variant gets a process of its own.
    pub isolate: bool,
}

/// What ends a run from outside.
#[derive(Debug, Clone)]
pub struct Watch {
    interrupts: Interrupts,
    began: Instant,
    deadline: Duration,
}

/// A stack that has been found usable.
pub struct Supervisor {
    /// Its description for the record. Warnings may be added while variants run.
    pub stack: record::Stack,
    facts: Facts,
    /// The worker that serves every variant which needs none of its own.
    warm: Option<Subprocess>,
    /// A worker that has answered and is exiting, unless it is asked to recover. The next one starts meanwhile.
    exiting: Option<Subprocess>,
    /// Workers that were started ahead of their variants.
    early: Vec<ahead::Early>,
    jobs_sent: u64,
    exits: exits::Exits,
    hangs: hangs::Hangs,
    /// Last, since dropping it ends whatever the workers have left.
    launcher: launch::Launcher,
}

impl Watch {
    pub fn new(interrupts: Interrupts, deadline: Duration) -> Self {
        Self { interrupts, began: Instant::now(), deadline }
    }

    /// The same, with the time to the deadline counted from now.
    pub fn anew(&self) -> Self {
        Self::new(self.interrupts.clone(), self.deadline)
    }

    pub fn stop(&self) -> Option<Stop> {
        self.check().err()
    }

    fn check(&self) -> Result<(), Stop> {
        if let Some(number) = self.interrupts.pending() {
            let message = format!("The run was interrupted by {}.", signal::name(number));
            return Err(Stop { cause: StopCause::Signal(number), message });
        }
        if self.began.elapsed() >= self.deadline {
            let seconds = self.deadline.as_secs_f64();
            let message =
                format!("The run reached its deadline of {seconds} s; --deadline sets it.");
            return Err(Stop { cause: StopCause::Deadline, message });
        }
        Ok(())
    }
}

impl Supervisor {
    pub fn facts(&self) -> &Facts {
        &self.facts
    }

    /// Whether the variant gets a process of its own.
    pub fn isolates(&self, variant: &Variant) -> bool {
        variant.own_process || self.launcher.options.isolate
    }

    /// Ends the workers, and gives the final description of the stack.
    pub fn finish(mut self) -> record::Stack {
        self.end_processes();
        self.stack
    }

    /// Ends the workers, and whatever they have started.
    fn end_processes(&mut self) {
        self.dismiss_early_workers();
        self.dismiss_warm_worker();
        let daemons = self.launcher.daemons.end();
        if !daemons.is_empty() {
            let (count, names) = (daemons.len(), Vec::from_iter(BTreeSet::from_iter(daemons)));
            self.stack.warnings.push(format!(
                "processes that the stack started outlived its workers, and were killed: {count} named {}",
                names.join(", ")
            ));
        }
    }

    pub fn has_warm_worker(&self) -> bool {
        self.warm.is_some()
    }

    /// Has the next variant start a new worker.
    pub fn dismiss_warm_worker(&mut self) {
        self.wait_for_exiting();
        if let Some(worker) = self.warm.take() {
            self.retire(worker);
        }
    }

    /// Waits for the exiting worker, so that no variant sees its memory come free.
    fn wait_for_exiting(&mut self) {
        if let Some(worker) = self.exiting.take() {
            self.retire(worker);
        }
    }

    fn retire(&mut self, mut worker: Subprocess) {
        // Wreckage could be what spoils its end, and what passed in it is run again anyway.
        if !worker.has_recovered {
            self.judge_exit(&mut worker);
        }
        self.stack.warnings.extend(worker.end());
    }
}
