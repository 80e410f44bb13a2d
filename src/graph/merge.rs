//! Drops dead states, merges the states that count alike, and joins parallel edges.
//!
//! Merging is the lumping of Markov chains: two states share a class if, for each size and each
//! class, they have the same number of ways into it. Hopcroft's method finds the fewest classes.

use super::lists::Lists;
pub(crate) use super::partition::DEAD;
use super::partition::Partition;
use super::{Edge, Graph};
use crate::cost::BYTES_PER_MERGED_STATE;

/// A key of up to 96 bits to sort by, above the 32-bit index of what has that key.
type Keyed = u128;
const INDEX_BITS: u32 = u32::BITS;

/// The only sort in a build script, since each instance of it slows every dependent's build.
#[inline(always)]
fn sort(entries: &mut [Keyed]) {
    if entries.len() > 1 {
        entries.sort_unstable();
    }
}

#[inline(always)]
fn starts_with_same_key(entries: &[Keyed], entry: Keyed) -> bool {
    matches!(*entries, [first, ..] if (first ^ entry) >> INDEX_BITS == 0)
}

/// An edge as refinement sees it. Two states stay in one class only if, for each colour and each
/// class, their arrows of that colour into that class have the same total weight.
///
/// For counting, the colour is the edge's size and the weight its ways.
#[derive(Clone, Copy, Default)]
#[repr(Rust, packed(4))]
pub(crate) struct Arrow {
    pub source: u32,
    pub colour: u64,
    pub weight: u64,
}

/// Takes an arrow's target, and the arrow.
pub(crate) type AddArrow<'a> = &'a mut dyn FnMut(u32, Arrow);

/// Which states merge. Classes are numbered in the order of their first members.
#[derive(Clone, Debug)]
pub(crate) struct Classes {
    /// Each state's class, or [`DEAD`].
    pub of: Vec<u32>,
    /// Each class's first member.
    pub leaders: Vec<u32>,
}

impl Classes {
    /// The classes of `states`, which are whole classes of live states.
    pub fn covering(&self, states: &[u32]) -> Vec<u32> {
        let mut classes = Vec::new();
        for &state in states {
            let class = self.of[state as usize];
            if self.leaders[class as usize] == state {
                classes.push(class);
            }
        }
        classes
    }
}

impl Graph {
    /// Returns the peak bytes that finding classes by `arrow_count` arrows allocates. The merged graph
    /// is built after they are freed, and is smaller.
    pub fn count_merge_bytes(&self, arrow_count: usize) -> u128 {
        (arrow_count * (size_of::<Arrow>() + size_of::<Keyed>())
            + self.states() * BYTES_PER_MERGED_STATE) as u128
    }

    /// A state on a cycle of size 0 that a counted path can take.
    pub fn zero_size_cycle(&self, columns: &[Vec<u32>]) -> Option<usize> {
        let on_cycles = self.on_cycles_of_size_0();
        if on_cycles.is_empty() {
            return None;
        }
        let live = self.live_states(&self.incoming(&|add| self.arrows_of_counts(add)), columns);
        on_cycles.into_iter().find(|&state| live.class_of[state] != DEAD)
    }

    /// The fewest classes that keep the count and each column, in O(edges · log² states) steps.
    pub fn classes(&self, columns: &[Vec<u32>]) -> Classes {
        self.classes_by(&|add| self.arrows_of_counts(add), columns)
    }

    /// The same for other arrows than the edges' own. `each_arrow` is called twice.
    pub fn classes_by(&self, each_arrow: &dyn Fn(AddArrow<'_>), columns: &[Vec<u32>]) -> Classes {
        let incoming = self.incoming(each_arrow);
        let mut partition = self.live_states(&incoming, columns);
        let accepting = self.accepting_states();
        for output in 0..=columns.len() {
            for &state in columns.get(output).unwrap_or(&accepting) {
                partition.mark(state);
            }
            partition.split();
        }
        refine(&mut partition, &incoming);
        numbered_by_leaders(&partition)
    }

    /// The graph whose states are `classes`.
    pub fn merged(&self, classes: &Classes) -> Self {
        let mut starts = vec![0];
        let mut max_edge_count = 0;
        for &leader in &classes.leaders {
            max_edge_count += self.edges_of(leader as usize).len();
        }
        let mut edges: Vec<Edge> = Vec::with_capacity(max_edge_count);
        let mut accepting = Vec::new();
        let mut keyed = Vec::new();
        for &leader in &classes.leaders {
            keyed.clear();
            for index in self.edge_indices(leader as usize) {
                let Edge { target, size, .. } = self.edges[index];
                let class = classes.of[target as usize];
                if class != DEAD {
                    // By size and then by class, so that parallel edges end up side by side.
                    let key = (size as u128) << u32::BITS | class as u128;
                    keyed.push(key << INDEX_BITS | index as u128);
                }
            }
            sort(&mut keyed);
            let mut last_key = u128::MAX;
            for &entry in &keyed {
                let key = entry >> INDEX_BITS;
                let edge = Edge { target: key as u32, ..self.edges[entry as u32 as usize] };
                match edges.last_mut() {
                    // Ways that would pass a `u64` stay in two edges.
                    Some(last) if key == last_key && last.ways <= u64::MAX - edge.ways => {
                        last.ways += edge.ways;
                    }
                    _ => edges.push(edge),
                }
                last_key = key;
            }
            starts.push(edges.len() as u32);
            accepting.push(self.accepting[leader as usize]);
        }
        Self::new(starts, edges, accepting)
    }

    fn arrows_of_counts(&self, add: AddArrow<'_>) {
        self.each_edge(&mut |state, edge| {
            add(edge.target, Arrow { source: state as u32, colour: edge.size, weight: edge.ways });
        });
    }

    fn incoming(&self, each_arrow: &dyn Fn(AddArrow<'_>)) -> Lists<Arrow> {
        Lists::new(self.states(), &|add| {
            each_arrow(&mut |target, arrow| add(target as usize, arrow))
        })
    }

    /// The states that can reach an accepting state or a column, as one class.
    fn live_states(&self, incoming: &Lists<Arrow>, columns: &[Vec<u32>]) -> Partition {
        let mut live = Vec::new();
        let mut is_live: Box<[bool]> = vec![false; self.states()].into();
        let mut reach = |state: u32, live: &mut Vec<u32>| {
            if !is_live[state as usize] {
                is_live[state as usize] = true;
                live.push(state);
            }
        };
        let accepting = self.accepting_states();
        for output in 0..=columns.len() {
            for &state in columns.get(output).unwrap_or(&accepting) {
                reach(state, &mut live);
            }
        }
        let mut next = 0;
        while next < live.len() {
            for arrow in incoming.get(live[next] as usize) {
                reach(arrow.source, &mut live);
            }
            next += 1;
        }
        Partition::new(live, self.states())
    }
}

fn numbered_by_leaders(partition: &Partition) -> Classes {
    let mut of = partition.class_of.clone();
    let mut leaders = Vec::new();
    let mut numbers = vec![DEAD; partition.len()];
    for (state, class) in of.iter_mut().enumerate() {
        if *class != DEAD {
            let number = &mut numbers[*class as usize];
            if *number == DEAD {
                *number = leaders.len() as u32;
                leaders.push(state as u32);
            }
            *class = *number;
        }
    }
    // If the start is dead, so is everything. It stays, with no edges.
    if leaders.is_empty() {
        leaders.push(0);
    }
    Classes { of, leaders }
}

/// Takes each class in turn as the splitter, and splits the others by their weights into it. A class
/// that splits after its turn needs another only for its smaller half: the rest follows by
/// subtraction.
fn refine(partition: &mut Partition, incoming: &Lists<Arrow>) {
    let arrows = &*incoming.items;
    // The arrows into the splitter, keyed by colour.
    let mut by_colour: Vec<Keyed> = Vec::with_capacity(arrows.len());
    // For one colour, the states that have such an arrow, and each state's total weight.
    let mut sources: Vec<Keyed> = Vec::new();
    let mut totals: Box<[u128]> = vec![0; incoming.len()].into();
    let mut splitter = 0;
    while splitter < partition.len() && !partition.is_discrete() {
        by_colour.clear();
        for &state in partition.members(splitter) {
            for index in incoming.indices(state as usize) {
                by_colour.push((arrows[index].colour as u128) << INDEX_BITS | index as u128);
            }
        }
        sort(&mut by_colour);

        let mut rest = &*by_colour;
        while let &[entry, ref later @ ..] = rest {
            let Arrow { source, weight, .. } = arrows[entry as u32 as usize];
            if totals[source as usize] == 0 {
                sources.push(source as u128);
            }
            totals[source as usize] += weight as u128;
            if !starts_with_same_key(later, entry) {
                // Fewer than 2³² weights of 64 bits fit a key.
                for source in &mut sources {
                    *source |= std::mem::take(&mut totals[*source as usize]) << INDEX_BITS;
                }
                split_by_key(partition, &mut sources);
                sources.clear();
            }
            rest = later;
        }
        splitter += 1;
    }
}

/// Parts the states of each key from the rest of their classes.
fn split_by_key(partition: &mut Partition, states: &mut [Keyed]) {
    sort(states);
    let mut rest = &*states;
    while let &[entry, ref later @ ..] = rest {
        partition.mark(entry as u32);
        if !starts_with_same_key(later, entry) {
            partition.split();
        }
        rest = later;
    }
}
