//! `cuconform waive`: the waivers of all that went wrong in a stored run.

use std::path::PathBuf;

use anyhow::ensure;
use jiff::civil::Date;

use super::judging::baselines;
use crate::engine::{Criteria, Exit, output};
use crate::gate::{Column, Policy, draft};
use crate::record::costs::parse_factor;
use crate::record::{Selection, Status};
use crate::store::stored::Stored;
use crate::store::{record, waivers};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// A run.json, or a run's folder
    #[arg(value_name = "RUN")]
    run: PathBuf,
    /// Also waive what blocks only against this run, such as a new skip or a missing variant
    #[arg(long, value_name = "RUN")]
    baseline: Option<PathBuf>,
    /// Also waive what drifted from the baseline
    #[arg(long, requires = "baseline")]
    strict: bool,
    /// Also waive a measurement that got this many times worse [default: 1.5]
    #[arg(long, value_name = "FACTOR", value_parser = parse_factor, requires = "baseline")]
    cost_factor: Option<f64>,
    /// The reason of every waiver [default: what went wrong]
    #[arg(long, value_name = "TEXT", value_parser = parse_reason)]
    reason: Option<String>,
    /// The last day on which the waivers hold, such as 2030-06-30
    #[arg(long, value_name = "DATE")]
    expires: Option<Date>,
}

fn parse_reason(text: &str) -> Result<String, &'static str> {
    if text.trim().is_empty() { Err("a waiver needs a reason") } else { Ok(text.to_owned()) }
}

pub fn run(args: &Args) -> anyhow::Result<Exit> {
    let Stored { records, listing } = Stored::at(&args.run)?;
    let runs = records.iter().map(|file| record::read_file(file)).collect::<Result<_, _>>()?;
    let criteria = Criteria {
        baselines: baselines(args.baseline.as_deref(), args.cost_factor)?,
        policy: Policy { strict: args.strict, ..Policy::default() },
        selection: Selection::default(),
    };
    let judged = criteria.judge(runs, listing.as_ref().map(|(listing, _)| listing))?;
    for (Column { run, judgement, .. }, file) in judged.columns.iter().zip(&records) {
        judgement.warnings.iter().for_each(|warning| output::warn(warning));
        let unrun = run.results.iter().find(|result| result.status == Status::NotRun);
        let stop = run.stopped.as_ref().map(|stop| &stop.message);
        let Some(why) = stop.or(unrun.and_then(|it| it.reason.as_ref())) else { continue };
        let (file, why) = (file.display(), why.lines().next().unwrap_or_default());
        ensure!(run.count(Status::NotRun) < run.results.len(), "nothing ran in {file}: {why}");
        output::warn(&format!("{file} was cut short, and what did not run has no waiver: {why}"));
    }
    let mut drafts = draft::drafts(&judged.columns);
    if let Some(reason) = &args.reason {
        drafts.iter_mut().for_each(|draft| draft.reason.clone_from(reason));
    }
    output::say(&waivers::render(&drafts, args.expires)?);
    Ok(Exit::Passed)
}
