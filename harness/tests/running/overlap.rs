//! Variants with a process of their own run beside background ones, unless either would notice.

use super::partial::{ON_SHIM, with_shim};
use super::{QUERIES, cases};
use crate::sandbox::Ended;

/// In milliseconds, which never grow large enough to be shown as an address.
const TIME: &str = "now_ns() / 1000000";
const WATCHES: &str = "'cuMemGetInfo(&free, &total)'";

/// Whether a variant with its own process and the step `own` ends before a slow one with the keys
/// `slow` and the step `first`.
fn overlaps(slow: &str, first: &str, own: &str) -> bool {
    let sandbox = cases(&[
        ("opens", "tags: [background], steps: [cuInit(0)]"),
        ("slow", &format!("{slow}, steps: [{first}, sleep_ms(1500), observe({TIME})]")),
        ("own", &format!("isolate: true, steps: [{own}, observe({TIME})]")),
    ]);
    sandbox.run("t.yaml --simulate").expect(0, "3 passed");
    let results = sandbox.record().results;
    let at = |index: usize| {
        let shown = results[index].observations[TIME].text();
        shown.split(' ').next().unwrap().parse::<u64>().unwrap()
    };
    at(2) < at(1)
}

#[test]
fn only_a_background_variant_gets_a_neighbour_and_only_if_neither_would_notice() {
    let (background, plain) = ("tags: [background]", "cuInit(0)");
    assert!(overlaps(background, plain, plain));
    assert!(!overlaps("tags: [other]", plain, plain));
    assert!(!overlaps(background, WATCHES, plain));
    assert!(!overlaps(background, plain, WATCHES));
    assert!(!overlaps(background, plain, "{no_leaks: [cuInit(0)]}"));
    assert!(!overlaps(background, plain, "{time: init, do: cuInit(0)}"));
}

/// When the processes of two variants began and ended their starts, as brackets.
fn starts(first: &str, second: &str) -> String {
    let own = |step: &str| format!("isolate: true, steps: [{step}]");
    let sandbox = with_shim(cases(&[("a", &own(first)), ("b", &own(second))]), &[]);
    let mut command = sandbox.command(&format!("t.yaml {ON_SHIM}"));
    Ended::of(command.env("FAULT", "slow")).expect(0, "2 passed");
    let spans = std::fs::read_to_string(sandbox.path("spans")).unwrap();
    spans.strip_prefix("()").expect("the probe starts alone").to_owned()
}

#[test]
fn two_processes_start_at_once_unless_either_would_notice() {
    let plain = "cuInit(0)";
    assert_eq!(starts(plain, plain), "(())");
    assert_eq!(starts(WATCHES, plain), "()()");
    assert_eq!(starts(plain, WATCHES), "()()");
}

/// A stack may hold a lock across processes while it starts.
#[test]
fn no_process_is_killed_while_it_starts() {
    let crashes = "isolate: true, steps: [cuStreamQuery(NULL)]";
    let sandbox =
        with_shim(cases(&[("a", crashes), ("b", "isolate: true, steps: [cuInit(0)]")]), &[]);
    let mut command = sandbox.command(&format!("t.yaml {ON_SHIM}"));
    Ended::of(command.env("FAULT", "locked")).expect(1, "1 failed, 1 passed");
    let spans = std::fs::read_to_string(sandbox.path("spans")).unwrap();
    assert_eq!(spans.matches('(').count(), spans.matches(')').count(), "{spans}");
}

#[test]
fn a_fault_on_either_side_is_its_own_variants() {
    let slow = |steps: &str| format!("tags: [background], steps: [sleep_ms(300), {steps}]");
    let own = format!("isolate: true, {QUERIES}");
    for (fault, status) in [("status:1", "fail"), ("crash", "crash"), ("hang", "timeout")] {
        let sandbox = cases(&[
            ("a", &slow("cuInit(0)")),
            ("b", &slow("cuInit(0)")),
            ("c", &slow("cuStreamQuery(NULL)")),
            ("d", &slow("cuInit(0)")),
            ("e", "isolate: true, steps: [cuInit(0)]"),
            ("f", &own),
            ("g", "isolate: true, steps: [cuInit(0)]"),
        ]);
        let arguments = format!("t.yaml --simulate --timeout 2 --inject cuStreamQuery={fault}");
        sandbox.run(&arguments).expect(1, "5 passed");
        let expected = format!("a=pass b=pass c={status} d=pass e=pass f={status} g=pass");
        assert_eq!(sandbox.statuses(), expected);
    }
}
