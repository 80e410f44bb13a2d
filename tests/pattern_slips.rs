//! A pattern that may not mean what its writer meant is refused, and each spelling advised works.

use dp_tables::{Automaton, Error};

use crate::support::process::{output, run};

fn count(pattern: &str, n: u64) -> u32 {
    Automaton::pattern(pattern).unwrap().count_mod(n, u32::MAX).unwrap()
}

fn message(result: Result<Automaton, Error>) -> String {
    match result {
        Err(Error::Pattern(message)) => message,
        other => panic!("not refused as a pattern: {other:?}"),
    }
}

/// The spellings that the refusal of `pattern` advises.
fn advised(pattern: &str) -> Vec<String> {
    let message = message(Automaton::pattern(pattern));
    let advice = message.split_once("; write ").unwrap().1;
    advice.split('`').skip(1).step_by(2).map(String::from).collect()
}

#[test]
fn what_engines_read_differently_gets_a_spelling_for_each_meaning() {
    for (pattern, n, meanings) in [
        ("\\<", 1, [1, 0]),
        ("\\>", 1, [1, 0]),
        ("[A-Z]{2}+", 4, [0, 26 * 26 * 26 * 26]),
        ("[ab]?+", 2, [0, 4]),
        ("[ab]*+", 2, [4, 4]),
        ("[ab]++", 2, [4, 4]),
        ("[!&&?]", 1, [3, 0]),
        ("[+--]", 1, [3, 21]),
        ("[+--/]", 1, [4, 1]),
        ("[a~~b]", 1, [3, 2]),
        ("[&&a]", 1, [2, 5]),
        ("[--/]", 1, [3, 2]),
        ("[^--/]", 1, [253, 254]),
        ("[\\w--.]", 1, [65, 63]),
        ("[a-z&&?]", 1, [28, 0]),
        ("[0-9[a-z&&^aeiou]]", 1, [38, 31]),
    ] {
        let counts = Vec::from_iter(advised(pattern).iter().map(|spelling| count(spelling, n)));
        assert_eq!(counts, meanings, "{pattern}");
    }
}

#[test]
fn a_slip_is_found_in_a_nested_class_too() {
    assert!(message(Automaton::pattern("[a[--/]]")).contains("two dashes"));
}

#[test]
fn what_is_plain_keeps_its_meaning() {
    for (pattern, words) in [
        ("[a-z&&[^aeiou]]", 21),
        ("[0-9--4]", 9),
        ("[\\w--\\d]", 53),
        ("[a-g~~b-h]", 2),
        ("[a-z--[a-c]--x-z]", 20),
        ("[!-~~]", 94),
        ("[-a-]", 2),
        ("[ab]+?", 2),
        ("(?:[ab]{1})+", 2),
        ("\\b{start}[<a]\\b{end}", 1),
        ("\n", 1),
    ] {
        assert_eq!(count(pattern, 1), words, "{pattern}");
    }
}

#[test]
fn the_advice_for_a_character_past_ascii_counts_characters() {
    for (class, characters) in [("[éèa]", 3), ("é", 1), ("[à-ã0-9]", 14), ("[€.^-_\\d]", 14)]
    {
        let pair = format!("{}{{2}}", advised(class)[0]);
        assert_eq!((0..=6).map(|n| count(&pair, n)).sum::<u32>(), characters * characters);
    }
    assert_eq!(advised("[éèa]{2}"), ["(\\xC3\\xA9|\\xC3\\xA8|a)"]);
    assert_eq!(advised("[é\\xFFx-z]"), ["(\\xC3\\xA9|[\\xFF]|[x-z])"]);
    for too_involved in ["[^é]", "[é[a]]", "[a-\u{3ff}]", "[é&&[a]]"] {
        assert!(message(Automaton::pattern(too_involved)).contains("for [éèa]"), "{too_involved}");
    }
}

#[test]
fn a_filter_that_matches_in_every_word_or_holds_a_line_break_is_refused() {
    let capitals = Automaton::pattern("[A-Z]*").unwrap();
    for (filter, cause) in [
        ("FOO|BAR|", "every word"),
        ("(|FOO)", "every word"),
        ("", "every word"),
        ("[0-9]*", "every word"),
        ("^", "every word"),
        ("FOO\nBAR", "line break"),
        ("FOO\r|BAR", "line break"),
        ("[A\n]", "line break"),
    ] {
        let results = [
            capitals.avoiding(filter),
            capitals.containing(filter),
            capitals.avoiding_all(["A", filter]),
        ];
        assert!(results.map(message).iter().all(|text| text.contains(cause)), "{filter:?}");
    }
    // Each word has 4 places. The two can both be there, and so can either twice.
    let clean = 26u32.pow(6) - 2 * 4 * 26u32.pow(3) + 4;
    for filter in ["FOO|BAR", "(?x) FOO\n| BAR\r\n", "FOO|BAR|\\n", "FOO|BAR|^[0-9]*$"] {
        assert_eq!(capitals.avoiding(filter).unwrap().count_mod(6, u32::MAX).unwrap(), clean);
    }
}

#[test]
fn an_options_name_is_never_a_filter() {
    for option in ["--modulus", "--modulus=7", "--exact", "--avoiding", "--seed", "--help", "-h"] {
        for filter in ["--avoiding", "--containing"] {
            let (out, error) = run(&format!("count re:[A-Z]* 6 {filter} {option} 7"), b"");
            assert!(out.is_empty() && error.unwrap().contains("the pattern before it is missing"));
        }
    }
    assert_eq!(output("count re:[-h]* 2 --avoiding [-]h"), "3\n");
    assert_eq!(output("count re:[-a]* 2 --avoiding -- --avoiding -a"), "2\n");
}

#[test]
fn no_repeated_symbol_is_one_small_filter() {
    for symbols in ["0123456789", "0123456789ab"] {
        let repeat = Vec::from_iter(symbols.chars().map(|c| format!("{c}.*{c}"))).join("|");
        let any = Automaton::pattern(&format!("[{symbols}]*")).unwrap();
        let distinct: u32 = (0..6).map(|used| symbols.len() as u32 - used).product();
        for filter in [repeat.clone(), format!("^.*(?:{repeat})")] {
            assert_eq!(any.avoiding(&filter).unwrap().count_mod(6, u32::MAX).unwrap(), distinct);
        }
    }
}

#[test]
fn many_filters_mean_what_each_does_alone() {
    let filters = ["(?i)ab", "(?x) c c # no | here", "^(?<x>b)", "(?<x>A)$"];
    let any = Automaton::pattern("[a-cA-C]*").unwrap();
    let in_turn = filters.iter().fold(any.clone(), |kept, filter| kept.avoiding(filter).unwrap());
    assert_eq!(
        any.avoiding_all(filters).unwrap().fingerprint().unwrap(),
        in_turn.fingerprint().unwrap()
    );
    assert_eq!(
        any.avoiding_all([""; 0]).unwrap().fingerprint().unwrap(),
        any.fingerprint().unwrap()
    );
}

#[test]
fn what_is_too_large_is_refused_in_terms_of_patterns() {
    assert!(message(Automaton::pattern("(\\w+ ?){1,1000}")).contains("counted repetitions"));
    let [a, b] = [1601, 1607].map(|len| Automaton::pattern(&format!("(a{{{len}}})*")).unwrap());
    let error = a.and(&b).unwrap_err();
    assert!(matches!(error, Error::ProductTooLarge) && error.to_string().contains("patterns"));
}
