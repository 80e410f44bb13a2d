//! The `count` command.

use std::io::Write;
use std::num::NonZeroU32;
use std::ops::RangeInclusive;

use anyhow::{Context, Result};
use dp_tables::Automaton;
use dp_tables::exact::{self, UBig};

use crate::problem::Problem;

type Counts<'a> = Box<dyn Iterator<Item = Result<UBig, dp_tables::Error>> + 'a>;

pub fn count(
    problem: &Problem,
    all_sizes: &[RangeInclusive<u64>],
    modulus: Option<NonZeroU32>,
    out: &mut impl Write,
) -> Result<()> {
    // A range's total is the running total at its end, less that before its start.
    let mut single_ns = Vec::new();
    let mut range_ends = Vec::new();
    for sizes in all_sizes {
        match sizes.clone().into_inner() {
            (first, last) if first == last => single_ns.push(first),
            (first, last) => range_ends.extend([last].into_iter().chain(first.checked_sub(1))),
        }
    }
    let mut singles = match (problem.builtin(), modulus) {
        (Some(builtin), Some(modulus)) => {
            Box::new(single_ns.into_iter().map(move |n| Ok(builtin.count_mod(n, modulus).into())))
        }
        _ => counts(problem.automaton(), single_ns, modulus)?,
    };
    let cumulative = (!range_ends.is_empty()).then(|| problem.automaton().cumulative());
    let mut totals = match &cumulative {
        Some(cumulative) => counts(cumulative, range_ends, modulus)?,
        None => Box::new(std::iter::empty()),
    };

    for sizes in all_sizes {
        // This one may take long, so the answers before it go out first.
        out.flush()?;
        let (first, last) = sizes.clone().into_inner();
        let count = if first == last {
            next(&mut singles).with_context(|| format!("n = {first}"))?
        } else {
            let mut total = || next(&mut totals).with_context(|| format!("n = {first}..={last}"));
            let up_to_last = total()?;
            let before_first = if first > 0 { total()? } else { UBig::ZERO };
            match modulus {
                Some(modulus) => {
                    ((up_to_last + modulus.get() - before_first) % modulus.get()).into()
                }
                None => up_to_last - before_first,
            }
        };
        writeln!(out, "{count}")?;
    }
    Ok(())
}

fn counts(automaton: &Automaton, ns: Vec<u64>, modulus: Option<NonZeroU32>) -> Result<Counts<'_>> {
    Ok(match modulus {
        Some(modulus) => {
            Box::new(automaton.counts_mod(ns, modulus.get())?.map(|count| count.map(UBig::from)))
        }
        None => Box::new(exact::counts(automaton, ns)),
    })
}

fn next(counts: &mut Counts<'_>) -> Result<UBig, dp_tables::Error> {
    counts.next().expect("there is a count for each n")
}
