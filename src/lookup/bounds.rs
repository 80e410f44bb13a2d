//! Rejects the bounds of a range that read as decimal numbers, where the order of words would count
//! something else.

use super::link::Link;
use super::walk::entry;
use super::word_error::WordError;

/// The symbol of the digit 0, where digits are the numbers 0 to 9 and where they are ASCII.
const NUMERIC_ZERO: u8 = 0;
const ASCII_ZERO: u8 = b'0';

#[inline]
pub(crate) fn check_bounds<L: Copy + Into<Link>>(
    links: &[L],
    low: &[u8],
    high: &[u8],
) -> Result<(), WordError> {
    let (low_zero, high_zero) = (find_zero(low), find_zero(high));
    for (bound, zero) in [(low, low_zero), (high, high_zero)] {
        // Bytes of 0 stand for the start of a length, in any alphabet.
        let Some(zero) = zero.filter(|_| bound.iter().any(|&symbol| symbol != 0)) else { continue };
        if !has_digits(links, zero) {
            if has_digits(links, ASCII_ZERO - zero) {
                return Err(WordError::OtherDigits { rule_is_ascii: zero == NUMERIC_ZERO });
            }
        } else if has_leading_zero(bound, zero) && !allows_leading_zero(links, zero) {
            return Err(WordError::LeadingZeroInBound);
        }
    }
    if let Some(zero) = low_zero
        && low_zero == high_zero
        && low.len() != high.len()
        && allows_leading_zero(links, zero)
    {
        let is_start_of_length = low.len() > 1 && low.iter().all(|&symbol| symbol == 0);
        let is_empty_as_numbers = low.len() > high.len() && !has_leading_zero(low, zero);
        if !is_start_of_length && !is_empty_as_numbers {
            return Err(WordError::LeadingZerosInRange);
        }
    }
    Ok(())
}

#[inline(always)]
fn is_digit(symbol: u8, zero: u8) -> bool {
    symbol.wrapping_sub(zero) < 10
}

/// Returns the symbol of the digit 0, if `bound` is a decimal number in either kind of digits.
#[inline]
fn find_zero(bound: &[u8]) -> Option<u8> {
    let zero = if *bound.first()? < ASCII_ZERO { NUMERIC_ZERO } else { ASCII_ZERO };
    // With no early exit, this is vectorised.
    bound.iter().fold(true, |is_number, &symbol| is_number & is_digit(symbol, zero)).then_some(zero)
}

#[inline(always)]
fn has_leading_zero(bound: &[u8], zero: u8) -> bool {
    matches!(*bound, [first, _, ..] if first == zero)
}

#[inline(always)]
fn contains_symbol(run: Link, symbol: u8) -> bool {
    symbol.wrapping_sub(run.first) <= run.more
}

#[inline]
fn has_digits<L: Copy + Into<Link>>(links: &[L], zero: u8) -> bool {
    // The first link leads to the start, and has no symbol.
    let mut runs = links.iter().skip(1).map(|&link| link.into());
    runs.any(|run| is_digit(run.first, zero) || contains_symbol(run, zero))
}

/// Returns `true` if a word has `zero` and then another symbol. No link leads to a dead state.
#[inline]
fn allows_leading_zero<L: Copy + Into<Link>>(links: &[L], zero: u8) -> bool {
    let start = entry(links);
    let mut runs =
        links.get(start.start..start.end).unwrap_or_default().iter().map(|&link| link.into());
    runs.any(|run| contains_symbol(run, zero) && run.start < run.end)
}
