//! Whole numbers as people write them: `42`, `+004`, `100_000` or `1e18`.

use std::num::NonZeroU32;
use std::ops::RangeInclusive;

use anyhow::{Context, Result, bail, ensure};
use dp_tables::exact::UBig;

/// Far past the last rank of any codec that fits in memory.
const MAX_EXPONENT: u32 = 1_000_000;

pub fn n(text: &str) -> Result<u64> {
    to_u64(text)?.with_context(|| format!("it exceeds the limit of {}", u64::MAX))
}

/// One size, or a range of them that is not empty.
pub fn sizes(text: &str) -> Result<RangeInclusive<u64>> {
    if let Some((first, last)) = text.split_once("..=") {
        let [first, last] = [n(first)?, n(last)?];
        ensure!(first <= last, "this range is empty; write {last}..={first}");
        return Ok(first..=last);
    }
    // People mean either by these.
    for sign in ["...", "..", "-", "–"] {
        if let Some((first, last)) = text.split_once(sign)
            && let (Ok(first), Ok(last)) = (n(first), n(last))
        {
            bail!("write a range with the last size that it includes, as in {first}..={last}");
        }
    }
    ensure!(!text.contains(".."), "a range needs both its ends, as in 12..=20");
    n(text).map(|n| n..=n)
}

/// A rank or a bound.
pub fn big(text: &str) -> Result<UBig> {
    let (digits, exponent) = split(text)?;
    ensure!(exponent <= MAX_EXPONENT, "it exceeds the limit of 1e{MAX_EXPONENT}");
    Ok(digits.parse::<UBig>()? * UBig::from(10u8).pow(exponent as usize))
}

/// A bound of a range, as decimal digits.
#[derive(Clone)]
pub struct Bound {
    pub digits: String,
    /// The digits with the leading zeros that were written.
    pub padded_digits: String,
}

pub fn parse_bound(text: &str) -> Result<Bound> {
    let digits = big(text)?.to_string();
    let significand = split(text)?.0.replace('_', "");
    let padding_len = significand.len() - significand.trim_start_matches('0').len().max(1);
    Ok(Bound { padded_digits: "0".repeat(padding_len) + &digits, digits })
}

/// As problem statements write it: a term, or the sum or difference of two.
pub fn modulus(text: &str) -> Result<NonZeroU32> {
    let text = text.trim().replace('−', "-").replace("**", "^");
    // A sign at the start, or after an `e`, belongs to the number.
    let is_operator = |&(at, _): &(usize, &str)| at > 0 && !text[..at].ends_with(['e', 'E']);
    let value = match text.match_indices(['+', '-']).find(is_operator) {
        None => term(&text),
        Some((at, sign)) => term(&text[..at]).and_then(|first| {
            let operation = if sign == "+" { u64::checked_add } else { u64::checked_sub };
            Ok(first.zip(term(&text[at + 1..])?).and_then(|(a, b)| operation(a, b)))
        }),
    };
    let value =
        value.ok().context("not a modulus such as 998244353, 1e9+7, 2^31-1 or 1,000,000,007")?;
    let modulus = value.and_then(|value| NonZeroU32::new(value.try_into().ok()?));
    modulus.with_context(|| format!("a modulus is from 1 to {}", u32::MAX))
}

/// A number, one with commas between its thousands, or a power. `None` if it is too large.
fn term(text: &str) -> Result<Option<u64>> {
    if let Some((base, exponent)) = text.split_once('^') {
        let both = to_u64(base)?.zip(to_u64(exponent)?);
        return Ok(both.and_then(|(base, exponent)| base.checked_pow(exponent.try_into().ok()?)));
    }
    let is_thousands = |group: &str| group.len() == 3 && group.bytes().all(|b| b.is_ascii_digit());
    let in_thousands =
        text.trim().split(',').skip(1).all(is_thousands) && !text.contains(['e', 'E']);
    if in_thousands { to_u64(&text.replace(',', "_")) } else { to_u64(text) }
}

/// `None` if the number is too large.
fn to_u64(text: &str) -> Result<Option<u64>> {
    let (digits, exponent) = split(text)?;
    Ok(match value(digits) {
        Some(0) => Some(0),
        value => value.and_then(|value| value.checked_mul(10u64.checked_pow(exponent)?)),
    })
}

/// The digits, and the power of ten that follows them.
fn split(text: &str) -> Result<(&str, u32)> {
    let text = text.trim();
    let (digits, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let exponent = value(unsigned(exponent)?).and_then(|exponent| exponent.try_into().ok());
    Ok((unsigned(digits)?, exponent.unwrap_or(u32::MAX)))
}

fn unsigned(text: &str) -> Result<&str> {
    let digits = text.strip_prefix('+').unwrap_or(text);
    ensure!(
        digits.starts_with(|c: char| c.is_ascii_digit())
            && digits.bytes().all(|byte| byte.is_ascii_digit() || byte == b'_'),
        "not a whole number of 0 or more, such as 42, 100_000 or 1e18"
    );
    Ok(digits)
}

fn value(digits: &str) -> Option<u64> {
    let mut digits = digits.bytes().filter(u8::is_ascii_digit);
    digits.try_fold(0u64, |value, digit| value.checked_mul(10)?.checked_add((digit - b'0').into()))
}

#[cfg(test)]
mod tests {
    use dp_tables::exact::UBig;
    use regex::Regex;

    use super::{big, modulus, n};
    use crate::name::name;

    fn evaluate(number: &str) -> UBig {
        let number = number.replace(['_', ',', '+', ' '], "");
        let (base, exponent) = number.split_once(['e', '^']).unwrap_or((&number, "0"));
        let (base, exponent) = (base.parse::<UBig>().unwrap(), exponent.parse().unwrap());
        if number.contains('^') {
            base.pow(exponent)
        } else {
            base * UBig::from(10u8).pow(exponent)
        }
    }

    /// Random text never panics, and text in the manual's forms has the value that it shows.
    #[test]
    fn the_parsers_survive_fuzzing() {
        let number = r"\+?[0-9][0-9_]*(e\+?[0-9]{1,2})?";
        let term = format!(r"{number}|[0-9]{{1,3}}(,[0-9]{{3}})+|[0-9]+\^[0-9]{{1,2}}");
        let whole = Regex::new(&format!("^ *{number} *$")).unwrap();
        let sum = Regex::new(&format!("^(?<a>{term}) *(?<sign>[-+]) *(?<b>[0-9]+)$")).unwrap();
        let pieces =
            "0 1 2 7 9 31 000 007 4294967296 18446744073709551615 e E + - ^ ** , _ . − é :";
        let pieces = Vec::from_iter(pieces.split(' ').chain([" "]));
        let (mut rng, mut checked) = (fastrand::Rng::with_seed(14), 0);
        for _ in 0..200_000 {
            let text =
                String::from_iter((0..rng.usize(..7)).map(|_| pieces[rng.usize(..pieces.len())]));
            let (as_n, as_modulus) = (n(&text).ok(), modulus(&text).ok().map(u32::from));
            let as_coins = name(&format!("coins:{text}"));
            assert!(name(&text).is_err(), "{text}");
            let fitting = |value: UBig| u32::try_from(value).ok().filter(|&value| value > 0);
            if whole.is_match(&text) {
                let value = evaluate(&text);
                assert_eq!(
                    (as_n, big(&text).unwrap()),
                    (value.clone().try_into().ok(), value.clone())
                );
                assert_eq!(as_modulus, fitting(value), "{text}");
                checked += 1;
            } else if let Some(parts) = sum.captures(&text) {
                let (a, b) = (evaluate(&parts["a"]), evaluate(&parts["b"]));
                let small = a.clone().max(b.clone()) <= u64::MAX.into();
                let value = if &parts["sign"] == "+" { &a + b } else { &a - b.min(a.clone()) };
                assert_eq!(as_modulus, fitting(value).filter(|_| small), "{text}");
                checked += 1;
            } else if text.contains(['.', 'é', ':']) {
                assert!(
                    as_n.or(as_modulus.map(u64::from)).is_none() && as_coins.is_err(),
                    "{text}"
                );
                assert!(big(&text).is_err(), "{text}");
            }
        }
        assert!(checked > 10_000);
    }
}
