//! Starts workers before they are needed. Two starts at once take far less than two in turn.

use super::Supervisor;
use super::launch::NotStarted;
use super::subprocess::Subprocess;
use crate::case::{Case, Context};
use crate::protocol::Knowledge;

/// A worker that has been given no variant yet.
pub(super) struct Early {
    context: Context,
    env: Vec<(String, String)>,
    stage: Stage,
}

enum Stage {
    Starting(Subprocess),
    Over(Result<Subprocess, NotStarted>),
}

impl Supervisor {
    /// Has a new worker under way for each of the cases, and ends any other early one.
    pub(super) fn start_ahead(&mut self, cases: &[&Case]) {
        if !self.facts.has("shared_gpu") {
            return;
        }
        let mut wanted = Vec::new();
        for case in cases {
            let stage = self.take_or_spawn(case.context, &case.env);
            wanted.push(Early { context: case.context, env: case.env.clone(), stage });
        }
        self.dismiss_early_workers();
        self.early = wanted;
    }

    /// Each finishes its start first. A stack may hold a lock meanwhile, which a kill would leave
    /// taken for all later processes.
    pub(super) fn dismiss_early_workers(&mut self) {
        self.finish_early_starts();
        self.early.clear();
    }

    /// Waits until no early worker is starting, for what would notice that.
    pub(super) fn finish_early_starts(&mut self) {
        for early in std::mem::take(&mut self.early) {
            let stage = Stage::Over(self.finish_start(early.stage));
            self.early.push(Early { stage, ..early });
        }
    }

    /// A new worker of this kind, once it has started. It is an early one, if there is such.
    pub(super) fn start_worker(
        &mut self,
        context: Context,
        env: &[(String, String)],
    ) -> Result<Subprocess, NotStarted> {
        let stage = self.take_or_spawn(context, env);
        self.finish_start(stage)
    }

    fn take_or_spawn(&mut self, context: Context, env: &[(String, String)]) -> Stage {
        if let Some(at) = self.early.iter().position(|it| it.context == context && it.env == env) {
            return self.early.remove(at).stage;
        }
        match self.launcher.spawn(context, Knowledge::Facts(self.facts.clone()), env) {
            Ok(worker) => Stage::Starting(worker),
            Err(why) => Stage::Over(Err(why)),
        }
    }

    fn finish_start(&self, stage: Stage) -> Result<Subprocess, NotStarted> {
        match stage {
            Stage::Starting(worker) => Ok(self.launcher.await_start(worker)?.0),
            Stage::Over(started) => started,
        }
    }
}
