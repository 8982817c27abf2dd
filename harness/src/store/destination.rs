//! Puts the report files on disk, each one whole or not at all.

use std::fs::{self, File, Permissions};
use std::io::{self, BufWriter, Write};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::path::{Component, Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use nix::errno::Errno;
use nix::fcntl::{Flock, FlockArg};
use tempfile::NamedTempFile;

use super::record;
use super::stored::{MATRIX_FILE, RUN_FILE, Stored};
use crate::fleet::Fleet;
use crate::gate::{self, Exit, Judgement, Matrix, Policy};
use crate::os::signal::may_stall;
use crate::record::{Listing, Run, RunFile, Sections};
use crate::report::verdict::{self, VerdictFile};
use crate::report::{View, html, junit, markdown, metrics};
use crate::source::is_yaml;

/// Where the reports of one run or one comparison go.
#[derive(Debug, Clone)]
pub struct Destination {
    files: Vec<(Report, PathBuf)>,
    folder: Option<PathBuf>,
    /// The exit code that a judged run leads to.
    pub(crate) exit_of: fn(&Run, &Judgement) -> Exit,
}

/// What the reports are made from.
#[derive(Clone, Copy)]
struct Told<'a> {
    view: &'a View<'a>,
    verdict: &'a VerdictFile,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Report {
    Record,
    Junit,
    Html,
    Markdown,
    Verdict,
    Metrics,
}

/// The files in a folder of reports, besides the record.
const VIEWS: [(Report, &str); 4] = [
    (Report::Junit, "junit.xml"),
    (Report::Html, "index.html"),
    (Report::Markdown, "summary.md"),
    (Report::Verdict, verdict::FILE),
];

/// Lists the subfolders that a comparison of matrix runs wrote, as `matrix.json` lists a run's.
const COMPARED_FILE: &str = ".compared.json";

/// Another run holds a folder's lock only while it renames a few files. Whoever holds it for longer,
/// such as `flock DIR cuconform --out DIR`, may be waiting for this run.
const LOCK_PATIENCE: Duration = Duration::from_millis(400);

impl Destination {
    /// Every report in the folder `out`, and a second copy of the JUnit file at `junit`.
    pub fn new(out: &Path, junit: Option<&Path>) -> Self {
        let mut destination = Self::for_comparison(Some(out), junit);
        destination.files.insert(0, (Report::Record, out.join(RUN_FILE)));
        destination
    }

    /// The same without `run.json`, since a comparison makes no new record.
    pub fn for_comparison(out: Option<&Path>, junit: Option<&Path>) -> Self {
        let in_folder = (out.into_iter())
            .flat_map(|out| VIEWS.iter().map(|&(report, name)| (report, out.join(name))));
        let files = in_folder.chain(junit.map(|path| (Report::Junit, path.into()))).collect();
        Self { files, folder: out.map(Path::to_owned), exit_of: Exit::of_run }
    }

    /// With Prometheus's text at `path` too.
    pub(crate) fn with_metrics(mut self, path: Option<&Path>) -> Self {
        self.files.extend(path.map(|path| (Report::Metrics, path.into())));
        self
    }

    /// For runs that were read, and not made by this process.
    pub(crate) fn of_stored_runs(self) -> Self {
        Self { exit_of: Exit::of_stored, ..self }
    }

    /// These files alone.
    fn only(&self, files: Vec<(Report, PathBuf)>) -> Self {
        Self { files, folder: None, exit_of: self.exit_of }
    }

    /// Where the reports of one of a matrix's stacks go.
    pub fn of_stack(&self, name: &str) -> Self {
        let own = match self.folder.as_ref().map(|folder| folder.join(name)) {
            Some(folder) if self.record().is_some() => Self::new(&folder, None),
            folder => Self::for_comparison(folder.as_deref(), None),
        };
        Self { exit_of: self.exit_of, ..own }
    }

    /// Whether writing the reports would replace or remove the file at `path`, under whatever name.
    pub fn would_overwrite(&self, path: &Path) -> bool {
        let targets = self.files.iter().map(|(_, target)| target.clone());
        targets.chain(self.leftovers()).chain(self.listing()).any(|file| same_file(&file, path))
    }

    /// The files of the run that is stored here, if a name is mistyped and that run may have been
    /// meant as an input: `--baseline DIR/runs.json --out DIR`, or `compar OLD DIR`.
    pub(crate) fn record_that_was_meant(&self, inputs: &[PathBuf]) -> Option<Vec<PathBuf>> {
        let folder = self.folder.as_deref()?;
        let is_missing = |input: &PathBuf| !input.exists();
        let points_here = |input: &PathBuf| {
            same_file(input, folder)
                || is_missing(input) && !is_yaml(input) && same_file(&input.join(".."), folder)
        };
        let was_meant = inputs.iter().any(is_missing) && inputs.iter().any(points_here);
        (was_meant && Stored::at(folder).is_ok()).then(|| Stored::files(folder))
    }

    /// Replaces every earlier report with those of `run`, which has not finished, so that a run
    /// that gets killed leaves red. One that cannot be replaced is removed.
    pub fn begin(&self, run: &Run) -> anyhow::Result<()> {
        // A pipe cannot take back what it was sent, so it gets the final report alone.
        let files: Vec<_> =
            self.files.iter().filter(|(_, path)| !is_stream(path)).cloned().collect();
        let lasting = self.only(files);
        let judgement = gate::judge(run, &Policy::default())?;
        let view = View::of_run(run, &judgement);
        let told = Told { view: &view, verdict: &VerdictFile::unfinished(&view) };
        let put = |files: &Self| files.put(Some((run, &judgement.sections)), Some(told));
        let written = put(&lasting).inspect_err(|_| {
            for file @ (_, path) in &lasting.files {
                if path.exists() && put(&self.only(vec![file.clone()])).is_err() {
                    // The error being returned says more than a second one would.
                    let _ = fs::remove_file(resolve(path));
                }
            }
        });
        let removed = self.leftovers().iter().try_for_each(|file| {
            remove(file)?;
            // This fails, as it should, while the subfolder holds anything else.
            let subfolder = file.parent().filter(|&parent| Some(parent) != self.folder.as_deref());
            subfolder.map(fs::remove_dir);
            Ok(())
        });
        written.and(removed)
    }

    /// For a command that is refused: replaces the earlier reports that there are with those of
    /// `run`, which has not finished. If one of `inputs` is among them, every record and list stays.
    pub(crate) fn retract(&self, run: &Run, inputs: &[PathBuf]) -> anyhow::Result<()> {
        let holds_input = inputs.iter().any(|input| self.would_overwrite(input));
        let is_report = |path: &Path| {
            let is_record = path.ends_with(RUN_FILE) || path.ends_with(MATRIX_FILE);
            path.is_file()
                && !(holds_input && is_record)
                && !inputs.iter().any(|input| same_file(input, path))
        };
        let mut files: Vec<(Report, PathBuf)> = Vec::new();
        for (report, path) in &self.files {
            if is_report(path) && !files.iter().any(|(_, other)| same_file(other, path)) {
                files.push((*report, path.clone()));
            }
        }
        let replaced = self.only(files).begin(run);
        let leftovers = self.leftovers();
        replaced.and(leftovers.iter().filter(|it| is_report(it)).try_for_each(|it| remove(it)))
    }

    /// The same place, for the reports alone.
    pub(crate) fn without_record(&self) -> Self {
        let files = self.files.iter().filter(|(report, _)| *report != Report::Record);
        self.only(files.cloned().collect())
    }

    /// After [`Self::begin`], lays the folder out for several stacks. They are listed before their
    /// subfolders are made, so that the next run finds whatever this one leaves.
    pub fn begin_matrix(&self, listing: &Listing, unfinished: &Run) -> anyhow::Result<()> {
        let Some(path) = self.listing() else { return Ok(()) };
        let render = |mut file: &File| writeln!(file, "{}", serde_json::to_string_pretty(listing)?);
        write_whole(&path, render)
            .with_context(|| format!("cannot write the list {}", path.display()))?;
        listing.stacks.iter().try_for_each(|name| self.of_stack(name).begin(unfinished))?;
        self.record().filter(|record| !is_stream(record)).map_or(Ok(()), remove)
    }

    pub fn write(&self, run: &Run, judgement: &Judgement) -> anyhow::Result<()> {
        let view = &View::of_run(run, judgement);
        let verdict = &VerdictFile::of_run(view, run, judgement, (self.exit_of)(run, judgement));
        self.put(Some((run, &judgement.sections)), Some(Told { view, verdict }))
    }

    /// Writes the record alone, and leaves the reports as they are.
    pub(crate) fn write_record(&self, file: &RunFile) -> anyhow::Result<()> {
        self.put(Some((&file.run, &file.sections)), None)
    }

    /// Writes the reports that cover all stacks. The records are the stacks' own.
    pub fn write_matrix(&self, matrix: &Matrix) -> anyhow::Result<()> {
        let view = &View::of_matrix(matrix);
        let verdict = &VerdictFile::of_matrix(view, matrix, Exit::of_matrix(matrix, self.exit_of));
        self.put(None, Some(Told { view, verdict }))
    }

    pub fn write_fleet(&self, judged: &Fleet) -> anyhow::Result<()> {
        let view = &View::of_fleet(judged);
        self.put(None, Some(Told { view, verdict: &VerdictFile::of_fleet(view, judged) }))
    }

    fn record(&self) -> Option<&Path> {
        self.files.iter().find(|(report, _)| *report == Report::Record).map(|(_, path)| &**path)
    }

    /// Where the subfolders that this writes are listed.
    fn listing(&self) -> Option<PathBuf> {
        let name = if self.record().is_some() { MATRIX_FILE } else { COMPARED_FILE };
        Some(self.folder.as_ref()?.join(name))
    }

    /// The files of an earlier matrix in the folder, each list after what it names. A comparison
    /// leaves a run's records, and their list, alone.
    fn leftovers(&self) -> Vec<PathBuf> {
        let Some(folder) = &self.folder else { return Vec::new() };
        let mut files = Vec::new();
        for name in [COMPARED_FILE, MATRIX_FILE] {
            let Ok(listing) = Listing::read(&folder.join(name)) else { continue };
            let stacks = listing.stacks.iter().flat_map(|stack| self.of_stack(stack).files);
            let written =
                stacks.filter(|(report, _)| name == MATRIX_FILE || *report != Report::Record);
            files.extend(written.map(|(_, path)| path));
            files.extend(
                (name == COMPARED_FILE || self.record().is_some()).then(|| folder.join(name)),
            );
        }
        files
    }

    /// Writes the record of `run` and the reports of `told` beside their places, and moves them in
    /// once all are whole.
    fn put(&self, run: Option<(&Run, &Sections)>, told: Option<Told>) -> anyhow::Result<()> {
        let cannot = |path: &Path| format!("cannot write the report {}", path.display());
        // A pipe may keep this waiting until it is killed. The record is safe by then, and no other
        // file has been begun.
        let (streams, files): (Vec<_>, Vec<_>) =
            self.files.iter().partition(|(_, path)| is_stream(path));
        if told.is_some()
            && streams.iter().any(|(report, _)| *report != Report::Record)
            && !self.record().is_some_and(is_stream)
        {
            self.put(run, None)?;
        }
        let mut staged = Vec::new();
        for (report, path) in streams.into_iter().chain(files) {
            let write: &dyn Fn(&mut dyn Write) -> io::Result<()> = match (report, run, told) {
                (Report::Record, Some((run, sections)), _) => {
                    &move |out| record::write_file(run, sections, out)
                }
                (Report::Junit, _, Some(told)) => &move |out| junit::write(told.view, out),
                (Report::Html, _, Some(told)) => &move |out| html::write(told.view, out),
                (Report::Markdown, _, Some(told)) => &move |out| markdown::write(told.view, out),
                (Report::Verdict, _, Some(told)) => &move |out| told.verdict.write(out),
                (Report::Metrics, _, Some(told)) => &move |out| metrics::write(told.verdict, out),
                _ => continue,
            };
            ensure!(
                self.files.iter().all(|(other, place)| other == report || !same_file(path, place)),
                "{}: two different reports would go there",
                cannot(path)
            );
            let render = |file: &File| {
                let mut out = BufWriter::with_capacity(1 << 16, file);
                write(&mut out).and_then(|()| out.flush())
            };
            if is_stream(path) {
                may_stall(|| render(&File::options().write(true).open(path)?))
                    .with_context(|| cannot(path))?;
            } else {
                let target = resolve(path);
                staged.push((stage(&target, render).with_context(|| cannot(path))?, target));
            }
        }
        // Side by side, the files cost one wait for the disk.
        let flush = |(file, target): &(NamedTempFile, PathBuf)| {
            file.as_file().sync_data().with_context(|| cannot(target))
        };
        crate::parallel::map(&staged, flush).into_iter().collect::<anyhow::Result<()>>()?;
        // Two runs into one folder take turns, so that all files there are of one run. Where the
        // file system has no locks, each file is still whole.
        let _turn = staged.first().and_then(|(_, target)| lock(target.parent()?));
        for (file, target) in staged {
            file.persist(&target)
                .map_err(|failed| failed.error)
                .with_context(|| cannot(&target))?;
        }
        Ok(())
    }
}

fn lock(folder: &Path) -> Option<Flock<File>> {
    let (mut folder, began) = (File::open(folder).ok()?, Instant::now());
    loop {
        match Flock::lock(folder, FlockArg::LockExclusiveNonblock) {
            Ok(lock) => return Some(lock),
            Err((file, Errno::EWOULDBLOCK)) if began.elapsed() < LOCK_PATIENCE => folder = file,
            Err(_) => return None,
        }
        thread::sleep(Duration::from_millis(2));
    }
}

fn remove(path: &Path) -> anyhow::Result<()> {
    use io::ErrorKind::{NotADirectory, NotFound};
    match fs::remove_file(path) {
        Err(error) if matches!(error.kind(), NotFound | NotADirectory) => Ok(()),
        removed => removed.with_context(|| format!("cannot remove the report {}", path.display())),
    }
}

/// Replaces the file at `path`, whole or not at all.
pub fn write_whole(path: &Path, render: impl Fn(&File) -> io::Result<()>) -> io::Result<()> {
    let target = resolve(path);
    let file = stage(&target, render)?;
    file.as_file().sync_data()?;
    file.persist(&target).map(drop).map_err(|failed| failed.error)
}

fn stage(target: &Path, render: impl Fn(&File) -> io::Result<()>) -> io::Result<NamedTempFile> {
    let folder = target.parent().filter(|_| !target.is_dir()).ok_or(io::ErrorKind::IsADirectory)?;
    fs::create_dir_all(folder)?;
    // The umask narrows these permissions, as it does for any new file.
    let file = tempfile::Builder::new()
        .prefix(".cuconform-")
        .permissions(Permissions::from_mode(0o666))
        .tempfile_in(folder)?;
    render(file.as_file())?;
    Ok(file)
}

/// Whether `path` is a pipe or a device, which must be written to and never replaced.
fn is_stream(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|found| !found.is_file() && !found.is_dir())
}

fn same_file(a: &Path, b: &Path) -> bool {
    let (a, b) = (resolve(a), resolve(b));
    let identity = |path| fs::metadata(path).ok().map(|found| (found.dev(), found.ino()));
    a == b || identity(&a).is_some_and(|a| Some(a) == identity(&b))
}

/// The absolute path with links followed, also where its end does not exist yet.
fn resolve(path: &Path) -> PathBuf {
    let mut resolved = PathBuf::new();
    for part in std::path::absolute(path).as_deref().unwrap_or(path).components() {
        if part == Component::ParentDir {
            resolved.pop();
        } else {
            resolved.push(part);
            resolved = fs::canonicalize(&resolved).unwrap_or(resolved);
        }
    }
    resolved
}
