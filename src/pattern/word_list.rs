//! Parses a list of banned words, and rejects one that was saved in another format.

use super::shortened::shortened;
use crate::automaton::alphabet::Alphabet;
use crate::error::Error;
use crate::limit::Limit;

const BYTE_ORDER_MARK: char = '\u{feff}';
/// The delimiters of CSV, TSV and JSON.
const DELIMITERS: [(u8, &str); 4] =
    [(b',', "comma"), (b';', "semicolon"), (b'\t', "tab"), (b'"', "double quote")];
const FORMAT_HINT: &str =
    "save the list as plain text, one word a line, with no quotes or other columns";

/// Returns the words that can occur in a string over `alphabet`, in ASCII lower case.
pub(super) fn parse(
    items: impl IntoIterator<Item: AsRef<[u8]>>,
    alphabet: &Alphabet,
) -> Result<Vec<Vec<u8>>, Error> {
    let mut words = Vec::new();
    let mut line_number = 0u64;
    for item in items {
        for line in split_lines(item.as_ref()) {
            line_number += 1;
            let word = trim_line(line);
            if !word.is_empty() {
                check_delimiters(word, line_number, alphabet)?;
                words.push(word.to_ascii_lowercase());
                Limit::ListedWords.check(words.len() as u128)?;
            }
        }
    }
    check_format(&words)?;

    let Some(first_word) = words.first().map(|word| quote(word)) else {
        return Err(Error::Pattern(
            "the word list is empty; add its words, or leave the list out".into(),
        ));
    };
    let is_symbol =
        |byte: &u8| alphabet.contains(*byte) || alphabet.contains(byte.to_ascii_uppercase());
    words.retain(|word| word.iter().all(is_symbol));
    if words.is_empty() && !alphabet.is_empty() {
        let digits_hint = match alphabet.contains_any(0..=9) && !alphabet.contains_any(b'0'..=b'9')
        {
            true => "the rule's digits are the numbers 0 to 9, so write 12 as b\"\\x01\\x02\"",
            false => FORMAT_HINT,
        };
        return Err(Error::Pattern(format!(
            "no word of the list, which starts with {first_word}, is a string of the rule's symbols; \
             {digits_hint}, or leave the list out if it is meant to ban nothing"
        )));
    }
    Ok(words)
}

/// A line ends with LF, CR LF or CR. An empty item is an empty line.
fn split_lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    let lines = text.trim_suffix(b"\n").split(|&byte| byte == b'\n');
    lines.flat_map(|line| line.trim_suffix(b"\r").split(|&byte| byte == b'\r'))
}

fn trim_line(line: &[u8]) -> &[u8] {
    match str::from_utf8(line) {
        Ok(text) => {
            text.trim_matches(|c: char| c.is_whitespace() || c == BYTE_ORDER_MARK).as_bytes()
        }
        Err(_) => line.trim_ascii(),
    }
}

fn quote(word: &[u8]) -> String {
    format!("`{}`", shortened(&String::from_utf8_lossy(word)))
}

fn check_delimiters(word: &[u8], line_number: u64, alphabet: &Alphabet) -> Result<(), Error> {
    for (delimiter, name) in DELIMITERS {
        if !alphabet.contains(delimiter) && word.contains(&delimiter) {
            return Err(Error::Pattern(format!(
                "line {line_number} of the word list, {}, contains a {name}, which is not a symbol of \
                 the rule; {FORMAT_HINT}, or remove the line if it is one word",
                quote(word)
            )));
        }
    }
    Ok(())
}

/// Detects JSON and CSV by their shape, for a rule that has their delimiters as symbols.
fn check_format(words: &[Vec<u8>]) -> Result<(), Error> {
    let (Some(first), Some(last)) = (words.first(), words.last()) else { return Ok(()) };
    let is_json = first.starts_with(b"[")
        && last.ends_with(b"]")
        && words.iter().any(|word| word.contains(&b'"'));
    // The last line of a list often has no separator.
    let is_delimited = |suffix: &[u8], lines: &[Vec<u8>]| {
        lines.len() > 1 && lines.iter().all(|line| line.ends_with(suffix))
    };
    let is_csv = [b",", b";", b"\""].into_iter().any(|suffix| {
        is_delimited(suffix, words) || is_delimited(suffix, &words[..words.len() - 1])
    });
    if is_json || is_csv {
        return Err(Error::Pattern(format!(
            "the word list, which starts with {}, looks like {}; {FORMAT_HINT}, or ban each line with \
             `avoiding` if its punctuation is part of the word",
            quote(first),
            if is_json { "JSON" } else { "CSV" },
        )));
    }
    Ok(())
}
