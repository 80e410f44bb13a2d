//! The program's other commands, as a process.

use std::io::{BufRead, BufReader};
use std::process::Command;

use dp_tables::exact::UBig;
use dp_tables::{rules, stairs};
use insta::assert_snapshot;

use crate::support::model::Model;
use crate::support::process::{output, program, run, scratch};
use crate::support::without_advised_n;

fn problems() -> [(&'static str, Model, u32); 3] {
    [
        ("stairs", Model::stairs(), 1_000_000_000),
        ("15990", Model::sums123(), 1_000_000_009),
        ("multiples15", Model::multiples15(), 1_000_000_007),
    ]
}

#[test]
fn help() {
    let commands =
        ["count", "between", "table", "list", "sample", "rank", "unrank", "graph", "judge"];
    let pages = commands.map(|command| output(&format!("{command} --help")));
    assert_snapshot!(format!("{}\n{}", output("--help"), pages.join("\n")).replace(".exe", ""));
}

#[test]
fn count_takes_any_n_and_any_modulus_or_none() {
    for (problem, model, modulus) in problems() {
        let lines = |m| {
            [0, 100, 100_001, 10u64.pow(18), u64::MAX]
                .map(|n| format!("{}\n", model.count_mod(n, m)))
                .concat()
        };
        let count = format!("count {problem} 0 1e2 100_001 1E18 18446744073709551615");
        assert_eq!(output(&count), lines(modulus));
        assert_eq!(output(&format!("{count} --modulus 4_294_967_295")), lines(u32::MAX));
        assert_eq!(
            output(&format!("count {problem} 500 --exact")),
            format!("{}\n", model.counts(500)[500])
        );
    }
}

#[test]
fn count_and_list_take_ranges() {
    for (problem, model, modulus) in problems() {
        let counts = model.counts(300);
        let total = |sizes: std::ops::RangeInclusive<usize>| counts[sizes].iter().sum::<UBig>();
        let totals = [total(0..=3), total(7..=7), total(120..=300), total(9..=9), total(1..=2)];
        let count = format!("count {problem} 0..=3 7 1_20..=3e2 9..=9 1..=2");
        assert_eq!(
            output(&format!("{count} --exact")),
            String::from_iter(totals.iter().map(|t| format!("{t}\n")))
        );
        assert_eq!(
            output(&count),
            String::from_iter(totals.iter().map(|t| format!("{}\n", t % modulus)))
        );
        let each = String::from_iter((0..=6).map(|n| output(&format!("list {problem} {n}"))));
        assert_eq!(output(&format!("list {problem} 0..=6")), each);
    }
    // n + 1 sums of 1 and 2 total 2n, and as many total 2n + 1.
    let half = UBig::from(500_000_000_000_000_000u64);
    assert_eq!(
        output("count coins:1,2 0..=999999999999999999"),
        format!("{}\n", &half * (&half + 1u8))
    );
    assert_eq!(output("count re:[a-z]{1,2} 0..=18446744073709551615"), "702\n");
    assert_eq!(output("count parts:1 5..=1e18 --modulus 1"), "0\n");
}

#[test]
fn two_named_arrays_live_in_one_program() {
    let folder = scratch("named arrays");
    let arrays = |format| {
        let table = |problem, name| {
            output(&format!("table {problem} --to 10 --format {format} --name {name}"))
        };
        table("coins:1,2,5", "CHANGE") + &table("parts:1,2", "_fib2")
    };
    let c = arrays("c") + "int main(void) { return CHANGE[10] + _fib2[10]; }\n";
    let rust =
        arrays("rust") + "fn main() { std::process::exit((CHANGE[10] + _fib2[10]).into()) }\n";
    for (compiler, strict, file, source) in
        [("cc", "-Werror", "a.c", c), ("rustc", "-Dwarnings", "a.rs", rust)]
    {
        std::fs::write(folder.join(file), source).unwrap();
        let mut compile = Command::new(compiler);
        assert!(
            compile
                .args([strict, file, "-o", "a.exe"])
                .current_dir(&folder)
                .status()
                .unwrap()
                .success()
        );
        assert_eq!(Command::new(folder.join("a.exe")).status().unwrap().code(), Some(10 + 89));
    }
}

#[test]
fn two_c_files_include_one_header() {
    let directory = scratch("header");
    let header = output("table coins:1,2,5 --to 10 --format h");
    let include = "#include \"table.h\"\n#include \"table.h\"\n";
    for (name, text) in [
        ("table.h", header.clone()),
        ("a.c", format!("{include}int get_last(void) {{ return COUNTS[10]; }}\n")),
        (
            "b.c",
            format!(
                "{include}int get_last(void);\nint main(void) {{ return COUNTS[9] + get_last(); }}\n"
            ),
        ),
        ("unused.c", include.into()),
        ("two_tables.c", header + &output("table coins:1,2,6 --to 10 --format h")),
    ] {
        std::fs::write(directory.join(name), text).unwrap();
    }
    let compile = |arguments: &str| {
        let mut compiler = Command::new("cc");
        compiler.args(["-std=c99", "-Wall", "-Wextra", "-Werror"]).args(arguments.split(' '));
        compiler.current_dir(&directory).output().unwrap().status.success()
    };
    assert!(compile("a.c b.c unused.c -o a.exe") && !compile("-c two_tables.c"));
    assert_eq!(Command::new(directory.join("a.exe")).status().unwrap().code(), Some(8 + 10));
}

#[test]
fn long_text_table_takes_its_widths_from_the_modulus() {
    // Measuring every row would find a width of 5, and take a minute.
    let mut child = program("table parts:1 --to 1e9 --modulus 1e9+7").spawn().unwrap();
    let lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert_eq!(
        Vec::from_iter(lines.take(2)),
        ["         n |      count", "         1 |          1"]
    );
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_number_may_be_written_in_many_ways() {
    assert_eq!(
        output("count|stairs|10| 10 |+010|1_0|1e1|1e+1|10e0|0e99999999999"),
        "2986\n".repeat(7) + "0\n"
    );
}

#[test]
fn a_refused_count_keeps_the_answers_before_it() {
    let (out, error) = run("count stairs 2 1e18 3 --exact", b"");
    assert_eq!(out, "17\n");
    assert!(error.unwrap().contains(
        "n = 1000000000000000000: the computation exceeds the limit of 100000000 digits"
    ));
}

#[test]
fn table_formats() {
    assert_eq!(
        output("table stairs --to 100"),
        format!("{}\n", stairs::ROWS.display(1..=100).unwrap())
    );
    let formats = ["text", "csv", "json"]
        .map(|format| output(&format!("table sums123 --from 3 --to 5 --format {format}")));
    assert_snapshot!(formats.join("\n"));
    let formats = ["text", "csv", "json", "rust", "c"]
        .map(|format| output(&format!("table coins:2,1 --to 2 --format {format}")));
    assert_snapshot!("exact_formats", formats.join("\n"));
    assert_eq!(output("table parts:1 --to 0 --format csv"), "n,count\n0,1\n");
}

#[test]
fn csv_and_json_suit_their_usual_readers() {
    let table = |format| output(&format!("table stairs --from 0 --to 100 --format {format}"));
    let (json, csv) = (table("json").parse::<serde_json::Value>().unwrap(), table("csv"));
    let mut reader = csv::Reader::from_reader(csv.as_bytes());
    let names = reader.headers().unwrap().clone();
    let records = Vec::from_iter(reader.records().map(Result::unwrap));
    assert_eq!((records.len(), json.as_array().unwrap().len(), names.len()), (101, 101, 12));
    for (n, record) in (0..).zip(records) {
        let row =
            [&[n][..], &stairs::ROWS.get(n.into()).unwrap(), &[stairs::count(n.into()).unwrap()]]
                .concat();
        assert!(record.iter().eq(row.iter().map(u32::to_string)));
        assert!(names.iter().zip(row).all(|(name, value)| json[n as usize][name] == value));
    }
}

#[test]
fn list_matches_brute_force() {
    for (problem, model, _) in problems() {
        let sign = if problem == "15990" { "+" } else { "" };
        for n in [0, 1, 4, 9] {
            let line =
                |word: &Vec<u8>| Vec::from_iter(word.iter().map(u8::to_string)).join(sign) + "\n";
            assert_eq!(
                output(&format!("list {problem} {n}")),
                String::from_iter(model.words(n).iter().map(line))
            );
        }
    }
}

#[test]
fn list_starts_as_oeis_a033075_does() {
    let listed = [1, 2, 3].map(|n| output(&format!("list stairs {n}"))).concat().replace('\n', " ");
    assert!(listed.starts_with("1 2 3 4 5 6 7 8 9 10 12 21 23 32 "));
    assert!(listed.contains(" 98 101 121 123 210 212 232 234 321 323 "));
}

#[test]
fn a_closed_pipe_ends_an_endless_list_quietly() {
    let mut child = program("list stairs 100").spawn().unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next();
    assert_eq!(first.unwrap().unwrap(), "10".repeat(50));
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    let output = program("count stairs 1")
        .stdout(std::fs::File::create("/dev/full").unwrap())
        .output()
        .unwrap();
    assert!(!output.status.success() && output.stderr.starts_with(b"error: No space"));
}

#[test]
fn rank_and_unrank_are_inverse_for_thousands_of_digits() {
    for (problem, ..) in problems() {
        let word = output(&format!("unrank {problem} 3000 1_2e400"));
        assert_eq!(output(&format!("rank {problem} {word}")), format!("12{}\n", "0".repeat(400)));
    }
    for args in ["rank sums123 3+1", "rank sums123 3 + 1", "rank|sums123| 3 +\t1 "] {
        assert_eq!(output(args), "2\n");
    }
    assert_eq!(output("unrank sums123 4 0"), "1+2+1\n");
}

#[test]
fn graph_prints_the_automaton() {
    assert_eq!(output("graph 20500"), rules::multiples15().dot());
}

#[test]
fn mistakes_get_clear_errors() {
    let mut errors = String::new();
    for args in [
        "count ladders 1",
        "count stairs -1",
        "count stairs 1.5e3",
        "count stairs 1e",
        "count stairs _1",
        "count stairs 1e20",
        "count stairs 2e19",
        "count stairs 1e4294967296",
        "count stairs 1 --modulus 0",
        "count stairs 1 --modulus 4294967297",
        "count stairs 1 --modulus 7 --exact",
        "count stairs 1,000",
        "count stairs 1 --modulus 1,00",
        "count stairs 1 --modulus 7-9",
        "count stairs 1 --modulus 2^32",
        "count [a-z]* 1",
        "count coins: 1",
        "count coins:1,0 1",
        "count coins:1,050 1",
        "count parts:2,2 1",
        "count stairs 1 --avoiding 1",
        "count re:( 1",
        "count re:a 1 --containing é",
        "between sums123 1 2",
        "between coins:1 1 2",
        "list parts:1 1",
        "list re:a. 2",
        "sample re:ab 3",
        "sample re:ab 3..=9",
        "sample re:ab 2 --count 2 --distinct",
        "sample stairs 99 --count 1e9 --distinct",
        "count stairs 12..20",
        "list stairs 12-20",
        "sample stairs 20..=12",
        "count stairs 12..",
        "count parts:1,5000 1..=1e18 --modulus 7",
        "table stairs --to 1 --name A",
        "table stairs --to 1 --format c --name 2A",
        "table stairs --to 1 --format c --name a;b",
        "table stairs --to 1 --format c --name=",
        "table stairs --to 1 --format c --name int",
        "table stairs --to 1 --format c --name uint8_t",
        "table stairs --to 1 --format c --name SIZE_MAX",
        "table stairs --to 1 --format c --name _Bool",
        "table stairs --to 1 --format rust --name match",
        "table stairs --to 1 --format rust --name é",
        "rank re:a+ aab",
        "judge re:a",
        "table stairs --to 1e9",
        "table stairs --from 1 --to 2 --format c",
        "table re:[01]* --to 64 --format c",
        "table re:[01]* --to 200 --format rust",
        "table stairs --from 3 --to 2",
        "list stairs 1e9",
        "rank stairs 457",
        "rank stairs 45x",
        "rank stairs 45 6",
        "rank|stairs| ",
        "rank sums123 1+1",
        "rank sums123 1++2",
        "rank sums123 1 2",
        "rank sums123 1+200",
        "rank multiples15 55",
        "unrank stairs 2 17",
        "unrank stairs 2 1e1000001",
    ] {
        let (out, error) = run(args, b"");
        assert_eq!(out, "");
        errors += &format!("{args}\n    {}\n", error.unwrap().lines().next().unwrap());
    }
    assert_snapshot!(without_advised_n(&errors));
}
