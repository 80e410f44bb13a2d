//! Estimates what a run of the DP would take, and picks its layout, before any counting is done.

use std::sync::Arc;

use super::arithmetic::NumberCost;
use super::interval::Interval;
use super::network::Network;
use super::window::{add_slack, count_term_bytes};
use super::work::Work;
use crate::cost::{
    BLOCK_BYTES, BYTES_PER_NODE, BYTES_PER_STAGE, BYTES_PER_WINDOW_NODE, FRESH_BYTE_PS,
    MAX_BLOCK_LEN, MAX_SLOWDOWN_TO_SAVE_MEMORY, MIN_NODE_BLOCK_BYTES, ROW_OVERHEAD_STEPS,
    SLACK_CELLS_PER_STAGE, SPARE_PLAN_BYTES, VISIT_PS,
};
use crate::limit::{Limit, check_memory, get_memory_budget};

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) enum Layout {
    /// Each over only its live n, in blocks of so many.
    ByComponents {
        block_len: u128,
    },
    /// The whole graph a row at a time. That suits small components with many edges between them, and
    /// numbers too large to keep a series of. Backwards takes fewer steps, but gives no columns.
    RowsBackward,
    RowsForward,
}

/// One way to run the DP, within the limits.
#[derive(Clone)]
pub(crate) struct Plan {
    pub network: Arc<Network>,
    /// The n at which the outputs are wanted.
    pub wanted: Interval,
    pub layout: Layout,
    pub steps: u128,
    /// In picoseconds.
    pub time: u128,
    /// The most counts that it holds at once.
    pub cells: u128,
    /// An upper bound on the bytes held during the run, apart from what its counts hold on the heap.
    pub bytes: u128,
}

impl Plan {
    /// Returns the fastest plan that takes little more memory than the smallest, unless a larger one is far
    /// faster. A caller that stores `kept_cells` counts anyway lets it take as many again. `held_bytes` are
    /// in use already.
    pub fn new(
        network: &Arc<Network>,
        wanted: Interval,
        cost: NumberCost,
        kept_cells: u128,
        held_bytes: u128,
    ) -> Result<Self, Limit> {
        let mut candidates = candidates(network, wanted, cost);
        let mut least_cells = u128::MAX;
        let mut memory_check = Err(Limit::Window);
        for plan in &mut candidates {
            plan.bytes = held_bytes + kept_cells * cost.bytes + plan.count_run_bytes(cost.bytes);
            if memory_check.is_err() && Limit::Window.check(plan.cells).is_ok() {
                memory_check = check_memory(plan.bytes);
            }
            if plan.check_limits().is_ok() {
                least_cells = least_cells.min(plan.cells);
            }
        }
        // Memory is the cause only if no plan has enough. Otherwise those that do lack steps.
        memory_check?;
        let spare_bytes = SPARE_PLAN_BYTES + size_of_val(network.graph.edges()) as u128;
        let allowed_cells = least_cells.saturating_add(
            least_cells / 2 + spare_bytes / (cost.bytes + cost.heap_bytes) + kept_cells,
        );
        let mut best: Option<(u128, Self)> = None;
        for plan in candidates {
            if plan.check_limits().is_err() {
                continue;
            }
            let score = if plan.cells <= allowed_cells {
                plan.time
            } else if plan.bytes + plan.cells * cost.heap_bytes <= get_memory_budget() / 2 {
                plan.time * MAX_SLOWDOWN_TO_SAVE_MEMORY
            } else {
                continue;
            };
            match best {
                Some((best_score, _)) if best_score <= score => {}
                _ => best = Some((score, plan)),
            }
        }
        match best {
            Some((_, plan)) => Ok(plan),
            None => Err(Limit::Steps),
        }
    }

    /// Returns the plan in the same evaluation order for other `wanted` n, unless it has too many steps.
    #[cfg(feature = "exact")]
    pub fn change_range(&self, wanted: Interval) -> Option<Self> {
        let is_same_order = |plan: &Self| {
            std::mem::discriminant(&plan.layout) == std::mem::discriminant(&self.layout)
        };
        let candidates = candidates(&self.network, wanted, super::arithmetic::Checked::COST);
        candidates.into_iter().filter(is_same_order).min_by_key(|plan| plan.cells)
    }

    fn check_limits(&self) -> Result<(), Limit> {
        Limit::Steps.check(self.steps)?;
        Limit::Window.check(self.cells)?;
        check_memory(self.bytes)
    }

    fn count_run_bytes(&self, number_bytes: u128) -> u128 {
        let network = &self.network;
        let (state_count, component_count) = (network.graph.states(), network.components.len());
        let node_count = (state_count + network.outputs) as u128;
        let mut bytes = add_slack(self.cells) * number_bytes;
        let block_len = match self.layout {
            Layout::ByComponents { block_len } => Some(block_len),
            _ => None,
        };
        if block_len.is_some() && component_count == state_count {
            return bytes + node_count * BYTES_PER_NODE;
        }
        let term_count = network.graph.edges().len() + network.outputs_of.items.len();
        bytes += node_count * BYTES_PER_WINDOW_NODE + count_term_bytes(term_count, number_bytes);
        if block_len.is_some_and(|block_len| block_len <= MAX_BLOCK_LEN) {
            let stage_count = component_count.min(state_count - component_count) as u128;
            bytes += stage_count * (BYTES_PER_STAGE + SLACK_CELLS_PER_STAGE * number_bytes);
        }
        bytes
    }
}

/// By components in one block and in many, and by rows.
pub(crate) fn candidates(network: &Arc<Network>, wanted: Interval, cost: NumberCost) -> Vec<Plan> {
    let graph = &network.graph;
    let nodes = (graph.states() + network.outputs) as u128;
    let edges = graph.edges().len() as u128;
    let number_bytes = cost.bytes + cost.heap_bytes;
    let block_bytes = (BLOCK_BYTES / nodes).max(MIN_NODE_BLOCK_BYTES);
    let block_len = (block_bytes / number_bytes).clamp(1, MAX_BLOCK_LEN);
    let work = Work::of(network, wanted, block_len);
    let pass_time = (nodes + edges) * VISIT_PS;

    let steps_time =
        (work.single_steps + work.overhead) * cost.step + work.slice_steps * cost.step_in_slice;

    // A plan with more cells than this is rejected anyway, and its product could overflow.
    let estimate_page_fault_time =
        |cell_count: u128| cell_count.min(1 << 64) * number_bytes * FRESH_BYTE_PS;

    let whole = Plan {
        network: network.clone(),
        wanted,
        layout: Layout::ByComponents { block_len: Interval::up_to(u64::MAX).len() },
        steps: work.single_steps + work.slice_steps,
        time: steps_time + pass_time + estimate_page_fault_time(work.cells_whole),
        cells: work.cells_whole,
        bytes: 0,
    };
    // Blocks in which nothing is active are skipped.
    let more_blocks = (work.last_live as u128 / block_len).min(work.component_blocks);
    let in_blocks = Plan {
        layout: Layout::ByComponents { block_len },
        steps: whole.steps + more_blocks * nodes,
        time: steps_time
            + (more_blocks + 1) * pass_time
            + work.handed_on * cost.step_in_slice / 2
            + estimate_page_fault_time(work.cells_in_blocks),
        cells: work.cells_in_blocks,
        ..whole.clone()
    };

    let has_columns = network.outputs > 1;
    let sums = if has_columns { network.outputs_of.items.len() as u128 } else { 0 };
    let steps = graph.backward_steps(wanted.last) + sums * wanted.last as u128;
    if Limit::Steps.check(steps).is_err() {
        return vec![whole, in_blocks];
    }
    let steps_per_row = graph.states_and_edges() as u128 + sums + ROW_OVERHEAD_STEPS;
    let by_rows = Plan {
        layout: if has_columns { Layout::RowsForward } else { Layout::RowsBackward },
        steps,
        time: steps_per_row * Interval::up_to(wanted.last).len() * cost.step + pass_time / 2,
        cells: network.cells_by_rows(wanted.last),
        ..whole.clone()
    };
    vec![whole, in_blocks, by_rows]
}
