//! Guesses what a filter that cannot match was meant to be.

use std::convert::Infallible;

use regex_syntax::ast::{
    self, Ast, ClassPerl, ClassPerlKind, ClassSetItem, Literal, LiteralKind, Span,
};

/// Returns respellings of `pattern`, each after the mistake that it corrects, likeliest first.
pub(super) fn list_respellings(pattern: &str) -> Vec<(&'static str, String)> {
    let without_grep_escapes = "|(){}+?".chars().fold(pattern.to_owned(), |text, sign| {
        text.replace(&format!("\\{sign}"), &sign.to_string())
    });
    vec![
        (
            "the rule's digits are the numbers 0 to 9, not ASCII",
            rewrite(pattern, Edit::NumericDigits),
        ),
        (
            "the rule's digits are ASCII, not the numbers 0 to 9",
            rewrite(pattern, Edit::AsciiDigits),
        ),
        ("case matters", format!("(?i){pattern}")),
        ("a space is a byte to match", rewrite(pattern, Edit::TrimAlternatives)),
        ("an operator has no backslash before it, unlike in grep", without_grep_escapes),
        ("only `|` separates alternatives", join_as_alternatives(pattern)),
        ("a quote or a slash is a byte to match", pattern.trim_matches(['\'', '"', '/']).into()),
    ]
}

fn join_as_alternatives(list: &str) -> String {
    let items = list.split([',', ';', ' ']).filter(|item| !item.is_empty());
    Vec::from_iter(items).join("|")
}

/// Returns `pattern` without the spaces at the ends of its alternatives, if it has any.
pub(super) fn trim_alternatives(pattern: &str) -> Option<String> {
    // Most filters have no space, and need no second parse.
    let trimmed = pattern.contains(' ').then(|| rewrite(pattern, Edit::TrimAlternatives))?;
    (trimmed != pattern).then_some(trimmed)
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Edit {
    NumericDigits,
    AsciiDigits,
    TrimAlternatives,
}

/// Applies `edit` to the syntax tree, so that the digits of `{2}` and escaped spaces stay as they are.
fn rewrite(pattern: &str, edit: Edit) -> String {
    let mut text = pattern.to_owned();
    let Ok(tree) = ast::parse::Parser::new().parse(pattern) else { return text };
    let Ok(mut replacements) = ast::visit(&tree, Rewriter { edit, replacements: Vec::new() });
    replacements.sort_by_key(|(span, _)| span.start.offset);
    for (span, replacement) in replacements.iter().rev() {
        text.replace_range(span.start.offset..span.end.offset, replacement);
    }
    text
}

struct Rewriter {
    edit: Edit,
    replacements: Vec<(Span, String)>,
}

impl Rewriter {
    fn convert_literal(&mut self, literal: &Literal) {
        let replacement = match (self.edit, literal.c) {
            (Edit::NumericDigits, digit @ '0'..='9') => format!("\\x0{digit}"),
            (Edit::AsciiDigits, digit @ '\0'..='\x09') => u32::from(digit).to_string(),
            _ => return,
        };
        self.replacements.push((literal.span, replacement));
    }

    fn convert_class(&mut self, class: &ClassPerl) {
        if self.edit == Edit::NumericDigits && class.kind == ClassPerlKind::Digit && !class.negated
        {
            self.replacements.push((class.span, "[\\x00-\\x09]".into()));
        }
    }

    fn trim_alternative(&mut self, alternative: &Ast) {
        let Ast::Concat(concat) = alternative else { return };
        let is_space = |part: &&Ast| matches!(part, Ast::Literal(literal) if literal.c == ' ' && literal.kind == LiteralKind::Verbatim);
        let leading_count = concat.asts.iter().take_while(is_space).count();
        // An alternative of only spaces would become empty, and match everywhere.
        if leading_count < concat.asts.len() {
            let trailing = concat.asts.iter().rev().take_while(is_space);
            for space in concat.asts[..leading_count].iter().chain(trailing) {
                self.replacements.push((*space.span(), String::new()));
            }
        }
    }
}

impl ast::Visitor for Rewriter {
    type Output = Vec<(Span, String)>;
    type Err = Infallible;

    fn finish(self) -> Result<Self::Output, Infallible> {
        Ok(self.replacements)
    }

    fn visit_pre(&mut self, node: &Ast) -> Result<(), Infallible> {
        match node {
            Ast::Literal(literal) => self.convert_literal(literal),
            Ast::ClassPerl(class) => self.convert_class(class),
            Ast::Alternation(alternation) if self.edit == Edit::TrimAlternatives => {
                alternation.asts.iter().for_each(|alternative| self.trim_alternative(alternative));
            }
            _ => {}
        }
        Ok(())
    }

    fn visit_class_set_item_pre(&mut self, item: &ClassSetItem) -> Result<(), Infallible> {
        match item {
            ClassSetItem::Literal(literal) => self.convert_literal(literal),
            ClassSetItem::Range(range) => {
                self.convert_literal(&range.start);
                self.convert_literal(&range.end);
            }
            ClassSetItem::Perl(class) => self.convert_class(class),
            _ => {}
        }
        Ok(())
    }
}
