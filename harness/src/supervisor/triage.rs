//! Finds the failures of a stack that has many, without a new worker for each.
//!
//! A *triage* takes the shared variants that are left through workers which recover in place. Such
//! a worker holds the wreckage of earlier variants, so nothing that it says is believed as it is:
//!
//! - A pass counts for nothing. The variant runs again afterwards, in a worker with no wreckage.
//! - Failures are grouped by cause, and stand only if samples of the group go the same way alone.
//!   Otherwise they too run again, in the ordinary way.
//! - A hang cuts others short only until the samples begin.

use std::collections::BTreeMap;
use std::time::Duration;

use super::policy::HealthCheck;
use super::schedule::Schedule;
use super::trying::{Wait, is_missing_symbol};
use crate::record::{Id, Status, Stop, StopCause, VariantResult};

/// In how many of its cases a cause is confirmed.
const SAMPLED_CASES: usize = 8;
/// Wreckage hardly makes a stack say that it does not support a call.
const SAMPLED_IF_NOT_IMPLEMENTED: usize = 2;
/// A cause with more variants than this has two samples at least.
const SMALL_GROUP: usize = 8;
/// Passes are run again, which on a slow stack costs more than new workers would. So a triage of
/// background variants ends once its passes have taken this multiple of `--timeout`.
const BACKGROUND_BUDGET: u32 = 2;
const SAMPLED: &str = "It ran in a worker that had recovered from other failures. Variants \
                             with the same cause went the same way in new processes.";
const UNCONFIRMED: &str = "The deadline came before a new process could confirm a failure in";

/// What failures share that are taken to have one cause.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Cause {
    status: Status,
    place: Place,
    expected: String,
    actual: String,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Place {
    Function(String),
    Step { case: String, line: u32 },
}

struct Suspect {
    /// In the plan.
    index: usize,
    result: VariantResult,
}

impl Cause {
    fn of(result: &VariantResult) -> Self {
        let (status, case) = (result.status, result.case().to_owned());
        let Some(failure) = &result.failure else {
            let (place, actual) = (Place::Step { case, line: 0 }, result.reason.clone());
            return Self {
                status,
                place,
                expected: String::new(),
                actual: actual.unwrap_or_default(),
            };
        };
        let place = match failure.failed_call() {
            Some(function) => Place::Function(function.to_owned()),
            None => Place::Step { case, line: failure.line },
        };
        let [expected, actual] = [&failure.expected, &failure.actual].map(|it| it.stable().into());
        Self { status, place, expected, actual }
    }
}

impl Schedule<'_> {
    /// Gives results to the failures that it can vouch for, and leaves all other variants queued.
    pub(super) fn triage(&mut self, on_result: &mut dyn FnMut(&VariantResult)) -> Result<(), Stop> {
        let queued = self.policy.shared();
        // Background variants are slow, and run twice only if they too fail often.
        let is_background = |index: usize| self.plan.is_background(&self.plan.variants[index]);
        let of_background = self.policy.peek_shared().is_some_and(is_background);
        // Its batch may hold what this triage leaves out.
        self.supervisor.dismiss_warm_worker();
        self.policy.hold_back(|index| {
            is_background(index) != of_background || self.passed.contains(&index)
        });
        let budget = if of_background { self.timeout() * BACKGROUND_BUDGET } else { Duration::MAX };
        let mut by_cause = BTreeMap::new();
        let trusted = self.supervisor.hangs.known_sites();
        let ended = self.find_suspects(budget, &mut by_cause, on_result);
        self.supervisor.hangs.trust_only(trusted);
        let mut groups = Vec::from_iter(by_cause.into_values());
        let ended = ended.and_then(|()| self.confirm_all(&mut groups, on_result));
        if ended.as_ref().is_err_and(|stop| stop.cause == StopCause::Deadline) {
            for suspect in groups.into_iter().flatten() {
                self.leave_unconfirmed(suspect, on_result);
            }
        }
        ended?;
        self.policy.requeue(queued.into_iter().filter(|&index| self.results[index].is_none()));
        Ok(())
    }

    /// `budget` is for the time of the variants that pass.
    fn find_suspects(
        &mut self,
        mut budget: Duration,
        groups: &mut BTreeMap<Cause, Vec<Suspect>>,
        on_result: &mut dyn FnMut(&VariantResult),
    ) -> Result<(), Stop> {
        while !budget.is_zero()
            && let Some(index) = self.policy.next_shared()
        {
            if self.reason_to_leave_out(index).is_some() {
                continue;
            }
            let tried = self.try_once(index, false)?;
            if tried.health_check != HealthCheck::Needless
                && let Err(stop) = self.supervisor.check_health()
            {
                if tried.health_check == HealthCheck::AfterResult {
                    self.record(index, tried.result, on_result);
                }
                return Err(stop);
            }
            self.supervisor.recover()?;
            let result = tried.result;
            if result.status == Status::Pass {
                budget = budget.saturating_sub(Duration::from_secs_f64(result.seconds));
            } else if is_missing_symbol(&result) {
                self.record(index, result, on_result);
            } else if tried.stopped_early && !self.foresight.was_flaky(&result.id) {
                groups.entry(Cause::of(&result)).or_default().push(Suspect { index, result });
            }
        }
        Ok(())
    }

    /// Its failure may be another's doing, so it counts as not run. The reason keeps the lead.
    fn leave_unconfirmed(&mut self, suspect: Suspect, on_result: &mut dyn FnMut(&VariantResult)) {
        let Suspect { index, result } = suspect;
        let Some(failure) = result.failure else { return };
        let seen = match failure.failed_call() {
            Some(function) => format!("{function}: {}", failure.actual.stable()),
            None => "a check".to_owned(),
        };
        let reason = format!("{UNCONFIRMED} {seen}");
        let result = self.plan.unrun(&self.plan.variants[index], Status::NotRun, &reason);
        self.record(index, result, on_result);
    }

    fn confirm_all(
        &mut self,
        groups: &mut [Vec<Suspect>],
        on_result: &mut dyn FnMut(&VariantResult),
    ) -> Result<(), Stop> {
        self.supervisor.dismiss_warm_worker();
        let count = groups.len();
        for (done, suspects) in groups.iter_mut().enumerate() {
            self.confirm(suspects, done + 1 < count, on_result)?;
        }
        Ok(())
    }

    /// Leaves in `suspects` only what a stop has kept it from deciding.
    fn confirm(
        &mut self,
        suspects: &mut Vec<Suspect>,
        more_groups: bool,
        on_result: &mut dyn FnMut(&VariantResult),
    ) -> Result<(), Stop> {
        let ids = Vec::from_iter(suspects.iter().map(|suspect| suspect.result.id.as_str()));
        let failure = suspects[0].result.failure.as_ref();
        let is_not_implemented = failure.is_some_and(|failure| failure.is_not_implemented());
        let most = if is_not_implemented { SAMPLED_IF_NOT_IMPLEMENTED } else { SAMPLED_CASES };
        // From the end, where there was most wreckage.
        for (left, sample) in samples(&ids, most).into_iter().enumerate().rev() {
            let (plan, variant) = (self.plan, &self.plan.variants[suspects[sample].index]);
            if plan.notices_neighbours(variant) {
                self.supervisor.finish_early_starts();
            } else if left > 0 || more_groups {
                // Shared variants all take the same kind of worker.
                self.supervisor.start_ahead(&[plan.case(variant); 2]);
            }
            let alone = self.try_alone(suspects[sample].index, Wait::AsForeseen)?;
            let Suspect { index, result } = suspects.remove(sample);
            let is_same = Cause::of(&alone.result) == Cause::of(&result);
            let waited_less = alone.result.seconds < result.seconds;
            if is_same && result.status == Status::Timeout && waited_less {
                // The second wait was cut short by what another sample had taught.
                self.record(index, result, on_result);
            } else if alone.result.failure.is_some() || is_same {
                self.record(index, alone.result, on_result);
            }
            if alone.health_check == HealthCheck::AfterResult {
                self.supervisor.check_health()?;
            }
            if !is_same {
                suspects.clear();
                return Ok(());
            }
        }
        for Suspect { index, mut result } in suspects.drain(..) {
            if let Some(failure) = &mut result.failure {
                failure.notes.push(SAMPLED.to_owned());
            }
            self.record(index, result, on_result);
        }
        Ok(())
    }
}

/// Which of a cause's variants to run alone, in order: the last of each of `most` cases.
fn samples(ids: &[&str], most: usize) -> Vec<usize> {
    let ends_its_case =
        |&at: &usize| ids.get(at + 1).is_none_or(|next| Id(next).case() != Id(ids[at]).case());
    let lasts = Vec::from_iter((0..ids.len()).filter(ends_its_case));
    if lasts.len() == 1 && ids.len() > SMALL_GROUP {
        return vec![ids.len() / 2, ids.len() - 1];
    }
    let count = lasts.len().min(most);
    (1..=count).map(|step| lasts[step * lasts.len() / count - 1]).collect()
}

#[cfg(test)]
mod tests {
    use super::{SAMPLED_CASES, samples};

    /// `sizes` has the number of variants of each case.
    fn sampled(sizes: &[usize]) -> Vec<usize> {
        let case =
            |(case, &size): (usize, &usize)| (0..size).map(move |n| format!("s/c{case}[n={n}]"));
        let ids = Vec::from_iter(sizes.iter().enumerate().flat_map(case));
        samples(&Vec::from_iter(ids.iter().map(String::as_str)), SAMPLED_CASES)
    }

    #[test]
    fn samples_are_few_and_spread_and_include_the_last() {
        assert_eq!(sampled(&[3]), [2]);
        assert_eq!(sampled(&[40]), [20, 39]);
        assert_eq!(sampled(&[20, 1, 20]), [19, 20, 40]);
        assert_eq!(sampled(&[1; 80]), [9, 19, 29, 39, 49, 59, 69, 79]);
    }
}
