//! An automaton as a plain table, counted in three slow and obvious ways.

use dp_tables::exact::UBig;
use dp_tables::{Automaton, Rule};
use fastrand::Rng;

/// State 0 is the start.
#[derive(Clone, Debug)]
pub struct Model {
    /// Each symbol with its size, in any order.
    pub symbols: Vec<(u8, u64)>,
    /// For each state, where each of `symbols` leads.
    pub next: Vec<Vec<Option<usize>>>,
    pub accepting: Vec<bool>,
}

impl Model {
    pub fn new(
        states: usize,
        symbols: &[(u8, u64)],
        mut next: impl FnMut(usize, usize) -> Option<usize>,
        accepts: impl FnMut(usize) -> bool,
    ) -> Self {
        let row = |state| symbols.iter().map(|&(symbol, _)| next(state, symbol.into())).collect();
        let (next, accepting) =
            ((0..states).map(row).collect(), (0..states).map(accepts).collect());
        Self { symbols: symbols.to_vec(), next, accepting }
    }

    /// State d + 1 follows the digit d.
    pub fn stairs() -> Self {
        let allowed = |state: usize, digit: usize| {
            if state == 0 { digit > 0 } else { state.abs_diff(digit + 1) == 1 }
        };
        let digits = Vec::from_iter((0..10).map(|digit| (digit, 1)));
        Self::new(11, &digits, |state, digit| allowed(state, digit).then_some(digit + 1), |s| s > 0)
    }

    pub fn sums123() -> Self {
        Self::new(
            4,
            &[(1, 1), (2, 2), (3, 3)],
            |last, part| (last != part).then_some(part),
            |s| s > 0,
        )
    }

    /// The state is the digit sum modulo 3, plus 3 after a 5.
    pub fn multiples15() -> Self {
        let next = |state, digit| Some((state + digit) % 3 + if digit == 5 { 3 } else { 0 });
        Self::new(6, &[(1, 1), (5, 1)], next, |state| state == 3)
    }

    /// Some have dead states, and some a finite or an empty language.
    pub fn random(rng: &mut Rng) -> Self {
        let (states, largest, forward_only) = (rng.usize(1..=6), rng.u64(1..=3), rng.u8(..6) == 0);
        let mut symbols = vec![0, 1, 2, b'"', b'a', 200, 255];
        rng.shuffle(&mut symbols);
        symbols.truncate(rng.usize(2..=4));
        let symbols = Vec::from_iter(symbols.iter().map(|&symbol| (symbol, rng.u64(1..=largest))));
        let accepting = rng.u8(..);
        let next = |state, _| {
            let target = rng.usize(..states);
            (rng.u8(..5) > 0 && (target > state || !forward_only)).then_some(target)
        };
        Self::new(states, &symbols, next, |state| accepting >> state & 1 == 1)
    }

    /// Up to 60 states: copies of a smaller model's, and some that lead only to each other.
    pub fn with_copies(rng: &mut Rng) -> Self {
        let (small, copies) = (Self::random(rng), rng.usize(1..=9));
        let live = small.next.len() * copies;
        let next = |state: usize, symbol: usize| {
            let place = small.symbols.iter().position(|s| usize::from(s.0) == symbol).unwrap();
            match small.next[state % small.next.len()][place].filter(|_| state < live) {
                Some(target) => Some(target + small.next.len() * rng.usize(..copies)),
                None => rng.bool().then(|| live + rng.usize(..6)),
            }
        };
        let accepts = |state| state < live && small.accepting[state % small.next.len()];
        Self::new(live + 6, &small.symbols, next, accepts)
    }

    pub fn with_unit_sizes(mut self) -> Self {
        self.symbols.iter_mut().for_each(|symbol| symbol.1 = 1);
        self
    }

    pub fn accepts(&self, word: &[u8]) -> bool {
        let step = |state, symbol: &u8| self.moves(state).find(|m| m.0 == *symbol).map(|m| m.2);
        word.iter().try_fold(0, step).is_some_and(|state| self.accepting[state])
    }

    /// The same automaton for the library, with a column for the odd states.
    pub fn automaton(&self) -> Automaton {
        self.rule().column("odd", |state| state % 2 == 1).explore().unwrap()
    }

    pub fn rule(&self) -> Rule<'_, usize> {
        let place = |symbol| self.symbols.iter().position(|&(listed, _)| listed == symbol).unwrap();
        let symbols = self.symbols.iter().map(|&(symbol, _)| symbol);
        Rule::new(
            0,
            symbols,
            move |&state, symbol| self.next[state][place(symbol)],
            |&s| self.accepting[s],
        )
        .symbol_size(move |symbol| self.symbols[place(symbol)].1)
    }

    pub fn odd_column(&self) -> Self {
        Self {
            accepting: (0..self.next.len()).map(|state| state % 2 == 1).collect(),
            ..self.clone()
        }
    }

    /// Each move from `state`: its symbol, its size and its target.
    pub fn moves(&self, state: usize) -> impl Iterator<Item = (u8, u64, usize)> {
        let moves = self.symbols.iter().zip(&self.next[state]);
        moves.filter_map(|(&(symbol, size), &target)| Some((symbol, size, target?)))
    }

    /// Every word of size `n` by brute force, sorted.
    pub fn words(&self, n: u64) -> Vec<Vec<u8>> {
        let (mut words, mut prefixes) = (Vec::new(), vec![(Vec::new(), 0, n)]);
        while let Some((word, state, left)) = prefixes.pop() {
            for (symbol, size, target) in self.moves(state).filter(|&(_, size, _)| size <= left) {
                prefixes.push(([&word[..], &[symbol]].concat(), target, left - size));
            }
            if left == 0 && self.accepting[state] {
                words.push(word);
            }
        }
        words.sort();
        words
    }

    /// The counts to `max_n`, by pushing prefixes forwards. The library pulls suffixes back.
    pub fn counts(&self, max_n: u64) -> Vec<UBig> {
        self.push_forwards(max_n, |count| count)
    }

    pub fn residues(&self, max_n: u64, modulus: u32) -> Vec<u32> {
        let counts = self.push_forwards(max_n, |count| (count % modulus).into());
        counts.iter().map(|count| count % modulus).collect()
    }

    fn push_forwards(&self, max_n: u64, shrink: impl Fn(UBig) -> UBig) -> Vec<UBig> {
        let mut prefixes = vec![vec![UBig::ZERO; self.next.len()]; max_n as usize + 1];
        prefixes[0][0] = UBig::ONE;
        let mut counts = vec![UBig::ZERO; prefixes.len()];
        for n in 0..=max_n {
            for (state, ways) in prefixes[n as usize].clone().into_iter().enumerate() {
                let ways = &shrink(ways);
                for (_, size, target) in self.moves(state).filter(|&(_, size, _)| size <= max_n - n)
                {
                    prefixes[(n + size) as usize][target] += ways;
                }
                counts[n as usize] += ways * u8::from(self.accepting[state]);
            }
        }
        counts
    }

    /// The count at `n`, from a power of the transfer matrix.
    pub fn count_mod(&self, mut n: u64, modulus: u32) -> u32 {
        // A symbol of size k waits in k − 1 copies of its target.
        let states = self.next.len();
        let len = states * self.symbols.iter().map(|&(_, size)| size as usize).max().unwrap_or(1);
        let mut matrix = vec![vec![0u128; len]; len];
        for (from, row) in matrix.iter_mut().enumerate() {
            match from.checked_sub(states) {
                Some(sooner) => row[sooner] = 1,
                None => self
                    .moves(from)
                    .for_each(|(_, size, to)| row[to + (size as usize - 1) * states] += 1),
            }
        }
        let times = |row: &Vec<u128>, matrix: &[Vec<u128>]| {
            let entry =
                |j| (0..len).map(|k| row[k] * matrix[k][j]).sum::<u128>() % u128::from(modulus);
            Vec::from_iter((0..len).map(entry))
        };
        let mut row = Vec::from_iter((0..len).map(|state| u128::from(state == 0)));
        while n > 0 {
            if n % 2 == 1 {
                row = times(&row, &matrix);
            }
            (matrix, n) = (matrix.iter().map(|row| times(row, &matrix)).collect(), n / 2);
        }
        let accepted = (0..states).filter(|&state| self.accepting[state]).map(|state| row[state]);
        (accepted.sum::<u128>() % u128::from(modulus)) as u32
    }
}
