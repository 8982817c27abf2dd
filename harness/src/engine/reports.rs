//! A command's reports, from the red ones that it begins with to its last.

use std::path::PathBuf;

use anyhow::ensure;

use super::criteria::Criteria;
use super::output::{self, Console};
use crate::fleet::Fleet;
use crate::gate::{Column, Exit, Matrix};
use crate::record::{Listing, Run, RunFile, Stack};
use crate::report::{View, console, fleet, libtest, matrix};
use crate::store::destination::Destination;

pub struct Reports {
    pub console: Console,
    /// What the reports say until the work ends.
    pub unfinished: Run,
    destination: Destination,
    /// The files that the command reads, which no report may replace.
    inputs: Vec<PathBuf>,
    /// Present if there are several stacks.
    listing: Option<Listing>,
}

impl Reports {
    /// From here on, whatever ends the command, no earlier green report is left standing.
    pub fn begin(
        destination: Destination,
        inputs: Vec<PathBuf>,
        console: Console,
        unfinished: Run,
    ) -> anyhow::Result<Self> {
        let reports = Self { console, unfinished, destination, inputs, listing: None };
        if let Err(refusal) = reports.protect_inputs(&reports.destination) {
            // The refusal says more than a second error would.
            let _ = reports.destination.retract(&reports.unfinished, &reports.inputs);
            return Err(refusal);
        }
        match reports.destination.record_that_was_meant(&reports.inputs) {
            // The command fails on the missing input, and says so there.
            Some(record) => {
                let spared = [reports.inputs.clone(), record].concat();
                reports.destination.retract(&reports.unfinished, &spared)?;
            }
            None => reports.destination.begin(&reports.unfinished)?,
        }
        Ok(reports)
    }

    /// The unfinished record of a command that runs nothing itself.
    pub fn placeholder(work: &str) -> Run {
        let message = format!("The {work} did not finish; the command's own output says why.");
        Run::unfinished(Stack::default(), message)
    }

    /// Gives each listed stack a subfolder.
    pub fn begin_matrix(&mut self, listing: Listing) -> anyhow::Result<()> {
        for name in &listing.stacks {
            self.protect_inputs(&self.destination.of_stack(name))?;
        }
        self.destination.begin_matrix(&listing, &self.unfinished)?;
        self.listing = Some(listing);
        Ok(())
    }

    /// Saves the record of a matrix's stack, so that it outlives a run that is killed later.
    pub fn keep(&self, index: usize, file: &RunFile) {
        if let Some(listing) = &self.listing {
            // The final write reports whatever is wrong with the folder.
            _ = self.destination.of_stack(&listing.stacks[index]).write_record(file);
        }
    }

    /// Judges one run for each stack, and writes and prints the reports.
    pub fn finish(&self, runs: Vec<RunFile>, criteria: Criteria) -> anyhow::Result<Exit> {
        let judged = criteria.judge(runs, self.listing.as_ref())?;
        let written = self.write(&judged);
        let Console { format, verbose, quiet } = self.console;
        let Column { run, judgement, .. } = &judged.columns[0];
        let mut printed = Ok(());
        match (format, &self.listing) {
            (Some(format), None) => printed = libtest::print(run, judgement, format),
            (Some(format), Some(_)) => printed = libtest::print_matrix(&judged, format),
            (None, None) if quiet => tell_briefly(&View::of_run(run, judgement)),
            (None, Some(_)) if quiet => tell_briefly(&View::of_matrix(&judged)),
            (None, None) => output::say(&console::summary(run, judgement, verbose)),
            (None, Some(_)) => output::say(&matrix::summary(&judged, verbose)),
        }
        written?;
        if printed.is_err() || (judged.passed() && output::lost().is_some()) {
            self.retract()?;
        }
        printed?;
        Ok(Exit::of_matrix(&judged, self.destination.exit_of))
    }

    pub fn finish_fleet(&self, judged: &Fleet) -> anyhow::Result<Exit> {
        let written = self.destination.write_fleet(judged);
        if self.console.quiet {
            tell_briefly(&View::of_fleet(judged));
        } else {
            output::say(&fleet::summary(judged, self.console.verbose));
        }
        written?;
        let exit = judged.conclusion().into();
        if exit == Exit::Passed && output::lost().is_some() {
            self.retract()?;
        }
        Ok(exit)
    }

    /// Turns the finished reports red, since output was lost and the command exits 2. Records stay.
    fn retract(&self) -> anyhow::Result<()> {
        let message = "The command could not write to standard output, so it failed.";
        let failed = Run::unfinished(self.unfinished.stack.clone(), message.into());
        for name in self.listing.iter().flat_map(|listing| &listing.stacks) {
            self.destination.of_stack(name).without_record().begin(&failed)?;
        }
        self.destination.without_record().begin(&failed)
    }

    fn write(&self, judged: &Matrix) -> anyhow::Result<()> {
        if let (None, [only]) = (&self.listing, &judged.columns[..]) {
            return self.destination.write(&only.run, &only.judgement);
        }
        let mut written = Ok(());
        for Column { name, run, judgement } in &judged.columns {
            written = written.and(self.destination.of_stack(name).write(run, judgement));
        }
        // With a stack's report unwritten the command exits 2, so the top folder stays red.
        written?;
        self.destination.write_matrix(judged)
    }

    fn protect_inputs(&self, destination: &Destination) -> anyhow::Result<()> {
        for input in &self.inputs {
            ensure!(
                !destination.would_overwrite(input),
                "a report would overwrite {}; copy it elsewhere, or give the report another place",
                input.display()
            );
        }
        Ok(())
    }
}

fn tell_briefly(view: &View) {
    output::note(&console::warnings(&view.cautions));
    output::note(&console::warnings(&view.warnings));
    output::say(&console::brief(view));
}
