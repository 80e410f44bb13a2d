//! A range whose bounds read as numbers counts those numbers, or is rejected.

use dp_tables::lookup::WordError;
use dp_tables::{Automaton, Error, Generator, exact, rules, stairs};

use crate::support::checks::Checks;
use crate::support::process::{output, run};

fn avoid_13(pattern: &str) -> Automaton {
    Automaton::pattern(pattern).unwrap().avoiding("13").unwrap()
}

fn count_without_13(texts: impl Iterator<Item = String>) -> u32 {
    texts.filter(|text| !text.contains("13")).count() as u32
}

#[test]
fn count_between_rejects_bounds_of_two_lengths_if_leading_zeros_are_allowed() {
    let (ascii, numeric) = (avoid_13("[0-9]*"), Automaton::pattern("[\\x00-\\x09]*").unwrap());
    for (automaton, low, high) in [
        (&ascii, &b"1"[..], &b"1000"[..]),
        (&ascii, b"00", b"100"),
        (&ascii, b"007", b"20"),
        (&numeric, &[0], &[1, 0]),
        (&numeric, &[0, 1], &[1, 0, 0]),
    ] {
        assert!(matches!(
            automaton.count_between_mod(low, high, 7),
            Err(Error::LeadingZerosInRange)
        ));
        assert!(matches!(
            exact::count_between(automaton, low, high),
            Err(Error::LeadingZerosInRange)
        ));
    }
    for (automaton, low, high, expected) in [
        (
            &avoid_13("0|[1-9][0-9]*"),
            &b"1"[..],
            &b"1000"[..],
            count_without_13((1..=1000).map(|n| n.to_string())),
        ),
        (&ascii, b"0000", b"9999", count_without_13((0..=9999).map(|n| format!("{n:04}")))),
        (&ascii, b"100", b"20", 0),
        (&ascii, b"", b"09", 21),
        (&ascii, b"\0", b"09", 20),
        (&numeric, &[0, 0], &[0, 0, 9], 110),
    ] {
        assert_eq!(automaton.count_between_mod(low, high, u32::MAX).unwrap(), expected, "{low:?}");
    }
}

#[test]
fn count_between_rejects_a_leading_zero_that_no_word_has() {
    for (low, high) in [(&[0, 0, 7][..], &[1, 2, 0][..]), (&[7], &[0, 2, 0]), (&[0, 0, 7], &[2, 0])]
    {
        assert_eq!(stairs::WORDS.count_between(low, high), Err(WordError::LeadingZeroInBound));
        assert!(matches!(
            rules::stairs().count_between_mod(low, high, 7),
            Err(Error::LeadingZeroInBound)
        ));
    }
    // 7 to 9, the 17 of two digits, and 101.
    assert_eq!(stairs::WORDS.count_between(&[7], &[1, 2, 0]), Ok(21));
    assert_eq!(stairs::WORDS.count_between(&[0, 0, 0], &[1, 2, 0]), Ok(1));
    assert!(avoid_13("0|[1-9][0-9]*").count_between_mod(b"00", b"99", 7).is_err());
}

#[test]
fn generated_words_reject_bounds_of_two_lengths() {
    let mut checks = Checks::new("leading-zeros");
    checks.add(
        Generator::new(&avoid_13("[0-9]*"), 0).words(4),
        &[
            (
                "WORDS.count_between(b\"1\", b\"1000\").unwrap_err()",
                WordError::LeadingZerosInRange.to_string(),
            ),
            ("WORDS.count_between(b\"00\", b\"99\")", "Ok(99)".into()),
        ],
    );
    checks.run();
}

#[test]
fn program_counts_padded_bounds_as_strings_of_their_length() {
    let padded_count = count_without_13((0..=9999).map(|n| format!("{n:04}")));
    assert_eq!(output("between re:[0-9]{4} 0000 9999 --avoiding 13"), format!("{padded_count}\n"));
    assert_eq!(output("between re:[0-9]* 0_07 +012 --containing 0"), "6\n");
    assert_eq!(output("between re:[0-9]* 7 12 --containing 0"), "1\n");
    assert_eq!(output("between re:[0-9]* 1 200 --containing 07"), "1\n");
    assert_eq!(output("between stairs 007 120"), "21\n");
    for bounds in ["0 9999", "007 9999"] {
        let error = run(&format!("between re:[0-9]{{4}} {bounds}"), b"").1.unwrap();
        assert!(error.contains("to 4 digits") && error.contains("--avoiding '^0.'"), "{error}");
    }
    assert_eq!(output("between re:[0-9]{4} 0 9999 --avoiding ^0."), "9000\n");
    assert_eq!(output("between re:[0-9]{4} 1000 9999"), "9000\n");
    assert!(run("between re:[a-z]* 1 2", b"").1.unwrap().contains("has no digit"));
}

#[test]
fn bounds_are_checked_only_if_they_are_numbers_and_the_rule_has_digits() {
    let count = |pattern: &str, low: &[u8], high: &[u8]| {
        Automaton::pattern(pattern).unwrap().count_between_mod(low, high, 1000)
    };
    // The symbol after 9 is a colon.
    assert_eq!(count("[0-9:]*", b":", b"0:").unwrap(), 1 + 11);
    assert_eq!(count("[0-9a]*", b"9", b"0a").unwrap(), 2 + 11);
    assert_eq!(count("[a-c]*", b"1", b"01").unwrap(), 3);
    assert_eq!(count("[a-c]*", &[1], &[0, 1]).unwrap(), 3);
    for pattern in ["[!-~]*", "[1-9]*"] {
        assert!(matches!(
            count(pattern, &[1], &[2]),
            Err(Error::OtherDigits { rule_is_ascii: true })
        ));
    }
    let result = count("[\\x01-\\x09]*", b"1", b"2");
    assert!(matches!(result, Err(Error::OtherDigits { rule_is_ascii: false })));
}
