//! A hand-written build script: a million counts of AtCoder ABC242 C, as literals.

use std::fmt::Write;

const P: u32 = 998_244_353;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let mut text = String::from("pub static COUNTS: [u32; 1_000_001] = [0,");
    // By last digit, with a zero at each end.
    let (mut ending_in, mut n) = ([0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0], 0);
    while n < 1_000_000 {
        let (old, mut total, mut digit) = (ending_in, 0, 1);
        while digit < 10 {
            total += old[digit] as u64;
            ending_in[digit] = (old[digit - 1] + old[digit] + old[digit + 1]) % P;
            digit += 1;
        }
        writeln!(text, "{},", total % P as u64).unwrap();
        n += 1;
    }
    text += "];";
    std::fs::write(format!("{}/table.rs", std::env::var("OUT_DIR").unwrap()), text).unwrap();
}
