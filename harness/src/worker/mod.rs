//! The process that holds the stack under test and evaluates variants in it.
//!
//! It knows nothing of files, ids or reports. Between a case's steps it makes no CUDA call.

mod builtins;
mod check;
mod evaluate;
mod exit;
mod inbox;
mod initial;
mod injector;
mod leaks;
mod memory;
mod origins;
mod process;
mod processes;
mod reach;
mod recovery;
mod regions;
mod stream_probe;
mod team;
mod thread;
mod timing;
mod variant;

use std::io::{self, Seek};
use std::os::fd::AsFd;
use std::sync::atomic::AtomicU64;
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::Instant;

use crate::case::{Context, Facts};
use crate::os::{self, Channel, signal};
use crate::program::Program;
use crate::protocol::journal::Journal;
use crate::protocol::{Answer, Audited, Job, Knowledge, OUTPUT_BYTES, Request, Start, Started};
use crate::stack::{self, LoadedStack, Setup, Unusable};
use builtins::Cache;
use inbox::{Inbox, Received};
use initial::InitialState;
use injector::Injector;
use leaks::DeviceMeter;
use process::SecondProcess;
use recovery::Stopped;
use variant::{Ended, Ran};

/// What lasts from one variant to the next.
struct Worker {
    stack: LoadedStack,
    setup: Setup,
    facts: Facts,
    context: Context,
    journal: Journal,
    /// Absent under `context: none`.
    initial: Option<InitialState>,
    cache: Mutex<Cache>,
    device_meter: Mutex<DeviceMeter>,
    second_process: Mutex<Option<SecondProcess>>,
    /// The bytes that variants have left behind, after which it recovered on request.
    wreckage: AtomicU64,
    used_at_first_recovery: OnceLock<u64>,
}

/// A panic ends the worker, so a poisoned lock is met only on the way out.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Serves the channel on standard input until it closes.
pub fn main() -> io::Result<()> {
    let mut channel = os::process::become_worker()?;
    // SAFETY: releasing the holds is a few atomic loads and stores.
    unsafe { signal::before_termination(builtins::release_all_holds) }?;
    let start: Start = channel.receive()?;
    let file = channel.take_fds().pop().ok_or(io::ErrorKind::InvalidData)?;
    match Worker::start(start, Journal::open(file.into())?) {
        Ok((mut worker, probed)) => {
            channel.send::<Started>(&Ok(probed), &[])?;
            worker.serve(&mut channel)?;
            worker.end_second_process();
            Ok(())
        }
        Err(unusable) => channel.send::<Started>(&Err(unusable), &[]),
    }
}

impl Worker {
    fn start(
        start: Start,
        journal: Journal,
    ) -> Result<(Self, Option<Box<stack::Probed>>), Box<Unusable>> {
        let (mut stack, setup, facts, probed) = match start.knowledge {
            Knowledge::Host(host) => {
                // SAFETY: the libraries are those that the user gave to be tested, in a process that
                // may crash and has no other thread yet.
                let (stack, probed) = unsafe { stack::probe(&start.setup, *host) }?;
                (stack, probed.setup.clone(), probed.facts.clone(), Some(Box::new(probed)))
            }
            Knowledge::Facts(facts) => {
                // SAFETY: as above.
                let stack = unsafe { LoadedStack::load(&start.setup) }
                    .map_err(|problem| Unusable { described: None, problem })?;
                (stack, start.setup, facts, None)
            }
        };
        stack.plant(start.faults);
        let initial =
            InitialState::make(&stack, start.context, &facts).map_err(|refusal| Unusable {
                described: probed.as_ref().map(|probed| probed.described.clone()),
                problem: stack.name_all_missing(refusal.into()),
            })?;
        let (context, cache, second_process) = (start.context, Mutex::default(), Mutex::default());
        Ok((
            Self {
                stack,
                setup,
                facts,
                context,
                journal,
                initial,
                cache,
                device_meter: Mutex::default(),
                second_process,
                wreckage: AtomicU64::new(0),
                used_at_first_recovery: OnceLock::new(),
            },
            probed,
        ))
    }

    fn serve(&mut self, channel: &mut Channel) -> io::Result<()> {
        let output = std::fs::File::from(io::stdout().as_fd().try_clone_to_owned()?);
        let assisted = std::cell::Cell::new(0);
        let mut inbox = Inbox::default();
        loop {
            let Received { request, program } = match inbox.receive(channel) {
                Ok(received) => received,
                Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => return Ok(()),
                Err(error) => return Err(error),
            };
            match request {
                Request::ReadAhead => inbox.read_ahead(channel, &self.facts)?,
                Request::Run { jobs, last } => {
                    if !self.run_all(&jobs, program, last, &output, &inbox, channel)? {
                        return Ok(());
                    }
                    inbox.discard(jobs);
                }
                Request::Recover => channel.send(&false, &[])?,
                Request::StartCuda => channel.send(&self.start_cuda(), &[])?,
                Request::CheckHealth => channel.send(&initial::check_health(&self.stack), &[])?,
                Request::ProbeStreams => {
                    channel.send(&stream_probe::obstacles(&self.stack), &[])?
                }
                Request::Assist { scenario, mix, limit, purpose } => {
                    let injector = purpose.map(Injector::new);
                    let injector = injector.as_ref();
                    self.assist(&scenario, mix, limit, injector, channel, &assisted)?
                }
            }
        }
    }

    /// Whether it now has the primary context, as if it had begun with that.
    fn start_cuda(&mut self) -> bool {
        self.context = Context::Primary;
        self.initial = InitialState::make(&self.stack, self.context, &self.facts).ok().flatten();
        self.initial.is_some()
    }

    /// Whether the worker can go on afterwards.
    fn run_all(
        &self,
        jobs: &[Job],
        mut first_program: Option<Program>,
        last: bool,
        output: &std::fs::File,
        inbox: &Inbox,
        channel: &mut Channel,
    ) -> io::Result<bool> {
        for job in jobs {
            for (id, mix) in job.attempts() {
                let began = Instant::now();
                self.journal.begin_variant();
                let injector =
                    job.purpose.clone().map(|purpose| Injector::recovering(purpose, last));
                let answer = |ended: Ended, can_recover: bool| {
                    let seconds = began.elapsed().as_secs_f64();
                    let audited = match &injector {
                        Some(injector) => injector.finish(&self.stack, &ended),
                        None => Audited::default(),
                    };
                    let printed = { output }.stream_position().unwrap_or(0);
                    // One with no context has nothing to restore, and may yet be told to start CUDA.
                    let stays = self.initial.is_none() && !last && ended.outcome.is_ok();
                    let is_full = printed > OUTPUT_BYTES as u64 / 2;
                    let retires = !(ended.reusable || stays) || is_full;
                    let Ended { outcome, observations, readings, exit_status, .. } = ended;
                    let answer = Answer {
                        id,
                        outcome,
                        observations,
                        readings,
                        seconds,
                        printed,
                        retires,
                        offers_recovery: can_recover && !is_full,
                        exit_status,
                        audited,
                    };
                    channel.send(&answer, &[]).map(|()| retires)
                };
                let (mut program, report) =
                    (first_program.take(), |ended| _ = answer(ended, false));
                let Ran { ended, stopped } =
                    self.run(job, mix, &mut program, last, injector.as_ref(), &report);
                if answer(ended, stopped.is_some())? && !recover_if_asked(stopped, inbox, channel)?
                {
                    return Ok(false);
                }
                inbox.discard(program);
            }
        }
        Ok(true)
    }
}

/// Whether the worker goes on after an answer which said that it retires.
fn recover_if_asked(
    stopped: Option<Stopped>,
    inbox: &Inbox,
    channel: &mut Channel,
) -> io::Result<bool> {
    let Some(stopped) = stopped else { return Ok(false) };
    let Ok(Received { request: Request::Recover, .. }) = inbox.receive(channel) else {
        return Ok(false);
    };
    let has_recovered = stopped.recover();
    channel.send(&has_recovered, &[]).map(|()| has_recovered)
}
