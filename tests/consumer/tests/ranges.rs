//! The gallery's digit DPs, against samples, brute force and formulas.

#[allow(dead_code)]
#[path = "../gallery/ranges.rs"]
mod rules;

use consumer::*;

fn digits(number: &str) -> Vec<u8> {
    number.bytes().map(|digit| digit - b'0').collect()
}

macro_rules! between {
    ($module:ident, $low:expr, $high:expr) => {
        $module::WORDS.count_between(&digits($low), &digits($high)).unwrap()
    };
}

#[test]
fn leetcode_2801() {
    assert_eq!([between!(stair_numbers, "1", "11"), between!(stair_numbers, "90", "101")], [10, 2]);
    // Term 100 of OEIS A090994.
    let of_100_digits = between!(stair_numbers, &format!("1{:099}", 0), &"9".repeat(100));
    assert_eq!(of_100_digits, 89_207_240_240_093_898_472_018_404_112);
}

#[test]
fn leetcode_2376() {
    assert_eq!(between!(distinct, "1", "135"), 110);
    // Those of up to nine digits, and those of ten that start with 1.
    let arrangements = |len: u128| (10 - len..10).product::<u128>();
    let formula = (0..9).map(|len| 9 * arrangements(len)).sum::<u128>() + arrangements(9);
    assert_eq!(between!(distinct, "1", "2000000000"), formula);
}

#[test]
fn cses_counting_numbers() {
    assert_eq!(between!(unequal, "123", "321"), 171);
    let formula = (0..=18).map(|len| 9u128.pow(len)).sum();
    assert_eq!(between!(unequal, "0", "1000000000000000000"), formula);
}

#[test]
fn atcoder_dp_s() {
    assert_eq!(between!(digit_sum_58, "1", "98765432109876543210") % 1_000_000_007, 635_270_834);

    // No table holds 10,000 digits, so the full limits are met at run time.
    let mut strings = [0; 100];
    strings[0] = 1u64;
    for _ in 0..10_000 {
        let sum = |rest| (0..10).map(|digit| strings[(rest + 100 - digit) % 100]).sum::<u64>();
        strings = std::array::from_fn(|rest| sum(rest) % 1_000_000_007);
    }
    let count = rules::digit_sum(100).unwrap().count_between_mod(&[1], &[9; 10_000], 1_000_000_007);
    assert_eq!(u64::from(count.unwrap()), strings[0] - 1);
}

#[test]
fn atcoder_abc161_d() {
    assert_eq!(lunlun::WORDS.nth(100_000 - 1, &mut [0; 10]).unwrap(), digits("3234566667"));
}

#[test]
fn baekjoon_1038() {
    // Each set of digits falls in one way.
    let number =
        |set: u32| (0..10).rev().filter(|d| set >> d & 1 == 1).fold(0u64, |n, d| n * 10 + d);
    let mut numbers = Vec::from_iter((1..1024).map(number));
    numbers.sort();
    for (k, number) in (0..).zip(numbers) {
        assert_eq!(falling::WORDS.nth(k, &mut [0; 10]).unwrap(), digits(&number.to_string()));
    }
    assert!(falling::WORDS.nth(1023, &mut [0; 10]).is_err());
}
