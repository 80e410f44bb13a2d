//! Every layout gives the same counts, and a plan tells the truth about its costs.
//!
//! These are unit tests because the public API picks one layout, and picks short blocks only for
//! graphs that are too large to check quickly.

use std::cell::Cell;
use std::sync::Arc;

use fastrand::Rng;

use super::arithmetic::{Arithmetic, NumberCost, Residues};
use super::dp::Dp;
use super::interval::Interval;
use super::network::Network;
use super::plan::{Layout, Plan, candidates};
use super::{Edge, Graph};
use crate::limit::Limit;

const MODULUS: u32 = 1_000_003;
const WHOLE: u128 = 1 << 64;
/// Numbers so large that a block is short.
const LARGE: NumberCost = NumberCost { bytes: 500, ..Residues::COST };

/// For each state, its edges as (target, size, ways).
type Edges = Vec<Vec<(usize, u64, u64)>>;

fn network(edges: &Edges, accepting: &[bool], columns: &[Vec<u32>]) -> Arc<Network> {
    let mut starts = vec![0];
    let mut all = Vec::new();
    for from_state in edges {
        all.extend(from_state.iter().map(|&(to, size, ways)| Edge {
            target: to as u32,
            size,
            ways,
        }));
        starts.push(all.len() as u32);
    }
    Arc::new(Network::new(Arc::new(Graph::new(starts, all, accepting.into())), columns))
}

/// Each state leads up and down alike, as the depths of brackets do, but for a few flaws.
fn random_ladder(rng: &mut Rng, least_ways: u64) -> Edges {
    let states = rng.usize(17..=70);
    let [up_ways, down_ways] = [(); 2].map(|()| least_ways + rng.u64(..2));
    let [up_size, down_size] = [rng.u64(..=2), rng.u64(1..=4)];
    let rungs = |state: usize| {
        let up = (state + 1 < states).then_some((state + 1, up_size, up_ways));
        up.into_iter().chain(state.checked_sub(1).map(|to| (to, down_size, down_ways))).collect()
    };
    let mut edges: Edges = (0..states).map(rungs).collect();
    for _ in 0..rng.usize(..3) {
        let from_state = &mut edges[rng.usize(..states)];
        match rng.u8(..3) {
            0 => from_state[0].1 += 1,
            1 => from_state[0].2 += 1,
            _ => from_state.push((rng.usize(..states), 1, least_ways)),
        }
    }
    edges
}

/// A ladder, or a chain with loops, jumps back and jumps ahead. An edge of size 0 leads ahead.
fn random_edges(rng: &mut Rng, least_ways: u64) -> Edges {
    if rng.u8(..4) == 0 {
        return random_ladder(rng, least_ways);
    }
    let states = rng.usize(1..=40);
    let longest = rng.choice([1, 3, 30, 300]).unwrap();
    let mut edges = vec![Vec::new(); states];
    for (state, from_state) in edges.iter_mut().enumerate() {
        let mut targets = Vec::from_iter((state + 1 < states).then_some(state + 1));
        targets.extend((0..rng.usize(..3)).map(|_| state));
        targets.extend((rng.u8(..5) == 0).then(|| rng.usize(state.saturating_sub(4)..=state)));
        targets.extend((rng.u8(..3) == 0).then(|| rng.usize(state..states)));
        targets.retain(|&to| to != state || rng.u8(..3) == 0);
        for to in targets {
            let size = if to > state && rng.bool() { 0 } else { rng.u64(1..=longest) };
            from_state.push((to, size, least_ways + rng.u64(..3) / 2));
        }
    }
    edges
}

/// For each n, each state's paths from the start.
fn paths(edges: &Edges, max_n: u64) -> Vec<Vec<u64>> {
    let mut paths = vec![vec![0; edges.len()]; max_n as usize + 1];
    paths[0][0] = 1;
    for n in 0..=max_n {
        for (state, from_state) in edges.iter().enumerate() {
            for &(to, size, ways) in from_state.iter().filter(|edge| n + edge.1 <= max_n) {
                let more = ways * paths[n as usize][state];
                let sum = &mut paths[(n + size) as usize][to];
                *sum = (*sum + more) % u64::from(MODULUS);
            }
        }
    }
    paths
}

fn with_layout(network: &Arc<Network>, wanted: Interval, layout: Layout) -> Plan {
    let mut plan = Plan::new(network, wanted, Residues::COST, 0, 0).unwrap();
    plan.layout = layout;
    plan
}

fn random_states(rng: &mut Rng, states: usize) -> Vec<u32> {
    let odds = rng.choice([1, 3, states]).unwrap();
    (0..states as u32).filter(|_| rng.usize(..odds) == 0).collect()
}

#[test]
fn every_layout_gives_the_same_counts() {
    let mut rng = Rng::with_seed(121);
    for _ in 0..1_500 {
        let edges = random_edges(&mut rng, 1);
        let outputs =
            Vec::from_iter((0..rng.usize(1..=3)).map(|_| random_states(&mut rng, edges.len())));
        let (accepting, columns) = outputs.split_last().unwrap();
        let accepting =
            Vec::from_iter((0..edges.len() as u32).map(|state| accepting.contains(&state)));
        let network = network(&edges, &accepting, columns);
        let last = rng.u64(..150);
        let wanted = Interval { first: rng.choice([0, last / 2, last]).unwrap(), last };
        let expected = paths(&edges, last);

        let by_components =
            [1, 2, rng.u128(3..40), WHOLE].map(|block_len| Layout::ByComponents { block_len });
        let backward = columns.is_empty().then_some(Layout::RowsBackward);
        for layout in by_components.into_iter().chain([Layout::RowsForward]).chain(backward) {
            let mut dp = Dp::new(&with_layout(&network, wanted, layout), Residues::modulo(MODULUS));
            for n in wanted.first..=last {
                dp.advance_to(n);
                for (output, states) in outputs.iter().enumerate() {
                    let sum: u64 =
                        states.iter().map(|&state| expected[n as usize][state as usize]).sum();
                    let count = u64::from(*dp.count(output, n));
                    if n == wanted.first {
                        assert_eq!(
                            dp.counts(output).first().map_or(0, |&first| first.into()),
                            count
                        );
                    }
                    assert_eq!(
                        count,
                        sum % u64::from(MODULUS),
                        "{layout:?} at {n} of {wanted:?}: {edges:?}"
                    );
                }
            }
        }
    }
}

/// These invariants would take a pass over the graph, so they are not `debug_assert`s.
#[test]
fn condensation_is_topological_and_active_ranges_cover_every_counted_path() {
    let mut rng = Rng::with_seed(123);
    for _ in 0..500 {
        let edges = random_edges(&mut rng, 1);
        let accepting = Vec::from_fn(edges.len(), |_| rng.u8(..5) == 0);
        let network = network(&edges, &accepting, &[]);
        let order = &network.components.items;
        let get_position = |state| order.iter().position(|&other| other as usize == state);
        for (state, state_edges) in edges.iter().enumerate() {
            for &(target, size, _) in state_edges {
                assert!(network.component_of[state] <= network.component_of[target]);
                assert!(size > 0 || get_position(state) < get_position(target));
            }
        }

        let max_n = rng.u64(..100);
        let active_ranges = network.live(Interval::only(max_n));
        let path_counts = paths(&edges, max_n);
        let mut can_finish = vec![vec![false; edges.len()]; max_n as usize + 1];
        for n in (0..=max_n).rev() {
            for state in (0..edges.len()).rev() {
                let leads_on = |&(target, size, _): &(usize, u64, u64)| {
                    n + size <= max_n && can_finish[(n + size) as usize][target]
                };
                let finishes =
                    (n == max_n && accepting[state]) || edges[state].iter().any(leads_on);
                can_finish[n as usize][state] = finishes;
                if finishes && path_counts[n as usize][state] > 0 {
                    assert!(
                        !active_ranges[state].within(Interval::only(n)).is_empty(),
                        "{edges:?}"
                    );
                }
            }
        }
    }
}

#[test]
fn planner_takes_more_memory_only_for_a_large_speedup() {
    let positions = (1..20_000).map(|next| vec![(next, 1, 2)]).chain([vec![]]);
    let columns = Vec::from_fn(4, |column| Vec::from_iter((column as u32..20_000).step_by(4)));
    let network = network(&positions.collect(), &[true; 20_000], &columns);
    let is_one_block = |heap_bytes| {
        let cost = NumberCost { heap_bytes, ..Residues::COST };
        let plan = Plan::new(&network, Interval::up_to(20_000), cost, 0, 0).unwrap();
        plan.layout == Layout::ByComponents { block_len: WHOLE }
    };
    // Short blocks visit every position at each n, but one block holds the columns' whole series.
    assert!(is_one_block(2_000));
    assert!(!is_one_block(20_000));
}

thread_local! {
    /// How many numbers exist now, and the most that have.
    static NUMBERS: Cell<(u128, u128)> = const { Cell::new((0, 0)) };
}

/// A number with no value, that is counted while it exists.
struct Token;

impl Token {
    fn counted() -> Self {
        NUMBERS.with(|numbers| numbers.update(|(now, most)| (now + 1, most.max(now + 1))));
        Self
    }
}

impl Default for Token {
    fn default() -> Self {
        Self::counted()
    }
}

impl Clone for Token {
    fn clone(&self) -> Self {
        Self::counted()
    }
}

impl Drop for Token {
    fn drop(&mut self) {
        NUMBERS.with(|numbers| numbers.update(|(now, most)| (now - 1, most)));
    }
}

/// Counts the steps along edges. They have several ways here, and all else has one.
#[derive(Default)]
struct Steps {
    all: Cell<u128>,
    in_slices: Cell<u128>,
}

impl Arithmetic for &Steps {
    type Number = Token;
    type Sum = ();
    type Ways = u64;
    const IS_VECTORISED: bool = true;

    fn one(&self) -> Token {
        Token::counted()
    }

    fn ways(&self, ways: u64) -> u64 {
        ways
    }

    fn add(&self, (): &mut (), ways: u64, _: &Token) {
        self.all.update(|steps| steps + u128::from(ways > 1));
    }

    fn store(&self, (): &mut (), _: &mut Token) {}

    fn add_slice(&self, _: &mut [Token], ways: u64, counts: &[Token]) {
        for steps in [&self.all, &self.in_slices] {
            steps.update(|steps| steps + u128::from(ways > 1) * counts.len() as u128);
        }
    }
}

/// The steps that a run takes, and the most numbers that it holds.
fn measure(plan: &Plan) -> (Steps, u128) {
    let steps = Steps::default();
    NUMBERS.set((0, 0));
    Dp::new(plan, &steps).advance_to(plan.wanted.last);
    (steps, NUMBERS.get().1)
}

#[test]
fn a_run_takes_about_the_steps_and_the_memory_that_were_estimated() {
    let mut rng = Rng::with_seed(122);
    // For each layout, the totals of what was used and what was estimated.
    let mut total_steps = [[0; 2]; 3];
    let mut total_cells = [[0; 2]; 3];
    for _ in 0..300 {
        let edges = random_edges(&mut rng, 2);
        let states = edges.len() as u128;
        let accepting = Vec::from_iter((0..edges.len()).map(|state| state + 1 == edges.len()));
        let columns = vec![vec![edges.len() as u32 - 1]; rng.usize(..2)];
        let network = network(&edges, &accepting, &columns);
        let wanted = Interval::up_to(rng.u64(2_000..4_000));
        for (index, plan) in candidates(&network, wanted, LARGE).iter().enumerate() {
            let (steps, cells) = measure(plan);
            let steps = steps.all.get();
            // A window has some slack, and old counts are dropped a few at a time.
            assert!(
                cells <= plan.cells * 5 / 4 + 20 * states + 50,
                "{cells} in {index}: {edges:?}"
            );
            assert!(
                steps <= plan.steps + plan.steps / 20 + 10 * states,
                "{steps} in {index}: {edges:?}"
            );
            total_steps[index] =
                [total_steps[index][0] + steps, total_steps[index][1] + plan.steps];
            total_cells[index] =
                [total_cells[index][0] + cells, total_cells[index][1] + plan.cells];
        }
    }
    let percent = |[used, estimated]: [u128; 2]| 100 * used / estimated;
    assert!(total_steps.map(percent).iter().all(|&used| used > 85), "{total_steps:?}");
    assert!(total_cells.map(percent).iter().all(|&used| used > 50), "{total_cells:?}");
}

#[test]
fn brackets_go_in_slices_and_only_to_depths_that_can_close_in_time() {
    let depths = (0..=500usize).map(|depth| {
        let neighbours = [depth + 1, depth.wrapping_sub(1)].into_iter().filter(|&to| to <= 500);
        Vec::from_iter(neighbours.map(|to| (to, 1, 2)))
    });
    let accepting = Vec::from_iter((0..=500).map(|depth| depth == 0));
    let network = network(&depths.collect(), &accepting, &[]);
    let (steps, _) =
        measure(&Plan::new(&network, Interval::up_to(1_000), Residues::COST, 0, 0).unwrap());
    // The live counts make a triangle, and each has two edges.
    assert!(steps.all.get() < 2 * (500 * 1_000 / 2) * 21 / 20);
    assert!(steps.in_slices.get() > steps.all.get() * 19 / 20);
}

#[test]
fn a_plan_is_refused_for_what_it_lacks() {
    let refusal = |size, max_n, cost| {
        let network = network(&vec![vec![(0, 1, 1), (0, size, 1)]], &[true], &[]);
        Plan::new(&network, Interval::up_to(max_n), cost, 0, 0).err()
    };
    assert_eq!(refusal(2, 1 << 30, Residues::COST), None);
    assert_eq!(refusal(2, 1 << 40, Residues::COST), Some(Limit::Steps));
    assert_eq!(refusal(1 << 27, 1 << 28, Residues::COST), Some(Limit::Window));
    assert_eq!(refusal(1 << 23, 1 << 24, Residues::COST), None);
    assert_eq!(refusal(1 << 23, 1 << 24, LARGE), Some(Limit::Memory));
}

#[test]
fn the_classic_shapes_get_the_layouts_that_suit_them() {
    let plan = |edges: Edges, all_accept: bool, max_n: u64| {
        let accepting =
            Vec::from_iter((1..=edges.len()).map(|next| all_accept || next == edges.len()));
        Plan::new(&network(&edges, &accepting, &[]), Interval::up_to(max_n), Residues::COST, 0, 0)
            .unwrap()
    };
    let change = |coins: &[u64]| {
        let states = coins.iter().enumerate().map(|(i, &coin)| vec![(i, coin, 1), (i + 1, 0, 1)]);
        Vec::from_iter(states.chain([vec![]]))
    };
    let is_whole = |plan: &Plan| plan.layout == Layout::ByComponents { block_len: WHOLE };
    let is_near =
        |steps: u128, textbook: u128| (textbook * 9 / 10..textbook * 11 / 10).contains(&steps);

    // Small coins need only a short window, and large ones one series between them.
    let small = plan(change(&Vec::from_iter(500..600)), false, 10_000_000);
    assert!(matches!(small.layout, Layout::ByComponents { .. }) && !is_whole(&small));
    assert!(is_near(small.steps, 100 * 10_000_000));
    let large = plan(change(&Vec::from_iter(500_000..500_100)), false, 1_000_000);
    assert!(is_whole(&large) && is_near(large.steps, 100 * 500_000));

    // Each position is used once, and passes its count on to the next and to the output.
    let positions = (1..100_000).map(|next| vec![(next, 1, 2)]).chain([vec![]]);
    let positions = plan(positions.collect(), true, 100_000);
    assert!(is_whole(&positions) && is_near(positions.steps, 2 * 100_000));

    // Loops of size 1 gain nothing from slices.
    let fan = [Vec::from_iter((0..=1_000).map(|to| (to, 1, 1)))];
    let fan = fan.into_iter().chain((1..=1_000).map(|state| vec![(state, 1, 2)]));
    assert_eq!(plan(fan.collect(), true, 1_000_000).layout, Layout::RowsBackward);

    // A depth of d is live only from n = d, which halves its two edges. Its share of the output is one more.
    let depths = (0..=2_000usize).map(|d| {
        Vec::from_iter(
            [d + 1, d.wrapping_sub(1)].into_iter().filter(|&to| to <= 2_000).map(|to| (to, 1, 1)),
        )
    });
    let depths = plan(depths.collect(), true, 2_000);
    assert!(is_whole(&depths) && is_near(depths.steps, 2 * 2_000 * 2_000));
}
