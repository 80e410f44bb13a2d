//! `rank` and `unrank` read one item a line, as people really save them.

use std::io::{BufRead, BufReader, Read, Write};

use crate::support::model::Model;
use crate::support::process::{program, run};

#[test]
fn every_word_and_rank_round_trips() {
    let model = Model::stairs();
    let text = |word: &Vec<u8>| String::from_iter(word.iter().map(u8::to_string)) + "\n";
    let words = |n| String::from_iter(model.words(n).iter().map(text));
    let ranks = |n| String::from_iter((0..model.words(n).len()).map(|rank| format!("{rank}\n")));
    let sizes = [1, 8, 9, 3, 14];
    assert_eq!(
        run("rank stairs", sizes.map(words).concat().as_bytes()),
        (sizes.map(ranks).concat(), None)
    );
    assert_eq!(run("unrank stairs 14", ranks(14).as_bytes()), (words(14), None));
}

#[test]
fn untidy_files_give_the_same_answers() {
    for (command, [a, b], answers) in [
        ("rank sums123", ["1 + 3", "3+1"], "1\n2\n"),
        ("unrank sums123 4", ["+01", "2"], "1+3\n3+1\n"),
    ] {
        let marked = format!("\u{feff}{a}\r\n{b}\r\n");
        let utf16 = Vec::from_iter(marked.encode_utf16().flat_map(u16::to_le_bytes));
        let texts = [marked, format!("{a}\r{b}"), format!("\n {a}\t\n \n\u{a0}{b} \n\n")];
        for input in texts.map(Vec::from).into_iter().chain([utf16]) {
            assert_eq!(run(command, &input), (answers.into(), None), "{}", input.escape_ascii());
        }
        assert_eq!(run(command, b""), (String::new(), None));
    }
}

#[test]
fn blanks_in_a_patterns_word_are_part_of_it() {
    assert_eq!(run("rank|re:[ a]*", b"  \r\n a\n\na \naa").0, "0\n1\n2\n3\n");
    assert_eq!(run("rank|re:[ab]+", b"b\n \nab\n").0, "1\n1\n");
    assert_eq!(run("rank|re:(?s).", b"\xff\n").0, "255\n");
    assert_eq!(run("unrank|re:[ a]*|2", b"1\n2\n").0, " a\na \n");
}

#[test]
fn a_bad_line_is_named_after_the_answers_before_it() {
    let mut errors = String::new();
    for (command, input, answered) in [
        ("rank stairs", "10\r\n\r\n11\r\n12", "0\n"),
        ("rank stairs", "10\r\r1x", "0\n"),
        ("rank re:[ab]+", "b\n\nb \n", "1\n"),
        ("unrank stairs 2", "0\n17\n", "10\n"),
        ("unrank stairs 2", "0\n1 2\n", "10\n"),
    ] {
        let (out, error) = run(command, input.as_bytes());
        assert_eq!(out, answered);
        errors += &format!("{command}: {}\n    {}", input.escape_default(), error.unwrap());
    }
    insta::assert_snapshot!(errors);
}

#[test]
fn an_endless_line_is_refused_without_being_read() {
    let mut child = program("rank stairs").spawn().unwrap();
    let mut endless = b"12\n".chain(std::io::repeat(b'1').take(100_000_000));
    assert!(std::io::copy(&mut endless, &mut child.stdin.take().unwrap()).is_err());
    let output = child.wait_with_output().unwrap();
    assert_eq!(
        (&*output.stdout, &*output.stderr),
        (&b"1\n"[..], &b"error: line 2: longer than 4194304 bytes\n"[..])
    );
}

#[test]
fn each_answer_comes_before_the_next_line_is_needed() {
    let mut child = program("rank stairs").spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    for (text, answer) in [("121\n2", "1"), ("1\r\n", "2")] {
        input.write_all(text.as_bytes()).unwrap();
        assert_eq!(lines.next().unwrap().unwrap(), answer);
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}
