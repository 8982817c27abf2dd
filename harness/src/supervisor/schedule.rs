//! Takes a plan's variants through workers, as [`RunPolicy`] decides.

use std::collections::BTreeSet;
use std::time::Duration;

use super::exits::ExitJudge;
use super::explain::Rerun;
use super::hangs;
use super::passes::{self, Passes};
use super::policy::{HealthCheck, RunPolicy};
use super::sampling::{Sampler, Seat};
use super::subprocess::EXIT_TIME;
use super::trying::{Tried, is_missing_symbol};
use super::{Foresight, Supervisor};
use crate::case::Facts;
use crate::host::CpuTimes;
use crate::plan::{Plan, Variant};
use crate::record::series::Series;
use crate::record::{Status, Stop, VariantResult};

/// A background variant that has not answered within this time is worth running another beside.
const SLOW: Duration = Duration::from_millis(5);
/// Its time limit counts from when it is awaited, so only so many run before that.
const MOST_OVERLAPPED: usize = 4;

pub(super) struct Schedule<'a> {
    pub supervisor: &'a mut Supervisor,
    /// A copy of the supervisor's, to read while it is busy.
    pub facts: Facts,
    pub plan: &'a Plan,
    pub rerun: &'a Rerun,
    pub foresight: &'a dyn Foresight,
    pub policy: RunPolicy,
    /// In the plan's order.
    pub results: Vec<Option<VariantResult>>,
    /// The variants that have passed in any attempt.
    pub passed: BTreeSet<usize>,
    sampler: Sampler,
    /// Its passes are spread among this many variants, which run last and alone.
    spread: usize,
    /// How many have run beside the background variant that is awaited.
    overlapped: usize,
}

/// What came of a plan.
pub struct Ran {
    /// In the plan's order, one for each variant.
    pub results: Vec<VariantResult>,
    pub stop: Option<Stop>,
    pub costs: Option<Series>,
}

impl Supervisor {
    /// Runs the plan's variants in `order`, which lists their indices.
    pub fn run(
        &mut self,
        plan: &Plan,
        order: &[usize],
        rerun: &Rerun,
        foresight: &dyn Foresight,
        on_result: &mut dyn FnMut(&VariantResult),
    ) -> Ran {
        let began = CpuTimes::now();
        let (last, mut order): (Vec<_>, Vec<_>) = order.iter().partition(|&&index| {
            let variant: &Variant = &plan.variants[index];
            self.isolates(variant) && !plan.expand(variant).measures
        });
        order.sort_by_cached_key(|&index: &usize| plan.is_background(&plan.variants[index]));
        let (sampler, spread) = (Sampler::new(self.stack.simulated), last.len());
        order.extend(last);
        let policy = RunPolicy::new(&order, |index| self.isolates(&plan.variants[index]));
        let (facts, results) = (self.facts.clone(), vec![None; plan.variants.len()]);
        let mut schedule = Schedule {
            facts,
            supervisor: self,
            plan,
            rerun,
            foresight,
            policy,
            results,
            passed: BTreeSet::new(),
            sampler,
            spread,
            overlapped: 0,
        };
        let mut costs = None;
        let ran = schedule.run(on_result).and_then(|()| {
            if foresight.reason_to_end().is_none() {
                costs = schedule.passes().finish(foresight, began)?;
            }
            Ok(())
        });
        let exited = schedule.exit_judge().finish(ran.is_ok());
        let (stop, results) = (ran.and(exited).err(), schedule.results);
        let reason = stop.as_ref().and_then(|stop| stop.message.lines().next());
        let reason = reason.or(foresight.reason_to_end()).unwrap_or_default();
        let results = results.into_iter().zip(&plan.variants).map(|(result, variant)| {
            result.unwrap_or_else(|| plan.unrun(variant, Status::NotRun, reason))
        });
        Ran { results: results.collect(), stop, costs }
    }
}

impl Schedule<'_> {
    fn run(&mut self, on_result: &mut dyn FnMut(&VariantResult)) -> Result<(), Stop> {
        while let Some(index) = self.next_variant() {
            let variant = &self.plan.variants[index];
            // What a worker has been given already is still heard.
            if self.has_ended() && self.supervisor.next_in_batch().is_none() {
                break;
            }
            if let Some(reason) = self.reason_to_leave_out(index) {
                self.record(index, self.plan.unrun(variant, Status::NotRun, &reason), on_result);
                continue;
            }
            let (sharing, alone) = (passes::share_machine(), self.supervisor.isolates(variant));
            self.arrange_starts(variant);
            let mut tried = self.try_once(index, alone)?;
            if tried.health_check == HealthCheck::BeforeResult {
                self.supervisor.check_health()?;
            }
            // From here on the result stands, even if the run ends.
            let followed_up = self.follow_up(index, &mut tried);
            let Tried { result, readings, stopped_early, .. } = tried;
            if result.status == Status::Pass && !readings.is_empty() {
                self.sampler.enlist(index, &result, Seat::of(self.plan, variant), &readings);
            }
            // Recovery is of no use where the worker has died, and known defects are too few for it.
            let wants_triage = stopped_early
                && !alone
                && !self.foresight.is_known_defect(&result)
                && !matches!(result.status, Status::Crash | Status::Timeout)
                && self.policy.wants_triage(is_missing_symbol(&result));
            self.record(index, result, on_result);
            followed_up?;
            if self.has_ended() {
                continue;
            }
            if wants_triage {
                self.triage(on_result)?;
            }
            drop(sharing);
            if let Some(left) = self.policy.only_alone_left().filter(|&left| left <= self.spread) {
                let progress = 1.0 - left as f64 / self.spread.max(1) as f64;
                self.passes().take_due(progress)?;
            }
        }
        Ok(())
    }

    /// Starting CUDA and long loops of calls hardly slow each other. So while the warm worker is
    /// at a background variant, those that need a process of their own go on beside it.
    fn next_variant(&mut self) -> Option<usize> {
        let plan = self.plan;
        if self.may_overlap()
            && let Some(index) =
                self.policy.take_alone(|index| !plan.notices_neighbours(&plan.variants[index]))
        {
            self.overlapped += 1;
            self.spread -= 1;
            return Some(index);
        }
        self.overlapped = 0;
        self.policy.next_variant()
    }

    /// Has the next worker start beside that of a variant with its own, unless either would notice.
    fn arrange_starts(&mut self, variant: &Variant) {
        let plan = self.plan;
        if !self.supervisor.isolates(variant) {
            if !plan.is_background(variant) {
                self.supervisor.finish_early_starts();
            }
            return;
        }
        let mut left = self.policy.alone().map(|index| &plan.variants[index]);
        let next = match self.policy.peek_shared() {
            Some(_) => left.find(|next| !plan.notices_neighbours(next)),
            None => left.next(),
        };
        let may_overlap =
            |it: &Variant| !plan.notices_neighbours(it) && self.unfit(it, true).is_none();
        match next {
            Some(next) if may_overlap(variant) && may_overlap(next) => {
                self.supervisor.start_ahead(&[plan.case(variant), plan.case(next)]);
            }
            _ => self.supervisor.finish_early_starts(),
        }
    }

    /// Background variants are the last of the shared ones, so the rest of their batch is such too.
    fn may_overlap(&self) -> bool {
        let is_background = |index: usize| self.plan.is_background(&self.plan.variants[index]);
        self.overlapped < MOST_OVERLAPPED
            && self.policy.peek_shared().is_some_and(is_background)
            && self.facts.has("shared_gpu")
            && !self.has_ended()
            && self.supervisor.warm.as_ref().is_some_and(|warm| warm.is_still_working_after(SLOW))
    }

    fn has_ended(&self) -> bool {
        self.foresight.reason_to_end().is_some()
    }

    fn passes(&mut self) -> Passes<'_> {
        let Self { supervisor, sampler, plan, rerun, results, .. } = self;
        Passes { supervisor, sampler, plan, rerun, results }
    }

    fn exit_judge(&mut self) -> ExitJudge<'_> {
        let Self { supervisor, plan, rerun, results, .. } = self;
        ExitJudge { supervisor, plan, rerun, results }
    }

    pub(super) fn record(
        &mut self,
        index: usize,
        result: VariantResult,
        on_result: &mut dyn FnMut(&VariantResult),
    ) {
        on_result(&result);
        self.foresight.note(&result);
        self.results[index] = Some(result);
        for changed in self.exit_judge().report_own_processes() {
            let Some(result) = &self.results[changed] else { continue };
            self.foresight.note(result);
            if result.status == Status::Timeout && !self.foresight.is_accepted(result) {
                self.supervisor.hangs.lose(EXIT_TIME);
            }
        }
    }

    /// There is none for a variant that a worker has been given already.
    pub(super) fn reason_to_leave_out(&self, index: usize) -> Option<String> {
        let (plan, variant) = (self.plan, &self.plan.variants[index]);
        let calls = || hangs::calls(plan, variant, &self.facts);
        let reason =
            self.supervisor.hangs.reason_to_leave_out(&variant.id, self.timeout(), calls)?;
        let is_given = self.supervisor.next_in_batch() == Some(&variant.id);
        (!is_given && plan.lack(variant, &self.facts).is_none()).then_some(reason)
    }

    pub(super) fn timeout(&self) -> Duration {
        self.supervisor.launcher.options.timeout
    }
}
