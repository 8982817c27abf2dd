//! Steps: calls, checks, bindings and declarations.

use super::convert::{Purpose, decay};
use super::location::Location;
use super::{Checked, Compiler, Mistake, constant, mistake};
use crate::case::syntax::{Binary, Comparison, Expr, ExprKind, Name, Step, StepKind, TypeName};
use crate::catalog::{Int, Type};
use crate::program::{
    Action, Check, MAX_MISTAKES, Op, Operand, Place, Slot, SpecialForm, Statement, element_count,
    is_check, is_integer, is_status, number,
};
use crate::source::{Diagnostic, Span};

impl Compiler<'_> {
    /// In the case's own steps a mistake is recorded and the next step is tried. In a routine it
    /// ends the call.
    pub(super) fn statements(&mut self, steps: &[Step]) -> Checked<Vec<Statement>> {
        let mut statements = Vec::with_capacity(steps.len());
        for step in steps {
            if self.out.errors.len() >= MAX_MISTAKES {
                break;
            }
            let place = self.enter(step);
            match self.action(step) {
                Ok(action) => statements.push(Statement { place, action }),
                Err(mistake) if self.caller.is_some() => return Err(mistake),
                Err(Mistake(diagnostic)) => {
                    let words = step.text.split(|c: char| !c.is_alphanumeric() && c != '_');
                    self.broken.extend(words.map(str::to_owned));
                    if let Some(diagnostic) = diagnostic {
                        self.out.errors.push(diagnostic.within(step.span));
                    }
                }
            }
        }
        Ok(statements)
    }

    pub(super) fn enter(&mut self, step: &Step) -> usize {
        let places = &mut self.out.program.places;
        places.push(Place { span: step.span, text: step.text.clone(), caller: self.caller });
        self.place = places.len() - 1;
        self.place
    }

    fn action(&mut self, step: &Step) -> Checked<Action> {
        Ok(match &step.kind {
            StepKind::Broken => return Err(Mistake(None)),
            StepKind::Expr(expr) => self.expression_step(expr)?,
            StepKind::Assign(target, value) => Action::Evaluate(self.assign(target, value)?),
            StepKind::Declare { ty, name, value } => {
                Action::Evaluate(self.declaration(ty, name, value.as_ref())?)
            }
            StepKind::For { name, from, to, body } => self.repeat(name, from, to, body)?,
            StepKind::Time(timed) => self.timed(timed, step.span)?,
            StepKind::If { condition, then, otherwise } => {
                self.branch(condition, then, otherwise)?
            }
            StepKind::When { requirements, then, otherwise } => {
                let taken = self.when(step.span, requirements, [then, otherwise], Self::statements);
                Action::Block(taken?)
            }
            StepKind::Requires(requirements) => {
                self.require(requirements);
                Action::Block(Vec::new())
            }
            StepKind::Thread(body) => {
                Action::Thread(self.off_thread("thread", step.span, |this| this.statements(body))?)
            }
            StepKind::Threads { name, count, body } => {
                self.off_thread("threads", step.span, |this| this.threads(name, count, body))?
            }
            StepKind::Processes { .. } if self.in_second_runtime => {
                let title = "a `processes` block cannot be inside a `second_runtime` block";
                let hint = "put the `second_runtime` block inside the `processes` block";
                return mistake(step.span, title, hint);
            }
            StepKind::Processes { name, count, body, send, send_fds, receive } => {
                self.off_thread("processes", step.span, |this| {
                    this.processes([name, count], body, [send, send_fds, receive])
                })?
            }
            StepKind::AtExit(body) => self.at_exit(step, body)?,
            StepKind::Exit(status) => self.exit(step, status)?,
            StepKind::Fork(body) => {
                let before = self.variables.clone();
                let body = self.off_thread("fork", step.span, |this| this.statements(body));
                self.variables = before;
                Action::Fork(body?)
            }
            StepKind::NoLeaks { body, rounds } => {
                self.no_leaks(body, rounds.as_ref(), step.span)?
            }
            StepKind::SecondRuntime(body) => self.second_runtime(body, step.span)?,
            StepKind::Process { .. } if self.in_second_runtime => {
                let title = "a `process` block cannot be inside a `second_runtime` block";
                return mistake(
                    step.span,
                    title,
                    "put the `second_runtime` block inside the `process` block",
                );
            }
            StepKind::Process { body, send, send_fds, receive } => {
                self.off_thread("process", step.span, |this| {
                    this.process(body, send, send_fds, receive)
                })?
            }
        })
    }

    /// An expression that stands as a step.
    fn expression_step(&mut self, expr: &Expr) -> Checked<Action> {
        match &expr.kind {
            ExprKind::Routine(_) | ExprKind::Twin { .. } => {
                return self.in_routine(expr, Self::statements).map(Action::Block);
            }
            ExprKind::Call(..) => {}
            // A routine may end with its value, whatever that is.
            ExprKind::Binary(op, _) if self.caller.is_none() && !op.tests() => {
                let title = format!("`{}` gives a number, and checks nothing", op.symbol());
                return mistake(expr.span, title, "compare the result, or bind it to a name");
            }
            _ => return self.check(expr).map(Action::Check),
        }
        Ok(match SpecialForm::called(expr) {
            Some((SpecialForm::Observe, [observed])) => {
                self.keeps_for_good("observe", expr.span)?;
                let value = self.value(observed)?;
                let size = match self.slot(&value.ty, observed.span)? {
                    Slot::Bytes(size) => Some(size),
                    Slot::Scalar(_) => None,
                };
                Action::Observe { name: observed.to_string(), value, size }
            }
            Some((SpecialForm::Observe, given)) => {
                let usage = "observe(EXPR)";
                return Err(
                    Diagnostic::wrong_count(expr.span, "observe", 1, given.len(), usage).into()
                );
            }
            Some((SpecialForm::Measure, arguments)) => self.measure(arguments, expr.span)?,
            Some((SpecialForm::Assume, [check, Expr { kind: ExprKind::Text(reason), .. }])) => {
                Action::Assume {
                    check: self.check(check)?,
                    reason: String::from_utf8_lossy(reason).into_owned(),
                }
            }
            Some((SpecialForm::Assume, _)) => {
                let title = "`assume` takes a check and a reason";
                return mistake(expr.span, title, "write `assume(CHECK, \"reason\")`");
            }
            _ => match self.value(expr)? {
                Operand { op, ty: Type::Void } => Action::Evaluate(op),
                value => Action::Check(self.holds(value, expr.span)?),
            },
        })
    }

    pub(super) fn check(&mut self, expr: &Expr) -> Checked<Check> {
        match &expr.kind {
            ExprKind::Binary(op @ Binary::Compare(comparison), sides) => {
                let ([left, right], [a, b]) = self.operands(*op, sides, expr.span)?;
                let common = a.common(b);
                if *comparison == Comparison::NotEqual {
                    can_be_equal(&left, &right, expr.span)?;
                    can_be_equal(&right, &left, expr.span)?;
                }
                let is_backward = left.op.constant().is_some() && right.op.constant().is_none();
                let comparison = if is_backward { comparison.mirrored() } else { *comparison };
                let (actual, expected) = if is_backward { (right, left) } else { (left, right) };
                Ok(Check::Compare { comparison, actual, expected, common })
            }
            ExprKind::Binary(op @ (Binary::And | Binary::Or), sides) => {
                self.warn_of_constant_sides(*op, sides, expr.span);
                let parts = Box::new([self.check(&sides[0])?, self.check(&sides[1])?]);
                Ok(if *op == Binary::And { Check::All(parts) } else { Check::Any(parts) })
            }
            _ => {
                let value = decay(self.value(expr)?);
                self.holds(value, expr.span)
            }
        }
    }

    /// What it means for a value to hold: a status is success, anything else is not zero.
    fn holds(&mut self, value: Operand, span: Span) -> Checked<Check> {
        if is_status(&value.ty) {
            let (expected, common) = (constant(0, value.ty.clone()), self.repr(&value, span)?);
            let comparison = Comparison::Equal;
            return Ok(Check::Compare { comparison, actual: value, expected, common });
        }
        // The last step of a routine gives its value, which the caller is free to ignore.
        let has_effect = matches!(value.op, Op::Builtin(builtin, _) if !is_check(builtin.name()));
        if (has_effect || !is_integer(&value.ty)) && self.caller.is_none() {
            let title = format!("this `{}` is neither used nor checked", value.ty);
            return mistake(span, title, "bind it to a name, or compare it");
        }
        if matches!(value.ty, Type::Record(_) | Type::Array(..)) {
            return Ok(Check::Truth(value.op));
        }
        Ok(Check::Truth(self.against_zero(Comparison::NotEqual, value, span)?))
    }

    fn assign(&mut self, target: &Expr, value: &Expr) -> Checked<Op> {
        if let Some(name) = target.name().filter(|name| !self.variables.contains_key(name)) {
            if self.headers.constant(&name.text).is_some() {
                let title = format!("`{}` is a constant", name.text);
                return mistake(target.span, title, "to compare, write `==`");
            }
            let bound = decay(self.value(value)?);
            self.note_binding(name, &bound, value);
            let Operand { op, ty } = bound;
            let slot = self.slot(&ty, value.span)?;
            let variable = self.declare(name, ty, true, target.span)?;
            return Ok(Location::of(name, &variable).store(slot, op));
        }
        if let Some(name) = target.name() {
            self.refuse_if_shared(name, target.span)?;
        }
        let unread = target.name().filter(|name| self.unread.contains(name));
        let unjudged = target.name().filter(|name| self.unjudged.contains_key(name));
        let location = self.location(target)?;
        // Naming the target is no use of it, but naming it in the value is.
        if let Some(name) = unread {
            self.unread.insert(name.clone());
        }
        let value = self.fitted(value, &location.ty, Purpose("the assignment"))?;
        if let Some(name) = target.name()
            && self.unread.remove(name)
        {
            let title =
                format!("this overwrites the output `{}` before anything has read it", name.text);
            let hint = "to compare, write `==`; to assign, use a new name";
            return mistake(target.span, title, hint);
        }
        if let Some(name) = unjudged.filter(|_| value.constant().is_some()) {
            self.warn_of_overwritten_result(name, target.span);
        }
        let slot = self.slot(&location.ty, target.span)?;
        Ok(location.store(slot, value))
    }

    fn declaration(
        &mut self,
        written: &TypeName,
        name: &Expr,
        value: Option<&Expr>,
    ) -> Checked<Op> {
        let ty = self.type_named(written, value.and_then(element_count))?;
        let slot = self.slot(&ty, written.base.span)?;
        let value = match (value, slot) {
            (Some(value), _) => self.fitted(value, &ty, Purpose("the declaration"))?,
            (None, Slot::Scalar(_)) => Op::Constant(0),
            (None, Slot::Bytes(size)) => Op::Literal { size, parts: Vec::new() },
        };
        let variable = self.declare(new_name(name)?, ty, false, name.span)?;
        Ok(Location::of(new_name(name)?, &variable).store(slot, value))
    }
}

/// Refuses `!=` with a constant that the other side cannot hold, such as -1 for an `unsigned int`.
fn can_be_equal(value: &Operand, other: &Operand, span: Span) -> Checked<()> {
    if let (Type::Int(int), None, Type::Int(Int::I64), Some(fixed)) =
        (&value.ty, value.op.constant(), &other.ty, other.op.constant())
        && int.bytes < 8
        && !number::range(*int).contains(&(fixed as i64).into())
    {
        let title = format!("this is always true: `{}` cannot hold {}", value.ty, fixed as i64);
        return mistake(span, title, format!("to wrap the constant, cast it: `({})`", value.ty));
    }
    Ok(())
}

pub fn new_name(expr: &Expr) -> Checked<&Name> {
    if let Some(name) = expr.name() {
        return Ok(name);
    }
    let hint = "a matrix key or a parameter stands for its value; use another name";
    mistake(expr.span, "expected the name of a variable", hint)
}
