//! The set of symbols that a filter or another rule must share with a rule.

use std::array;
use std::ops::RangeInclusive;

use super::explored::Automaton;
use crate::error::Error;
use crate::limit::MAX_SYMBOLS;

/// The digits as numbers, and as ASCII.
const DIGIT_RANGES: [RangeInclusive<u8>; 2] = [0..=9, b'0'..=b'9'];

#[derive(Clone)]
pub(crate) struct Alphabet(pub [bool; MAX_SYMBOLS]);

impl Alphabet {
    pub fn contains(&self, symbol: u8) -> bool {
        self.0[usize::from(symbol)]
    }

    pub fn contains_any(&self, mut symbols: RangeInclusive<u8>) -> bool {
        symbols.any(|symbol| self.contains(symbol))
    }

    /// Returns the symbols in ascending order.
    pub fn list_symbols(&self) -> Vec<u8> {
        (0..=u8::MAX).filter(|&symbol| self.contains(symbol)).collect()
    }

    pub fn is_empty(&self) -> bool {
        !self.0.contains(&true)
    }

    pub fn intersect(&self, other: &Self) -> Self {
        Self(array::from_fn(|symbol| self.0[symbol] && other.0[symbol]))
    }

    /// Returns `true` if one alphabet has numeric digits and the other has ASCII digits.
    pub fn has_other_digits_than(&self, other: &Self) -> bool {
        let [has_numeric, has_ascii] = DIGIT_RANGES.map(|digits| self.contains_any(digits));
        let [other_has_numeric, other_has_ascii] =
            DIGIT_RANGES.map(|digits| other.contains_any(digits));
        (has_numeric && other_has_ascii) || (has_ascii && other_has_numeric)
    }
}

impl Automaton {
    /// Returns the symbols of the rule's transitions. A filter removes none of them, so the order of
    /// filters does not decide which are valid.
    pub(crate) fn get_alphabet(&self) -> Result<Alphabet, Error> {
        match &self.inherited_alphabet {
            Some(symbols) => Ok(Alphabet(**symbols)),
            None => self.collect_edge_symbols(),
        }
    }

    pub(super) fn collect_edge_symbols(&self) -> Result<Alphabet, Error> {
        let mut is_used = [false; MAX_SYMBOLS];
        for (&first, edge) in self.first_symbols()?.iter().zip(self.graph.edges()) {
            is_used[first.into()..][..edge.ways as usize].fill(true);
        }
        Ok(Alphabet(is_used))
    }
}
