//! A rule of moves as a plain table, counted with no regard for speed.

use std::ops::RangeInclusive;

use dp_tables::exact::UBig;
use dp_tables::{Automaton, Move, Rule};

#[derive(Clone, Debug)]
pub struct Step {
    pub to: usize,
    pub sizes: RangeInclusive<u64>,
    pub ways: u64,
}

/// State 0 is the start. A step that may have size 0 leads to a later state.
#[derive(Clone, Debug)]
pub struct Paths {
    pub steps: Vec<Vec<Step>>,
    pub accepting: Vec<bool>,
    /// Each column's states.
    pub columns: Vec<Vec<usize>>,
}

impl Paths {
    pub fn automaton(&self) -> Automaton {
        let moves = |&state: &usize| {
            let to_move = |step: &Step| Move::to(step.to).sizes(step.sizes.clone()).ways(step.ways);
            self.steps[state].iter().map(to_move)
        };
        let mut rule = Rule::moves(0, moves, |&state| self.accepting[state]);
        for (name, states) in self.columns.iter().enumerate() {
            rule = rule.column(name.to_string(), |state| states.contains(state));
        }
        rule.explore().unwrap()
    }

    /// For each n, each column and then the count. Every state is worked out at every n.
    pub fn rows(&self, max_n: u64, modulus: Option<u32>) -> Vec<Vec<UBig>> {
        let reduced =
            |count: UBig| modulus.map_or(count.clone(), |modulus| (count % modulus).into());
        let states = self.steps.len();
        let accepting = Vec::from_iter((0..states).filter(|&state| self.accepting[state]));
        let mut paths = vec![vec![UBig::ZERO; states]; max_n as usize + 1];
        paths[0][0] = UBig::ONE;
        let mut rows = Vec::new();
        for n in 0..=max_n {
            for state in 0..states {
                let count = reduced(paths[n as usize][state].clone());
                for Step { to, sizes, ways } in
                    self.steps[state].iter().filter(|_| !count.is_zero())
                {
                    for size in sizes.clone().take_while(|&size| size <= max_n - n) {
                        paths[(n + size) as usize][*to] += &count * ways;
                    }
                }
            }
            let sum =
                |states: &Vec<usize>| reduced(states.iter().map(|&s| &paths[n as usize][s]).sum());
            rows.push(self.columns.iter().chain([&accepting]).map(sum).collect());
        }
        rows
    }
}
