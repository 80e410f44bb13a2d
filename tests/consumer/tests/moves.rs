//! The gallery's rules of moves, against samples, textbook DPs and formulas.

use consumer::*;

#[test]
fn leetcode_276() {
    assert_eq!(fences_2::COUNTS.get(7), Some(42));
    assert_eq!(fences_46340::COUNTS.get(2), Some(46_340 * 46_340));
    let (k, mut same, mut different) = (100_000u128, 0, 100_000);
    for n in 1..=7 {
        assert_eq!(fences_100000::COUNTS.get(n), Some(same + different));
        (same, different) = (different, (same + different).wrapping_mul(k - 1));
    }
}

/// (2n)! / 2ⁿ.
#[test]
fn leetcode_1359() {
    assert_eq!(deliveries::COUNTS.get(3), Some(90));
    let halved = (1..=1000u64).map(|i| if i % 2 == 0 { i / 2 } else { i });
    let formula = halved.fold(1, |product, factor| product * factor % 1_000_000_007);
    assert_eq!(deliveries::COUNTS.get(500), Some(formula as u32));
}

/// The textbook goes a cell at a time.
#[test]
fn baekjoon_1648() {
    let mut ways = vec![0; 1 << 14];
    ways[0] = 1;
    for cell in 0..14 * 14 {
        let mut next = vec![0; 1 << 14];
        for (mask, &count) in ways.iter().enumerate().filter(|&(_, &count)| count > 0) {
            let mut add = |mask: usize| next[mask] = (next[mask] + count) % 9901;
            add(mask >> 1 | if mask & 1 == 0 { 1 << 13 } else { 0 });
            if mask & 3 == 0 && cell % 14 < 13 {
                add(mask >> 1 | 1);
            }
        }
        ways = next;
    }
    assert_eq!(dominoes_14::COUNTS.get(14), Some(ways[0]));
}

#[test]
fn project_euler_31() {
    assert_eq!(change::COUNTS.get(200), Some(73_682));
}

#[test]
fn cses_two_sets_ii() {
    assert_eq!(two_sets_7::COUNTS.get(14), Some(4));
    let mut ways = vec![0; 62_626];
    ways[0] = 1;
    for number in 1..500 {
        for sum in (number..ways.len()).rev() {
            ways[sum] = (ways[sum] + ways[sum - number]) % 1_000_000_007;
        }
    }
    assert_eq!(two_sets_500::COUNTS.as_slice(), ways);
}

#[test]
fn baekjoon_15992() {
    assert_eq!(const { [by_parts::ROWS.at(4, 2), by_parts::ROWS.at(10, 6)] }, [Some(3), Some(90)]);
    let mut ways = vec![vec![0u32; 1001]; 1001];
    ways[0][0] = 1;
    for n in 1..=1000 {
        for parts in 1..=1000 {
            let sum: u32 = (1..=n.min(3)).map(|part| ways[n - part][parts - 1]).sum();
            ways[n][parts] = sum % 1_000_000_009;
        }
        assert_eq!(by_parts::ROWS.get(n as u64).unwrap(), *ways[n]);
    }
}

#[test]
fn baekjoon_2225() {
    assert_eq!(lists::ROWS.at(20, 2), Some(21));
    let mut ways = [1; 201];
    for len in 1..=200 {
        assert!((0..=200).map(|n| lists::ROWS.at(n, len).unwrap()).eq(ways));
        (1..=200).for_each(|n| ways[n] = (ways[n] + ways[n - 1]) % 1_000_000_000);
    }
}
