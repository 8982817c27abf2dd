//! What the author of a case is told: warnings, hints, and the listing of the library.

use crate::sandbox::{Ended, Sandbox};

fn run(command: &str, case: &str) -> Ended {
    Sandbox::new().with("t.yaml", format!("cases:\n  - name: a\n{case}")).run(command)
}

#[test]
fn an_array_in_args_is_a_warning_and_still_gives_its_address() {
    let steps = |argument: &str| {
        format!(
            "    matrix: {{n: [1, 2]}}\n    steps:\n      - int table[4]\n      \
             - read(void *, args({argument})[0]) == &table[0]\n"
        )
    };
    let ended = run("t.yaml --simulate", &steps("table"));
    ended.expect(0, "2 passed");
    assert_eq!(ended.stderr.matches("warning: `args` gives the kernel").count(), 1);
    assert_eq!(run("check t.yaml", &steps("&table[0]")).stderr, "");
}

#[test]
fn a_step_that_looks_like_a_check_and_judges_nothing_is_a_warning() {
    let check = |steps: &str| {
        let keys = "    matrix: {any: [0, CUDA_SUCCESS]}\n";
        let ended = run("check t.yaml", &format!("{keys}    steps: [s = cuInit(any), {steps}]"));
        ended.expect(0, "");
        ended.stderr
    };
    for (steps, warning) in [
        ("s == CUDA_ERROR_NOT_READY || CUDA_SUCCESS", "side of `||` is a constant"),
        ("s == 1 || s == 2 || 3", "side of `||` is a constant"),
        ("s != 1 && 2", "side of `&&` is a constant"),
        ("s = CUDA_SUCCESS", "overwrites the result in `s`"),
        ("ok = s == 0", "no step reads `ok`"),
        ("'ok = has_pattern(host_alloc(8), 8, 1)'", "no step reads `ok`"),
    ] {
        assert_eq!(check(steps).matches(warning).count(), 1, "{steps}");
    }
    for steps in
        ["s == 1 || s == 0", "any || s == 0", "s = cuInit(0)", "s, s = 0", "ok = s == 0, ok"]
    {
        assert_eq!(check(steps), "", "{steps}");
    }
}

#[test]
fn an_unknown_block_is_called_one() {
    for (key, hint) in [
        ("repeat", "for, if, when, process"),
        ("threed", "did you mean the block `thread`?"),
        ("else", "it is a key of `if`"),
    ] {
        let ended = run("check t.yaml", &format!("    steps:\n      - {key}: [cuInit(0)]\n"));
        ended.expect(2, &format!("unknown block `{key}`")).expect(2, hint);
        assert!(!ended.stderr.contains("quotes"), "{}", ended.stderr);
    }
}

/// The simulator reports CUDA 13.0, as the branch 580 does.
#[test]
fn a_driver_branch_stands_for_its_version() {
    let with = |requirement: &str| {
        run("t.yaml --simulate -v", &format!("    requires: {requirement}\n    steps: [cuInit(0)]"))
    };
    with("[driver >= 580, driver == 580, driver > 575, driver < 590]").expect(0, "1 passed");
    with("driver >= 590").expect(3, "needs driver >= 590");
    with("driver >= 581").expect(2, "one of the branches 450");
    with("runtime >= 580").expect(2, "`580` is not a CUDA version");
}

#[test]
fn the_simulator_names_the_function_that_it_lacks() {
    let ended =
        run("t.yaml --simulate -v", "    steps: [cuInit(0), cuMipmappedArrayDestroy(NULL)]");
    ended.expect(3, "not simulated: cuMipmappedArrayDestroy");
}

#[test]
fn the_library_lists_its_definitions_and_shows_one() {
    let own =
        "routines:\n  # Starts CUDA.\n  new_stream(flags):\n    - cuInit(flags)\n  after(): 1\n";
    let sandbox = Sandbox::new().with("l.yaml", own);
    let all = sandbox.run("library");
    all.expect(0, "harness/library/streams.yaml\n  StreamCreate(out, flags)\n");
    all.expect(0, "\n  new_stream()\n");
    let some = sandbox.run("library NEW_ --library l.yaml");
    some.expect(0, "l.yaml\n  new_stream(flags)\n      Starts CUDA.\n");
    assert!(!some.stdout.contains("new_stream()") && !some.stdout.contains("after()"));
    assert_eq!(
        sandbox.run("library new_stream --library l.yaml").stdout,
        "l.yaml:3\n  # Starts CUDA.\n  new_stream(flags):\n    - cuInit(flags)\n"
    );
    sandbox.run("library new_straem").expect(2, "did you mean `new_stream`?");
}
