//! `Table`: computing its cells, looking them up, and a dependent's clean build.

use std::path::Path;
use std::process::{Command, Stdio};

use crate::measure::{compare, peak_memory, process, rival, script};
use crate::package::{INCLUDE, cargo_build, clean_build, ours, package, program};

/// Each recurrence with a last n, and one with about ten times the work.
const RECURRENCES: [(&str, [u32; 2]); 8] = [
    ("derangements", [1_000_000, 10_000_000]),
    ("stirling", [1_000, 3_200]),
    ("catalan", [2_000, 6_400]),
    ("min-squares", [20_000, 100_000]),
    ("delannoy", [1_000, 3_200]),
    ("edit-distance", [1_000, 3_200]),
    ("matrix-chain", [200, 440]),
    ("probabilities", [300, 1_000]),
];

/// Compares what `program` prints for the side "table" and for the side "baseline".
fn compare_sides(name: &str, program: &Path, arguments: &[&str]) {
    let run = |side| script(Command::new(program).arg(side).args(arguments)).unwrap();
    assert_eq!(run("table").1, run("baseline").1, "{name}");
    compare(name, 5, || run("table").0, || run("baseline").0);
}

pub fn time_evaluation() {
    let loops = format!("{:?}", rival("recurrence_loops.rs"));
    let source = include_str!("programs/recurrences.rs")
        .replace("\"../rivals/recurrence_loops.rs\"", &loops);
    for (is_optimised, profile) in [(false, "unoptimised"), (true, "optimised")] {
        let program = program("recurrences", &source, &ours(&["table"]), is_optimised);
        for (recurrence, sizes) in RECURRENCES {
            for max_n in sizes.map(|max_n| max_n.to_string()) {
                compare_sides(
                    &format!("{recurrence} to {max_n}, {profile} / loop"),
                    &program,
                    &[recurrence, &max_n],
                );
            }
        }
    }
}

fn format_build_dependency() -> String {
    format!("[build-dependencies]\n{}", ours(&["table"]))
}

pub fn time_lookups() {
    let files = [
        ("build.rs", include_str!("programs/table_lookups_build.rs")),
        ("src/main.rs", include_str!("programs/table_lookups.rs")),
    ];
    let directory = package("table-lookups", &files, &format_build_dependency());
    process(cargo_build(&directory).arg("--release"));
    for max_n in [60, 600] {
        for shape in ["rectangular", "triangle", "band"] {
            let program = directory.join("target/release/table-lookups");
            compare_sides(
                &format!("get_value, {shape} to {max_n} / nested array"),
                &program,
                &[&format!("{shape}_{max_n}")],
            );
        }
    }
}

pub fn time_builds() {
    let build = |package: &Path| process(&mut clean_build(package));
    for (max_n, round_count) in [(60, 9), (190, 9), (1_000, 5), (3_162, 1)] {
        let resize = |source: &str| source.replace("= 1000;", &format!("= {max_n};"));
        let create = |name, script, dependencies: &str| {
            package(name, &[("build.rs", &resize(script)), ("src/lib.rs", INCLUDE)], dependencies)
        };
        let table = create(
            "delannoy",
            include_str!("programs/delannoy_build.rs"),
            &format_build_dependency(),
        );
        let literals = create("literal-delannoy", include_str!("rivals/literal_delannoy.rs"), "");
        let const_source = resize(include_str!("rivals/const_delannoy.rs"));
        let const_loop = package("const-delannoy", &[("src/lib.rs", &const_source)], "");
        let name =
            |baseline| format!("clean build, {} cells / {baseline}", (max_n + 1) * (max_n + 1));
        compare(&name("literals"), round_count, || build(&table), || build(&literals));
        if max_n <= 1_000 {
            compare(
                &name("const loop"),
                round_count.min(3),
                || build(&table),
                || build(&const_loop),
            );
        }
        println!("    {}", peak_memory(&clean_build(&table), Stdio::null()));
    }
}
