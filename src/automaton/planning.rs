//! Plans a run of the DP on an automaton, and merges its states first if that pays.

use std::sync::Arc;

use super::cache::Merged;
use super::explored::Automaton;
use crate::cost::{MAX_ALWAYS_MERGED_LEN, MERGE_PS};
use crate::graph::arithmetic::NumberCost;
use crate::graph::interval::Interval;
use crate::graph::network::Network;
use crate::graph::plan::Plan;
use crate::limit::{Limit, check_memory};

/// What a run gives at each n.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Outputs {
    Count,
    ColumnsAndCount,
}

impl Automaton {
    /// The smallest graph with the same count.
    pub(crate) fn merged(&self) -> &Merged {
        self.cache.merged.get_or_init(|| {
            if !self.can_merge() {
                let class_of = self.graph.all_states().into();
                return Merged { graph: self.graph.clone(), class_of };
            }
            let classes = self.graph.classes(&[]);
            Merged { graph: Arc::new(self.graph.merged(&classes)), class_of: classes.of }
        })
    }

    /// The best way to run the DP for the `wanted` n. `kept_cells` is as for [`Plan::new`].
    pub(crate) fn plan(
        &self,
        outputs: Outputs,
        wanted: Interval,
        cost: NumberCost,
        kept_cells: u128,
    ) -> Result<Plan, Limit> {
        let (networks, columns) = match outputs {
            Outputs::ColumnsAndCount if !self.columns.states.is_empty() => {
                (&self.cache.for_columns, &*self.columns.states)
            }
            _ => (&self.cache.for_count, &[][..]),
        };
        let plan = |network| Plan::new(network, wanted, cost, kept_cells, self.count_held_bytes());
        let as_written = || {
            networks.as_written.get_or_init(|| Arc::new(Network::new(self.graph.clone(), columns)))
        };
        let merged = || networks.merged.get_or_init(|| Arc::new(self.merged_network(columns)));

        let size = self.graph.states_and_edges();
        let is_far_smaller = |merged: &Arc<Network>| merged.graph.states_and_edges() < size / 2;
        if size <= MAX_ALWAYS_MERGED_LEN || networks.merged.get().is_some_and(is_far_smaller) {
            let plan = plan(merged());
            if plan.is_ok() || merged().has_cycle {
                return plan;
            }
        }
        let as_written = plan(as_written());
        let is_quick = matches!(&as_written, Ok(plan) if plan.time <= MERGE_PS * size as u128);
        if is_quick || (networks.merged.get().is_none() && !self.can_merge()) {
            return as_written;
        }
        // States that merge may be live at n far apart, and the merged one is then live between them.
        match (as_written, plan(merged())) {
            (Ok(as_written), Ok(merged)) if as_written.time < merged.time => Ok(as_written),
            (Ok(as_written), Err(_)) => Ok(as_written),
            (_, merged) => merged,
        }
    }

    fn can_merge(&self) -> bool {
        let merge_bytes = self.graph.count_merge_bytes(self.graph.edges().len());
        // If little merges, a run on the graph as written must still fit beside the merged one.
        check_memory(self.count_held_bytes() + merge_bytes + self.graph.count_held_bytes()).is_ok()
    }

    fn merged_network(&self, columns: &[Vec<u32>]) -> Network {
        if columns.is_empty() {
            return Network::new(self.merged().graph.clone(), &[]);
        }
        let classes = self.graph.classes(columns);
        let mut merged_columns = Vec::new();
        for states in columns {
            merged_columns.push(classes.covering(states));
        }
        Network::new(Arc::new(self.graph.merged(&classes)), &merged_columns)
    }
}

// Here, because merging changes no count.
#[cfg(test)]
mod tests {
    use super::{Automaton, Interval, Outputs};
    use crate::graph::arithmetic::Residues;
    use crate::{Move, Rule};

    fn states_in_run(automaton: &Automaton, max_n: u64) -> usize {
        let plan = automaton.plan(Outputs::Count, Interval::up_to(max_n), Residues::COST, 0);
        plan.unwrap().network.graph.states()
    }

    /// Its states all count alike.
    fn ring(len: u32) -> Automaton {
        Rule::moves(0, |&i: &u32| [Move::to((i + 1) % len)], |_| true).explore().unwrap()
    }

    #[test]
    fn a_large_rule_is_merged_for_a_long_run_and_then_stays_merged() {
        let ring = ring(1_000);
        assert_eq!(states_in_run(&ring, 5), 1_000);
        assert_eq!(states_in_run(&ring, 100_000), 1);
        assert_eq!(states_in_run(&ring, 5), 1);
    }

    #[test]
    fn a_tiny_rule_is_always_merged() {
        assert_eq!(states_in_run(&ring(30), 5), 1);
    }

    #[test]
    fn states_that_are_live_far_apart_are_run_as_written() {
        // Two chains that count alike, of which one starts a million later. Merged, the shorter pair
        // would be slow and the longer would pass the limit on steps.
        for len in [200, 10_000] {
            let moves = |&(is_late, at): &(bool, u32)| match at {
                0 => vec![Move::to((false, 1)), Move::to((true, 1)).size(1_000_000)],
                _ if at < len => vec![Move::to((is_late, at + 1)).ways(2)],
                _ => vec![],
            };
            let chains = Rule::moves((false, 0), moves, |&(_, at)| at == len).explore().unwrap();
            assert_eq!(states_in_run(&chains, 100_000_000), 2 * len as usize + 1);
        }
    }
}
