//! What every report says of one variant: a line that sums it up, and its full story.

use std::borrow::Cow;

use super::claim::Claim;
use crate::gate::costs::Cost;
use crate::gate::{Harm, Judged, Judgement, Verdict};
use crate::record::{self, Call, Failure, Run, Status, VariantResult};
use crate::report::text;

/// A judged variant, with its result unless it is missing.
#[derive(Clone, Copy)]
pub struct Variant<'a> {
    pub judged: &'a Judged,
    pub result: Option<&'a VariantResult>,
    /// Its measurements that are too much worse than the baseline's.
    pub costs: &'a [Cost],
    /// That of its case, unless the record is older than claims.
    pub claimed: Option<&'a record::Claim>,
}

/// A verdict in the three words that test runners know.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    Pass,
    Skip,
    Fail,
}

/// One line of a variant's story, safe to show. The label is empty where an entry goes on.
pub struct Line {
    pub label: &'static str,
    pub text: String,
}

/// The width of the longest label.
pub const LABEL_WIDTH: usize = 8;

impl<'a> Variant<'a> {
    /// In the order of the judgement.
    pub fn all(run: &'a Run, judgement: &'a Judgement) -> impl Iterator<Item = Self> {
        let judged = judgement.variants.iter().enumerate();
        judged.map(|(index, judged)| Self {
            judged,
            result: run.results.get(index),
            costs: judgement.costs.worse_in(&judged.id),
            claimed: judgement.sections.claim(&judged.id),
        })
    }

    pub fn status(self) -> &'static str {
        self.result.map_or("missing", |result| result.status.name())
    }

    pub fn failure(self) -> Option<&'a Failure> {
        self.result?.failure.as_deref()
    }

    pub fn reason(self) -> Option<&'a str> {
        self.result?.reason.as_deref()
    }

    pub fn harm(self) -> Option<Harm> {
        Harm::of(self.judged, self.result, !self.costs.is_empty())
    }

    /// Its case's claim, if it is in doubt.
    pub fn claim(self) -> Option<Claim<'a>> {
        let is_doubted = self.failure().is_some()
            || !self.costs.is_empty()
            || self.judged.verdict == Verdict::Drifted;
        self.claimed.filter(|_| is_doubted).map(Claim)
    }

    pub fn claim_lines(self) -> Vec<Line> {
        let mut story = Story(Vec::new());
        for (label, entries) in self.claim().map(Claim::entries).into_iter().flatten() {
            story.add(label, entries);
        }
        story.0
    }

    pub fn mark(self) -> Mark {
        match self.result {
            _ if self.judged.verdict.blocks() => Mark::Fail,
            Some(result) if result.status == Status::Pass => Mark::Pass,
            _ => Mark::Skip,
        }
    }

    /// What happened, in one safe line.
    pub fn outcome(self) -> String {
        let drifts = || self.judged.drifts.iter().map(ToString::to_string).collect::<Vec<_>>();
        let outcome = match (self.result, self.failure()) {
            (None, _) => "in the baseline, and not in this run".into(),
            _ if !self.costs.is_empty() => self.cost_lines().join("; "),
            _ if self.judged.verdict == Verdict::Drifted && !self.judged.drifts.is_empty() => {
                drifts().join("; ")
            }
            (_, Some(failure @ Failure { file, line, step, expected, actual, .. })) => {
                let whose = if failure.case_at_fault {
                    "a mistake in the case: "
                } else if failure.is_in_clean_up() {
                    "in clean-up, after every check had passed: "
                } else {
                    ""
                };
                format!(
                    "{file}:{line}: {step}: {whose}expected {}, got {}",
                    expected.text(),
                    actual.text()
                )
            }
            (Some(result), None) => result.reason.clone().unwrap_or_else(|| drifts().join("; ")),
        };
        text::line(&outcome).into_owned()
    }

    /// The outcome, after the verdict where that adds something.
    pub fn message(self) -> String {
        let verdict = match (self.judged.verdict, &self.judged.waiver) {
            (Verdict::Known | Verdict::Failed, Some(defect)) => {
                text::line(&defect.reason).into_owned()
            }
            (Verdict::Failed | Verdict::Skipped | Verdict::Passed, _) => return self.outcome(),
            (Verdict::Waived, Some(waiver)) => {
                format!("waived: {}", text::line(&waiver.to_string()))
            }
            (Verdict::Known, _) => "known, the same in the baseline".into(),
            (Verdict::Regressed, _) if !self.costs.is_empty() => "costs more".into(),
            (Verdict::Regressed, _) => format!("regressed from pass to {}", self.status()),
            (verdict, _) => verdict.name().into(),
        };
        format!("{verdict}: {}", self.outcome())
    }

    /// Where it went wrong, and in which mixes: what its finding's cause leaves unsaid.
    pub fn evidence(self) -> Vec<String> {
        let outcome = self.failure().map(|_| self.outcome());
        let pattern = self.judged.pattern.as_ref().map(|pattern| pattern.sentence.clone());
        outcome.into_iter().chain(pattern).chain(self.cost_lines()).collect()
    }

    fn cost_lines(self) -> Vec<String> {
        self.costs.iter().map(ToString::to_string).collect()
    }

    /// How it differs from the baseline, where its finding's cause does not say so.
    pub fn changes(self) -> Vec<String> {
        let Judged { verdict, drifts, before, .. } = self.judged;
        match verdict {
            Verdict::Fixed | Verdict::Changed | Verdict::Drifted if drifts.is_empty() => {
                before.iter().map(|before| format!("was {before}")).collect()
            }
            Verdict::Changed | Verdict::Drifted => Vec::new(),
            _ => drifts.iter().map(ToString::to_string).collect(),
        }
    }

    /// Everything that is known, with at most the last `limit` calls and lines of output.
    pub fn story(self, limit: usize) -> Vec<Line> {
        let mut story = self.claim_lines();
        story.append(&mut self.events(limit));
        story
    }

    /// The story after the claim.
    fn events(self, limit: usize) -> Vec<Line> {
        let mut story = Story(Vec::new());
        let Self { judged, result, .. } = self;
        if let Some(failure) = self.failure() {
            story.add("at", [format!("{}:{}", failure.file, failure.line)]);
            story.add("step", [&failure.step]);
            story.add("within", &failure.within);
            story.add("expected", [failure.expected.text()]);
            story.add("actual", [failure.actual.text()]);
        }
        story.add("reason", self.reason());
        story.add("costs", self.cost_lines());
        story.add("harm", self.harm().map(|harm| format!("{}: {}", harm.name(), harm.meaning())));
        story.add("mixes", judged.pattern.as_ref().map(|pattern| &pattern.sentence));
        if !matches!(judged.verdict, Verdict::Passed | Verdict::Skipped) {
            story.add("baseline", judged.before.as_ref().map(ToString::to_string));
            story.add("note", judged.case_changed.then_some("the case changed since the baseline"));
        }
        story.add("changed", judged.drifts.iter().map(ToString::to_string));
        match &judged.waiver {
            Some(defect) if defect.is_defect => story.add("defect", [&defect.reason]),
            Some(waiver) => story.add("waiver", [format!("{waiver} [{}]", waiver.place)]),
            None => {}
        }
        let Some(result) = result else { return story.0 };
        let observed = result.observations.iter();
        story.add("observed", observed.map(|(name, value)| format!("{name} = {}", value.text())));
        if let Some(failure) = self.failure() {
            let mut calls = calls(failure);
            if self.harm() == Some(Harm::Leak) {
                calls.drain(..calls.len() - period(&failure.calls));
            }
            story.add("calls", tail(calls, limit));
        }
        // The bar keeps a library's line from being read as a command by a CI system.
        let output = result.output.lines().map(|line| format!("| {line}"));
        story.add("output", tail(output.collect(), limit));
        if let Some(failure) = self.failure() {
            story.add("note", failure.remarks());
            story.add("rerun", [&failure.rerun]);
        }
        story.0
    }

    /// The whole story as plain text.
    pub fn plain_story(self) -> String {
        plain(self.story(usize::MAX))
    }

    /// The same, for a report that shows the claim in its own way.
    pub fn plain_events(self) -> String {
        plain(self.events(usize::MAX))
    }
}

fn plain(lines: Vec<Line>) -> String {
    lines.iter().map(|Line { label, text }| format!("{label:LABEL_WIDTH$}  {text}\n")).collect()
}

struct Story(Vec<Line>);

impl Story {
    fn add(&mut self, mut label: &'static str, entries: impl IntoIterator<Item: AsRef<str>>) {
        for entry in entries {
            for text in text::lines(entry.as_ref()).map(Cow::into_owned) {
                self.0.push(Line { label: std::mem::take(&mut label), text });
            }
        }
    }
}

fn calls(failure: &Failure) -> Vec<String> {
    let callers = failure.callers();
    let mut lines = Vec::new();
    for (at, Call { line, function, arguments, result }) in failure.calls.iter().enumerate() {
        let caller = callers.get(at).map(|caller| format!(", {caller}")).unwrap_or_default();
        let end = match result.as_deref() {
            Some("") => String::new(),
            Some(result) => format!(" = {result}"),
            None if failure.is_missing_symbol() && failure.function.as_ref() == Some(function) => {
                " could not be made".to_owned()
            }
            None => " did not return".to_owned(),
        };
        lines.push(format!("line {line}{caller}: {function}({arguments}){end}"));
    }
    lines
}

/// After how many calls they repeat, as the rounds of a leak do. Their number, if they do not.
fn period(calls: &[Call]) -> usize {
    let is_alike = |(a, b): (&Call, &Call)| a.line == b.line && a.function == b.function;
    let repeats = |&after: &usize| calls.iter().zip(&calls[after..]).all(is_alike);
    (1..=calls.len() / 2).find(repeats).unwrap_or(calls.len())
}

fn tail(mut lines: Vec<String>, limit: usize) -> Vec<String> {
    let extra = lines.len().saturating_sub(limit);
    if extra > 1 {
        lines.splice(..extra, [format!("({extra} earlier ones are in the reports)")]);
    }
    lines
}
