//! A filter, a product or a class that cannot be meant is rejected, and each hint works.

use dp_tables::{Automaton, Error, Rule, rules};

use crate::support::process::{output, run};

fn compile(pattern: &str) -> Automaton {
    Automaton::pattern(pattern).unwrap()
}

fn count_words(automaton: &Automaton, n: u64) -> u32 {
    automaton.count_mod(n, u32::MAX).unwrap()
}

/// Returns the spellings that an error's hint quotes.
fn get_spellings(result: Result<Automaton, Error>) -> Vec<String> {
    let message = result.unwrap_err().to_string();
    let hint = message.split_once("; write ").unwrap_or_else(|| panic!("{message}")).1;
    hint.split('`').skip(1).step_by(2).map(String::from).collect()
}

#[test]
fn unmatchable_filter_is_rejected_with_a_spelling_that_works() {
    let (stairs, dna, digits) = (rules::stairs(), &compile("[ACGT]*"), &compile("[0-9]*"));
    for (automaton, filter, n, expected) in [
        (stairs, "12", 2, 16),
        (stairs, "7", 2, 13),
        (stairs, "[1-3]{2}", 2, 13),
        (stairs, "[19]\\d", 2, 14),
        (stairs, "9[\\d]", 2, 16),
        (digits, "\\x01\\x02", 2, 99),
        (dna, "gaattc", 6, 4095),
        (dna, "AAAA | CCCC", 6, 4016),
        (dna, "AAAA|  CCCC", 6, 4016),
        (dna, "AAAA |CCCC", 6, 4016),
        (dna, "AAAA\\|CCCC", 6, 4016),
        (dna, "\\(A\\{4\\}\\|CCCC\\)", 6, 4016),
        (dna, "AAAA, CCCC", 6, 4016),
        (dna, "'GAATTC'", 6, 4095),
        (dna, "/GAATTC/", 6, 4095),
    ] {
        let spelling = &get_spellings(automaton.avoiding(filter))[0];
        assert_eq!(get_spellings(automaton.containing(filter))[0], *spelling);
        assert_eq!(get_spellings(automaton.avoiding_all([".", filter]))[0], *spelling);
        assert_eq!(count_words(&automaton.avoiding(spelling).unwrap(), n), expected, "{filter}");
    }
}

#[test]
fn unmatchable_filter_with_no_respelling_lists_the_symbols() {
    for filter in ["x", "a$b", "a\\bb", "(x|y)+a", "[x-z]"] {
        let message = compile("[a-d01\\t]*").avoiding(filter).unwrap_err().to_string();
        assert!(message.contains("which are `[\\x0901a-d]`"), "{message}");
    }
}

#[test]
fn filter_that_can_match_is_accepted_whatever_earlier_filters_removed() {
    let letters = compile("[ab]*");
    let without_a = letters.avoiding("a").unwrap();
    assert_eq!(count_words(&without_a.avoiding("aa").unwrap(), 3), 1);
    assert_eq!(count_words(&without_a.containing("a").unwrap(), 3), 0);
    assert_eq!(count_words(&without_a.avoiding_words(["aa"]).unwrap(), 3), 1);
    for filter in ["a|x", "x*a", "\\ba|a$|ba", "(?x) a | x", "a|\\ x", "a| "] {
        assert_eq!(count_words(&letters.avoiding(filter).unwrap(), 3), 1, "{filter}");
    }
    assert_eq!(count_words(&compile("[a ]*").avoiding("a | a").unwrap(), 3), 2);
    assert_eq!(count_words(&compile("").avoiding("a").unwrap(), 0), 1);
    assert_eq!(count_words(&compile("").avoiding_words(["a"]).unwrap(), 0), 1);
}

#[test]
fn product_with_no_common_symbol_is_rejected() {
    let numeric = &Rule::new((), 0..=9, |(), _| Some(()), |()| true).explore().unwrap();
    let (ascii, letters) = (&compile("[0-9]*"), &compile("[a-z]*"));
    let numeric_pattern = &compile("[\\x00-\\x09]*");
    for (first, second, expected) in [
        (ascii, numeric, true),
        (numeric, ascii, true),
        (ascii, numeric_pattern, true),
        (numeric_pattern, ascii, true),
        (letters, numeric_pattern, false),
        (numeric_pattern, letters, false),
        (letters, ascii, false),
        (ascii, letters, false),
        (letters, numeric, false),
        (numeric, letters, false),
    ] {
        for result in [first.and(second), first.and_not(second)] {
            let error = result.unwrap_err();
            assert!(
                matches!(error, Error::NoCommonSymbol { has_other_digits, .. } if has_other_digits == expected)
            );
            assert_eq!(error.to_string().contains("`[\\x00-\\x09]`"), expected);
        }
    }
    assert_eq!(count_words(&numeric_pattern.and(numeric).unwrap(), 2), 100);
    assert_eq!(count_words(&letters.and_not(&compile("")).unwrap(), 0), 0);
    assert_eq!(count_words(&compile("").and(letters).unwrap(), 0), 1);
    // A product has only the symbols of both operands.
    assert!(compile("[ab]*").and(&compile("[bc]*")).unwrap().avoiding("a").is_err());
}

#[test]
fn malformed_posix_class_is_rejected_with_a_spelling_for_each_meaning() {
    for (class, is_nested, expected) in [
        ("[:digit:]", false, [10, 5]),
        ("[^:digit:]", false, [246, 251]),
        ("[:^digit:]", false, [246, 6]),
        ("[:xdigit]", false, [22, 6]),
        ("[a-f:digit:]", false, [16, 10]),
        ("[:digits:]", true, [10, 6]),
        ("[:DIGIT:]", true, [10, 5]),
        ("[:alnmu:]", true, [62, 6]),
        ("[:whitespace:]", false, [6, 10]),
        ("[upper:]", true, [26, 5]),
        ("[.a.]", true, [1, 2]),
        ("[=a=]", true, [1, 2]),
    ] {
        let enclose = |text: &str| if is_nested { format!("[{text}]") } else { text.to_owned() };
        let spellings = get_spellings(Automaton::pattern(&enclose(class)));
        let counts = spellings.iter().map(|spelling| count_words(&compile(&enclose(spelling)), 1));
        assert_eq!(Vec::from_iter(counts), expected, "{class}: {spellings:?}");
    }
    for (class, expected) in [
        ("[[:digit:]:]", 11),
        ("[:[:digit:]:]", 11),
        ("[:a]", 2),
        ("[::]", 1),
        ("[.a.]", 2),
        ("[[..]]", 1),
    ] {
        assert_eq!(count_words(&compile(class), 1), expected, "{class}");
    }
}

#[test]
fn program_rejects_posix_class_without_brackets() {
    assert!(
        run("count re:[a-z0-9]* 2 --containing [:digit:]", b"")
            .1
            .unwrap()
            .contains("`[[:digit:]]`")
    );
    assert_eq!(
        output("count re:[a-z0-9]* 2 --containing [[:digit:]]"),
        format!("{}\n", 36 * 36 - 26 * 26)
    );
}

#[test]
fn hint_changes_only_the_mistake() {
    let with_spaces = compile("[ 0-9]*");
    assert_eq!(get_spellings(with_spaces.avoiding("\\x01 |\\x02")), ["1 |2"]);
    assert_eq!(get_spellings(rules::stairs().avoiding("1\\D")), ["\\x01\\D"]);
    assert!(get_spellings(rules::stairs().avoiding("1\\w")).is_empty());
    // Without its spaces, the second alternative would match everywhere.
    assert_eq!(count_words(&compile("[ACGT]*").avoiding("A|  ").unwrap(), 2), 9);
}

#[test]
fn word_list_error_mentions_the_kind_of_digits_only_if_that_is_the_cause() {
    let [letters, numeric] = ["[a-z]*", "[\\x00-\\x09]*"].map(compile);
    let mentions_digits = |automaton: &Automaton| {
        automaton.avoiding_words(["12"]).unwrap_err().to_string().contains("numbers 0 to 9")
    };
    assert!(mentions_digits(&numeric) && !mentions_digits(&letters));
}
