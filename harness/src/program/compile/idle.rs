//! Warns of steps that look like checks and judge nothing. They load, as released case files must.

use super::Compiler;
use crate::case::syntax::{Binary, Expr, ExprKind, Name};
use crate::program::{Op, Operand, is_check, is_status};
use crate::source::{Diagnostic, Span};

/// A result that was bound to a name, and that no step has read since.
pub(super) enum Unjudged {
    /// Binding is the way to ignore one.
    Status,
    Check(Span),
}

impl Compiler<'_> {
    /// `x == A || B`. A matrix's value or a routine's argument is written elsewhere, and may be meant.
    pub(super) fn warn_of_constant_sides(&mut self, op: Binary, sides: &[Expr; 2], whole: Span) {
        for side in sides.iter().filter(|side| whole.contains(side.span)) {
            let is_constant = match &side.kind {
                ExprKind::Int { .. } => true,
                ExprKind::Name(name) => {
                    !self.variables.contains_key(name)
                        && self.headers.constant(&name.text).is_some()
                }
                _ => false,
            };
            if is_constant {
                let title =
                    format!("this side of `{}` is a constant, and checks nothing", op.symbol());
                let hint = "compare on each side: `x == A || x == B`";
                self.out.warnings.push(Diagnostic::new(side.span, title).hint(hint));
            }
        }
    }

    /// `written` is the expression that `value` was compiled from.
    pub(super) fn note_binding(&mut self, name: &Name, value: &Operand, written: &Expr) {
        let is_truth = matches!(&value.op, Op::Builtin(builtin, _) if is_check(builtin.name()))
            || matches!(written.kind, ExprKind::Binary(op, _) if op.tests());
        if value.op.constant().is_some() {
            return;
        }
        if is_truth {
            self.unjudged.insert(name.clone(), Unjudged::Check(written.span));
        } else if is_status(&value.ty) {
            self.unjudged.insert(name.clone(), Unjudged::Status);
        }
    }

    /// `status = CUDA_SUCCESS`, where `==` was meant.
    pub(super) fn warn_of_overwritten_result(&mut self, name: &Name, span: Span) {
        let title =
            format!("this overwrites the result in `{}` before anything has read it", name.text);
        self.out.warnings.push(Diagnostic::new(span, title).hint("to compare, write `==`"));
    }

    /// Once all steps are compiled.
    pub(super) fn warn_of_unread_checks(&mut self) {
        for (name, unjudged) in std::mem::take(&mut self.unjudged) {
            if let Unjudged::Check(span) = unjudged {
                let title = format!("no step reads `{}`, so this check cannot fail", name.text);
                let hint = format!("make it a step, or add the step `{}`", name.text);
                self.out.warnings.push(Diagnostic::new(span, title).hint(hint));
            }
        }
    }
}
