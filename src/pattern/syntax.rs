//! Parses a pattern, and refuses what would silently mean something other than its writer meant.

use regex_syntax::ast::{
    self, AssertionKind, Ast, ClassBracketed, ClassSet, ClassSetBinaryOp, ClassSetBinaryOpKind,
    ClassSetItem, Flag, Flags, Literal, LiteralKind, Repetition, RepetitionKind, Span,
};
use regex_syntax::hir::translate::TranslatorBuilder;
use regex_syntax::hir::{self, Hir};

use super::non_ascii::{advice_for_class, advice_for_literal, general_advice, is_wide};
use super::posix;
use super::shortened::shortened;
use crate::error::Error;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    /// It must match a word from end to end.
    Whole,
    /// It may match anywhere.
    Filter,
}

pub(super) fn parse(pattern: &str, role: Role) -> Result<Hir, Error> {
    let ast = ast::parse::Parser::new().parse(pattern).map_err(|error| {
        let advice = match error.kind() {
            ast::ErrorKind::UnsupportedLookAround => {
                "; to require or ban a match anywhere, use `containing` or `avoiding`"
            }
            ast::ErrorKind::UnsupportedBackreference => {
                "; write out each case, such as `00|11|22` for `([0-2])\\1`, and give them to \
                 `avoiding` to ban a repeat"
            }
            _ => "",
        };
        Error::Pattern(format!("{error}{advice}"))
    })?;
    let slips = || Slips { pattern, role, class: None };
    ast::visit(&ast, slips())?;
    translate(pattern, &ast).map_err(|error| match error.kind() {
        hir::ErrorKind::UnicodeNotAllowed => slips().refusal(error.span(), &general_advice()),
        _ => Error::Pattern(error.to_string()),
    })
}

fn translate(pattern: &str, ast: &Ast) -> Result<Hir, Box<hir::Error>> {
    Ok(TranslatorBuilder::new().unicode(false).utf8(false).build().translate(pattern, ast)?)
}

/// Visits a pattern's syntax tree, and stops at the first slip.
struct Slips<'a> {
    pattern: &'a str,
    role: Role,
    /// The outermost class that was last entered.
    class: Option<ClassBracketed>,
}

impl ast::Visitor for Slips<'_> {
    type Output = ();
    type Err = Error;

    fn finish(self) -> Result<(), Error> {
        Ok(())
    }

    fn visit_pre(&mut self, ast: &Ast) -> Result<(), Error> {
        match ast {
            Ast::Literal(literal) if is_wide(literal) => {
                Err(self.refusal(&literal.span, &advice_for_literal(literal)))
            }
            Ast::Literal(literal) => self.line_break(literal),
            Ast::Flags(set) => self.unicode_flag(&set.flags, &set.span),
            Ast::Group(group) => {
                group.flags().map_or(Ok(()), |flags| self.unicode_flag(flags, &group.span))
            }
            Ast::Assertion(assertion) => self.angle_bracket(assertion),
            Ast::Repetition(repetition) => self.possessive(repetition),
            Ast::ClassBracketed(class) => {
                self.class = Some((**class).clone());
                self.check_posix_class(class, false)?;
                self.leading_dashes(class)
            }
            _ => Ok(()),
        }
    }

    fn visit_class_set_item_pre(&mut self, item: &ClassSetItem) -> Result<(), Error> {
        let ends = match item {
            ClassSetItem::Literal(literal) => [literal, literal],
            ClassSetItem::Range(range) => [&range.start, &range.end],
            ClassSetItem::Bracketed(class) => {
                self.check_posix_class(class, true)?;
                return self.leading_dashes(class);
            }
            _ => return Ok(()),
        };
        if let Some(class) = &self.class
            && ends.into_iter().any(is_wide)
        {
            return Err(self.refusal(&class.span, &advice_for_class(class, self.pattern)));
        }
        ends.into_iter().try_for_each(|end| self.line_break(end))
    }

    fn visit_class_set_binary_op_pre(&mut self, operation: &ClassSetBinaryOp) -> Result<(), Error> {
        match &self.class {
            Some(class) if !is_plainly_on_sets(operation, self.pattern) => {
                Err(self.doubled_sign(class, operation))
            }
            _ => Ok(()),
        }
    }
}

impl Slips<'_> {
    fn text(&self, span: &Span) -> &str {
        &self.pattern[span.start.offset..span.end.offset]
    }

    fn refusal(&self, span: &Span, reason: &str) -> Error {
        let text = shortened(self.text(span));
        Error::Pattern(format!("`{text}` at byte {} of the pattern: {reason}", span.start.offset))
    }

    /// With `(?u)`, a class would match several bytes.
    fn unicode_flag(&self, flags: &Flags, span: &Span) -> Result<(), Error> {
        match flags.flag_state(Flag::Unicode) {
            Some(true) => Err(self.refusal(span, &general_advice())),
            _ => Ok(()),
        }
    }

    /// A list that is pasted in would be one long word. Under `(?x)` a line break is no literal.
    fn line_break(&self, literal: &Literal) -> Result<(), Error> {
        let is_raw = literal.kind == LiteralKind::Verbatim && matches!(literal.c, '\n' | '\r');
        if !(is_raw && self.role == Role::Filter) {
            return Ok(());
        }
        let reason = "a raw line break in a filter is a byte to match, and separates nothing; give \
                      a list to `avoiding_words` or `--avoiding-file`, or join it with `|`; for the \
                      byte itself, write the escape `\\n` or `\\r`";
        Err(self.refusal(&literal.span, reason))
    }

    fn angle_bracket(&self, assertion: &ast::Assertion) -> Result<(), Error> {
        let (bracket, edge) = match assertion.kind {
            AssertionKind::WordBoundaryStartAngle => ('<', "start"),
            AssertionKind::WordBoundaryEndAngle => ('>', "end"),
            _ => return Ok(()),
        };
        let reason = format!(
            "engines differ on this escape; write `{bracket}` for the character, or \
             `\\b{{{edge}}}` for the {edge} of a word"
        );
        Err(self.refusal(&assertion.span, &reason))
    }

    fn possessive(&self, repetition: &Repetition) -> Result<(), Error> {
        let Ast::Repetition(inner) = &*repetition.ast else { return Ok(()) };
        if repetition.op.kind != RepetitionKind::OneOrMore {
            return Ok(());
        }
        let inner = shortened(self.text(&inner.span));
        let reason = format!(
            "most engines read this last `+` as possessive, and here it would repeat; write \
             `{inner}` to match it once, or `(?:{inner})+` to repeat it"
        );
        Err(self.refusal(&repetition.span, &reason))
    }

    fn check_posix_class(&self, class: &ClassBracketed, is_nested: bool) -> Result<(), Error> {
        match posix::find_mistake(self.text(&class.span), is_nested) {
            Some(reason) => Err(self.refusal(&class.span, &reason)),
            None => Ok(()),
        }
    }

    /// Here `[--/]` is a dash and a slash, and elsewhere the range between them.
    fn leading_dashes(&self, class: &ClassBracketed) -> Result<(), Error> {
        let text = self.text(&class.span);
        let (opening, items) = text.split_at(if class.negated { "[^".len() } else { "[".len() });
        let Some(rest) = items.strip_prefix("--") else { return Ok(()) };
        let rest = shortened(rest);
        let reason = format!(
            "engines differ on two dashes at the start of a class; write `{opening}\\--{rest}` for \
             a range from the dash, or `{opening}\\-{rest}` for the dash alone"
        );
        Err(self.refusal(&class.span, &reason))
    }

    fn doubled_sign(&self, class: &ClassBracketed, operation: &ClassSetBinaryOp) -> Error {
        let (sign, name) = match operation.kind {
            ClassSetBinaryOpKind::Intersection => ('&', "intersection"),
            ClassSetBinaryOpKind::Difference => ('-', "difference"),
            ClassSetBinaryOpKind::SymmetricDifference => ('~', "symmetric difference"),
        };
        let before = &self.pattern[class.span.start.offset..operation.lhs.span().end.offset];
        let after = &self.pattern[operation.rhs.span().start.offset..class.span.end.offset];
        let right = self.text(operation.rhs.span());

        // To other engines, two dashes after one character are a range that ends in a dash.
        let is_range =
            sign == '-' && matches!(last_item(&operation.lhs), Some(ClassSetItem::Literal(_)));
        let as_characters = format!("{before}{}\\{sign}{after}", if is_range { "-" } else { "" });
        let as_operation = if right.is_empty() || last_item(&operation.lhs).is_none() {
            format!("[a-z{sign}{sign}[aeiou]]")
        } else {
            format!("{before}{sign}{sign}[{right}]{}", &after[right.len()..])
        };
        let reason = format!(
            "engines differ on `{sign}{sign}` in a class; write `{}` for characters, or `{}` for \
             the {name} of two sets",
            shortened(&as_characters),
            shortened(&as_operation),
        );
        self.refusal(&class.span, &reason)
    }
}

/// The item before an operator, if there is one.
fn last_item(set: &ClassSet) -> Option<&ClassSetItem> {
    match set {
        ClassSet::Item(ClassSetItem::Empty(_)) => None,
        ClassSet::Item(ClassSetItem::Union(union)) => union.items.last(),
        ClassSet::Item(item) => Some(item),
        ClassSet::BinaryOp(operation) => last_item(&operation.rhs),
    }
}

/// Whether a doubled sign can only be meant as a set operation. It must have a class in brackets on
/// its right, as in `[a-z&&[^aeiou]]`, or else follow a range or a class that overlaps what is on
/// its right, as in `[0-9--4]`.
fn is_plainly_on_sets(operation: &ClassSetBinaryOp, pattern: &str) -> bool {
    let Some(left) = last_item(&operation.lhs) else { return false };
    if matches!(*operation.rhs, ClassSet::Item(ClassSetItem::Bracketed(_))) {
        return true;
    }
    // With no bracket before it, a caret negates nothing.
    let has_caret = pattern[operation.rhs.span().start.offset..].starts_with('^');
    if has_caret || matches!(left, ClassSetItem::Literal(_)) {
        return false;
    }
    let kind = ClassSetBinaryOpKind::Intersection;
    let kind = ClassSet::BinaryOp(ClassSetBinaryOp { kind, ..operation.clone() });
    let overlap =
        Ast::class_bracketed(ClassBracketed { span: operation.span, negated: false, kind });
    // A class that does not translate is refused later, for its own reason.
    translate(pattern, &overlap).map_or(true, |hir| hir.properties().minimum_len().is_some())
}
