//! Prints a stair number of 100 digits, each as likely as any other.
//!
//! Picking each next digit by a coin toss would favour the numbers that often meet 0 or 9, where
//! there is no choice. A random rank favours none.

use dp_tables::lookup::WordError;
use dp_tables::stairs::{UNREDUCED, WORDS};

fn random_stair<const DIGITS: usize>(rng: &mut fastrand::Rng) -> Result<String, WordError> {
    let n = DIGITS as u64;
    let count = UNREDUCED.get(n).ok_or(WordError::PastTable { n, max_n: UNREDUCED.max_n() })?;
    let mut buffer = [0; DIGITS];
    Ok(WORDS.unrank(n, rng.u128(..count), &mut buffer)?.iter().map(u8::to_string).collect())
}

fn main() -> Result<(), WordError> {
    println!("{}", random_stair::<100>(&mut fastrand::Rng::new())?);
    Ok(())
}

#[test]
fn makes_stair_numbers_evenly() {
    let mut rng = fastrand::Rng::with_seed(1);
    let long = random_stair::<100>(&mut rng).unwrap().into_bytes();
    assert!(long.len() == 100 && long[0] != b'0');
    assert!(long.windows(2).all(|pair| pair[0].abs_diff(pair[1]) == 1));

    let mut seen = std::collections::BTreeMap::new();
    for _ in 0..17_000 {
        *seen.entry(random_stair::<2>(&mut rng).unwrap()).or_insert(0) += 1;
    }
    assert_eq!(seen.len(), 17);
    assert!(seen.values().all(|times| (850..1150).contains(times)), "{seen:?}");
}
