//! Compares the chip's answers with the host's.

#![no_std]
#![no_main]

mod board;

use board::println;
use firmware::table_digests::compute_digest;
use firmware::{
    EXPECTED_DIGESTS as EXPECTED, large_ragged, large_rectangular, ragged, rectangular,
};

fn run() -> bool {
    let mut agreed = 0;
    let mut check_digest = |name, digest| {
        if EXPECTED.contains(&(name, digest)) {
            agreed += 1;
        } else {
            println!("{name} differs from the host's");
        }
    };
    firmware::digests::each(&mut check_digest);
    if cfg!(feature = "tables") {
        check_digest("rectangular", compute_digest(&rectangular::get_value));
        check_digest("ragged", compute_digest(&ragged::get_value));
        check_digest("large_rectangular", compute_digest(&large_rectangular::get_value));
        check_digest("large_ragged", compute_digest(&large_ragged::get_value));
    }
    println!("{agreed} of {} statics agree with the host", EXPECTED.len());
    agreed == EXPECTED.len()
}
