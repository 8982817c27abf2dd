//! The order that streams and events give to work.

use super::capture::Position;
use super::memory::{Action, Part};
use super::{Model, Object, Works, require};
use crate::explore::operations::Role;
use crate::explore::scenario::{Id, LEGACY_STREAM, Step};

const STREAM_NON_BLOCKING: usize = 1;
const EVENT_DISABLE_TIMING: usize = 2;

#[derive(Debug, Clone)]
pub struct Stream {
    /// Whether it synchronizes with the legacy stream.
    pub is_blocking: bool,
    pub priority: i32,
    /// Its latest work, and all that this follows.
    pub tail: Works,
    /// Whether the CPU has waited for the stream itself since. A stack need not infer more.
    pub is_idle: bool,
}

#[derive(Debug, Clone)]
pub struct Event {
    pub has_timing: bool,
    pub state: EventState,
}

#[derive(Debug, Clone, Copy)]
pub enum EventState {
    New,
    Recorded {
        stream: Id,
        /// Whether a wait for the stream is a wait for the event. NVIDIA's drivers can break that
        /// while the legacy stream has other work, which has a case of its own.
        ends_with_stream: bool,
        works: Works,
        is_idle: bool,
    },
    Captured(Position),
    /// Last recorded in a capture that has ended.
    Unusable,
}

impl Stream {
    pub fn new(is_blocking: bool) -> Self {
        Self { is_blocking, priority: 0, tail: 0, is_idle: true }
    }

    pub fn with_flags(flags: usize) -> Self {
        Self::new(flags & STREAM_NON_BLOCKING == 0)
    }
}

impl Event {
    pub fn with_flags(flags: usize) -> Self {
        Self { has_timing: flags & EVENT_DISABLE_TIMING == 0, state: EventState::New }
    }
}

impl Model {
    /// Adds work to a stream that is not capturing, also after `earlier`. Gives its new tail.
    pub(super) fn enqueue(&mut self, id: Id, earlier: Works, actions: &[Action]) -> Option<Works> {
        require(!(self.is_capturing(id) || id == LEGACY_STREAM && self.has_blocking_capture()))?;
        let (stream, mut earlier) = (self.stream(id)?, earlier);
        for (other_id, other) in self.streams() {
            let one_is_legacy = id == LEGACY_STREAM || other_id == LEGACY_STREAM;
            if one_is_legacy && stream.is_blocking && other.is_blocking {
                earlier |= other.tail;
            }
        }
        self.append(id, earlier, actions)
    }

    /// The same for an allocation or a free. It may need no work on the GPU, and then passes no
    /// order on from one stream to another.
    pub(super) fn allocate_or_free(&mut self, id: Id, buffer: Id) -> Option<()> {
        let (earlier, held) = (self.stream(id)?.tail, self.held);
        self.enqueue(id, 0, &[Action::Reset(Part::whole(buffer))])?;
        if !self.is_held(earlier) {
            self.held = held;
        }
        self.stream_mut(id)?.tail = earlier | self.latest_work();
        Some(())
    }

    /// The same for a record or a wait. Only on the legacy stream does the manual say that these
    /// synchronize with other streams.
    fn mark(&mut self, id: Id, earlier: Works) -> Option<Works> {
        if id == LEGACY_STREAM {
            return self.enqueue(id, earlier, &[]);
        }
        require(!self.is_capturing(id))?;
        self.append(id, earlier, &[])
    }

    fn append(&mut self, id: Id, earlier: Works, actions: &[Action]) -> Option<Works> {
        let tail = self.add_work(earlier | self.stream(id)?.tail, actions)?;
        let stream = self.stream_mut(id)?;
        (stream.tail, stream.is_idle) = (tail, false);
        Some(tail)
    }

    pub(super) fn record(&mut self, event: Id, stream: Id) -> Option<()> {
        self.event_mut(event)?.state = if self.is_capturing(stream) {
            EventState::Captured(self.position(stream)?)
        } else {
            let works = self.mark(stream, 0)?;
            let elsewhere = self.stream(LEGACY_STREAM)?.tail & !(works | self.done);
            let ends_with_stream = elsewhere == 0 || !self.stream(stream)?.is_blocking;
            EventState::Recorded { stream, ends_with_stream, works, is_idle: false }
        };
        Some(())
    }

    pub(super) fn wait(&mut self, stream: Id, event: Id) -> Option<()> {
        match self.event(event)?.state {
            // It waits for nothing, so it need not be queued at all.
            EventState::New => require(self.capture.is_none()),
            EventState::Recorded { works, .. } => self.mark(stream, works).map(drop),
            EventState::Captured(position) => self.wait_in_capture(stream, position),
            EventState::Unusable => None,
        }
    }

    /// Gives the gate that the step waits for, if it does. While one is closed a wait for other
    /// work is left out, since nothing promises that one stream overtakes another.
    pub(super) fn synchronize(&mut self, step: &Step) -> Option<Option<Id>> {
        let (stream, event) = (step.operand(Role::Stream), step.operand(Role::Event));
        let works = match (stream, event) {
            (Some(id), _) => {
                let is_free = id != LEGACY_STREAM && !self.is_capturing(id);
                require(self.capture.as_ref().is_none_or(|it| is_free && it.is_relaxed()))?;
                self.stream(id)?.tail
            }
            (_, Some(id)) => match self.event(id)?.state {
                EventState::New => 0,
                EventState::Recorded { works, .. } => works,
                EventState::Captured(_) | EventState::Unusable => return None,
            },
            (None, None) => self.queued,
        };
        let gate = self.gate;
        require(gate.is_none() || self.is_held(works))?;
        self.open_gate();
        self.done |= works;
        let is_awaited = |id| event.is_none() && stream.is_none_or(|stream| stream == id);
        for (id, object) in &mut self.objects {
            match object {
                Object::Stream(it) => it.is_idle |= is_awaited(*id),
                Object::Event(Event {
                    state: EventState::Recorded { stream: own, ends_with_stream, is_idle, .. },
                    ..
                }) => {
                    let is_reliable = *ends_with_stream || stream.is_none();
                    *is_idle |= event == Some(*id) || is_awaited(*own) && is_reliable;
                }
                _ => {}
            }
        }
        Some(gate)
    }

    pub(super) fn streams(&self) -> impl Iterator<Item = (Id, &Stream)> {
        self.objects.iter().filter_map(|(id, object)| match object {
            Object::Stream(stream) => Some((*id, stream)),
            _ => None,
        })
    }
}
