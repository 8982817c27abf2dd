//! What the machine has, learned from its file system and environment.
//!
//! This runs in the supervisor, so it loads no library and runs no program. What is specific to
//! the layout of a Linux system is here.

mod library;
mod loader;
mod machine;
mod platform;
mod preload;
mod problem;
mod processor;
mod python;
mod search;
mod shim;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::record::Stack;
pub use library::release_in_name;
use machine::Machine;
pub use platform::{GPU_PLATFORMS, PLATFORMS};
pub use preload::{can_preload, preloading};
pub use problem::{Problem, explain_newer_runtime};
pub(crate) use processor::{CpuTimes, cpu_model};

/// A file that may be a driver or a runtime. Only loading it can tell.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Candidate {
    /// Absolute, with symbolic links left as they are.
    pub path: PathBuf,
    /// How it was found, such as `CUDA_HOME` or `--runtime`.
    pub origin: String,
    /// A runtime's major version, if its file name gives one. A driver's name never does.
    pub major: Option<u32>,
}

/// What `--runtime` and records call the runtime that is linked into this program.
pub(crate) const LINKED: &str = "linked";

impl Candidate {
    /// Whether it is no file, but the runtime that is linked into this program.
    pub fn is_linked(&self) -> bool {
        self.path.as_os_str() == LINKED
    }
}

/// Every runtime on the machine, once each, in order of preference.
pub fn runtimes() -> Vec<Candidate> {
    search::runtimes(&Machine::this())
}

/// The runtimes that `--runtime` names: a file, a bare soname, a folder or `linked`. Never empty.
pub fn runtimes_at(given: &Path) -> Result<Vec<Candidate>, String> {
    if given.as_os_str() != LINKED {
        search::runtimes_at(&Machine::this(), given)
    } else if cfg!(feature = "linked-runtime") {
        Ok(vec![Candidate { path: given.into(), origin: "libcudart_static.a".into(), major: None }])
    } else {
        Err("--runtime linked: this build has no static runtime. Build with `--features \
             linked-runtime`, and CUDA_LIBRARY_PATH set to where libcudart_static.a is."
            .into())
    }
}

/// The shared runtimes that `--second-runtime` names. Never empty.
pub fn second_runtimes_at(given: &Path) -> Result<Vec<Candidate>, String> {
    const FLAG: &str = "--second-runtime";
    let found = search::runtimes_at(&Machine::this(), given)
        .map_err(|message| message.replacen("--runtime", FLAG, 1))?;
    Ok(found.into_iter().map(|found| Candidate { origin: FLAG.into(), ..found }).collect())
}

/// The libraries that the loader is told to put into every process, in its order.
pub fn preloads() -> Vec<String> {
    preload::preloads(&Machine::this())
}

/// Every driver on the machine, once each, those that the loader would find first.
pub fn drivers() -> Vec<Candidate> {
    search::drivers(&Machine::this())
}

/// The driver that `--driver` names: a file, a bare soname or a folder.
pub fn driver_at(given: &Path) -> Result<Candidate, String> {
    search::driver_at(&Machine::this(), given)
}

/// The parts of a stack's description that need no CUDA library.
pub fn describe() -> Stack {
    platform::describe(&Machine::this())
}

/// Adds the variables that `--record-env` names to the stack's.
pub(crate) fn record_variables(stack: &mut Stack, patterns: &[String]) {
    platform::record_variables(&Machine::this(), stack, patterns);
}

/// Whether there is any sign of an NVIDIA GPU, usable or not. In doubt, there is.
pub fn has_nvidia_hardware() -> bool {
    platform::has_nvidia_hardware(&Machine::this())
}

/// What is wrong and what to do about it, in a few lines with no final newline.
pub fn explain(problem: &Problem) -> String {
    problem::explain(&Machine::this(), problem)
}

/// The same, knowing what has been found of the stack and what the worker printed.
pub(crate) fn explain_on(stack: &Stack, problem: &Problem, printed: &str) -> String {
    let mut message = shim::explain(stack, problem, printed).unwrap_or_else(|| explain(problem));
    if !printed.trim().is_empty() && !message.contains(printed.trim()) {
        message += &format!("\nThe worker printed:\n{}", printed.trim_end());
    }
    message
}

/// The start of [`explain`], as one line: what is wrong, without the remedy.
pub fn summarize(problem: &Problem) -> String {
    let lines = if matches!(problem, Problem::CallFailed { .. }) { 2 } else { 1 };
    explain(problem).lines().take(lines).collect::<Vec<_>>().join(" ")
}
