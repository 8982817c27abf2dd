//! Holds a run's measurements against the baseline's.
//!
//! A measurement is only as much worse as both its best and its second-best sample say. Slow
//! processes move neither, and one lucky process in the baseline moves only the first. A time that
//! passes by those gets a second look, at the [`moments`](super::moments) of its samples.

use std::collections::BTreeSet;
use std::fmt;

use rustc_hash::FxHashMap;

use super::moments::{Both, Evidence, general_gain, second_look};
use super::{Baseline, Judged, Verdict};
use crate::record::costs::Unit;
use crate::record::series::{Conditions, Level, Measurement, Series};
use crate::record::{Run, Sections, Stack, Status};

/// How many times worse a measurement may get, unless a case or `--cost-factor` says otherwise.
pub const DEFAULT_FACTOR: f64 = 1.5;

/// The measurements of one run.
#[derive(Clone, Copy)]
pub struct Side<'a> {
    pub stack: &'a Stack,
    pub series: &'a [Series],
}

#[derive(Debug, Default)]
pub struct Costs {
    /// Those that both runs have, the worst first.
    pub compared: Vec<Cost>,
    /// Those of them that block unless they are waived, by variant and then the worst first.
    pub worse: Vec<Cost>,
    /// Why some could not be compared, or judged.
    pub warnings: Vec<String>,
}

/// One measurement, before and now.
#[derive(Debug, Clone)]
pub struct Cost {
    pub variant: String,
    pub name: String,
    pub functions: Vec<String>,
    pub unit: Unit,
    pub before: f64,
    pub now: f64,
    /// How many times worse it is. Below 1 it is better.
    pub ratio: f64,
    /// How many times slower the baseline's machine was, if `ratio` allows for that.
    pub handicap: Option<f64>,
    /// The same for the best and the worst new sample, against `before`.
    pub spread: [f64; 2],
    /// The ratio from which it blocks. Absent if the two sides cannot be held against each other.
    pub factor: Option<f64>,
    pub samples: usize,
    /// How many of them were taken to see whether it stays so.
    pub again: usize,
}

/// Compares what the variants that passed have measured. One that costs more has regressed.
pub(super) fn apply(
    baseline: &Baseline,
    run: &Run,
    sections: &Sections,
    variants: &mut [Judged],
) -> Costs {
    let mut passed = FxHashMap::default();
    for (index, result) in run.results.iter().enumerate() {
        if result.status == Status::Pass {
            passed.insert(result.id.as_str(), index);
        }
    }
    // `compare` may have narrowed the run, and a variant may have failed as its process ended.
    let mut series = sections.costs.clone();
    for Series { measurements, .. } in &mut series {
        measurements.retain(|it| passed.contains_key(it.variant.as_str()));
    }
    let mut costs = baseline.costs(&run.stack, &series, sections);
    if run.stopped.is_none() {
        let is_unchanged = |id: &str| passed.get(id).is_some_and(|&at| !variants[at].case_changed);
        costs.note_lost(baseline.side(), Side { stack: &run.stack, series: &series }, is_unchanged);
    }
    for cost in &costs.worse {
        // One that has drifted blocks already, and a waiver of its costs must not hide that.
        let verdict = &mut variants[passed[cost.variant.as_str()]].verdict;
        if *verdict != Verdict::Drifted {
            *verdict = Verdict::Regressed;
        }
    }
    costs
}

impl Costs {
    /// `sections` are the new run's, and tell what ids its variants had. `flag` is `--cost-factor`.
    pub fn of(old: Side, new: Side, sections: &Sections, flag: Option<f64>) -> Self {
        let mut costs = Self::default();
        if old.series.is_empty() && new.measurements().next().is_some() && !new.stack.simulated {
            costs
                .warnings
                .push("the baseline holds no measurements, so no cost was compared".into());
        }
        let all = in_both(old, new, sections);
        let mut obstacles: Vec<(String, usize)> = Vec::new();
        for (at, &Both { before, now, old_conditions, new_conditions }) in all.iter().enumerate() {
            let factor = factor_of(now, new.stack, flag);
            let Some(mut cost) = before.level().and_then(|it| Cost::against(it, now, factor))
            else {
                continue;
            };
            if !cost.is_worse()
                && let Some(evidence) =
                    factor.and_then(|it| second_look(&all, at, [cost.before, cost.now], it))
            {
                cost = Cost::between(evidence, now, factor);
            }
            let obstacle = gpu_obstacle(old.stack, new.stack)
                .or_else(|| obstacle(old_conditions, new_conditions, &now.unit))
                .or_else(|| sample_obstacle(before, now));
            let obstacle = match factor {
                Some(_) => obstacle,
                None => Some("the simulator's are judged only with --cost-factor".into()),
            };
            if let Some(obstacle) = obstacle {
                cost.factor = None;
                match obstacles.iter_mut().find(|(known, _)| *known == obstacle) {
                    Some((_, count)) => *count += 1,
                    None => obstacles.push((obstacle, 1)),
                }
            }
            costs.compared.push(cost);
        }
        for (obstacle, count) in obstacles {
            let all = costs.compared.len();
            let warning =
                format!("COSTS WERE NOT JUDGED ({count} of {all} measurements): {obstacle}");
            costs.warnings.push(warning);
        }
        costs.note_slow_baseline();
        costs.compared.sort_by(|a, b| b.ratio.total_cmp(&a.ratio));
        costs.worse = costs.compared.iter().filter(|cost| cost.is_worse()).cloned().collect();
        costs.worse.sort_by(|a, b| a.variant.cmp(&b.variant));
        costs
    }

    pub fn worse_in(&self, variant: &str) -> &[Cost] {
        let rest =
            &self.worse[self.worse.partition_point(|cost| cost.variant.as_str() < variant)..];
        &rest[..rest.partition_point(|cost| cost.variant == variant)]
    }

    /// What a variant's finding is named after, if its measurements are why it blocks.
    pub fn cause(&self, variant: &str) -> Option<String> {
        let worst = self.worse_in(variant).first()?;
        let subject = match &worst.functions[..] {
            [] => worst.name.clone(),
            functions => functions.join(" + "),
        };
        Some(format!("{subject} costs more"))
    }

    fn note_slow_baseline(&mut self) {
        let times = self.compared.iter().filter(|it| it.factor.is_some() && it.unit.is_timed());
        if let Some(gain) = general_gain(times.map(|it| it.ratio).collect()) {
            self.warnings.push(format!(
                "times are {gain:.2}× better than the baseline's at the median. Unless the stack \
                 got faster, the baseline's machine was slow and can hide a slowdown: record it again"
            ));
        }
    }

    /// Warns of the variants that pass on both sides, yet no longer measure what they did.
    fn note_lost(&mut self, old: Side, new: Side, is_unchanged: impl Fn(&str) -> bool) {
        let kept: BTreeSet<_> = new.measurements().map(|(_, it)| (&it.variant, &it.name)).collect();
        let mut lost = old.measurements().map(|(_, it)| it);
        if let Some(first) =
            lost.find(|it| !kept.contains(&(&it.variant, &it.name)) && is_unchanged(&it.variant))
        {
            self.warnings.push(format!(
                "this run lacks measurements that the baseline has, such as `{}` of {}",
                first.name, first.variant
            ));
        }
    }
}

impl<'a> Side<'a> {
    pub fn measurements(self) -> impl Iterator<Item = (&'a Conditions, &'a Measurement)> {
        (self.series.iter())
            .flat_map(|series| series.measurements.iter().map(|it| (&series.conditions, it)))
    }
}

impl Cost {
    /// `None` if the measurement has no sample.
    pub fn against(old: Level, new: &Measurement, factor: Option<f64>) -> Option<Self> {
        let values = old.nearer_pair(new.level()?, &new.unit);
        Some(Self::between(Evidence { values, handicap: None }, new, factor))
    }

    fn between(evidence: Evidence, new: &Measurement, factor: Option<f64>) -> Self {
        let Evidence { values: [before, now], handicap } = evidence;
        let ranked = new.ranked();
        let ratio = |value| new.unit.worsening(before, value) * handicap.unwrap_or(1.0);
        Self {
            variant: new.variant.clone(),
            name: new.name.clone(),
            functions: new.functions.clone(),
            unit: new.unit.clone(),
            before,
            now,
            ratio: ratio(now),
            handicap,
            spread: [ratio(ranked[0]), ratio(ranked[ranked.len() - 1])],
            factor,
            samples: ranked.len(),
            again: new.again.len() + new.extra.len(),
        }
    }

    pub fn is_worse(&self) -> bool {
        self.factor.is_some_and(|factor| self.ratio >= factor)
    }

    /// Why the ratio is not that of its two values, if it is not.
    pub fn allowance(&self) -> Option<String> {
        self.handicap.map(|it| format!("at a moment when the machine was {it:.2}× slower"))
    }
}

impl fmt::Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.name)?;
        if !self.functions.is_empty() {
            write!(f, " ({})", self.functions.join(", "))?;
        }
        let [before, now] = [self.before, self.now].map(|value| self.unit.show(value));
        write!(f, " is {:.2}× worse, {now} against {before}", self.ratio)?;
        if let Some(allowance) = self.allowance() {
            write!(f, " {allowance}")?;
        }
        write!(f, ", over {} samples", self.samples)?;
        if self.again > 0 {
            write!(f, ", {} of them taken to check that", self.again)?;
        }
        Ok(())
    }
}

/// The measurements that both runs have, in the new one's order.
fn in_both<'a>(old: Side<'a>, new: Side<'a>, sections: &Sections) -> Vec<Both<'a>> {
    let earlier: FxHashMap<_, _> = (old.measurements())
        .map(|(conditions, it)| ((it.variant.as_str(), it.name.as_str()), (conditions, it)))
        .collect();
    let both = |(new_conditions, now): (_, &'a Measurement)| {
        let ids: Vec<_> = sections.all_ids(&now.variant).collect();
        let &(old_conditions, before) =
            ids.iter().find_map(|id| earlier.get(&(&**id, now.name.as_str())))?;
        (before.unit == now.unit).then_some(Both { before, now, old_conditions, new_conditions })
    };
    new.measurements().filter_map(both).collect()
}

/// The case's factor or the `flag`'s, and the larger if there are both. The simulator's speed says
/// nothing about CUDA, so it has no default.
pub fn factor_of(measurement: &Measurement, stack: &Stack, flag: Option<f64>) -> Option<f64> {
    let given = measurement.factor.into_iter().chain(flag).reduce(f64::max);
    given.or((!stack.simulated).then_some(DEFAULT_FACTOR))
}

/// One is enough of an amount of memory.
pub fn has_enough_samples(measurement: &Measurement) -> bool {
    measurement.unit == Unit::Bytes || measurement.passes() >= Measurement::MIN_SAMPLES
}

fn gpu_obstacle(old: &Stack, new: &Stack) -> Option<String> {
    let (before, now) = old.gpu.as_ref().zip(new.gpu.as_ref())?;
    // The name comes from the stack. The same card under another name is no other model.
    (before.name != now.name && before.uuid != now.uuid)
        .then(|| format!("the baseline ran on another GPU model: {}", before.name))
}

fn obstacle(old: &Conditions, new: &Conditions, unit: &Unit) -> Option<String> {
    if let Some(activity) = &new.busy {
        Some(format!("the machine was busy: {activity}"))
    } else if let Some(activity) = &old.busy {
        Some(format!("the baseline's machine was busy, so record it again: {activity}"))
    } else if *unit == Unit::Bytes {
        None
    } else if old.cpu != new.cpu {
        Some(format!("the baseline ran on another processor: {}, not {}", old.cpu, new.cpu))
    } else if old.optimized != new.optimized {
        Some("only one of the two runs was made by an optimised build of cuconform".into())
    } else {
        None
    }
}

fn sample_obstacle(old: &Measurement, new: &Measurement) -> Option<String> {
    if old.digest != new.digest {
        Some("their cases have changed since the baseline".into())
    } else if !has_enough_samples(old) || !has_enough_samples(new) {
        Some(format!("one side has fewer than {} samples", Measurement::MIN_SAMPLES))
    } else {
        None
    }
}
