//! The program, timed as a whole process.

use std::fs::{self, File};
use std::io::{self, Read};
use std::process::{Command, Stdio};

use crate::measure::{compare, peak_memory, process, random_ns, rival, scratch, seconds};

const PROGRAM: &str = env!("CARGO_BIN_EXE_dp-tables");

pub fn program(args: &str) -> Command {
    let mut command = Command::new(PROGRAM);
    command.args(args.split(' ')).stdout(Stdio::null());
    command
}

fn queries(count: usize, max_n: u64) -> impl Fn() -> File {
    let path = scratch("queries.txt");
    let lines: String = random_ns(count, max_n).iter().map(|n| format!("{n}\n")).collect();
    fs::write(&path, format!("{count}\n{lines}")).unwrap();
    move || File::open(&path).unwrap()
}

/// The seconds until the command has written `limit` bytes to a pipe, or all that it has.
fn piped(command: &mut Command, limit: u64) -> f64 {
    seconds(|| {
        let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
        let mut out =
            io::BufReader::with_capacity(1 << 16, child.stdout.take().unwrap()).take(limit);
        io::copy(&mut out, &mut io::sink()).unwrap();
        drop(out);
        assert!(child.wait().unwrap().success());
    })
}

pub fn judge() {
    let entry = scratch("judge");
    process(Command::new("cc").arg("-O2").arg(rival("judge.c")).arg("-o").arg(&entry));
    let ours = || program("judge 15990");
    let theirs = || Command::new(&entry);

    for (count, max_n) in [
        (1, 100_000),
        (10_000, 100_000),
        (100_000, 100_000),
        (1_000_000, 100_000),
        (10_000_000, 100_000),
    ] {
        let input = queries(count, max_n);
        let output =
            |mut command: Command| command.stdin(input()).stdout(Stdio::piped()).output().unwrap();
        assert!(output(ours()) == output(theirs()));

        let name = |sink| format!("judge, {count} n to {max_n}, {sink} / C");
        let discarded =
            |mut command: Command| process(command.stdin(input()).stdout(Stdio::null()));
        compare(&name("discarded"), 21, || discarded(ours()), || discarded(theirs()));
        let drained = |mut command: Command| piped(command.stdin(input()), u64::MAX);
        compare(&name("to a pipe"), 21, || drained(ours()), || drained(theirs()));
    }
    for count in [10_000_000, 100_000_000] {
        let input = queries(count, 100_000);
        let time = || process(ours().stdin(input()));
        println!(
            "judge, {count} queries: {:.0} ms, {}",
            time() * 1e3,
            peak_memory(&ours(), input().into())
        );
    }
    let input = queries(1_000_000, u64::MAX);
    println!("judge, 1000000 64-bit n: {:.0} ms", process(ours().stdin(input())) * 1e3);
}

pub fn others() {
    let start_up = || process(&mut program("--version"));
    for args in [
        "count sums123 100_000",
        "count sums123 1e18",
        "count sums123 1e18 --modulus 998244353",
        "count stairs 1e6 --exact",
        "count stairs 1e7 --exact",
        "table stairs --to 100",
        "table sums123 --to 100_000",
        "table sums123 --to 100_000 --format csv",
        "table sums123 --to 100_000 --format json",
        "rank stairs 45656",
        "unrank stairs 1000 1e280",
        "unrank stairs 10_000 1e2800",
        "graph stairs",
        "count re:[ACGT]* 150 --avoiding AAAA|CCCC|GGGG|TTTT|GAATTC",
        "count parts:1,2,3 1e18 --modulus 1e9+7",
        "count coins:1,2,5,10,20,50,100,200 1e18",
        "between stairs 90 1e10000 --exact",
        "sample re:[!-~]* 16 --containing [0-9]",
        "count re:[!-~]* 12..=20 --containing [0-9]",
        "sample re:[A-Z]* 6..=10 --count 1e6",
        "sample re:[A-Z]* 6..=10 --count 1e6 --distinct",
        "sample re:[0-9]* 6 --count 1e6 --distinct",
        "table coins:1,2,5 --to 100_000 --format c",
    ] {
        compare(&format!("{args} / --version"), 11, || process(&mut program(args)), start_up);
    }
    let lines = |name, args| {
        fs::write(scratch(name), program(args).stdout(Stdio::piped()).output().unwrap().stdout)
            .unwrap();
        move || File::open(scratch(name)).unwrap()
    };
    let words = lines("words.txt", "sample stairs 30 --count 1e6");
    let rank = || process(program("rank stairs").stdin(words()));
    let ranks = lines("numbers.txt", "sample re:[1-9][0-9]* 9 --count 1e6");
    let unrank = || process(program("unrank stairs 30").stdin(ranks()));
    compare("rank, a million lines of 30 digits / unrank", 5, rank, unrank);

    // The same number of symbols from words of each length.
    let short_words = || piped(&mut program("list stairs 30"), 100_000_000);
    for args in ["list stairs 100", "list stairs 1000", "list sums123 100"] {
        compare(
            &format!("{args}, 100 MB / list stairs 30"),
            5,
            || piped(&mut program(args), 100_000_000),
            short_words,
        );
    }
    compare(
        "list stairs 100, 1 kB / --version",
        11,
        || piped(&mut program("list stairs 100"), 1000),
        start_up,
    );
}
