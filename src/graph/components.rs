//! Strongly connected components: the largest groups of states that all lead to each other.

use super::lists::Lists;
use super::{Edge, Graph};

const UNSEEN: u32 = u32::MAX;

/// They are in topological order: no edge that was followed leads to an earlier one.
pub(super) struct Components {
    /// Each state's component.
    pub of: Box<[u32]>,
    pub len: usize,
}

impl Components {
    /// Each component's states, which keep the order that they have in `order`.
    pub fn members(&self, order: &[u32]) -> Lists {
        Lists::new(self.len, &|add| {
            for &state in order {
                add(self.of[state as usize] as usize, state);
            }
        })
    }
}

/// A state on the path of the depth-first search.
struct Visit {
    state: usize,
    /// The index of its next edge to try.
    next_edge: usize,
    /// The lowest number of a state that it is known to lead to, among those with no component yet.
    lowest: u32,
}

impl Graph {
    /// The components of the graph that has only the edges for which `follows` holds.
    pub(super) fn components(&self, follows: &dyn Fn(&Edge) -> bool) -> Components {
        // A rule that holds its position is numbered in topological order already.
        if self.leads_only_onward(follows) {
            return Components { of: self.all_states(), len: self.states() };
        }
        self.tarjan(follows)
    }

    /// The states, so that each edge of size 0 leads to a later one unless it is on a cycle of them.
    pub(super) fn order_within_a_row(&self) -> Box<[u32]> {
        self.components(&|edge| edge.size == 0).members(&self.all_states()).items
    }

    /// The states that have an edge on a cycle of size 0.
    pub(super) fn on_cycles_of_size_0(&self) -> Vec<usize> {
        let components = self.components(&|edge| edge.size == 0).of;
        let mut states = Vec::new();
        self.each_edge(&mut |state, edge| {
            if edge.size == 0 && components[edge.target as usize] == components[state] {
                states.push(state);
            }
        });
        states
    }

    pub fn all_states(&self) -> Box<[u32]> {
        let mut states: Box<[u32]> = vec![0; self.states()].into();
        let mut state = 0;
        while state < states.len() {
            states[state] = state as u32;
            state += 1;
        }
        states
    }

    fn leads_only_onward(&self, follows: &dyn Fn(&Edge) -> bool) -> bool {
        let mut onward = true;
        self.each_edge(&mut |state, edge| {
            if (edge.target as usize) < state && follows(edge) {
                onward = false;
            }
        });
        onward
    }

    /// Tarjan's algorithm (1972), with a stack of its own, since a path may have a million states.
    ///
    /// A depth-first search numbers the states. One that leads to no lower number, among the states
    /// that are still open, is the first of a component, which is all those opened since.
    fn tarjan(&self, follows: &dyn Fn(&Edge) -> bool) -> Components {
        let mut numbers: Box<[u32]> = vec![UNSEEN; self.states()].into();
        let mut closed_in: Box<[u32]> = vec![UNSEEN; self.states()].into();
        let mut open: Vec<usize> = Vec::new();
        let mut path: Vec<Visit> = Vec::new();
        let mut seen = 0;
        let mut closed = 0;
        for root in 0..self.states() {
            if numbers[root] != UNSEEN {
                continue;
            }
            let mut visit =
                Visit { state: root, next_edge: self.starts[root] as usize, lowest: seen };
            loop {
                if numbers[visit.state] == UNSEEN {
                    numbers[visit.state] = seen;
                    seen += 1;
                    open.push(visit.state);
                }
                if visit.next_edge < self.starts[visit.state + 1] as usize {
                    let edge = &self.edges[visit.next_edge];
                    let target = edge.target as usize;
                    visit.next_edge += 1;
                    if closed_in[target] != UNSEEN || !follows(edge) {
                        continue;
                    }
                    if numbers[target] == UNSEEN {
                        path.push(visit);
                        visit = Visit {
                            state: target,
                            next_edge: self.starts[target] as usize,
                            lowest: seen,
                        };
                    } else if numbers[target] < visit.lowest {
                        visit.lowest = numbers[target];
                    }
                    continue;
                }
                if visit.lowest == numbers[visit.state] {
                    while closed_in[visit.state] == UNSEEN
                        && let Some(member) = open.pop()
                    {
                        closed_in[member] = closed;
                    }
                    closed += 1;
                }
                let Some(parent) = path.pop() else { break };
                visit = Visit { lowest: parent.lowest.min(visit.lowest), ..parent };
            }
        }
        // A component closes after all those that it leads to.
        for component in &mut closed_in {
            *component = closed - 1 - *component;
        }
        Components { of: closed_in, len: closed as usize }
    }
}
