//! Follows a word or a bound through the links, and names the cells that count the words before it.
//!
//! A word comes before another of its size if it leaves that one's path by a smaller symbol. The
//! walk reads no cell, so a caller may hold the whole table or stream the DP's rows.

use super::link::Link;
use super::word_error::WordError;
use crate::modular::products::addend;

/// `ways` times the cell of `class` in the row of `size`.
#[derive(Clone, Copy)]
pub(crate) struct Multiple {
    pub ways: u32,
    pub size: u64,
    pub class: usize,
}

/// The link that leads to the start.
#[inline(always)]
pub(crate) fn entry<L: Copy + Into<Link>>(links: &[L]) -> Link {
    links.first().map_or_else(Link::default, |&link| link.into())
}

/// Gives `add` the multiples that sum to the words of size `n` before `word`. Returns the
/// size of `word`, and the class in which it ends.
#[inline(always)]
pub(crate) fn walk<L: Copy + Into<Link>>(
    links: &[L],
    n: u64,
    word: &[u8],
    mut add: impl FnMut(Multiple),
) -> Result<(u128, usize), WordError> {
    let mut taken = entry(links);
    let mut left = n;
    let mut word_size = 0;
    for (position, &symbol) in word.iter().enumerate() {
        let not_allowed = WordError::SymbolNotAllowed { symbol, position };
        let mut choices = links.get(taken.start..taken.end).ok_or(not_allowed)?.iter();
        taken = loop {
            let link: Link = (*choices.next().ok_or(not_allowed)?).into();
            let mut add = |ways| {
                if let Some(size) = left.checked_sub(link.size) {
                    add(Multiple { ways, size, class: link.class });
                }
            };
            if symbol.wrapping_sub(link.first) <= link.more {
                if link.more > 0 {
                    add((symbol - link.first).into());
                }
                break link;
            }
            if symbol < link.first {
                return Err(not_allowed);
            }
            add(link.ways());
        };
        left = left.saturating_sub(taken.size);
        word_size += u128::from(addend!(taken.size));
    }
    Ok((word_size, taken.class))
}

/// Whether `low` comes after `high`: by length, and then by byte value.
#[inline]
pub(crate) fn is_empty_range(low: &[u8], high: &[u8]) -> bool {
    (low.len(), low) > (high.len(), high)
}

/// Gives `visit` the multiples that count the words from `low` to `high`, each with whether it is
/// to be subtracted. The range is not empty, and every symbol has size 1.
#[inline(always)]
pub(crate) fn between<L: Copy + Into<Link>>(
    links: &[L],
    low: &[u8],
    high: &[u8],
    mut visit: impl FnMut(Multiple, bool),
) {
    for size in low.len()..high.len() {
        visit(Multiple { ways: 1, size: size as u64, class: 0 }, false);
    }
    for (bound, subtract) in [(low, true), (high, false)] {
        // A bound that leaves the automaton has by then passed every word before it.
        let end = walk(links, bound.len() as u64, bound, |words| visit(words, subtract));
        if let (Ok((_, class)), false) = (end, subtract) {
            // This cell is 1 if `high` is itself a word.
            visit(Multiple { ways: 1, size: 0, class }, false);
        }
    }
}
