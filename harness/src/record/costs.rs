//! What a run measured: times, rates and amounts, and the conditions that they were taken under.

use std::fmt;

use serde::{Deserialize, Serialize};

/// What one process found for one measurement: the median of all that was measured under its name.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Reading {
    pub name: String,
    pub unit: Unit,
    /// The CUDA functions that were timed.
    pub functions: Vec<String>,
    /// How many times worse it may get, if the case says.
    pub factor: Option<f64>,
    pub value: f64,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub enum Unit {
    Nanoseconds,
    Bytes,
    BytesPerSecond,
    /// A case's own, as it is written.
    Other(String),
}

impl Reading {
    /// How many times worse it is than `other`.
    pub fn worse_than(&self, other: &Self) -> f64 {
        self.unit.worsening(other.value, self.value)
    }
}

impl Unit {
    /// Whether a slow moment of the machine makes it worse.
    pub(crate) fn is_timed(&self) -> bool {
        *self == Self::Nanoseconds || self.is_rate()
    }

    /// Whether more is better.
    pub fn is_rate(&self) -> bool {
        matches!(self, Self::BytesPerSecond)
            || matches!(self, Self::Other(unit) if unit.ends_with("/s"))
    }

    /// The best first.
    pub fn ranked(&self, mut values: Vec<f64>) -> Vec<f64> {
        values.sort_by(f64::total_cmp);
        if self.is_rate() {
            values.reverse();
        }
        values
    }

    /// How many times worse `now` is than `before`. Below 1 it is better.
    pub fn worsening(&self, before: f64, now: f64) -> f64 {
        let [before, now] = [before, now].map(|value| value.max(self.floor()));
        if self.is_rate() { before / now } else { now / before }
    }

    /// Values below this count as this. Where code happens to lie in memory decides whether a call
    /// takes 5 ns or 10, and memory is handed out in pages.
    fn floor(&self) -> f64 {
        match self {
            Self::Nanoseconds => 40.0,
            Self::Bytes => 4096.0,
            Self::BytesPerSecond | Self::Other(_) => 1e-12,
        }
    }

    /// Such as `1.42 µs`.
    pub fn show(&self, value: f64) -> String {
        let (step, names) = match self {
            Self::Nanoseconds => (1000.0, ["ns", "µs", "ms", "s"]),
            Self::Bytes => (1024.0, ["B", "KiB", "MiB", "GiB"]),
            Self::BytesPerSecond => (1000.0, ["B/s", "kB/s", "MB/s", "GB/s"]),
            Self::Other(unit) => (f64::INFINITY, [unit.as_str(); 4]),
        };
        let (mut value, mut scale) = (value, 0);
        while value.abs() >= step && scale + 1 < names.len() {
            value /= step;
            scale += 1;
        }
        let decimals = if value == 0.0 { 0.0 } else { 2.0 - value.abs().log10().floor() };
        format!("{value:.*} {}", decimals.max(0.0) as usize, names[scale])
    }
}

impl From<String> for Unit {
    fn from(text: String) -> Self {
        match text.as_str() {
            "ns" => Self::Nanoseconds,
            "B" => Self::Bytes,
            "B/s" => Self::BytesPerSecond,
            _ => Self::Other(text),
        }
    }
}

impl From<Unit> for String {
    fn from(unit: Unit) -> Self {
        unit.to_string()
    }
}

impl fmt::Display for Unit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Nanoseconds => "ns",
            Self::Bytes => "B",
            Self::BytesPerSecond => "B/s",
            Self::Other(unit) => unit,
        })
    }
}

/// The middle value, or the lower of the two in the middle. `values` must not be empty.
pub fn median(values: &mut [f64]) -> f64 {
    values.sort_by(f64::total_cmp);
    middle(values)
}

/// The middle one of sorted values, or the earlier of the two in the middle. There must be one.
pub fn middle(sorted: &[f64]) -> f64 {
    sorted[(sorted.len() - 1) / 2]
}

/// Reads the factor by which a measurement may get worse.
pub fn parse_factor(text: &str) -> Result<f64, String> {
    match text.trim().parse::<f64>() {
        Ok(factor) if factor > 1.0 && factor.is_finite() => Ok(factor),
        _ => Err(format!("a factor is a number above 1, such as 1.5, not `{text}`")),
    }
}
