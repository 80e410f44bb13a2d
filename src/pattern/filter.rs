//! Filters: patterns that may match anywhere in a word.

use regex_syntax::hir::{Class, Hir, HirKind};

use super::determinize::{determinize, numbered};
use super::respelling::{list_respellings, trim_alternatives};
use super::shortened::shortened;
use super::subsets::Language;
use super::syntax::{Role, parse};
use crate::automaton::alphabet::Alphabet;
use crate::automaton::product::Verdict;
use crate::automaton::{Automaton, Rule};
use crate::error::Error;

/// A filter with more is split in two.
const MAX_ALTERNATIVES: usize = 32;

/// Parses a filter for a rule over `alphabet`. Returns an error if it would keep every word or none.
pub(super) fn parse_filter(pattern: &str, alphabet: &Alphabet) -> Result<Hir, Error> {
    let hir = parse(pattern, Role::Filter)?;
    let reject =
        |reason: &str| Err(Error::Pattern(format!("the filter `{}` {reason}", shortened(pattern))));
    // To match in every word, it must match in the empty one.
    if hir.properties().minimum_len() == Some(0)
        && build_avoiding(&hir)?.graph.accepting_states().is_empty()
    {
        return reject(
            "matches in every word, since it can match empty text; remove an empty alternative \
             such as a last `|`, write `+` for `*`, or leave the filter out",
        );
    }
    // With no symbol, only the empty word is counted, and no spelling would match.
    if alphabet.is_empty() {
        return Ok(hir);
    }
    if !can_match(&hir, alphabet)? {
        return reject(&format!(
            "matches no string of the rule's symbols{}",
            find_hint(pattern, alphabet)
        ));
    }
    if !alphabet.contains(b' ')
        && let Some(trimmed) = trim_alternatives(pattern)
    {
        return reject(&format!(
            "has an alternative that cannot match, because a space is not a symbol of the rule; \
             write `{}`, or remove that alternative",
            shortened(&trimmed)
        ));
    }
    Ok(hir)
}

/// Returns the first respelling of `pattern` that can match, with its cause, as the end of a message.
fn find_hint(pattern: &str, alphabet: &Alphabet) -> String {
    const OTHER_MEANING: &str = "leave the filter out if it is meant to match nothing";
    for (cause, respelling) in list_respellings(pattern) {
        let is_valid = parse(&respelling, Role::Filter).and_then(|hir| {
            Ok(hir.properties().minimum_len() != Some(0) && can_match(&hir, alphabet)?)
        });
        if is_valid.unwrap_or(false) {
            return format!(": {cause}; write `{}`, or {OTHER_MEANING}", shortened(&respelling));
        }
    }
    format!(", which are `[{}]`; write it in those, or {OTHER_MEANING}", format_class(alphabet))
}

/// Returns the ranges of `alphabet` in the syntax of a class.
fn format_class(alphabet: &Alphabet) -> String {
    let escape = |symbol: u8| match symbol.is_ascii_graphic() {
        true => regex_syntax::escape(&char::from(symbol).to_string()),
        false => format!("\\x{symbol:02X}"),
    };
    let symbols = alphabet.list_symbols();
    let format_range = |range: &[u8]| match *range {
        [first, _, .., last] => format!("{}-{}", escape(first), escape(last)),
        _ => range.iter().copied().map(escape).collect(),
    };
    symbols.chunk_by(|symbol, next| next - symbol == 1).map(format_range).collect()
}

/// Returns `true` if `hir` matches somewhere in some string over `alphabet`.
fn can_match(hir: &Hir, alphabet: &Alphabet) -> Result<bool, Error> {
    if !can_match_without_assertions(hir, alphabet) {
        return Ok(false);
    }
    if hir.properties().look_set().is_empty() {
        return Ok(true);
    }
    // An assertion depends on its neighbours, which only the automaton tracks.
    let symbols = alphabet.list_symbols();
    let all_strings = Rule::new((), symbols, |(), _| Some(()), |()| true).explore()?;
    let matching = all_strings.build_product(&build_avoiding(hir)?, Verdict::Reject, alphabet)?;
    Ok(!matching.graph.accepting_states().is_empty())
}

/// The parser limits the depth of `hir`, and so of this recursion.
fn can_match_without_assertions(hir: &Hir, alphabet: &Alphabet) -> bool {
    let can_match = |sub: &Hir| can_match_without_assertions(sub, alphabet);
    match hir.kind() {
        HirKind::Empty | HirKind::Look(_) => true,
        HirKind::Literal(literal) => literal.0.iter().all(|&byte| alphabet.contains(byte)),
        HirKind::Class(class) => {
            let bytes = match class {
                Class::Bytes(bytes) => Some(bytes.clone()),
                // An alternation of ASCII characters becomes such a class.
                Class::Unicode(characters) => characters.to_byte_class(),
            };
            bytes.is_none_or(|bytes| {
                bytes.iter().any(|range| alphabet.contains_any(range.start()..=range.end()))
            })
        }
        HirKind::Repetition(repetition) => repetition.min == 0 || can_match(&repetition.sub),
        HirKind::Capture(group) => can_match(&group.sub),
        HirKind::Concat(parts) => parts.iter().all(can_match),
        HirKind::Alternation(alternatives) => alternatives.iter().any(can_match),
    }
}

/// Returns the minimal automaton of the words in which `hir` matches nowhere.
pub(super) fn build_avoiding(hir: &Hir) -> Result<Automaton, Error> {
    match hir.kind() {
        // Every state of a search holds a thread for each alternative, so a long list of them
        // takes quadratic time. A product of halves does not. Plain literals share a trie already.
        HirKind::Alternation(all)
            if all.len() > MAX_ALTERNATIVES && !hir.properties().is_alternation_literal() =>
        {
            let (first, second) = all.split_at(all.len() / 2);
            let first = build_avoiding(&Hir::alternation(first.to_vec()))?;
            let second = build_avoiding(&Hir::alternation(second.to_vec()))?;
            numbered(&first.build_product(&second, Verdict::Accept, &first.get_alphabet()?)?)
        }
        HirKind::Capture(group) => build_avoiding(&group.sub),
        _ => numbered(&determinize(hir, Language::Avoiding)?),
    }
}
