//! Waiver files, and what a waiver covers.

use std::fs;

use cuconform::gate::{Conclusion, Judgement, Policy, Verdict, Waivers, judge};
use cuconform::record::{self, Run, Status};
use proptest::prelude::*;

use super::gate::any_run;
use super::made_up::*;

fn load(bytes: impl AsRef<[u8]>) -> Result<Waivers, String> {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, bytes).unwrap();
    Waivers::load(file.path())
        .map_err(|e| anstream::adapter::strip_str(&format!("{e:#}")).to_string())
}

/// Judges with one waiver, given as its keys besides `reason`.
fn with_waiver(keys: &str, run: &Run, policy: Policy) -> Judgement {
    let waivers = load(format!("waivers: [{{reason: accepted, {keys}}}]")).unwrap();
    judge(run, &Policy { waivers, ..policy }).unwrap()
}

fn one_failure() -> Run {
    run([result("s/a[n=1,mix=DR]", Status::Fail), pass("s/b")])
}

#[test]
fn a_waiver_file_of_format_1_still_works_however_it_is_saved() {
    let run = record::read(&fixture("stored/run.json")).unwrap();
    let text = fs::read_to_string(fixture("stored/waivers.yaml")).unwrap();
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let utf16 = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.into_bytes(), windows.into_bytes(), utf16] {
        let judgement =
            judge(&run, &Policy { waivers: load(bytes).unwrap(), ..Policy::default() }).unwrap();
        assert_eq!(verdicts(&judgement), [Verdict::Passed, Verdict::Waived, Verdict::Skipped]);
        assert_eq!((judgement.conclusion(), judgement.warnings.len()), (Conclusion::Passed, 0));
        let junit = Written::new(&run, &judgement).text("junit.xml");
        assert!(
            junit.contains("<skipped type=\"fail\" message=\"waived: Our jobs do not poll. (https")
        );
    }
}

#[test]
fn every_key_narrows_what_is_waived() {
    let waived = |keys: &str| {
        with_waiver(keys, &one_failure(), Policy::default()).conclusion() == Conclusion::Passed
    };
    for id in ["s/a", "s/a[n=1,mix=DR]", "s/*", "*", "s/a[*mix=D*]", "*/a"] {
        assert!(waived(&format!("id: '{id}'")), "{id}");
    }
    for id in ["s", "a", "s/a[n=1]", "s/a[*mix=R*]", "s/a*a", "s/[ab]"] {
        assert!(!waived(&format!("id: '{id}'")), "{id}");
    }
    // The stack has driver 595.45.04 for CUDA 13.0, and runtime 13.0.96.
    for (key, fits, does_not) in [
        ("driver", "595", "59"),
        ("driver", "595.45.04", "595.45.05"),
        ("driver", ">= 590, < 600", ">= 590, < 595"),
        ("driver", "<= 595", "> 595"),
        ("driver", "> 595.9", "!= 595"),
        ("driver", "13.0", "> 13.0"),
        ("runtime", "== 13", "12.9"),
        ("runtime", "13.0.96", "13.0.48"),
        ("gpu", "x100", "X200"),
        ("step", "StreamQuery(s)", "cuStreamCreate"),
        ("status", "fail", "crash"),
        ("expires", "9000-01-01", "2001-01-01"),
    ] {
        assert!(waived(&format!("id: s/a, {key}: '{fits}'")), "{key}: {fits}");
        assert!(!waived(&format!("id: s/a, {key}: '{does_not}'")), "{key}: {does_not}");
    }
}

#[test]
fn a_skip_or_a_missing_variant_is_waived_only_by_name() {
    use Verdict::{Missing, NotRun, Regressed, Waived};
    let now = run([
        result("s/a", Status::Fail),
        result("s/b", Status::Skip),
        result("s/c", Status::NotRun),
    ]);
    let judged = |keys| {
        verdicts(&with_waiver(keys, &now, against(run(["s/a", "s/b", "s/c", "s/d"].map(pass)))))
    };
    assert_eq!(judged("id: s/*"), [Waived, Regressed, NotRun, Missing]);
    assert_eq!(judged("id: s/*, status: [skip, missing]"), [Regressed, Waived, NotRun, Waived]);
}

#[test]
fn waiving_everything_passes_nothing() {
    let judgement = with_waiver("id: s/*", &run([result("s/a", Status::Crash)]), Policy::default());
    assert_eq!(judgement.conclusion(), Conclusion::NothingPassed);
}

#[test]
fn stale_waivers_are_reported() {
    let warning = |keys, run: &Run| with_waiver(keys, run, Policy::default()).warnings.join("\n");
    let mut run = one_failure();
    assert!(warning("id: s/a, expires: 2001-01-01", &run).ends_with(":1) expired on 2001-01-01"));
    assert!(warning("id: s/z", &run).ends_with("matches no variant"));
    assert!(warning("id: s/*", &run).ends_with("covers s/b, which passes"));
    assert!(warning("id: s/a, status: crash", &run).contains("has another status or step"));
    assert_eq!(warning("id: s/b, driver: 580", &run), "");
    run.selection.filters.push("s/".into());
    assert_eq!(warning("id: t/z", &run), "");
}

#[test]
fn mistakes_are_named_with_their_line() {
    let waiver = |line: &str| format!("waivers:\n  - id: s/a\n    reason: accepted\n    {line}\n");
    for (text, said) in [
        (waiver("expiry: 2030-01-01"), "unknown key `expiry`"),
        (waiver("expires: 30/06/2030"), "not a date"),
        (waiver("status: crashed"), "did you mean `crash`?"),
        (waiver("status: pass"), "unknown status"),
        (waiver("status: []"), "is empty"),
        (waiver("driver: newest"), "not a version condition"),
        (waiver("driver: >= 595"), "quote a value"),
        (waiver("driver: != 595"), "quote"),
        (waiver("driver: > 595"), "quote a value"),
        (waiver("gpu:"), "is empty"),
        (waiver("id: s/b"), "`id`"),
    ] {
        let error = load(&text).unwrap_err();
        assert!(error.contains(said) && error.contains(":4:"), "{text}{error}");
    }
    for (text, said) in [
        ("waivers:\n  - id: s/a\n", "has no `reason`"),
        ("- id: s/a\n  reason: accepted\n", "under `waivers:`"),
        ("format: 2\n", "reads format 1"),
        ("cases: []\n", "unknown key `cases`"),
    ] {
        assert!(load(text).unwrap_err().contains(said), "{text}");
    }
    assert!(load("# none yet\n").is_ok() && load("waivers:\n").is_ok());
}

#[test]
fn the_manuals_example_loads() {
    let manual = include_str!("../../../docs/gate.md");
    let (example, _) = manual.split_once("# waivers.yaml\n").unwrap().1.split_once("```").unwrap();
    let id = "capture/invalidation/stream-callback-cannot-be-captured[mix=D]";
    let run = run([fail(id, |f| f.step = "cuMemAlloc(&p, n)".into())]);
    let waivers = load(example.replace("2030", "9000")).unwrap();
    assert_eq!(
        verdicts(&judge(&run, &Policy { waivers, ..Policy::default() }).unwrap()),
        [Verdict::Waived]
    );
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, ..seeded() })]

    #[test]
    fn a_waiver_changes_only_what_it_names(old in any_run(), now in any_run()) {
        let without = judge(&now, &against(old.clone())).unwrap();
        let with = with_waiver("id: s1/*", &now, against(old));
        for (with, without) in with.variants.iter().zip(&without.variants) {
            let waived = with.verdict == Verdict::Waived && with.id.starts_with("s1/");
            prop_assert!(waived || with.verdict == without.verdict);
        }
    }
}
