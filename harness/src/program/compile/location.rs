//! Things that have an address: variables, fields, elements and what pointers point to.

use std::sync::Arc;

use super::convert::{converted, decay};
use super::expression::arithmetic;
use super::{Checked, Compiler, Variable, mistake};
use crate::case::syntax::{Binary, Expr, ExprKind, Label, Name, Unary};
use crate::catalog::{Headers, Type};
use crate::program::number::{self, Repr};
use crate::program::typing::{self, pointer_to};
use crate::program::{Op, Operand, Slot};
use crate::source::{Diagnostic, Span};

/// Where a value lies.
pub struct Location {
    at: Op,
    pub ty: Type,
    /// The variable's name, if it might still hold the marker.
    marked: Option<Arc<str>>,
    /// Whether the address came from a pointer, which could point anywhere.
    foreign: bool,
}

impl Location {
    pub(super) fn of(name: &Name, variable: &Variable) -> Self {
        let marked = variable.marked.then(|| name.text.clone());
        Self { at: Op::Variable(variable.offset), ty: variable.ty.clone(), marked, foreign: false }
    }

    pub fn behind(pointer: Op, ty: Type) -> Self {
        Self { at: pointer, ty, marked: None, foreign: true }
    }

    pub fn load(self, slot: Slot) -> Op {
        let marked = self.marked.clone();
        Op::Load { at: self.checked_address(slot), slot, marked }
    }

    pub fn store(self, slot: Slot, value: Op) -> Op {
        Op::Store { at: self.checked_address(slot), slot, value: Box::new(value) }
    }

    fn checked_address(self, slot: Slot) -> Box<Op> {
        let size = slot.size();
        Box::new(if self.foreign { Op::Reachable { at: Box::new(self.at), size } } else { self.at })
    }

    fn inside(self, offset: Op, ty: Type) -> Self {
        let at = match (self.at, offset) {
            (Op::Variable(base), Op::Constant(offset)) if !self.foreign => {
                Op::Variable(base + offset as usize)
            }
            (at, offset) => {
                Op::Arithmetic { op: Binary::Add, repr: Repr::WORD, sides: Box::new([at, offset]) }
            }
        };
        Self { at, ty, ..self }
    }
}

impl Compiler<'_> {
    pub(super) fn load(&mut self, location: Location, span: Span) -> Checked<Operand> {
        let ty = location.ty.clone();
        // An array is used by its address, and may be about to be written.
        let op = if matches!(ty, Type::Array(..)) {
            location.at
        } else {
            location.load(self.slot(&ty, span)?)
        };
        Ok(Operand { op, ty })
    }

    /// `&operand`.
    pub(super) fn address_of(&mut self, operand: &Expr) -> Checked<Operand> {
        let location = self.location(operand)?;
        Ok(Operand { op: location.at, ty: pointer_to(location.ty) })
    }

    /// An argument of a built-in check. If it is the address of an output, that must have been
    /// written: two that were not would hold the same marker.
    pub(super) fn compared(&mut self, argument: &Expr) -> Checked<Operand> {
        let (location, is_address) = match &argument.kind {
            ExprKind::Unary(Unary::AddressOf, operand) => (self.location(operand)?, true),
            ExprKind::Field(..) => (self.location(argument)?, false),
            _ => return self.value(argument),
        };
        let ty = match &location.ty {
            ty if is_address => pointer_to(ty.clone()),
            ty @ Type::Array(..) => ty.clone(),
            _ => return self.load(location, argument.span),
        };
        let whole = Slot::Bytes(self.size(&location.ty, argument.span)?);
        let op = if location.marked.is_some() { location.load(whole) } else { location.at };
        Ok(Operand { op, ty })
    }

    pub(super) fn location(&mut self, expr: &Expr) -> Checked<Location> {
        match &expr.kind {
            ExprKind::Name(name) => match self.variables.get(name).cloned() {
                Some(variable) => {
                    self.unread.remove(name);
                    self.unjudged.remove(name);
                    self.skip_unless_readable(name, &variable)?;
                    Ok(Location::of(name, &variable))
                }
                None if self.named_constant(&name.text).is_some() => not_a_variable(expr.span),
                None => self.unknown_name(name, expr.span),
            },
            ExprKind::Field(base, label) => {
                let base = self.location(base)?;
                let Some(field) = typing::field(&base.ty, &label.text, self.headers) else {
                    return self.no_field(&base.ty, label);
                };
                Ok(base.inside(Op::Constant(field.offset as u64), field.ty.clone()))
            }
            ExprKind::Index(parts) => self.element(&parts[0], &parts[1]),
            ExprKind::Unary(Unary::Dereference, pointer) => match &pointer.kind {
                // How a routine reads the output that it was given as `&x`.
                ExprKind::Unary(Unary::AddressOf, target) => self.location(target),
                _ => pointee(self.value(pointer)?, pointer.span),
            },
            // A struct that a call, a cast or a literal gives lies in memory too.
            _ => match self.value(expr)? {
                Operand { op, ty: ty @ (Type::Record(_) | Type::Array(..)) } => {
                    Ok(Location { at: op, ty, marked: None, foreign: false })
                }
                _ => not_a_variable(expr.span),
            },
        }
    }

    /// Says why `ty` has no such field to use.
    pub(super) fn no_field<T>(&mut self, ty: &Type, label: &Label) -> Checked<T> {
        let name = &*label.text;
        let Type::Record(record) = *ty else {
            let hint = match ty {
                Type::Pointer(_) => "write `->` after a pointer",
                _ => "only structs and unions do",
            };
            return mistake(label.span, format!("`{ty}` has no fields"), hint);
        };
        let known: Vec<_> = self.headers.record(record).fields.iter().map(|it| it.name).collect();
        if known.contains(&name) {
            return mistake(label.span, "bit-fields cannot be used", "reach it with `read`");
        }
        let has = |headers: Headers| match headers.type_named(record) {
            Some(Type::Record(found)) => headers.record(found).field(name).is_some(),
            _ => false,
        };
        self.refuse_if_absent(&format!("{record}.{name}"), label.span, has)?;
        let all = format!("`{record}` has {}", known.join(", "));
        Err(Diagnostic::unknown(label.span, "field", name, known, all).into())
    }

    fn element(&mut self, base: &Expr, index: &Expr) -> Checked<Location> {
        let is_location =
            matches!(base.kind, ExprKind::Name(_) | ExprKind::Field(..) | ExprKind::Index(_));
        let (first, length) = match is_location.then(|| self.location(base)).transpose()? {
            Some(Location { ty: Type::Array(element, length), at, marked, foreign }) => {
                (Location { at, ty: (*element).clone(), marked, foreign }, Some(length))
            }
            Some(pointer) => (pointee(self.load(pointer, base.span)?, base.span)?, None),
            None => (pointee(self.value(base)?, base.span)?, None),
        };
        let element = first.ty.clone();
        let value = self.integer(index)?;
        let repr @ Repr::Int(int) = self.repr(&value, index.span)? else {
            return not_a_variable(index.span);
        };
        let position = match (length.map(|length| 0..=length as i128 - 1), value.op) {
            (Some(range), Op::Constant(at)) if !range.contains(&number::integer(int, at)) => {
                let hint = format!("the array's indices are 0 to {}", range.end());
                return mistake(index.span, "this index is out of range", hint);
            }
            (Some(range), op) if op.constant().is_none() => {
                Op::Within { value: Box::new(op), int, range, purpose: "the index" }
            }
            (_, op) => op,
        };
        let stride = Op::Constant(self.headers.size_of(&element) as u64);
        let sides = [converted(position, repr, Repr::WORD), stride];
        Ok(first.inside(arithmetic(Binary::Multiply, Repr::WORD, sides, index.span)?, element))
    }
}

fn pointee(pointer: Operand, span: Span) -> Checked<Location> {
    match decay(pointer) {
        Operand { op, ty: Type::Pointer(to) } if *to != Type::Void => {
            Ok(Location::behind(op, (*to).clone()))
        }
        Operand { ty, .. } => mistake(
            span,
            format!("`{ty}` does not say what it points to"),
            "cast it, as in `((int *)p)[0]`, or use `read(TYPE, p)`",
        ),
    }
}

fn not_a_variable<T>(span: Span) -> Checked<T> {
    let hint = "a constant, a matrix value or a result has no address; bind it to a new name first";
    mistake(span, "this is not a variable", hint)
}
