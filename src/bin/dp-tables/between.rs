//! The `between` command.

use std::io::Write;
use std::num::NonZeroU32;

use anyhow::{Result, bail, ensure};
use dp_tables::{Automaton, Error, Rule, exact};

use crate::number::Bound;
use crate::problem::Problem;

pub fn count_between(
    problem: &Problem,
    [low, high]: &[Bound; 2],
    modulus: Option<NonZeroU32>,
    out: &mut impl Write,
) -> Result<()> {
    let zero = problem.spelling()?.zero()?;
    let digit_strings = Rule::new((), zero..zero + 10, |(), _| Some(()), |()| true).explore()?;
    let digit_strings = match problem.automaton().and(&digit_strings) {
        Err(Error::NoCommonSymbol { .. }) => {
            bail!("the pattern has no digit, so no word is a number")
        }
        result => result?,
    };
    let numbers = build_numbers(zero)?;
    let allows_leading_zeros = !digit_strings.and_not(&numbers)?.symbols()?.is_empty();
    let is_padded = [low, high].iter().any(|bound| bound.padded_digits != bound.digits);

    let (automaton, bounds) = if allows_leading_zeros && is_padded {
        check_one_length(low, high, "a bound has a leading zero, but the bounds differ in length")?;
        (digit_strings, [&low.padded_digits, &high.padded_digits])
    } else {
        let width = high.digits.len();
        if allows_leading_zeros
            && low.digits.len() < width
            && has_fixed_width(&digit_strings, width)?
        {
            check_one_length(
                low,
                high,
                "every word has one length, but the first bound is shorter",
            )?;
        }
        (digit_strings.and(&numbers)?, [&low.digits, &high.digits])
    };

    let [low, high] =
        bounds.map(|digits| Vec::from_iter(digits.bytes().map(|digit| digit - b'0' + zero)));
    let count = match modulus {
        Some(modulus) => automaton.count_between_mod(&low, &high, modulus.get())?.into(),
        None => exact::count_between(&automaton, &low, &high)?,
    };
    Ok(writeln!(out, "{count}")?)
}

/// Returns the automaton of the digit strings with no leading zero.
fn build_numbers(zero: u8) -> Result<Automaton> {
    // The state is whether the first digit was 0, after which nothing may follow.
    let step = |&is_lone_zero: &Option<bool>, digit| match is_lone_zero {
        None => Some(Some(digit == zero)),
        Some(is_lone_zero) => (!is_lone_zero).then_some(Some(false)),
    };
    Ok(Rule::new(None, zero..zero + 10, step, Option::is_some).explore()?)
}

/// Returns `true` if every word has `width` symbols.
fn has_fixed_width(automaton: &Automaton, width: usize) -> Result<bool> {
    // This settles most rules, without a product that grows with `width`.
    let has_shorter_word = automaton.words_of_sizes(0..=width as u64 - 1)?.next().is_some();
    if has_shorter_word {
        return Ok(false);
    }
    let step = |&len: &usize, _| (len < width).then_some(len + 1);
    let of_width = Rule::new(0, automaton.symbols()?, step, |&len| len == width).explore()?;
    Ok(automaton.and_not(&of_width)?.symbols()?.is_empty())
}

fn check_one_length(low: &Bound, high: &Bound, cause: &str) -> Result<()> {
    let width = low.padded_digits.len().max(high.padded_digits.len());
    ensure!(
        low.padded_digits.len() == high.padded_digits.len(),
        "{cause}, and the pattern allows leading zeros; pad both bounds with zeros to {width} digits to \
         count strings of that length, or remove the zeros and add --avoiding '^0.' to count numbers"
    );
    Ok(())
}
