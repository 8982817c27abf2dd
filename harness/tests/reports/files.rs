//! How the report files reach the disk.

use std::fs;
use std::os::unix::fs::{FileTypeExt, PermissionsExt, symlink};
use std::path::Path;

use cuconform::record::{self, StopCause};
use cuconform::report::Destination;
use nix::sys::stat::Mode;
use tempfile::TempDir;

use super::made_up::*;

const FILES: [&str; 5] = ["index.html", "junit.xml", "run.json", "summary.md", "verdict.json"];

fn listing(folder: &Path) -> Vec<String> {
    let names = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().file_name());
    let mut names: Vec<_> = names.map(|name| name.into_string().unwrap()).collect();
    names.sort();
    names
}

fn green() -> Written {
    let run = run([pass("s/a")]);
    Written::new(&run, &plain(&run))
}

fn unfinished() -> record::Run {
    stopped(run([]), StopCause::Unfinished)
}

#[test]
fn beginning_replaces_every_green_report() {
    let written = green();
    Destination::new(written.0.path(), None).begin(&unfinished()).unwrap();
    assert_eq!(listing(written.0.path()), FILES);
    for name in FILES {
        assert!(written.text(name).contains("it stopped"), "{name}");
    }
}

#[test]
fn a_failed_beginning_leaves_no_green_report() {
    let written = green();
    fs::write(written.path("file"), "").unwrap();
    let destination = Destination::new(written.0.path(), Some(&written.path("file/junit.xml")));
    let error = destination.begin(&unfinished()).unwrap_err();
    assert!(error.to_string().contains("file/junit.xml"), "{error}");
    for name in FILES {
        assert!(written.text(name).contains("it stopped"), "{name}");
    }
}

#[test]
fn the_junit_copy_may_not_take_another_reports_place() {
    let written = green();
    let begin =
        |name| Destination::new(written.0.path(), Some(&written.path(name))).begin(&unfinished());
    assert!(begin("junit.xml").is_ok());
    assert!(begin("run.json").unwrap_err().to_string().contains("two different reports"));
}

#[test]
fn reports_have_the_permissions_of_any_new_file() {
    let written = green();
    fs::write(written.path("other"), "").unwrap();
    let mode = |name| fs::metadata(written.path(name)).unwrap().permissions().mode();
    assert_eq!(FILES.map(mode), [mode("other"); 5]);
}

#[test]
fn a_pipe_is_written_once_and_stays_a_pipe() {
    let folder = TempDir::new().unwrap();
    let pipe = folder.path().join("pipe");
    nix::unistd::mkfifo(&pipe, Mode::S_IRWXU).unwrap();
    let destination = Destination::new(folder.path(), Some(&pipe));
    destination.begin(&unfinished()).unwrap();
    let reader = std::thread::spawn({
        let pipe = pipe.clone();
        || fs::read(pipe).unwrap()
    });
    let run = run([pass("s/a")]);
    destination.write(&run, &plain(&run)).unwrap();
    assert!(fs::metadata(pipe).unwrap().file_type().is_fifo());
    assert_eq!(reader.join().unwrap(), fs::read(folder.path().join("junit.xml")).unwrap());
}

#[test]
fn a_baseline_is_recognised_under_any_name() {
    let written = green();
    let other = TempDir::new().unwrap();
    let path = |name| other.path().join(name);
    symlink(written.path("run.json"), path("link.json")).unwrap();
    symlink(written.0.path(), path("folder")).unwrap();
    fs::copy(written.path("run.json"), path("copy.json")).unwrap();
    for out in [written.0.path(), &path("folder"), &written.path("not-yet/..")] {
        let destination = Destination::new(out, None);
        assert!(destination.would_overwrite(&written.path("run.json")));
        assert!(destination.would_overwrite(&path("link.json")));
        assert!(!destination.would_overwrite(&path("copy.json")));
    }
    let relative = Destination::new(&path("out"), Some(Path::new("./Cargo.toml")));
    assert!(relative.would_overwrite(&Path::new(env!("CARGO_MANIFEST_DIR")).join("Cargo.toml")));
}

#[test]
fn two_runs_into_one_folder_leave_whole_files_of_one_run() {
    let written = green();
    std::thread::scope(|scope| {
        for name in ["first", "second"] {
            let written = &written;
            scope.spawn(move || {
                let run = run((0..500).map(|n| pass(&format!("{name}/c{n}"))));
                for _ in 0..5 {
                    Destination::new(written.0.path(), None).write(&run, &plain(&run)).unwrap();
                    assert_eq!(record::read(&written.path("run.json")).unwrap().results.len(), 500);
                    roxmltree::Document::parse(&written.text("junit.xml")).unwrap();
                }
            });
        }
    });
    assert_eq!(listing(written.0.path()), FILES);
    let last = record::read(&written.path("run.json")).unwrap().results.remove(0).id;
    assert!(
        written.text("junit.xml").contains(&last) && written.text("index.html").contains(&last)
    );
}
