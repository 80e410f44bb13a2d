//! `UNBOUNDED` and `RECURRENCE`, on random n.

#[path = "rivals/nth_term.rs"]
mod nth_term;

use std::hint::black_box;
use std::num::NonZeroU32;
use std::process::Command;

use dp_tables::sums123::{MODULUS, RECURRENCE, UNBOUNDED};

use crate::measure::{compare, each, process, random_ns, script};
use crate::package::{cargo_build, ours, package};

pub fn run() {
    let squares = &nth_term::squares().try_into().unwrap();
    for (size, max_n) in [("64-bit", u64::MAX), ("30-bit", 1 << 30), ("20-bit", 1 << 20)] {
        let ns = &random_ns(5_000, max_n);
        assert!(ns.iter().all(|&n| nth_term::by_squares(squares, n) == UNBOUNDED.get(n)));
        compare(
            &format!("UNBOUNDED, {size} n / cached squares"),
            51,
            || each(ns, |&n| UNBOUNDED.get(n)),
            || each(ns, |&n| nth_term::by_squares(squares, n)),
        );
        nth_mod::<{ MODULUS as u64 }>(size, ns);
        nth_mod::<{ (1 << 32) - 5 }>(size, ns);
    }
}

fn nth_mod<const M: u64>(size: &str, ns: &[u64]) {
    let modulus = NonZeroU32::new(M as u32).unwrap();
    let ours = |&n: &u64| RECURRENCE.nth_mod(n, black_box(modulus));
    let theirs = |&n: &u64| nth_term::by_halving::<M>(n);
    assert!(ns.iter().all(|n| ours(n) == theirs(n)));
    let name = format!("nth_mod {M}, {size} n / Bostan–Mori");
    compare(&name, 51, || each(ns, ours), || each(ns, theirs));
}

/// The same on a user's own tables, of other orders.
pub fn orders() {
    let files = [
        ("build.rs", include_str!("programs/orders_build.rs")),
        ("src/main.rs", include_str!("programs/orders.rs")),
    ];
    let dependencies = format!("{}[build-dependencies]\n{}", ours(&[]), ours(&["codegen"]));
    let folder = package("orders", &files, &dependencies);
    process(cargo_build(&folder).arg("--release"));
    for order in ["3", "16", "64", "200"] {
        let run = |method| {
            script(Command::new(folder.join("target/release/orders")).args([order, method]))
                .unwrap()
        };
        for (ours, rival) in [("UNBOUNDED", "cached squares"), ("nth_mod", "Bostan–Mori")] {
            assert_eq!(run(ours).1, run(rival).1);
            let name = format!("{ours}, order {order}, 64-bit n / {rival}");
            compare(&name, 5, || run(ours).0, || run(rival).0);
        }
    }
}
