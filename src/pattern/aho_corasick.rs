//! Builds the automaton of the strings that contain no word of a list, by Aho and Corasick's method.
//!
//! A state is the longest suffix of the string that is a prefix of a word. The automaton is built and
//! minimised over *classes* of symbols, so the two cases of a letter cost one edge until the last step.

use std::collections::VecDeque;

use crate::automaton::Automaton;
use crate::automaton::alphabet::Alphabet;
use crate::automaton::explored::{Columns, Transitions};
use crate::automaton::labels::Labels;
use crate::error::Error;
use crate::graph::Edge;
use crate::limit::{Limit, MAX_SYMBOLS};

const ROOT: u32 = 0;

/// `words` are not empty, and are in ASCII lower case.
pub(super) fn build_avoiding(words: &[Vec<u8>], alphabet: &Alphabet) -> Result<Automaton, Error> {
    let classes = SymbolClasses::new(words);
    let over_classes = Trie::new(words, &classes)?.into_automaton();
    let minimal = over_classes.minimized(&Columns::default())?;
    drop(over_classes);
    expand_classes(&minimal, &classes, alphabet)
}

/// Each byte of a word has a class, which its upper case shares. All other bytes are in class 0.
struct SymbolClasses {
    class_of: [u8; MAX_SYMBOLS],
    class_count: usize,
}

impl SymbolClasses {
    fn new(words: &[Vec<u8>]) -> Self {
        let mut classes = Self { class_of: [0; MAX_SYMBOLS], class_count: 1 };
        for &byte in words.iter().flatten() {
            if classes.get_class(byte) == 0 {
                // No word has an upper-case letter, so there are fewer than 256 classes.
                for symbol in [byte, byte.to_ascii_uppercase()] {
                    classes.class_of[usize::from(symbol)] = classes.class_count as u8;
                }
                classes.class_count += 1;
            }
        }
        classes
    }

    fn get_class(&self, symbol: u8) -> usize {
        self.class_of[usize::from(symbol)].into()
    }
}

struct Trie {
    class_count: usize,
    /// For each node and class, the child, or `ROOT` if there is none.
    children: Vec<u32>,
    /// For each node, whether its string ends with a word.
    is_match: Vec<bool>,
}

impl Trie {
    fn new(words: &[Vec<u8>], classes: &SymbolClasses) -> Result<Self, Error> {
        let class_count = classes.class_count;
        let mut trie =
            Self { class_count, children: vec![ROOT; class_count], is_match: vec![false] };
        for word in words {
            let mut node = ROOT as usize;
            for &byte in word {
                let index = node * class_count + classes.get_class(byte);
                if trie.children[index] == ROOT {
                    check_transition_count(trie.children.len())?;
                    trie.children[index] = trie.is_match.len() as u32;
                    trie.children.resize(trie.children.len() + class_count, ROOT);
                    trie.is_match.push(false);
                }
                node = trie.children[index] as usize;
            }
            trie.is_match[node] = true;
        }
        Ok(trie)
    }

    /// Visits the nodes breadth first. A missing child becomes the child of the node's longest proper
    /// suffix, which is shallower and so already complete. A match gets no state.
    fn into_automaton(mut self) -> Automaton {
        let mut transitions = Transitions::new(true);
        let mut state_of = vec![0; self.is_match.len()];
        let mut state_count = 1;
        let mut queue = VecDeque::from([(ROOT as usize, ROOT as usize)]);
        while let Some((node, suffix)) = queue.pop_front() {
            for class in 0..self.class_count {
                let index = node * self.class_count + class;
                let suffix_child = match node == suffix {
                    true => ROOT,
                    false => self.children[suffix * self.class_count + class],
                };
                let child = self.children[index] as usize;
                if child == ROOT as usize {
                    self.children[index] = suffix_child;
                } else if self.is_match[child] || self.is_match[suffix_child as usize] {
                    self.is_match[child] = true;
                } else {
                    state_of[child] = state_count;
                    state_count += 1;
                    queue.push_back((child, suffix_child as usize));
                }
                let target = self.children[index] as usize;
                if !self.is_match[target] {
                    transitions
                        .push(class as u8, Edge { target: state_of[target], size: 1, ways: 1 });
                }
            }
            transitions.end_state();
        }
        finish_accepting(transitions, state_count as usize)
    }
}

/// Replaces each edge of a class by edges of its symbols in `alphabet`.
fn expand_classes(
    over_classes: &Automaton,
    classes: &SymbolClasses,
    alphabet: &Alphabet,
) -> Result<Automaton, Error> {
    let symbols = alphabet.list_symbols();
    let runs = Vec::from_iter(symbols.chunk_by(|&symbol, &next| {
        next - symbol == 1 && classes.get_class(symbol) == classes.get_class(next)
    }));
    let mut transitions = Transitions::new(true);
    let mut targets = vec![None; classes.class_count];
    for state in 0..over_classes.graph.states() {
        targets.fill(None);
        for (first_class, end_class, edge) in over_classes.runs(state) {
            targets[first_class as usize..end_class as usize].fill(Some(edge.target));
        }
        for run in &runs {
            if let Some(target) = targets[classes.get_class(run[0])] {
                transitions.push(run[0], Edge { target, size: 1, ways: run.len() as u64 });
            }
        }
        transitions.end_state();
        check_transition_count(transitions.len())?;
    }
    Ok(finish_accepting(transitions, over_classes.graph.states()))
}

fn finish_accepting(transitions: Transitions, state_count: usize) -> Automaton {
    transitions.finish(vec![true; state_count], Labels::numbers(state_count), Columns::default())
}

fn check_transition_count(transition_count: usize) -> Result<(), Error> {
    Limit::Transitions.check(transition_count as u128).map_err(Error::for_large_word_list)
}
