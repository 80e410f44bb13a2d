//! The tables that people precompute, from the rule to the written file, beside the textbook's loop.

use std::process::{Command, Stdio};

use crate::measure::{compare, peak_memory, rival, scratch, script};
use crate::package::{ours, program};

/// Each has its table, its number of items and its last n.
const USUAL: [&str; 11] = [
    "change 100 1000000",
    "large-change 100 1000000",
    "subsets 500 125250",
    "weights 300 200000",
    "partitions 10000 10000",
    "inversions 500 124750",
    "knapsack 300 200000",
    "dice 3000 10000",
    "brackets 0 10000",
    "derangements 0 1000000",
    "grid 1000 1998",
];
const LARGER: [&str; 6] = [
    "change 100 10000000",
    "change 1000 1000000",
    "subsets 1100 605550",
    "partitions 50000 50000",
    "inversions 1000 499500",
    "brackets 0 32000",
];

pub fn usual() {
    run(&USUAL, 5);
}

/// Eight times the work, or more.
pub fn larger() {
    run(&LARGER, 1);
}

fn run(jobs: &[&str], rounds: usize) {
    let textbook = format!("{:?}", rival("textbook.rs"));
    let source =
        include_str!("programs/classic.rs").replace("\"../rivals/textbook.rs\"", &textbook);
    for (optimised, profile) in [(false, "unoptimised"), (true, "optimised")] {
        let program = program("classic", &source, &ours(&["codegen"]), optimised);
        for job in jobs {
            let command = |side| {
                let mut command = Command::new(&program);
                command.arg(side).args(job.split(' ')).arg(scratch(""));
                command
            };
            let run = |side| script(&mut command(side)).unwrap();
            compare(
                &format!("{job}, {profile} / textbook"),
                rounds,
                || run("ours").0,
                || run("textbook").0,
            );
            if optimised {
                assert_eq!(run("checked").1, run("textbook").1);
                println!("    {}", peak_memory(&command("ours"), Stdio::null()));
            }
        }
    }
}
