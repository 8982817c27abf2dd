//! Measurements from the case to the verdict: live on the simulator, and in records that are edited
//! to be those of a GPU.

use std::fs;

use serde_json::{Value, json};

use crate::sandbox::Sandbox;

const LIVE: &str = "cases:
  - name: query
    steps:
      - {time: idle stream, rounds: 20, do: StreamQuery(NULL)}
      - {time: other, rounds: 20, factor: 1000, do: 'EventCreate(&event, 0)'}
";
const STORED: &str = "cases:
  - name: query
    steps: [{time: <idle> stream, rounds: 5, do: cuStreamQuery(NULL)}]
  - name: copy
    steps: [{time: upload, bytes: 8, do: cuCtxSynchronize()}]
  - name: size
    steps:
      - cuInit(0)
      - for: i in 0..3
        do: measure(\"held\", (1 + i * i) * MiB, \"B\", 3)
";
const QUERY: usize = 0;
const COPY: usize = 1;
const SIZE: usize = 2;

fn read(sandbox: &Sandbox, path: &str) -> Value {
    serde_json::from_slice(&fs::read(sandbox.path(path)).unwrap()).unwrap()
}

fn samples(record: &mut Value, which: usize) -> &mut Value {
    &mut record["costs"][0]["measurements"][which]["samples"]
}

/// Records as a GPU would give them, in which a query takes 1 µs and a copy runs at 10 GB/s.
struct Records {
    sandbox: Sandbox,
    usual: Value,
}

impl Records {
    fn new() -> Self {
        let sandbox = Sandbox::new().with("t.yaml", STORED);
        sandbox.run("t.yaml --simulate").expect(0, "3 passed");
        let mut usual = read(&sandbox, "reports/latest/run.json");
        usual["stack"]["simulated"] = false.into();
        *samples(&mut usual, QUERY) = json!([1000, 1900, 1000, 1000, 1100, 1000, 1500, 1000]);
        *samples(&mut usual, COPY) = json!([1e10, 1e10, 5e9, 1e10]);
        let records = Self { sandbox, usual };
        records.save("old.json", |_| {});
        records
    }

    fn save(&self, name: &str, edit: impl FnOnce(&mut Value)) {
        let (mut record, path) = (self.usual.clone(), self.sandbox.path(name));
        edit(&mut record);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, record.to_string()).unwrap();
    }

    #[track_caller]
    fn compare(&self, edit: impl FnOnce(&mut Value), options: &str, code: i32, said: &str) {
        self.save("new.json", edit);
        self.sandbox.run(&format!("compare old.json new.json {options}")).expect(code, said);
    }
}

fn slow(record: &mut Value) {
    *samples(record, QUERY) = json!([2000, 2100, 3500, 2000]);
}

#[test]
fn a_slow_call_blocks_once_it_has_been_measured_again() {
    let waiver = "waivers: [{id: t/query, reason: accepted}]";
    let sandbox = Sandbox::new().with("t.yaml", LIVE).with("waivers.yaml", waiver);
    sandbox.run("t.yaml --simulate --out old").expect(0, "2 passed");
    let slowed = "t.yaml --simulate --baseline old --inject cudaStreamQuery=delay:500";
    let ended = sandbox.run(&format!("{slowed} --cost-factor 20"));
    ended.expect(1, "regressed: cudaStreamQuery costs more (1 variant of 1 case)");
    ended.expect(1, "t/query[mix=RR]").expect(1, "of them taken to check that");
    assert_eq!(sandbox.statuses(), "query[mix=DD]=pass query[mix=RR]=pass");
    let failure = r#"<failure type="slowdown" message="costs more: idle stream (cudaStreamQuery)"#;
    assert!(sandbox.report("junit.xml").contains(failure));
    sandbox.run(&format!("{slowed} --cost-factor 20 --waivers waivers.yaml")).expect(0, "1 waived");
    // The simulator's own speed blocks nothing unless a factor is given.
    sandbox.run(slowed).expect(0, "2 passed").expect(0, "judged only with --cost-factor");
}

#[test]
fn a_time_that_looks_worse_is_taken_at_more_moments_than_an_amount() {
    let case = "cases:
  - name: both
    steps:
      - {time: query, rounds: 20, do: cuStreamQuery(NULL)}
      - measure(\"held\", 1 * MiB, \"B\")
";
    let sandbox = Sandbox::new().with("t.yaml", case);
    sandbox.run("t.yaml --simulate --out old").expect(0, "1 passed");
    let slowed = "--baseline old --inject cuStreamQuery=delay:500 --cost-factor 20";
    sandbox.run(&format!("t.yaml --simulate {slowed}")).expect(1, "cuStreamQuery costs more");
    let record = read(&sandbox, "reports/latest/run.json");
    let count =
        |at: usize, key| record["costs"][0]["measurements"][at][key].as_array().unwrap().len();
    // An amount has two samples from each pass, and a time at least one more.
    let passes = count(0, "again");
    assert_eq!([count(1, "again"), count(1, "extra")], [passes; 2]);
    assert!(count(0, "extra") >= 2 * passes, "{} in {passes}", count(0, "extra"));
}

#[test]
fn a_record_holds_what_each_process_measured() {
    let Records { mut usual, .. } = Records::new();
    let size = samples(&mut usual, SIZE).as_array().unwrap().clone();
    assert!(size.len() >= 3 && size.iter().all(|sample| sample == 2_097_200.0), "{size:?}");
    let units = [QUERY, COPY, SIZE].map(|at| &usual["costs"][0]["measurements"][at]["unit"]);
    assert_eq!(units, ["ns", "B/s", "B"]);
}

#[test]
fn only_what_is_worse_in_every_process_blocks() {
    let records = Records::new();
    let set = |which, values: Value| move |record: &mut Value| *samples(record, which) = values;
    records.compare(slow, "", 1, "(cuStreamQuery) is 2.00× worse, 2.00 µs against 1.00 µs");
    records.compare(slow, "--cost-factor 2.5", 0, "none is past its limit");
    records.compare(slow, "--filter copy", 0, "1 measurement held against");
    records.compare(slow, "--cost-factor 1", 2, "a factor is a number above 1");
    records.compare(set(QUERY, json!([2000, 2000, 1200, 9000])), "", 0, "PASSED");
    records.compare(set(QUERY, json!([100, 100, 100])), "", 0, "PASSED");
    records.compare(set(COPY, json!([5e9, 4e9, 5e9])), "", 1, "5.00 GB/s against 10.0 GB/s");
    records.compare(set(COPY, json!([9e10, 9e10, 9e10])), "", 0, "PASSED");
    // The case allows an amount to treble, whatever the flag says.
    records.compare(set(SIZE, json!([5e6])), "--cost-factor 1.1", 0, "PASSED");
    records.compare(set(SIZE, json!([7e6, 1, 7e6])), "", 1, "held costs more");
    // One lucky sample does not set the baseline's level.
    records.save("old.json", |record| samples(record, QUERY)[1] = 500.into());
    records.compare(|_| {}, "", 0, "PASSED");
    records.compare(slow, "", 1, "2.00× worse");
    // Nor do slow ones, even if they are the most.
    let disturbed = json!([1000, 1900, 2000, 1000, 2100, 1900, 2000, 1800]);
    records.save("old.json", set(QUERY, disturbed));
    records.compare(slow, "", 1, "2.00× worse");
}

/// Gives the query these samples, and `count` times of another variant those of `others`.
fn beside(query: [u32; 8], count: usize, others: [u32; 8]) -> impl FnOnce(&mut Value) {
    move |record| {
        *samples(record, QUERY) = json!(query);
        let all = record["costs"][0]["measurements"].as_array_mut().unwrap();
        for number in 0..count {
            let mut other = all[COPY].clone();
            other["name"] = format!("other {number}").into();
            other["unit"] = "ns".into();
            other["samples"] = json!(others);
            all.push(other);
        }
    }
}

#[test]
fn quiet_moments_that_the_baseline_lacked_hide_no_slowdown() {
    let records = Records::new();
    let never_quiet = [1200, 1250, 1200, 1300, 1200, 1250, 1200, 1300];
    let twice_quiet = [1200, 600, 1200, 1300, 1200, 600, 1200, 1300];
    let doubled = twice_quiet.map(|time| 2 * time);
    records.save("old.json", beside(never_quiet, 24, never_quiet));
    let said = "(cuStreamQuery) is 1.92× worse, 2.40 µs against 1.25 µs";
    records.compare(beside(doubled, 24, twice_quiet), "", 1, said);
    records.compare(beside(doubled, 24, twice_quiet), "--cost-factor 2.5", 0, "PASSED");
    records.compare(beside(twice_quiet, 24, twice_quiet), "", 0, "PASSED");
    // It is the machine if the others were slow at the same moments, and too few cannot tell.
    records.compare(beside(doubled, 24, doubled), "", 0, "PASSED");
    records.compare(beside(doubled, 23, twice_quiet), "", 0, "PASSED");
    // What was taken to check it counts, and can clear it.
    for (again, code, said) in [(2400, 1, "costs more"), (1200, 0, "PASSED")] {
        let checked = |record: &mut Value| {
            beside(doubled, 24, twice_quiet)(record);
            let all = record["costs"][0]["measurements"].as_array_mut().unwrap();
            all[SIZE + 1..].iter_mut().for_each(|it| it["again"] = json!(vec![1200; 4]));
            all[QUERY]["again"] = json!(vec![again; 4]);
        };
        records.compare(checked, "", code, said);
    }
}

#[test]
fn a_baseline_that_was_slow_throughout_hides_no_slowdown_in_silence() {
    let records = Records::new();
    let advice = "times are 1.50× better than the baseline's at the median";
    records.save("old.json", beside([1500; 8], 24, [1500; 8]));
    let said =
        "is 2.00× worse, 2.00 µs against 1.50 µs at a moment when the machine was 1.50× slower";
    records.compare(beside([2000; 8], 24, [1000; 8]), "", 1, said);
    records.compare(beside([2000; 8], 24, [1000; 8]), "--cost-factor 2.1", 0, advice);
    // What did not gain with the others is not worse for that, nor is what lost a little alone.
    records.compare(beside([1750; 8], 24, [1000; 8]), "", 0, advice);
    records.compare(beside([2000; 8], 24, [1500; 8]), "", 0, "PASSED");
    // Witnesses that disagree give no pace.
    let split = |record: &mut Value| {
        beside([2000; 8], 24, [1000; 8])(record);
        let all = record["costs"][0]["measurements"].as_array_mut().unwrap();
        all[SIZE + 1..][..7].iter_mut().for_each(|it| it["samples"] = json!(vec![1500; 8]));
    };
    records.compare(split, "", 0, advice);
}

#[test]
fn a_waiver_of_a_slowdown_hides_nothing_else() {
    let records = Records::new();
    let waive = |options: &str| {
        let ended = records.sandbox.run(&format!("waive new.json --baseline old.json {options}"));
        fs::write(records.sandbox.path("w.yaml"), &ended.expect(0, "waivers:").stdout).unwrap();
        ended.stdout
    };
    records.save("new.json", slow);
    assert_eq!(waive("--cost-factor 3"), "waivers: []\n");
    assert!(waive("").contains("- id: t/query\n  status: slowdown\n"));
    let waived = "--waivers w.yaml --require-waivers";
    records.compare(slow, waived, 0, "1 waived");
    // The waiver is still needed on a day when the costs cannot be judged.
    let busy = |record: &mut Value| record["costs"][0]["conditions"]["busy"] = "process 7".into();
    records.compare(busy, waived, 0, "NOT JUDGED");

    records.sandbox.run("t.yaml --simulate --inject cuStreamQuery=crash").expect(1, "1 failed");
    let crash = read(&records.sandbox, "reports/latest/run.json")["results"][QUERY].take();
    records.compare(|record| record["results"][QUERY] = crash, waived, 1, "1 regressed");

    records.save("old.json", |record| record["results"][QUERY]["observations"] = json!({"n": "1"}));
    let drifts_too = |record: &mut Value| {
        slow(record);
        record["results"][QUERY]["observations"] = json!({"n": "2"});
    };
    let strict = "--strict --waivers w.yaml";
    records.compare(drifts_too, strict, 1, "1 drifted");
    waive("--strict --cost-factor 3");
    records.compare(drifts_too, strict, 1, "2.00× worse");
    waive("--strict");
    records.compare(drifts_too, strict, 0, "1 waived");
}

#[test]
fn sides_that_cannot_be_compared_say_why_and_do_not_block() {
    let records = Records::new();
    let edits = [
        ("/costs/0/conditions", json!({"busy": "process 7"}), "the machine was busy: process 7"),
        ("/costs/0/conditions/cpu", json!("Z80"), "another processor"),
        ("/costs/0/measurements/0/digest", json!("0"), "their cases have changed"),
        ("/costs/0/measurements/0/samples", json!([9000]), "fewer than 3 samples"),
        ("/costs/0/measurements", json!([]), "lacks measurements that the baseline has"),
    ];
    for (place, value, said) in edits {
        let edit = |record: &mut Value| {
            slow(record);
            *record.pointer_mut(place).unwrap() = value;
        };
        records.compare(edit, "", 0, said);
    }
    let other_build = |record: &mut Value| {
        slow(record);
        let optimized = &mut record["costs"][0]["conditions"]["optimized"];
        *optimized = (*optimized == false).into();
    };
    records.compare(other_build, "", 0, "an optimised build");
    for (keys, code, said) in
        [(&["name", "uuid"][..], 0, "NOT JUDGED"), (&["name"], 1, "costs more")]
    {
        let rename = |record: &mut Value| {
            slow(record);
            keys.iter().for_each(|key| record["stack"]["gpu"][key] = "other".into());
        };
        records.compare(rename, "", code, said);
    }
    records.save("old.json", |record| _ = record.as_object_mut().unwrap().remove("costs"));
    records.compare(slow, "", 0, "the baseline holds no measurements");
}

#[test]
fn the_page_plots_each_ratio_with_its_spread() {
    let records = Records::new();
    records.compare(slow, "--out page", 1, "BLOCKED");
    let page = fs::read_to_string(records.sandbox.path("page/index.html")).unwrap();
    assert!(page.contains("<tr class=bad><td><b>&lt;idle&gt; stream</b> cuStreamQuery"), "{page}");
    assert!(page.contains("--same:40.0%;--from:60.0%;--to:76.1%;--at:60.0%"), "{page}");
    assert_eq!(page.matches("<div class=plot ").count(), 3);
}

#[test]
fn a_fleet_shows_the_node_that_is_behind_its_peers() {
    let records = Records::new();
    for node in ["n1", "n2", "n3", "behind", "busy", "older"] {
        records.save(&format!("nodes/{node}/run.json"), |record| {
            record["node"] = node.into();
            if !node.starts_with('n') {
                slow(record);
            }
            match node {
                "busy" => record["costs"][0]["conditions"]["busy"] = "process 7".into(),
                "older" => record["costs"][0]["conditions"]["cpu"] = "Z80".into(),
                _ => {}
            }
        });
    }
    let ended = records.sandbox.run("fleet nodes");
    ended.expect(0, "behind (GPU 0, runtime 13.0) is slower than its peers in 1 measurement");
    assert_eq!(ended.text().matches("2.00× worse").count(), 1);
    let page = fs::read_to_string(records.sandbox.path("reports/fleet/index.html")).unwrap();
    assert!(page.contains("<th>peers<th>this node") && page.contains("<td>1.00 µs<td>2.00 µs"));
    records.sandbox.run("fleet nodes --baseline old.json").expect(1, "1 of 6 nodes failed: behind");
    let lenient = records.sandbox.run("fleet nodes --baseline old.json --cost-factor 3");
    assert!(!lenient.expect(0, "6 nodes passed").text().contains("peers"));
}

#[test]
fn merged_shards_keep_their_measurements() {
    let sandbox = Sandbox::new().with("t.yaml", STORED);
    for shard in 1..=2 {
        sandbox.run(&format!("t.yaml --simulate --shard {shard}/2 --run-id r --out s{shard}"));
    }
    sandbox.run("merge s1 s2 --out whole").expect(0, "3 passed");
    sandbox.run("compare whole whole").expect(0, "3 measurements held against the baseline");
}

#[test]
fn what_cannot_be_measured_is_refused() {
    for (step, said) in [
        ("{time: a, do: [cuInit(0), n = 1]}", "holds only calls of CUDA"),
        ("{time: a, do: cuInit(cuCtxSynchronize())}", "before the clock starts"),
        ("{time: a, do: ['cuMemAlloc(&p, 8)', cuMemFree(p + 1)]}", "before the clock starts"),
        ("{time: a, rounds: 2, for: i in 0..2, do: cuInit(0)}", "both `for` and `rounds`"),
        ("{time: a, factor: 0.5, do: cuInit(0)}", "a factor is a number above 1"),
        ("{time: '', do: cuInit(0)}", "name is empty"),
        ("{fork: {time: a, do: cuInit(0)}}", "cannot be inside a `fork` block"),
        (r#"'measure("a", 1)'"#, "takes a name, a value and a unit"),
        (r#"'measure("a", NULL, "B")'"#, "expected a number to measure"),
        (r#"'measure("a", 1, 2.0)'"#, "a word in double quotes"),
    ] {
        let file = format!("cases: [{{name: a, steps: [cuInit(0), {step}]}}]");
        Sandbox::new().with("t.yaml", file).run("check t.yaml").expect(2, said);
    }
}

#[test]
fn every_kind_of_variant_gets_its_samples() {
    let file = "cases:
  - {name: first, context: none, steps: [{time: start, do: cuInit(0)}]}
  - {name: shared, steps: [{time: wait, do: cuCtxSynchronize()}]}
  - {name: alone, isolate: true, steps: [{time: wait, do: cuCtxSynchronize()}]}
  - {name: amount, isolate: true, steps: [cuInit(0), 'measure(\"held\", 1, \"B\")']}
";
    let sandbox = Sandbox::new().with("t.yaml", file);
    sandbox.run("t.yaml --simulate").expect(0, "4 passed");
    let mut record = read(&sandbox, "reports/latest/run.json");
    let counts = [0, 1, 2, 3].map(|which| samples(&mut record, which).as_array().unwrap().len());
    assert_eq!(counts, [4, 3, 3, 1]);
}

#[test]
fn what_goes_wrong_only_when_it_is_sampled_fails_the_run() {
    // The first callback of a process has that number, so `b` passes only after `a`.
    let file = "cases:
  - {name: a, steps: [c = callback(), cuInit(0)]}
  - {name: b, steps: [{time: start, do: cuInit(0)}, callback() != (void *)0x7CA11BAC0000]}
  - {name: c, steps: [{time: start, do: cuInit(0)}]}
";
    let sandbox = Sandbox::new().with("t.yaml", file);
    sandbox.run("t.yaml --simulate").expect(1, "went wrong when it was measured again");
    assert_eq!(sandbox.statuses(), "a=pass b=fail c=pass");
    let mut record = read(&sandbox, "reports/latest/run.json");
    assert_eq!(samples(&mut record, 0).as_array().unwrap().len(), 3);
}

#[test]
fn the_largest_number_leaves_a_record_that_can_be_read() {
    let case =
        r#"cases: [{name: a, steps: [cuInit(0), 'measure("x", 1.7976931348623157e308, "u")']}]"#;
    let sandbox = Sandbox::new().with("t.yaml", case);
    sandbox.run("t.yaml --simulate --out old").expect(0, "");
    sandbox.run("compare old old").expect(0, "1 passed");
}
