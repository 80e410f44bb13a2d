//! A hand-written build script: a square table of Delannoy numbers, as literals.

use std::fmt::Write;

const MAX_N: usize = 1000;

fn main() {
    let mut values = vec![[1u32; MAX_N + 1]; MAX_N + 1];
    let mut text = format!("pub static VALUES: [[u32; {0}]; {0}] = [", MAX_N + 1);
    for n in 0..MAX_N + 1 {
        text += "[";
        for k in 0..MAX_N + 1 {
            if n > 0 && k > 0 {
                values[n][k] =
                    (values[n][k - 1] + values[n - 1][k] + values[n - 1][k - 1]) % 998_244_353;
            }
            write!(text, "{},", values[n][k]).unwrap();
        }
        text += "],\n";
    }
    text += "];";
    std::fs::write(format!("{}/table.rs", std::env::var("OUT_DIR").unwrap()), text).unwrap();
}
