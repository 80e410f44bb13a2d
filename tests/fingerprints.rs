//! A fingerprint depends on the words and their symbols' sizes, and on nothing else.

use std::collections::HashMap;

use dp_tables::{Rule, multiples15, rules, stairs, sums123};

use crate::support::each_problem;
use crate::support::model::Model;

/// People pin these, so this snapshot never changes.
#[test]
fn of_the_built_in_rules() {
    let all = [
        stairs::WORDS.fingerprint(),
        sums123::WORDS.fingerprint(),
        multiples15::WORDS.fingerprint(),
    ];
    insta::assert_snapshot!(all.map(|fingerprint| format!("{fingerprint:#018x}")).join("\n"));
    each_problem!(|module, automaton, model| {
        let both = [automaton.fingerprint().unwrap(), model.automaton().fingerprint().unwrap()];
        assert_eq!(both, [module::WORDS.fingerprint(); 2]);
    });
}

#[test]
fn is_computed_as_the_manual_says() {
    let states: [&[u64]; 4] = [
        &[0, 3, 1, 1, 1, 1, 2, 1, 2, 2, 3, 1, 3, 3],
        &[1, 2, 2, 1, 2, 2, 3, 1, 3, 3],
        &[1, 2, 1, 1, 1, 1, 3, 1, 3, 3],
        &[1, 2, 1, 1, 1, 1, 2, 1, 2, 2],
    ];
    let bytes = states.concat().into_iter().flat_map(u64::to_le_bytes);
    let fnv = bytes.fold(14_695_981_039_346_656_037, |hash: u64, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(1_099_511_628_211)
    });
    assert_eq!(rules::sums123().fingerprint().unwrap(), fnv);
}

/// Two rules of 3 states that differ at all do so on a word of at most 6 symbols.
#[test]
fn is_equal_exactly_when_the_words_are() {
    let mut rng = fastrand::Rng::with_seed(51);
    let (mut by_words, mut by_fingerprint) = (HashMap::new(), HashMap::new());
    for _ in 0..3_000 {
        let (states, accepting) = (rng.usize(1..=3), rng.u8(..));
        let symbols = [(63, rng.u64(1..=2)), (rng.u8(64..=65), 1)];
        let next = |_, _| Some(rng.usize(..=states)).filter(|&target| target < states);
        let model = Model::new(states, &symbols, next, |state| accepting >> state & 1 == 1);
        let short = |n| Vec::from_iter(model.words(n).into_iter().filter(|word| word.len() <= 6));
        let words = Vec::from_iter((0..=12).map(short));
        let fingerprint = model.automaton().fingerprint().unwrap();
        assert_eq!(*by_words.entry(words.clone()).or_insert(fingerprint), fingerprint, "{model:?}");
        assert_eq!(*by_fingerprint.entry(fingerprint).or_insert(words.clone()), words, "{model:?}");
    }
    assert!((300..2_000).contains(&by_words.len()));
}

#[test]
fn does_not_depend_on_where_a_run_of_symbols_is_cut() {
    // Any three bytes from 5 up. The state also says whether the last was below a cut.
    let [plain, cut] = [[0; 3], [70, 130, 250]].map(|cuts: [u8; 3]| {
        let step = |&(len, _, first): &(u32, bool, u8), byte: u8| {
            let first = if len == 0 { byte % 3 } else { first };
            (len < 3).then_some((len + 1, byte < cuts[usize::from(first)], first))
        };
        Rule::new((0, false, 0), 5..=255, step, |state| state.0 == 3).explore().unwrap()
    });
    assert_eq!(plain.fingerprint().unwrap(), cut.fingerprint().unwrap());
}

#[test]
fn tells_apart_rules_whose_counts_are_equal() {
    let [a, b] = [b"GAATTC", b"CTTAAG"].map(|banned| {
        let step = |last: &Vec<u8>, base| {
            let six = [last, &[base][..]].concat();
            (six != banned).then(|| six[six.len().saturating_sub(5)..].to_vec())
        };
        Rule::new(vec![], *b"ACGT", step, |_| true).explore().unwrap()
    });
    assert!(a.rows_mod(50, u32::MAX).unwrap().eq(b.rows_mod(50, u32::MAX).unwrap()));
    assert_ne!(a.fingerprint().unwrap(), b.fingerprint().unwrap());
    assert!(a.and_not(&b).unwrap().words(6).unwrap().eq([b"CTTAAG"]));
}
