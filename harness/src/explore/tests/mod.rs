//! Holds the generator to defined behaviour. The checks read the generated text, and so do not rely
//! on the model that wrote it.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use super::case_file::{CaseFile, Layout};
use super::generate;
use super::model::Expectation;
use super::operations::{OPERATIONS, Operation, Role, THEMES};
use super::random::Random;
use super::repertoire::{APIS, Repertoire};
use super::scenario::{FIRST_STEP, Id, LEGACY_STREAM, Scenario, Step, WORDS};
use super::script::{OpenStatus, Script};
use super::shrink::{Culprit, Shrinker};
use crate::case::{Facts, Loaded};
use crate::catalog::{Api, Version};
use crate::plan::Plan;
use crate::program::{self, Mix};
use crate::record::explored::GENERATOR;
use crate::record::{Selection, stable_hash};

mod legacy;
mod races;

/// For each theme.
const SEEDS: u64 = 200;

static REPERTOIRE: LazyLock<Repertoire> = LazyLock::new(|| Repertoire::of(&facts(13, 0)));
/// The last form of each seed's scenario.
static SCENARIOS: LazyLock<Vec<Scenario>> = LazyLock::new(|| {
    let last = |theme, seed| generate::forms_of_theme(&REPERTOIRE, theme, Random::new(seed)).pop();
    THEMES.iter().flat_map(|theme| (0..SEEDS).filter_map(move |seed| last(theme, seed))).collect()
});
/// Their lines, and those of a random part of each, as shrinking makes them.
static TEXTS: LazyLock<Vec<Vec<String>>> = LazyLock::new(|| {
    let mut random = Random::new(1);
    let mut texts = Vec::new();
    for scenario in SCENARIOS.iter() {
        let mut part = scenario.clone();
        part.steps.retain(|_| !random.one_in(5));
        texts.push(lines(scenario));
        texts.push(lines(&REPERTOIRE.closed(&part, false, |_| {}).unwrap()));
    }
    texts
});

/// A GPU with every feature.
fn facts(major: u32, minor: u32) -> Facts {
    let runtime = Version::new(major, minor);
    Facts {
        driver: runtime.max(Version::new(13, 0)),
        runtime,
        devices: 1,
        attributes: (1..200).map(|number| (number, 1)).collect(),
        platform: Vec::new(),
        simulated: false,
        second_runtime: None,
        per_thread: false,
    }
}

fn lines(scenario: &Scenario) -> Vec<String> {
    let script = Script::new(&REPERTOIRE, scenario, OpenStatus::Ignore);
    script.lines.into_iter().map(|line| line.text).collect()
}

/// The names of objects in a line.
fn objects(line: &str) -> Vec<&str> {
    let kinds = "stream event gate counter graph node exec pool device pinned pooled";
    let words = line.split(|c: char| !c.is_ascii_alphanumeric());
    let is_object = |word: &&str| {
        let kind = word.trim_end_matches(|c: char| c.is_ascii_digit());
        kind != *word && kinds.split(' ').any(|known| known == kind)
    };
    words.filter(is_object).collect()
}

/// Whether the call is not expected to succeed.
fn is_refused(line: &str) -> bool {
    line.starts_with("status") || line.contains("= CUDA_")
}

fn has_any(line: &str, words: &[&str]) -> bool {
    words.iter().any(|word| line.contains(word))
}

#[test]
fn the_data_names_only_operations_and_topics_that_exist() {
    let names = BTreeSet::from_iter(OPERATIONS.iter().map(|operation| &operation.name));
    assert_eq!(names.len(), OPERATIONS.len());
    let followers = OPERATIONS.iter().flat_map(|it| it.next.iter().chain(&it.check));
    for name in followers.chain(THEMES.iter().flat_map(|theme| &theme.first)) {
        assert!(names.contains(name), "{name}");
    }
    let used = BTreeSet::from_iter(THEMES.iter().flat_map(|it| &it.topics).map(String::as_str));
    assert_eq!(used, BTreeSet::from_iter(OPERATIONS.iter().map(|operation| operation.topic)));
}

#[test]
fn every_operation_is_generated_and_compiles_through_each_api_for_each_runtime() {
    // A few scenarios that have all operations between them.
    let mut unseen = BTreeSet::from_iter(OPERATIONS.iter().map(|operation| &operation.name));
    let mut has_news = |scenario: &&Scenario| {
        scenario.steps.iter().filter(|step| unseen.remove(&step.operation.name)).count() > 0
    };
    let few = Vec::from_iter(SCENARIOS.iter().filter(&mut has_news));
    assert_eq!(unseen, BTreeSet::new());
    // A finding's file must also pass the checks that any case file gets.
    let mut loaded = Loaded::default();
    for (number, scenario) in few.iter().enumerate() {
        let script = Script::new(&REPERTOIRE, scenario, OpenStatus::Ignore);
        let layout = Layout { name: format!("case-{number}"), ..Layout::default() };
        CaseFile::new(&script, &layout).load_into(&mut loaded, "");
    }
    Plan::of(loaded, Vec::new(), &Selection::default()).map_err(|it| it.diagnostics).unwrap();
    for (major, minor) in [(11, 8), (12, 0), (13, 5)] {
        let facts = facts(major, minor);
        let repertoire = Repertoire::of(&facts);
        for (scenario, api) in few.iter().flat_map(|it| APIS.map(|api| (it, api))) {
            let mut form = repertoire.form(scenario, |_| api);
            form.steps.retain(|step| repertoire.api(step.operation, api).is_some());
            let script = Script::new(&repertoire, &form, OpenStatus::Observe);
            let file = CaseFile::new(&script, &Layout::default());
            let plan = file.plan("");
            let steps = plan.expand(&plan.variants[0]).scenario;
            let unfit = program::fit(&steps, Mix::DRIVER, &facts).err();
            assert_eq!(unfit, None, "with runtime {major}.{minor}:\n{}", file.text);
        }
    }
}

/// Records are compared only if their generators are the same.
#[test]
fn other_scenarios_need_another_generator_version() {
    let text = TEXTS.iter().step_by(2).map(|lines| lines.join("\n")).collect::<String>();
    assert_eq!((GENERATOR, stable_hash(text.as_bytes())), (4, 4225283217406594205));
}

#[test]
fn every_object_is_made_then_used_then_destroyed_once() {
    for lines in TEXTS.iter() {
        let (mut alive, mut graphs) = (BTreeSet::new(), BTreeMap::new());
        for line in lines {
            let mut named = objects(line);
            let is_made = |name: &&str| {
                line.contains(&format!("&{name}")) || line.starts_with(&format!("{name} ="))
            };
            let made = named.iter().position(is_made).map(|index| named.remove(index));
            for name in &named {
                let owner = graphs.get(name).unwrap_or(name);
                assert!(alive.contains(owner), "{name} in {line} of {lines:#?}");
            }
            if let Some(node) = made.filter(|name| name.starts_with("node")) {
                graphs.insert(node, *named.iter().find(|it| it.starts_with("graph")).unwrap());
            } else if let Some(name) = made {
                assert!(alive.insert(name));
            } else if line.contains("DestroyNode(") && !is_refused(line) {
                graphs.remove(named[0]);
            } else if has_any(line, &["Destroy(", "Free", "release(", "released("])
                && !is_refused(line)
                && let Some(name) = named.first()
            {
                alive.remove(name);
            }
        }
        alive.retain(|name| !name.starts_with("counter"));
        assert!(alive.is_empty(), "{alive:?} in {lines:#?}");
    }
}

#[test]
fn nothing_that_can_wait_is_called_while_a_stream_is_held() {
    let waits = [
        "Synchronize",
        "Alloc",
        "Malloc",
        "Free(",
        "FreeHost",
        "Instantiate",
        "Upload",
        "hold(",
        "StreamCreate",
        "ExecDestroy",
        "MemPool",
        "Memcpy(",
        "toD(",
        "toH(",
        "Memset(",
        "D8(",
    ];
    let mut holds = 0;
    for lines in TEXTS.iter() {
        let mut is_held = false;
        for line in lines {
            assert!(!(is_held && has_any(line, &waits)), "{line} in {lines:#?}");
            holds += usize::from(line.contains("hold("));
            is_held = (is_held || line.contains("hold(")) && !line.starts_with("release");
        }
        assert!(!is_held, "{lines:#?}");
    }
    assert!(holds > 200, "{holds}");
}

#[test]
fn every_capture_ends_before_anything_is_freed_or_the_device_is_awaited() {
    let disturbs = ["Free", "Destroy", "CtxSynchronize", "DeviceSynchronize", "BeginCapture"];
    for lines in TEXTS.iter() {
        let mut is_capturing = false;
        for line in lines {
            let succeeds = !is_refused(line);
            assert!(
                !(is_capturing && succeeds && has_any(line, &disturbs)),
                "{line} in {lines:#?}"
            );
            is_capturing |= succeeds && line.contains("BeginCapture");
            is_capturing &= !line.contains("EndCapture");
        }
        assert!(!is_capturing, "{lines:#?}");
    }
}

/// NVIDIA's drivers can fault the GPU after it.
#[test]
fn no_operation_disables_a_node() {
    for operation in OPERATIONS.iter() {
        assert!(!format!("{operation:?}").contains("SetEnabled"), "{}", operation.name);
    }
}

/// Stands for the legacy stream among the operands of [`after`].
const LEGACY: u32 = u32::MAX;

/// What the next step must give, after a few whose operands are the numbers of earlier steps.
fn after(steps: &[(&str, &[(Role, u32)])]) -> Option<Expectation> {
    let (mut model, mut last) = (REPERTOIRE.model(), None);
    for (number, &(name, operands)) in (0..).zip(steps) {
        let id = |number| if number == LEGACY { LEGACY_STREAM } else { Id(FIRST_STEP.0 + number) };
        let operands = operands.iter().map(|&(role, number)| (role, id(number))).collect();
        let mut step = Step::new(id(number), Operation::named(name), operands);
        step.numbers.words = 1;
        assert!(number == 0 || last.is_some(), "the step before {name} is not defined");
        last = model.take(&step);
    }
    last
}

#[test]
fn nodes_may_share_bytes_only_while_an_edge_orders_them() {
    use Role::{Graph, Node, Start, To};
    let edge: &[_] = &[(Graph, 0), (Start, 3), (Node, 4)];
    let apart: [(&str, &[_]); 5] = [
        ("create-graph", &[]),
        ("allocate", &[]),
        ("allocate", &[]),
        ("add-fill", &[(Graph, 0), (To, 1)]),
        ("add-fill", &[(Graph, 0), (To, 2)]),
    ];
    let then = |steps: &[_]| after(&[&apart, steps].concat());
    let share: (&str, &[_]) = ("set-fill", &[(Node, 4), (To, 1)]);
    assert!(then(&[share]).is_none());
    assert!(then(&[("add-edge", edge), share]).is_some());
    assert!(then(&[("add-edge", edge), share, ("remove-edge", edge)]).is_none());
    assert!(then(&[("add-edge", edge), ("add-edge", edge)]).is_none());
    let count = then(&[("add-edge", edge), ("count-dependencies", &[(Node, 4)])]);
    assert_eq!(count.unwrap().answer.unwrap(), "1");
}

#[test]
fn a_node_in_the_place_of_a_removed_one_is_in_no_earlier_exec_or_clone() {
    use Role::{Exec, Graph, Node, To};
    let add: (&str, &[_]) = ("add-fill", &[(Graph, 0), (To, 1)]);
    let copied: [(&str, &[_]); 5] = [
        ("create-graph", &[]),
        ("allocate", &[]),
        add,
        ("instantiate", &[(Graph, 0)]),
        ("clone", &[(Graph, 0)]),
    ];
    let replaced = [&copied[..], &[("remove-node", &[(Node, 2)]), add]].concat();
    for (steps, node, is_defined) in [(&copied[..], 2, true), (&replaced, 6, false)] {
        let set = [(Exec, 3), (Node, node), (To, 1)];
        let find = [(Graph, 4), (Node, node)];
        let update = [(Exec, 3), (Graph, 0)];
        for last in [("set-fill-in-exec", &set[..]), ("find-in-clone", &find), ("update", &update)]
        {
            assert_eq!(after(&[steps, &[last]].concat()).is_some(), is_defined, "{last:?}");
        }
    }
}

/// The words of a buffer that held 1 to 8, after a node's work with that value. A source holds 11 to 18.
fn words_after(add: &str, value: u32) -> Vec<u32> {
    use Role::{Buffer, Exec, From, Graph, Stream, To};
    let steps: [(&str, &[_], u32); 9] = [
        ("allocate", &[], 0),
        ("allocate", &[], 0),
        ("upload-different-words", &[(To, 2)], 1),
        ("upload-different-words", &[(To, 3)], 11),
        ("create-graph", &[], 0),
        (add, &[(Graph, 6), (To, 2), (From, 3)], value),
        ("instantiate", &[(Graph, 6)], 0),
        ("launch-graph", &[(Exec, 8), (Stream, 0)], 0),
        ("download", &[(Buffer, 2)], 0),
    ];
    let (mut model, mut words) = (REPERTOIRE.model(), None);
    for (id, (name, operands, value)) in (FIRST_STEP.0..).zip(steps) {
        let operands = operands.iter().map(|&(role, id)| (role, Id(id))).collect();
        let mut step = Step::new(Id(id), Operation::named(name), operands);
        (step.numbers.words, step.numbers.value) = (WORDS, value);
        words = model.take(&step).unwrap().words;
    }
    words.unwrap().into_iter().flatten().collect()
}

#[test]
fn shaped_work_writes_its_own_words_and_spares_the_rest() {
    assert_eq!(words_after("add-rows", 9), [9, 9, 3, 9, 9, 6, 7, 8]);
    // In base 3: a grid of 2, 3 and 1, a block of 1, 1 and 2, and twice the unit of shared memory.
    assert_eq!(words_after("add-shape", 1 + 2 * 3 + 243 + 2 * 729), [2, 3, 1, 1, 1, 2, 96, 8]);
    // In base 6: from the second column to the first, from the first row to the second, in both slices.
    assert_eq!(words_after("add-box", 3 + 4 * 6), [1, 2, 12, 4, 5, 6, 16, 8]);
}

#[test]
fn an_exec_neither_gains_nor_loses_a_pitch() {
    use Role::{Exec, From, Graph, Node, To};
    for (add, set, is_defined) in [
        ("add-rows", "set-rows-in-exec", true),
        ("add-rows", "set-fill-in-exec", false),
        ("add-fill", "set-rows-in-exec", false),
        ("add-box", "set-copy-in-exec", false),
        ("add-box", "update", false),
        ("add-copy", "update", true),
    ] {
        let steps: [(&str, &[_]); 6] = [
            ("create-graph", &[]),
            ("allocate", &[]),
            ("allocate", &[]),
            (add, &[(Graph, 0), (To, 1), (From, 2)]),
            ("instantiate", &[(Graph, 0)]),
            (set, &[(Exec, 4), (Graph, 0), (Node, 3), (To, 1), (From, 2)]),
        ];
        assert_eq!(after(&steps).is_some(), is_defined, "{add}, {set}");
    }
}

#[test]
fn no_step_reaches_past_its_buffer() {
    for step in SCENARIOS.iter().flat_map(|scenario| &scenario.steps) {
        let numbers = step.numbers;
        assert!(numbers.to.max(numbers.from) + numbers.words <= WORDS, "{numbers:?}");
    }
}

/// Shrinks the first scenario that has the operations in that order, as if that were a defect.
fn shrunk(needed: &[&str], api: Option<Api>) -> (Vec<String>, Culprit) {
    let has_defect = |scenario: &Scenario| {
        let mut model = REPERTOIRE.model();
        let mut defined = scenario.steps.iter().filter(|step| model.take(step).is_some());
        let mut last = None;
        for name in needed {
            let fits = |api_of_step| api.is_none_or(|api| api == api_of_step) || last.is_some();
            last = Some(defined.find(|it| it.operation.name == *name && fits(it.api))?.id);
        }
        last
    };
    let cut = |scenario: &Scenario| Some(scenario.up_to(has_defect(scenario)?));
    let mut scenario = SCENARIOS.iter().find_map(cut).unwrap();
    let mut goes_wrong = |candidate: &Scenario| Ok(has_defect(candidate).is_some());
    let mut shrinker =
        Shrinker { repertoire: &REPERTOIRE, is_hang: false, goes_wrong: &mut goes_wrong };
    let culprit = shrinker.shrink(&mut scenario).unwrap();
    (scenario.steps.iter().map(|step| step.operation.name.clone()).collect(), culprit)
}

#[test]
fn shrinking_keeps_what_a_defect_needs_and_blames_the_refusal() {
    let (mut steps, culprit) = shrunk(&["callback-in-capture", "end-doubtful-capture"], None);
    steps.retain(|name| !name.starts_with("create-"));
    assert_eq!(steps, ["begin-capture", "callback-in-capture", "end-doubtful-capture"]);
    assert_eq!(culprit.name(), "callback-in-capture");
    assert!(APIS.iter().all(|&api| culprit.covers(Operation::named("callback-in-capture"), api)));
    assert!(!culprit.covers(Operation::named("stream-callback"), Api::Driver));
}

/// As on driver 595, where a refused callback stops the calls of other threads.
#[test]
fn a_hang_of_any_call_is_shrunk_to_eight_calls() {
    let hanging_step = |scenario: &Scenario| {
        let mut model = REPERTOIRE.model();
        let mut defined = scenario.steps.iter().filter(|step| model.take(step).is_some());
        let refusal = defined.find(|it| it.operation.name == "callback-in-capture")?;
        let is_victim = |step: &&Step| {
            step.on_second_thread != refusal.on_second_thread && step.function().starts_with("cu")
        };
        defined.find(is_victim).map(|step| step.id)
    };
    let (mut count, mut longer_otherwise) = (0, 0);
    for found in SCENARIOS.iter() {
        let Some(last) = hanging_step(found) else { continue };
        let calls = |is_hang| {
            let mut goes_wrong = |it: &Scenario| Ok(hanging_step(it) == Some(last));
            let mut scenario = found.up_to(last);
            let mut shrinker =
                Shrinker { repertoire: &REPERTOIRE, is_hang, goes_wrong: &mut goes_wrong };
            let culprit = shrinker.shrink(&mut scenario).unwrap();
            // A victim that stays may draw the blame.
            assert!(!is_hang || culprit.name() == "callback-in-capture", "{:#?}", lines(&scenario));
            Vec::from_iter(lines(&scenario).into_iter().filter(|line| line.contains("cu")))
        };
        assert!(calls(true).len() <= 8, "{:#?}", calls(true));
        count += 1;
        longer_otherwise += usize::from(calls(false).len() > calls(true).len());
    }
    assert!(count >= 3 && longer_otherwise > 0, "{longer_otherwise} of {count}");
}

#[test]
fn a_function_is_avoided_in_the_steps_around_a_call_too() {
    let culprit = Culprit::Call { operation: Operation::named("fill"), api: Api::Driver };
    assert!(culprit.covers(Operation::named("fill-in-pieces"), Api::Runtime));
    assert!(!culprit.covers(Operation::named("fill"), Api::Runtime));
}

#[test]
fn a_defect_of_one_api_is_avoided_through_the_other() {
    let (_, culprit) = shrunk(&["copy", "record"], Some(Api::Runtime));
    assert_eq!(culprit.name(), "cudaMemcpyAsync");
    let mut repertoire = REPERTOIRE.clone();
    repertoire.avoid(|operation, api| culprit.covers(operation, api));
    let text =
        (0..60).flat_map(|seed| generate::forms(&repertoire, seed)).flat_map(|it| lines(&it));
    let text = text.collect::<String>();
    assert!(!text.contains("cudaMemcpyAsync(") && text.contains("cuMemcpyDtoDAsync("));
}
