//! The dense tables of `sums123`, computed by the compiler's interpreter.
#![no_std]
#![allow(long_running_const_eval)]

const P: u32 = 1_000_000_009;

pub static TABLES: ([[u32; 3]; 100_001], [u32; 100_001]) = {
    let (mut rows, mut counts) = ([[0; 3]; 100_001], [0; 100_001]);
    (rows[1][0], rows[2][1], rows[3]) = (1, 1, [1; 3]);
    (counts[1], counts[2], counts[3]) = (1, 1, 3);
    let mut n = 4;
    while n <= 100_000 {
        let ([_, a2, a3], [b1, _, b3], [c1, c2, _]) = (rows[n - 1], rows[n - 2], rows[n - 3]);
        let (one, two, three) = ((a2 + a3) % P, (b1 + b3) % P, (c1 + c2) % P);
        rows[n] = [one, two, three];
        counts[n] = (one + two + three) % P;
        n += 1;
    }
    (rows, counts)
};
