//! A word list bans literal words in any case, however its file was saved.

use std::fs;

use dp_tables::{Automaton, Error, Limit, rules};
use fastrand::Rng;

use crate::support::process::{run, scratch};

#[test]
fn random_lists_match_a_search_for_each_word() {
    const BYTES: &[u8] = b"*.ABab\xff";
    let (any, mut rng) = (Automaton::pattern("[*.ABab\\xFF]*").unwrap(), Rng::with_seed(71));
    let all = Vec::from_iter(any.words(4).unwrap());
    for _ in 0..100 {
        let mut list = vec![Vec::new(); rng.usize(1..8)];
        for word in &mut list {
            word.extend((0..rng.usize(1..=4)).map(|_| BYTES[rng.usize(..BYTES.len())]));
        }
        let holds = |text: &[u8], word: &[u8]| {
            text.windows(word.len()).any(|part| part.eq_ignore_ascii_case(word))
        };
        let clean = all.iter().filter(|text| !list.iter().any(|word| holds(text, word)));
        assert!(
            any.avoiding_words(&list).unwrap().words(4).unwrap().eq(clean.cloned()),
            "{list:?}"
        );
    }
}

/// Each word has 4 places among 6 letters. The two can both be there, and so can either twice.
const WITHOUT_FOO_OR_BAR: u32 = 26u32.pow(6) - 2 * 4 * 26u32.pow(3) + 4;
const UNTIDY: [&str; 5] = [
    "foo\nbar\n",
    "\u{feff}FOO\r\nBar\r\n",
    "foo\rbar",
    "\n foo\t\n \n\u{a0}bar \n\n",
    "bar\nfoo\nfoo",
];

#[test]
fn untidy_text_gives_the_same_words() {
    let capitals = Automaton::pattern("[A-Z]*").unwrap();
    for text in UNTIDY {
        for clean in [capitals.avoiding_words(text.lines()), capitals.avoiding_words([text])] {
            assert_eq!(clean.unwrap().count_mod(6, u32::MAX).unwrap(), WITHOUT_FOO_OR_BAR);
        }
    }
    let spaced = Automaton::pattern("[a ]*").unwrap().avoiding_words([" a a "]).unwrap();
    assert!(spaced.accepts(b" aa ") && !spaced.accepts(b"a a"));
}

#[test]
fn the_program_reads_files_as_people_save_them() {
    let folder = scratch("word lists");
    let count = |files: &[&[u8]]| {
        let mut args = String::from("count|re:[A-Z]*|6");
        for (index, bytes) in files.iter().enumerate() {
            let path = folder.join(index.to_string());
            fs::write(&path, bytes).unwrap();
            args += &format!("|--avoiding-file|{}", path.display());
        }
        run(&args, b"")
    };
    let utf16 = Vec::from_iter(UNTIDY[1].encode_utf16().flat_map(u16::to_le_bytes));
    let expected = (format!("{WITHOUT_FOO_OR_BAR}\n"), None);
    for file in UNTIDY.map(str::as_bytes).into_iter().chain([&*utf16]) {
        assert_eq!(count(&[file]), expected, "{}", file.escape_ascii());
    }
    assert_eq!(count(&[b"foo", b"bar"]), expected);

    assert!(count(&[&utf16[2..]]).1.unwrap().contains("contains a zero byte"));
    assert!(count(&[b"foo", b"", b"bar"]).1.unwrap().contains("1: the word list is empty"));
    assert!(count(&[b"foo", b"\r\n\r\nbar,baz"]).1.unwrap().contains("1: line 3 of the word list"));
    let missing = run("count re:a 1 --avoiding-file nowhere.txt", b"").1.unwrap();
    assert!(missing.contains("nowhere.txt"), "{missing}");
}

fn get_rejection(pattern: &str, text: &str) -> String {
    let automaton = Automaton::pattern(pattern).unwrap();
    let message = automaton.avoiding_words([text]).unwrap_err().to_string();
    assert_eq!(automaton.avoiding_words(text.lines()).unwrap_err().to_string(), message);
    message
}

#[test]
fn avoiding_words_rejects_other_formats() {
    let lfs_pointer = "version https://git-lfs.github.com/spec/v1\noid sha256:4d7a\nsize 8\n";
    for (text, expected) in [
        ("bad,ugh", "line 1 of the word list, `bad,ugh`, contains a comma"),
        ("bad;ugh", "contains a semicolon"),
        ("word\n\n\"bad\"\n\"ugh\"", "line 3 of the word list, `\"bad\"`, contains a double quote"),
        ("bad,\r\nugh", "line 1 "),
        ("bad\r\nugh\t2\r\n", "line 2 of the word list, `ugh\t2`, contains a tab"),
        ("[\"bad\", \"ugh\"]", "line 1 "),
        (lfs_pointer, "no word of the list"),
        ("", "is empty"),
        (" \n\n", "is empty"),
    ] {
        let message = get_rejection("[a-z]*", text);
        assert!(message.contains(expected), "{message}");
    }
    let message = rules::stairs().avoiding_words(["12"]).unwrap_err().to_string();
    assert!(message.contains(r#"write 12 as b"\x01\x02""#), "{message}");
    assert_eq!(
        rules::stairs().avoiding_words([b"\x01\x02"]).unwrap().count_mod(2, 99).unwrap(),
        16
    );
}

#[test]
fn avoiding_words_rejects_other_formats_whose_delimiters_are_symbols() {
    for (text, expected) in [
        ("[\"bad\",\"ugh\"]", "JSON"),
        ("[\n  \"bad\",\n  \"ugh\"\n]\n", "JSON"),
        ("\"bad\"\n\"ugh\"\n", "CSV"),
        ("bad,\nugh,\n", "CSV"),
        ("bad;\nugh;\nyuck", "CSV"),
    ] {
        assert!(
            get_rejection("[!-~]*", text).contains(&format!("looks like {expected}")),
            "{text}"
        );
    }
    let printable = Automaton::pattern("[!-~]*").unwrap();
    for text in ["a,b", "a,b\nc,\n\"d\"", "a,b\nc,", "[x]\na,b\n[y]", "[\"x\"\na,b", "a,b\n\"x\"]"]
    {
        assert!(!printable.avoiding_words([text]).unwrap().accepts(b"a,b"), "{text}");
    }
}

#[test]
fn avoiding_words_ignores_entries_that_cannot_occur() {
    let letters = Automaton::pattern("[a-z]*").unwrap();
    let clean = letters.avoiding_words(["bad", "two words", "d'oh", "ugh", "café"]).unwrap();
    assert_eq!(clean.count_mod(6, u32::MAX).unwrap(), WITHOUT_FOO_OR_BAR);
}

#[test]
fn avoiding_words_limits_the_list_in_words() {
    let digits = Automaton::pattern("[0-9]*").unwrap();
    let numbers = (0u64..).map(|number| format!("{number:05}"));
    let clean = digits.avoiding_words(numbers.clone().take(50_000)).unwrap();
    assert_eq!(clean.count_mod(5, u32::MAX).unwrap(), 50_000);
    assert!(matches!(digits.avoiding_words(numbers), Err(Error::PastLimit(Limit::ListedWords))));
}

#[test]
fn avoiding_words_rejects_a_word_with_too_many_transitions() {
    let any = Automaton::pattern("[\\x80-\\xFF]*").unwrap();
    // Each of its prefixes is a state, with a transition for each of 128 bytes.
    let long_word = Vec::from_iter((0x80..=0xff).cycle().take(140_000));
    let message = any.avoiding_words([&long_word[..], b"\x80\x80"]).unwrap_err().to_string();
    assert!(message.contains("remove the list's longest words"), "{message}");
    assert_eq!(
        any.avoiding_words([b"\x80\x80"]).unwrap().count_mod(2, u32::MAX).unwrap(),
        128 * 128 - 1
    );
}
