//! A hand-written build script: the textbook double loop for Baekjoon 15992, as literals.

use std::fmt::Write;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let mut ways = vec![[0u32; 1001]; 1001];
    ways[0][0] = 1;
    let mut text = String::from("pub static ROWS: [[u32; 1001]; 1001] = [");
    for n in 0..=1000 {
        text += "[";
        for parts in 0..=1000 {
            if parts > 0 && n > 0 {
                let mut sum = ways[n - 1][parts - 1];
                if n > 1 {
                    sum += ways[n - 2][parts - 1];
                }
                if n > 2 {
                    sum += ways[n - 3][parts - 1];
                }
                ways[n][parts] = sum % 1_000_000_009;
            }
            write!(text, "{},", ways[n][parts]).unwrap();
        }
        text += "],\n";
    }
    text += "];";
    std::fs::write(format!("{}/table.rs", std::env::var("OUT_DIR").unwrap()), text).unwrap();
}
