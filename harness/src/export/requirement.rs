//! Requirements as C conditions on what the program learns of the stack.

use crate::case::syntax::Binary;
use crate::case::{Facts, ProbedCapability, Requirement, Subject, Test, capabilities};
use crate::catalog::Headers;
use crate::host::GPU_PLATFORMS;

pub fn condition(requirement: &Requirement, headers: Headers) -> String {
    let (subject, op, value) = match &requirement.test {
        Test::Capability { name, wanted } => {
            return format!("{}has_{name}()", if *wanted { "" } else { "!" });
        }
        Test::Compare(subject, op, value) => (subject, op, value),
    };
    let test = |actual: &str| match op {
        Binary::BitAnd => format!("({actual} & {value}) == {value}"),
        _ => format!("{actual} {} {value}", op.symbol()),
    };
    match subject {
        Subject::Driver => test("stack_driver()"),
        Subject::Runtime => test("CUDART_VERSION"),
        Subject::Devices => test("stack_devices()"),
        Subject::DefaultStream => test("(intptr_t)CU_STREAM_LEGACY"),
        Subject::Attribute(number) => {
            // The driver may know an attribute that these headers do not.
            let name = requirement.text.split(|c| " =!<>&".contains(c)).next();
            let known = name.filter(|name| headers.constant(name).is_some());
            let which = known.map_or(number.to_string(), str::to_owned);
            format!("attribute_known({which}) && {}", test(&format!("attribute_of({which})")))
        }
    }
}

/// A part of the support code for each capability.
pub fn capability_parts(headers: Headers) -> String {
    let part = |name: &str, body: String| {
        format!("\n//: has_{name}\nstatic int has_{name}(void) {{\n    return {body};\n}}\n")
    };
    let told = GPU_PLATFORMS.into_iter().chain([Facts::LINKED_RUNTIME]);
    let told = told.map(|name| part(name, format!("is_told(\"{name}\")")));
    let defined = capabilities().map(|(name, requirements)| {
        let conditions: Vec<_> = requirements.iter().map(|one| condition(one, headers)).collect();
        part(name, conditions.join(" &&\n           "))
    });
    let probed = ProbedCapability::ALL.iter().map(|&it| part(it.name(), by_environment(it)));
    told.chain(defined).chain(probed).collect()
}

/// An exported program makes no probe. It goes by the variables that are known to take these away.
fn by_environment(capability: ProbedCapability) -> String {
    let is_not_one = |name| format!("(!getenv(\"{name}\") || atoi(getenv(\"{name}\")) != 1)");
    match capability {
        ProbedCapability::HeldStreams => is_not_one("CUDA_LAUNCH_BLOCKING"),
        ProbedCapability::CopyOvertaking => "has_held_streams()".to_owned(),
        ProbedCapability::StreamOvertaking => {
            format!("has_held_streams() && {}", is_not_one("CUDA_DEVICE_MAX_CONNECTIONS"))
        }
    }
}
