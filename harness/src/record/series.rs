//! The measurements of a run, as `run.json` holds them.

use serde::{Deserialize, Serialize};

use super::costs::{Reading, Unit, middle};

/// What was measured on one machine in one run. A merged record has one for each shard.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Series {
    pub conditions: Conditions,
    pub measurements: Vec<Measurement>,
}

/// What decides a time besides the stack.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Conditions {
    /// The processor's model.
    pub cpu: String,
    /// Whether cuconform was built with optimisation.
    pub optimized: bool,
    /// What else kept the GPU or the processor busy.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub busy: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Measurement {
    /// The id of its variant.
    pub variant: String,
    /// That of its variant: other steps measure something else.
    #[serde(default)]
    pub digest: String,
    pub name: String,
    pub unit: Unit,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub functions: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub factor: Option<f64>,
    /// One from each process.
    pub samples: Vec<f64>,
    /// One from each further process, taken because something looked worse than in the baseline.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub again: Vec<f64>,
    /// The other samples from those processes, if it was this variant that looked worse.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub extra: Vec<f64>,
}

/// What a measurement's samples come to.
#[derive(Debug, Clone, Copy)]
pub struct Level {
    pub best: f64,
    /// The second best. A median would be a slow one whenever half of the samples are disturbed.
    pub second: f64,
}

impl Level {
    /// Its own value and that of `now`: the two best or the two second best, whichever show less of
    /// a change. If they disagree about its direction, those that show an improvement.
    pub fn nearer_pair(self, now: Self, unit: &Unit) -> [f64; 2] {
        let ratio = |[before, now]: &[f64; 2]| unit.worsening(*before, *now);
        let mut pairs = [[self.best, now.best], [self.second, now.second]];
        pairs.sort_by(|a, b| ratio(a).total_cmp(&ratio(b)));
        if ratio(&pairs[1]) <= 1.0 { pairs[1] } else { pairs[0] }
    }
}

impl Measurement {
    /// Fewer samples of a time say too little.
    pub const MIN_SAMPLES: usize = 3;

    /// With no sample yet.
    pub fn of(variant: String, digest: String, reading: &Reading) -> Self {
        let Reading { name, unit, functions, factor, .. } = reading.clone();
        let (samples, again, extra) = (Vec::new(), Vec::new(), Vec::new());
        Self { variant, digest, name, unit, functions, factor, samples, again, extra }
    }

    /// How many passes gave it a sample.
    pub fn passes(&self) -> usize {
        self.samples.len() + self.again.len()
    }

    /// The sample of one of those.
    pub fn in_pass(&self, pass: usize) -> f64 {
        match pass.checked_sub(self.samples.len()) {
            None => self.samples[pass],
            Some(further) => self.again[further],
        }
    }

    /// All samples, the best first.
    pub fn ranked(&self) -> Vec<f64> {
        self.unit.ranked([&self.samples[..], &self.again, &self.extra].concat())
    }

    /// `None` if it has no sample.
    pub fn level(&self) -> Option<Level> {
        let ranked = self.ranked();
        // Whatever disturbs a time makes it worse, but an amount can err either way.
        match ranked[..] {
            [] => None,
            [best, second, ..] if self.unit.is_timed() => Some(Level { best, second }),
            _ => Some(Level { best: middle(&ranked), second: middle(&ranked) }),
        }
    }
}
