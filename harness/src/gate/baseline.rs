//! The stored run that a new one is held against, and whether the two can be compared.

use std::collections::BTreeSet;
use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::Judged;
use super::costs::{Costs, Side};
use super::verdict::Terms;
use crate::record::series::Series;
use crate::record::{
    Facet, Id, Library, Run, RunFile, Sections, Selection, Stack, Status, VariantResult,
};

/// What an upgrade of the driver leaves as it is.
const STEADY: [Facet; 5] =
    [Facet::Runtime, Facet::SecondRuntime, Facet::Route, Facet::Interposers, Facet::GpuModel];

/// The origin of a runtime that was taken because the baseline's did not work.
pub(crate) const SUBSTITUTE: &str = "in place of the baseline's";

/// A run that is fit to be compared with: it reached its end, and something in it passed.
#[derive(Debug, Clone)]
pub struct Baseline {
    path: PathBuf,
    run: Run,
    pub(crate) sections: Arc<Sections>,
    /// `--cost-factor`.
    pub(crate) cost_factor: Option<f64>,
}

/// Why a stored run cannot serve as the baseline.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Refusal {
    path: PathBuf,
    reason: String,
}

/// The baseline's side of a judgement.
#[derive(Debug, Clone)]
pub struct Comparison {
    pub path: PathBuf,
    pub stack: Stack,
    pub started: jiff::Timestamp,
    /// How many variants both runs hold.
    pub compared: usize,
    /// How many only the new run holds.
    pub added: usize,
    /// How many only the baseline holds, because the new run's filters or shard left them out.
    pub left_out: usize,
    /// How many cases have other steps than they had.
    pub changed_cases: usize,
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} cannot be the baseline: {}", self.path.display(), self.reason)
    }
}

impl std::error::Error for Refusal {}

impl Baseline {
    /// Refuses a run, read from `path`, that was cut short or passed nothing.
    pub fn new(path: &Path, run: Run) -> Result<Self, Refusal> {
        Self::of_file(path, RunFile { run, sections: Arc::default() })
    }

    pub(crate) fn of_file(
        path: &Path,
        RunFile { run, sections }: RunFile,
    ) -> Result<Self, Refusal> {
        let reason = match (&run.stopped, run.count(Status::NotRun)) {
            (Some(stop), _) => {
                format!("it was cut short ({:?})", stop.message.lines().next().unwrap_or_default())
            }
            (None, 0) if run.count(Status::Pass) > 0 => {
                return Ok(Self { path: path.into(), run, sections, cost_factor: None });
            }
            (None, 0) => "nothing passed in it, so nothing could regress".into(),
            (None, count) => format!("it was cut short ({count} of its variants did not run)"),
        };
        Err(Refusal { path: path.into(), reason })
    }

    /// Refuses the simulator against a real stack. Needs no stack, so a run can ask before it starts.
    pub fn check(&self, simulated: bool) -> Result<(), Refusal> {
        let reason = match (self.run.stack.simulated, simulated) {
            (true, false) => "it is simulated, and says nothing about a real stack",
            (false, true) => "it is of a real stack, and the new run is simulated",
            _ => return Ok(()),
        };
        Err(Refusal { path: self.path.clone(), reason: reason.into() })
    }

    pub(super) fn side(&self) -> Side<'_> {
        Side { stack: &self.run.stack, series: &self.sections.costs }
    }

    /// Holds a new run's measurements against its own.
    pub(crate) fn costs(&self, stack: &Stack, series: &[Series], sections: &Sections) -> Costs {
        Costs::of(self.side(), Side { stack, series }, sections, self.cost_factor)
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn stack(&self) -> &Stack {
        &self.run.stack
    }

    /// The runtime that the baseline ran on. A new run prefers it, so that only the driver differs.
    pub fn runtime(&self) -> Option<&Library> {
        self.run.stack.runtime.as_ref()
    }

    /// Keeps the variants that `selection` admits, and those of `run`, whose tags may have changed.
    pub(super) fn narrow(&mut self, selection: &Selection, run: &Run, sections: &Sections) {
        let kept: BTreeSet<_> =
            run.results.iter().flat_map(|now| sections.all_ids(&now.id)).collect();
        let present: BTreeSet<_> = run.results.iter().map(VariantResult::case).collect();
        self.run.results.retain(|old| {
            // Where the filters leave a renamed case out, they do so under its former id too.
            let is_left_out = |(case, formers): (&String, &Vec<String>)| {
                formers.iter().any(|former| former == old.case())
                    && !selection.admits(&Id(&old.id).in_case(case), &old.tags)
            };
            kept.contains(old.id.as_str())
                || (selection.admits(&old.id, &old.tags)
                    && (present.contains(old.case())
                        || !sections.former_ids.iter().any(is_left_out)))
        });
    }

    pub(super) fn run(&self) -> &Run {
        &self.run
    }

    pub(crate) fn results(&self) -> &[VariantResult] {
        &self.run.results
    }

    pub(super) fn terms(&self, run: &Run, strict: bool) -> Terms {
        let (old, now) = (&self.run.stack, &run.stack);
        let version = |library: &Option<Library>| library.as_ref().map(|found| found.version);
        let lost_nothing = old.capabilities.iter().all(|name| now.capabilities.contains(name))
            && old.devices <= now.devices
            && version(&old.driver) <= version(&now.driver)
            && version(&old.runtime) <= version(&now.runtime);
        let same_stack = lost_nothing
            && is_same_driver(old, now)
            && old.same(now, &STEADY)
            && old.same(now, &[Facet::Faults]);
        Terms { strict, upgraded: self.run.cuconform != run.cuconform, same_stack, lost_nothing }
    }

    /// Says so if the run fell back on another runtime, which the user did not ask for.
    pub(super) fn lost_runtime(&self, now: &Stack) -> Option<String> {
        let (old, new) = (self.runtime()?, now.runtime.as_ref()?);
        let is_too_old = now.driver.as_ref()?.version.major < old.version.major;
        let fell_back = new.origin == SUBSTITUTE || (new.version != old.version && is_too_old);
        (fell_back && new.origin != "--runtime").then(|| {
            format!(
                "The baseline's runtime {} was not tested: it is gone or the driver cannot serve \
                 it, and {} was taken.\nName either one with --runtime: the first to see why, or \
                 the second to accept it.",
                release(old),
                release(new)
            )
        })
    }

    pub(super) fn compare(&self, run: &Run, variants: &[Judged], left_out: usize) -> Comparison {
        let present = &variants[..run.results.len()];
        let compared = present.iter().filter(|variant| variant.before.is_some()).count();
        let changed: BTreeSet<_> =
            present.iter().filter(|v| v.case_changed).map(Judged::case).collect();
        Comparison {
            path: self.path.clone(),
            stack: self.run.stack.clone(),
            started: self.run.started,
            compared,
            added: present.len() - compared,
            left_out,
            changed_cases: changed.len(),
        }
    }

    /// The reasons to doubt that the comparison shows what a new driver changed.
    pub(super) fn doubts(&self, run: &Run, comparison: &Comparison) -> Vec<String> {
        let (old, now) = (&self.run.stack, &run.stack);
        let mut doubts = Vec::new();
        if let Some(driver) = &now.driver
            && is_same_driver(old, now)
        {
            doubts.push(format!(
                "THE DRIVER DID NOT CHANGE: both runs used {}, so this says nothing about an upgrade",
                release(driver)
            ));
        }
        if run.started < self.run.started {
            doubts.push("the new run started before its baseline; they may be swapped".into());
        }
        for facet in STEADY {
            if now.was_found() && !old.same(now, &[facet]) {
                doubts.push(change(facet, old, now));
            }
        }
        for (side, stack) in [("the baseline", old), ("the new run", now)] {
            if !stack.faults.is_empty() {
                doubts.push(format!("{side} has planted faults: {}", stack.faults.join(", ")));
            }
        }
        if self.run.cuconform != run.cuconform {
            let share = 100.0 * comparison.added as f64 / run.results.len().max(1) as f64;
            doubts.push(format!(
                "the two runs are of different releases: cuconform {} made the baseline, and \
                 cuconform {} this run. The baseline does not cover {share:.1}% of this run",
                self.run.cuconform, run.cuconform
            ));
        }
        let (before, selection) = (&self.run.selection, &run.selection);
        if before.exhaustive && !selection.exhaustive {
            doubts.push(
                "only the baseline ran with --exhaustive; its extra mixes are missing".into(),
            );
        }
        if before.disruptive && !selection.disruptive {
            doubts.push("only the baseline ran the disruptive cases; they are missing".into());
        }
        if comparison.left_out > 0 {
            doubts.push(format!(
                "this run's filters, shard or --quick left out {} of the baseline's variants",
                comparison.left_out
            ));
        }
        if comparison.added > 0 {
            doubts.push(format!(
                "the baseline lacks {} of this run's variants; they are judged as in a plain run",
                comparison.added
            ));
        }
        if comparison.changed_cases > 0 {
            doubts.push(format!(
                "the steps of {} of the cases changed since the baseline; a difference there may \
                 not be the stack's",
                comparison.changed_cases
            ));
        }
        doubts
    }
}

fn change(facet: Facet, old: &Stack, now: &Stack) -> String {
    let [before, after] = [old, now].map(|stack| match (facet, &stack.runtime) {
        (Facet::Runtime, Some(runtime)) => release(runtime),
        (Facet::Route, _) => format!("({})", stack.route),
        _ if facet.items(stack).is_empty() => "none".to_owned(),
        _ => facet.text(stack),
    });
    match facet {
        Facet::GpuModel => format!("the baseline ran on another GPU model: {before}, not {after}"),
        _ => format!(
            "the {} changed from {before} to {after}, so a difference may not be the driver's",
            facet.label()
        ),
    }
}

fn release(library: &Library) -> String {
    library.release.clone().unwrap_or_else(|| format!("{} ({})", library.version, library.path))
}

/// A library with no release in its name is known by its path.
fn is_same_driver(old: &Stack, now: &Stack) -> bool {
    let [before, after] = [old, now].map(|stack| {
        stack.driver.as_ref().filter(|found| found.release.is_none()).map(|found| &found.path)
    });
    old.same(now, &[Facet::Driver, Facet::KernelModule]) && before == after
}
