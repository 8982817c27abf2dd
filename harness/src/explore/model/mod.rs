//! A small model of CUDA. It says whether a step is defined, and if so what it must give.
//!
//! It admits no race, so memory ends as if each piece of work ran when it was queued. What it
//! follows is order: which work must come after which, and which the CPU has waited for.

mod capture;
mod closing;
mod edits;
mod graphs;
mod memory;
mod questions;
mod streams;

use super::operations::{Effect, Kind, Period, Role};
use super::scenario::{Id, LEGACY_STREAM, PER_THREAD_STREAM, Step, WORDS};
use capture::{Capture, CaptureState};
use graphs::{Exec, Graph, NodeHandle};
pub use memory::Words;
use memory::{Action, Part};
use streams::{Event, Stream};

/// A set of pieces of work, one bit for each in the order of queuing.
type Works = u128;

#[derive(Debug, Clone)]
pub struct Model {
    /// Those that are alive, oldest first.
    objects: Vec<(Id, Object)>,
    null_stream: Id,
    queued: Works,
    /// What the CPU has waited for.
    done: Works,
    /// What cannot begin until the gate opens.
    held: Works,
    /// Each action so far, and the work that it is in.
    actions: Vec<(Action, Works)>,
    /// At most one stream is held, and at most one capture is under way.
    gate: Option<Id>,
    capture: Option<Capture>,
}

#[derive(Debug, Clone)]
enum Object {
    Stream(Stream),
    Event(Event),
    Gate,
    Counter { is_checked: bool },
    Graph(Graph),
    Node(NodeHandle),
    Exec(Exec),
    Pool,
    Buffer(Buffer),
}

#[derive(Debug, Clone)]
struct Buffer {
    kind: Kind,
    pool: Option<Id>,
    words: Words,
    /// Whether its bytes have been compared since they last changed.
    is_checked: bool,
}

/// What a step must give.
#[derive(Debug, Default)]
pub struct Expectation {
    pub answer: Option<String>,
    pub words: Option<Words>,
    pub fill: Option<FillParameters>,
    /// The step waits for work behind this gate, so a timer must open it.
    pub waits_for: Option<Id>,
    /// The nodes that a new node follows, or from which edges come or go: those of the step's for
    /// which that is defined.
    pub after: Vec<Id>,
    pub uses_null_stream: bool,
}

/// What a fill node must say of itself. All but the value count words.
#[derive(Debug)]
pub struct FillParameters {
    pub buffer: Id,
    pub first: usize,
    pub value: u32,
    /// `None` for a fill of rows.
    pub width: Option<usize>,
}

/// Goes on only if the condition holds.
fn require(condition: bool) -> Option<()> {
    condition.then_some(())
}

impl Object {
    fn kind(&self) -> Kind {
        match self {
            Self::Stream(_) => Kind::Stream,
            Self::Event(_) => Kind::Event,
            Self::Gate => Kind::Gate,
            Self::Counter { .. } => Kind::Counter,
            Self::Graph(_) => Kind::Graph,
            Self::Node(_) => Kind::Node,
            Self::Exec(_) => Kind::Exec,
            Self::Pool => Kind::Pool,
            Self::Buffer(buffer) => buffer.kind,
        }
    }
}

/// Defines the two ways to reach the objects of one variant.
macro_rules! accessors {
    ($($variant:ident($ty:ty): $get:ident, $get_mut:ident;)*) => {$(
        fn $get(&self, id: Id) -> Option<&$ty> {
            match self.object(id)? {
                Object::$variant(object) => Some(object),
                _ => None,
            }
        }

        fn $get_mut(&mut self, id: Id) -> Option<&mut $ty> {
            match self.object_mut(id)? {
                Object::$variant(object) => Some(object),
                _ => None,
            }
        }
    )*};
}

impl Model {
    /// `per_thread` says what the null stream is.
    pub fn new(per_thread: bool) -> Self {
        let built_in = |id| (id, Object::Stream(Stream::new(true)));
        Self {
            objects: vec![built_in(LEGACY_STREAM), built_in(PER_THREAD_STREAM)],
            null_stream: if per_thread { PER_THREAD_STREAM } else { LEGACY_STREAM },
            queued: 0,
            done: 0,
            held: 0,
            actions: Vec::new(),
            gate: None,
            capture: None,
        }
    }

    accessors! {
        Stream(Stream): stream, stream_mut;
        Event(Event): event, event_mut;
        Graph(Graph): graph, graph_mut;
        Exec(Exec): exec, exec_mut;
        Buffer(Buffer): buffer, buffer_mut;
    }

    /// The living objects of a kind, oldest first.
    pub fn all(&self, kind: Kind) -> impl Iterator<Item = Id> {
        self.objects.iter().filter(move |(_, it)| kind.includes(it.kind())).map(|&(id, _)| id)
    }

    /// Takes the step. If it is not defined here, this gives `None` and changes nothing.
    pub fn take(&mut self, step: &Step) -> Option<Expectation> {
        require(self.allows(step))?;
        let mut after = self.clone();
        let mut expectation = Expectation::default();
        if let Some(question) = step.operation.asks {
            expectation.answer = Some(after.answer(question, step)?);
        }
        after.make(step);
        after.carry_out(step, &mut expectation)?;
        *self = after;
        Some(expectation)
    }

    /// Whether a hold or a capture that is under way leaves room for such an operation.
    pub fn is_time_for(&self, during: &[Period]) -> bool {
        (self.gate.is_none() || during.contains(&Period::Hold))
            && (self.capture.is_none() || during.contains(&Period::Capture))
    }

    fn allows(&self, step: &Step) -> bool {
        let operation = step.operation;
        let is_alive = |(&role, kind): (&Role, &Kind)| {
            let object = step.operand(role).and_then(|id| self.object(id));
            object.is_some_and(|object| kind.includes(object.kind()))
        };
        self.is_time_for(&operation.during)
            && operation.takes.iter().all(is_alive)
            && !(step.on_second_thread && step.operand(Role::Stream) == Some(PER_THREAD_STREAM))
            && operation.when.iter().all(|&condition| self.holds(condition, step).is_some())
    }

    /// Adds the step's object as a new one is. The step's effect may then fill it in.
    fn make(&mut self, step: &Step) {
        let Some(kind) = step.operation.makes else { return };
        let choice = step.numbers.choice;
        let object = match kind {
            Kind::Stream => Object::Stream(Stream::with_flags(choice)),
            Kind::Event => Object::Event(Event::with_flags(choice)),
            Kind::Gate => Object::Gate,
            Kind::Counter => Object::Counter { is_checked: true },
            Kind::Graph => Object::Graph(Graph::default()),
            Kind::Pool => Object::Pool,
            // These come from a graph, so the effect adds them.
            Kind::Node | Kind::Exec => return,
            Kind::Device | Kind::Pinned | Kind::Pooled | Kind::OnDevice | Kind::Memory => {
                let filled = u32::from_le_bytes([step.numbers.byte(); 4]);
                let words = [(kind == Kind::Pinned).then_some(filled); WORDS];
                let pool = step.operand(Role::Pool);
                Object::Buffer(Buffer { kind, pool, words, is_checked: true })
            }
        };
        self.objects.push((step.id, object));
    }

    fn carry_out(&mut self, step: &Step, expectation: &mut Expectation) -> Option<()> {
        let (stream, buffer) = (step.operand(Role::Stream), step.operand(Role::Buffer));
        match step.operation.effect {
            Effect::None => {}
            Effect::ReadFill => expectation.fill = Some(self.fill_parameters(step)?),
            Effect::Prioritize => self.stream_mut(step.id)?.priority = -1,
            Effect::Destroy => self.destroy(step.operands.first()?.1)?,
            Effect::Enqueue => {
                let action = Action::of(step)?;
                let stream = stream.or_else(|| self.use_null_stream(step, expectation))?;
                if self.is_capturing(stream) {
                    self.capture_work(stream, action, step)?;
                } else {
                    self.enqueue(stream, 0, &[action])?;
                }
            }
            Effect::Record => self.record(step.operand(Role::Event)?, stream?)?,
            Effect::Wait => self.wait(stream?, step.operand(Role::Event)?)?,
            Effect::Synchronize => expectation.waits_for = self.synchronize(step)?,
            Effect::Hold => {
                self.enqueue(stream?, 0, &[])?;
                (self.gate, self.held) = (Some(step.id), self.latest_work());
            }
            Effect::Release => self.open_gate(),
            Effect::WriteByCpu => self.on_cpu(Action::of(step)?)?,
            Effect::ReadByCpu => {
                self.on_cpu(Action::Read(Part::whole(buffer?)))?;
                expectation.words = Some(self.check(buffer?)?);
            }
            Effect::Download => {
                let stream = self.use_null_stream(step, expectation)?;
                self.done |= self.enqueue(stream, 0, &[Action::Read(Part::whole(buffer?))])?;
                expectation.words = Some(self.check(buffer?)?);
            }
            Effect::AllocateInOrder => {
                self.allocate_or_free(stream?, step.id)?;
            }
            Effect::FreeInOrder => {
                self.allocate_or_free(stream?, buffer?)?;
                self.remove(buffer?);
            }
            Effect::BeginCapture => self.begin_capture(stream?, step)?,
            Effect::EndCapture => {
                *self.graph_mut(step.id)? = self.end_capture(step, CaptureState::Valid)?
            }
            Effect::EndInvalidCapture => _ = self.end_capture(step, CaptureState::Invalid)?,
            Effect::EndDoubtfulCapture => _ = self.end_capture(step, CaptureState::Doubtful)?,
            Effect::Invalidate => self.spoil_capture(CaptureState::Invalid)?,
            Effect::MayInvalidate => self.spoil_capture(CaptureState::Doubtful)?,
            Effect::AddNode => expectation.after = self.add_node(step)?,
            Effect::SetNode => self.set_node(step)?,
            Effect::AddEdge => expectation.after = self.set_edges(step, true)?,
            Effect::RemoveEdge => expectation.after = self.set_edges(step, false)?,
            Effect::RemoveNode => self.remove_node(step)?,
            Effect::Clone => self.clone_graph(step)?,
            Effect::FindInClone => self.find_in_clone(step)?,
            Effect::Instantiate => self.instantiate(step)?,
            Effect::Update => self.update(step)?,
            Effect::Upload => self.upload(step.operand(Role::Exec)?, stream?)?,
            Effect::Launch => self.launch(step.operand(Role::Exec)?, stream?)?,
        }
        Some(())
    }

    fn destroy(&mut self, id: Id) -> Option<()> {
        match self.object(id)? {
            Object::Stream(_) => require(id != LEGACY_STREAM && id != PER_THREAD_STREAM)?,
            Object::Buffer(_) => {
                require(!self.is_in_a_graph(id))?;
                self.on_cpu(Action::Reset(Part::whole(id)))?;
            }
            Object::Pool => require(self.is_idle() && self.allocations(id) == 0)?,
            Object::Graph(_) => {
                self.objects.retain(|(_, it)| !matches!(it, Object::Node(it) if it.graph == id));
            }
            _ => {}
        }
        self.remove(id);
        Some(())
    }

    /// Adds a piece of work that follows `earlier`, and gives the two together.
    fn add_work(&mut self, earlier: Works, actions: &[Action]) -> Option<Works> {
        let (work, earlier) = (self.queued.checked_add(1)?, earlier | self.done);
        for &(other, its_work) in &self.actions {
            let is_ordered = earlier & its_work != 0;
            require(is_ordered || !actions.iter().any(|action| action.conflicts_with(other)))?;
        }
        self.queued |= work;
        if self.is_held(earlier) {
            self.held |= work;
        }
        for &action in actions {
            self.actions.push((action, work));
            self.perform(action)?;
        }
        Some(earlier | work)
    }

    fn latest_work(&self) -> Works {
        self.queued ^ (self.queued >> 1)
    }

    fn on_cpu(&mut self, action: Action) -> Option<()> {
        self.done = self.add_work(0, &[action])?;
        Some(())
    }

    fn perform(&mut self, action: Action) -> Option<()> {
        let (to, words) = match action {
            Action::Read(_) | Action::Reset(_) => return Some(()),
            Action::Count(counter) => {
                *self.object_mut(counter)? = Object::Counter { is_checked: false };
                return Some(());
            }
            Action::Fill { to, value } => (to, vec![Some(value); WORDS]),
            Action::Write { to, values } => (to, values.map(Some).to_vec()),
            Action::Copy { to, from } => (to, self.read(from)?),
            Action::Append { to, digit } => {
                let word = self.read(to)?[0];
                (to, vec![word.map(|word| word.wrapping_mul(10).wrapping_add(digit))])
            }
        };
        let buffer = self.buffer_mut(to.buffer)?;
        for (index, word) in to.words().zip(words) {
            buffer.words[index] = word;
        }
        buffer.is_checked = buffer.words.iter().all(Option::is_none);
        Some(())
    }

    fn read(&self, part: Part) -> Option<Vec<Option<u32>>> {
        let buffer = self.buffer(part.buffer)?;
        Some(part.words().map(|index| buffer.words[index]).collect())
    }

    /// `None` if nothing is known of the buffer.
    fn check(&mut self, id: Id) -> Option<Words> {
        let buffer = self.buffer_mut(id)?;
        buffer.is_checked = true;
        buffer.words.iter().any(Option::is_some).then_some(buffer.words)
    }

    fn use_null_stream(&self, step: &Step, expectation: &mut Expectation) -> Option<Id> {
        require(!(step.on_second_thread && self.null_stream == PER_THREAD_STREAM))?;
        expectation.uses_null_stream = true;
        Some(self.null_stream)
    }

    fn open_gate(&mut self) {
        if let Some(gate) = self.gate.take() {
            self.remove(gate);
        }
        self.held = 0;
    }

    fn is_idle(&self) -> bool {
        self.done == self.queued
    }

    fn is_held(&self, works: Works) -> bool {
        self.held & works != 0
    }

    fn allocations(&self, pool: Id) -> usize {
        let is_from_pool = |&id: &Id| self.buffer(id).is_some_and(|it| it.pool == Some(pool));
        self.all(Kind::Pooled).filter(is_from_pool).count()
    }

    fn object(&self, id: Id) -> Option<&Object> {
        self.objects.iter().find(|(known, _)| *known == id).map(|(_, object)| object)
    }

    fn object_mut(&mut self, id: Id) -> Option<&mut Object> {
        self.objects.iter_mut().find(|(known, _)| *known == id).map(|(_, object)| object)
    }

    fn remove(&mut self, id: Id) {
        self.objects.retain(|(known, _)| *known != id);
    }
}
