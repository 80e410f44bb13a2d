//! Times each candidate plan of some workloads, beside the time that the cost model predicts.
//!
//! To calibrate `cost.rs`, change a constant until the ratios of measured to predicted time are alike.

#![allow(unexpected_cfgs)]

#[path = "../../src"]
#[allow(unused)]
mod library {
    pub mod cost;
    pub mod exact {
        pub mod limbs;
    }
    pub mod graph;
    pub mod limit;
}

use std::hint::black_box;
use std::sync::Arc;
use std::time::Instant;

use library::exact::limbs::{Big, count_heap_bytes};
use library::graph::arithmetic::{Arithmetic, Checked, NumberCost, Residues};
use library::graph::dp::Dp;
use library::graph::interval::Interval;
use library::graph::network::Network;
use library::graph::plan::{Plan, candidates};
use library::graph::{Edge, Graph};
use library::{cost, graph, limit};

/// A plan that is predicted to be this many times as slow as the chosen one is not run.
const MAX_PREDICTED_SLOWDOWN: u128 = 30;

struct Workload {
    name: &'static str,
    state_count: u32,
    /// Returns the target and the size of each edge of a state.
    list_edges: fn(u32) -> Vec<(u32, u64)>,
    /// With `false`, only the last state accepts.
    accepts_all: bool,
    max_n: u64,
    /// The n for big integers, and about how many bits their counts then have.
    big_run: (u64, u128),
}

fn hash(value: u32) -> u32 {
    (u64::from(value + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40) as u32
}

const WORKLOADS: [Workload; 9] = [
    Workload {
        name: "change, 100 small coins",
        state_count: 101,
        list_edges: |i| vec![(i, u64::from(hash(i) % 900 + 10)), (i + 1, 0)],
        accepts_all: false,
        max_n: 1_000_000,
        big_run: (30_000, 300),
    },
    Workload {
        name: "subsets of 600 weights",
        state_count: 601,
        list_edges: |i| vec![(i + 1, u64::from(i + 1)), (i + 1, 0)],
        accepts_all: false,
        max_n: 180_000,
        big_run: (10_000, 250),
    },
    Workload {
        name: "a ladder of 10",
        state_count: 10,
        list_edges: |i| vec![(i + 1, 1), (i.wrapping_sub(1), 1)],
        accepts_all: true,
        max_n: 1_000_000,
        big_run: (20_000, 19_000),
    },
    Workload {
        name: "a ladder of 2000",
        state_count: 2000,
        list_edges: |i| vec![(i + 1, 1), (i.wrapping_sub(1), 1)],
        accepts_all: true,
        max_n: 6000,
        big_run: (1000, 1000),
    },
    Workload {
        name: "300 random states",
        state_count: 300,
        list_edges: |i| Vec::from_fn(4, |j| (hash(4 * i + j as u32) % 300, j as u64 % 2 + 1)),
        accepts_all: true,
        max_n: 30_000,
        big_run: (2000, 3000),
    },
    Workload {
        name: "a fan of 500 loops",
        state_count: 501,
        list_edges: |i| if i == 0 { Vec::from_fn(501, |j| (j as u32, 1)) } else { vec![(i, 1)] },
        accepts_all: true,
        max_n: 30_000,
        big_run: (3000, 20),
    },
    Workload {
        name: "200 linked pairs",
        state_count: 400,
        list_edges: |i| vec![(i ^ 1, 1), (i, 1), (i + 2, 1), (i + 7, 2)],
        accepts_all: true,
        max_n: 20_000,
        big_run: (1500, 2200),
    },
    Workload {
        name: "4 states, each with a loop",
        state_count: 4,
        list_edges: |i| vec![(i, 1), (i, 2), (i + 1, 1)],
        accepts_all: true,
        max_n: 2_000_000,
        big_run: (40_000, 28_000),
    },
    Workload {
        name: "100000 positions",
        state_count: 100_000,
        list_edges: |i| vec![(i + 1, 1), (i + 2, 2)],
        accepts_all: true,
        max_n: 100_000,
        big_run: (20_000, 14_000),
    },
];

fn create_network(workload: &Workload, column_count: u32) -> Arc<Network> {
    let state_count = workload.state_count;
    let (mut starts, mut edges) = (vec![0], Vec::new());
    for state in 0..state_count {
        let is_sink = !workload.accepts_all && state + 1 == state_count;
        for (target, size) in (workload.list_edges)(state) {
            if target < state_count && !is_sink {
                edges.push(Edge { target, size, ways: 1 });
            }
        }
        starts.push(edges.len() as u32);
    }
    let accepting = (1..=state_count).map(|next| workload.accepts_all || next == state_count);
    let list_states = |column| Vec::from_iter((column..state_count).step_by(column_count as usize));
    let columns = Vec::from_iter((0..column_count).map(list_states));
    Arc::new(Network::new(Arc::new(Graph::new(starts, edges, accepting.collect())), &columns))
}

/// Returns the fastest of three runs, in nanoseconds.
fn time_plan<A: Arithmetic>(plan: &Plan, create_arithmetic: fn() -> A) -> f64 {
    let time_run = |_| {
        let start = Instant::now();
        let mut dp = Dp::new(plan, create_arithmetic());
        let mut last_n = dp.advance_to(0);
        while last_n < plan.wanted.last {
            last_n = dp.advance_to(last_n + 1);
        }
        black_box(dp.count(0, last_n));
        start.elapsed()
    };
    (0..3).map(time_run).min().unwrap().as_nanos() as f64
}

fn report<A: Arithmetic>(
    name: &str,
    network: &Arc<Network>,
    max_n: u64,
    cost: NumberCost,
    create_arithmetic: fn() -> A,
) {
    let wanted = Interval::up_to(max_n);
    let chosen = Plan::new(network, wanted, cost, 0, 0).unwrap();
    let (mut chosen_time, mut best_time) = (0.0, f64::INFINITY);
    print!("{name:<54}");
    for plan in candidates(network, wanted, cost) {
        let bytes = plan.cells * (cost.bytes + cost.heap_bytes);
        if plan.time > MAX_PREDICTED_SLOWDOWN * chosen.time || bytes > 1 << 30 {
            print!("{:>18}", "not run ");
            continue;
        }
        let time = time_plan(&plan, create_arithmetic);
        let is_chosen = plan.layout == chosen.layout;
        if is_chosen {
            chosen_time = time;
        }
        best_time = best_time.min(time);
        let ratio = time * 1000.0 / plan.time as f64;
        print!("{:>9.1} ({ratio:>5.1}){}", time / 1e6, if is_chosen { '*' } else { ' ' });
    }
    println!(" chosen / best {:.2}", chosen_time / best_time);
}

fn main() {
    let profile = std::env::args().nth(1).unwrap();
    println!("\n{profile}: ms (measured / predicted), * chosen");
    println!("{:<54}{:>17} {:>17} {:>17}", "", "one block", "many blocks", "rows");
    for workload in &WORKLOADS {
        for column_count in [0, 4] {
            let network = create_network(workload, column_count);
            let name = |numbers| format!("{}, {column_count} columns, {numbers}", workload.name);
            // A build script counts in residues or u128s, on smaller inputs.
            let max_n = if profile == "optimised" { workload.max_n } else { workload.max_n / 8 };
            report(&name("residues"), &network, max_n, Residues::COST, || {
                Residues::modulo(1_000_000_007)
            });
            report(&name("u128"), &network, max_n / 4, Checked::COST, || Checked);
            if profile == "optimised" {
                let (max_n, bit_count) = workload.big_run;
                let cost = NumberCost { heap_bytes: count_heap_bytes(bit_count), ..Big::COST };
                report(&name("big"), &network, max_n, cost, || Big);
            }
        }
    }
}
