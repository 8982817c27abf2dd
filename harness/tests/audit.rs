//! `audit` and the faults that it plants, on the simulator.

use cuconform::audit::{Audit, Entry, How, Verdict};
use cuconform::record::StopCause;
use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;

use crate::sandbox::{Ended, Sandbox};

const REPORT: &str = "reports/audit/audit.json";

const FLAGS: &str = "
cases:
  - name: flags
    steps:
      - cuStreamCreate(&s, CU_STREAM_NON_BLOCKING)
      - cuStreamGetFlags(s, &got)
      - got == CU_STREAM_NON_BLOCKING
      - cuStreamDestroy(s)
";

const FILL: &str = "
  - name: fill
    steps:
      - p = device_alloc(8)
      - cuMemsetD8(p, 7, 8)
      - cuCtxSynchronize()
      - repeats(peek(p, 8), 8, [7])
      - cuMemFree(p) != CUDA_SUCCESS
";

fn with(cases: &str) -> Sandbox {
    Sandbox::new().with("t.yaml", cases)
}

fn stored(sandbox: &Sandbox) -> Audit {
    Audit::read(&sandbox.path(REPORT)).unwrap().unwrap()
}

fn audit(sandbox: &Sandbox, options: &str) -> Audit {
    sandbox.run(&format!("audit t.yaml --simulate {options}")).expect(0, "total");
    stored(sandbox)
}

fn verdicts(audit: &Audit) -> Vec<String> {
    let word = |entry: &Entry| match &entry.verdict {
        Verdict::Caught(catch) => format!("{:?}", catch.how),
        Verdict::Missed(miss) if miss.changed_a_call => "unnoticed".to_owned(),
        Verdict::Missed(_) => "idle".to_owned(),
        Verdict::Withheld { .. } => "withheld".to_owned(),
        Verdict::Untried => "untried".to_owned(),
    };
    audit.faults.iter().map(|entry| format!("{} {}", entry.fault, word(entry))).collect()
}

#[test]
fn each_fault_gets_its_verdict_and_inject_agrees() {
    let sandbox = with(&format!("{FLAGS}{FILL}"));
    let audit = audit(&sandbox, "--skip cuCtx");
    let expected = [
        "cuMemFree_v2=noop Check",
        "cuMemFree_v2=swallow Check",
        "cuMemsetD8_v2=noop Check",
        "cuMemsetD8_v2=swallow idle",
        "cuMemsetD8_v2=short:N Check",
        "cuStreamCreate=noop Check",
        "cuStreamCreate=swallow idle",
        "cuStreamCreate=flags:Flags Check",
        "cuStreamDestroy_v2=noop unnoticed",
        "cuStreamDestroy_v2=swallow idle",
        "cuStreamDestroy_v2=stream:hStream Error",
        "cuStreamGetFlags=noop Check",
        "cuStreamGetFlags=swallow idle",
        "cuStreamGetFlags=stream:hStream Check",
        "cuStreamGetFlags=wrong:flags Check",
    ];
    assert_eq!(verdicts(&audit), expected);
    let counted = |area: &str| (audit.areas[area].all.caught, audit.areas[area].all.faults);
    assert_eq!([counted("memory"), counted("streams")], [(4, 5), (6, 10)]);
    for entry in &audit.faults {
        let ended = sandbox.run(&format!("t.yaml --simulate --inject {}", entry.fault));
        ended.expect(entry.is_caught().into(), &entry.fault);
    }
}

#[test]
fn inject_refuses_a_fault_that_the_function_cannot_have() {
    for fault in ["short:Flags", "wrong:phStream", "flags:none"] {
        with(FLAGS)
            .run(&format!("t.yaml --simulate --inject cuStreamCreate={fault}"))
            .expect(2, "it can have noop, swallow, flags:Flags");
    }
}

#[test]
fn inject_warns_of_a_fault_that_no_step_meets() {
    let skipped =
        "  - {name: later, requires: [driver >= 99.0], steps: ['cuEventCreate(&e, 0)']}\n";
    let faults = "--inject cuEventCreate=noop --inject cuStreamDestroy_v2=delay";
    let ended = with(&format!("{FLAGS}{skipped}")).run(&format!("t.yaml --simulate {faults}"));
    ended.expect(0, "no step of the variants that can run calls cuEventCreate,");
    assert!(!ended.text().contains("calls cuStreamDestroy"), "{}", ended.text());
}

const FILL_NODE: &str = "
cases:
  - name: it
    steps:
      - p = device_alloc(8)
      - graph = graph_new()
      - CUgraphNode roots[2] = [graph_empty(graph, NULL, 0), graph_empty(graph, NULL, 0)]
      - cudaGraphAddMemsetNode(&node, graph, roots, 2, &{.dst = p, .value = 7, .elementSize = 1, .width = 8, .height = 1})
      - captured_edge_count(graph) == 2
";

#[test]
fn fields_and_later_elements_have_faults_and_inject_agrees() {
    let runs = "      - graph_run_once(graph)\n      - repeats(peek(p, 8), 8, [7])\n";
    let sandbox = with(&format!("{FILL_NODE}{runs}"));
    let options = "--filter cudaGraphAddMemsetNode --skip noop --skip swallow";
    let running = audit(&sandbox, options);
    let expected = [
        "cudaGraphAddMemsetNode=ignored:pMemsetParams.pitch idle",
        "cudaGraphAddMemsetNode=ignored:pMemsetParams.value Check",
        "cudaGraphAddMemsetNode=short:pMemsetParams.elementSize idle",
        "cudaGraphAddMemsetNode=short:pMemsetParams.height idle",
        "cudaGraphAddMemsetNode=short:pMemsetParams.width Check",
        "cudaGraphAddMemsetNode=first:pDependencies withheld",
        "cudaGraphAddMemsetNode=last:pDependencies withheld",
    ];
    assert_eq!(verdicts(&running), expected);
    for entry in &running.faults[..5] {
        let ended = sandbox.run(&format!("t.yaml --simulate --inject {}", entry.fault));
        ended.expect(entry.is_caught().into(), &entry.fault);
    }
    sandbox
        .run("t.yaml --simulate --inject cudaGraphAddMemsetNode=ignored:pMemsetParams.dst")
        .expect(2, "it can have noop, swallow, ignored:pMemsetParams.pitch");

    // A graph that is never launched may lose an edge.
    let unlaunched = audit(&with(FILL_NODE), "--filter cudaGraphAddMemsetNode=last");
    assert_eq!(verdicts(&unlaunched), ["cudaGraphAddMemsetNode=last:pDependencies Check"]);
}

#[test]
fn a_variant_that_expects_a_refusal_keeps_the_shapes_of_its_calls() {
    let refused = "      - cudaGraphAddMemsetNode(&no, NULL, NULL, 0, &{.dst = p, .elementSize = 1, .width = 8, .height = 1}) != 0";
    let options = "--filter short:pMemsetParams.width";
    assert_eq!(audit(&with(FILL_NODE), options).faults[0].tried, 1);
    assert_eq!(audit(&with(&format!("{FILL_NODE}{refused}")), options).faults[0].tried, 0);

    let listed = FILL_NODE.replace("name: it", "name: access-needs-a-real-device");
    let listed = with(&format!("suite: vmm/access{listed}{refused}"));
    assert_eq!(audit(&listed, options).faults[0].tried, 1);
}

#[test]
fn only_a_variant_that_goes_from_passing_to_wrong_notices() {
    let case = |name: &str, keys: &str, last: &str| {
        format!("  - {{name: {name}, {keys} steps: ['cuDeviceGetCount(&n)', '{last}']}}\n")
    };
    let blind = [
        case("fails", "", "n == 5"),
        case("skips", "", "assume(n == 1, \"odd\")"),
        case("observes", "", "observe(n)"),
        case("disrupts", "tags: [disruptive],", "n == 1"),
    ];
    let cases = format!("cases:\n{}", blind.concat());
    let blind = audit(&with(&cases), "--filter wrong");
    assert_eq!(verdicts(&blind), ["cuDeviceGetCount=wrong:count unnoticed"]);
    assert_eq!(blind.left_out, ["t/fails"]);
    for keys in ["basis: observed,", "isolate: true,"] {
        let seeing =
            audit(&with(&(cases.clone() + &case("sees", keys, "n == 1"))), "--filter wrong");
        assert_eq!(verdicts(&seeing), ["cuDeviceGetCount=wrong:count Check"], "{keys}");
    }
}

#[test]
fn what_a_fault_left_behind_is_not_a_catch() {
    // The first leaks under the fault. The second then fails in that worker, with or without it.
    let sandbox = with(
        "
cases:
  - name: leaks
    steps:
      - cuMemAllocAsync(&p, 64, NULL)
      - cuMemFreeAsync(p, NULL)
  - name: needs-an-empty-pool
    steps:
      - cuDeviceGetDefaultMemPool(&pool, dev)
      - cuMemPoolGetAttribute(pool, CU_MEMPOOL_ATTR_USED_MEM_CURRENT, &used)
      - used == 0
      - cuMemAllocAsync(&p, 64, NULL)
      - cuMemFreeAsync(p, NULL)
      - gate = hold(NULL)
      - release_after(gate, 200)
      - cuStreamSynchronize(NULL)
",
    );
    let audit = audit(&sandbox, "--filter cuMemFreeAsync=noop");
    assert_eq!(verdicts(&audit), ["cuMemFreeAsync=noop unnoticed"]);
    assert_eq!(audit.faults[0].tried, 2);
}

#[test]
fn faults_reach_a_second_process() {
    let cases = "cases: [{name: it, steps: [{process: ['cuDeviceGetCount(&n)', 'n == 1']}]}]";
    let audit = audit(&with(cases), "--skip swallow");
    let expected = ["cuDeviceGetCount=noop Check", "cuDeviceGetCount=wrong:count Check"];
    assert_eq!(verdicts(&audit), expected);
}

#[test]
fn waiting_for_a_gate_is_a_hang() {
    let sandbox = with(
        "
cases:
  - name: it
    steps:
      - cuStreamCreate(&s, CU_STREAM_NON_BLOCKING)
      - gate = hold(s)
      - cuStreamSynchronize(NULL)
      - cuEventCreate(&e, 0)
      - cuEventRecord(e, NULL)
      - cuEventSynchronize(e)
      - release(gate)
",
    );
    let audit = audit(&sandbox, "--filter cuStreamCreate=flags");
    assert!(matches!(&audit.faults[0].verdict, Verdict::Caught(catch) if catch.how == How::Hang));
}

#[test]
fn hazards_are_withheld_and_set_aside_faults_are_scored_apart() {
    let sandbox = with(
        "
cases:
  - name: it
    requires: [vmm]
    steps:
      - block = vmm_block(vmm_granule(0), 0)
      - cuMemRelease(block)
      - cuCtxGetCurrent(&context)
      - cuCtxGetId(context, &id)
      - id == (size_t)context
",
    );
    let options = "--filter cuCtxGetId=wrong --filter cuMemCreate=short --filter cuMemCreate=noop";
    sandbox
        .run(&format!("audit t.yaml --simulate {options}"))
        .expect(0, "Stale in set-aside.yaml (1)");
    let audit = stored(&sandbox);
    assert_eq!(verdicts(&audit)[2], "cuMemCreate=short:size withheld");
    assert_eq!((audit.total.all.faults, audit.total.without_set_aside.faults), (2, 1));
}

#[test]
fn three_gpu_faults_end_the_audit() {
    let sandbox = with(
        "
cases:
  - name: it
    matrix: {ask: [cuDeviceGetCount, cudaGetDeviceCount, cuDriverGetVersion, cudaDriverGetVersion]}
    steps:
      - int n = 0
      - ask(&n)
      - if: n == 0
        then: [(CUresult)(700 + n) == CUDA_SUCCESS]
",
    );
    sandbox.run("audit t.yaml --simulate --filter noop").expect(3, "THE GPU FAULTED");
    let audit = stored(&sandbox);
    assert_eq!(audit.gpu_faults.len(), 3);
    assert_eq!(audit.faults.iter().filter(|entry| entry.is_open()).count(), 1);
}

#[test]
fn shards_share_out_the_faults() {
    let sandbox = with(FLAGS);
    let mut parts = ["1/2", "2/2"]
        .map(|shard| verdicts(&audit(&sandbox, &format!("--shard {shard}"))))
        .concat();
    let mut whole = verdicts(&audit(&sandbox, ""));
    parts.sort();
    whole.sort();
    assert_eq!(parts, whole);
}

#[test]
fn resuming_keeps_the_verdicts_that_still_hold() {
    let sandbox = with(FLAGS);
    assert_eq!(audit(&sandbox, "--resume").resumed, 0);
    assert_eq!(audit(&sandbox, "--resume --filter noop").resumed, 3);
    assert_eq!(audit(&sandbox, "--resume").resumed, 10);

    // A new variant reopens the three misses of what it calls, and catches two of them.
    let twice = "  - {name: twice, steps: ['cuStreamCreate(&s, 0)', 'cuStreamDestroy(s)', 'cuStreamDestroy(s) != 0']}";
    let sandbox = sandbox.with("t.yaml", format!("{FLAGS}{twice}"));
    let stronger = audit(&sandbox, "--resume");
    assert_eq!((stronger.resumed, stronger.total.all.caught), (7, 8));

    let sandbox =
        sandbox.with("t.yaml", FLAGS.replace("got == CU_STREAM_NON_BLOCKING", "observe(got)"));
    let weaker = audit(&sandbox, "--resume");
    assert_eq!(weaker.resumed, 0);
    assert!(verdicts(&weaker).contains(&"cuStreamGetFlags=wrong:flags unnoticed".to_owned()));
}

#[test]
fn what_cannot_be_resumed_is_left_as_it_is() {
    let sandbox = with(FLAGS);
    let mut other = audit(&sandbox, "");
    other.stack.devices = 2;
    let other = serde_json::to_string(&other).unwrap();
    for (content, said) in [(&*other, "another stack: its GPU"), (&other[..99], "cannot resume")] {
        std::fs::write(sandbox.path(REPORT), content).unwrap();
        sandbox.run("audit t.yaml --simulate --resume").expect(2, said);
        assert_eq!(std::fs::read_to_string(sandbox.path(REPORT)).unwrap(), content);
    }
}

#[test]
fn an_audit_that_is_cut_short_is_not_green() {
    let sandbox = with(FLAGS);
    let hanging = "audit t.yaml --simulate --inject cuStreamCreate=hang --timeout 60";
    let child = sandbox.command(hanging).spawn().unwrap();
    let began = std::time::Instant::now();
    while !sandbox.path(REPORT).exists() && began.elapsed().as_secs() < 30 {
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
    assert_eq!(stored(&sandbox).stopped.unwrap().cause, StopCause::Unfinished);
    kill(Pid::from_raw(child.id() as i32), Signal::SIGINT).unwrap();
    Ended::from(child.wait_with_output().unwrap()).expect(130, "SIGINT");
    sandbox.run(&format!("{hanging} --deadline 1")).expect(1, "deadline");
}

#[test]
fn the_exit_code_follows_the_score() {
    let sandbox = with(FLAGS);
    sandbox.run("audit t.yaml --simulate --min-score 60").expect(0, "6/10");
    sandbox.run("audit t.yaml --simulate --min-score 60.1").expect(1, "below");
    sandbox.run("audit t.yaml --simulate --filter nothing").expect(3, "no score");
    sandbox.run("audit t.yaml --simulate --cases nothing").expect(3, "no score");
}

#[test]
fn a_leak_or_a_delay_goes_only_to_variants_that_watch_the_function() {
    let sandbox = with(&format!(
        "{FLAGS}
  - name: repeats
    steps:
      - no_leaks: ['cuEventCreate(&event, 0)', cuEventDestroy(event)]
  - name: times
    steps:
      - time: query
        rounds: 200
        do: [cuStreamQuery(NULL)]
"
    ));
    let audit = audit(&sandbox, "--filter leak:heap --filter delay");
    let expected = [
        "cuEventCreate=leak:heap Check",
        "cuEventCreate=delay idle",
        "cuEventDestroy_v2=leak:heap Check",
        "cuEventDestroy_v2=delay idle",
        "cuStreamCreate=leak:heap idle",
        "cuStreamCreate=delay idle",
        "cuStreamDestroy_v2=leak:heap idle",
        "cuStreamDestroy_v2=delay idle",
        "cuStreamGetFlags=leak:heap idle",
        "cuStreamQuery=leak:heap idle",
        "cuStreamQuery=delay Check",
    ];
    assert_eq!(verdicts(&audit), expected);
    assert!(audit.faults.iter().all(|entry| entry.tried == usize::from(entry.is_caught())));
}

#[test]
fn what_only_the_not_started_cases_notice_is_in_no_score() {
    let sandbox = with(
        "
suite: errors/not-started
cases:
  - {name: refused, steps: [cuInit(1) != CUDA_SUCCESS]}
",
    );
    sandbox.run("audit t.yaml --simulate").expect(0, "counted as not caught: 3.");
    let audit = stored(&sandbox);
    assert!(audit.faults.iter().all(Entry::is_caught));
    assert_eq!((audit.total.all.caught, audit.total.all.faults), (0, 3));
}
