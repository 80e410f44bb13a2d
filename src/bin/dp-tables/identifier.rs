//! Checks an array's name, which goes into source code.

use anyhow::{Result, ensure};

use crate::emit_identifier::{RUST_KEYWORDS, is_identifier, is_keyword};

/// To C23, and what else a program cannot define as an array.
const C_KEYWORDS: &str = "alignas alignof asm auto bool break case char const constexpr continue default do \
    double else enum extern false float for goto if inline int long main nullptr register restrict return \
    short signed sizeof static static_assert struct switch thread_local true typedef typeof typeof_unqual \
    union unsigned void volatile while";

pub fn check_rust(name: &str) -> Result<()> {
    check(name, "Rust", is_keyword(name, RUST_KEYWORDS))
}

pub fn check_c(name: &str) -> Result<()> {
    let starts_with = |starts: &[&str]| starts.iter().any(|start| name.starts_with(start));
    let ends_with = |ends: &[&str]| ends.iter().any(|end| name.ends_with(end));
    let is_the_compilers = matches!(name.as_bytes(), [b'_', b'_' | b'A'..=b'Z', ..]);
    // <stdint.h> reserves these types and macros.
    let is_type = starts_with(&["int", "uint"]) && ends_with(&["_t"]);
    let is_macro =
        starts_with(&["INT", "UINT", "PTRDIFF_", "SIG_ATOMIC_", "SIZE_", "WCHAR_", "WINT_"])
            && ends_with(&["_MIN", "_MAX", "_WIDTH", "_C"]);
    check(name, "C", is_keyword(name, C_KEYWORDS) || is_the_compilers || is_type || is_macro)
}

fn check(name: &str, language: &str, is_reserved: bool) -> Result<()> {
    ensure!(
        is_identifier(name),
        "--name {name:?} is not an identifier; use ASCII letters, digits and _, with no digit first"
    );
    ensure!(
        !is_reserved,
        "--name {name:?} is reserved in {language}; choose another, such as CHANGE"
    );
    Ok(())
}
