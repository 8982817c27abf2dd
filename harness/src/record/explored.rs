//! What a run's generated scenarios covered, and the statuses that they met.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

/// Rises whenever a seed gives other scenarios than it did.
pub const GENERATOR: u32 = 4;
/// The axis in the id of a finding, whose result follows those of the planned variants.
const FOUND: &str = "[found=";

/// By function and operation: the statuses given where the manual names none.
pub type Statuses = BTreeMap<String, BTreeSet<i32>>;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Explored {
    pub generator: u32,
    /// The cases whose scenarios ran.
    pub cases: BTreeSet<String>,
    /// That of `cuconform explore`. A fixed batch has none, nor have shards of several seeds.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seed: Option<u64>,
    pub scenarios: u64,
    /// A scenario may run in three forms.
    pub attempts: u64,
    pub seconds: f64,
    pub statuses: Statuses,
}

impl Explored {
    /// That of a whole run, from those of its shards.
    pub fn merge<'a>(shards: impl IntoIterator<Item = &'a Self>) -> Option<Self> {
        let mut shards = shards.into_iter();
        let mut whole = shards.next()?.clone();
        for shard in shards {
            whole.cases.extend(shard.cases.iter().cloned());
            whole.seed = whole.seed.filter(|_| whole.seed == shard.seed);
            whole.scenarios += shard.scenarios;
            whole.attempts += shard.attempts;
            whole.seconds += shard.seconds;
            for (situation, statuses) in &shard.statuses {
                whole.statuses.entry(situation.clone()).or_default().extend(statuses);
            }
        }
        Some(whole)
    }
}

pub fn finding_id(case: &str, name: &str) -> String {
    format!("{case}{FOUND}{name}]")
}

pub fn is_finding_id(id: &str) -> bool {
    id.contains(FOUND)
}

/// The tag of a finding's result.
pub const FOUND_TAG: &str = "found-by-explore";

impl super::VariantResult {
    /// Whether it is a finding among generated scenarios, and so no variant of the plan.
    pub(crate) fn was_found(&self) -> bool {
        self.tags.iter().any(|tag| tag == FOUND_TAG)
    }
}
