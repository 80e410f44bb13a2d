//! A gallery of rules of moves, some with a second parameter.

use dp_tables::{Automaton, Error, Move, Rule};

type Explored = Result<Automaton, Error>;

/// LeetCode 276: fences in `colours`, with no three equal posts in a row. The state is the run.
pub fn fences(colours: u64) -> Explored {
    let moves = |&run: &u32| match run {
        0 => vec![Move::to(1).ways(colours)],
        1 => vec![Move::to(1).ways(colours - 1), Move::to(2)],
        _ => vec![Move::to(1).ways(colours - 1)],
    };
    Rule::moves(0, moves, |_| true).explore()
}

/// LeetCode 1359: orders of n pickups and deliveries. A new pair takes 2 of 2·placed + 2 places.
pub fn deliveries(most: u64) -> Explored {
    let moves = |&placed: &u64| {
        (placed < most).then(|| Move::to(placed + 1).ways((placed + 1) * (2 * placed + 1)))
    };
    Rule::moves(0, moves, |_| true).explore()
}

/// Baekjoon 1648: domino tilings of `rows` × n. The state is the cells that the last column fills
/// in this one.
pub fn dominoes(rows: u32) -> Explored {
    fn fill(free: u32, next: u32) -> Vec<Move<u32>> {
        let cell = free.isolate_lowest_one();
        match free {
            0 => vec![Move::to(next)],
            _ if free & cell << 1 == 0 => fill(free - cell, next | cell),
            _ => [fill(free - cell, next | cell), fill(free - 3 * cell, next)].concat(),
        }
    }
    Rule::moves(0, |filled| fill(!filled & ((1 << rows) - 1), 0), |&filled| filled == 0).explore()
}

/// Project Euler 31: change for n. Take this coin, or go on to the next.
pub fn change(coins: &[u64]) -> Explored {
    let moves = |&i: &usize| {
        coins
            .get(i)
            .into_iter()
            .flat_map(move |&coin| [Move::to(i).size(coin), Move::to(i + 1).size(0)])
    };
    Rule::moves(0, moves, |&i| i == coins.len()).explore()
}

/// CSES Two Sets II: splits of 1 to `last` into two sets of equal sum. They are the subsets that
/// leave out `last` and sum to n, half of the total.
pub fn two_sets(last: u64) -> Explored {
    let moves = |&number: &u64| match number < last {
        true => vec![Move::to(number + 1).size(number), Move::to(number + 1).size(0)],
        false => vec![],
    };
    Rule::moves(1, moves, |&number| number == last).explore()
}

/// Baekjoon 15992: ordered sums of 1, 2 and 3 that total n. The column is the number of parts.
pub fn sums_by_parts(most: usize) -> Explored {
    let moves = |&parts: &usize| {
        (1..=3).filter(move |_| parts < most).map(move |part| Move::to(parts + 1).size(part))
    };
    Rule::moves(0, moves, |_| true).columns(most + 1, |&parts| Some(parts)).explore()
}

/// Baekjoon 2225: lists of whole numbers that total n. The column is the list's length. Add 1 to
/// the last number, or start another at 0.
pub fn lists_by_length(most: usize) -> Explored {
    let moves = |&len: &usize| [Move::to(len), Move::to(len + 1).size(0).ways((len < most).into())];
    Rule::moves(1, moves, |_| true).columns(most + 1, |&len| Some(len)).explore()
}

/// n!. The next thing goes in any of the places around those so far.
pub fn factorials(most: u64) -> Explored {
    let moves = |&placed: &u64| (placed < most).then(|| Move::to(placed + 1).ways(placed + 1));
    Rule::moves(0, moves, |_| true).explore()
}

/// OEIS A000166: orders of n things that leave none in its place. The newest thing joins a cycle
/// after any other, or makes a cycle of two with another.
pub fn derangements(most: u64) -> Explored {
    let moves = |&placed: &u64| match placed < most {
        true => {
            vec![Move::to(placed + 1).ways(placed), Move::to(placed + 2).size(2).ways(placed + 1)]
        }
        false => vec![],
    };
    Rule::moves(0, moves, |_| true).explore()
}

/// OEIS A000041: partitions of n, which are change from every coin.
pub fn partitions(most: u64) -> Explored {
    change(&Vec::from_iter(1..=most))
}

/// OEIS A008277: splits of n things into sets. The column is the number of sets. A thing joins one
/// of them, or starts another.
pub fn stirling(most: usize) -> Explored {
    let moves = |&sets: &usize| {
        [Move::to(sets).ways(sets as u64), Move::to(sets + 1).ways((sets < most).into())]
    };
    Rule::moves(0, moves, |_| true).columns(most + 1, |&sets| Some(sets)).explore()
}

/// OEIS A008302: orders of `len` things that have n inversions. The next thing may go before any
/// number of those so far.
pub fn inversions(len: u64) -> Explored {
    let moves = |&placed: &u64| (placed < len).then(|| Move::to(placed + 1).sizes(0..=placed));
    Rule::moves(0, moves, |&placed| placed == len).explore()
}
