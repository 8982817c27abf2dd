//! The decisions of a run: what goes next, what is run again, when the GPU's health is checked, and
//! when a triage is due. No process is involved; `schedule` carries them out.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use super::attempt::Outcome;
use crate::protocol::Halt;

/// How many variants a worker is given at once. The rest of a batch is wasted if it retires.
pub const BATCH: usize = 64;
/// How many failures of one function are run again alone.
const RERUNS: usize = 3;
/// A triage runs all that passes twice, which costs about as much as this many workers.
const LOST_BEFORE_TRIAGE: usize = 6;
const MAX_TRIAGES: usize = 3;
/// Out of memory, and device busy or unavailable: the same numbers in both APIs.
pub const FULL_OR_BUSY: [i32; 2] = [2, 46];

/// It knows variants by their index in the plan.
#[derive(Default)]
pub struct RunPolicy {
    shared: VecDeque<usize>,
    /// These go last, where each process can start as the one before exits.
    alone: VecDeque<usize>,
    /// By the function that they were in.
    failures: FxHashMap<Option<String>, usize>,
    /// Since the latest triage.
    workers_lost: usize,
    triages: usize,
}

/// When the GPU's health is checked after an attempt.
#[derive(Debug, PartialEq)]
pub enum HealthCheck {
    Needless,
    /// A sick GPU would explain the outcome, which then says nothing about the stack.
    BeforeResult,
    /// The outcome may be what made the GPU sick, so it stands either way.
    AfterResult,
}

impl RunPolicy {
    pub fn new(order: &[usize], runs_alone: impl Fn(usize) -> bool) -> Self {
        let (alone, shared) = order.iter().partition(|&&index| runs_alone(index));
        Self { shared, alone, ..Self::default() }
    }

    /// `None` when all have been run.
    pub fn next_variant(&mut self) -> Option<usize> {
        self.next_shared().or_else(|| self.alone.pop_front())
    }

    pub fn next_shared(&mut self) -> Option<usize> {
        self.shared.pop_front()
    }

    /// The variant that [`Self::next_shared`] would give.
    pub fn peek_shared(&self) -> Option<usize> {
        self.shared.front().copied()
    }

    /// Takes, out of turn, the first that runs alone and `fits`.
    pub fn take_alone(&mut self, fits: impl Fn(usize) -> bool) -> Option<usize> {
        let at = self.alone.iter().position(|&index| fits(index))?;
        self.alone.remove(at)
    }

    /// Those that are left to run alone, in order.
    pub fn alone(&self) -> impl Iterator<Item = usize> {
        self.alone.iter().copied()
    }

    /// Those that are left.
    pub fn shared(&self) -> Vec<usize> {
        self.shared.iter().copied().collect()
    }

    /// Takes shared variants off the queue, for the time of a triage.
    pub fn hold_back(&mut self, is_held_back: impl Fn(usize) -> bool) {
        self.shared.retain(|&index| !is_held_back(index));
    }

    /// Replaces the queue with all that a triage has not decided.
    pub fn requeue(&mut self, shared: impl Iterator<Item = usize>) {
        self.shared = shared.collect();
    }

    /// How many variants are left, if all of them run alone.
    pub fn only_alone_left(&self) -> Option<usize> {
        self.shared.is_empty().then_some(self.alone.len())
    }

    /// The variants that fill a batch after the latest one.
    pub fn upcoming(&self) -> impl Iterator<Item = usize> {
        self.shared.iter().copied().take(BATCH - 1)
    }

    pub fn health_check(outcome: &Outcome) -> HealthCheck {
        match outcome {
            Outcome::NotStarted(_) => HealthCheck::BeforeResult,
            Outcome::Halted(Halt::Wrong(wrong)) if is_full_or_busy(wrong.status) => {
                HealthCheck::BeforeResult
            }
            Outcome::Halted(Halt::Died(_)) | Outcome::TimedOut(_) => HealthCheck::AfterResult,
            Outcome::Passed | Outcome::Halted(_) => HealthCheck::Needless,
        }
    }

    /// Counts a failure in `function`, and says whether to run it again in a new process.
    pub fn wants_rerun(&mut self, function: Option<&str>) -> bool {
        let count = self.failures.entry(function.map(str::to_owned)).or_default();
        *count += 1;
        *count <= RERUNS
    }

    /// Counts a shared variant that stopped early and so cost a worker, and says whether a triage is
    /// due. A missing symbol seldom comes alone.
    pub fn wants_triage(&mut self, is_missing_symbol: bool) -> bool {
        self.workers_lost += 1;
        let is_due = (is_missing_symbol || self.workers_lost >= LOST_BEFORE_TRIAGE)
            && self.triages < MAX_TRIAGES
            && self.shared.len() >= LOST_BEFORE_TRIAGE;
        if is_due {
            (self.workers_lost, self.triages) = (0, self.triages + 1);
        }
        is_due
    }
}

pub fn is_full_or_busy(status: Option<i32>) -> bool {
    status.is_some_and(|status| FULL_OR_BUSY.contains(&status))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::protocol::Wrong;

    #[test]
    fn those_that_run_alone_go_last_and_into_no_batch() {
        let mut policy = RunPolicy::new(&[3, 2, 1, 0], |index| index % 2 == 1);
        assert_eq!(policy.next_variant(), Some(2));
        assert_eq!(Vec::from_iter(policy.upcoming()), [0]);
        let rest = [Some(0), Some(3), Some(1), None];
        assert_eq!(rest.map(|_| policy.next_variant()), rest);
    }

    #[test]
    fn a_triage_follows_many_failures_or_a_missing_symbol_and_there_are_three_at_most() {
        let mut policy = RunPolicy::new(&Vec::from_iter(0..100), |_| false);
        let is_missing = [false, false, false, false, false, false, true, true, true];
        let due = is_missing.map(|is_missing| policy.wants_triage(is_missing));
        assert_eq!(due, [false, false, false, false, false, true, true, true, false]);
    }

    #[test]
    fn three_failures_of_each_function_are_run_again() {
        let mut policy = RunPolicy::default();
        let reruns = ["a", "a", "a", "a", "b"].map(|name| policy.wants_rerun(Some(name)));
        assert_eq!(reruns, [true, true, true, false, true]);
    }

    #[test]
    fn a_full_gpu_voids_a_failure_but_not_a_crash() {
        let check = |halt| RunPolicy::health_check(&Outcome::Halted(halt));
        let status = |status| Halt::Wrong(Box::new(Wrong { status, ..*Wrong::mismatch("", "") }));
        assert_eq!(check(status(Some(2))), HealthCheck::BeforeResult);
        assert_eq!(check(status(Some(1))), HealthCheck::Needless);
        assert_eq!(check(Halt::Died(String::new())), HealthCheck::AfterResult);
    }
}
