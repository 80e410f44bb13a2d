//! Times one method on the table of one order, both named by the arguments. Prints the seconds for
//! each n, and the sum of the answers. The rivals know the order and the modulus at compile time.

use std::array::from_fn;
use std::hint::black_box;
use std::time::Instant;

const P: u32 = 998_244_353;

/// Sixteen products of residues fit a `u64`.
#[inline(always)]
fn dot(a: &[u32], b: &[u32]) -> u32 {
    let chunk = |(a, b): (&[u32], &[u32])| {
        a.iter().zip(b).map(|(&a, &b)| u64::from(a) * u64::from(b)).sum::<u64>() % u64::from(P)
    };
    (a.chunks(16).zip(b.chunks(16)).map(chunk).sum::<u64>() % u64::from(P)) as u32
}

/// The companion matrix, squared 0 to 63 times.
fn squares<const D: usize>(coefficients: [u32; D]) -> Vec<[[u32; D]; D]> {
    let entry = |i, j| if i == D - 1 { coefficients[D - 1 - j] } else { u32::from(j == i + 1) };
    let square = |matrix: &[[u32; D]; D]| {
        let columns: [[u32; D]; D] = from_fn(|j| from_fn(|i| matrix[i][j]));
        Some(matrix.map(|row| from_fn(|j| dot(&row, &columns[j]))))
    };
    std::iter::successors(Some(from_fn(|i| from_fn(|j| entry(i, j)))), square).take(64).collect()
}

fn by_squares<const D: usize>(squares: &[[[u32; D]; D]], mut terms: [u32; D], mut n: u64) -> u32 {
    while n > 0 {
        terms = from_fn(|i| dot(&squares[n.trailing_zeros() as usize][i], &terms));
        n &= n - 1;
    }
    terms[0]
}

/// Bostan–Mori on 1 / Q, where Q has `L` coefficients.
fn by_halving<const L: usize>(mut q: [u32; L], mut n: u64) -> u32 {
    let mut p: [u32; L] = from_fn(|i| u32::from(i == 0));
    while n > 0 {
        // Q(−x) from its highest power down, which makes each coefficient a dot product.
        let mut mirror: [u32; L] = from_fn(|i| if i % 2 == 0 { q[i] } else { P - q[i] });
        mirror.reverse();
        let at = |a: &[u32; L], k: usize| match k.checked_sub(L - 1) {
            Some(first) => dot(&a[first..], &mirror),
            None => dot(a, &mirror[L - 1 - k..]),
        };
        (p, q) = (from_fn(|k| at(&p, 2 * k + n as usize % 2)), from_fn(|k| at(&q, 2 * k)));
        n /= 2;
    }
    p[0]
}

fn time(order: u64, count: impl Fn(u64) -> u32) {
    let (len, began) = (2_000_000 / (order * order + 100), Instant::now());
    let ns = (1..=len).map(|i| black_box(i.wrapping_mul(0x9e37_79b9_7f4a_7c15)));
    let sum: u64 = ns.map(|n| u64::from(count(n))).sum();
    println!("{} {sum}", began.elapsed().as_secs_f64() / len as f64);
}

fn main() {
    let args = Vec::from_iter(std::env::args());
    macro_rules! orders {
        ($($order:literal)*) => {$(if args[1] == stringify!($order) {
            mod table {
                include!(concat!(env!("OUT_DIR"), "/", $order, ".rs"));
            }
            use table::{RECURRENCE, UNBOUNDED};
            let coefficients = black_box(RECURRENCE.coefficients.map(|c| c as u32));
            let terms = RECURRENCE.terms.map(|term| (term % u128::from(P)) as u32);
            let q = from_fn(|i| if i == 0 { 1 } else { P - coefficients[i - 1] });
            let modulus = black_box(P).try_into().unwrap();
            match &*args[2] {
                "UNBOUNDED" => time($order, |n| UNBOUNDED.get(n)),
                "nth_mod" => time($order, |n| RECURRENCE.nth_mod(n, modulus)),
                "Bostan–Mori" => time($order, |n| by_halving::<{ $order + 1 }>(q, n)),
                _ => {
                    let squares = squares(coefficients);
                    time($order, |n| by_squares(&squares, terms, n));
                }
            }
        })*};
    }
    orders!(3 16 64 200);
}
