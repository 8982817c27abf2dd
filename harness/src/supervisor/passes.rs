//! Takes the passes that the [`Sampler`] asks for, and notes what else the machine was doing.

use std::sync::{PoisonError, RwLock, RwLockReadGuard};
use std::time::{Duration, Instant};

use super::attempt::{Attempt, Limits, Outcome, Task};
use super::explain::{Explainer, Rerun};
use super::launch::{NotStarted, start_time, unhealthy};
use super::sampling::Sampler;
use super::subprocess::{NoAnswer, Subprocess};
use super::{Asked, Foresight, Supervisor};
use crate::case::Context;
use crate::host::{self, CpuTimes};
use crate::plan::Plan;
use crate::protocol::Request;
use crate::record::series::{Conditions, Series};
use crate::record::{Stop, VariantResult};
use crate::scout::Question;

/// The share of the processor from which other programs make it busy. Beyond half, cores share.
const BUSY_PROCESSOR: f64 = 0.5;
/// How long a pass goes on with the variants that look worse, and the pause before each round.
const RECHECK_TIME: Duration = Duration::from_millis(300);
const RECHECK_PAUSE: Duration = Duration::from_millis(25);
const NVML_TIME: Duration = Duration::from_secs(10);

/// The GPUs of a matrix run side by side, but share the kernel module's locks. A pass has this alone.
static MACHINE: RwLock<()> = RwLock::new(());

/// Keeps other stacks' passes from beginning.
pub fn share_machine() -> RwLockReadGuard<'static, ()> {
    MACHINE.read().unwrap_or_else(PoisonError::into_inner)
}

/// Which readings become samples.
#[derive(Clone, Copy, PartialEq)]
enum Keep {
    All,
    /// An amount shrinks once its process has something to reuse.
    Times,
}

pub struct Passes<'a> {
    pub supervisor: &'a mut Supervisor,
    pub sampler: &'a mut Sampler,
    pub plan: &'a Plan,
    pub rerun: &'a Rerun,
    /// In the plan's order. A variant that goes wrong in a pass has its result replaced.
    pub results: &'a mut [Option<VariantResult>],
}

impl Passes<'_> {
    /// `progress` goes from 0 to 1 over the time that passes are spread over.
    pub fn take_due(&mut self, progress: f64) -> Result<(), Stop> {
        while self.sampler.is_due(progress) {
            self.take_one()?;
        }
        Ok(())
    }

    /// Once all variants have run: takes the passes that are owed, and more while anything looks
    /// worse than in the baseline. `began` is from the start of the run.
    pub fn finish(
        &mut self,
        foresight: &dyn Foresight,
        began: Option<CpuTimes>,
    ) -> Result<Option<Series>, Stop> {
        self.take_due(1.0)?;
        if self.sampler.is_idle() {
            return Ok(None);
        }
        let mut conditions = Conditions {
            cpu: host::cpu_model(),
            optimized: env!("CUCONFORM_OPT_LEVEL") != "0",
            busy: None,
        };
        if self.sampler.lacks_passes() || self.sampler.is_disturbed() {
            conditions.busy = self.supervisor.what_else_runs(began);
        }
        if conditions.busy.is_none() {
            while self.sampler.lacks_passes() || self.sampler.is_disturbed() {
                self.take_one()?;
            }
            for index in self.sampler.shortfall() {
                self.sample_alone(index)?;
            }
            conditions.busy = self.supervisor.what_else_runs(began);
        }
        if self.has_suspects(foresight, &conditions) {
            while self.sampler.lacks_passes() && self.has_suspects(foresight, &conditions) {
                self.take_one()?;
            }
            conditions.busy = self.supervisor.what_else_runs(began);
        }
        Ok(Some(Series { conditions, measurements: self.sampler.measurements() }))
    }

    /// Whether any variant would block by its samples so far. The sampler is told which.
    fn has_suspects(&mut self, foresight: &dyn Foresight, conditions: &Conditions) -> bool {
        let measurements = self.sampler.measurements();
        let worse = foresight.costs_more(Series { conditions: conditions.clone(), measurements });
        let variants = self.plan.variants.iter().enumerate();
        let suspects = variants.filter(|(_, variant)| worse.contains(&variant.id));
        self.sampler.suspect(suspects.map(|(index, _)| index).collect());
        !worse.is_empty()
    }

    fn take_one(&mut self) -> Result<(), Stop> {
        let _alone = MACHINE.write().unwrap_or_else(PoisonError::into_inner);
        self.supervisor.finish_early_starts();
        self.supervisor.launcher.watch.check()?;
        let (pass, began) = (self.sampler.next_pass(), Instant::now());
        self.supervisor.keep_gpu_started()?;
        let mut worker = None;
        if let Some(index) = pass.first {
            let started = self.launch(Context::None)?;
            if let Some(unstarted) = self.sample(started, &[index], Keep::All)?.0 {
                worker = self.start_cuda(unstarted)?;
            }
        }
        let mut left = &pass.shared[..];
        while !left.is_empty() {
            let started = match worker.take() {
                Some(worker) => worker,
                None => self.launch(Context::Primary)?,
            };
            let (kept, done) = self.sample(started, left, Keep::All)?;
            (worker, left) = (kept, &left[done..]);
        }
        worker = self.recheck(worker, &pass.rechecked)?;
        // These variants' own runs have shown how a process ends after them.
        self.supervisor.stack.warnings.extend(worker.and_then(|mut worker| worker.end()));
        for index in pass.alone {
            self.sample_alone(index)?;
        }
        self.sampler.count_pass(began.elapsed());
        Ok(())
    }

    /// A core is slow in spells, as when its sibling serves another machine, and a time is taken
    /// within one spell. So this takes it at more moments. It comes after the rest of the pass,
    /// since a stack may be slow because of what has run before.
    fn recheck(
        &mut self,
        mut worker: Option<Subprocess>,
        indices: &[usize],
    ) -> Result<Option<Subprocess>, Stop> {
        let began = Instant::now();
        while !indices.is_empty()
            && began.elapsed() < RECHECK_TIME
            && let Some(idle) = worker.take()
        {
            std::thread::sleep(RECHECK_PAUSE);
            worker = self.sample(idle, indices, Keep::Times)?.0;
        }
        Ok(worker)
    }

    fn launch(&mut self, context: Context) -> Result<Subprocess, Stop> {
        match self.supervisor.launch(context, &[]) {
            Ok(worker) => Ok(worker),
            Err(NotStarted::Stopped(stop)) => Err(stop),
            Err(NotStarted::Unusable { .. }) if context == Context::Primary => {
                self.supervisor.launch_checked()
            }
            Err(NotStarted::Unusable { problem, .. }) => Err(unhealthy(&host::explain(&problem))),
        }
    }

    /// Makes a worker that began without a context into an ordinary one.
    fn start_cuda(&mut self, mut worker: Subprocess) -> Result<Option<Subprocess>, Stop> {
        worker.send(&Request::StartCuda);
        let launcher = &self.supervisor.launcher;
        match worker.answer::<bool>(start_time(launcher.options.timeout), &launcher.watch) {
            Err(NoAnswer::Stopped(stop)) => Err(stop),
            started => Ok(matches!(started, Ok(true)).then_some(worker)),
        }
    }

    /// Runs variants until the worker can serve no more. Gives it back if it can, and their number.
    fn sample(
        &mut self,
        mut worker: Subprocess,
        indices: &[usize],
        keep: Keep,
    ) -> Result<(Option<Subprocess>, usize), Stop> {
        for (done, &index) in indices.iter().enumerate() {
            let task = self.supervisor.sampling_task(self.plan, index, false);
            // One at a time, so that the supervisor does nothing while the worker measures.
            self.supervisor.submit(&mut worker, self.plan, std::slice::from_ref(&task));
            let mut attempt = self.supervisor.receive(
                &mut worker,
                self.plan,
                task.variant,
                task.limits.answer,
            )?;
            if keep == Keep::Times {
                attempt.readings.retain(|reading| reading.unit.is_timed());
            }
            if !attempt.reusable {
                self.supervisor.stack.warnings.extend(worker.end());
                self.note(index, attempt)?;
                return Ok((None, done + 1));
            }
            self.note(index, attempt)?;
        }
        Ok((Some(worker), indices.len()))
    }

    fn sample_alone(&mut self, index: usize) -> Result<(), Stop> {
        let task = self.supervisor.sampling_task(self.plan, index, true);
        let attempt = self.supervisor.attempt(self.plan, task, [])?;
        self.note(index, attempt)
    }

    fn note(&mut self, index: usize, attempt: Attempt) -> Result<(), Stop> {
        let variant = &self.plan.variants[index];
        if matches!(attempt.outcome, Outcome::Passed) {
            self.sampler.add(index, &attempt.readings);
            return Ok(());
        }
        let facts = self.supervisor.facts.clone();
        let explainer = Explainer { plan: self.plan, variant, facts: &facts, rerun: self.rerun };
        let mut result = explainer.result(attempt)?;
        // An `assume` that does not hold this time only costs a sample.
        let Some(failure) = &mut result.failure else { return Ok(()) };
        self.supervisor.check_health()?;
        failure.notes.push("It passed at first, and went wrong when it was measured again.".into());
        self.results[index] = Some(result);
        self.sampler.dismiss(index);
        Ok(())
    }
}

impl Supervisor {
    fn sampling_task<'p>(&self, plan: &'p Plan, index: usize, alone: bool) -> Task<'p> {
        let variant = &plan.variants[index];
        let limit = self.full_limit(plan, variant);
        Task { variant, alone, limits: Limits { steps: limit, answer: limit }, purpose: None }
    }

    /// A GPU that no process holds may be shut down, and then takes far longer to start.
    fn keep_gpu_started(&mut self) -> Result<(), Stop> {
        if self.facts.has("shared_gpu") {
            self.warm = Some(self.take_warm()?);
        }
        Ok(())
    }

    /// Ends all that the stack has running, and says what keeps the machine busy even so.
    fn what_else_runs(&mut self, began: Option<CpuTimes>) -> Option<String> {
        let uuid = self.stack.gpu.as_ref().filter(|_| !self.stack.simulated)?.uuid.clone();
        self.end_processes();
        let asked = Asked::new(&Question::Neighbours { uuid }, None);
        if let Ok(Some(activity)) = asked.answer(NVML_TIME, &self.launcher.watch) {
            return Some(activity);
        }
        let share = CpuTimes::now()?.taken_by_others_since(began?);
        (share > BUSY_PROCESSOR)
            .then(|| format!("other programs used {:.0}% of the processor", share * 100.0))
    }
}
