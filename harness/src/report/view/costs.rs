//! What the reports say of measurements: ratios to a baseline or to a node's peers, or plain figures.

use crate::fleet::Straggler;
use crate::gate::Judgement;
use crate::gate::costs::Cost;
use crate::record::costs::middle;
use crate::record::series::Measurement;
use crate::report::text::counted;

use super::Tone;

/// The ends of the plot's scale, on which equal ratios are equally far apart.
const SCALE: [f64; 2] = [0.25, 8.0];
/// From here a ratio is worth a look, though it does not block.
const NOTABLE: f64 = 1.25;

/// Measurements under one heading.
pub struct Plot<'a> {
    /// For a fleet, the node and its stack.
    pub subject: Option<String>,
    /// Such as `412 measurements held against the baseline: 2 are past their limit`.
    pub summary: String,
    /// The worst first.
    pub rows: Vec<Ratio<'a>>,
}

#[derive(Clone, Copy)]
pub struct Ratio<'a>(pub &'a Cost);

/// A measurement that there is nothing to compare with.
pub struct Figure<'a> {
    pub measurement: &'a Measurement,
    pub level: String,
    /// From the best sample to the worst.
    pub range: String,
}

impl<'a> Plot<'a> {
    pub fn of_run(judgement: &'a Judgement) -> Option<Self> {
        let compared = &judgement.costs.compared;
        let judged = compared.iter().filter(|cost| cost.factor.is_some()).count();
        let worse = judgement.costs.worse.len();
        let mut summary =
            format!("{} held against the baseline: ", counted(compared.len(), "measurement"));
        summary += &match (judged, worse) {
            (0, _) => "none is judged".to_owned(),
            (_, 0) => "none is past its limit".to_owned(),
            (_, 1) => "1 is past its limit".to_owned(),
            _ => format!("{worse} are past their limit"),
        };
        let rows: Vec<_> = compared.iter().map(Ratio).collect();
        (!rows.is_empty()).then_some(Self { subject: None, summary, rows })
    }

    pub fn of_straggler(Straggler { node, label, costs }: &'a Straggler) -> Self {
        Self {
            subject: Some(format!("{node} ({label})")),
            summary: format!("slower than its peers in {}", counted(costs.len(), "measurement")),
            rows: costs.iter().map(Ratio).collect(),
        }
    }

    /// The subject and the summary, as one line.
    pub fn title(&self) -> String {
        match &self.subject {
            Some(subject) => format!("{subject} is {}", self.summary),
            None => self.summary.clone(),
        }
    }

    /// Lines on the worst, as far as no finding tells of them.
    pub fn remarks(&self, limit: usize) -> Vec<String> {
        let is_news = |Ratio(cost): &&Ratio| match self.subject {
            Some(_) => true,
            None => cost.factor.is_some() && !cost.is_worse() && cost.ratio >= NOTABLE,
        };
        let news = self.rows.iter().filter(is_news).take(limit);
        news.map(|Ratio(cost)| format!("{}: {cost}", cost.variant)).collect()
    }
}

impl Ratio<'_> {
    pub fn tone(&self) -> Tone {
        match self.0 {
            Cost { factor: None, .. } => Tone::Idle,
            cost if cost.is_worse() => Tone::Bad,
            cost if cost.ratio >= NOTABLE => Tone::Notable,
            _ => Tone::Good,
        }
    }
}

/// Where a ratio lies on the plot, in percent.
pub fn position(ratio: &f64) -> f64 {
    let [least, most] = SCALE;
    100.0 * (ratio.clamp(least, most) / least).ln() / (most / least).ln()
}

/// Those of a run that were compared with nothing.
pub fn figures(judgement: &Judgement) -> Vec<Figure<'_>> {
    let mut figures = Vec::new();
    if !judgement.costs.compared.is_empty() {
        return figures;
    }
    for measurement in judgement.sections.costs.iter().flat_map(|series| &series.measurements) {
        let (ranked, unit) = (measurement.ranked(), &measurement.unit);
        if let Some(&worst) = ranked.last() {
            let range = format!("{} to {}", unit.show(ranked[0]), unit.show(worst));
            figures.push(Figure { measurement, level: unit.show(middle(&ranked)), range });
        }
    }
    figures
}
