//! Counts the words in a range at run time, with no table kept.

use super::count::residues;
use super::explored::Automaton;
use crate::error::Error;
use crate::graph::Graph;
use crate::graph::arithmetic::{Arithmetic, Residues};
use crate::graph::by_rows::ByRows;
use crate::limit::{Refusal, check_memory, within_limits};
use crate::lookup::WordError;
use crate::lookup::bounds::check_bounds;
use crate::lookup::walk::{Multiple, between, is_empty_range};

/// Rejects a backward run of a graph to some n that costs too much in one kind of number. The closure
/// returns the other bytes that are held, for any n.
type CheckRun<'a> = &'a dyn Fn(&Graph, u64, &dyn Fn(u64) -> u128) -> Result<(), Refusal>;

/// A multiple of a cell, and whether it is subtracted. The memory limit keeps a size below 2³².
struct Summand {
    size: u32,
    class: u32,
    ways: u16,
    is_subtracted: bool,
}

impl Automaton {
    /// The number of words from `low` to `high`, as
    /// [`WORDS`](crate::lookup::Words::count_between) counts them, modulo `modulus`.
    ///
    /// ```
    /// // The stair numbers from 90 to 101 are 98 and 101.
    /// assert_eq!(dp_tables::rules::stairs().count_between_mod(&[9, 0], &[1, 0, 1], 1000)?, 2);
    /// # Ok::<(), dp_tables::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the modulus is 0, the rule has no symbols or one whose size is not 1, or the length of
    /// `high` exceeds the DP's limits. Also if a bound is in the other kind of digits, or leading zeros
    /// make the range ambiguous.
    pub fn count_between_mod(&self, low: &[u8], high: &[u8], modulus: u32) -> Result<u32, Error> {
        let residues = residues(modulus)?;
        let check_run = |graph: &Graph, max_n, count_other_bytes: &dyn Fn(u64) -> u128| {
            within_limits(max_n, &|n| {
                graph.fits_backward(n)?;
                check_memory(
                    count_other_bytes(n) + graph.count_backward_bytes(n, Residues::COST.bytes),
                )
            })
        };
        let [added, subtracted] = self.sums_between(low, high, residues, &check_run)?;
        Ok(residues.reduce(u128::from(added) + u128::from(modulus - subtracted)))
    }

    /// Two sums whose difference is the words in a range.
    pub(crate) fn sums_between<A: Arithmetic + Copy>(
        &self,
        low: &[u8],
        high: &[u8],
        arithmetic: A,
        check_run: CheckRun<'_>,
    ) -> Result<[A::Number; 2], Error> {
        let (links, graph) = self.links()?;
        if !graph.has_unit_sizes() {
            return Err(Error::SizedSymbols);
        }
        check_bounds(links, low, high).map_err(|error| match error {
            WordError::OtherDigits { rule_is_ascii } => Error::OtherDigits { rule_is_ascii },
            WordError::LeadingZeroInBound => Error::LeadingZeroInBound,
            _ => Error::LeadingZerosInRange,
        })?;
        if is_empty_range(low, high) {
            return Ok(Default::default());
        }
        let max_n = high.len() as u64;
        // Each symbol of each bound may pass all the links of a state, and each length adds one more.
        let max_link_count = links.iter().map(|link| link.end - link.start).max().unwrap_or(0);
        let bytes_per_symbol = ((2 * max_link_count + 2) * size_of::<Summand>()) as u128;
        let held_bytes = self.count_held_bytes();
        check_run(graph, max_n, &|n| held_bytes + u128::from(n) * (bytes_per_symbol + 2))
            .map_err(|refusal| Error::from(refusal).with_n_called("the upper bound's length"))?;

        // The DP gives its rows in order of size, and keeps none.
        let mut summand_count = 0;
        between(links, low, high, |_, _| summand_count += 1);
        let mut summands = Vec::with_capacity(summand_count);
        between(links, low, high, |Multiple { ways, size, class }, is_subtracted| {
            let (size, class, ways) = (size as u32, class as u32, ways as u16);
            summands.push(Summand { size, class, ways, is_subtracted });
        });
        summands.sort_unstable_by_key(|summand| summand.size);
        let mut dp = ByRows::backward(graph, arithmetic, max_n);
        let mut row = 0;
        let mut sums = <[A::Sum; 2]>::default();
        for Summand { size, class, ways, is_subtracted } in summands {
            while row < size {
                dp.step();
                row += 1;
            }
            let sum = &mut sums[usize::from(is_subtracted)];
            arithmetic.add(sum, arithmetic.ways(ways.into()), dp.count(class as usize));
        }
        Ok(sums.map(|mut sum| arithmetic.take(&mut sum)))
    }
}
