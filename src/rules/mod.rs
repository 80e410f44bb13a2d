//! The automata of the three built-in problems, each built on first use.
//!
//! ```
//! let stairs = dp_tables::rules::stairs();
//! assert_eq!(stairs.recurrence()?.coefficients(), [1, 4, -3, -3, 1]);
//! # Ok::<(), dp_tables::Error>(())
//! ```

mod builtin_rule;
mod multiples15;
mod stairs;
mod sums123;

use once_cell::sync::OnceCell;

use self::builtin_rule::BuiltinRule;
use crate::automaton::Automaton;

/// Baekjoon 10844: numbers whose neighbouring digits differ by 1. A symbol is a digit, 0 to 9.
pub fn stairs() -> &'static Automaton {
    static AUTOMATON: OnceCell<Automaton> = OnceCell::new();
    explored(&AUTOMATON, stairs::rule)
}

/// Baekjoon 15990: sums of 1, 2 and 3 with no equal neighbours. A symbol is a part, of that size.
pub fn sums123() -> &'static Automaton {
    static AUTOMATON: OnceCell<Automaton> = OnceCell::new();
    explored(&AUTOMATON, sums123::rule)
}

/// Baekjoon 20500: multiples of 15 written with 1 and 5 only. A symbol is a digit, 1 or 5.
pub fn multiples15() -> &'static Automaton {
    static AUTOMATON: OnceCell<Automaton> = OnceCell::new();
    explored(&AUTOMATON, multiples15::rule)
}

fn explored(cell: &OnceCell<Automaton>, rule: fn() -> BuiltinRule) -> &Automaton {
    cell.get_or_init(|| rule().explore().expect("the built-in rules are valid"))
}
