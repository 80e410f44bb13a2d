//! What people stored with 0.1 and 0.2 still means the same: ranks, `display` text and fingerprints.
//! Each expected value here is what that release gave for this same code, so none may ever change.
//! `snapshots.rs` and `fingerprints.rs` pin the built-in tables.

use dp_tables::exact::Codec;
use dp_tables::{Automaton, Generator, Move, Rule, Width};

use crate::support::checks::Checks;
use crate::support::model::Model;
use crate::support::sha256;

/// A rule that depends on no generator of random numbers.
fn model(seed: u64) -> Model {
    let mix = |value: usize| {
        ((seed * 1000 + value as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40) as usize
    };
    let symbols =
        [7, 8, 9, 10, 200].map(|symbol| (symbol, 1 + (mix(symbol.into()) % 5 / 4) as u64));
    let next =
        |state: usize, symbol: usize| Some(mix(state * 31 + symbol / 2) % 8).filter(|&to| to < 6);
    Model::new(6, &symbols, next, |state| mix(900 + state) % 3 == 0)
}

#[test]
fn random_rules_keep_the_ranks_of_0_1() {
    let mut text = String::new();
    for seed in 0..300u64 {
        let codec = Codec::new(&model(seed).automaton(), 90).unwrap();
        for (n, part) in [(6, 2u8), (20, 3), (90, 7)] {
            let rank = codec.count(n).unwrap() / part;
            text += &format!("{rank} {:?}\n", codec.unrank(n, &rank).ok());
        }
    }
    assert!(text.matches("Some").count() > 500);
    assert_eq!(sha256(&text), "f80161b873d8a82c5abdf14196e6e82eefcf698ff929865ceba904516d2d93da");
}

#[test]
fn rules_and_patterns_keep_the_fingerprints_and_places_of_0_2() {
    let mut automata = Vec::from_iter((0..300).map(|seed| model(seed).automaton()));
    for pattern in [
        "[!-~]*",
        "(?i)[a-f]{2,}(-\\d+)*",
        "(a|ab|[^a]b)*",
        "(?m)(^\\w+\\b ?$\\n?)+",
        "[a-z&&[^aeiou]]+",
    ] {
        let whole = Automaton::pattern(pattern).unwrap();
        for filter in ["[0-9]", "(?i)pass|admin|ba", "^.b|b.$", "\\bb", "b.*b|c.*c|d.*d"] {
            // A filter that cannot match is rejected, and the same words come from a product.
            let matching = Automaton::pattern(&format!("(?s:.*)(?:{filter})(?s:.*)")).unwrap();
            automata.push(whole.containing(filter).or_else(|_| whole.and(&matching)).unwrap());
            automata.push(whole.avoiding(filter).or_else(|_| whole.and_not(&matching)).unwrap());
        }
    }
    let mut text = String::new();
    for automaton in automata {
        let word = Codec::new(&automaton, 30).unwrap().nth(&1_234_567u32.into()).ok();
        text += &format!("{:x} {word:?}\n", automaton.fingerprint().unwrap());
    }
    assert!(text.matches("Some").count() > 200);
    assert_eq!(sha256(&text), "b3c64f494c9685b5d712ca581dc63ffbf2ac9a1881882199a9abce1b2c077402");
}

#[test]
fn a_table_keeps_the_display_text_of_0_2() {
    let moves = |&parts: &usize| {
        (1..=3)
            .filter(move |_| parts < 40)
            .map(move |part| Move::to(parts + 1).size(part).ways(part))
    };
    let rule = Rule::moves(0, moves, |_| true).column("an even\tnumber", |parts| parts % 2 == 0);
    let sums = rule.columns(3, |&parts| Some(parts % 3)).explore().unwrap();
    let mut checks = Checks::new("promises");
    let text = [
        " n | an even\\tnumber |    0 |   1 |    2 | count",
        " 9 |             668 |  368 | 417 |  546 |  1331",
        "10 |            1556 | 1113 | 857 | 1188 |  3158",
    ]
    .join("\n");
    checks.add(
        Generator::new(&sums, 12).width(Width::U128),
        &[("ROWS.display(9..=10).unwrap().to_string()", format!("{text:?}"))],
    );
    checks.run();
}
