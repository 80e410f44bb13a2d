//! The product of two automata, which reads a word with both.

use super::alphabet::Alphabet;
use super::explored::{Automaton, Columns};
use super::explorer::Explorer;
use super::labels::Labels;
use crate::cost::BYTES_PER_PRODUCT_STATE;
use crate::error::Error;
use crate::graph::Edge;
use crate::limit::check_memory;

/// The most of each side's label that a product keeps, so that a chain of products stays small.
const LABEL_CHARS: usize = 100;

/// What the second operand of a product must do with a word.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Verdict {
    Accept,
    Reject,
}

impl Automaton {
    /// The words that `other` accepts too. They keep this automaton's sizes and columns.
    ///
    /// ```
    /// use dp_tables::{Rule, rules};
    ///
    /// let even = Rule::new(true, 0..=9, |_, digit| Some(digit % 2 == 0), |&even| even).explore()?;
    /// let even_stairs = rules::stairs().and(&even)?;
    /// assert_eq!(Vec::from_iter(even_stairs.words(1)?), [[2], [4], [6], [8]]);
    /// # Ok::<(), dp_tables::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If either rule is made of moves, the two have no symbol in common, or the product exceeds a
    /// [`Limit`](crate::Limit).
    pub fn and(&self, other: &Self) -> Result<Self, Error> {
        let common_alphabet = self.find_common_alphabet(other)?;
        self.build_product(other.minimal()?, Verdict::Accept, &common_alphabet)
    }

    /// The words that `other` does not accept. They keep this automaton's sizes and columns.
    ///
    /// ```
    /// use dp_tables::rules;
    ///
    /// let none = rules::stairs().and_not(rules::stairs())?;
    /// assert_eq!(none.words(5)?.next(), None);
    /// # Ok::<(), dp_tables::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`and`](Self::and).
    pub fn and_not(&self, other: &Self) -> Result<Self, Error> {
        self.find_common_alphabet(other)?;
        self.build_product(other.minimal()?, Verdict::Reject, &self.get_alphabet()?)
    }

    fn find_common_alphabet(&self, other: &Self) -> Result<Alphabet, Error> {
        let (alphabet, other_alphabet) = (self.get_alphabet()?, other.get_alphabet()?);
        let common_alphabet = alphabet.intersect(&other_alphabet);
        // A rule with only the empty word is a valid operand.
        if common_alphabet.is_empty() && !alphabet.is_empty() && !other_alphabet.is_empty() {
            let has_other_digits = alphabet.has_other_digits_than(&other_alphabet);
            return Err(Error::NoCommonSymbol { has_other_digits });
        }
        Ok(common_alphabet)
    }

    /// Returns the automaton of the words on which `b` gives `verdict`. It inherits `alphabet`.
    pub(crate) fn build_product(
        &self,
        b: &Self,
        verdict: Verdict,
        alphabet: &Alphabet,
    ) -> Result<Self, Error> {
        let b_must_accept = verdict == Verdict::Accept;
        // The cached minimal automaton serves unless columns keep more states apart.
        let a = if self.columns.names.is_empty() {
            self.minimal()?
        } else {
            &self.minimized(&self.columns)?
        };
        let operand_bytes =
            self.count_held_bytes().max(a.count_held_bytes()) + b.count_held_bytes();
        let pairs = explore_pairs(a, b, b_must_accept, operand_bytes)?;

        let mut accepting = Vec::new();
        let mut labels = Labels::default();
        // For each state of `a`, the pairs that have it and pass: a column is made of those.
        let mut passing = vec![Vec::new(); a.graph.states()];
        for (number, &(in_a, in_b)) in (0..).zip(pairs.states()) {
            let passes = in_b.is_some_and(|state| b.graph.accepts(state as usize)) == b_must_accept;
            accepting.push(passes && a.graph.accepts(in_a as usize));
            if passes && !a.columns.names.is_empty() {
                passing[in_a as usize].push(number);
            }
            let a_label = a.labels.get(in_a as usize);
            let b_label = in_b.map_or("-", |state| b.labels.get(state as usize));
            labels.push(format_args!("{a_label:.LABEL_CHARS$} & {b_label:.LABEL_CHARS$}"));
        }
        let members = |of_a: &Vec<u32>| {
            of_a.iter().flat_map(|&state| &passing[state as usize]).copied().collect()
        };
        let states = a.columns.states.iter().map(members).collect();
        let columns = Columns { names: a.columns.names.clone(), states };
        let mut product = pairs.into_transitions().finish(accepting, labels, columns);
        product.inherited_alphabet = Some(Box::new(alphabet.0));
        Ok(product)
    }

    /// A state's edges, each after its first symbol and the one past its last. Moves have none.
    pub(crate) fn runs(&self, state: usize) -> impl Iterator<Item = (u64, u64, Edge)> {
        let firsts =
            self.first_symbols.iter().flat_map(move |all| &all[self.graph.edge_indices(state)]);
        let run =
            |(&first, &edge): (&u8, &Edge)| (first.into(), u64::from(first) + edge.ways, edge);
        firsts.zip(self.graph.edges_of(state)).map(run)
    }
}

/// A state of each automaton. The second is `None` once that one has rejected the word.
type Pair = (u32, Option<u32>);

/// The pairs that words of `a` reach. If `b` must accept, those that it has rejected are left out.
fn explore_pairs(
    a: &Automaton,
    b: &Automaton,
    b_must_accept: bool,
    operand_bytes: u128,
) -> Result<Explorer<Pair>, Error> {
    let mut explorer = Explorer::new((0, Some(0)), true);
    let mut b_runs = Vec::new();
    while let Some((in_a, in_b)) = explorer.next_state() {
        b_runs.clear();
        if let Some(state) = in_b {
            b_runs.extend(b.runs(state as usize));
        }
        let mut b_runs = b_runs.iter().peekable();
        for (mut symbol, end, edge) in a.runs(in_a as usize) {
            // Cuts the run wherever one of b's runs starts or ends.
            while symbol < end {
                while b_runs.next_if(|&&(_, b_end, _)| b_end <= symbol).is_some() {}
                let (until, b_target) = match b_runs.peek() {
                    Some(&&(b_first, _, _)) if symbol < b_first => (b_first.min(end), None),
                    Some(&&(_, b_end, b_edge)) => (b_end.min(end), Some(b_edge.target)),
                    None => (end, None),
                };
                if b_target.is_some() || !b_must_accept {
                    explorer.add_run(
                        symbol as u8,
                        until - symbol,
                        edge.size,
                        (edge.target, b_target),
                    );
                }
                symbol = until;
            }
        }
        if explorer.is_past_limits() {
            return Err(Error::ProductTooLarge);
        }
        let product_bytes = explorer.transitions.count_held_bytes()
            + explorer.states().len() as u128 * BYTES_PER_PRODUCT_STATE;
        check_memory(operand_bytes + product_bytes).map_err(|_| Error::ProductTooLarge)?;
    }
    Ok(explorer)
}
