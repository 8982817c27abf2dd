//! How far a variant has got, kept in memory that the supervisor shares.
//!
//! Writing it costs no system call, and it is still there when the worker has crashed or hangs.
//! Each thread writes a lane of its own, so threads do not wait for one another.

use std::fs::File;
use std::io;
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use super::team::{Activity, FIRST_LANE, Roster};
use crate::os::memory::{Shared, fixed_file};
use crate::os::monotonic_time;

/// The most threads of one variant. A lane takes memory only once it is used.
const MAX_THREADS: usize = 1280;
/// How many of the latest calls are kept.
const KEPT: usize = 48;
const MAX_ARGUMENTS: usize = 16;
/// Of how many loops, one inside the other, the round is kept.
const MAX_LOOPS: usize = 8;

// The words of the journal: a header, which fills a cache line, then the lanes.
const STAGE: usize = 0;
const LEADER: usize = 1;
const LAST_THREAD: usize = 2;
// These outlast a variant.
const VARIANTS_BEGUN: usize = 3;
const SECOND_END: usize = 4;
const SECOND_STATUS: usize = 5;
/// From here on, the header is the [team](super::team)'s.
const TEAM: usize = 8;
const HEADER: usize = 16;
const WORDS: usize = HEADER + MAX_THREADS * LANE;

// The words of a lane.
const PLACE: usize = 0;
const COUNT: usize = 1;
const ACTIVITY: usize = 2;
const LOOPS: usize = 3;
const ROUNDS: usize = 4;
const ENTRIES: usize = ROUNDS + MAX_LOOPS;
const LANE: usize = (ENTRIES + KEPT * ENTRY).next_multiple_of(HEADER);

// The words of an entry.
const SITE: usize = 0;
const BEGAN: usize = 1;
const RETURNED: usize = 2;
const RESULT: usize = 3;
const ARGUMENTS: usize = 4;
const ENTRY: usize = ARGUMENTS + MAX_ARGUMENTS;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, strum::FromRepr)]
pub enum Stage {
    #[default]
    Preparing = 0,
    Steps = 1,
    CleaningUp = 2,
    /// The variant has called `exit`, and the libraries' handlers have their turn.
    Exiting = 3,
}

/// How far the end of the worker's second process has got.
pub enum SecondEnd {
    Awaited,
    Ended(ExitStatus),
}

pub struct Journal {
    pub file: File,
    shared: Shared,
}

/// One thread's step and latest calls.
#[derive(Clone, Copy)]
pub struct Lane<'a> {
    journal: &'a Journal,
    thread: usize,
    words: &'a [AtomicU64],
}

/// A copy of the journal. The stack could have overwritten it, so its indices may be out of range.
#[derive(Debug, Default)]
pub struct Progress {
    pub stage: Stage,
    /// That of the thread which [leads](Lane::lead), or of the team's suspect.
    pub place: usize,
    /// The latest of all threads, in the order in which they began. Of a team, only the suspect's.
    pub calls: Vec<Entry>,
    /// The counter of each loop around that step, outermost first. A team's own are left out, since
    /// its members race.
    pub rounds: Vec<i64>,
    /// Present inside a `threads` or `processes` block.
    pub team: Option<Roster>,
    /// The age of the oldest call that any thread is in, or else of the latest call, if there is one.
    pub stalled_for: Option<Duration>,
}

#[derive(Debug)]
pub struct Entry {
    /// The number of its lane. The main thread has 0.
    pub thread: usize,
    pub(super) began: u64,
    pub site: usize,
    pub arguments: Vec<u64>,
    pub result: Option<u64>,
}

impl Progress {
    /// Whether the variant has taken no step and begun no call since `earlier`.
    pub fn is_still_at(&self, earlier: &Self) -> bool {
        let mark = |it: &Self| (it.stage, it.place, it.calls.last().map(|call| call.began));
        mark(self) == mark(earlier) && self.rounds == earlier.rounds
    }
}

impl Journal {
    pub fn create() -> io::Result<Self> {
        Self::open(fixed_file(c"cuconform-journal", WORDS * 8)?)
    }

    pub fn open(file: File) -> io::Result<Self> {
        Ok(Self { shared: Shared::map(&file, WORDS)?, file })
    }

    pub fn begin_variant(&self) {
        for lane in self.used_lanes() {
            lane.set_place(0);
            lane.words[COUNT].store(0, Relaxed);
            lane.words[LOOPS].store(0, Relaxed);
        }
        for word in self.shared.words()[..VARIANTS_BEGUN].iter().chain(self.team_words()) {
            word.store(0, Relaxed);
        }
        self.shared.words()[VARIANTS_BEGUN].fetch_add(1, Relaxed);
    }

    /// The rest of the journal is about the latest of these.
    pub fn variants_begun(&self) -> usize {
        self.shared.words()[VARIANTS_BEGUN].load(Relaxed) as usize
    }

    pub fn set_second_end(&self, end: Option<SecondEnd>) {
        let (kind, status) = match end {
            None => (0, 0),
            Some(SecondEnd::Awaited) => (1, 0),
            Some(SecondEnd::Ended(status)) => (2, status.into_raw()),
        };
        self.shared.words()[SECOND_STATUS].store(status as u64, Relaxed);
        self.shared.words()[SECOND_END].store(kind, Relaxed);
    }

    pub fn second_end(&self) -> Option<SecondEnd> {
        let status = ExitStatus::from_raw(self.shared.words()[SECOND_STATUS].load(Relaxed) as i32);
        match self.shared.words()[SECOND_END].load(Relaxed) {
            1 => Some(SecondEnd::Awaited),
            2 => Some(SecondEnd::Ended(status)),
            _ => None,
        }
    }

    pub fn set_stage(&self, stage: Stage) {
        self.shared.words()[STAGE].store(stage as u64, Relaxed);
    }

    /// For one thread at a time to write. `thread` must be below [`MAX_THREADS`].
    pub fn open_lane(&self, thread: usize) -> Lane<'_> {
        self.shared.words()[LAST_THREAD].fetch_max(thread as u64, Relaxed);
        self.lane(thread)
    }

    /// The step that a failure, a crash or a time-out is reported at.
    pub fn place(&self) -> usize {
        self.lane(self.thread_at(LEADER)).place()
    }

    pub fn progress(&self) -> Progress {
        let stage = Stage::from_repr(self.shared.words()[STAGE].load(Relaxed) as usize);
        let mut calls: Vec<_> = self.used_lanes().flat_map(Lane::calls).collect();
        let stalled_for = stalled_for(&calls);
        let (team, mut place) = (Roster::read(self), self.place());
        if let Some(team) = &team {
            calls.retain(|call| {
                call.thread < FIRST_LANE || call.thread == FIRST_LANE + team.suspect
            });
            place = team.members[team.suspect].place;
        }
        calls.sort_by_key(|call| (call.began, call.thread));
        calls.drain(..calls.len().saturating_sub(KEPT));
        let rounds = self.used_lanes().take(FIRST_LANE).flat_map(Lane::rounds).collect();
        Progress { stage: stage.unwrap_or_default(), place, calls, rounds, team, stalled_for }
    }

    pub(super) fn team_words(&self) -> &[AtomicU64] {
        &self.shared.words()[TEAM..HEADER]
    }

    fn used_lanes(&self) -> impl Iterator<Item = Lane<'_>> {
        (0..=self.thread_at(LAST_THREAD)).map(|thread| self.lane(thread))
    }

    fn thread_at(&self, word: usize) -> usize {
        (self.shared.words()[word].load(Relaxed) as usize).min(MAX_THREADS - 1)
    }

    pub(super) fn lane(&self, thread: usize) -> Lane<'_> {
        Lane {
            journal: self,
            thread,
            words: &self.shared.words()[HEADER + thread * LANE..][..LANE],
        }
    }
}

fn stalled_for(calls: &[Entry]) -> Option<Duration> {
    let pending = calls.iter().filter(|call| call.result.is_none()).map(|call| call.began);
    let since = pending.min().or_else(|| calls.iter().map(|call| call.began).max())?;
    Some(Duration::from_nanos(monotonic_time().saturating_sub(since)))
}

impl<'a> Lane<'a> {
    /// Makes this the thread whose step is the variant's, going on from where the variant is.
    pub fn lead(self) {
        self.set_place(self.journal.place());
        self.journal.shared.words()[LEADER].store(self.thread as u64, Relaxed);
    }

    pub fn set_place(self, place: usize) {
        self.words[PLACE].store(place as u64, Relaxed);
    }

    pub fn place(self) -> usize {
        self.words[PLACE].load(Relaxed) as usize
    }

    /// Notes the counter of a loop while `steps` run, and for good if they go wrong.
    pub fn in_round<E>(self, round: i64, steps: impl FnOnce() -> Result<(), E>) -> Result<(), E> {
        let outer = self.words[LOOPS].load(Relaxed);
        if let Some(word) = self.words[ROUNDS..ENTRIES].get(outer as usize) {
            word.store(round as u64, Relaxed);
        }
        self.words[LOOPS].store(outer.wrapping_add(1), Relaxed);
        steps()?;
        self.words[LOOPS].store(outer, Relaxed);
        Ok(())
    }

    fn rounds(self) -> impl Iterator<Item = i64> {
        let loops = self.words[LOOPS].load(Relaxed) as usize;
        self.words[ROUNDS..ENTRIES].iter().take(loops).map(|word| word.load(Relaxed) as i64)
    }

    pub fn set_activity(self, activity: Activity) {
        self.words[ACTIVITY].store(activity as u64, Relaxed);
    }

    pub(super) fn activity(self) -> Activity {
        Activity::from_repr(self.words[ACTIVITY].load(Relaxed) as usize).unwrap_or_default()
    }

    /// Notes a call before `make` makes it, and its result after.
    pub fn record<E>(
        self,
        site: usize,
        arguments: &[u64],
        make: impl FnOnce() -> Result<u64, E>,
    ) -> Result<u64, E> {
        let count = self.words[COUNT].load(Relaxed);
        let entry = self.entry(count);
        entry[SITE].store(site as u64, Relaxed);
        // A counter would order the calls too, but every thread would wait for its cache line.
        entry[BEGAN].store(monotonic_time(), Relaxed);
        entry[RETURNED].store(0, Relaxed);
        for (word, &value) in entry[ARGUMENTS..].iter().zip(arguments) {
            word.store(value, Relaxed);
        }
        self.words[COUNT].store(count.wrapping_add(1), Relaxed);
        let result = make()?;
        entry[RESULT].store(result, Relaxed);
        entry[RETURNED].store(1, Relaxed);
        Ok(result)
    }

    pub(super) fn calls(self) -> impl Iterator<Item = Entry> {
        let count = self.words[COUNT].load(Relaxed);
        (count.saturating_sub(KEPT as u64)..count).map(move |number| {
            let words: Vec<_> = self.entry(number).iter().map(|word| word.load(Relaxed)).collect();
            Entry {
                thread: self.thread,
                began: words[BEGAN],
                site: words[SITE] as usize,
                arguments: words[ARGUMENTS..].to_vec(),
                result: (words[RETURNED] != 0).then_some(words[RESULT]),
            }
        })
    }

    fn entry(self, number: u64) -> &'a [AtomicU64] {
        &self.words[ENTRIES + number as usize % KEPT * ENTRY..][..ENTRY]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn calls_that_overlap_keep_their_order_and_their_threads() {
        let journal = Journal::create().unwrap();
        let [first, last] = [0, MAX_THREADS - 1].map(|thread| journal.open_lane(thread));
        for site in 0..100 {
            // The first thread's call returns while the last one's, which never will, is under way.
            let _ = last.record(site, &[], || first.record(site, &[], || Ok(7)).and(Err(())));
        }
        first.set_place(3);
        last.lead();
        first.set_place(4);
        let Progress { place, calls, .. } = journal.progress();
        let seen = calls.iter().map(|call| (call.site, call.thread, call.result));
        let made = (76..100).flat_map(|site| [(site, last.thread, None), (site, 0, Some(7))]);
        assert_eq!((place, Vec::from_iter(seen)), (3, Vec::from_iter(made)));

        journal.begin_variant();
        journal.open_lane(last.thread);
        assert!(journal.place() == 0 && journal.progress().calls.is_empty());
    }
}
