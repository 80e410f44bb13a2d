//! Unranking and a digit DP as a Rust programmer would write them for one problem.

use std::ops::{AddAssign, SubAssign};

/// For each state, each symbol that it allows with its target. State 0 is the start.
pub type Moves = Vec<Vec<(u8, usize)>>;

/// For each length and state, the words of that length from that state.
pub fn table<T>(moves: &Moves, accepting: &[bool], len: usize) -> Vec<Vec<T>>
where
    T: From<bool> + for<'a> AddAssign<&'a T>,
{
    let mut rows = vec![Vec::from_iter(accepting.iter().map(|&accepts| T::from(accepts)))];
    for shorter in 0..len {
        let sum = |from: &Vec<(u8, usize)>| {
            let mut sum = T::from(false);
            from.iter().for_each(|&(_, target)| sum += &rows[shorter][target]);
            sum
        };
        rows.push(moves.iter().map(sum).collect());
    }
    rows
}

pub fn unrank<T>(moves: &Moves, table: &[Vec<T>], mut rank: T, word: &mut [u8])
where
    T: Ord + for<'a> SubAssign<&'a T>,
{
    let (mut state, len) = (0, word.len());
    for (slot, row) in word.iter_mut().zip(table[..len].iter().rev()) {
        for &(symbol, target) in &moves[state] {
            if rank < row[target] {
                (*slot, state) = (symbol, target);
                break;
            }
            rank -= &row[target];
        }
    }
}

/// The stair numbers below `bound`, and whether it is one.
fn stairs_below(bound: &[u8]) -> (u128, bool) {
    // The prefixes already below the bound's, by last digit, with a zero at each end.
    let (mut free, mut tight) = ([0u128; 12], true);
    for (at, &limit) in bound.iter().enumerate() {
        let old = free;
        for digit in 0..10u8 {
            let follows = if at == 0 { digit > 0 } else { bound[at - 1].abs_diff(digit) == 1 };
            let (d, starts_here) = (usize::from(digit), at > 0 && digit > 0);
            free[d + 1] = old[d]
                + old[d + 2]
                + u128::from(starts_here)
                + u128::from(tight && follows && digit < limit);
        }
        tight &= if at == 0 { limit > 0 } else { bound[at - 1].abs_diff(limit) == 1 };
    }
    (free.iter().sum(), tight)
}

pub fn stairs_between(low: &[u8], high: &[u8]) -> u128 {
    let (below, is_one) = stairs_below(high);
    below + u128::from(is_one) - stairs_below(low).0
}
