//! The three built-in problems, with their const tables.

use std::num::NonZeroU32;

use anyhow::{Context, Result};
use dp_tables::{Automaton, multiples15, rules, stairs, sums123};

use crate::packed_line::{PackedLine, pack_all};
use crate::spelling::Spelling;

pub struct Builtin {
    pub name: &'static str,
    baekjoon: &'static str,
    pub automaton: fn() -> &'static Automaton,
    pub modulus: NonZeroU32,
    pub spelling: Spelling,
    /// Whether the judge's input starts with the number of values.
    pub announces: bool,
    /// The judge's answer to each n in `counts`.
    pub lines: &'static [PackedLine],
    counts: &'static [u32],
    unbounded: fn(u64) -> u32,
    nth_mod: fn(u64, NonZeroU32) -> u32,
}

macro_rules! builtin {
    ($module:ident, $baekjoon:literal, $spelling:ident, announces: $announces:literal) => {
        Builtin {
            name: stringify!($module),
            baekjoon: $baekjoon,
            automaton: rules::$module,
            modulus: NonZeroU32::new($module::MODULUS).unwrap(),
            spelling: Spelling::$spelling,
            announces: $announces,
            lines: {
                static LINES: [PackedLine; $module::MAX_N as usize + 1] =
                    pack_all($module::COUNTS.as_slice());
                &LINES
            },
            counts: $module::COUNTS.as_slice(),
            unbounded: |n| $module::UNBOUNDED.get(n),
            nth_mod: |n, modulus| $module::RECURRENCE.nth_mod(n, modulus),
        }
    };
}

static ALL: [Builtin; 3] = [
    builtin!(stairs, "10844", Digits, announces: false),
    builtin!(sums123, "15990", Sum, announces: true),
    builtin!(multiples15, "20500", Digits, announces: false),
];

impl Builtin {
    pub const NAMES: &str = "stairs (10844), sums123 (15990) or multiples15 (20500)";

    pub fn named(name: &str) -> Result<&'static Self> {
        let found = ALL.iter().find(|builtin| [builtin.name, builtin.baekjoon].contains(&name));
        found.with_context(|| format!("the judge knows only {}", Self::NAMES))
    }

    /// To the problem's own modulus.
    #[inline]
    pub fn count(&self, n: u64) -> u32 {
        let tabled = usize::try_from(n).ok().and_then(|n| self.counts.get(n));
        tabled.copied().unwrap_or_else(|| (self.unbounded)(n))
    }

    pub fn count_mod(&self, n: u64, modulus: NonZeroU32) -> u32 {
        if modulus == self.modulus { self.count(n) } else { (self.nth_mod)(n, modulus) }
    }
}
