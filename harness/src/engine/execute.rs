//! Takes a plan through stacks, each GPU's in turn and the GPUs side by side.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;
use std::thread;
use std::time::Instant;

use anyhow::Context;

use super::criteria::Criteria;
use super::early::EarlyGate;
use super::foresight::Foreseen;
use super::output::count;
use super::reports::Reports;
use super::rounds;
use super::stacks::{self, Planned};
use super::target::Target;
use crate::explore::Timed;
use crate::parallel::STACK_BYTES;
use crate::plan::{self, Plan, Tier};
use crate::record::{Library, Listing, Run, RunFile, Sections, Status, VariantResult};
use crate::report::{Progress, console, matrix};
use crate::supervisor::{Foresight, NoStack, Rerun, Watch};

pub struct Runner<'a> {
    pub plan: &'a Plan,
    pub target: &'a Target,
    /// The baseline's runtime.
    pub preferred: Option<&'a Library>,
    /// What the results will be held to.
    pub criteria: &'a Criteria,
    /// The arguments that another run needs to find the same variants in a file.
    pub case_arguments: Vec<String>,
    /// Whether `--allow-no-gpu` was given, and whether it applies to this machine.
    pub allow_no_gpu: bool,
    pub excusable: bool,
    pub watch: &'a Watch,
    /// The folder of the reports, below which findings go.
    pub out: &'a Path,
    /// Present for `cuconform explore`.
    pub timed: Option<Timed>,
    pub extent: Extent,
}

/// How much is run.
#[derive(Clone, Copy)]
pub struct Extent {
    pub tier: Tier,
    pub with_built_in: bool,
    pub rounds: u32,
    pub fail_fast: bool,
}

impl Extent {
    pub const PLAIN: Self =
        Self { tier: Tier::Full, with_built_in: false, rounds: 1, fail_fast: false };
}

impl Runner<'_> {
    /// Gives a record for each stack that the target stands for.
    pub fn run(&self, reports: &mut Reports) -> anyhow::Result<Vec<RunFile>> {
        let unfinished = Run { whole: self.plan.whole.clone(), ..reports.unfinished.clone() };
        if self.plan.variants.is_empty() {
            return Ok(vec![RunFile {
                run: Run { stopped: None, ..unfinished },
                sections: Arc::new(self.sections()),
            }]);
        }
        let (stacks, warnings) = stacks::find(self.target, self.preferred, self.watch);
        if let [only] = &stacks[..] {
            reports.console.tell(&console::warnings(&warnings));
            let mut file = self.run_stack(only, unfinished, reports, None);
            file.run.stack.warnings.extend(warnings);
            return Ok(vec![file]);
        }
        let names = stacks.iter().map(|stack| stack.name.clone()).collect();
        reports.begin_matrix(Listing::new(names, warnings))?;
        let seen: Vec<_> = stacks.iter().map(|stack| (stack.name.as_str(), &stack.seen)).collect();
        reports.console.tell(&matrix::header(&seen));
        self.tell_held_back(reports);
        let progress = self.bar(stacks.len(), reports);
        let runs = in_lanes(&stacks, |index| {
            let begun = Run { started: jiff::Timestamp::now(), ..unfinished.clone() };
            let file = self.run_stack(&stacks[index], begun, reports, Some(&progress));
            reports.keep(index, &file);
            file
        });
        progress.finish();
        runs.context("cannot start a thread for each GPU")
    }

    /// Fills in the run's stack, results and end. A stack that is given the bar of a matrix prints
    /// nothing.
    fn run_stack(
        &self,
        planned: &Planned,
        mut run: Run,
        reports: &Reports,
        shared_bar: Option<&Progress>,
    ) -> RunFile {
        let began = Instant::now();
        let is_alone = shared_bar.is_none();
        let new_bar = || shared_bar.cloned().unwrap_or_else(|| self.bar(1, reports));
        let mut sections = self.sections();
        run.stopped = None;
        match planned.choice.start(self.preferred, self.watch.anew()).map_err(|no_stack| *no_stack)
        {
            Err(NoStack { absent: true, .. }) if self.excusable && is_alone => {
                run.results = self.none_run(Status::Skip, "this machine has no NVIDIA GPU");
            }
            Err(NoStack { stack, mut stop, absent, .. }) => {
                if is_alone {
                    reports.console.tell(&console::header(&stack));
                }
                if self.allow_no_gpu && absent {
                    stop.message += "\n--allow-no-gpu does not apply: this machine has an NVIDIA device, or one is expected.";
                }
                let reason = stop.message.lines().next().unwrap_or_default();
                run.results = self.none_run(Status::NotRun, reason);
                (run.stack, run.stopped) = (stack, Some(stop));
            }
            Ok(mut supervisor) => {
                if self.timed.is_none() {
                    supervisor.warn_of_unmet_faults(self.plan);
                }
                if is_alone {
                    reports.console.tell(&console::header(&supervisor.stack));
                    self.tell_held_back(reports);
                }
                let mut order = match run.selection.shuffle {
                    Some(seed) => plan::shuffled(&self.plan.variants, seed),
                    None => (0..self.plan.variants.len()).collect(),
                };
                order.retain(|&index| !self.plan.explores(index));
                let stack_arguments = planned.choice.arguments(&supervisor.stack);
                let rerun = Rerun {
                    program: std::env::args_os()
                        .next()
                        .map_or("cuconform".into(), |name| name.to_string_lossy().into_owned()),
                    names_file: !run.selection.paths.is_empty() && !self.extent.with_built_in,
                    options: [self.case_arguments.clone(), stack_arguments].concat(),
                };
                let gate = EarlyGate::new(self.criteria, &run, &supervisor.stack, &sections);
                let ending = self.extent.fail_fast.then_some(&gate);
                let foreseen = Foreseen::new(&supervisor.stack, &sections, self.criteria, ending);
                let (bar, warnings_told) = (new_bar(), supervisor.stack.warnings.len());
                let round = || {
                    supervisor.run(self.plan, &order, &rerun, &foreseen, &mut |it| bar.advance(it))
                };
                let is_over = || foreseen.reason_to_end().is_some();
                let ran = rounds::worst_of(self.extent.rounds, &gate, round, is_over);
                let has_ended = is_over();
                (run.results, run.stopped) = (ran.results, ran.stop);
                sections.costs.extend(ran.costs);
                if is_alone {
                    bar.finish();
                }
                let console = is_alone.then_some(reports.console);
                if !has_ended {
                    sections.explored =
                        self.explore(&mut supervisor, &mut run, &rerun, &planned.name, console);
                }
                run.stack = supervisor.finish();
                if is_alone && run.stack.warnings.len() > warnings_told {
                    reports.console.tell(&console::warnings(&run.stack.warnings[warnings_told..]));
                }
            }
        }
        if let Some(bar) = shared_bar {
            bar.pass_over(run.count(Status::NotRun));
        }
        run.seconds = began.elapsed().as_secs_f64();
        RunFile { run, sections: Arc::new(sections) }
    }

    /// Those that are known before anything runs.
    fn sections(&self) -> Sections {
        Sections {
            cases: self.plan.claims(),
            former_ids: self.plan.former_ids(),
            quick: self.extent.tier.section(self.plan),
            ..Sections::default()
        }
    }

    fn bar(&self, stacks: usize, reports: &Reports) -> Progress {
        if reports.console.quiet {
            return Progress::hidden();
        }
        Progress::new(stacks * self.plan.variants.len() * self.extent.rounds as usize)
    }

    fn none_run(&self, status: Status, reason: &str) -> Vec<VariantResult> {
        self.plan.variants.iter().map(|variant| self.plan.unrun(variant, status, reason)).collect()
    }

    fn tell_held_back(&self, reports: &Reports) {
        if self.plan.held_back > 0 {
            let held_back = count(self.plan.held_back, "disruptive variant");
            reports.console.tell(&format!("Leaving out {held_back}; --disruptive runs them."));
        }
    }
}

/// Calls `run` with each stack's index, on one thread for each GPU. A worker dies with the thread
/// that started it, so each stack is begun and ended in one.
fn in_lanes(
    stacks: &[Planned],
    run: impl Fn(usize) -> RunFile + Sync,
) -> std::io::Result<Vec<RunFile>> {
    // Cases reach for a second GPU, which another lane would hold if GPUs are exclusive.
    let is_exclusive = stacks.iter().any(|Planned { seen, .. }| {
        seen.gpu.is_some() && !seen.capabilities.iter().any(|name| name == "shared_gpu")
    });
    let mut lanes: BTreeMap<u32, Vec<usize>> = BTreeMap::new();
    for (index, stack) in stacks.iter().enumerate() {
        lanes.entry(if is_exclusive { 0 } else { stack.choice.device }).or_default().push(index);
    }
    thread::scope(|scope| {
        let mut threads = Vec::new();
        for lane in lanes.values() {
            let run_lane = || lane.iter().map(|&index| (index, run(index))).collect::<Vec<_>>();
            threads.push(
                thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, run_lane)?,
            );
        }
        let mut runs = BTreeMap::new();
        for thread in threads {
            runs.extend(thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        }
        Ok(runs.into_values().collect())
    })
}
