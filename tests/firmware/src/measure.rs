//! Prints what each kind of lookup costs, beside one division and a hand-written encoder.

#![no_std]
#![no_main]

mod board;
mod by_hand;
mod counter;

use core::cell::RefCell;
use core::hint::black_box;
use core::num::NonZeroU32;

use board::println;
use dp_tables::{combinatorics, stairs, sums123};
use firmware::{long_code, ragged, rectangular};

/// A fifth above the measured cost of `sums123::COMPACT`. Instruction counts are deterministic.
const MAX_COMPACT_INSTRUCTIONS: u32 = cfg_select! {
    target_arch = "riscv32" => 125,
    target_abi = "eabihf" => 76,
    _ => 605,
};

/// The most instructions and stack that `lookup` takes, over scattered n to `max_n`.
fn worst<T>(max_n: u64, lookup: impl Fn(u64) -> T) -> (u32, usize) {
    let call = |n| drop(black_box(lookup(n)));
    // Behind a pointer, so that the lookup has a stack frame of its own.
    let call: &dyn Fn(u64) = black_box(&call);
    let ns = (1..=50u64).map(|i| i.wrapping_mul(0x9e37_79b9_7f4a_7c15) % max_n + 1);
    let costs = ns.map(|n| (counter::instructions(call, n), counter::stack(call, n)));
    costs.fold((0, 0), |most, cost| (most.0.max(cost.0), most.1.max(cost.1)))
}

fn run() -> bool {
    let overhead = worst(1, |_| ()).0;
    let report = |name, (instructions, stack): (u32, usize)| {
        println!("{name:<24} {:>7} instructions, {stack} bytes of stack", instructions - overhead);
        instructions - overhead
    };
    let modulus = NonZeroU32::new(sums123::MODULUS).unwrap();
    let mut buffer = [0; 100];
    let word = sums123::WORDS.unrank(100, 1 << 40, &mut buffer).unwrap();

    let divide = |n| u64::from(n as u32) * u64::from(black_box(999_999_937u32)) % 1_000_000_007;
    report("a u64 product and %", worst(1_000_000_006, divide));
    report("stairs::COUNTS", worst(stairs::MAX_N, stairs::count));
    report(
        "rectangular::get_value",
        worst(8, |n| rectangular::get_value(n as usize, black_box(1))),
    );
    report("ragged::get_value", worst(13, |n| ragged::get_value(n as usize, black_box(1))));
    report("get_binomial, n < 68", worst(67, |n| combinatorics::get_binomial(n, black_box(n / 3))));
    report("get_binomial, k = 4", worst(145_056, |n| combinatorics::get_binomial(n, black_box(4))));
    report("stairs::ROWS", worst(stairs::MAX_N, |n| stairs::ROWS.get(n)));
    let compact = report("sums123::COMPACT", worst(sums123::MAX_N, |n| sums123::COMPACT.get(n)));
    report("sums123::UNREDUCED", worst(251, |n| sums123::UNREDUCED.get(n)));
    report("sums123::UNBOUNDED", worst(u64::MAX, |n| sums123::UNBOUNDED.get(n)));
    report(
        "sums123::RECURRENCE",
        worst(u64::MAX, |n| sums123::RECURRENCE.nth_mod(n, black_box(modulus))),
    );
    report("sums123::WORDS.rank", worst(1, |_| sums123::WORDS.rank(100, word)));
    let scratch = RefCell::new([0; 100]);
    let unrank = |rank: u64| {
        black_box(sums123::WORDS.unrank(100, rank.into(), &mut *scratch.borrow_mut())).is_ok()
    };
    report("sums123::WORDS.unrank", worst(1 << 48, unrank));

    let (ours, theirs) = (RefCell::new([0; 40]), RefCell::new([0; 40]));
    let encode = |payload: u64| {
        black_box(long_code::WORDS.unrank(40, (payload as u32).into(), &mut *ours.borrow_mut()))
            .is_ok()
    };
    let encode_by_hand =
        |payload: u64| by_hand::encode(payload as u32, black_box(&mut theirs.borrow_mut()));
    let encoder = report("long_code::WORDS.unrank", worst(u32::MAX.into(), encode));
    let by_hand = report("the same by hand", worst(u32::MAX.into(), encode_by_hand));
    compact <= MAX_COMPACT_INSTRUCTIONS && ours == theirs && encoder <= 2 * by_hand
}
