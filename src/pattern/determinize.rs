//! The subset construction, on regex-automata's Thompson NFA.
//!
//! That crate's own DFAs keep each subset as a list in order of priority, which a search needs and a
//! count does not. For `0.*0|1.*1|…` that makes a state for each order of the digits seen, where
//! one for each set of them is enough.

use std::ops::RangeInclusive;

use regex_automata::nfa::thompson::{self, NFA, WhichCaptures};
use regex_syntax::hir::Hir;

use super::subsets::{Language, Stepper};
use crate::automaton::Automaton;
use crate::automaton::explored::Columns;
use crate::automaton::explorer::Explorer;
use crate::automaton::labels::Labels;
use crate::error::Error;
use crate::graph::Edge;

const MAX_NFA_BYTES: usize = 64 << 20;
/// The most that one automaton may take, in visits to NFA states: about two seconds, optimised.
const MAX_WORK: usize = 400_000_000;
const MAX_SUBSET_BYTES: usize = 256 << 20;

pub(super) fn determinize(hir: &Hir, language: Language) -> Result<Automaton, Error> {
    let config = thompson::Config::new().utf8(false).which_captures(WhichCaptures::None);
    let nfa = thompson::Compiler::new()
        .configure(config.nfa_size_limit(Some(MAX_NFA_BYTES)))
        .build_from_hir(hir)
        .map_err(|_| Error::for_large_pattern())?;
    let mut stepper = Stepper::new(&nfa, language);
    let runs = byte_runs(&nfa);

    let start = stepper.start();
    let mut explorer = Explorer::new(start, true);
    let mut accepting = Vec::new();
    let mut subset_bytes = 0;
    // The classes whose targets have been looked up, from the current subset.
    let mut known: Vec<(u8, u32)> = Vec::new();
    while let Some(subset) = explorer.next_state() {
        let matches_at_end = stepper.expand(&subset);
        accepting.push(matches_at_end == (language == Language::Matching));
        known.clear();
        for (bytes, class) in &runs {
            if !stepper.can_read(*class) {
                continue;
            }
            let target = match known.iter().find(|(other, _)| stepper.lead_alike(*other, *class)) {
                Some(&(_, target)) => target,
                None => {
                    let (target, _) = explorer.number(stepper.after(*class));
                    known.push((*class, target));
                    target
                }
            };
            let edge = Edge { target, size: 1, ways: bytes.len() as u64 };
            explorer.transitions.push(*bytes.start(), edge);
        }
        subset_bytes += size_of_val(&*subset.blocks);
        if explorer.is_past_limits() || stepper.work > MAX_WORK || subset_bytes > MAX_SUBSET_BYTES {
            return Err(Error::for_large_pattern());
        }
    }
    let labels = Labels::numbers(accepting.len());
    Ok(explorer.into_transitions().finish(accepting, labels, Columns::default()))
}

/// The minimal automaton, with numbers for labels.
pub(super) fn numbered(automaton: &Automaton) -> Result<Automaton, Error> {
    let mut minimal = automaton.minimized(&Columns::default())?;
    minimal.labels = Labels::numbers(minimal.labels.len());
    Ok(minimal)
}

/// All 256 bytes, in runs that the NFA cannot tell apart, each with the class that it is read as.
fn byte_runs(nfa: &NFA) -> Vec<(RangeInclusive<u8>, u8)> {
    let class = |byte: u8| nfa.byte_classes().get(byte);
    let bytes = Vec::from_iter(0..=u8::MAX);
    let runs = bytes.chunk_by(|&a, &b| class(a) == class(b));
    runs.map(|run| (run[0]..=run[run.len() - 1], class(run[0]))).collect()
}
