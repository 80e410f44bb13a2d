//! The usual ways to a far term of `sums123`, for n ≥ 1, with the modulus known to the compiler.

use std::array::from_fn;

const P: u64 = 1_000_000_009;
/// The generating function of a(1), a(2), … is their ratio.
const fn fraction(p: u64) -> ([u64; 5], [u64; 6]) {
    ([1, 0, 3, p - 1, 3], [1, p - 1, 1, p - 2, 1, p - 2])
}

type Matrix = [[u64; 5]; 5];

#[inline(always)]
fn apply(matrix: &Matrix, vector: &[u64; 5]) -> [u64; 5] {
    from_fn(|row| (0..5).fold(0, |sum, k| sum + matrix[row][k] * vector[k]) % P)
}

/// The step from one window of five terms to the next, squared 0 to 63 times.
pub fn squares() -> Vec<Matrix> {
    let step = from_fn(|row| {
        from_fn(|k| if row == 4 { P - fraction(P).1[5 - k] } else { u64::from(k == row + 1) })
    });
    let square = |matrix: &Matrix| {
        let transposed = from_fn(|row| from_fn(|k| matrix[k][row]));
        Some(matrix.map(|row| apply(&transposed, &row)))
    };
    std::iter::successors(Some(step), square).take(64).collect()
}

pub fn by_squares(squares: &[Matrix; 64], n: u64) -> u32 {
    let (mut steps, mut window) = (n - 1, [1, 1, 3, 3, 4]);
    while steps > 0 {
        window = apply(&squares[steps.trailing_zeros() as usize], &window);
        steps &= steps - 1;
    }
    window[0] as u32
}

/// A sum of products modulo `M`. Five products pass a `u64` only if `M` is large.
#[inline(always)]
fn total<const M: u64>(products: &[u64]) -> u64 {
    if M < 1 << 30 {
        return products.iter().sum::<u64>() % M;
    }
    let sum: u128 = products.iter().map(|&product| u128::from(product)).sum();
    ((sum >> 32) as u64 * ((1 << 32) % M) + u64::from(sum as u32)) % M
}

/// Every second coefficient of a·b, from the one at `FROM`.
#[inline(always)]
fn alternate<const M: u64, const FROM: usize>(a: &[u64; 5], b: &[u64; 6]) -> [u64; 5] {
    let mut products = [[0; 5]; 12];
    for (i, a) in a.iter().enumerate() {
        for (j, b) in b.iter().enumerate() {
            products[i + j][i] = a * b;
        }
    }
    let mut picked = [0; 5];
    for (k, slot) in picked.iter_mut().enumerate() {
        *slot = total::<M>(&products[2 * k + FROM]);
    }
    picked
}

/// Bostan and Mori's method: multiplying through by Q(−x) leaves a denominator in x². `M` is below
/// 2³⁰ or just below 2³².
pub fn by_halving<const M: u64>(n: u64) -> u32 {
    let ((mut top, mut bottom), mut wanted) = (fraction(M), n - 1);
    while wanted > 0 {
        let [_, q1, q2, q3, q4, q5] = bottom;
        let negated = [1, M - q1, q2, M - q3, q4, M - q5];
        top = if wanted % 2 == 0 {
            alternate::<M, 0>(&top, &negated)
        } else {
            alternate::<M, 1>(&top, &negated)
        };
        let [_, n1, _, n3, _, n5] = negated;
        bottom = [
            1,
            total::<M>(&[2 * q2, q1 * n1]),
            total::<M>(&[2 * q4, q1 * n3, q1 * n3, q2 * q2]),
            total::<M>(&[q2 * q4, q2 * q4, q1 * n5, q1 * n5, q3 * n3]),
            total::<M>(&[q3 * n5, q3 * n5, q4 * q4]),
            q5 * n5 % M,
        ];
        wanted /= 2;
    }
    top[0] as u32
}
