//! Starts workers: the probe, those that follow it, and the health check.

use std::env;
use std::ffi::OsString;
use std::io;
use std::path::Path;
use std::time::Duration;

use super::exits::Exits;
use super::hangs::Hangs;
use super::subprocess::{NoAnswer, Subprocess};
use super::{Asked, Options, Supervisor, Watch};
use crate::case::{Context, ProbedCapability};
use crate::host::{self, Problem};
use crate::os::daemons::Daemons;
use crate::os::process;
use crate::protocol::{Knowledge, Request, Start, Started};
use crate::record::{self, Stop, StopCause};
use crate::scout::{Modes, Question};
use crate::stack::{PlantedFault, Probed, Source};

const VISIBLE_DEVICES: &str = "CUDA_VISIBLE_DEVICES";
const LIBRARY_PATH: &str = "LD_LIBRARY_PATH";
/// Starting CUDA may take three times a variant's limit, and at least this long.
const MIN_START_TIME: Duration = Duration::from_secs(5);
/// How long after the probe NVML's answer is waited for.
const MODES_TIME: Duration = Duration::from_secs(5);

/// There is no stack to run on.
#[derive(Debug)]
pub struct NoStack {
    /// As much as could be learned.
    pub stack: record::Stack,
    pub stop: Stop,
    /// Whether a driver or a GPU is simply absent, rather than broken or wrongly named.
    pub absent: bool,
    /// What a worker found, if one was started.
    problem: Option<Problem>,
}

impl NoStack {
    /// For a stack that was wrongly named, or is not the expected one.
    pub fn refused(stack: record::Stack, message: String) -> Box<Self> {
        let stop = Stop { cause: StopCause::NoStack, message };
        Box::new(Self { stack, stop, absent: false, problem: None })
    }

    /// Whether the driver could still serve another runtime.
    pub fn blames_runtime(&self) -> bool {
        self.problem.as_ref().is_some_and(Problem::blames_runtime)
    }
}

/// Describes a stack's libraries and its first device, and makes no context.
pub fn survey(options: Options, watch: Watch) -> Result<record::Stack, Box<NoStack>> {
    let (launcher, host) = Launcher::new(options, Vec::new(), watch);
    let (_, probed) = launcher.probe(&host, Context::None).map_err(|why| why.no_stack(host))?;
    Ok(probed.described)
}

pub struct Launcher {
    pub options: Options,
    pub watch: Watch,
    pub faults: Vec<PlantedFault>,
    /// What every worker's environment has beyond the supervisor's.
    env: Vec<(OsString, OsString)>,
    pub daemons: Daemons,
}

/// Why a worker did not start.
pub enum NotStarted {
    Unusable { problem: Problem, described: Option<Box<record::Stack>>, printed: String },
    Stopped(Stop),
}

impl Supervisor {
    /// Probes the stack. The probe stays on as the first warm worker.
    pub fn start(options: Options, watch: Watch) -> Result<Self, Box<NoStack>> {
        Self::start_with(options, Vec::new(), watch)
    }

    /// The same, with more faults than those of the setup, and of any kind.
    pub(crate) fn start_with(
        options: Options,
        faults: Vec<PlantedFault>,
        watch: Watch,
    ) -> Result<Self, Box<NoStack>> {
        let (mut launcher, host) = Launcher::new(options, faults, watch);
        // NVML is slow to start too, so the two start side by side.
        let driver = given_driver(&launcher.options);
        let nvml = if host.simulated { None } else { Some(Asked::new(&Question::Modes, driver)) };
        let probed = launcher.probe_device(&host);
        let modes = match nvml {
            Some(asked) => asked.answer(MODES_TIME, &launcher.watch),
            None => Ok(Modes::default()),
        };
        let (worker, Probed { described: mut stack, facts, setup }) = match probed {
            Ok(probed) => probed,
            Err(why) => {
                let mut no_stack = why.no_stack(host);
                if let Ok(modes) = modes {
                    no_stack.stack.platform.extend(modes.platforms(None));
                }
                return Err(no_stack);
            }
        };
        if let Some(gpu) = &mut stack.gpu {
            gpu.index = launcher.options.device;
        }
        launcher.options.setup = setup;
        let mut supervisor = Self {
            stack,
            facts,
            launcher,
            warm: Some(worker),
            exiting: None,
            early: Vec::new(),
            jobs_sent: 0,
            exits: Exits::default(),
            hangs: Hangs::default(),
        };
        supervisor.probe_streams();
        supervisor.add_platforms(modes);
        let Self { stack, facts, .. } = &mut supervisor;
        let probed = ProbedCapability::ALL.iter().filter(|&&it| facts.has_probed(it));
        stack.capabilities = facts.capabilities();
        stack.capabilities.extend(probed.map(|it| it.name().to_owned()));
        Ok(supervisor)
    }

    fn add_platforms(&mut self, modes: Result<Modes, String>) {
        let modes = modes.unwrap_or_else(|how| {
            let warning = format!("MIG, vGPU and confidential computing are unknown (NVML: {how})");
            self.stack.warnings.push(warning);
            Modes::default()
        });
        if let Some(gpu) = &mut self.stack.gpu {
            gpu.uuid = modes.uuid_of(gpu);
        }
        let platforms = modes.platforms(self.stack.gpu.as_ref());
        if !platforms.is_empty() {
            self.stack.platform.extend(platforms.clone());
            self.facts.platform.extend(platforms);
            // The probe would go on judging by what it knew.
            self.dismiss_warm_worker();
        }
    }

    pub(super) fn launch(
        &mut self,
        context: Context,
        env: &[(String, String)],
    ) -> Result<Subprocess, NotStarted> {
        if !self.facts.has("shared_gpu") {
            self.dismiss_warm_worker();
        }
        let launched = self.start_worker(context, env);
        self.wait_for_exiting();
        launched
    }

    /// Whether it is worth going on. The worker that finds so becomes the warm one.
    pub fn check_health(&mut self) -> Result<(), Stop> {
        self.dismiss_warm_worker();
        self.warm = Some(self.launch_checked()?);
        Ok(())
    }

    /// A worker that has found the GPU healthy.
    pub(super) fn launch_checked(&mut self) -> Result<Subprocess, Stop> {
        // An early worker would not show whether one can start now.
        self.dismiss_early_workers();
        let mut worker = self.launch(Context::Primary, &[]).map_err(|failure| match failure {
            NotStarted::Unusable { problem, printed, .. } => {
                unhealthy(&host::explain_on(&self.stack, &problem, &printed))
            }
            NotStarted::Stopped(stop) => stop,
        })?;
        worker.send(&Request::CheckHealth);
        let limit = start_time(self.launcher.options.timeout);
        let stop = match worker.answer::<Result<(), String>>(limit, &self.launcher.watch) {
            Ok(Ok(())) => return Ok(worker),
            Ok(Err(why)) | Err(NoAnswer::Died(why)) => {
                unhealthy(&format!("The health check failed: {why}."))
            }
            Err(NoAnswer::TimedOut(_)) => unhealthy("The health check did not end."),
            Err(NoAnswer::Stopped(stop)) => stop,
        };
        self.retire(worker);
        Err(stop)
    }
}

impl Launcher {
    /// Also gives what is known of the stack before it is loaded.
    fn new(options: Options, mut faults: Vec<PlantedFault>, watch: Watch) -> (Self, record::Stack) {
        process::adopt_orphans();
        let mut host = host::describe();
        host.simulated = matches!(options.setup.source, Source::Simulator);
        host.route = options.setup.approach.route;
        faults.extend(options.setup.faults.iter().cloned().map(PlantedFault::from));
        host.faults = faults.iter().map(ToString::to_string).collect();
        let daemons = Daemons::new();
        let mut env = vec![daemons.variable()];
        env.extend(given_driver(&options).and_then(library_path));
        (Self { env, daemons, faults, options, watch }, host)
    }

    /// Probes with the device under test as ordinal 0, which is also the runtime's default.
    fn probe_device(&mut self, host: &record::Stack) -> Result<(Subprocess, Probed), NotStarted> {
        let index = self.options.device;
        if index > 0 {
            // Only the driver knows how many there are. This look needs no context on another GPU.
            let count = self.probe(host, Context::None)?.1.facts.devices;
            if index >= count {
                return Err(Problem::NoSuchDevice { index, count }.into());
            }
            let order = device_order(env::var(VISIBLE_DEVICES).ok().as_deref(), index, count);
            self.env.push((VISIBLE_DEVICES.into(), order.into()));
        }
        let preloading = self.options.setup.preloading();
        let (worker, probed) = self.probe(host, Context::Primary)?;
        if probed.setup.preloading() == preloading {
            return Ok((worker, probed));
        }
        // The interposers of that worker stand in front of a runtime that it passed over.
        drop(worker);
        self.options.setup = probed.setup;
        self.probe(host, Context::Primary)
    }

    fn probe(
        &self,
        host: &record::Stack,
        context: Context,
    ) -> Result<(Subprocess, Probed), NotStarted> {
        let worker = self.spawn(context, Knowledge::Host(Box::new(host.clone())), &[])?;
        match self.await_start(worker)? {
            (worker, Some(probed)) => Ok((worker, *probed)),
            _ => Err(Problem::Died { how: "gave no description of the stack".into() }.into()),
        }
    }

    pub(super) fn spawn(
        &self,
        context: Context,
        knowledge: Knowledge,
        env: &[(String, String)],
    ) -> Result<Subprocess, NotStarted> {
        let start = Start {
            setup: self.options.setup.clone(),
            faults: self.faults.clone(),
            context,
            knowledge,
        };
        let mut variables = self.env.clone();
        variables.extend(start.setup.preloading());
        variables.extend(env.iter().map(|(name, value)| (name.into(), value.into())));
        Subprocess::spawn(&[], &start, variables)
            .map_err(|error| NotStarted::Stopped(cannot_spawn(&error)))
    }

    pub(super) fn await_start(
        &self,
        mut worker: Subprocess,
    ) -> Result<(Subprocess, Option<Box<Probed>>), NotStarted> {
        let limit = start_time(self.options.timeout);
        let (problem, described) = match worker.answer::<Started>(limit, &self.watch) {
            Ok(Ok(probed)) => return Ok((worker, probed)),
            Ok(Err(unusable)) => (unusable.problem, unusable.described.map(Box::new)),
            Err(NoAnswer::Stopped(stop)) => return Err(NotStarted::Stopped(stop)),
            Err(no_answer) => (Problem::Died { how: no_answer.describe() }, None),
        };
        let warning = worker.end();
        let mut printed = worker.printed(None);
        printed.extend(warning.map(|warning| warning + "\n"));
        Err(NotStarted::Unusable { problem, described, printed })
    }
}

impl From<Problem> for NotStarted {
    fn from(problem: Problem) -> Self {
        Self::Unusable { problem, described: None, printed: String::new() }
    }
}

impl NotStarted {
    fn no_stack(self, host: record::Stack) -> Box<NoStack> {
        const STUB_OR_NO_DEVICE: [i32; 2] = [34, 100];
        let (problem, described, printed) = match self {
            Self::Unusable { problem, described, printed } => (problem, described, printed),
            Self::Stopped(stop) => {
                return Box::new(NoStack { stack: host, stop, absent: false, problem: None });
            }
        };
        let absent = match problem {
            Problem::CallFailed { status, .. } => STUB_OR_NO_DEVICE.contains(&status),
            _ => matches!(problem, Problem::NoDriver { .. }),
        };
        let stack = described.map_or(host, |described| *described);
        let message = host::explain_on(&stack, &problem, &printed);
        let stop = Stop { cause: StopCause::NoStack, message };
        Box::new(NoStack { stack, stop, absent, problem: Some(problem) })
    }
}

pub fn unhealthy(why: &str) -> Stop {
    let message = format!(
        "The GPU is full, busy or gone, so the run says nothing more about the stack.\n{why}"
    );
    Stop { cause: StopCause::Unhealthy, message }
}

/// The machine refused a process, before any library was loaded.
fn cannot_spawn(error: &io::Error) -> Stop {
    let advice = match error.raw_os_error() {
        Some(libc::EFBIG) => {
            "A worker's output goes to a file of 16 MiB in memory: raise ulimit -f."
        }
        Some(libc::EMFILE) => "Raise ulimit -n.",
        Some(libc::EAGAIN) => "Raise ulimit -u, or the container's limit on processes.",
        Some(libc::ENOENT) => "It needs /proc to be mounted.",
        _ => "Check the limits on this process, and the free memory.",
    };
    let message = format!(
        "cuconform cannot start a process, which says nothing about the stack: {error}\n{advice}"
    );
    Stop { cause: StopCause::Unhealthy, message }
}

/// How long starting CUDA may take, where a variant may take `timeout`.
pub fn start_time(timeout: Duration) -> Duration {
    (timeout * 3).max(MIN_START_TIME)
}

fn given_driver(options: &Options) -> Option<&Path> {
    let Source::Libraries { driver: Some(driver), .. } = &options.setup.source else { return None };
    Some(&driver.path)
}

/// A driver needs its own sibling libraries, so its folder goes first.
pub fn library_path(driver: &Path) -> Option<(OsString, OsString)> {
    let mut path = driver.parent()?.as_os_str().to_owned();
    if let Some(rest) = env::var_os(LIBRARY_PATH).filter(|rest| !rest.is_empty()) {
        path.extend([":".as_ref(), rest.as_os_str()]);
    }
    Some((LIBRARY_PATH.into(), path))
}

/// The `count` visible devices, with number `index` of them moved to the front.
fn device_order(visible: Option<&str>, index: u32, count: u32) -> String {
    let mut devices: Vec<_> = match visible {
        Some(list) => {
            list.split(',').take(count as usize).map(|name| name.trim().to_owned()).collect()
        }
        None => (0..count).map(|ordinal| ordinal.to_string()).collect(),
    };
    if let Some(front) = devices.get_mut(..=index as usize) {
        front.rotate_right(1);
    }
    devices.join(",")
}

#[cfg(test)]
mod tests {
    use super::device_order;

    #[test]
    fn the_device_under_test_comes_first_and_the_others_stay_visible() {
        assert_eq!(device_order(None, 2, 4), "2,0,1,3");
        assert_eq!(device_order(Some("5, GPU-ab,7,-1,3"), 1, 3), "GPU-ab,5,7");
    }
}
