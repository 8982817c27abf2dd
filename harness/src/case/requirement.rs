//! What a case can ask of a stack, and whether a stack has it.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use serde::{Deserialize, Serialize};
use strum::{EnumString, VariantNames};

use super::syntax::{Binary, Expr, ExprKind, parse_expression};
use super::{ProbedCapability, SkipReason, branch};
use crate::catalog::{Headers, Type, Version};
use crate::host::{GPU_PLATFORMS, PLATFORMS};
use crate::source::yaml::{self, Node, Scalar};
use crate::source::{Diagnostic, Span};

/// What requirements are judged on.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Facts {
    pub driver: Version,
    pub runtime: Version,
    pub devices: u32,
    /// The attributes of the device under test that the driver answered, by number.
    pub attributes: BTreeMap<i32, i32>,
    pub platform: Vec<String>,
    pub simulated: bool,
    pub second_runtime: Option<Version>,
    /// Whether the null stream is the calling thread's own, and not the legacy stream.
    pub per_thread: bool,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Requirement {
    pub text: Arc<str>,
    pub span: Span,
    pub test: Test,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub enum Test {
    Capability { name: Arc<str>, wanted: bool },
    Compare(Subject, Binary, i64),
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, VariantNames, EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum Subject {
    Driver,
    Runtime,
    Devices,
    DefaultStream,
    #[strum(disabled)]
    Attribute(i32),
}

struct Capability {
    name: Arc<str>,
    requirements: Vec<Requirement>,
}

/// A capability can build on those before it.
static CAPABILITIES: LazyLock<Vec<Capability>> = LazyLock::new(|| {
    let mut capabilities = Vec::new();
    let file = yaml::built_in(include_str!("../../data/capabilities.yaml"));
    for (name, list) in file.entries("the file").expect("it is a mapping") {
        let parse =
            |item: &Node| Requirement::parse_among(item.scalar("a requirement")?, &capabilities);
        let requirements = list.items().iter().map(parse).collect::<Result<_, _>>();
        let requirements = requirements.expect("the built-in capabilities are well-formed");
        capabilities.push(Capability { name: name.text.clone(), requirements });
    }
    capabilities
});

/// The capabilities of `data/capabilities.yaml`, each with its requirements.
pub fn capabilities() -> impl Iterator<Item = (&'static str, &'static [Requirement])> {
    CAPABILITIES.iter().map(|capability| (&*capability.name, &capability.requirements[..]))
}

impl Facts {
    /// The capability of `--runtime linked`. It is an entry of `platform`.
    pub(crate) const LINKED_RUNTIME: &str = "linked_runtime";

    /// The capabilities that the stack has, apart from those that take a probe.
    pub fn capabilities(&self) -> Vec<String> {
        let had = CAPABILITIES.iter().filter(|capability| self.meets(&capability.requirements));
        had.map(|capability| capability.name.to_string()).collect()
    }

    pub fn has(&self, capability: &str) -> bool {
        if let Ok(probed) = capability.parse() {
            return self.has_probed(probed);
        }
        match CAPABILITIES.iter().find(|known| &*known.name == capability) {
            Some(known) => self.meets(&known.requirements),
            None => self.platform.iter().any(|name| name == capability),
        }
    }

    pub fn meets(&self, requirements: &[Requirement]) -> bool {
        requirements.iter().all(|requirement| requirement.holds(self))
    }

    /// The reason to skip, if a requirement does not hold.
    pub fn lacks<'a>(
        &self,
        requirements: impl IntoIterator<Item = &'a Requirement>,
    ) -> Option<String> {
        self.skip_reason(requirements).map(|reason| reason.to_string())
    }

    pub(crate) fn skip_reason<'a>(
        &self,
        all: impl IntoIterator<Item = &'a Requirement>,
    ) -> Option<SkipReason> {
        let reason = all.into_iter().find(|requirement| !requirement.holds(self))?.skip_reason();
        Some(if self.simulated { SkipReason::NotSimulated(reason.to_string()) } else { reason })
    }
}

impl Requirement {
    pub fn parse(scalar: &Scalar) -> Result<Self, Diagnostic> {
        Self::parse_among(scalar, &CAPABILITIES)
    }

    /// Whether a runtime of that version meets it; `None` if it is about something else.
    pub fn admits_runtime(&self, runtime: Version) -> Option<bool> {
        match self.test {
            Test::Compare(Subject::Runtime, op, value) => {
                Some(compare(runtime.number().into(), op, value))
            }
            _ => None,
        }
    }

    pub(crate) fn rules_out(&self, runtime: Version) -> bool {
        self.admits_runtime(runtime) == Some(false)
    }

    /// Why a variant skips where this does not hold.
    pub(crate) fn skip_reason(&self) -> SkipReason {
        match &self.test {
            Test::Capability { name, wanted: false } => SkipReason::NeedsStackWithout(name.clone()),
            _ => SkipReason::Needs(self.text.clone()),
        }
    }

    fn holds(&self, facts: &Facts) -> bool {
        match &self.test {
            Test::Capability { name, wanted } => facts.has(name) == *wanted,
            Test::Compare(subject, op, value) => {
                let actual = match subject {
                    Subject::Driver => Some(facts.driver.number().into()),
                    Subject::Runtime => Some(facts.runtime.number().into()),
                    Subject::Devices => Some(facts.devices.into()),
                    // The values of `CU_STREAM_PER_THREAD` and `CU_STREAM_LEGACY`.
                    Subject::DefaultStream => Some(if facts.per_thread { 2 } else { 1 }),
                    Subject::Attribute(number) => facts.attributes.get(number).map(|&n| n.into()),
                };
                actual.is_some_and(|actual| compare(actual, *op, *value))
            }
        }
    }

    fn parse_among(scalar: &Scalar, capabilities: &[Capability]) -> Result<Self, Diagnostic> {
        let text = scalar.text.trim();
        let span = scalar.span;
        let is_operator = |c| "=!<>&".contains(c);
        let test = if let Some(at) = text.find(is_operator) {
            let operand = text[at..].trim_start_matches(is_operator);
            let op = Binary::from_symbol(&text[at..text.len() - operand.len()])
                .filter(|op| matches!(op, Binary::Compare(_) | Binary::BitAnd))
                .ok_or_else(|| {
                    Diagnostic::new(span, "this requirement has no known operator")
                        .hint("the operators are == != < <= > >= and &")
                })?;
            let subject = subject(text[..at].trim(), span)?;
            let value = match subject {
                Subject::Driver | Subject::Runtime => version(subject, operand.trim(), span)?,
                _ => number(&parse_expression(scalar)?)?,
            };
            Test::Compare(subject, op, value)
        } else {
            let name = text.strip_prefix("not ").map_or(text, str::trim);
            let known = || {
                let defined = capabilities.iter().map(|known| &*known.name);
                let probed = ProbedCapability::ALL.iter().map(|probed| -> &str { probed.name() });
                defined
                    .chain(probed)
                    .chain(PLATFORMS)
                    .chain(GPU_PLATFORMS)
                    .chain([Facts::LINKED_RUNTIME])
            };
            if !known().any(|known| known == name) {
                let all =
                    format!("the capabilities are {}", known().collect::<Vec<_>>().join(", "));
                return Err(Diagnostic::unknown(span, "capability", name, known(), all));
            }
            Test::Capability { name: name.into(), wanted: name == text }
        };
        Ok(Self { text: text.into(), span, test })
    }
}

fn compare(actual: i64, op: Binary, value: i64) -> bool {
    match op {
        Binary::Compare(comparison) => comparison.holds(Some(actual.cmp(&value))),
        _ => actual & value == value,
    }
}

fn subject(name: &str, span: Span) -> Result<Subject, Diagnostic> {
    const KINDS: [&str; 2] = ["CUdevice_attribute", "cudaDeviceAttr"];
    let is_attribute = |ty: &Type| matches!(ty, Type::Enum(kind) if KINDS.contains(kind));
    if let Ok(subject) = name.parse() {
        return Ok(subject);
    }
    let constant = Headers::all().rev().find_map(|headers| headers.constant(name));
    if let Some(attribute) = constant.filter(|known| is_attribute(&known.ty)) {
        return Ok(Subject::Attribute(attribute.value as i32));
    }
    let attributes = Headers::newest().constants().filter(|known| is_attribute(&known.ty));
    let own = Subject::VARIANTS.iter().copied().filter(|own| own.parse::<Subject>().is_ok());
    let known = attributes.map(|known| known.name).chain(own);
    let hint = "compare `driver`, `runtime`, `devices` or a device attribute";
    Err(Diagnostic::unknown(span, "subject", name, known, hint))
}

fn version(subject: Subject, text: &str, span: Span) -> Result<i64, Diagnostic> {
    // Driver releases such as 580.95 would otherwise pass for versions that never come.
    let written = text.parse::<Version>().ok().filter(|version| version.major < 100);
    let (version, hint) = match subject {
        Subject::Driver => (written.or(branch::version_of(text)), branch::hint(text)),
        _ => (written, "give the CUDA version, such as 12.5".to_owned()),
    };
    let unknown = || Diagnostic::new(span, format!("`{text}` is not a CUDA version")).hint(hint);
    Ok(version.ok_or_else(unknown)?.number().into())
}

/// The right side of a comparison: an integer or a constant.
fn number(comparison: &Expr) -> Result<i64, Diagnostic> {
    let wrong = |span| {
        Diagnostic::new(span, "a requirement compares with one integer or constant")
            .hint("list several requirements to ask for them all")
    };
    let ExprKind::Binary(_, sides) = &comparison.kind else { return Err(wrong(comparison.span)) };
    let [left, right] = &**sides;
    match (&left.kind, &right.kind) {
        (ExprKind::Name(_), ExprKind::Int { value, .. }) => Ok(*value as i64),
        (ExprKind::Name(_), ExprKind::Name(name)) => {
            let found = Headers::all().rev().find_map(|headers| headers.constant(&name.text));
            found.map(|constant| constant.value).ok_or_else(|| {
                let known = Headers::newest().constants().map(|known| known.name);
                Diagnostic::unknown(right.span, "constant", &name.text, known, "give an integer")
            })
        }
        _ => Err(wrong(comparison.span)),
    }
}
