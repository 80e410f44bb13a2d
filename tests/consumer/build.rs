//! Gives each rule in `gallery` the tables that suit it.

mod gallery {
    pub mod moves;
    pub mod ranges;
    pub mod recurrences;
    pub mod symbols;
}

use dp_tables::{Error, Generator, Width};
use gallery::{moves, ranges, recurrences, symbols};

fn main() -> Result<(), Error> {
    // Short tables are plain arrays.
    Generator::new(&symbols::sorted_digits()?, 1_000).modulus(10_007).write("sorted_digits.rs")?;
    Generator::new(&symbols::strip_2xn()?, 1_000).modulus(10_007).write("strip_2xn.rs")?;
    Generator::new(&symbols::knight_dialler()?, 5_000)
        .modulus(1_000_000_007)
        .write("knight_dialler.rs")?;
    let full_stairs = symbols::full_stairs()?;
    Generator::new(&full_stairs, 100).modulus(1_000_000_000).write("full_stairs.rs")?;

    // With no modulus the counts are exact, in the width that they need.
    Generator::new(&full_stairs, 40).write("full_stairs_exact.rs")?;
    Generator::new(&symbols::ordered_sums(4)?, 50).write("sums_to_4.rs")?;
    Generator::new(&symbols::unordered_sums()?, 10_000)
        .width(Width::U32)
        .write("unordered_sums.rs")?;
    Generator::new(&symbols::short_runs()?, 60).width(Width::U128).write("short_runs.rs")?;

    // Long tables are a few kilobytes when compact.
    for (file, automaton, max_n, modulus) in [
        ("sums_to_3.rs", symbols::ordered_sums(3)?, 1_000_000, 1_000_000_009),
        ("tiles_1_00.rs", symbols::tiles_1_00()?, 1_000_000, 15_746),
        ("attendance.rs", symbols::attendance()?, 100_000, 1_000_000_007),
        ("close_digits.rs", symbols::close_digits()?, 1_000_000, 998_244_353),
    ] {
        Generator::new(&automaton, max_n).modulus(modulus).compact().dense(false).write(file)?;
    }

    // No table reaches 10¹⁸.
    Generator::new(&symbols::strip_3xn()?, 10u64.pow(18))
        .modulus(1_000_000_007)
        .unbounded()
        .recurrence()
        .dense(false)
        .write("strip_3xn.rs")?;

    // A code needs the words themselves.
    Generator::new(&symbols::run_length_limited()?, 14).words(14).write("run_length_limited.rs")?;

    // Rules of moves have the same tables, but for `WORDS`.
    Generator::new(&moves::fences(2)?, 50).write("fences_2.rs")?;
    Generator::new(&moves::fences(46_340)?, 2).write("fences_46340.rs")?;
    Generator::new(&moves::fences(100_000)?, 7).width(Width::U128).write("fences_100000.rs")?;
    Generator::new(&moves::deliveries(500)?, 500).modulus(1_000_000_007).write("deliveries.rs")?;
    Generator::new(&moves::dominoes(14)?, 14).modulus(9901).write("dominoes_14.rs")?;
    Generator::new(&moves::change(&[1, 2, 5, 10, 20, 50, 100, 200])?, 200).write("change.rs")?;
    for last in [7, 500] {
        Generator::new(&moves::two_sets(last)?, last * (last + 1) / 4)
            .modulus(1_000_000_007)
            .write(format!("two_sets_{last}.rs"))?;
    }
    Generator::new(&moves::sums_by_parts(1000)?, 1000)
        .modulus(1_000_000_009)
        .write("by_parts.rs")?;
    Generator::new(&moves::lists_by_length(200)?, 200).modulus(1_000_000_000).write("lists.rs")?;

    // The tables that people most often precompute.
    for (file, automaton, max_n) in [
        ("factorials.rs", moves::factorials(200_000)?, 200_000),
        ("derangements.rs", moves::derangements(200_000)?, 200_000),
        ("partitions.rs", moves::partitions(5_000)?, 5_000),
        ("stirling.rs", moves::stirling(300)?, 300),
        ("inversions_5.rs", moves::inversions(5)?, 11),
        ("inversions_200.rs", moves::inversions(200)?, 19_900),
    ] {
        Generator::new(&automaton, max_n).modulus(1_000_000_007).write(file)?;
    }

    // A range needs only `WORDS`, as long as its longest bound.
    for (file, automaton, digits) in [
        ("stair_numbers.rs", ranges::neighbours(|gap| gap == 1, false)?, 100),
        ("lunlun.rs", ranges::neighbours(|gap| gap <= 1, false)?, 10),
        ("unequal.rs", ranges::neighbours(|gap| gap != 0, true)?, 19),
        ("distinct.rs", ranges::distinct_digits()?, 10),
        ("falling.rs", ranges::falling_digits()?, 10),
        ("digit_sum_58.rs", ranges::digit_sum(58)?, 20),
    ] {
        Generator::new(&automaton, digits).dense(false).words(digits).write(file)?;
    }
    write_recurrences()
}

fn write_recurrences() -> Result<(), Error> {
    recurrences::compute_pyramid_counts()?.write_module::<u32>("pyramid.rs")?;
    recurrences::compute_binomials(64)?.write_module::<u64>("binomial_64.rs")?;
    recurrences::compute_binomials(67)?.write_module::<u64>("binomial_67.rs")?;
    recurrences::compute_stirling2()?.write_module::<u64>("stirling2.rs")?;
    recurrences::compute_signed_stirling1()?.write_module::<i64>("signed_stirling1.rs")?;
    recurrences::compute_signed_ranks()?.write_module::<u64>("signed_rank.rs")?;
    recurrences::compute_mann_whitney()?.write_module::<u64>("mann_whitney.rs")?;
    recurrences::compute_float_factorials()?.write_module::<f64>("float_factorial.rs")?;
    recurrences::compute_dice_sums()?.write_module::<u32>("dice.rs")?;
    recurrences::compute_wide_fibonacci()?.write_module::<u64>("wide_fibonacci.rs")?;
    let [factorials, inverses] = recurrences::compute_modular_factorials()?;
    factorials.write_module::<u64>("modular_factorial.rs")?;
    inverses.write_module::<u64>("inverse_factorial.rs")?;
    recurrences::compute_stairs()?.write_module::<u32>("stairs.rs")?;
    recurrences::compute_sums123()?.write_module::<u32>("sums123.rs")?;
    recurrences::compute_multiples15()?.write_module::<u32>("multiples15.rs")
}
