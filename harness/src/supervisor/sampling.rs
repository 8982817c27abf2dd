//! Decides when a run's measurements are sampled, and keeps the samples. No process is involved.
//!
//! One stack's times differ by half between processes and between moments. So the variants that
//! measure are run again in *passes*, each in a new worker, spread over the rest of the run.

use std::collections::BTreeMap;
use std::time::Duration;

use crate::plan::{Plan, Variant};
use crate::record::VariantResult;
use crate::record::costs::{Reading, Unit};
use crate::record::series::Measurement;

/// How many passes a run takes. While something looks worse, it takes up to twice as many more.
const PASSES: usize = 8;
/// How many it takes however slow they are.
const MIN_PASSES: usize = Measurement::MIN_SAMPLES;
/// Beyond those, passes stop when they have taken this long.
const BUDGET: Duration = Duration::from_secs(6);
/// A run is disturbed while this many times have a best sample that their second misses by this ratio.
const UNSETTLED_TIMES: usize = 5;
const UNSETTLED_RATIO: f64 = 1.4;

/// Where a variant is sampled.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Seat {
    /// In the worker of each pass.
    Shared,
    /// First in that worker, before CUDA has been started. Such variants take turns.
    First,
    /// In a process of its own, which is dear.
    Alone,
}

/// The variants of one pass, by their index in the plan.
#[derive(Debug, Default, PartialEq)]
pub struct Pass {
    pub first: Option<usize>,
    pub shared: Vec<usize>,
    /// Those of `shared` that look worse. Their times are taken several times more, after pauses.
    pub rechecked: Vec<usize>,
    pub alone: Vec<usize>,
}

#[derive(Default)]
pub struct Sampler {
    /// How many passes to take.
    wanted: usize,
    /// The variants that measure and have passed so far.
    subjects: BTreeMap<usize, Subject>,
    passes: usize,
    spent: Duration,
    /// Once passes are taken again: the variants that look worse.
    suspects: Option<Vec<usize>>,
}

struct Subject {
    id: String,
    digest: String,
    seat: Seat,
    measurements: Vec<Measurement>,
    /// How often it has run in this pass.
    runs: usize,
}

impl Seat {
    pub fn of(plan: &Plan, variant: &Variant) -> Self {
        if !variant.own_process {
            Self::Shared
        } else if plan.only_starts_cuda(variant) {
            Self::First
        } else {
            Self::Alone
        }
    }
}

impl Sampler {
    /// The simulator's times only test the harness, so it gets the fewest passes that serve.
    pub fn new(is_simulated: bool) -> Self {
        Self { wanted: if is_simulated { MIN_PASSES } else { PASSES }, ..Self::default() }
    }

    /// Takes on a variant that has passed and measured something.
    pub fn enlist(
        &mut self,
        index: usize,
        result: &VariantResult,
        seat: Seat,
        readings: &[Reading],
    ) {
        let (id, digest) = (result.id.clone(), result.digest.clone());
        self.subjects
            .insert(index, Subject { id, digest, seat, measurements: Vec::new(), runs: 0 });
        // What a warm worker measures depends on all that it has run before.
        if seat != Seat::Shared {
            self.add(index, readings);
        }
    }

    pub fn dismiss(&mut self, index: usize) {
        self.subjects.remove(&index);
    }

    pub fn add(&mut self, index: usize, readings: &[Reading]) {
        let Some(subject) = self.subjects.get_mut(&index) else { return };
        subject.runs += 1;
        let is_suspect = self.suspects.as_ref().map(|suspects| suspects.contains(&index));
        // Of a suspect's runs in a pass, the second is warm and still next to its neighbours'.
        let is_extra =
            is_suspect == Some(true) && subject.seat == Seat::Shared && subject.runs != 2;
        let Subject { id, digest, measurements, .. } = subject;
        for reading in readings {
            let known = measurements.iter().position(|known| known.name == reading.name);
            let at = known.unwrap_or_else(|| {
                measurements.push(Measurement::of(id.clone(), digest.clone(), reading));
                measurements.len() - 1
            });
            let measurement = &mut measurements[at];
            // Further digits would only make the record longer.
            let rounded = format!("{:.4e}", reading.value).parse::<f64>();
            let value = rounded.ok().filter(|it| it.is_finite()).unwrap_or(reading.value);
            match is_suspect {
                None => measurement.samples.push(value),
                Some(_) if is_extra => measurement.extra.push(value),
                Some(_) => measurement.again.push(value),
            }
        }
    }

    pub fn measurements(&self) -> Vec<Measurement> {
        self.subjects.values().flat_map(|subject| subject.measurements.clone()).collect()
    }

    pub fn is_idle(&self) -> bool {
        self.subjects.is_empty()
    }

    /// Whether to take a pass when this share of the time to spread them over has gone by.
    pub fn is_due(&self, progress: f64) -> bool {
        let next = self.spent.checked_div(self.passes as u32).unwrap_or_default();
        // Passes that are this slow wait until it is known whether the machine is busy.
        let is_affordable = next * MIN_PASSES as u32 <= BUDGET && self.spent + next <= BUDGET;
        !self.is_idle()
            && is_affordable
            && self.passes as f64 <= progress * (self.wanted - 1) as f64
    }

    pub fn lacks_passes(&self) -> bool {
        !self.is_idle() && (self.passes < MIN_PASSES || self.is_due(1.0))
    }

    /// Whether to take a pass beyond the usual ones, up to as many again. Where many times have met
    /// only one quiet moment, some have met none, and would spoil both a baseline and a verdict.
    pub fn is_disturbed(&self) -> bool {
        let is_unsettled = |it: &&Measurement| {
            it.level().is_some_and(|at| it.unit.worsening(at.best, at.second) >= UNSETTLED_RATIO)
        };
        let shared = self.subjects.values().filter(|subject| subject.seat == Seat::Shared);
        let unsettled = shared.flat_map(|subject| &subject.measurements).filter(is_unsettled);
        (PASSES..2 * PASSES).contains(&self.passes)
            && self.spent < 2 * BUDGET
            && unsettled.count() >= UNSETTLED_TIMES
    }

    /// From here on passes are counted anew, and their samples are kept apart.
    pub fn suspect(&mut self, suspects: Vec<usize>) {
        if self.suspects.replace(suspects).is_none() {
            (self.passes, self.spent, self.wanted) = (0, Duration::ZERO, 2 * self.wanted);
        }
    }

    /// All shared variants are in it, so that each runs after the same others as in the baseline.
    /// A suspect runs twice, in case the baseline had other variants that warmed the stack for it.
    pub fn next_pass(&self) -> Pass {
        let (mut pass, mut firsts) = (Pass::default(), Vec::new());
        for (&index, subject) in &self.subjects {
            let is_suspect = self.suspects.as_ref().map(|suspects| suspects.contains(&index));
            match subject.seat {
                Seat::Shared if is_suspect == Some(true) => {
                    pass.shared.extend([index, index]);
                    pass.rechecked.push(index);
                }
                Seat::Shared => pass.shared.push(index),
                Seat::First if is_suspect != Some(false) => firsts.push(index),
                Seat::Alone if is_suspect == Some(true) => pass.alone.push(index),
                Seat::First | Seat::Alone => {}
            }
        }
        pass.first = self.passes.checked_rem(firsts.len()).map(|turn| firsts[turn]);
        pass
    }

    pub fn count_pass(&mut self, took: Duration) {
        self.passes += 1;
        self.spent += took;
        self.subjects.values_mut().for_each(|subject| subject.runs = 0);
    }

    /// The variants that the passes have left with too few samples, once for each that they lack.
    pub fn shortfall(&self) -> Vec<usize> {
        let mut lacking = Vec::new();
        for (&index, subject) in self.subjects.iter().filter(|(_, it)| it.seat != Seat::Shared) {
            let timed = subject.measurements.iter().filter(|it| it.unit != Unit::Bytes);
            let taken = timed.map(|it| it.samples.len()).max().unwrap_or(MIN_PASSES);
            lacking.extend((taken..MIN_PASSES).map(|_| index));
        }
        lacking
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn reading(unit: Unit, value: f64) -> Reading {
        Reading { name: "it".into(), unit, functions: Vec::new(), factor: None, value }
    }

    fn sampler(seats: &[(Seat, Unit)]) -> Sampler {
        let mut sampler = Sampler::new(false);
        for (index, (seat, unit)) in seats.iter().cloned().enumerate() {
            let result = VariantResult::new("a/b".into(), crate::record::Status::Pass);
            sampler.enlist(index, &result, seat, &[reading(unit, 1.0)]);
        }
        sampler
    }

    /// After which of 70 variants the passes are taken, if each takes this long.
    fn moments(milliseconds: u64) -> (Vec<usize>, Sampler) {
        let (mut sampler, mut moments) =
            (sampler(&[(Seat::Shared, Unit::Nanoseconds)]), Vec::new());
        for done in 0..=70 {
            if sampler.is_due(done as f64 / 70.0) {
                sampler.count_pass(Duration::from_millis(milliseconds));
                moments.push(done);
            }
        }
        (moments, sampler)
    }

    #[test]
    fn passes_are_spread_over_the_run() {
        let (moments, sampler) = moments(400);
        assert_eq!(moments, [0, 10, 20, 30, 40, 50, 60, 70]);
        assert!(!sampler.lacks_passes());
    }

    #[test]
    fn slow_passes_are_fewer_but_still_owed() {
        let (taken, sampler) = moments(1500);
        assert_eq!((taken.len(), sampler.lacks_passes()), (4, false));
        let (taken, sampler) = moments(20_000);
        assert_eq!((taken.len(), sampler.lacks_passes()), (1, true));
    }

    /// How many passes are taken if of `count` times only the samples at `quiet` are undisturbed.
    fn passes_with(count: usize, quiet: &[usize]) -> usize {
        let mut sampler = sampler(&vec![(Seat::Shared, Unit::Nanoseconds); count]);
        while sampler.lacks_passes() || sampler.is_disturbed() {
            let value = if quiet.contains(&sampler.passes) { 500.0 } else { 1000.0 };
            (0..count).for_each(|index| sampler.add(index, &[reading(Unit::Nanoseconds, value)]));
            sampler.count_pass(Duration::from_millis(500));
        }
        sampler.passes
    }

    #[test]
    fn a_disturbed_run_goes_on_until_its_best_times_are_met_again() {
        assert_eq!(passes_with(5, &[2, 6]), 8);
        assert_eq!(passes_with(5, &[2, 10]), 11);
        assert_eq!(passes_with(5, &[2]), 16);
        assert_eq!(passes_with(4, &[2]), 8);
    }

    #[test]
    fn a_suspect_keeps_one_sample_a_pass_in_step_with_the_others() {
        let mut sampler = sampler(&vec![(Seat::Shared, Unit::Nanoseconds); 2]);
        sampler.suspect(vec![0]);
        let mut clock = 0.0;
        for _ in 0..2 {
            let pass = sampler.next_pass();
            for index in pass.shared.into_iter().chain(pass.rechecked) {
                clock += 1.0;
                sampler.add(index, &[reading(Unit::Nanoseconds, clock)]);
            }
            sampler.count_pass(Duration::ZERO);
        }
        let [suspect, other] = &sampler.measurements()[..] else { panic!("two are measured") };
        assert_eq!([&suspect.again, &other.again], [&[2.0, 6.0], &[3.0, 7.0]]);
        assert_eq!((&suspect.extra[..], other.extra.len()), (&[1.0, 4.0, 5.0, 8.0][..], 0));
    }

    #[test]
    fn a_process_of_its_own_is_spent_only_on_times_and_on_suspects() {
        let time = |seat| (seat, Unit::Nanoseconds);
        let [shared, first, alone] = [Seat::Shared, Seat::First, Seat::Alone].map(time);
        let mut sampler =
            sampler(&[shared, first.clone(), first, alone, (Seat::Alone, Unit::Bytes)]);
        assert_eq!(sampler.shortfall(), [1, 1, 2, 2, 3, 3]);
        sampler.count_pass(Duration::ZERO);
        assert_eq!(
            sampler.next_pass(),
            Pass { first: Some(2), shared: vec![0], ..Pass::default() }
        );
        sampler.suspect(vec![0, 1, 4]);
        assert_eq!(
            sampler.next_pass(),
            Pass { first: Some(1), shared: vec![0, 0], rechecked: vec![0], alone: vec![4] }
        );
    }
}
