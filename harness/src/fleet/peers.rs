//! Finds the nodes whose measurements are worse than those of their peers.
//!
//! Peers have the same GPU model, processor and runtime, and were not busy. This needs no baseline,
//! and fails no node: it shows where to look.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

use rustc_hash::FxHashMap;

use super::{Node, Record};
use crate::gate::costs::{Cost, factor_of, has_enough_samples};
use crate::record::costs::{Unit, middle};
use crate::record::series::{Level, Measurement, Series};
use crate::record::{Facet, RunFile, Stack};

/// What is kept of one measurement of one record.
#[derive(Debug)]
pub(super) struct Standing {
    /// The same for the same measurement on a peer.
    key: u64,
    unit: Unit,
    level: Level,
    factor: f64,
}

/// One stack of a node, and where it is behind.
#[derive(Debug)]
pub(crate) struct Straggler {
    pub node: String,
    /// Such as `GPU 3, runtime 12.9`.
    pub label: String,
    /// The worst first, each against the median of its peers. Never empty.
    pub costs: Vec<Cost>,
}

/// `flag` is `--cost-factor`.
pub(super) fn standings(stack: &Stack, series: &[Series], flag: Option<f64>) -> Vec<Standing> {
    let standing = |(key, measurement): (u64, &Measurement)| {
        Some(Standing {
            key,
            unit: measurement.unit.clone(),
            level: measurement.level()?,
            factor: factor_of(measurement, stack, flag)?,
        })
    };
    keyed(stack, series).into_iter().filter_map(standing).collect()
}

/// The worst first. Their records are read again, since only their levels were kept.
pub(super) fn stragglers(
    nodes: &[Node],
    read: fn(&Path) -> anyhow::Result<RunFile>,
) -> Vec<Straggler> {
    let medians = medians(nodes.iter().flat_map(|node| &node.records));
    let mut stragglers = Vec::new();
    for node in nodes {
        for record in &node.records {
            let is_behind = |it: &&Standing| {
                let [usual, own] = medians[&it.key].nearer_pair(it.level, &it.unit);
                it.unit.worsening(usual, own) >= it.factor
            };
            let behind: FxHashMap<_, _> =
                record.standings.iter().filter(is_behind).map(|it| (it.key, it.factor)).collect();
            if behind.is_empty() {
                continue;
            }
            let Ok(RunFile { run, sections }) = read(&record.path) else { continue };
            let mut costs = Vec::new();
            for (key, measurement) in keyed(&run.stack, &sections.costs) {
                if let Some(&factor) = behind.get(&key) {
                    costs.extend(Cost::against(medians[&key], measurement, Some(factor)));
                }
            }
            costs.sort_by(|a, b| b.ratio.total_cmp(&a.ratio));
            if !costs.is_empty() {
                stragglers.push(Straggler {
                    node: node.name.clone(),
                    label: record.label(),
                    costs,
                });
            }
        }
    }
    stragglers.sort_by(|a, b| b.costs[0].ratio.total_cmp(&a.costs[0].ratio));
    stragglers
}

/// By key: the middle level, or the better of the two in the middle.
fn medians<'a>(records: impl Iterator<Item = &'a Record>) -> FxHashMap<u64, Level> {
    let mut peers: FxHashMap<u64, Vec<&Standing>> = FxHashMap::default();
    for standing in records.flat_map(|record| &record.standings) {
        peers.entry(standing.key).or_default().push(standing);
    }
    let level_of = |(key, peers): (u64, Vec<&Standing>)| {
        let of = |part: fn(&Level) -> f64| {
            let values = peers.iter().map(|it| part(&it.level)).collect();
            middle(&peers[0].unit.ranked(values))
        };
        (key, Level { best: of(|level| level.best), second: of(|level| level.second) })
    };
    peers.into_iter().map(level_of).collect()
}

fn keyed<'a>(stack: &Stack, series: &'a [Series]) -> Vec<(u64, &'a Measurement)> {
    let model = [Facet::GpuModel, Facet::RuntimeVersion].map(|facet| facet.text(stack));
    let mut keyed = Vec::new();
    for Series { conditions, measurements } in series {
        for it in
            measurements.iter().filter(|it| conditions.busy.is_none() && has_enough_samples(it))
        {
            let mut hasher = DefaultHasher::new();
            (&model, &conditions.cpu, conditions.optimized).hash(&mut hasher);
            (&it.variant, &it.digest, &it.name).hash(&mut hasher);
            keyed.push((hasher.finish(), it));
        }
    }
    keyed
}
