//! What the crate costs at build time, beside const evaluation and hand-written build scripts.

use std::path::Path;
use std::process::{Command, Stdio};

use crate::measure::{compare, peak_memory, process, rival, scratch};
use crate::package::{INCLUDE, cargo_build, clean_build, ours, package, program};

pub fn dependent() {
    let source = "#![no_std]\npub const X: u32 = dp_tables::sums123::count(10).unwrap();\n";
    let default = package("dependent", &[("src/lib.rs", source)], &ours(&["builtin"]));
    let theirs = package("const-sums", &[("src/lib.rs", include_str!("rivals/const_sums.rs"))], "");
    let clean = |package: &Path| process(&mut clean_build(package));
    compare("clean debug build / const evaluation", 9, || clean(&default), || clean(&theirs));
    let again = |package: &Path| process(&mut cargo_build(package));
    compare("second build / const evaluation", 9, || again(&default), || again(&theirs));

    let both = format!("{}[build-dependencies]\n{}", ours(&[]), ours(&["codegen"]));
    for (name, script, by_hand) in [
        ("million", include_str!("programs/million.rs"), include_str!("rivals/literal_million.rs")),
        ("parts", include_str!("programs/parts.rs"), include_str!("rivals/literal_parts.rs")),
    ] {
        let files = |script| [("build.rs", script), ("src/lib.rs", INCLUDE)];
        let ours = package(name, &files(script), &both);
        let theirs = package(&format!("literal-{name}"), &files(by_hand), "");
        compare(&format!("clean build, {name} / by hand"), 7, || clean(&ours), || clean(&theirs));
        let [ours, theirs] = [ours, theirs].map(|p| peak_memory(&clean_build(&p), Stdio::null()));
        println!("    {ours}; by hand {theirs}");
    }
}

/// Gives the command for a job of `programs/generate.rs`, which writes into `folder`.
fn generate(folder: &Path) -> impl Fn(&str) -> Command {
    let source = include_str!("programs/generate.rs");
    let generate = program("generate", source, &ours(&["codegen"]), false);
    move |job| {
        let mut command = Command::new(&generate);
        command.args(job.split(' ')).arg(folder);
        command
    }
}

pub fn generator() {
    let folder = &scratch("");
    let job = generate(folder);
    let time = |args| process(&mut job(args));

    let textbook = program("textbook", include_str!("rivals/literal_parts.rs"), "", false);
    let by_hand = || process(Command::new(&textbook).env("OUT_DIR", folder).stdout(Stdio::null()));
    compare("parts 1000 1000 / the textbook loop", 15, || time("parts 1000 1000"), by_hand);

    for (large, usual) in [
        ("digits 9 10000000", "digits 9 1000000"),
        ("digits 86 1000000", "digits 9 1000000"),
        ("parts 1000 10000", "parts 1000 1000"),
        ("parts 10000 1000", "parts 1000 1000"),
        ("chain 200000 10", "chain 20000 10"),
        ("compact 2500 1000000", "compact 250 1000000"),
        ("unbounded 2500 0", "unbounded 250 0"),
    ] {
        compare(&format!("{large} / {usual}"), 3, || time(large), || time(usual));
    }
    for args in
        ["digits 9 10000000", "parts 10000 1000", "coins 100 1000000", "exact-coins 100 1000000"]
    {
        println!("{args}: {:.1} s, {}", time(args), peak_memory(&job(args), Stdio::null()));
    }
}

/// Apart from `generator`, because its rival takes minutes.
pub fn interpreter() {
    let folder = &scratch("");
    let job = generate(folder);
    let mut rustc = Command::new("rustc");
    rustc.args(["--edition=2024", "--crate-type=lib", "--emit=metadata", "--out-dir"]).arg(folder);
    rustc.arg(rival("const_abc242c.rs")).stderr(Stdio::null());
    let ours = || process(&mut job("digits 9 1000000"));
    compare("a million counts / const evaluation", 3, ours, || process(&mut rustc));
}

/// rustc's memory on the largest modules that the generator accepts.
pub fn largest() {
    let folder = package("largest", &[("src/lib.rs", "include!(\"table.rs\");")], &ours(&[]));
    let source = folder.join("src");
    let job = generate(&source);
    for args in ["digits 9 10000000", "digits 9 13107199", "words 7500 2", "parts 131071 47"] {
        process(&mut job(args));
        let debug = peak_memory(&clean_build(&folder), Stdio::null());
        let release = peak_memory(clean_build(&folder).arg("--release"), Stdio::null());
        println!("compiling {args}: {debug}; in release {release}");
    }
}
