//! The compiler's state: variables, places and mistakes. Its parts are the modules below.

mod block;
mod call;
mod convert;
mod expression;
mod idle;
mod leaks;
mod literal;
mod location;
mod measure;
mod names;
mod routine;
mod second;
mod statement;
mod team;

use std::cell::OnceCell;
use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use super::fit::Branch;
use super::number::Repr;
use super::{Mix, Op, Operand, Program, Scenario, Slot};
use crate::case::syntax::{Name, Step};
use crate::case::{Facts, SkipReason};
use crate::catalog::{Headers, Type};
use crate::source::{Diagnostic, Span};

/// The most bytes that a variant's variables, or one literal, may take.
const MAX_BYTES: usize = 16 << 20;
/// Variables start at multiples of this, which is as aligned as any CUDA struct needs.
const ALIGN: usize = 128;

/// What decides `when` and `requires`.
#[derive(Clone, Copy)]
pub enum StackFacts<'a> {
    Real(&'a Facts),
    /// A stack with the runtime of the headers, and otherwise whatever leads into `goal`.
    Imagined {
        goal: &'a Branch,
    },
}

pub struct Compiled {
    /// Fit to run only if there is neither an error nor a skip.
    pub program: Program,
    pub errors: Vec<Diagnostic>,
    pub warnings: Vec<Diagnostic>,
    pub skip: Option<SkipReason>,
    /// How many of the errors are about names that other versions have.
    pub absent: usize,
    /// The branches of `when` blocks that were taken.
    pub branches: Vec<Branch>,
    /// Whether a mistake was found inside the goal's branch.
    pub goal_is_wrong: bool,
    /// The kinds of the variables that `&x` declared, as far as they limit their use.
    pub outputs: Vec<String>,
}

pub fn compile(scenario: &Scenario, mix: Mix, headers: Headers, stack: StackFacts) -> Compiled {
    let program = Program {
        headers,
        second_runtime: None,
        body: Vec::new(),
        remote: Vec::new(),
        frame: 0,
        variables: Vec::new(),
        places: Vec::new(),
        calls: Vec::new(),
        preloads: Vec::new(),
    };
    let second_facts = OnceCell::new();
    let mut compiler = Compiler {
        scenario,
        mix,
        headers,
        stack,
        out: Compiled {
            program,
            errors: Vec::new(),
            warnings: Vec::new(),
            skip: None,
            absent: 0,
            branches: Vec::new(),
            goal_is_wrong: false,
            outputs: Vec::new(),
        },
        variables: Variables::default(),
        others: Variables::default(),
        place: 0,
        caller: None,
        branch: Branch::new(),
        inside: None,
        shared_below: 0,
        outermost: scenario.steps.as_ptr_range(),
        in_no_leaks: false,
        in_second_runtime: false,
        second_facts: &second_facts,
        broken: FxHashSet::default(),
        unread: FxHashSet::default(),
        unjudged: FxHashMap::default(),
    };
    compiler.out.program.body = compiler.statements(&scenario.steps).unwrap_or_default();
    if compiler.out.errors.is_empty() && compiler.out.branches.is_empty() {
        // With a `when`, the branch that was not compiled may read them.
        compiler.warn_of_unread_checks();
    }
    compiler.out
}

/// A step could not be compiled. Without a diagnostic, the cause has been reported already.
struct Mistake(Option<Box<Diagnostic>>);

impl From<Diagnostic> for Mistake {
    fn from(diagnostic: Diagnostic) -> Self {
        Self(Some(Box::new(diagnostic)))
    }
}

type Checked<T> = Result<T, Mistake>;

fn mistake<T>(span: Span, title: impl Into<String>, hint: impl Into<String>) -> Checked<T> {
    Err(Diagnostic::new(span, title).hint(hint).into())
}

#[derive(Clone)]
struct Variable {
    offset: usize,
    ty: Type,
    /// Whether reading it must look for the marker.
    marked: bool,
    /// Those that `ty` is from.
    headers: Headers,
}

type Variables = FxHashMap<Name, Variable>;

struct Compiler<'a> {
    scenario: &'a Scenario,
    mix: Mix,
    headers: Headers,
    stack: StackFacts<'a>,
    out: Compiled,
    /// The variables of the process that the current step runs in, and those of the other.
    variables: Variables,
    others: Variables,
    /// The current step, and the step that called the routine it is in.
    place: usize,
    caller: Option<usize>,
    branch: Branch,
    /// The key of the block that has the current step run on another thread, in another process or at exit.
    inside: Option<&'static str>,
    /// In a `threads` block, the offset below which all threads share the variables. Otherwise 0.
    shared_below: usize,
    /// The steps of the current process that are in no block or definition.
    outermost: Range<*const Step>,
    in_no_leaks: bool,
    /// Whether it is in a `second_runtime` block, where `headers` and `stack` are that runtime's.
    in_second_runtime: bool,
    second_facts: &'a OnceCell<Facts>,
    /// The words of steps that failed. A name among them may be unknown because of that.
    broken: FxHashSet<String>,
    /// The outputs that no later step has named.
    unread: FxHashSet<Name>,
    unjudged: FxHashMap<Name, idle::Unjudged>,
}

impl Compiler<'_> {
    fn declare(&mut self, name: &Name, ty: Type, marked: bool, span: Span) -> Checked<Variable> {
        // Both branches of an `if` may declare a name; it is then one variable.
        if let Some(known) =
            self.variables.get(name).filter(|known| known.ty == ty && self.can_read(known))
            && known.offset >= self.shared_below
        {
            return Ok(known.clone());
        }
        let offset = self.out.program.frame;
        let size = self.size(&ty, span)?;
        self.out.program.variables.push(offset..offset.saturating_add(size));
        self.out.program.frame += size.next_multiple_of(ALIGN);
        if self.out.program.frame > MAX_BYTES {
            return too_large(span);
        }
        let variable = Variable { offset, ty, marked, headers: self.headers };
        self.variables.insert(name.clone(), variable.clone());
        Ok(variable)
    }

    fn size(&self, ty: &Type, span: Span) -> Checked<usize> {
        if *ty == Type::Void {
            let hint = "cast a `void *` to say what it points to";
            return mistake(span, "this has no value: its type is `void`", hint);
        }
        Ok(self.headers.size_of(ty))
    }

    fn slot(&self, ty: &Type, span: Span) -> Checked<Slot> {
        Ok(match Repr::of(ty, self.headers) {
            Some(repr) => Slot::Scalar(repr),
            None => Slot::Bytes(self.size(ty, span)?),
        })
    }

    fn repr(&self, value: &Operand, span: Span) -> Checked<Repr> {
        self.size(&value.ty, span)?;
        if let Some(repr) = Repr::of(&value.ty, self.headers) {
            return Ok(repr);
        }
        let hint = "use its fields, or compare whole structs with `same_bytes(&a, &b, sizeof(a))`";
        mistake(span, format!("expected a number, pointer or handle, found `{}`", value.ty), hint)
    }

    /// The variant will skip. Compiling goes on, to find mistakes.
    fn skip(&mut self, mut reason: SkipReason) {
        if self.in_second_runtime {
            reason = SkipReason::InSecondRuntime(Box::new(reason));
        }
        if self.out.errors.is_empty() || matches!(self.stack, StackFacts::Imagined { .. }) {
            self.out.skip.get_or_insert(reason);
        }
    }
}

fn too_large<T>(span: Span) -> Checked<T> {
    let title = format!("variables and literals pass the limit of {} MiB here", MAX_BYTES >> 20);
    mistake(span, title, "use `host_alloc` for large buffers")
}

fn constant(value: u64, ty: Type) -> Operand {
    Operand { op: Op::Constant(value), ty }
}
