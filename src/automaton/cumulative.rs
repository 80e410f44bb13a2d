//! Totals over all sizes up to n.

use super::explored::{Automaton, Columns, Transitions};
use super::labels::Labels;
use crate::graph::Edge;

impl Automaton {
    /// An automaton whose count at n is the total of this one's from 0 to n. It has no symbols and no
    /// columns. The total over a range of sizes is the difference of two of its counts, however far apart.
    ///
    /// ```
    /// // 9 stair numbers have one digit, and 17 have two.
    /// assert_eq!(dp_tables::rules::stairs().cumulative().count_mod(2, 1000)?, 26);
    /// # Ok::<(), dp_tables::Error>(())
    /// ```
    #[must_use]
    pub fn cumulative(&self) -> Self {
        let graph = &self.merged().graph;
        // A path that could end goes on to one more state, which uses up what is left of n.
        let rest = graph.states() as u32;
        let mut transitions = Transitions::new(false);
        for state in 0..graph.states() {
            for &edge in graph.edges_of(state) {
                transitions.push(0, edge);
            }
            if graph.accepts(state) {
                transitions.push(0, Edge { target: rest, size: 0, ways: 1 });
            }
            transitions.end_state();
        }
        transitions.push(0, Edge { target: rest, size: 1, ways: 1 });
        transitions.end_state();
        // Merging takes every live state to be reachable.
        let is_reached = !graph.accepting_states().is_empty();
        let accepting = (0..=rest).map(|state| state == rest && is_reached).collect();
        transitions.finish(accepting, Labels::numbers(graph.states() + 1), Columns::default())
    }
}
