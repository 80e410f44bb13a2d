//! A million counts of AtCoder ABC242 C, computed by the compiler's interpreter.
#![no_std]
#![allow(long_running_const_eval)]

const P: u64 = 998_244_353;

pub static COUNTS: [u32; 1_000_001] = {
    let mut counts = [0; 1_000_001];
    // By last digit, with a zero at each end.
    let mut row = [0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0];
    let mut n = 1;
    while n <= 1_000_000 {
        let (mut next, mut total, mut digit) = ([0; 11], 0, 1);
        while digit <= 9 {
            total += row[digit];
            next[digit] = (row[digit - 1] + row[digit] + row[digit + 1]) % P;
            digit += 1;
        }
        counts[n] = (total % P) as u32;
        row = next;
        n += 1;
    }
    counts
};
