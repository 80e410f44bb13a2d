//! A pattern's words are those that the `regex` crate matches.

use dp_tables::exact::{self, Codec, UBig};
use dp_tables::{Automaton, Error, Rule};
use fastrand::Rng;
use regex::bytes::Regex;

#[test]
fn cases_that_other_libraries_have_got_wrong() {
    let power = |base: u8, exponent| UBig::from(base).pow(exponent);
    for (pattern, n, count) in [
        ("a|ab", 2, UBig::ONE),
        ("(a|ab|b)*", 10, power(2, 10)),
        ("[0-9]{2}[0-9]{2}", 4, power(10, 4)),
        ("^[a-z]$", 1, 26u8.into()),
        ("^[a-z]$", 3, UBig::ZERO),
        ("^(ab)+$", 3, UBig::ZERO),
        ("(?m)x$\\n^y", 3, UBig::ONE),
        (".", 1, 255u8.into()),
        ("(?s).", 1, 256u32.into()),
        ("a:.+:.+", 7, power(255, 2) * (power(255, 3) - power(254, 3))),
        ("[a-z0-9A-Z]{16}", 16, power(62, 16)),
        ("a|[b-z]", 1, 26u8.into()),
        ("[0-9a-f]{32}", 1_000_000_000, UBig::ZERO),
        ("[a-z]{30,}", 1_000_000, power(26, 1_000_000)),
        ("", 0, UBig::ONE),
        ("\\xFF[\\x80-\\xFF]", 2, 128u8.into()),
        ("(?x) a  # é is only in a comment", 1, UBig::ONE),
    ] {
        assert!(
            exact::count(&Automaton::pattern(pattern).unwrap(), n).unwrap() == count,
            "{pattern}"
        );
    }
}

/// automata-lib gives the same count.
#[test]
fn the_password_policy() {
    let start = Automaton::pattern("[!-~]*").unwrap();
    let classes = ["[a-z]", "[A-Z]", "[0-9]", "[^a-zA-Z0-9]"];
    let policy = classes.iter().fold(start, |policy, class| policy.containing(class).unwrap());
    let count = exact::count(&policy.avoiding("(?i)pass|admin|qwerty|1234").unwrap(), 16);
    assert_eq!(count.unwrap().to_string(), "30583201317872341261151518352896");
}

fn random_pattern(rng: &mut Rng, depth: u32) -> String {
    const ATOMS: [&str; 20] = [
        "a",
        "b",
        "A",
        " ",
        "\\n",
        ".",
        "[ab]",
        "[^a]",
        "\\w",
        "\\s",
        "(?i:a)",
        "^",
        "$",
        "\\b",
        "(?m:^)",
        "",
        "\\B",
        "(?m:$)",
        "\\b{start}",
        "(?mR:$)",
    ];
    if depth == 0 {
        return rng.choice(ATOMS).unwrap().into();
    }
    let [a, b] = [depth - 1, rng.u32(..depth)].map(|depth| random_pattern(rng, depth));
    match rng.u8(..4) {
        0 => format!("({a}|{b})"),
        1 => format!("({a}){}", rng.choice(["*", "+", "?", "*?", "{2}", "{1,3}"]).unwrap()),
        _ => a + &b,
    }
}

#[test]
fn random_patterns_and_filters_match_the_regex_crate() {
    const BYTES: &[u8] = b"\n\r Aab\xff";
    let alphabet = Rule::new((), BYTES.to_vec(), |(), _| Some(()), |()| true).explore().unwrap();
    let (mut rng, mut with_words) = (Rng::with_seed(61), 0);
    for _ in 0..400 {
        let [whole, wanted, banned] = [4, 1, 2].map(|depth| random_pattern(&mut rng, depth));
        let regex = |pattern: &str| Regex::new(&format!("(?-u){pattern}")).unwrap();
        let regexes = [regex(&format!("\\A(?:{whole})\\z")), regex(&wanted), regex(&banned)];
        // The filters then see every byte of `BYTES` as a symbol.
        let unmatched =
            alphabet.and_not(&Automaton::pattern(&format!("(?:{whole})|aaaaa")).unwrap()).unwrap();
        let plain = alphabet.and_not(&unmatched).unwrap();
        let mut cases = vec![(plain.clone(), None)];
        for (filtered, index, keeps) in
            [(plain.containing(&wanted), 1, true), (plain.avoiding(&banned), 2, false)]
        {
            match filtered {
                Ok(automaton) => cases.push((automaton, Some((index, keeps)))),
                Err(error) => {
                    let mut words = (0..=4).flat_map(|n| alphabet.words(n).unwrap());
                    let expected = error.to_string().contains("matches in every word");
                    assert!(
                        words.all(|word| regexes[index].is_match(&word) == expected),
                        "{error}"
                    );
                }
            }
        }
        let mut strings = vec![vec![]];
        for n in 0..=4 {
            let matching = Vec::from_iter(strings.iter().filter(|s| regexes[0].is_match(s)));
            for (automaton, filter) in &cases {
                let passes = |s: &&&Vec<u8>| {
                    filter.is_none_or(|(i, wanted)| regexes[i].is_match(s) == wanted)
                };
                let words =
                    Vec::from_iter(matching.iter().filter(passes).map(|&word| word.clone()));
                assert!(
                    automaton.words(n).unwrap().eq(words.clone()),
                    "{whole:?} {wanted:?} {banned:?}"
                );
                assert_eq!(automaton.count_mod(n, u32::MAX).unwrap() as usize, words.len());
                let codec = Codec::new(automaton, n).unwrap();
                assert!(
                    words
                        .iter()
                        .enumerate()
                        .all(|(rank, word)| codec.rank(n, word) == Ok(rank.into()))
                );
                with_words += usize::from(!words.is_empty());
            }
            strings = strings
                .iter()
                .flat_map(|s| BYTES.iter().map(move |&b| [s, &[b][..]].concat()))
                .collect();
        }
    }
    assert!(with_words > 500, "{with_words}");
}

#[test]
fn a_pattern_and_a_rule_for_the_same_words_have_one_fingerprint() {
    let step = |&(last, run): &(u8, u32), base| {
        let run = if base == last { run + 1 } else { 1 };
        (run <= 3).then_some((base, run))
    };
    let rule = Rule::new((0, 0), *b"TGCA", step, |_| true).explore().unwrap();
    let pattern = Automaton::pattern("[ACGT]*").unwrap().avoiding("AAAA|C{4}|GGGG|TTTT").unwrap();
    assert_eq!(rule.fingerprint().unwrap(), pattern.fingerprint().unwrap());
}

#[test]
fn five_hundred_words_can_be_avoided() {
    let mut rng = Rng::with_seed(62);
    let words = Vec::from_iter(
        (0..500).map(|_| String::from_iter((0..rng.usize(4..10)).map(|_| rng.lowercase()))),
    );
    let clean = Automaton::pattern("[a-z]*")
        .unwrap()
        .avoiding(&format!("(?i)({})", words.join("|").to_uppercase()))
        .unwrap();
    for word in &words {
        for text in [format!("x{word}y"), format!("x{}y", &word[1..])] {
            assert_eq!(
                clean.accepts(text.as_bytes()),
                !words.iter().any(|word| text.contains(word))
            );
        }
    }
}

#[test]
fn refusals() {
    let any = Automaton::pattern(".*").unwrap();
    let patterns = [
        "ab(c",
        "(?=.*[0-9]).*",
        "(.)\\1",
        "\\<a",
        "a{2}+",
        "[!&&?]",
        "[--/]",
        "café",
        "[é]",
        "[a-é]",
        "\\u{e9}",
        "(?u).",
        "(?u:a)",
        "\\p{L}",
        "[ab]*a[ab]{40}",
        "a{1000}{1000}{1000}",
    ];
    let errors = patterns.map(Automaton::pattern).into_iter().chain([
        any.containing("a)|(b"),
        any.avoiding("é"),
        any.avoiding("a|"),
        any.avoiding("a\nb"),
    ]);
    let messages = errors.map(|result| match result {
        Err(Error::Pattern(message)) => message,
        other => panic!("{other:?}"),
    });
    insta::assert_snapshot!(Vec::from_iter(messages).join("\n"));
}
