//! The loops that people write by hand for the classic tables. Each gives the counts from n = 0.

pub const MODULUS: u32 = 1_000_000_007;

fn plus(a: u32, b: u32) -> u32 {
    if a + b < MODULUS { a + b } else { a + b - MODULUS }
}

fn empty_sum(max_n: usize) -> Vec<u32> {
    let mut counts = vec![0; max_n + 1];
    counts[0] = 1;
    counts
}

pub fn change(coins: &[usize], max_n: usize) -> Vec<u32> {
    let mut counts = empty_sum(max_n);
    for &coin in coins {
        for amount in coin..max_n + 1 {
            counts[amount] = plus(counts[amount], counts[amount - coin]);
        }
    }
    counts
}

pub fn subsets(items: &[usize], max_n: usize) -> Vec<u32> {
    let mut counts = empty_sum(max_n);
    for &item in items {
        for total in (item..max_n + 1).rev() {
            counts[total] = plus(counts[total], counts[total - item]);
        }
    }
    counts
}

/// Each new count is a running sum of the last `cap + 1` old ones.
pub fn capped_sums(caps: &[usize], max_n: usize) -> Vec<u32> {
    let mut counts = empty_sum(max_n);
    let mut old = counts.clone();
    for &cap in caps {
        std::mem::swap(&mut counts, &mut old);
        let mut running = 0;
        for total in 0..max_n + 1 {
            running = plus(running, old[total]);
            if total > cap {
                running = plus(running, MODULUS - old[total - cap - 1]);
            }
            counts[total] = running;
        }
    }
    counts
}

/// Index d + 1 has the prefixes that leave d brackets open.
pub fn brackets(max_n: usize) -> Vec<u32> {
    let mut rows = [vec![0; max_n / 2 + 3], vec![0; max_n / 2 + 3]];
    rows[0][1] = 1;
    let mut counts = vec![1];
    while counts.len() <= max_n {
        let [old, new] = &mut rows;
        for index in 1..old.len() - 1 {
            new[index] = plus(old[index - 1], old[index + 1]);
        }
        counts.push(new[1]);
        rows.swap(0, 1);
    }
    counts
}

pub fn derangements(max_n: usize) -> Vec<u32> {
    let mut counts = empty_sum(max_n);
    for n in 2..max_n + 1 {
        let both = plus(counts[n - 1], counts[n - 2]);
        counts[n] = (both as u64 * (n as u64 - 1) % MODULUS as u64) as u32;
    }
    counts
}
