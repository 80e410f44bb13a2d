//! Which names can go into source code. The program includes this file too.

/// Strict and reserved, in any edition.
pub(crate) const RUST_KEYWORDS: &str = "_ Self abstract as async await become box break const continue crate do dyn \
    else enum extern false final fn for gen if impl in let loop macro match mod move mut override priv pub \
    ref return self static struct super trait true try type typeof unsafe unsized use virtual where while \
    yield";

/// Returns `true` if `name` is one of `keywords`, which are separated by spaces.
pub(crate) fn is_keyword(name: &str, keywords: &str) -> bool {
    keywords.split(' ').any(|keyword| keyword == name)
}

/// Returns `true` if `name` has only ASCII letters, digits and `_`, with no digit first.
pub(crate) fn is_identifier(name: &str) -> bool {
    let bytes = name.as_bytes();
    matches!(bytes, [first, ..] if !first.is_ascii_digit())
        && bytes.iter().all(|&byte| byte.is_ascii_alphanumeric() || byte == b'_')
}
