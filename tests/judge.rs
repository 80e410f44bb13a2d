//! `judge` reads input as people really supply it.

use std::io::{BufRead, BufReader, Read, Write};

use crate::support::model::Model;
use crate::support::process::{program, run};

fn judge(input: impl AsRef<[u8]>) -> (String, Option<String>) {
    run("judge 15990", input.as_ref())
}

fn answers(ns: &[u64]) -> String {
    let (model, modulus) = (Model::sums123(), 1_000_000_009);
    let near = model.residues(100_050, modulus);
    let count =
        |n: u64| near.get(n as usize).copied().unwrap_or_else(|| model.count_mod(n, modulus));
    ns.iter().map(|&n| format!("{}\n", count(n))).collect()
}

#[test]
fn official_samples() {
    assert_eq!(run("judge 10844", b"2\n"), ("17\n".into(), None));
    assert_eq!(run("judge 20500", b"1515"), ("939178250\n".into(), None));
    assert_eq!(run("judge sums123", b"3\n4\n7\n10\n"), ("3\n9\n27\n".into(), None));
}

#[test]
fn untidy_input_gives_the_same_answers() {
    let marked = "\u{feff}3\r\n4\r\n7\r\n10\r\n";
    let utf16 = |bytes: fn(u16) -> [u8; 2]| Vec::from_iter(marked.encode_utf16().flat_map(bytes));
    let texts = [
        marked,
        "3 \n 4\n7\t\n10",
        "\n3\n\n4\n7\n10\n\n",
        "3 4 7 10",
        "3 4\n7\n10\n",
        "3\r4\r7\r10\r",
        "3\n+004\n0_7\n1e1\n",
        "3\u{a0}\n4\u{3000}7\u{c}000000000010\n",
    ];
    for input in
        texts.map(Vec::from).into_iter().chain([utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)])
    {
        assert_eq!(judge(&input), ("3\n9\n27\n".into(), None), "{}", input.escape_ascii());
    }
    assert_eq!(judge("1\n0\n"), ("0\n".into(), None));
    assert_eq!(judge("0\n"), (String::new(), None));
}

#[test]
fn bad_input_keeps_the_answers_before_it() {
    let mut errors = String::new();
    for (problem, input, answered) in [
        ("15990", &b"3\n4\n7\n"[..], "3\n9\n"),
        ("15990", b"1\n", ""),
        ("15990", b"1\n4\n7\n", "3\n"),
        ("15990", b"2\n4\nabc\n", "3\n"),
        ("15990", b"2\n4\n-1\n", "3\n"),
        ("15990", b"2\n4\n4.5\n", "3\n"),
        ("15990", b"2\n4\n1,000\n", "3\n"),
        ("15990", b"2\n4\n\xff\x1b7\n", "3\n"),
        ("15990", &[b'x'; 41], ""),
        ("15990", b"1\n18446744073709551616\n", ""),
        ("15990", b"18446744073709551615\n4\n", "3\n"),
        ("15990", b"", ""),
        ("10844", b" \n", ""),
        ("10844", b"5\n6\n", "116\n"),
    ] {
        let (out, error) = run(&format!("judge {problem}"), input);
        assert_eq!(out, answered);
        errors += &format!("{}\n    {}", input.escape_ascii(), error.unwrap());
    }
    insta::assert_snapshot!(errors);
}

#[test]
fn an_endless_value_is_refused_without_being_read() {
    let mut child = program("judge 15990").spawn().unwrap();
    let mut endless = b"2\n4\n".chain(std::io::repeat(b'0').take(100_000_000));
    assert!(std::io::copy(&mut endless, &mut child.stdin.take().unwrap()).is_err());
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.stdout, b"3\n");
    assert_eq!(
        output.stderr,
        b"error: line 3: a value is too long: it must be under 262144 bytes\n"
    );
}

#[cfg(target_os = "linux")]
#[test]
fn input_that_cannot_be_read_is_an_error() {
    let output = program("judge 15990").stdin(std::fs::File::open("/").unwrap()).output().unwrap();
    assert!(output.stderr.starts_with(b"error: cannot read the input: Is a directory"));
}

/// Long enough for many values that straddle two reads.
#[test]
fn long_input_is_answered_in_order_and_its_errors_are_placed() {
    let mut rng = fastrand::Rng::with_seed(12);
    let mut ns = Vec::from_iter((0..200_000).map(|_| rng.u64(..=100_050)));
    (ns[120_000], ns[199_000]) = (u64::MAX, 9_999_999);
    let (lines, expected) =
        (String::from_iter(ns.iter().map(|n| format!("{n}\r\n"))), answers(&ns));
    for (announced, tail, error) in [
        (200_000, "", None),
        (200_000, "5", Some("error: line 200002: more values than the 200000 announced\n")),
        (200_001, "", Some("error: 200001 values were announced and 200000 found\n")),
    ] {
        let (out, found) = judge(format!("{announced}\r\n{lines}{tail}"));
        assert!(out == expected);
        assert_eq!(found.as_deref(), error);
    }
}

#[test]
fn each_answer_comes_before_the_next_line_is_needed() {
    for announced in [3, 2_000_000] {
        let mut child = program("judge 15990").spawn().unwrap();
        let mut input = child.stdin.take().unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
        writeln!(input, "{announced}").unwrap();
        // A value may arrive in pieces.
        for (text, answer) in [("4\n", "3"), ("7\n1", "9"), ("0\n", "27")] {
            input.write_all(text.as_bytes()).unwrap();
            assert_eq!(lines.next().unwrap().unwrap(), answer);
        }
        drop(input);
        assert_eq!(child.wait().unwrap().success(), announced == 3);
    }
}

#[test]
fn a_blank_is_the_same_at_every_size() {
    for blank in ["\u{b}", "\u{85}", "\u{a0}", "\u{3000}"] {
        let (out, error) = judge(format!("200000{blank}{}", format!("10{blank}").repeat(200_000)));
        assert!(out == "27\n".repeat(200_000) && error.is_none(), "{blank:?}: {error:?}");
    }
}
