//! Turns a move with a range of sizes into a few plain edges.
//!
//! A size from 0 to 2ᵏ − 1 is (0 or 1) + (0 or 2) + … + (0 or 2ᵏ⁻¹), in exactly one way. So a chain of
//! helper states, each with two edges to the next, gives those sizes after k of them. Any other range
//! is a few such ranges side by side, one for each bit of its width, and they share the chain.

use super::{Edge, Graph};

/// An edge that stands for one of each size from its own to `largest`.
#[derive(Clone, Copy)]
pub(crate) struct SizeRange {
    /// Its index in the graph, and the edge as it was written.
    pub index: usize,
    pub edge: Edge,
    pub largest: u64,
}

impl SizeRange {
    pub fn helper_states(&self) -> u32 {
        debug_assert!({ self.edge.size } <= self.largest);
        // With no end in sight, one state with a loop will do.
        if self.largest == u64::MAX { 1 } else { (self.largest - self.edge.size + 1).ilog2() + 1 }
    }
}

impl Graph {
    /// Leads each range's edge through helper states, which are numbered after the others.
    pub fn with_ranges(self, ranges: &[SizeRange]) -> Self {
        if ranges.is_empty() {
            return self;
        }
        let mut starts = self.starts.into_vec();
        let mut edges = self.edges.into_vec();
        let mut accepting = self.accepting.into_vec();
        for range in ranges {
            edges[range.index].target = accepting.len() as u32;
            let helpers = range.helper_states();
            for level in 0..helpers {
                let helper = accepting.len() as u32;
                let mut add = |target, size| edges.push(Edge { target, size, ways: 1 });
                if range.largest == u64::MAX {
                    add(helper, 1);
                    add(range.edge.target, 0);
                } else {
                    // This helper is reached by each size below 2^level. It covers that many sizes
                    // of the range, after those that the higher bits of the width cover.
                    let width = range.largest - range.edge.size + 1;
                    if width >> level & 1 == 1 {
                        let higher_bits = width & !(u64::MAX >> (u64::BITS - 1 - level));
                        add(range.edge.target, higher_bits);
                    }
                    if level + 1 < helpers {
                        add(helper + 1, 0);
                        add(helper + 1, 1 << level);
                    }
                }
                starts.push(edges.len() as u32);
                accepting.push(false);
            }
        }
        Self::new(starts, edges, accepting)
    }
}
