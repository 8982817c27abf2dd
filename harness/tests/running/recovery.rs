//! Many failures and hangs are cheap, and no variant's result is the doing of another's.

use cuconform::record::{Status, StopCause};

use super::partial::{ON_SHIM, with_shim};
use super::{PASSES, QUERIES, cases};
use crate::sandbox::{Ended, Sandbox};

/// Steps that add a byte to the file "records".
const RECORDS: &str = "'cuEventCreate(&e, 0)', 'cuEventRecord(e, NULL)', cuEventDestroy(e)";

/// A case of `count` variants.
fn many(count: usize, keys: &str) -> String {
    format!("matrix: {{n: {:?}}}, {keys}", Vec::from_iter(0..count))
}

/// Also gives the number of processes that started the driver.
fn run(sandbox: &Sandbox, fault: &str, arguments: &str) -> (Ended, usize) {
    let mut command = sandbox.command(&format!("t.yaml {ON_SHIM} {arguments}"));
    let ended = Ended::of(command.env("FAULT", fault));
    let starts = std::fs::read_to_string(sandbox.path("starts")).unwrap().lines().count();
    std::fs::remove_file(sandbox.path("starts")).unwrap();
    (ended, starts)
}

/// How many failures of the latest run stand on the strength of a triage's samples.
fn left_to_samples(sandbox: &Sandbox) -> usize {
    let failures = sandbox.record().results.into_iter().filter_map(|it| it.failure);
    failures.flat_map(|it| it.notes).filter(|note| note.contains("had recovered")).count()
}

#[test]
fn many_failures_take_few_processes() {
    let destroys = many(60, "steps: ['cuEventCreate(&e, 0)', cuEventDestroy(e)]");
    let checks = many(60, "steps: [cuCtxGetDevice(&d), d == 1]");
    let list = [("destroys", &*destroys), ("passes", &many(60, QUERIES)), ("checks", &checks)];
    let sandbox = with_shim(cases(&list), &[]);
    let (ended, starts) = run(&sandbox, "destroy", "");
    ended.expect(1, "120 failed, 60 passed");
    assert!(starts <= 16, "{starts}");

    let (ended, starts) = run(&with_shim(sandbox, &["cuEventDestroy_v2"]), "", "--skip checks");
    ended.expect(1, "60 failed, 60 passed");
    assert!(starts <= 3, "{starts}");
}

#[test]
fn known_defects_do_not_have_the_rest_run_twice() {
    let known =
        "known_defects: {driver: '>= 11.0, < 14.0', status: fail, step: '1 == 2', note: It is so.}";
    let fails = many(8, &format!("{known}, steps: [cuInit(0), 1 == 2]"));
    let sandbox = cases(&[("known", &fails), ("passes", &many(10, QUERIES))]);
    let sandbox = with_shim(sandbox, &[]);
    let (ended, starts) = run(&sandbox, "", "");
    ended.expect(0, "8 known, 10 passed");
    assert_eq!(starts, 9);
}

#[test]
fn failures_before_them_do_not_have_background_variants_run_twice() {
    let fails = many(20, "steps: [cuInit(0), 1 == 2]");
    for (tags, times) in [("background", 1), ("other", 2)] {
        let slow = format!("tags: [{tags}], steps: [{RECORDS}]");
        let sandbox = with_shim(cases(&[("fails", &fails), ("slow", &slow)]), &[]);
        run(&sandbox, "", "").0.expect(1, "20 failed, 1 passed");
        assert_eq!(std::fs::read(sandbox.path("records")).unwrap().len(), times);
    }
}

#[test]
fn a_later_triage_leaves_out_what_passed_in_an_earlier_one() {
    // The queries fail only in wreckage, so no failure of that call is confirmed at first.
    let wrecks = many(40, "steps: ['cuEventCreate(&e, 0)', cuStreamQuery(NULL)]");
    let records = format!("steps: [{RECORDS}]");
    let list = [("wrecks", &*wrecks), ("queries", QUERIES), ("records", &records)];
    let sandbox = with_shim(cases(&list), &[]);
    let (ended, starts) = run(&sandbox, "spoiled", "");
    ended.expect(1, "40 failed, 2 passed");
    assert!(starts < 30, "{starts}");
    assert_eq!(std::fs::read(sandbox.path("records")).unwrap().len(), 2);
}

#[test]
fn a_slow_stack_does_not_run_all_background_variants_twice() {
    let fails = many(8, "tags: [background], steps: [cuInit(0), 1 == 2]");
    let slow = format!("tags: [background], timeout: 30, steps: [{RECORDS}, sleep_ms(400)]");
    let sandbox = with_shim(cases(&[("fails", &fails), ("slow", &many(8, &slow))]), &[]);
    run(&sandbox, "", "--timeout 0.5").0.expect(1, "8 failed, 8 passed");
    let twice = std::fs::read(sandbox.path("records")).unwrap().len() - 8;
    assert!((1..=4).contains(&twice), "{twice}");
}

#[test]
fn many_failures_of_background_variants_take_few_processes_too() {
    let fails = |tag: &str| many(60, &format!("tags: [{tag}], steps: [cuInit(0), 1 == 2]"));
    let sandbox = with_shim(cases(&[("a", &fails("other")), ("b", &fails("background"))]), &[]);
    let (ended, starts) = run(&sandbox, "", "");
    ended.expect(1, "120 failed");
    assert!(starts <= 24, "{starts}");
}

#[test]
fn a_worker_whose_wreckage_fills_the_gpu_is_replaced() {
    let wrecks = many(46, "steps: ['cuEventCreate(&e, 0)', 1 == 2]");
    let sandbox = with_shim(cases(&[("wrecks", &wrecks)]), &[]);
    let [frugal, greedy] = ["", "greedy"].map(|fault| run(&sandbox, fault, "").1);
    // Of the 40 in the triage, each fourth has taken a GiB since its worker's first.
    assert_eq!(greedy - frugal, 9);
}

/// How many processes it takes to run 46 variants that fail after these steps.
fn starts_for(steps: &str) -> usize {
    let fails = many(46, &format!("steps: [{steps}, 1 == 2]"));
    run(&with_shim(cases(&[("fails", &fails)]), &[]), "", "").1
}

#[test]
fn a_large_buffer_that_a_failure_leaves_costs_no_worker() {
    let large = starts_for("'cuMemGetInfo(&free, &total)', 'cuMemAlloc(&p, 600 * MiB)'");
    assert_eq!(large, starts_for("'cuMemAlloc(&p, 8)'"));
}

#[test]
fn large_wreckage_that_the_stack_does_not_own_up_to_never_piles_up() {
    // The shim reports all its memory as free.
    let rows = "'cuMemAllocPitch(&p, &pitch, 64, 64, 4)'";
    assert!(starts_for(&format!("'cuMemGetInfo(&free, &total)', {rows}")) >= 46);
    assert!(starts_for(rows) <= 16);
}

#[test]
fn wreckage_neither_fails_a_variant_nor_passes_one() {
    let wrecks = many(20, "steps: ['cuEventCreate(&e, 0)', cuStreamQuery(NULL), 1 == 2]");
    let list = [("a", &*wrecks), ("queries", &many(10, QUERIES)), ("b", &wrecks), ("c", QUERIES)];
    let sandbox = with_shim(cases(&list), &[]);
    // Under the first fault the bystanders fail in the same call, with the same status, as the others.
    for (fault, totals) in [("spoiled", "40 failed, 11 passed"), ("healed", "51 failed;")] {
        run(&sandbox, fault, "").0.expect(1, totals);
        let shared = sandbox.statuses();
        run(&sandbox, fault, "--isolate").0.expect(1, totals);
        assert_eq!(shared, sandbox.statuses());
    }
}

#[test]
fn a_recovered_worker_has_no_capture_or_hold_left() {
    let steps = "steps: ['cuStreamCreate(&s, 1)', 'cuStreamCreate(&t, 1)', gate = hold(t), \
                 'cuStreamBeginCapture(s, 0)', 1 == 2]";
    let sandbox = cases(&[("a", &many(30, steps)), ("b", PASSES)]);
    sandbox.run("t.yaml --simulate").expect(1, "30 failed, 1 passed");
    assert_eq!(left_to_samples(&sandbox), 22);
}

#[test]
fn a_recovered_worker_counts_host_calls_anew() {
    let steps = "steps: [c = callback(), 'cuLaunchHostFunc(NULL, on_call, c)', cuStreamSynchronize(NULL), \
                 turn(c) == 1, 1 == 2]";
    let sandbox = cases(&[("a", &many(30, steps))]);
    sandbox.run("t.yaml --simulate").expect(1, "30 failed");
    assert_eq!(left_to_samples(&sandbox), 22);
}

#[test]
fn a_deadline_in_a_triage_keeps_what_was_seen_and_fails_nothing_for_it() {
    let missing = "steps: ['cuDeviceTotalMem(&n, 0)']";
    let waits = many(8, "steps: ['cuEventCreate(&e, 0)', 'cuStreamWaitEvent(NULL, e, 0)']");
    let list = [("missing", missing), ("waits", &waits), ("hangs", QUERIES)];
    let (ended, _) = run(&with_shim(cases(&list), &[]), "hang", "--timeout 60 --deadline 5");
    ended.expect(1, "a failure in cuStreamWaitEvent: CUDA_ERROR_NOT_SUPPORTED (801) (8 variants");
    ended.expect(1, "1 failed, 9 not run");
}

#[test]
fn later_hangs_are_cut_short_and_what_follows_them_runs() {
    let list = [("hangs", &*many(7, &format!("timeout: 1, {QUERIES}"))), ("after", PASSES)];
    let sandbox = with_shim(cases(&list), &[]);
    run(&sandbox, "hang", "").0.expect(1, "7 failed, 1 passed");
    let record = sandbox.record();
    assert_eq!((record.count(Status::Timeout), &record.stopped), (7, &None));
    let limits = record.results.iter().filter_map(|it| Some(it.failure.as_ref()?.expected.text()));
    let expected = ["1"].into_iter().chain(["0.25"; 6]).map(|it| format!("an end within {it} s"));
    assert_eq!(Vec::from_iter(limits), Vec::from_iter(expected));
}

#[test]
fn a_hang_that_wreckage_caused_has_no_variant_timed_out() {
    let wrecks = many(10, "steps: ['cuEventCreate(&e, 0)', 1 == 2]");
    let queries = format!("timeout: 2, {QUERIES}");
    let list = [("a", &*wrecks), ("first", &queries), ("b", &wrecks), ("second", &queries)];
    run(&with_shim(cases(&list), &[]), "wedged", "").0.expect(1, "20 failed, 2 passed");
}

#[test]
fn a_hang_that_a_triage_finds_has_its_full_time_in_a_new_process() {
    let fails = many(10, "steps: [cuInit(0), 1 == 2]");
    let hangs = many(3, &format!("timeout: 1, {QUERIES}"));
    let sandbox = with_shim(cases(&[("fails", &fails), ("hangs", &hangs)]), &[]);
    run(&sandbox, "hang", "").0.expect(1, "13 failed");
    let sample = sandbox.record().results.pop().unwrap().failure.unwrap();
    assert_eq!((sample.expected.text(), &sample.notes[..]), ("an end within 1 s", &[][..]));
}

/// Steps that would take a minute under the fault "sluggish", though no call takes long.
const CRAWLS: &str = "{for: i in 0..30000, do: cuStreamQuery(NULL)}";
const STILL_CALLING: &str = "It was still making calls";

#[test]
fn a_variant_that_is_only_slow_has_no_later_one_cut_short() {
    let crawls = format!("timeout: 2, steps: [{CRAWLS}]");
    let pauses =
        "timeout: 4, steps: ['cuEventCreate(&e, 0)', cuStreamQuery(NULL), cuEventDestroy(e)]";
    let sandbox = with_shim(cases(&[("crawls", &crawls), ("pauses", pauses)]), &[]);
    run(&sandbox, "sluggish", "").0.expect(1, STILL_CALLING);
    assert_eq!(sandbox.statuses(), "crawls=timeout pauses=pass");
}

#[test]
fn a_thread_that_hangs_is_not_hidden_by_one_that_goes_on() {
    let steps = "timeout: 1, steps: [{threads: t in 0..2, do: {if: t == 0, then: cuStreamQuery(NULL), \
                 else: {for: i in 0..5000, do: [cuInit(0), sleep_ms(2)]}}}]";
    let sandbox = with_shim(cases(&[("hangs", steps)]), &[]);
    run(&sandbox, "hang", "").0.expect(1, "no answer within the time limit");
    let notes = sandbox.record().results.remove(0).failure.unwrap().notes;
    assert!(!notes.concat().contains(STILL_CALLING), "{notes:?}");
}

#[test]
fn a_slow_case_is_confirmed_once_and_leaves_nothing_out() {
    let crawls = many(4, &format!("timeout: 1, steps: [{RECORDS}, {CRAWLS}]"));
    let sandbox = with_shim(cases(&[("crawls", &crawls)]), &[]);
    run(&sandbox, "sluggish", "--timeout 0.2").0.expect(1, "4 failed");
    assert_eq!(sandbox.record().count(Status::Timeout), 4);
    assert_eq!(std::fs::read(sandbox.path("records")).unwrap().len(), 5);
}

#[test]
fn a_function_that_always_hangs_is_not_paid_for_without_end() {
    let sandbox = with_shim(cases(&[("hangs", &many(200, QUERIES)), ("after", PASSES)]), &[]);
    run(&sandbox, "hang", "--timeout 0.3").0.expect(1, "it calls cuStreamQuery, which hangs");
    let record = sandbox.record();
    assert!(record.count(Status::Timeout) <= 7 && record.stopped.is_none());
    assert_eq!(record.results.last().unwrap().status, Status::Pass);
}

#[test]
fn hangs_without_end_have_the_run_given_up() {
    let sleeps = "timeout: 0.2, steps: [cuInit(0), sleep_ms(5000)]";
    let names = Vec::from_iter((0..30).map(|number| format!("c{number}")));
    let sandbox = cases(&Vec::from_iter(names.iter().map(|name| (name.as_str(), sleeps))));
    sandbox.run("t.yaml --simulate --timeout 0.1").expect(1, "given up after time-outs");
    assert_eq!(sandbox.record().stopped.unwrap().cause, StopCause::TooManyTimeouts);
}
