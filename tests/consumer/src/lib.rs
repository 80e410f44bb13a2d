//! A `no_std` crate whose `build.rs` generates the tables of the gallery's public problems.

#![no_std]
#![forbid(unsafe_code)]

pub mod channel;

macro_rules! tables {
    ($($name:ident)*) => {$(
        pub mod $name {
            include!(concat!(env!("OUT_DIR"), "/", stringify!($name), ".rs"));
        }
    )*};
}

tables! {
    attendance close_digits full_stairs full_stairs_exact knight_dialler run_length_limited
    short_runs sorted_digits strip_2xn strip_3xn sums_to_3 sums_to_4 tiles_1_00 unordered_sums
    by_parts change deliveries dominoes_14 fences_2 fences_46340 fences_100000 lists two_sets_7
    two_sets_500 digit_sum_58 distinct falling lunlun stair_numbers unequal
    derangements factorials inversions_5 inversions_200 partitions stirling
    pyramid binomial_64 binomial_67 stirling2 signed_stirling1 signed_rank mann_whitney float_factorial
    dice wide_fibonacci modular_factorial inverse_factorial stairs sums123 multiples15
}
