//! The program on problems that are not built in, and the commands made for them.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::process::Command;

use dp_tables::exact::UBig;

use crate::support::model::Model;
use crate::support::process::{output, program, scratch};

#[test]
fn parts_are_ordered_sums_and_coins_unordered() {
    let parts = Model::new(1, &[(1, 1), (2, 2), (3, 3)], |_, _| Some(0), |_| true);
    let counts = parts.counts(300);
    assert_eq!(output("count parts:3,1,2 0 300"), format!("1\n{}\n", counts[300]));
    let far = parts.count_mod(10u64.pow(18), 1_000_000_007);
    assert_eq!(output("count parts:1,2,3 1e18 --modulus 1e9+7"), format!("{far}\n"));
    // Project Euler 31.
    assert_eq!(output("count|coins:1, 2, 5, 10, 20, 50, 100, 200|200"), "73682\n");
    assert_eq!(output("count coins:1,2 1e18"), "500000000000000001\n");
    assert!(output("graph coins:5").contains("0 -> 0 [label=\"×1 (size 5)\"]"));
}

#[test]
fn a_modulus_may_be_written_as_statements_do() {
    for (forms, modulus) in [
        (
            &["1e9+7", "10^9+7", "10^9 + 7", "10**9+7", "1,000,000,007", "1e+9+7"][..],
            1_000_000_007u32,
        ),
        (&["2^31-1", "2^31 − 1", "+2147483647"], i32::MAX as u32),
        (&["2^32-1"], u32::MAX),
    ] {
        for form in forms {
            let expected = format!("{}\n", UBig::from(26u8).pow(50) % modulus);
            assert_eq!(output(&format!("count|re:[a-z]*|50|--modulus|{form}")), expected, "{form}");
        }
    }
}

#[test]
fn filters_repeat_and_apply_to_every_command() {
    let filters = "--containing a --containing -b --avoiding bb --avoiding ^a";
    let run =
        |command: &str, rest: &str| output(format!("{command} re:[-ab]* {filters} {rest}").trim());
    assert_eq!(
        [run("count", "3"), run("list", "3"), run("sample", "3")],
        ["1\n", "-ba\n", "-ba\n"]
    );
    assert_eq!([run("rank", "-- -ba"), run("unrank", "3 0")], ["0\n", "-ba\n"]);
    assert_eq!(run("table", "--from 2 --to 3 --format csv"), "n,count\n2,0\n3,1\n");
    assert_eq!(output("list|re:a.|2|--avoiding|[^ -~]").lines().count(), 95);
}

#[test]
fn between_counts_numbers_with_no_leading_zero() {
    let is_stair =
        |text: &str| text.as_bytes().windows(2).all(|pair| pair[0].abs_diff(pair[1]) == 1);
    type Case<'a> = (&'a str, &'a dyn Fn(&str) -> bool);
    let cases: [Case<'_>; 4] = [
        ("stairs", &|text| is_stair(text) && text != "0"),
        ("multiples15", &|text| {
            text.trim_matches(['1', '5']).is_empty() && text.parse::<u32>().unwrap() % 15 == 0
        }),
        ("re:[0-9a-f]* --avoiding 13", &|text| !text.contains("13")),
        ("re:0*7?", &|text| text == "0" || text == "7"),
    ];
    for (problem, counted) in cases {
        for (low, high) in [(0, 0), (0, 20_000), (90, 101), (7, 7), (1515, 5115), (9, 3)] {
            let count = (low..=high).filter(|number: &u32| counted(&number.to_string())).count();
            assert_eq!(
                output(&format!("between {problem} {low} {high}")),
                format!("{count}\n"),
                "{problem}"
            );
        }
    }
    let all = Model::stairs().counts(100).iter().sum::<UBig>() - 25u8;
    assert_eq!(output("between stairs 090 1e100 --exact"), format!("{all}\n"));
    assert_eq!(output("between stairs 90 1e100"), format!("{}\n", all % 1_000_000_000u32));
}

#[test]
fn samples_are_uniform_over_alternatives_of_unequal_size() {
    let mut command = program("sample --count 100400 --seed 1");
    let samples = command.args(["re:a0|[b-z][0-9]", "2"]).output().unwrap().stdout;
    let mut seen = HashMap::new();
    samples.chunks(3).for_each(|word| *seen.entry(word).or_insert(0.0) += 1.0);
    let chi_squared: f64 = seen.values().map(|times: &f64| (times - 400.0).powi(2) / 400.0).sum();
    // The 0.1% and 99.9% points for 250 degrees of freedom.
    assert!(seen.len() == 251 && (186.6..324.8).contains(&chi_squared), "{chi_squared}");
}

/// There are 260, so a rank's top byte has one bit.
#[test]
fn samples_reach_every_word() {
    let samples = output("sample re:[a-z][0-9] 2 --count 5000 --seed 2");
    assert_eq!(HashSet::<&str>::from_iter(samples.lines()).len(), 260);
}

/// Only a `--seed` makes two runs alike.
#[test]
fn samples_differ_unless_seeded() {
    let sample = |seed: &str| output(&format!("sample re:[!-~]* 40 --containing [0-9]{seed}"));
    assert_ne!(sample(""), sample(""));
    assert_eq!(sample(" --seed 5"), sample(" --seed 5"));
    assert_ne!(sample(" --seed 5"), sample(" --seed 6"));
}

#[test]
fn exact_counts_are_strings_in_json() {
    let json = output("table re:[a-z]* --from 20 --to 20 --format json");
    let json = json.parse::<serde_json::Value>().unwrap();
    assert_eq!(
        (&json[0]["n"], &json[0]["count"]),
        (&20.into(), &26u128.pow(20).to_string().into())
    );
}

#[test]
fn an_array_says_what_it_counts_and_fills_its_lines() {
    let array = output("table re:\\d* --containing \"?7 --to 99 --modulus 7 --format rust");
    let lines = Vec::from_iter(array.lines());
    let described = r#"words that match "\\d*", containing "\"?7", modulo 7."#;
    assert_eq!(lines[0], format!("// By dp-tables, for each n from 0: {described}"));
    assert_eq!(Vec::from_iter(lines[2..].iter().map(|line| line.len())), [99, 99, 99, 15, 2]);
}

#[cfg(unix)]
#[test]
fn arrays_compile_and_read_back() {
    let folder = scratch("arrays");
    // Each of these could end a comment, or stretch it over the next line.
    let hostile = "(?x)0{1000} # */ \r \u{202e} \" ??/\n1 # /* \\";
    for (format, to, modulus, type_name) in [
        ("rust", 7, None, "u8"),
        ("rust", 8, None, "u16"),
        ("rust", 127, None, "u128"),
        ("c", 63, None, "uint64_t"),
        ("c", 999, Some(u32::MAX), "uint32_t"),
    ] {
        let mut command =
            program(&format!("table re:[01]* --to {to} --format {format} --avoiding"));
        command.arg(hostile).args(modulus.map(|modulus| format!("--modulus={modulus}")));
        let array = String::from_utf8(command.output().unwrap().stdout).unwrap();
        assert!(array.contains(type_name), "{array}");
        let (file, compiler, flags, main) = match format {
            "rust" => (
                "main.rs",
                "rustc",
                "-Dwarnings",
                r#"fn main() { for c in COUNTS { println!("{c}") } }"#,
            ),
            _ => (
                "main.c",
                "cc",
                "-std=c99 -Wall -Wextra -pedantic -Werror",
                "#include <stdio.h>
                int main(void) { for (size_t n = 0; n < sizeof COUNTS / sizeof *COUNTS; n++)
                    printf(\"%llu\\n\", (unsigned long long)COUNTS[n]); }\n",
            ),
        };
        fs::write(folder.join(file), array + main).unwrap();
        let mut compile = Command::new(compiler);
        assert!(
            compile
                .args(flags.split(' '))
                .args([file, "-o", "main"])
                .current_dir(&folder)
                .status()
                .unwrap()
                .success()
        );
        let count = |n: usize| {
            modulus.map_or(UBig::ONE << n, |modulus| ((UBig::ONE << n) % modulus).into())
        };
        let expected = String::from_iter((0..=to).map(|n: usize| format!("{}\n", count(n))));
        assert_eq!(Command::new(folder.join("main")).output().unwrap().stdout, expected.as_bytes());
    }
}
