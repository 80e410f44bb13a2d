//! The part of the firmware that needs no board. It also builds for the 16-bit chips.

#![no_std]

pub mod digests;
pub mod table_digests;

/// Each static's name, and the digest that the host computed. With `tables`, the four `Table`s come first.
pub const EXPECTED_DIGESTS: &[(&str, u32)] = include!(concat!(env!("OUT_DIR"), "/expected.rs"));

macro_rules! include_tables {
    ($($name:ident)*) => {$(
        pub mod $name {
            include!(concat!(env!("OUT_DIR"), "/", stringify!($name), ".rs"));
        }
    )*};
}
include_tables!(rectangular ragged large_rectangular large_ragged);

/// Codes of up to 12 letters: a run of symbols, and enough `u64` cells to come from a data file.
pub mod codes {
    include!(concat!(env!("OUT_DIR"), "/codes.rs"));
}

/// A balanced 12-bit line code.
pub mod line_code {
    include!(concat!(env!("OUT_DIR"), "/line_code.rs"));
}

/// A balanced 40-bit line code, which carries 32 bits.
pub mod long_code {
    include!(concat!(env!("OUT_DIR"), "/long_code.rs"));
}

/// Ordered sums, with three kinds of 1 and two of 2.
pub mod sums {
    include!(concat!(env!("OUT_DIR"), "/sums.rs"));
}

/// Ordered sums of 1 and 40.
pub mod order_40 {
    include!(concat!(env!("OUT_DIR"), "/order_40.rs"));
}

use dp_tables::{combinatorics, sums123};

// The compiler works these out with the target's own `usize`.
const _: () = {
    assert!(matches!(sums123::count(100_000), Some(437_690_554)));
    assert!(matches!(sums123::count(100), Some(183_810_299)));
    assert!(sums123::count(100_001).is_none());
    assert!(sums123::count((1 << 32) + 4).is_none());
    assert!(dp_tables::stairs::count((1 << 16) + 4).is_none());
    assert!(dp_tables::stairs::ROWS.get((1 << 16) + 4).is_none());
    assert!(dp_tables::stairs::ROWS.at((1 << 16) + 4, 0).is_none());
    // The central trinomial coefficient, OEIS A002426.
    assert!(matches!(ragged::get_value(13, 0), Some(212_941)));
    assert!(matches!(large_ragged::get_value(13, 0), Some(212_941)));
    assert!(
        rectangular::get_value(usize::MAX, 0).is_none()
            && ragged::get_value(9, isize::MIN).is_none()
    );
    assert!(matches!(combinatorics::get_binomial(67, 33), Some(14_226_520_737_620_288_370)));
    assert!(matches!(combinatorics::get_binomial(65_540, 2), Some(2_147_713_030)));
    assert!(combinatorics::get_factorial(65_540).is_none());
    assert!(matches!(codes::WORDS.count(3), Some(17_576)));
    assert!(matches!(codes::WORDS.count(99), Some(0)));
};
