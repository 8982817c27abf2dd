//! Writes one variant as a short program for a bug report, with what a run saw at its top.

use std::time::Duration;

use super::function::{self, Input, LineNumbers, Refusal, Style};
use super::support;
use super::text::{commented, words};
use crate::case::Basis;
use crate::catalog::Headers;
use crate::plan::{Plan, Variant};
use crate::program::misfit;
use crate::record::{Failure, Library, Route, Stack, VariantResult};

/// Each line that the program may start with, and the starts of the words that call for it.
const INCLUDES: [(&str, &str); 14] = [
    ("#define _GNU_SOURCE", "PTHREAD_RECURSIVE memfd_create memmem strcasestr"),
    ("#include <cuda.h>", "cu CU"),
    ("#include <cuda_runtime_api.h>", "cuda CUDART dim3 uint3 libraryProp textureRef surfaceRef"),
    ("#include <errno.h>", "errno"),
    ("#include <pthread.h>", "pthread_"),
    ("#include <semaphore.h>", "sem_"),
    ("#include <stdio.h>", "puts"),
    ("#include <stdlib.h>", "_Exit"),
    (
        "#include <string.h>",
        "memcpy memmove memset memcmp memmem strcmp strncmp strlen strstr strcasestr",
    ),
    ("#include <sys/mman.h>", "mmap memfd_create"),
    ("#include <sys/wait.h>", "waitpid"),
    ("#include <stddef.h>", "ptrdiff_t"),
    ("#include <time.h>", "timespec"),
    ("#include <unistd.h>", "usleep sysconf fork access STDERR_FILENO memfd_create ssize_t"),
];
/// The width at which the comment at the top is wrapped.
const WIDTH: usize = 120;

/// How a variant went in a run.
pub struct Evidence {
    pub stack: Stack,
    pub result: VariantResult,
}

/// The program, or why there is none. `limit` is the time limit of a case that gives none.
pub fn export(
    plan: &Plan,
    variant: &Variant,
    headers: Headers,
    limit: Duration,
    evidence: Option<&Evidence>,
) -> Result<String, String> {
    let case = plan.case(variant);
    if case.explore.is_some() {
        return Err(super::GENERATED.into());
    }
    let scenario = &plan.expand(variant).scenario;
    let style = Style::Minimal { failure: evidence.and_then(|it| it.result.failure.as_deref()) };
    let (mixes, line_numbers) = (&[variant.mix], &LineNumbers::default());
    let input = Input { plan, variant, scenario, mixes, line_numbers, style };
    let steps = match (function::write(&input, headers), misfit(scenario, variant.mix, headers)) {
        (Ok(steps), None) => steps,
        (written, mistake) => return Err(Refusal::explain(written.err(), mistake, headers)),
    };
    let limit = case.timeout.unwrap_or(limit);
    let own = steps.prototypes.into_iter().collect::<std::collections::BTreeSet<_>>();
    let own = own.into_iter().collect::<String>() + &steps.body;
    let code = format!("{}\n{own}", support::minimal(&own, &variant.id, limit, headers));

    let mut facts = vec![("Case", variant.id.clone())];
    facts.extend(case.about.clone().map(|about| ("Claim", about)));
    facts.extend(match case.basis {
        Basis::Documented => case.source.clone().map(|source| ("Source", source)),
        Basis::Observed => Some(("Source", "none: other stacks were seen to do this".into())),
    });
    let needs: Vec<_> = plan.requirements(variant).map(|it| &*it.text).collect();
    if !needs.is_empty() {
        facts.push(("Needs", needs.join(", ")));
    }
    facts.extend(evidence.map(outcome).unwrap_or_default());
    let (version, seconds) = (headers.version(), limit.as_secs() + 10);
    let build = format!("nvcc repro.c -o repro -lcuda && timeout {seconds} ./repro");
    facts.push(("Run", format!("{build}   # CUDA {version}")));
    Ok(format!("{}{}{code}", comment(&facts), includes(&code)))
}

fn outcome(Evidence { stack, result }: &Evidence) -> Vec<(&'static str, String)> {
    let mut facts = vec![("Stack", describe(stack))];
    let Some(Failure { step, expected, actual, .. }) = result.failure.as_deref() else {
        let reason = result.reason.as_ref().map(|reason| format!(": {reason}"));
        facts.push(("Actual", format!("{}{}", result.status.name(), reason.unwrap_or_default())));
        return facts;
    };
    facts.push(("Expected", format!("{}, at {step}", expected.text())));
    facts.push(("Actual", format!("{} ({})", actual.text(), result.status.name())));
    facts
}

fn describe(stack: &Stack) -> String {
    let library = |name, found: &Option<Library>| {
        found.as_ref().map(|library| format!("{name} {}", library.describe()))
    };
    let mut parts = Vec::from_iter(stack.simulated.then(|| "SIMULATED".to_owned()));
    parts.extend(stack.faults.iter().map(|fault| format!("PLANTED FAULT {fault}")));
    parts.extend(library("driver", &stack.driver));
    parts.extend(stack.kernel_module.as_ref().map(|release| format!("kernel module {release}")));
    parts.extend(library("runtime", &stack.runtime));
    parts.extend(stack.gpu.as_ref().map(|gpu| gpu.name.clone()));
    parts.push(stack.os.clone());
    parts.extend(stack.interposers.iter().map(ToString::to_string));
    if stack.route != Route::default() {
        parts.push(format!("{} (this program links, with the legacy stream)", stack.route));
    }
    parts.join(", ")
}

fn comment(facts: &[(&str, String)]) -> String {
    let mut lines = Vec::new();
    for (label, text) in facts {
        let mut line = format!("{:9}", format!("{label}:"));
        for (at, word) in commented(text.trim()).split(' ').enumerate() {
            if at > 0 && line.len() + word.len() + 4 > WIDTH {
                lines.push(std::mem::replace(&mut line, " ".repeat(9)));
            }
            line = format!("{line} {word}");
        }
        lines.push(line);
    }
    // A final backslash joins the next line, which starts with a space and so stays in the comment.
    format!("/* {} */\n", lines.join("\n * "))
}

fn includes(code: &str) -> String {
    let is_used = |start: &str| words(code).any(|word| word.starts_with(start));
    let wanted = INCLUDES.iter().filter(|(_, starts)| starts.split(' ').any(is_used));
    wanted.map(|(line, _)| format!("{line}\n")).collect()
}
