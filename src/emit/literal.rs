//! Rust literals.

use std::fmt::Write;

/// A line of a literal ends at the first comma past this column.
const LINE_WIDTH: usize = 80;
const ROW_LINE_WIDTH: usize = 96;
/// One level of indentation.
const INDENT: usize = 4;

/// A string literal in ASCII, so that it does not depend on the host's version of Unicode.
pub(crate) fn string(text: &str) -> String {
    format!("\"{}\"", text.escape_default())
}

/// Appends a row of a flat array on a new line, after `comment`. A long row continues on further lines.
pub(crate) fn append_row(text: &mut String, comment: &str, values: &[String]) {
    let mut line_start = text.len();
    *text += "\n   ";
    if !comment.is_empty() {
        let _ = write!(text, " /* {comment} */");
    }
    let continuation = if comment.is_empty() { "\n   " } else { "\n       " };
    for value in values {
        if text.len() - line_start >= ROW_LINE_WIDTH {
            line_start = text.len();
            *text += continuation;
        }
        let _ = write!(text, " {value},");
    }
}

/// A field's literal of nested arrays whose lengths are `shape`, outermost first. The innermost
/// arrays each start a line.
#[cfg_attr(not(feature = "codegen"), allow(dead_code))]
pub(crate) fn literal(values: &[String], shape: &[usize]) -> String {
    indented(values, shape, 2 * INDENT)
}

fn indented(values: &[String], shape: &[usize], indent: usize) -> String {
    let mut items = String::new();
    let mut column = LINE_WIDTH;
    let new_line = format!("\n{:1$}", "", indent + INDENT);
    for i in 0..shape[0] {
        let len = values.len() / shape[0];
        let item = match shape {
            [_] => values[i].clone(),
            _ => indented(&values[i * len..][..len], &shape[1..], indent + INDENT),
        };
        let starts_line = shape.len() > 1 || column >= LINE_WIDTH;
        column = item.len() + ", ".len() + if starts_line { indent } else { column };
        let _ = write!(items, "{}{item},", if starts_line { &new_line } else { " " });
    }
    if items.matches('\n').count() > 1 {
        format!("[{items}\n{:indent$}]", "")
    } else {
        format!("[{}]", items.trim_start().trim_end_matches(','))
    }
}
