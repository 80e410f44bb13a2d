//! The loops that people write for plain recurrences: a flat vector, a constant modulus and no overflow
//! checks. Each returns its cells in row-major order.

pub const MODULUS: u64 = 1_000_000_007;

pub fn compute_derangements(max_n: usize) -> Vec<u64> {
    let mut values = vec![0; max_n + 1];
    values[0] = 1;
    for n in 2..=max_n {
        values[n] = (n as u64 - 1) * (values[n - 1] + values[n - 2]) % MODULUS;
    }
    values
}

pub fn compute_stirling(max_n: usize) -> Vec<u64> {
    let width = max_n + 1;
    let mut values = vec![0; width * width];
    values[0] = 1;
    for n in 1..width {
        for k in 1..width {
            let above = (n - 1) * width + k;
            values[above + width] = (k as u64 * values[above] + values[above - 1]) % MODULUS;
        }
    }
    values
}

pub fn compute_catalan(max_n: usize) -> Vec<u64> {
    let mut values = vec![0; max_n + 1];
    values[0] = 1;
    for n in 1..=max_n {
        let mut sum = 0;
        for left in 0..n {
            sum = (sum + values[left] * values[n - 1 - left]) % MODULUS;
        }
        values[n] = sum;
    }
    values
}

pub fn compute_min_squares(max_n: usize) -> Vec<u64> {
    let mut values = vec![0; max_n + 1];
    for n in 1..=max_n {
        let mut min_count = u64::MAX;
        for root in 1..n.isqrt() + 1 {
            min_count = min_count.min(values[n - root * root]);
        }
        values[n] = min_count + 1;
    }
    values
}

pub fn compute_delannoy(max_n: usize) -> Vec<u64> {
    let width = max_n + 1;
    let mut values = vec![1; width * width];
    for n in 1..width {
        for k in 1..width {
            let at = n * width + k;
            values[at] = (values[at - 1] + values[at - width] + values[at - width - 1]) % MODULUS;
        }
    }
    values
}

/// Returns a pseudo-random symbol of an alphabet of four.
#[inline(always)]
pub fn get_symbol(position: usize) -> u64 {
    (position as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40 & 3
}

pub fn compute_edit_distances(max_n: usize) -> Vec<u64> {
    let width = max_n + 1;
    let mut values = vec![0; width * width];
    for n in 0..width {
        for k in 0..width {
            let at = n * width + k;
            values[at] = if n == 0 || k == 0 {
                (n + k) as u64
            } else {
                let replaced =
                    values[at - width - 1] + (get_symbol(n) != get_symbol(k + width)) as u64;
                replaced.min(values[at - 1].min(values[at - width]) + 1)
            };
        }
    }
    values
}

/// The cheapest order for a chain of matrix products, for each interval.
pub fn compute_chain_costs(max_n: usize) -> Vec<u64> {
    let width = max_n + 1;
    let mut values = vec![0; width * width];
    for first in (0..width).rev() {
        for last in first + 1..width {
            let outer = (get_symbol(first) + 2) * (get_symbol(last + 1) + 2);
            let mut min_cost = u64::MAX;
            for split in first..last {
                let parts = values[first * width + split] + values[(split + 1) * width + last];
                min_cost = min_cost.min(parts + outer * (get_symbol(split + 1) + 2));
            }
            values[first * width + last] = min_cost;
        }
    }
    values
}

/// The probability of k successes in n trials.
pub fn compute_probabilities(max_n: usize) -> Vec<f64> {
    let width = max_n + 1;
    let mut values = vec![0.0; width * width];
    values[0] = 1.0;
    for n in 1..width {
        values[n * width] = 0.5 * values[(n - 1) * width];
        for k in 1..width {
            let above = (n - 1) * width + k;
            values[above + width] = 0.5 * values[above] + 0.5 * values[above - 1];
        }
    }
    values
}
