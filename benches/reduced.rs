//! Jobs that go from the obvious rule to the answer at run time.

#[path = "rivals/matrix.rs"]
mod matrix;

use dp_tables::exact::Codec;
use dp_tables::{Automaton, Rule};

use crate::measure::{compare, seconds};

pub fn run() {
    let mut rng = fastrand::Rng::with_seed(1);
    for (len, density) in [(10, 0.5), (100, 0.5), (100, 0.05), (250, 0.5)] {
        let mut row = |_| Vec::from_iter((0..len).map(|_| u32::from(rng.f64() < density)));
        let (edges, n) = (&Vec::from_iter((0..len).map(&mut row)), 10u64.pow(18));
        let ours = || {
            let step =
                |&from: &u8, to| (edges[usize::from(from)][usize::from(to)] == 1).then_some(to);
            let walks = Rule::new(0, 0..len, step, |&last| last == len - 1).explore().unwrap();
            walks.count_mod(n, matrix::P).unwrap()
        };
        assert_eq!(ours(), matrix::walks(edges, n));
        let name = format!("walks, {len} vertices, density {density} / matrix squares");
        compare(&name, 21, || seconds(ours), || seconds(|| matrix::walks(edges, n)));
    }

    // The obvious rule may take as long as exploring and reducing it, and twice the hand-made one.
    let count = |automaton: Automaton| Codec::new(&automaton, 150).unwrap().count(150).unwrap();
    assert_eq!(count(dna(false)), count(dna(true)));
    let obvious = || seconds(|| count(dna(false)));
    let hand_made = || seconds(|| count(dna(true)));
    compare("Codec for DNA, obvious / hand-made", 11, obvious, hand_made);
    let allowance = || seconds(|| dna(false).fingerprint()) + 2.0 * hand_made();
    compare("Codec for DNA, obvious / reducing + 2 hand-made", 11, obvious, allowance);
}

/// 150 bases, with three motifs banned and 40–60% G or C. The obvious state holds the last five
/// bases, and the hand-made one only as many as begin a motif.
fn dna(hand_made: bool) -> Automaton {
    const MOTIFS: [&[u8]; 3] = [b"GAATTC", b"GGATCC", b"AAGCTT"];
    let step = |&(last, gc): &([u8; 5], u32), base| {
        let [a, b, c, d, e] = last;
        let mut next = [b, c, d, e, base];
        if hand_made {
            let begins_one =
                |&cut: &usize| MOTIFS.iter().any(|motif| motif.starts_with(&next[cut..]));
            let cut = (0..5).find(begins_one).unwrap_or(5);
            next[..cut].fill(0);
        }
        let gc = gc + u32::from(matches!(base, b'G' | b'C'));
        (gc <= 90 && !MOTIFS.contains(&&[a, b, c, d, e, base][..])).then_some((next, gc))
    };
    Rule::new(([0; 5], 0), *b"ACGT", step, |&(_, gc)| gc >= 60).explore().unwrap()
}
