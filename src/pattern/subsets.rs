//! Steps a set of NFA states over each class of bytes.

use std::rc::Rc;

use regex_automata::nfa::thompson::{NFA, State, Transition};
use regex_automata::util::look::Look;
use regex_automata::util::primitives::StateID;

/// What looking a subset up takes, in visits to an NFA state.
const WORK_PER_LOOKUP: usize = 20;
const BLOCK: usize = u32::BITS as usize;

/// Which words the automaton accepts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Language {
    /// Those that the pattern matches from end to end.
    Matching,
    /// Those in which it matches nowhere.
    Avoiding,
}

/// Where the NFA may be after some bytes.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Subset {
    /// The NFA states that read a byte, test an assertion or match. An entry has a block of 32
    /// states: its number in the high half, and a bit for each state in the low half.
    pub blocks: Rc<[u64]>,
    /// A byte that every assertion treats like the last one read. `None` at the start, and where
    /// the pattern has no assertion.
    last_byte: Option<u8>,
}

/// What lies on each side of a place in the word, for assertions such as `\b`. `None` is an end.
type Neighbours = (Option<u8>, Option<u8>);

/// Call [`expand`](Self::expand) on a subset, and then ask where each class of bytes leads.
pub(super) struct Stepper<'a> {
    nfa: &'a NFA,
    is_search: bool,
    /// For each class, one of its bytes.
    examples: Vec<u8>,
    /// For each class, the `last_byte` of a subset that it leads to.
    last_bytes: Vec<Option<u8>>,
    /// For each class, the NFA states that reading it leads to.
    targets: Vec<Vec<StateID>>,
    /// For each class, whether a match ends just before it.
    follows_match: Vec<bool>,
    /// For each NFA state, the number of the last closure that visited it.
    visited_in: Vec<u32>,
    closures: u32,
    /// Scratch space for a subset's bits, all 0 between calls.
    bits: Vec<u32>,
    stack: Vec<StateID>,
    /// Visits to NFA states so far.
    pub work: usize,
}

impl<'a> Stepper<'a> {
    pub fn new(nfa: &'a NFA, language: Language) -> Self {
        let mut examples = Vec::from_iter(0..=u8::MAX);
        examples.dedup_by_key(|byte| nfa.byte_classes().get(*byte));
        let last_byte = |&byte: &u8| match byte {
            _ if nfa.look_set_any().is_empty() => None,
            b'\n' | b'\r' => Some(byte),
            _ if regex_syntax::is_word_byte(byte) => Some(b'a'),
            _ => Some(b' '),
        };
        Self {
            nfa,
            is_search: language != Language::Matching,
            last_bytes: examples.iter().map(last_byte).collect(),
            targets: vec![Vec::new(); examples.len()],
            follows_match: vec![false; examples.len()],
            examples,
            visited_in: vec![0; nfa.states().len()],
            closures: 0,
            bits: vec![0; nfa.states().len().div_ceil(BLOCK)],
            stack: Vec::new(),
            work: 0,
        }
    }

    pub fn start(&mut self) -> Subset {
        self.stack.push(self.nfa.start_anchored());
        self.subset(None)
    }

    /// Finds where each class leads from `subset`. Says whether the pattern matches if the word
    /// ends here.
    pub fn expand(&mut self, subset: &Subset) -> bool {
        self.targets.iter_mut().for_each(Vec::clear);
        let mut assertions = Vec::new();
        let mut matches = false;
        for id in members(subset) {
            match self.nfa.state(id) {
                State::Match { .. } => matches = true,
                State::Look { .. } => assertions.push(id),
                reader => transitions(reader).iter().for_each(|range| self.add_targets(range)),
            }
        }
        self.follows_match.fill(matches);
        if assertions.is_empty() {
            return matches;
        }
        // What lies past an assertion depends on the next byte.
        for class in 0..self.examples.len() {
            self.follows_match[class] |= self.pass(&assertions, subset.last_byte, Some(class));
        }
        self.pass(&assertions, subset.last_byte, None) || matches
    }

    /// Whether a word that is still wanted can go on with this class.
    pub fn can_read(&self, class: u8) -> bool {
        let class = usize::from(class);
        if self.is_search { !self.follows_match[class] } else { !self.targets[class].is_empty() }
    }

    pub fn lead_alike(&self, a: u8, b: u8) -> bool {
        let (a, b) = (usize::from(a), usize::from(b));
        self.last_bytes[a] == self.last_bytes[b] && self.targets[a] == self.targets[b]
    }

    pub fn after(&mut self, class: u8) -> Subset {
        self.stack.extend(&self.targets[usize::from(class)]);
        if self.is_search {
            // A match may start at any byte.
            self.stack.push(self.nfa.start_anchored());
        }
        self.subset(self.last_bytes[usize::from(class)])
    }

    fn add_targets(&mut self, range: &Transition) {
        let [first, last] = [range.start, range.end].map(|byte| self.nfa.byte_classes().get(byte));
        for targets in &mut self.targets[first.into()..=last.into()] {
            targets.push(range.next);
        }
        self.work += usize::from(last - first) / 2 + 1;
    }

    /// Adds the targets that lie past `assertions`, where they hold before a byte of `class` or, with
    /// none, at the end. Says whether a match lies past them.
    fn pass(
        &mut self,
        assertions: &[StateID],
        last_byte: Option<u8>,
        class: Option<usize>,
    ) -> bool {
        let next_byte = class.map(|class| self.examples[class]);
        let mut targets = Vec::new();
        let mut matches = false;
        self.stack.extend(assertions);
        self.close(Some((last_byte, next_byte)), |_, state| {
            matches |= matches!(state, State::Match { .. });
            let reads =
                |range: &&Transition| next_byte.is_some_and(|byte| range.matches_byte(byte));
            targets.extend(transitions(state).iter().find(reads).map(|range| range.next));
        });
        if let Some(class) = class {
            self.targets[class].extend(targets);
        }
        matches
    }

    /// The closure of the states on the stack, as far as any assertion.
    fn subset(&mut self, last_byte: Option<u8>) -> Subset {
        let mut bits = std::mem::take(&mut self.bits);
        let mut blocks = Vec::new();
        self.close(None, |id, _| {
            let block = id.as_usize() / BLOCK;
            if bits[block] == 0 {
                blocks.push(block);
            }
            bits[block] |= 1 << (id.as_usize() % BLOCK);
        });
        blocks.sort_unstable();
        let entry =
            |block: usize| (block as u64) << BLOCK | u64::from(std::mem::take(&mut bits[block]));
        let subset = Subset { blocks: blocks.into_iter().map(entry).collect(), last_byte };
        self.bits = bits;
        self.work += WORK_PER_LOOKUP;
        subset
    }

    /// Follows the moves that read nothing, from the states on the stack, and gives `stop` each state
    /// where they end. With no `neighbours`, they end at assertions too.
    fn close(&mut self, neighbours: Option<Neighbours>, mut stop: impl FnMut(StateID, &State)) {
        self.closures += 1;
        while let Some(id) = self.stack.pop() {
            self.work += 1;
            if std::mem::replace(&mut self.visited_in[id], self.closures) == self.closures {
                continue;
            }
            match (self.nfa.state(id), neighbours) {
                (State::Union { alternates }, _) => self.stack.extend(alternates),
                (&State::BinaryUnion { alt1, alt2 }, _) => self.stack.extend([alt1, alt2]),
                (&State::Look { look, next }, Some(neighbours)) => {
                    if self.holds(look, neighbours) {
                        self.stack.push(next);
                    }
                }
                (state, _) => stop(id, state),
            }
        }
    }

    fn holds(&self, look: Look, (before, after): Neighbours) -> bool {
        let both = [before.unwrap_or(0), after.unwrap_or(0)];
        let text = &both[usize::from(before.is_none())..1 + usize::from(after.is_some())];
        self.nfa.look_matcher().matches(look, text, before.is_some().into())
    }
}

fn members(subset: &Subset) -> impl Iterator<Item = StateID> {
    subset.blocks.iter().flat_map(|&entry| {
        let first = (entry >> BLOCK) as usize * BLOCK;
        let mut bits = entry as u32;
        std::iter::from_fn(move || {
            let bit = bits.lowest_one()?;
            bits &= bits - 1;
            Some(StateID::new_unchecked(first + bit as usize))
        })
    })
}

/// The ranges of bytes that a state reads. regex-automata's compiler never makes a `Dense` state,
/// and is told to make no `Capture`.
fn transitions(state: &State) -> &[Transition] {
    match state {
        State::ByteRange { trans } => std::slice::from_ref(trans),
        State::Sparse(sparse) => &sparse.transitions,
        State::Dense(_) | State::Capture { .. } => unreachable!("the NFA has no such state"),
        _ => &[],
    }
}
