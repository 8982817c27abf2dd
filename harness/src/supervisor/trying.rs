//! Tries one variant of a run: how long to wait, what a hang teaches, and whether to run it again.

use std::time::{Duration, Instant};

use super::attempt::{Attempt, Limits, Outcome, Task};
use super::explain::{self, Explainer};
use super::hangs::{self, Site};
use super::policy::{HealthCheck, RunPolicy};
use super::schedule::Schedule;
use crate::plan::Variant;
use crate::program::{self, Unfit};
use crate::protocol::Halt;
use crate::record::costs::Reading;
use crate::record::{Status, Stop, VariantResult};

const STILL_CALLING: &str = "It was still making calls when its time ran out, and the last had only \
                             just begun. So the stack is slow, or a loop does not end.";

/// How long an attempt is awaited.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Wait {
    /// Briefly, if the variant is known to hang, or stands still where another has hung.
    AsForeseen,
    InFull,
}

/// An attempt, explained.
pub(super) struct Tried {
    pub result: VariantResult,
    pub health_check: HealthCheck,
    /// Whether its steps began and did not all pass.
    pub stopped_early: bool,
    pub readings: Vec<Reading>,
    hang: Option<Hang>,
}

struct Hang {
    /// `None` if it was still making calls.
    site: Option<Site>,
    was_cut_short: bool,
    /// Whether another variant of its case had timed out before.
    is_repeat: bool,
}

impl Hang {
    fn is_no_news(&self) -> bool {
        self.was_cut_short || self.site.is_none() && self.is_repeat
    }
}

impl Schedule<'_> {
    /// Attempts the variant, and again in full if a short wait has left its result in doubt.
    pub(super) fn try_once(&mut self, index: usize, alone: bool) -> Result<Tried, Stop> {
        self.supervisor.launcher.watch.check()?;
        self.supervisor.hangs.check_budget(self.timeout())?;
        let mut tried = self.try_with(index, alone, Wait::AsForeseen)?;
        if self.may_only_be_slow(&tried) {
            tried = self.try_with(index, true, Wait::InFull)?;
        }
        Ok(tried)
    }

    /// A time-out that is the first to block must have had its full time.
    fn may_only_be_slow(&self, Tried { result, hang, .. }: &Tried) -> bool {
        let Some(hang) = hang else { return false };
        if self.foresight.hang_limit(&result.id).is_some() {
            return !self.foresight.is_known_defect(result);
        }
        hang.was_cut_short
            && !hang.site.as_ref().is_some_and(|site| self.supervisor.hangs.has_blocked(site))
            && !self.foresight.is_accepted(result)
    }

    /// In a new process. A sick GPU that would explain the outcome ends the run.
    pub(super) fn try_alone(&mut self, index: usize, wait: Wait) -> Result<Tried, Stop> {
        let tried = self.try_with(index, true, wait)?;
        if tried.health_check == HealthCheck::BeforeResult {
            self.supervisor.check_health()?;
        }
        Ok(tried)
    }

    fn try_with(&mut self, index: usize, alone: bool, wait: Wait) -> Result<Tried, Stop> {
        let variant = &self.plan.variants[index];
        let mut attempt = if wait == Wait::InFull {
            let hangs = std::mem::take(&mut self.supervisor.hangs);
            let attempt = self.attempt(variant, alone, wait);
            self.supervisor.hangs = hangs;
            attempt?
        } else {
            self.attempt(variant, alone, wait)?
        };
        let mut hang = None;
        if let Outcome::TimedOut(waited) = attempt.outcome {
            let site = hangs::is_stuck(&attempt.progress, waited)
                .then(|| Site::of(self.plan, variant, &self.facts, &attempt.progress));
            let was_cut_short = waited < self.supervisor.full_limit(self.plan, variant);
            let is_repeat = self.supervisor.hangs.count_in_case_of(&variant.id) > 0;
            hang = Some(Hang { site, was_cut_short, is_repeat });
        }
        let mut tried = Tried {
            hang,
            health_check: RunPolicy::health_check(&attempt.outcome),
            stopped_early: !matches!(
                attempt.outcome,
                Outcome::Passed | Outcome::Halted(Halt::Unfit(_))
            ),
            readings: std::mem::take(&mut attempt.readings),
            result: self.result(variant, attempt)?,
        };
        if tried.result.status == Status::Pass {
            self.passed.insert(index);
        } else if !self.may_only_be_slow(&tried) || wait == Wait::InFull {
            self.learn_from_hang(&mut tried);
        }
        Ok(tried)
    }

    fn learn_from_hang(&mut self, Tried { result, hang, .. }: &mut Tried) {
        let Some(Hang { site, was_cut_short, .. }) = hang else { return };
        if self.foresight.is_known_defect(result) {
            return;
        }
        if let Some(failure) = &mut result.failure {
            match site {
                None => failure.notes.push(STILL_CALLING.to_owned()),
                Some(site) if *was_cut_short => failure.notes.push(format!(
                    "It was cut short, as it stood still in {site}, where another variant had hung. \
                     Run alone, it has its full time."
                )),
                Some(_) => {}
            }
        }
        if self.foresight.is_accepted(result) {
            if let Some(site) = site {
                self.supervisor.hangs.note_accepted(site.clone());
            }
            return;
        }
        let (plan, facts, timeout) = (self.plan, &self.facts, self.timeout());
        let has_worked = |function: &str| {
            let mut passed = self.passed.iter().map(|&index| &plan.variants[index]);
            passed.any(|variant| hangs::calls(plan, variant, facts).contains(&function))
        };
        let took = Duration::from_secs_f64(result.seconds);
        self.supervisor.hangs.note(&result.id, site.clone(), took, timeout, has_worked);
    }

    pub(super) fn follow_up(&mut self, index: usize, tried: &mut Tried) -> Result<(), Stop> {
        let Tried { result, health_check, hang, .. } = tried;
        if self.foresight.is_known_defect(result) {
            return Ok(());
        }
        if *health_check == HealthCheck::AfterResult {
            self.supervisor.check_health()?;
        }
        // A new process has nothing to add to either.
        let is_settled = is_missing_symbol(result) || hang.as_ref().is_some_and(Hang::is_no_news);
        if let Some(failure) = &result.failure
            && (!is_settled && self.policy.wants_rerun(failure.function.as_deref())
                || self.foresight.was_flaky(&result.id))
        {
            let again = self.try_alone(index, Wait::InFull)?;
            explain::note_rerun(result, again.result);
            if again.health_check == HealthCheck::AfterResult && *health_check != again.health_check
            {
                self.supervisor.check_health()?;
            }
        }
        Ok(())
    }

    /// Why the variant is not worth a worker, if it is not.
    pub(super) fn unfit(&self, variant: &Variant, alone: bool) -> Option<Unfit> {
        if let Some(reason) = self.plan.lack(variant, &self.facts) {
            return Some(Unfit::Skip(reason));
        }
        if !alone {
            return None;
        }
        // A worker would find this too, but a skip is not worth a process.
        program::fit(&self.plan.expand(variant).scenario, variant.mix, &self.facts).err()
    }

    /// What is known to skip reaches no worker.
    fn attempt(&mut self, variant: &Variant, alone: bool, wait: Wait) -> Result<Attempt, Stop> {
        let (plan, facts) = (self.plan, &self.facts);
        if let Some(why) = self.unfit(variant, alone) {
            return Ok(Attempt::new(Outcome::Halted(Halt::Unfit(why))));
        }
        let default_limit = self.supervisor.launcher.options.timeout;
        let foresight = self.foresight;
        let limit = |variant: &Variant| -> Duration {
            let full = plan.case(variant).timeout.unwrap_or(default_limit);
            let short = foresight.hang_limit(&variant.id).filter(|_| wait == Wait::AsForeseen);
            short.map_or(full, |short| short.min(full))
        };
        let task = |variant| {
            let limit = limit(variant);
            Task { variant, alone, limits: Limits { steps: limit, answer: limit }, purpose: None }
        };
        if !alone {
            let mut upcoming = Vec::new();
            if self.supervisor.next_in_batch().is_none() {
                upcoming.extend(
                    self.policy.upcoming().filter(|&it| self.reason_to_leave_out(it).is_none()),
                );
            }
            let upcoming = upcoming.into_iter().map(|index| &plan.variants[index]);
            let runnable = upcoming.filter(|variant| plan.lack(variant, facts).is_none());
            return self.supervisor.attempt(plan, task(variant), runnable.map(task));
        }
        let began = Instant::now();
        let attempt = self.supervisor.attempt(plan, task(variant), [])?;
        Ok(Attempt { seconds: began.elapsed().as_secs_f64(), ..attempt })
    }

    fn result(&self, variant: &Variant, attempt: Attempt) -> Result<VariantResult, Stop> {
        Explainer { plan: self.plan, variant, facts: &self.facts, rerun: self.rerun }
            .result(attempt)
    }
}

pub(super) fn is_missing_symbol(result: &VariantResult) -> bool {
    result.failure.as_ref().is_some_and(|failure| failure.is_missing_symbol())
}
