//! Generated modules, compiled in a crate of their own, give right answers and no warnings.

use std::fs;

use dp_tables::exact::UBig;
use dp_tables::{Generator, Rule, Width, rules};

use crate::support::checks::Checks;
use crate::support::model::Model;
use crate::support::process::{cargo, manifest, package, scratch};

fn all_tables(generator: Generator<'_>, modulus: u32, exact_to: u64) -> Generator<'_> {
    generator
        .modulus(modulus)
        .compact()
        .unbounded()
        .recurrence()
        .unreduced(exact_to)
        .words(exact_to)
}

impl Checks {
    /// Every layout, against the model.
    fn add_model(&mut self, model: &Model, max_n: u64, modulus: u32, other_modulus: u32) {
        let exact = model.counts(max_n.max(5));
        let residues =
            |counts: &[UBig]| Vec::from_iter(counts[..=max_n as usize].iter().map(|c| c % modulus));
        let counts = format!("{:?}", residues(&exact));
        let rows = Vec::from_iter(
            residues(&model.odd_column().counts(max_n)).into_iter().map(|odd| [odd]),
        );
        let far = [70_000, 0xfedc_ba98_7654_3210, u64::MAX];
        let far_counts = |modulus| format!("{:?}", far.map(|n| model.count_mod(n, modulus)));
        let words = Vec::from_iter((0..=5).map(|n| model.words(n)));
        let list = "(0..=5).map(|n| (0..).map_while(|rank| {
            let word = WORDS.unrank(n, rank, &mut [0; 5]).ok()?.to_vec();
            (WORDS.rank(n, &word) == Ok(rank)).then_some(word)
        }).collect()).collect::<Vec<Vec<_>>>()";
        self.add(
            all_tables(Generator::new(&model.automaton(), max_n), modulus, 5),
            &[
                ("COUNTS.as_slice()", counts.clone()),
                ("Vec::from_iter((0..).map_while(|n| COMPACT.get(n)))", counts.clone()),
                ("Vec::from_iter((0..=MAX_N).map(|n| UNBOUNDED.get(n)))", counts.clone()),
                ("Vec::from_iter((0..=MAX_N).map(|n| RECURRENCE.nth_mod(n, MODULUS.try_into().unwrap())))", counts),
                ("Vec::from_iter((0..).map_while(|n| ROWS.get(n)))", format!("{rows:?}")),
                (&format!("{far:?}.map(|n| UNBOUNDED.get(n))"), far_counts(modulus)),
                (&format!("{far:?}.map(|n| RECURRENCE.nth_mod(n, {other_modulus}u32.try_into().unwrap()))"), far_counts(other_modulus)),
                ("UNREDUCED.as_slice()", format!("{:?}", Vec::from_iter(words.iter().map(Vec::len)))),
                (list, format!("{words:?}")),
            ],
        );
    }
}

#[test]
fn every_layout_of_random_automata_matches_brute_force() {
    let (mut rng, mut checks) = (fastrand::Rng::with_seed(11), Checks::new("random"));
    for case in 0..40 {
        let moduli =
            [1, 2, 1_000_000_000, 1 << 31, u32::MAX, rng.u32(1..), rng.u32(1..), rng.u32(1..1000)];
        let max_n = [0, 1, rng.u64(..20), rng.u64(..700), 700][case % 5];
        checks.add_model(&Model::random(&mut rng), max_n, moduli[case % 8], rng.u32(1..));
    }
    checks.run();
}

/// Past 2,048 values an array is cast from a data file, in each width.
#[test]
fn large_arrays_hold_what_small_ones_do() {
    let mut checks = Checks::new("large");
    let next = |last: usize, digit: usize| (digit >= last).then_some(digit);
    let sorted = Model::new(3, &[(0, 1), (1, 1), (2, 1)], next, |_| true);
    let (counts, odd) = (sorted.counts(3000), sorted.odd_column().counts(3000));
    let rows = format!(
        "{:?}",
        Vec::from_iter(odd.iter().map(|count| [count.to_string().parse::<u64>().unwrap()]))
    );
    for width in [Width::U32, Width::U64, Width::U128] {
        checks.add(
            Generator::new(&sorted.automaton(), 3000).width(width).words(3000),
            &[
                ("COUNTS.as_slice()", format!("{counts:?}")),
                ("Vec::from_iter((0..).map_while(|n| WORDS.count(n)))", format!("{counts:?}")),
                ("Vec::from_iter((0..).map_while(|n| ROWS.get(n)))", rows.clone()),
            ],
        );
    }
    checks.run();
}

#[test]
fn ordinary_rules_have_tables_from_their_recurrences() {
    let mut checks = Checks::new("ordinary");
    let symbols = |len: u8| Vec::from_iter((0..len).map(|symbol| (symbol, 1)));

    // The multiples of 97 below 10ⁿ number ⌈10ⁿ / 97⌉.
    let by_97 =
        Model::new(97, &symbols(10), |rest, digit| Some((rest * 10 + digit) % 97), |r| r == 0);
    let multiples = |n| (UBig::from(10u8).pow(n) + 96u8) / 97u8 % 1_000_000_000u32;
    checks.add(
        Generator::new(&by_97.automaton(), 1_000_000).modulus(1_000_000_000).compact().dense(false),
        &[(
            "[5, 777, 1_000_000].map(|n| COMPACT.get(n).unwrap())",
            format!("{:?}", [5, 777, 1_000_000].map(multiples)),
        )],
    );

    let coins = [1, 5, 10, 25, 50];
    let mut ways = vec![0; 10_000_001];
    ways[0] = 1;
    for coin in coins.map(usize::from) {
        (coin..ways.len()).for_each(|n| ways[n] = (ways[n] + ways[n - coin]) % 1_000_000_007u32);
    }
    let step = |&last: &u8, coin| (coin >= last).then_some(coin);
    let change = Rule::new(0, coins, step, |_| true).symbol_size(u64::from).explore().unwrap();
    let expected = format!("{:?}", [100, 7_654_321, 10_000_000].map(|n| [ways[n]; 2]));
    checks.add(
        Generator::new(&change, 10_000_000).modulus(1_000_000_007).compact(),
        &[(
            "[100, 7_654_321, MAX_N].map(|n| [COUNTS.get(n).unwrap(), COMPACT.get(n).unwrap()])",
            expected,
        )],
    );

    // The rule keeps the letter too. The model needs only the run.
    let step = |&(last, run): &(u8, u32), letter| {
        let run = if letter == last { run + 1 } else { 1 };
        (run < 30).then_some((letter, run))
    };
    let no_long_run = Rule::new((0, 0), b'a'..=b'z', step, |_| true).explore().unwrap();
    let next = |run, letter| if letter == 0 { (run < 29).then_some(run + 1) } else { Some(1) };
    let by_run = Model::new(30, &symbols(26), next, |_| true);
    checks.add(
        Generator::new(&no_long_run, 0).modulus(998_244_353).unbounded(),
        &[("UNBOUNDED.get(u64::MAX)", by_run.count_mod(u64::MAX, 998_244_353).to_string())],
    );

    // This order is past the one at which UNBOUNDED takes a byte of n at a time.
    let cycle =
        Model::new(400, &symbols(3), |state, _| Some((state + 1) % 400), |state| state == 7);
    let far = 400 * 30_000_000_000_000_007 + 7;
    let power = Model::new(1, &symbols(3), |_, _| Some(0), |_| true).count_mod(far, 1_000_000_000);
    checks.add(
        Generator::new(&cycle.automaton(), 0).modulus(1_000_000_000).unbounded(),
        &[
            (&format!("[{far}, {far} + 1].map(|n| UNBOUNDED.get(n))"), format!("[{power}, 0]")),
            // 14 digits of 16 powers take 896 bytes for each term of the order.
            ("size_of_val(&UNBOUNDED) / 400 / 100", "9".into()),
        ],
    );
    checks.run();
}

#[test]
fn words_take_little_flash() {
    let mut checks = Checks::new("small");
    let step = |&(last, run, balance): &(u8, u32, i32), bit| {
        let (run, balance) =
            (if bit == last { run + 1 } else { 1 }, balance + 2 * i32::from(bit) - 1);
        (run <= 3 && balance.abs() <= 3).then_some((bit, run, balance))
    };
    let line_code = Rule::new((2, 0, 0), [0, 1], step, |state| state.2 == 0).explore().unwrap();
    let step = |&ones: &u32, bit| Some(ones + u32::from(bit)).filter(|&ones| ones <= 16);
    let half_ones = Rule::new(0, [0, 1], step, |&ones| ones == 16).explore().unwrap();
    let step = |last: &Vec<u8>, base| {
        let six = [last, &[base][..]].concat();
        (six != b"GAATTC").then(|| six[six.len().saturating_sub(5)..].to_vec())
    };
    let dna = Rule::new(vec![], *b"ACGT", step, |_| true).explore().unwrap();
    for (automaton, n, most) in [(line_code, 12, 1_000), (half_ones, 32, 2_500), (dna, 40, 5_000)] {
        let fits = format!("size_of_val(&WORDS) <= {most}");
        let count = format!("Some({})", dp_tables::exact::count(&automaton, n).unwrap());
        let cases = [(&*fits, "true".into()), ("const { WORDS.count(MAX_N) }", count)];
        checks.add(Generator::new(&automaton, n).dense(false).words(n), &cases);
    }
    checks.run();
}

#[test]
fn every_layout_survives_the_known_traps() {
    let mut checks = Checks::new("traps");
    let bits = [(0, 1), (1, 1)];
    let (empty, no_symbols) = (
        Model::new(1, &bits, |_, _| Some(0), |_| false),
        Model::new(1, &[], |_, _| None, |_| true),
    );
    let finite = Model::new(4, &bits, |state, _| (state < 3).then_some(state + 1), |_| true);
    let longest = Model::new(1, &[(0, 1), (1, 64)], |_, _| Some(0), |_| true);
    for model in [&empty, &no_symbols, &finite] {
        checks.add_model(model, 300, 7, 1);
        checks.add_model(model, 1, 1, 7);
    }
    // The table ends before its recurrence starts.
    checks.add_model(&finite, 1, 7, 7);
    checks.add_model(&Model::stairs(), 2, 1_000_000_000, u32::MAX);
    checks.add_model(&Model::stairs(), 3_000, u32::MAX, 1 << 31);
    let expected = format!("{:?}", [&longest.counts(70_000)[70_000] % u32::MAX; 3]);
    checks.add(
        all_tables(Generator::new(&longest.automaton(), 70_000), u32::MAX, 1).dense(false),
        &[("[COMPACT.get(MAX_N).unwrap(), UNBOUNDED.get(MAX_N), RECURRENCE.nth_mod(MAX_N, std::num::NonZero::<u32>::MAX)]", expected)],
    );

    // The first terms pass 2⁶⁴, and with 256 symbols are multiples of it.
    for last in [250, 255] {
        let bytes = Vec::from_iter((0..=last).map(|byte| (byte, 1)));
        let wide = Model::new(13, &bytes, |state, _| Some((state + 1).min(12)), |s| s == 12);
        let (automaton, modulus) = (wide.automaton(), u32::MAX - 4);
        checks.add(
            Generator::new(&automaton, 20).modulus(modulus).compact().recurrence().dense(false),
            &[(
                "[COMPACT.get(20).unwrap(), RECURRENCE.nth_mod(20, MODULUS.try_into().unwrap())]",
                format!("{:?}", [UBig::from(bytes.len()).pow(20) % modulus; 2]),
            )],
        );
    }

    // State 1 overflows, but only a symbol larger than the table leads there.
    let next = |state: usize, symbol: usize| {
        (state == 1 || symbol < 2).then_some(state.max(symbol.min(1)))
    };
    let hidden = Model::new(2, &[(0, 1), (1, u64::MAX), (2, 1)], next, |_| true).automaton();
    checks.add(
        Generator::new(&hidden, 200).width(Width::U32).words(200),
        &[("(COUNTS.get(200), WORDS.rank(200, &[0; 200]))", "(Some(1), Ok(0))".into())],
    );

    // The strings with a one number 2ⁿ − 1, which fills each width exactly.
    let not_all_zero =
        Model::new(2, &bits, |state, bit| Some(state | bit), |state| state == 1).automaton();
    for (width, n, count) in [
        (Width::U32, 32, u32::MAX.into()),
        (Width::U64, 64, u64::MAX.into()),
        (Width::U128, 128, u128::MAX),
    ] {
        let last = "(COUNTS.get(MAX_N), ROWS.get(MAX_N), WORDS.rank(MAX_N, &[1; MAX_N as usize]))";
        let expected = format!("(Some({count}), Some([{count}]), Ok({}))", count - 1);
        checks.add(Generator::new(&not_all_zero, n).width(width).words(n), &[(last, expected)]);
    }
    checks.run();
}

const NAMES: [&str; 4] =
    ["\"]; fn x() {} // \\", "{n} {0}", "two\r\nlines\0\u{2028}", "끝 &amp; \u{202e}*/"];

fn with_names(names: &[&str]) -> dp_tables::Automaton {
    let rule = Rule::new("a \"state\"", *b"\"\\", |&state, _| Some(state), |_| true);
    names.iter().fold(rule, |rule, &name| rule.column(name, |_| true)).explore().unwrap()
}

#[test]
fn a_columns_name_stays_text() {
    let mut checks = Checks::new("names");
    let text = "n | \"]; fn x() {} // \\ | {n} {0} | two\\r\\nlines\\u{0}\\u{2028} | 끝 &amp; \u{202e}*/ | count\n\
                4 |                 16 |      16 |                        16 |          16 |    16";
    checks.add(
        Generator::new(&with_names(&NAMES), 4),
        &[
            ("ROWS.names()", format!("{NAMES:?}")),
            ("ROWS.display(4..=4).unwrap().to_string()", format!("{text:?}")),
        ],
    );
    let long = with_names(&[&"x".repeat(70_000)]);
    checks.add(
        Generator::new(&long, 0),
        &[("ROWS.display(0..=0).unwrap().to_string().len()", (2 * 70_012 + 1).to_string())],
    );
    checks.run();
    insta::assert_snapshot!(with_names(&NAMES).dot().replace(['\u{202e}', '\u{2028}'], ""));
}

#[test]
fn a_label_is_cut_to_what_graphviz_reads() {
    for text in ["x", "\u{9f}", "&", "\u{10ffff}"].map(|text| text.repeat(20_000)) {
        let many_columns = with_names(&[&text[..text.len() / 400]; 400]);
        for automaton in [with_names(&[&text]), many_columns] {
            let dot = automaton.dot();
            assert!(dot.lines().all(|line| line.len() < 16_384) && dot.contains('…'));
        }
    }
}

#[test]
fn a_run_of_symbols_or_of_ways_is_one_edge() {
    let letters = Rule::new((), *b"abcx", |(), _| Some(()), |()| true).explore().unwrap();
    assert!(
        letters.dot().ends_with("0 -> 0 [label=\"'a'-'c'\"];\n    0 -> 0 [label=\"'x'\"];\n}\n")
    );
    assert!(letters.and(&letters).unwrap().dot().contains("0 [label=\"() &amp; ()\""));
    let moves = Rule::moves((), |()| [dp_tables::Move::to(()).ways(7).size(2)], |()| true);
    assert!(moves.explore().unwrap().dot().contains("0 -> 0 [label=\"×7 (size 2)\"];"));
}

#[test]
fn generated_code_raises_no_warning() {
    let source = "//! A user's crate.
        #![no_std]
        #![forbid(unsafe_code, dead_code, unreachable_pub)]
        #![deny(warnings, missing_docs, unused_qualifications, rust_2018_idioms)]
        #![deny(clippy::pedantic, clippy::nursery)]
        /// All public.
        pub mod public { include!(\"all.rs\"); }
        mod unused { include!(\"all.rs\"); }
        mod names { include!(\"names.rs\"); }";
    for edition in [2021, 2024] {
        let name = format!("lints{edition}");
        let folder =
            package(&name, &[("Cargo.toml", &manifest(&name, edition)), ("src/lib.rs", source)]);
        let all = all_tables(Generator::new(rules::sums123(), 10_000), 1_000_000_007, 200);
        all.write_in(folder.join("src"), "all.rs").unwrap();
        Generator::new(&with_names(&NAMES), 3).write_in(folder.join("src"), "names.rs").unwrap();
        cargo(&folder, "clippy --quiet");
    }
}

/// The statics that `generator` leaves out on a 16-bit target.
fn absent_on_16_bits(generator: Generator<'_>) -> Vec<String> {
    let folder = scratch("narrow");
    generator.write_in(&folder, "table.rs").unwrap();
    let source = fs::read_to_string(folder.join("table.rs")).unwrap();
    let absent = source
        .split("\n\n")
        .filter(|item| item.contains("target_pointer_width") && item.contains("pub static"));
    absent
        .map(|item| item.split("static ").nth(1).unwrap().split(':').next().unwrap().into())
        .collect()
}

#[test]
fn only_statics_over_32767_bytes_are_absent_on_16_bits() {
    let one =
        Rule::new((), [0], |(), _| Some(()), |()| true).column("all", |()| true).explore().unwrap();
    let dense = |max_n| absent_on_16_bits(Generator::new(&one, max_n).modulus(7));
    // ROWS also holds a name and a pointer.
    assert_eq!([dense(8189), dense(8190), dense(8191)], [&[][..], &["ROWS"], &["COUNTS", "ROWS"]]);

    let names = Rule::new((), [0], |(), _| Some(()), |()| true).columns(2, |()| Some(0));
    let names = names.explore().unwrap();
    let two_columns = |max_n| absent_on_16_bits(Generator::new(&names, max_n).modulus(7));
    assert_eq!([two_columns(4093), two_columns(4094)], [&[][..], &["ROWS"]]);

    // With one row, each column takes four bytes for its name and four for its count.
    let one_row = |columns| {
        let rule = Rule::new((), [0], |(), _| Some(()), |()| true).columns(columns, |()| None);
        absent_on_16_bits(Generator::new(&rule.explore().unwrap(), 0).modulus(7))
    };
    assert_eq!([one_row(4_095), one_row(4_096)], [&[][..], &["ROWS"]]);

    let two_links = Model::new(1, &[(0, 1), (1, 9_999)], |_, _| Some(0), |_| true).automaton();
    let exact =
        |max_n| absent_on_16_bits(Generator::new(&two_links, 0).unreduced(max_n).words(max_n));
    assert_eq!([exact(2046), exact(2047)], [&[][..], &["UNREDUCED"]]);
    // Cells of two bytes, and 52 more for the links and the fingerprint.
    let words = |max_n| absent_on_16_bits(Generator::new(&two_links, 0).words(max_n));
    assert_eq!([words(16_356), words(16_357)], [&[][..], &["WORDS"]]);
    // Cells of one byte, and 20 more.
    let words = |max_n| absent_on_16_bits(Generator::new(&one, 0).words(max_n));
    assert_eq!([words(32_746), words(32_747)], [&[][..], &["WORDS"]]);

    // 4,097 terms, and 4,094 powers or one more.
    let compact =
        |max_n| absent_on_16_bits(Generator::new(&one, max_n).modulus(7).compact().dense(false));
    assert_eq!([compact(4094 * 4096 - 1), compact(4094 * 4096)], [&[][..], &["COMPACT"]]);

    let of_order = |order| {
        let cycle =
            Model::new(order, &[(0, 1)], |state, _| Some((state + 1) % order), |state| state == 0);
        absent_on_16_bits(all_tables(Generator::new(&cycle.automaton(), 0), 7, 0))
    };
    assert_eq!([of_order(4), of_order(5)], [&[][..], &["UNBOUNDED"]]);
}

#[test]
fn the_same_options_give_the_same_bytes_in_short_lines() {
    let folder = scratch("again");
    all_tables(Generator::new(rules::stairs(), 100), 1_000_000_000, 100)
        .write_in(&folder, "stairs.rs")
        .unwrap();
    for file in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let bytes = fs::read(file.path()).unwrap();
        assert!(
            bytes
                == fs::read(std::path::Path::new(env!("OUT_DIR")).join(file.file_name())).unwrap()
        );
        if file.path().extension().unwrap() == "rs" {
            assert!(
                str::from_utf8(&bytes).unwrap().lines().all(|line| line.len() <= 150),
                "{file:?}"
            );
        }
    }
}

/// A change to this text shows in the diff of every checked-in table.
#[test]
fn module_text_matches_snapshot() {
    let directory = scratch("module text");
    let generator = Generator::new(rules::multiples15(), 24).modulus(1_000_000_007);
    generator.compact().recurrence().words(1).write_in(&directory, "t.rs").unwrap();
    insta::assert_snapshot!(fs::read_to_string(directory.join("t.rs")).unwrap());
}

#[test]
fn wide_rows_continue_on_indented_lines() {
    let directory = scratch("wide rows");
    let counter = Rule::new(0usize, [0], |&n, _| Some((n + 1) % 30), |_| true);
    let counter = counter.columns(30, |&n| Some(n)).explore().unwrap();
    Generator::new(&counter, 1).write_in(&directory, "t.rs").unwrap();
    let source = fs::read_to_string(directory.join("t.rs")).unwrap();
    insta::assert_snapshot!(source[source.find("pub static ROWS").unwrap()..]);
}
