//! A square table of Delannoy numbers, computed by the compiler's interpreter.
#![no_std]
#![allow(long_running_const_eval)]

const MAX_N: usize = 1000;

pub static VALUES: [[u32; MAX_N + 1]; MAX_N + 1] = {
    let mut values = [[1; MAX_N + 1]; MAX_N + 1];
    let mut n = 1;
    while n <= MAX_N {
        let mut k = 1;
        while k <= MAX_N {
            values[n][k] =
                (values[n][k - 1] + values[n - 1][k] + values[n - 1][k - 1]) % 998_244_353;
            k += 1;
        }
        n += 1;
    }
    values
};
