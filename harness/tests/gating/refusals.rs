//! Commands that cannot do as they were asked say so, end, and leave no green report.

use std::fs::{self, File};
use std::thread::sleep;
use std::time::Duration;

use nix::fcntl::{Flock, FlockArg};
use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;

use super::with_case;
use crate::running::QUERIES;
use crate::running::fake::{self, SOUND};
use crate::sandbox::{Ended, REPORTS, Sandbox};

fn is_green(sandbox: &Sandbox, junit: &str) -> bool {
    !fs::read_to_string(sandbox.path(junit)).unwrap().contains("<error")
}

#[test]
fn a_refused_command_line_turns_its_earlier_reports_red() {
    let sandbox = with_case(QUERIES);
    sandbox.run("t.yaml --simulate --out run").expect(0, "");
    sandbox.run("t.yaml --simulate --shard 1/1 --out shard").expect(0, "");
    for (command, junit) in [
        ("t.yaml --simulate", "reports/latest/junit.xml"),
        ("t.yaml --simulate --out=o", "o/junit.xml"),
        ("compare run run --junit j.xml", "j.xml"),
        ("merge shard --out m", "m/junit.xml"),
        ("fleet run", "reports/fleet/junit.xml"),
    ] {
        sandbox.run(command).expect(0, "");
        sandbox.run("check --misspelt").expect(2, "");
        assert!(is_green(&sandbox, junit));
        sandbox.run(&command.replacen(' ', " --misspelt ", 1)).expect(2, "--misspelt");
        assert!(!is_green(&sandbox, junit), "{command}");
    }
    assert!(sandbox.record().stopped.is_none());
    sandbox.run("compare o o").expect(2, "cut short");
    sandbox.run("t.yaml --misspelt --out new").expect(2, "");
    assert!(!sandbox.path("new").exists());
}

#[test]
fn a_refusal_spares_the_baseline_and_no_report_beside_it() {
    let sandbox = with_case(QUERIES);
    for mistake in ["--misspelt", ""] {
        sandbox.run("t.yaml --simulate").expect(0, "");
        let record = sandbox.report("run.json");
        sandbox
            .run(&format!("t.yaml --simulate --baseline {REPORTS} --out {REPORTS} {mistake}"))
            .expect(2, "");
        assert_eq!(sandbox.report("run.json"), record);
        assert!(!is_green(&sandbox, "reports/latest/junit.xml"));
    }
}

#[test]
fn a_mistyped_name_does_not_cost_the_record_that_was_meant() {
    let sandbox = with_case(QUERIES);
    for slip in ["t.yaml --simulate --baseline reports/latest/runs.json", "compar . reports/latest"]
    {
        sandbox.run("t.yaml --simulate").expect(0, "");
        sandbox.run(slip).expect(2, "cannot read");
        assert!(sandbox.record().stopped.is_none(), "{slip}");
        assert!(!is_green(&sandbox, "reports/latest/junit.xml"), "{slip}");
    }
}

#[test]
fn a_report_that_cannot_be_written_turns_the_others_red() {
    let sandbox = with_case(QUERIES);
    sandbox.run("t.yaml --simulate --metrics m.prom").expect(0, "");
    sandbox.run("t.yaml --simulate --metrics m.prom --junit reports").expect(2, "cannot write");
    assert!(!is_green(&sandbox, "reports/latest/junit.xml"));
    let metrics = fs::read_to_string(sandbox.path("m.prom")).unwrap();
    assert!(metrics.lines().any(|it| it.starts_with("cuconform_passed") && it.ends_with(" 0")));
}

#[test]
fn runs_that_seem_swapped_are_warned_of() {
    let sandbox = with_case(QUERIES);
    for name in ["first", "second"] {
        sandbox.run(&format!("t.yaml --simulate --out {name}")).expect(0, "");
    }
    sandbox.run("compare second first").expect(0, "started before its baseline");
    assert!(!sandbox.run("compare first second").stdout.contains("started before"));
}

#[test]
fn lost_output_leaves_red_reports_and_the_record() {
    let sandbox = with_case(QUERIES);
    for command in [
        "t.yaml --simulate --out o",
        "t.yaml --simulate --format json --out o",
        "fleet o/run.json --out o",
    ] {
        let full = File::options().write(true).open("/dev/full").unwrap();
        Ended::of(sandbox.command(command).stdout(full)).expect(2, "standard output");
        assert!(!is_green(&sandbox, "o/junit.xml"), "{command}");
        sandbox.run("compare o o").expect(0, "2 passed");
    }
}

#[test]
fn an_audit_that_fails_leaves_no_earlier_score() {
    let sandbox = with_case(QUERIES).with("bad.yaml", "cases: 1");
    for mistake in ["bad.yaml", "bad.yaml --resume", "--misspelt", "--device all"] {
        sandbox.run("audit t.yaml --simulate --filter cuStreamQuery=").expect(0, "");
        sandbox.run(&format!("audit t.yaml {mistake} --simulate")).expect(2, "");
        let stored = fs::read_to_string(sandbox.path("reports/audit/audit.json")).unwrap();
        assert!(stored.contains("has not finished"), "{mistake}");
        assert_eq!(stored.contains("cuStreamQuery="), mistake.contains("--resume"));
    }
}

#[test]
fn an_option_that_selects_nothing_is_named() {
    let sandbox = with_case(&format!("tags: fast, {QUERIES}"));
    sandbox.run("t.yaml --simulate --out run").expect(0, "");
    for (options, said) in [
        ("--filter t/a --filter t/b", "--filter t/b selects no variant"),
        ("--tag fast --tag fsat", "--tag fsat selects no variant"),
        ("--skip t/b", "--skip t/b matches no variant"),
    ] {
        for command in ["t.yaml --simulate", "t.yaml --list", "compare run run"] {
            sandbox.run(&format!("{command} {options}")).expect(0, said);
        }
        assert_eq!(sandbox.report("summary.md").contains("no variant"), !said.contains("--skip"));
    }
    let sound = sandbox.run("t.yaml --simulate --filter t/ --tag fast --skip steady");
    assert!(!sound.text().contains("no variant"));
}

#[test]
fn a_locked_folder_holds_up_no_run() {
    let sandbox = with_case(QUERIES);
    let _lock =
        Flock::lock(File::open(sandbox.path("")).unwrap(), FlockArg::LockExclusive).unwrap();
    sandbox.run("t.yaml --simulate --out .").expect(0, "PASSED");
}

#[test]
fn a_signal_ends_the_wait_for_a_pipe() {
    for arguments in ["--junit pipe", "--waivers pipe", "--baseline pipe"] {
        let sandbox = with_case(QUERIES);
        Ended::of(sandbox.program("mkfifo").arg("pipe")).expect(0, "");
        let run = sandbox.command(&format!("t.yaml --simulate {arguments}")).spawn().unwrap();
        while !sandbox.path(REPORTS).join("junit.xml").exists() {
            sleep(Duration::from_millis(10));
        }
        kill(Pid::from_raw(run.id() as i32), Signal::SIGTERM).unwrap();
        Ended::from(run.wait_with_output().unwrap()).expect(143, "");
        assert!(!is_green(&sandbox, "reports/latest/junit.xml"));
    }
}

#[test]
fn lost_output_turns_the_reports_of_each_stack_red() {
    let sandbox = SOUND.build(with_case(QUERIES));
    fake::runtime(&sandbox, "13/libcudart.so.13", 13000);
    let mut command = sandbox.command("t.yaml --driver driver --runtime 13 --runtime none --out o");
    let full = File::options().write(true).open("/dev/full").unwrap();
    Ended::of(command.stdout(full)).expect(2, "standard output");
    assert!(!is_green(&sandbox, "o/runtime-none-gpu0/junit.xml"));
    sandbox.run("compare o o").expect(0, "2 of 2 stacks passed");
}
