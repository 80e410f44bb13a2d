//! The O(1) statics, on random n, called from another crate with no LTO.

use std::hint::black_box;

use dp_tables::{multiples15, stairs, sums123};

use crate::measure::{compare, each, random_ns};

const ROUNDS: usize = 201;

macro_rules! compare_module {
    ($module:ident) => {
        let name = |what| format!("{} {what}", stringify!($module));
        let ns = &random_ns(100_000, $module::MAX_N);
        let slice = black_box($module::COUNTS.as_slice());
        let dense = || each(ns, |&n| $module::count(n));
        let index = || each(ns, move |&n| slice.get(n as usize).copied());
        compare(&name("count / slice"), ROUNDS, dense, index);
        let compact = || each(ns, |&n| $module::COMPACT.get(n));
        compare(&name("COMPACT / count"), ROUNDS, compact, dense);

        let rows: &[_] = &Vec::from_iter((0..).map_while(|n| $module::ROWS.get(n)));
        let index = || each(ns, move |&n| rows.get(n as usize).copied());
        compare(&name("ROWS / slice"), ROUNDS, || each(ns, |&n| $module::ROWS.get(n)), index);
    };
}

pub fn run() {
    compare_module!(stairs);
    compare_module!(sums123);
    compare_module!(multiples15);

    let ns = &random_ns(100_000, sums123::UNREDUCED.max_n());
    let slice = black_box(sums123::UNREDUCED.as_slice());
    let index = || each(ns, move |&n| slice.get(n as usize).copied());
    compare(
        "sums123 UNREDUCED / slice",
        ROUNDS,
        || each(ns, |&n| sums123::UNREDUCED.get(n)),
        index,
    );
}
