//! What a run learns from its hangs, so that it does not pay for one cause again and again.
//!
//! The first hang at a *site* is awaited in full. A later variant that stands still there is cut
//! short. When that too has cost much, what would meet the site is not run, and at last the run is
//! given up. Each of those leaves the run red. A variant that is only slow has no site, since its
//! time runs out in whichever call it happens to be. No process is involved.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use crate::case::Facts;
use crate::plan::{Plan, Variant};
use crate::program;
use crate::protocol::journal::{Progress, Stage};
use crate::record::{Id, Stop, StopCause};

/// A variant may stand still at a known site for its limit divided by this, or for the least.
const SHARE: u32 = 10;
const LEAST_PATIENCE: Duration = Duration::from_millis(250);
/// What hangs may cost, in multiples of `--timeout`: in a function that has never worked, before
/// its callers are left out; in all, before cases that have hung are; and before the run is given up.
const FUNCTION_BUDGET: u32 = 6;
const CASES_BUDGET: u32 = 12;
const RUN_BUDGET: u32 = 24;
/// In how many variants a case must have hung to be left out. Fewer may be the mixes of one row.
const HUNG_VARIANTS: usize = 4;

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
pub enum Site {
    #[strum(to_string = "{0}")]
    Call(&'static str),
    /// In a step that is no call, such as a built-in.
    #[strum(to_string = "a step of {0}")]
    Case(String),
    #[strum(to_string = "the harness's calls before or after a variant")]
    Harness,
}

/// The sites at which a variant is cut short, and whether a hang there has made the run red.
#[derive(Default, Clone)]
pub struct Known(BTreeMap<Site, bool>);

#[derive(Default)]
pub struct Hangs {
    /// The time that each function has cost in hangs that nothing had foreseen.
    functions: BTreeMap<&'static str, Duration>,
    known: Known,
    /// The variants that have timed out. Each is counted once.
    variants: BTreeSet<String>,
    hopeless: BTreeSet<&'static str>,
    lost: Duration,
}

impl Site {
    pub fn of(plan: &Plan, variant: &Variant, facts: &Facts, progress: &Progress) -> Self {
        if progress.stage != Stage::Steps {
            return Self::Harness;
        }
        let pending = progress.calls.last().filter(|call| call.result.is_none());
        match pending.and_then(|call| calls(plan, variant, facts).get(call.site).copied()) {
            Some(symbol) => Self::Call(symbol),
            None => Self::Case(Id(&variant.id).case().to_owned()),
        }
    }
}

/// Whether a variant that was awaited this long in vain had come to a stand, or was only slow.
pub fn is_stuck(progress: &Progress, waited: Duration) -> bool {
    progress.stalled_for.is_none_or(|stalled| stalled >= waited / SHARE)
}

/// The symbol of each of the variant's call sites.
pub fn calls(plan: &Plan, variant: &Variant, facts: &Facts) -> Vec<&'static str> {
    let program = program::fit(&plan.expand(variant).scenario, variant.mix, facts);
    let calls = program.map(|program| program.calls).unwrap_or_default();
    calls.iter().map(|call| call.function.symbol).collect()
}

impl Hangs {
    /// How long a variant with this limit may stand still at a known site, if there is one.
    pub fn patience(&self, limit: Duration) -> Option<Duration> {
        (!self.known.0.is_empty()).then(|| (limit / SHARE).max(LEAST_PATIENCE))
    }

    pub fn knows(&self, site: &Site) -> bool {
        self.known.0.contains_key(site)
    }

    pub fn known_sites(&self) -> Known {
        self.known.clone()
    }

    /// Has the next hang at any other site awaited in full. What the hangs have cost still counts.
    pub fn trust_only(&mut self, sites: Known) {
        self.known = sites;
    }

    /// Whether a hang there has made the run red already.
    pub fn has_blocked(&self, site: &Site) -> bool {
        self.known.0.get(site) == Some(&true)
    }

    /// For a hang that a waiver or the baseline accepts. It is cut short, and costs no budget.
    pub fn note_accepted(&mut self, site: Site) {
        self.known.0.entry(site).or_default();
    }

    /// How many variants of the same case have timed out.
    pub fn count_in_case_of(&self, id: &str) -> usize {
        self.variants.iter().filter(|known| Id(known).case() == Id(id).case()).count()
    }

    /// `has_worked` says whether a variant that calls the function has passed. A case that is given
    /// more than `timeout` takes no more of the budget for that.
    pub fn note(
        &mut self,
        id: &str,
        site: Option<Site>,
        took: Duration,
        timeout: Duration,
        has_worked: impl FnOnce(&str) -> bool,
    ) {
        let is_new = self.variants.insert(id.to_owned());
        let took = if is_new { took.min(timeout) } else { Duration::ZERO };
        self.lose(took);
        let Some(site) = site else { return };
        self.known.0.insert(site.clone(), true);
        let Site::Call(function) = site else { return };
        let lost = self.functions.entry(function).or_default();
        *lost += took;
        if *lost >= timeout * FUNCTION_BUDGET && !has_worked(function) {
            self.hopeless.insert(function);
        }
    }

    pub fn lose(&mut self, time: Duration) {
        self.lost += time;
    }

    /// Why the variant is not worth running, if it is not. `calls` gives its symbols.
    pub fn reason_to_leave_out(
        &self,
        id: &str,
        timeout: Duration,
        calls: impl FnOnce() -> Vec<&'static str>,
    ) -> Option<String> {
        if !self.hopeless.is_empty()
            && let Some(function) = calls().into_iter().find(|it| self.hopeless.contains(it))
        {
            return Some(format!("it calls {function}, which hangs again and again"));
        }
        (self.lost >= timeout * CASES_BUDGET && self.count_in_case_of(id) >= HUNG_VARIANTS)
            .then(|| "other variants of its case hung, and hangs have taken long".to_owned())
    }

    pub fn check_budget(&self, timeout: Duration) -> Result<(), Stop> {
        if self.lost < timeout * RUN_BUDGET {
            return Ok(());
        }
        let message = format!(
            "The run was given up after time-outs that took at least {:.0} s, {RUN_BUDGET} times --timeout.",
            self.lost.as_secs_f64()
        );
        Err(Stop { cause: StopCause::TooManyTimeouts, message })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const TIMEOUT: Duration = Duration::from_secs(10);

    /// The ids of those left out after `count` full hangs of `s/hung`, and whether the run goes on.
    fn after(count: u32, has_worked: bool) -> (Vec<&'static str>, bool) {
        let mut hangs = Hangs::default();
        for number in 0..count {
            let (id, site) = (format!("s/hung[m={number}]"), Some(Site::Call("cuA")));
            hangs.note(&id, site, TIMEOUT, TIMEOUT, |_| has_worked);
        }
        let variants = [("s/hung[n=2]", "cuB"), ("s/caller", "cuA"), ("s/other", "cuB")];
        let is_left_out = |&(id, symbol): &(&str, _)| {
            hangs.reason_to_leave_out(id, TIMEOUT, || vec![symbol]).is_some()
        };
        let left_out = variants.into_iter().filter(is_left_out).map(|(id, _)| id).collect();
        (left_out, hangs.check_budget(TIMEOUT).is_ok())
    }

    #[test]
    fn more_is_left_out_as_hangs_cost_more() {
        assert_eq!(after(5, false), (vec![], true));
        assert_eq!(after(6, false), (vec!["s/caller"], true));
        assert_eq!(after(11, true), (vec![], true));
        assert_eq!(after(12, true), (vec!["s/hung[n=2]"], true));
        assert!(!after(24, true).1);
    }

    #[test]
    fn a_case_is_not_left_out_for_a_few_of_its_variants() {
        let mut hangs = Hangs::default();
        hangs.lose(TIMEOUT * CASES_BUDGET);
        let left_out = [0, 1, 2, 3].map(|number| {
            hangs.note(&format!("s/hung[m={number}]"), None, TIMEOUT, TIMEOUT, |_| true);
            hangs.reason_to_leave_out("s/hung[m=9]", TIMEOUT, Vec::new).is_some()
        });
        assert_eq!(left_out, [false, false, false, true]);
    }

    #[test]
    fn a_variant_counts_once_and_for_one_time_out_at_most() {
        let mut hangs = Hangs::default();
        (0..30).for_each(|_| hangs.note("s/slow", None, TIMEOUT * 3, TIMEOUT, |_| false));
        assert_eq!((hangs.lost, hangs.patience(TIMEOUT)), (TIMEOUT, None));
    }

    #[test]
    fn an_accepted_hang_shortens_waits_and_leaves_nothing_out() {
        let mut hangs = Hangs::default();
        assert_eq!(hangs.patience(TIMEOUT), None);
        (0..100).for_each(|_| hangs.note_accepted(Site::Harness));
        assert_eq!(hangs.patience(TIMEOUT), Some(Duration::from_secs(1)));
        assert!(!hangs.has_blocked(&Site::Harness) && hangs.check_budget(TIMEOUT).is_ok());
    }
}
