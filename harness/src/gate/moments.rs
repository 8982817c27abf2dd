//! Compares a time with the machine's speed taken out.
//!
//! The best samples miss a slowdown if the baseline met no quiet moment and the new run did. A spell
//! lasts for dozens of measurements, so those taken just before and after one tell how fast the
//! machine was then.

use crate::record::costs::middle;
use crate::record::series::{Conditions, Measurement};

/// How many of the nearest measurements are asked, and how many must agree within what ratio.
const WITNESSES: usize = 24;
const AGREEING: usize = 18;
const AGREEMENT: f64 = 1.25;
/// A time must itself be this much worse before its witnesses' gain is held against it. One that
/// waits for the GPU does not gain from a quieter processor.
const LEAST_RATIO: f64 = 1.2;
/// Fewer passes make too few pairs.
const MIN_PASSES: usize = 5;

/// One measurement in both runs.
pub struct Both<'a> {
    pub before: &'a Measurement,
    pub now: &'a Measurement,
    pub old_conditions: &'a Conditions,
    pub new_conditions: &'a Conditions,
}

/// A pass of the baseline, and one of the new run.
type Pair = (usize, usize);

impl Both<'_> {
    fn passes(&self) -> (usize, usize) {
        (self.before.passes(), self.now.passes())
    }

    fn values(&self, (old, new): Pair) -> [f64; 2] {
        [self.before.in_pass(old), self.now.in_pass(new)]
    }

    fn ratio(&self, pair: Pair) -> f64 {
        let [before, now] = self.values(pair);
        self.now.unit.worsening(before, now)
    }

    /// Whether it is a time of another variant that was taken in the same passes.
    fn is_witness_of(&self, subject: &Self) -> bool {
        self.now.unit.is_timed()
            && self.now.variant != subject.now.variant
            && self.passes() == subject.passes()
            // Each shard has its own passes, and its own conditions.
            && std::ptr::eq(self.old_conditions, subject.old_conditions)
            && std::ptr::eq(self.new_conditions, subject.new_conditions)
    }
}

/// What shows a time to be worse.
pub struct Evidence {
    /// Before and now.
    pub values: [f64; 2],
    /// How many times slower the baseline's machine was, if that is allowed for.
    pub handicap: Option<f64>,
}

/// Judges `all[at]` again, which passes by its `best` values, before and now. `all` is in the order of
/// measuring.
pub fn second_look(all: &[Both], at: usize, best: [f64; 2], factor: f64) -> Option<Evidence> {
    let subject = &all[at];
    let (old, new) = subject.passes();
    if !subject.now.unit.is_timed() || old.min(new) < MIN_PASSES {
        return None;
    }
    let ratio = subject.now.unit.worsening(best[0], best[1]);
    let pairs: Vec<Pair> = (0..old).flat_map(|i| (0..new).map(move |j| (i, j))).collect();
    let reaching = pairs.iter().filter(|&&pair| subject.ratio(pair) >= factor).count();
    // Nearly every measurement ends here, before the dear part.
    if reaching * 4 < pairs.len() && ratio < LEAST_RATIO {
        return None;
    }
    let witnesses = witnesses(all, at)?;
    let ratios = |pair| witnesses.iter().map(move |witness| witness.ratio(pair));
    // The pair at the lower quartile of those whose witnesses agree on a pace, if it reaches the factor.
    let worse_at = |pace_of: &dyn Fn(Pair) -> f64| {
        let mut agreed: Vec<_> = pairs.iter().map(|&pair| (pair, pace_of(pair))).collect();
        agreed.retain(|&(pair, pace)| {
            let near = pace / AGREEMENT..=pace * AGREEMENT;
            ratios(pair).filter(|ratio| near.contains(ratio)).count() >= AGREEING
        });
        if agreed.len() * 3 < pairs.len() {
            return None;
        }
        let net = |&(pair, pace): &(Pair, f64)| subject.ratio(pair) / pace;
        agreed.sort_by(|a, b| net(a).total_cmp(&net(b)));
        Some(agreed[(agreed.len() - 1) / 4]).filter(|quartile| net(quartile) >= factor)
    };
    if let Some((pair, _)) = worse_at(&|_| 1.0) {
        return Some(Evidence { values: subject.values(pair), handicap: None });
    }
    if ratio < LEAST_RATIO {
        return None;
    }
    let (pair, pace) = worse_at(&|pair| median(ratios(pair).collect()))?;
    Some(Evidence { values: best, handicap: Some(subject.ratio(pair) / pace / ratio) })
}

/// How many times better the median of these `ratios` is, if enough to hide a slowdown that
/// [`second_look`] cannot see either.
pub fn general_gain(ratios: Vec<f64>) -> Option<f64> {
    (ratios.len() >= WITNESSES).then(|| 1.0 / median(ratios)).filter(|&gain| gain >= LEAST_RATIO)
}

fn median(mut ratios: Vec<f64>) -> f64 {
    ratios.sort_by(f64::total_cmp);
    middle(&ratios)
}

/// `None` if there are too few.
fn witnesses<'b, 'a>(all: &'b [Both<'a>], at: usize) -> Option<Vec<&'b Both<'a>>> {
    let nearest_first = (1..all.len()).flat_map(|step| [at.checked_sub(step), Some(at + step)]);
    let others = nearest_first.filter_map(|index| all.get(index?));
    let found: Vec<_> = others.filter(|it| it.is_witness_of(&all[at])).take(WITNESSES).collect();
    (found.len() == WITNESSES).then_some(found)
}
