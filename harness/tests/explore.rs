//! `explore` and its fixed batch, on the simulator with planted faults.

use std::fs;

use cuconform::record::{Status, VariantResult};
use serde_json::{Value, json};

use crate::sandbox::{REPORTS, Sandbox};

const BATCH: &str = "cases: [{name: batch, matrix: {part: [1, 2]}, explore: 750}]";
const FAULT: &str = "--inject cudaMemsetAsync=noop";

fn with_batch() -> Sandbox {
    Sandbox::new().with("a.yaml", BATCH)
}

fn findings(sandbox: &Sandbox) -> Vec<VariantResult> {
    let mut results = sandbox.record().results;
    results.retain(|result| result.id.contains("[found="));
    results
}

fn ids(results: &[VariantResult]) -> Vec<&str> {
    results.iter().map(|result| result.id.as_str()).collect()
}

fn record(sandbox: &Sandbox) -> Value {
    serde_json::from_str(&sandbox.report("run.json")).unwrap()
}

#[test]
fn a_sound_stack_gives_no_finding_and_the_record_names_the_search() {
    let sandbox = Sandbox::new();
    let command = format!("explore --simulate --seconds 0.1 --seed 7 --shard 1/8 --out {REPORTS}");
    sandbox.run(&command).expect(0, "0 findings");
    let explored = &record(&sandbox)["explored"];
    assert_eq!((&explored["generator"], &explored["seed"]), (&json!(4), &json!(7)));
    assert!(explored["scenarios"].as_u64() > Some(10));
    assert!(sandbox.record().results.iter().all(|result| result.status == Status::Pass));
    assert!(!sandbox.path(REPORTS).join("found").exists());
}

#[test]
fn each_defect_becomes_one_short_case_that_fails_with_it_and_passes_without() {
    let sandbox = with_batch();
    let faults = format!("{FAULT} --inject cuEventRecord=crash --inject cuStreamWaitEvent=hang");
    sandbox.run(&format!("a.yaml --simulate --timeout 1 {faults}")).expect(1, "");
    let mut found = findings(&sandbox);
    found.sort_by_key(|result| result.status);
    let names = ["cudaMemsetAsync-fails", "cuEventRecord-crashes", "cuStreamWaitEvent-hangs"];
    assert_eq!(ids(&found), names.map(|name| format!("a/batch[found={name}]")));
    for result in &found {
        let failure = result.failure.as_ref().unwrap();
        assert!(failure.calls.len() <= 6, "{failure:#?}");
        let text = fs::read_to_string(sandbox.path(&failure.file)).unwrap();
        assert!(text.lines().nth(failure.line as usize - 1).unwrap().ends_with(&failure.step));
    }
    let again = format!("{REPORTS}/found --simulate --out again");
    sandbox.run(&format!("{again} {faults}")).expect(1, "3 failed");
    sandbox.run(&again).expect(0, "3 passed");
    sandbox.run(&format!("export {REPORTS}/found")).expect(0, "cudaMemsetAsync(");
}

#[test]
fn a_finding_blocks_once_and_is_not_missed_when_it_is_gone() {
    let sandbox = with_batch();
    sandbox.run("a.yaml --simulate --out good").expect(0, "");
    sandbox
        .run(&format!("a.yaml --simulate --out bad --baseline good {FAULT}"))
        .expect(1, "found=");
    sandbox.run(&format!("a.yaml --simulate --baseline bad {FAULT}")).expect(0, "1 known");
    sandbox.run("compare bad good").expect(0, "");
}

#[test]
fn shards_merge_with_their_findings() {
    let sandbox = Sandbox::new().with("a.yaml", BATCH.replace("[1, 2]", "[1, 2, 3, 4]"));
    for shard in [1, 2] {
        sandbox
            .run(&format!("a.yaml --simulate --shard {shard}/2 --out {shard} {FAULT}"))
            .expect(1, "");
    }
    sandbox.run(&format!("merge 1 2 --out {REPORTS}")).expect(1, "4 passed");
    assert_eq!(ids(&findings(&sandbox)), ["a/batch[found=cudaMemsetAsync-fails]"]);
    assert!(record(&sandbox)["explored"]["scenarios"].as_u64() > Some(100));
}

#[test]
fn the_two_apis_must_give_one_status_where_the_manual_names_none() {
    let sandbox = Sandbox::new().with("a.yaml", BATCH.replace("750", "3000"));
    for function in ["cudaStreamDestroy", "cuStreamDestroy"] {
        let command = format!("a.yaml --simulate --inject {function}=swallow");
        sandbox.run(&command).expect(1, "another form");
        assert_eq!(ids(&findings(&sandbox)), [format!("a/batch[found={function}-fails]")]);
    }
    sandbox.run(&format!("{REPORTS}/found --simulate --out again")).expect(0, "2 passed");
}

#[test]
fn statuses_are_held_to_a_baseline_of_the_same_generator_only() {
    let sandbox = Sandbox::new();
    let explore = format!("explore --simulate --seconds 0.01 --seed 1 --out {REPORTS}");
    sandbox.run(&explore).expect(0, "");
    let mut earlier = record(&sandbox);
    let statuses = earlier["explored"]["statuses"].as_object_mut().unwrap();
    *statuses.values_mut().next().unwrap() = json!([801]);
    fs::write(sandbox.path("old.json"), earlier.to_string()).unwrap();
    earlier["explored"]["generator"] = json!(0);
    fs::write(sandbox.path("other.json"), earlier.to_string()).unwrap();

    sandbox.run(&format!("compare old.json {REPORTS}")).expect(1, "gave 801, and gives");
    sandbox.run(&format!("compare other.json {REPORTS}")).expect(0, "are not compared");
    sandbox.run(&format!("{explore} --baseline old.json")).expect(1, "== 801");
    assert_eq!(findings(&sandbox).len(), 1);
}

#[test]
fn a_known_finding_hides_no_change_in_another_function() {
    let sandbox = Sandbox::new().with("a.yaml", BATCH.replace("750", "3000"));
    sandbox.run(&format!("a.yaml --simulate {FAULT}")).expect(1, "found=");
    let mut earlier = record(&sandbox);
    let statuses = earlier["explored"]["statuses"].as_object_mut().unwrap();
    *statuses.values_mut().next().unwrap() = json!([801]);
    fs::write(sandbox.path("old.json"), earlier.to_string()).unwrap();
    sandbox.run(&format!("compare old.json {REPORTS}")).expect(1, "gave 801, and gives");
}

#[test]
fn an_audit_can_use_scenarios_alone() {
    let sandbox = Sandbox::new();
    let command = "audit --simulate --explore 40 --filter cuMemsetD8Async=noop --min-score 100";
    sandbox.run(command).expect(0, "1/1  100.0%");
}

#[test]
fn a_case_that_explores_has_a_count_and_no_steps() {
    for (case, said) in [
        ("explore: 0", "a number of scenarios above 0"),
        ("explore: many", "a number of scenarios above 0"),
        ("explore: 5, steps: [cuInit(0)]", "has no `steps`"),
    ] {
        let sandbox = Sandbox::new().with("a.yaml", format!("cases: [{{name: a, {case}}}]"));
        sandbox.run("check a.yaml").expect(2, said);
    }
}

#[test]
fn a_waived_finding_is_named_in_full_and_fails_no_node() {
    let sandbox = with_batch();
    for node in ["a", "b"] {
        sandbox.run(&format!("a.yaml --simulate --node {node} --out nodes/{node}")).expect(0, "");
    }
    sandbox.run(&format!("a.yaml --simulate --node c --out nodes/c {FAULT}")).expect(1, "");
    let waivers = sandbox.run("waive nodes/c").stdout;
    assert!(waivers.contains("id: a/batch[found=cudaMemsetAsync-fails]"), "{waivers}");
    let sandbox = sandbox.with("waivers.yaml", waivers);
    sandbox.run("fleet nodes --waivers waivers.yaml").expect(0, "3 nodes passed");
}

#[test]
fn a_comparison_that_leaves_the_batch_out_leaves_its_statuses_out() {
    let mut sandbox = with_batch().with("b.yaml", "cases: [{name: other, steps: [cuInit(0)]}]");
    sandbox.run("a.yaml b.yaml --simulate").expect(0, "");
    for (name, status) in [("old.json", 0), ("new.json", 1)] {
        let mut record = record(&sandbox);
        record["explored"]["statuses"] = json!({"cuStreamQuery query": [status]});
        sandbox = sandbox.with(name, record.to_string());
    }
    sandbox.run("compare old.json new.json").expect(1, "gave 0, and gives 1");
    sandbox.run("compare old.json new.json --skip batch").expect(0, "1 passed");
}

#[test]
fn shards_of_two_seeds_merge_into_a_record_of_none() {
    let sandbox = Sandbox::new();
    for at in [1, 2] {
        let search = format!("explore --simulate --seconds 0.1 --seed {at} --shard {at}/2");
        sandbox.run(&format!("{search} --out {at}")).expect(0, "");
    }
    sandbox.run(&format!("merge 1 2 --out {REPORTS}")).expect(0, "");
    assert_eq!(record(&sandbox)["explored"]["seed"], Value::Null);
}
