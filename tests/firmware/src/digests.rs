//! A digest of each static's answers. The host and the chip run this same file.

use core::num::NonZeroU32;

use dp_tables::{combinatorics, multiples15, stairs, sums123};

/// Every n to `max_n`, the next, and some that a narrow `usize` would take for small ones.
fn up_to(max_n: u64) -> impl Iterator<Item = u64> {
    (0..=max_n + 1).chain([(1 << 16) + 4, (1 << 32) + 4, u64::MAX])
}

/// Two values of n of each length in bits.
fn far() -> impl Iterator<Item = u64> {
    (0..64).flat_map(|shift| [u64::MAX >> shift, 0x9e37_79b9_7f4a_7c15 >> shift])
}

fn digest<T: Into<u128>>(answers: impl Iterator<Item = Option<T>>) -> u32 {
    let parts = answers.flat_map(|answer| {
        let value = answer.map_or(u128::MAX, Into::into);
        [0, 32, 64, 96].map(|shift| (value >> shift) as u32)
    });
    parts.fold(1, |digest: u32, part| (digest.rotate_left(5) ^ part).wrapping_mul(0x2722_0a95))
}

/// Covers both edges of each row, where the closed forms are.
fn digest_triangle(get_value: fn(u64, u64) -> Option<u64>) -> u32 {
    let rows = up_to(1000).chain(far());
    digest(rows.flat_map(|n| {
        (0..35).flat_map(move |k| [get_value(n, k), get_value(n, n.wrapping_sub(k))])
    }))
}

macro_rules! dense {
    ($report:ident, $module:ident) => {
        let counts = up_to($module::MAX_N).map(|n| $module::COUNTS.get(n));
        $report(concat!(stringify!($module), "::COUNTS"), digest(counts));
        let rows = up_to($module::MAX_N).map(|n| $module::ROWS.get(n));
        let rows = rows.map(|row| row.map(|row| digest(row.into_iter().map(Some))));
        $report(concat!(stringify!($module), "::ROWS"), digest(rows));
    };
}

macro_rules! others {
    ($report:ident, $module:ident) => {{
        use $module::*;
        let compact = up_to(MAX_N).map(|n| COMPACT.get(n));
        $report(concat!(stringify!($module), "::COMPACT"), digest(compact));
        let exact = up_to(UNREDUCED.max_n()).map(|n| UNREDUCED.get(n));
        $report(concat!(stringify!($module), "::UNREDUCED"), digest(exact));

        #[cfg(not(target_pointer_width = "16"))]
        $report(
            concat!(stringify!($module), "::UNBOUNDED"),
            digest(up_to(MAX_N).chain(far()).map(|n| Some(UNBOUNDED.get(n)))),
        );

        let terms = [1, 2, MODULUS, u32::MAX]
            .into_iter()
            .filter_map(NonZeroU32::new)
            .flat_map(|m| up_to(200).chain(far()).map(move |n| Some(RECURRENCE.nth_mod(n, m))));
        $report(concat!(stringify!($module), "::RECURRENCE"), digest(terms));

        let words = up_to(WORDS.max_n()).flat_map(|n| {
            let count = UNREDUCED.get(n).unwrap_or(0);
            [0, count / 3, count.saturating_sub(1), count].map(|rank| {
                let mut buffer = [0; 256];
                let word = WORDS.unrank(n, rank, &mut buffer).ok()?;
                let symbols = word.iter().map(|&symbol| Some(symbol.into()));
                let k = WORDS.count_between(&[], word).ok();
                let nth = WORDS.nth(rank, &mut [0; 256]).ok().map(|word| word.len() as u128);
                Some(digest(symbols.chain([
                    WORDS.rank(n, word).ok(),
                    WORDS.count(n),
                    k,
                    nth,
                    WORDS.position(word).ok(),
                ])))
            })
        });
        $report(concat!(stringify!($module), "::WORDS"), digest(words));
    }};
}

/// Gives `report` the name and the digest of each static that fits.
pub fn each(report: &mut dyn FnMut(&'static str, u32)) {
    if cfg!(feature = "tables") {
        return report_combinatorics(report);
    }
    dense!(report, stairs);
    dense!(report, multiples15);
    #[cfg(feature = "large")]
    dense!(report, sums123);
    others!(report, stairs);
    others!(report, sums123);
    others!(report, multiples15);
}

fn report_combinatorics(report: &mut dyn FnMut(&'static str, u32)) {
    macro_rules! report_sequences {
        ($($function:ident)*) => {$(
            report(stringify!($function), digest(up_to(500).map(combinatorics::$function)));
        )*};
    }
    report_sequences!(get_factorial get_catalan get_fibonacci get_bell get_partition_count get_derangement_count);
    report("get_binomial", digest_triangle(combinatorics::get_binomial));
    report("get_stirling1", digest_triangle(combinatorics::get_stirling1));
    report("get_stirling2", digest_triangle(combinatorics::get_stirling2));
}
