//! Forces each evaluation order of the graph DP, and shows the planner's choice beside the fastest.

use std::process::Command;

use crate::measure::process;
use crate::package::program;

pub fn time_evaluation_orders() {
    // The public API cannot force an order, so the program mounts the private modules, as `build.rs` does.
    let source_directory = format!("{:?}", concat!(env!("CARGO_MANIFEST_DIR"), "/src"));
    let source = include_str!("programs/planner.rs").replace("\"../../src\"", &source_directory);
    for (is_optimised, profile) in [(true, "optimised"), (false, "unoptimised")] {
        let path = program("planner", &source, "dashu-int = \"0.6\"\n", is_optimised);
        process(Command::new(path).arg(profile));
    }
}
