//! Compares a time at moments when the machine was as fast on both sides.
//!
//! The best samples miss a slowdown if the baseline met no quiet moment and the new run did. A spell
//! lasts for dozens of measurements, so those taken just before and after one tell how fast the
//! machine was then.

use crate::record::series::{Conditions, Measurement};

/// How many of the nearest measurements are asked, and how many must agree within what ratio.
const WITNESSES: usize = 24;
const AGREEING: usize = 18;
const AGREEMENT: f64 = 1.25;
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

/// The values before and now that show `all[at]` to be worse by `factor`, if it is so in three quarters
/// of the pairs of passes that its witnesses find alike. Those must be a third of all pairs.
/// `all` is in the order of measuring.
pub fn worse_when_alike(all: &[Both], at: usize, factor: f64) -> Option<[f64; 2]> {
    let subject = &all[at];
    let (old, new) = subject.passes();
    if !subject.now.unit.is_timed() || old.min(new) < MIN_PASSES {
        return None;
    }
    let mut pairs: Vec<Pair> = (0..old).flat_map(|i| (0..new).map(move |j| (i, j))).collect();
    // Nearly every measurement ends here, before the dear part.
    if pairs.iter().filter(|&&pair| subject.ratio(pair) >= factor).count() * 4 < old * new {
        return None;
    }
    let witnesses = witnesses(all, at)?;
    pairs.retain(|&pair| {
        let ratios = witnesses.iter().map(|witness| witness.ratio(pair));
        ratios.filter(|ratio| (1.0 / AGREEMENT..=AGREEMENT).contains(ratio)).count() >= AGREEING
    });
    if pairs.len() * 3 < old * new {
        return None;
    }
    pairs.sort_by(|&a, &b| subject.ratio(a).total_cmp(&subject.ratio(b)));
    let quartile = pairs[(pairs.len() - 1) / 4];
    (subject.ratio(quartile) >= factor).then(|| subject.values(quartile))
}

/// `None` if there are too few.
fn witnesses<'b, 'a>(all: &'b [Both<'a>], at: usize) -> Option<Vec<&'b Both<'a>>> {
    let nearest_first = (1..all.len()).flat_map(|step| [at.checked_sub(step), Some(at + step)]);
    let others = nearest_first.filter_map(|index| all.get(index?));
    let found: Vec<_> = others.filter(|it| it.is_witness_of(&all[at])).take(WITNESSES).collect();
    (found.len() == WITNESSES).then_some(found)
}
