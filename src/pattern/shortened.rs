//! Quotes a pattern or a line of a word list in an error.

/// The most of a pattern that an error shows.
const SHOWN_CHARS: usize = 100;

/// As much of a pattern as an error shows, on one line.
pub(super) fn shortened(text: &str) -> String {
    let cut = if text.chars().nth(SHOWN_CHARS).is_some() { "…" } else { "" };
    format!("{text:.SHOWN_CHARS$}{cut}").replace('\n', "\\n").replace('\r', "\\r")
}
