//! Advice for a character past ASCII: the same thing, spelled in the bytes of its UTF-8.

use regex_syntax::ast::{ClassBracketed, ClassSet, ClassSetItem, Literal};

/// The longest range of characters that advice spells out.
const MAX_RANGE: u32 = 64;
const BYTES: &str = "n counts bytes, so a pattern is ASCII with Unicode off";
const THEN: &str = "each such character then adds its 2 to 4 bytes to n";

/// Whether it stands for several bytes. An escape such as `\xE9` is one.
pub(super) fn is_wide(literal: &Literal) -> bool {
    !literal.c.is_ascii() && literal.byte().is_none()
}

pub(super) fn general_advice() -> String {
    format!(
        "{BYTES}; write other characters as alternatives of their bytes in UTF-8, such as \
         `(\\xC3\\xA9|\\xC3\\xA8|a)` for [éèa], and {THEN}"
    )
}

pub(super) fn advice_for_literal(literal: &Literal) -> String {
    advice(&[bytes_of(literal.c)])
}

/// A class matches one byte, so its wide characters must become alternatives.
pub(super) fn advice_for_class(class: &ClassBracketed, pattern: &str) -> String {
    alternatives(class, pattern).map_or_else(general_advice, |all| advice(&all))
}

fn advice(alternatives: &[String]) -> String {
    format!("{BYTES}; write `({})`, which is UTF-8, and {THEN}", alternatives.join("|"))
}

fn bytes_of(c: char) -> String {
    c.to_string().bytes().map(|byte| format!("\\x{byte:02X}")).collect()
}

/// `None` if the class is too involved to spell out.
fn alternatives(class: &ClassBracketed, pattern: &str) -> Option<Vec<String>> {
    let items = match &class.kind {
        _ if class.negated => return None,
        ClassSet::Item(ClassSetItem::Union(union)) => &*union.items,
        ClassSet::Item(item) => std::slice::from_ref(item),
        ClassSet::BinaryOp(_) => return None,
    };
    let mut alternatives = Vec::new();
    for item in items {
        let text = &pattern[item.span().start.offset..item.span().end.offset];
        match item {
            ClassSetItem::Literal(literal) if is_wide(literal) => {
                alternatives.push(bytes_of(literal.c));
            }
            ClassSetItem::Literal(literal) if literal.c.is_ascii() => {
                alternatives.push(regex_syntax::escape(&literal.c.to_string()));
            }
            ClassSetItem::Range(range) if is_wide(&range.end) => {
                if u32::from(range.end.c) - u32::from(range.start.c) >= MAX_RANGE {
                    return None;
                }
                alternatives.extend((range.start.c..=range.end.c).map(bytes_of));
            }
            ClassSetItem::Bracketed(_) | ClassSetItem::Unicode(_) => return None,
            // At the front of a class, a caret would negate it.
            _ if text.starts_with('^') => alternatives.push(format!("[\\{text}]")),
            _ => alternatives.push(format!("[{text}]")),
        }
    }
    Some(alternatives)
}
