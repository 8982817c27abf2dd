//! Judges a run, alone or against a baseline and waivers.
//!
//! A [`Status`] says what happened to a variant, and a [`Verdict`] what that means for the run.
//! Judging is a pure function of records: it runs nothing and prints nothing.

mod baseline;
mod blame;
mod capabilities;
pub(crate) mod contention;
pub(crate) mod costs;
mod defects;
pub(crate) mod draft;
mod exit;
mod explored;
mod failures;
mod findings;
mod harm;
mod matrix;
mod mixes;
mod moments;
mod pairing;
mod patterns;
mod score;
mod verdict;
pub(crate) mod waivers;

use std::sync::Arc;

use crate::record::{Id, Run, Sections, Selection, Status};

pub(crate) use baseline::SUBSTITUTE;
pub use baseline::{Baseline, Comparison, Refusal};
pub use exit::Exit;
pub use findings::{Finding, Group};
pub(crate) use harm::{Harm, Rank};
pub use matrix::{Baselines, Column, Matrix, Pairing};
pub use mixes::Pattern;
pub(crate) use score::{Score, Standing};
pub use verdict::{Before, Drift, Verdict};
pub use waivers::{Waiver, Waivers};

/// What a run is held to. The default is a plain run.
#[derive(Debug, Clone, Default)]
pub struct Policy {
    pub baseline: Option<Baseline>,
    pub waivers: Waivers,
    /// Whether a changed observation blocks.
    pub strict: bool,
    /// Whether a run that found no driver and skipped everything passes.
    pub allow_no_gpu: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Conclusion {
    Passed,
    /// Something failed, regressed, went missing or did not run.
    Blocked,
    /// No variant went wrong, and none passed either.
    NothingPassed,
}

impl Conclusion {
    /// That of a whole, from those of its parts and whether anything else is wrong with it.
    pub(crate) fn of_parts(parts: &[Self], is_faulty: bool) -> Self {
        if parts.iter().all(|&part| part == Self::NothingPassed) {
            Self::NothingPassed
        } else if is_faulty || parts.iter().any(|&part| part != Self::Passed) {
            Self::Blocked
        } else {
            Self::Passed
        }
    }
}

/// How one run fares under one policy.
#[derive(Debug)]
pub struct Judgement {
    /// One for each of the run's results, in their order, then one for each missing variant.
    pub variants: Vec<Judged>,
    /// Everything but plain passes and skips, by cause; what blocks comes first, the most harmful ahead.
    pub findings: Vec<Finding>,
    pub comparison: Option<Comparison>,
    /// Doubts about the comparison, and waivers that need attention. They do not block.
    pub warnings: Vec<String>,
    /// Why the run as a whole cannot pass, whatever its variants did.
    pub objection: Option<String>,
    /// The rest of the run's record, for its reports.
    pub(crate) sections: Arc<Sections>,
    pub(crate) costs: costs::Costs,
    pub(crate) waiver_usage: waivers::Usage,
    /// Whether variants were dropped after the run.
    narrowed: bool,
    conclusion: Conclusion,
}

/// How one variant fares.
#[derive(Debug, Clone)]
pub struct Judged {
    pub id: String,
    pub verdict: Verdict,
    /// What it did in the baseline.
    pub before: Option<Before>,
    /// Whether its steps are other than they were in the baseline.
    pub case_changed: bool,
    pub drifts: Vec<Drift>,
    /// The waiver that covers it, or one that tells which known defect it shows.
    pub waiver: Option<Arc<Waiver>>,
    /// What the failing mixes of its case and matrix values share.
    pub pattern: Option<Arc<Pattern>>,
}

impl Policy {
    /// Narrows a stored run and its baseline to the variants that `selection` admits.
    pub fn narrow(&mut self, run: &mut Run, selection: &Selection) {
        self.narrow_file(run, &Sections::default(), selection);
    }

    /// The same, for a run whose cases may have had other ids.
    pub(crate) fn narrow_file(
        &mut self,
        run: &mut Run,
        sections: &Sections,
        selection: &Selection,
    ) {
        run.results.retain(|result| selection.admits(&result.id, &result.tags));
        if let Some(baseline) = &mut self.baseline {
            baseline.narrow(selection, run, sections);
        }
        self.waivers.narrowed |= selection.narrows();
        self.waivers.cases_are_split |= selection.splits_cases();
    }
}

impl Judgement {
    pub fn conclusion(&self) -> Conclusion {
        self.conclusion
    }

    /// Adds a reason why the run cannot pass. One that stopped has reason enough.
    pub fn object(&mut self, run: &Run, objection: Option<String>) {
        let (Some(objection), None) = (objection, &run.stopped) else { return };
        self.objection = Some(match self.objection.take() {
            Some(earlier) => format!("{earlier}\n{objection}"),
            None => objection,
        });
        if self.conclusion == Conclusion::Passed {
            self.conclusion = Conclusion::Blocked;
        }
    }

    /// How many variants got `verdict`.
    pub fn count(&self, verdict: Verdict) -> usize {
        self.variants.iter().filter(|variant| variant.verdict == verdict).count()
    }
}

impl Judged {
    /// `suite/name`: the id without its axes.
    pub fn case(&self) -> &str {
        Id(&self.id).case()
    }

    pub fn suite(&self) -> &str {
        Id(&self.id).suite()
    }
}

/// Judges `run`. Only a baseline that [`Baseline::check`] refuses makes it fail.
pub fn judge(run: &Run, policy: &Policy) -> Result<Judgement, Refusal> {
    judge_file(run, Arc::default(), policy)
}

/// The same, with the rest of the run's record.
pub(crate) fn judge_file(
    run: &Run,
    sections: Arc<Sections>,
    policy: &Policy,
) -> Result<Judgement, Refusal> {
    if let Some(baseline) = &policy.baseline {
        baseline.check(run.stack.simulated)?;
    }
    // A run that stopped before it had selected anything has nothing to compare or to waive.
    let began = run.stopped.is_none() || !run.results.is_empty();
    let baseline = policy.baseline.as_ref().filter(|_| began);
    let pairs = match baseline {
        Some(baseline) => pairing::pair(baseline, run, &sections),
        None => pairing::Pairs::none(run),
    };
    let terms = baseline.map(|baseline| baseline.terms(run, policy.strict)).unwrap_or_default();
    let mut variants = Vec::with_capacity(run.results.len());
    for (now, &old) in run.results.iter().zip(&pairs.earlier) {
        variants.push(verdict::present(now, old, terms));
    }
    variants.extend(pairs.missing.iter().map(|old| verdict::missing(old)));

    let comparison = baseline.map(|baseline| baseline.compare(run, &variants, pairs.left_out));
    let mut warnings = Vec::new();
    if let Some((baseline, comparison)) = baseline.zip(comparison.as_ref()) {
        warnings = baseline.doubts(run, comparison);
    }
    let mut costs = costs::Costs::default();
    if let Some(baseline) = baseline {
        costs = costs::apply(baseline, run, &sections, &mut variants);
        warnings.append(&mut costs.warnings);
    }
    if began && run.selection.shard.is_none() {
        // What was skipped on purpose is not in the record.
        let taken = Selection { skips: Vec::new(), ..run.selection.clone() };
        warnings.extend(taken.idle_options(run.results.iter().map(|it| (&*it.id, &*it.tags))));
    }
    let remarks = baseline.map(|old| explored::compare(run, &sections, &old.sections));
    let remarks = remarks.unwrap_or_default();
    warnings.extend(remarks.warning);
    let old_stack = baseline.map(Baseline::stack);
    warnings.extend(capabilities::warnings(run, old_stack));
    warnings.extend(defects::apply(run, &sections, old_stack, &pairs.earlier, &mut variants));
    let mut waiver_usage = waivers::Usage::default();
    if began {
        waiver_usage = policy.waivers.apply(run, &sections, &costs, &mut variants, &mut warnings);
    }
    mixes::explain(&run.results, &mut variants);

    let (conclusion, objection) = conclude(run, policy, &variants, comparison.as_ref());
    let mut findings = findings::collect(run, &variants, &costs);
    harm::sort(&mut findings, run, &variants, &costs);
    let mut judgement = Judgement {
        variants,
        findings,
        comparison,
        warnings,
        objection,
        sections,
        costs,
        waiver_usage,
        narrowed: policy.waivers.narrowed,
        conclusion,
    };
    judgement.object(run, baseline.and_then(|baseline| baseline.lost_runtime(&run.stack)));
    judgement.object(run, remarks.objection);
    Ok(judgement)
}

fn conclude(
    run: &Run,
    policy: &Policy,
    variants: &[Judged],
    comparison: Option<&Comparison>,
) -> (Conclusion, Option<String>) {
    let went_wrong = variants.iter().any(|v| v.verdict.blocks() && v.verdict != Verdict::NotRun);
    let excused = policy.allow_no_gpu
        && run.stack.driver.is_none()
        && run.stopped.is_none()
        && !run.results.is_empty()
        && run.count(Status::Skip) == run.results.len();
    let nothing_passed = run.count(Status::Pass) == 0 && !excused && !went_wrong;

    let objection = if let Some(stop) = &run.stopped {
        Some(stop.message.clone())
    } else if run.results.is_empty() {
        Some("No variant was selected, so nothing was tested.".into())
    } else if nothing_passed {
        Some("No variant passed, so nothing is known to work.".into())
    } else if comparison.is_some_and(|comparison| comparison.compared == 0) {
        Some("The baseline holds none of this run's variants, so nothing was compared.".into())
    } else {
        None
    };
    let conclusion = if nothing_passed {
        Conclusion::NothingPassed
    } else if went_wrong || objection.is_some() || run.count(Status::NotRun) > 0 {
        Conclusion::Blocked
    } else {
        Conclusion::Passed
    };
    (conclusion, objection)
}
