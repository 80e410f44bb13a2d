//! Unranking beside libfte and plain Rust, and ranges beside a digit DP.

#[path = "rivals/plain_words.rs"]
mod plain;

use std::fs;
use std::process::Command;

use dp_tables::exact::{Codec, UBig};
use dp_tables::{Rule, stairs::WORDS};
use fastrand::Rng;

use self::plain::Moves;
use crate::measure::{compare, each, rival, scratch, script};

/// Words of a sequence of steps. A step is a class of bytes that comes once or, if marked, any
/// number of times; the next step's class takes precedence.
fn sequence(steps: &[(&[u8], bool)]) -> Moves {
    let moves = |at: usize| {
        let target = |byte| match (steps.get(at), steps.get(at + 1)) {
            (Some((_, true)), Some((next, _))) if next.contains(&byte) => Some(at + 2),
            (Some((class, repeats)), _) => {
                class.contains(&byte).then_some(at + usize::from(!repeats))
            }
            _ => None,
        };
        (0..=255).filter_map(|byte| Some((byte, target(byte)?))).collect()
    };
    (0..=steps.len()).map(moves).collect()
}

fn literal(text: &[u8]) -> Vec<(&[u8], bool)> {
    text.chunks(1).map(|byte| (byte, false)).collect()
}

pub fn run() {
    // State d + 1 follows the digit d.
    let follows =
        |state: u8, digit: u8| if state == 0 { digit > 0 } else { state.abs_diff(digit + 1) == 1 };
    let from =
        |state| (0..10).filter(|&d| follows(state, d)).map(|d| (d, usize::from(d) + 1)).collect();
    for n in [30, 100, 1_000, 10_000] {
        unrank("stairs", &(0..=10).map(from).collect(), |state| state > 0, n);
    }

    let lower = b"abcdefghijklmnopqrstuvwxyz0123456789";
    let path = [lower, &b"ABCDEFGHIJKLMNOPQRSTUVWXYZ./"[..]].concat();
    let request =
        sequence(&[literal(b"GET /"), vec![(&path, true)], literal(b" HTTP/1.1")].concat());
    unrank("HTTP", &request, |state| state == request.len() - 1, 512);

    let user = [lower, &b"._"[..]].concat();
    let mut email = sequence(&[
        (&user, false),
        (&user, true),
        (b"@", false),
        (lower, false),
        (lower, true),
        (b".", false),
    ]);
    // State 6 follows the dot, and 7 is the end.
    email.push(Vec::new());
    for &[a, b, c] in [b"com", b"net", b"org"] {
        let first = email.len();
        email[6].push((a, first));
        email.extend([vec![(b, first + 1)], vec![(c, 7)]]);
    }
    unrank("e-mail", &email, |state| state == 7, 256);
    ranges();
}

fn unrank(name: &str, moves: &Moves, accepts: impl Fn(usize) -> bool, len: usize) {
    let step = |&state: &usize, byte| moves[state].iter().find(|m| m.0 == byte).map(|m| m.1);
    let automaton = Rule::new(0, 0..=255, step, |&state| accepts(state)).explore().unwrap();
    let (n, mut rng) = (len as u64, Rng::with_seed(1));
    let codec = Codec::new(&automaton, n).unwrap();
    let count = codec.count(n).unwrap();
    let mut random = || UBig::from_le_bytes(&Vec::from_iter((0..n).map(|_| rng.u8(..))));
    let ranks: &Vec<_> = &(0..600_000 / n).map(|_| random() % &count).collect();
    let words: &Vec<_> = &ranks.iter().map(|rank| codec.unrank(n, rank).unwrap()).collect();

    let accepting = Vec::from_iter((0..moves.len()).map(accepts));
    let (table, word) = (plain::table::<UBig>(moves, &accepting, len), &mut vec![0; len]);
    plain::unrank(moves, &table, ranks[0].clone(), word);
    assert_eq!(*word, words[0]);
    let ours = || each(ranks, |rank| codec.unrank(n, rank));
    let plain = || each(ranks, |rank| plain::unrank(moves, &table, rank.clone(), word));
    let title = |what: &str, rival: &str| format!("{what}, {name} at {n} / {rival}");
    compare(&title("Codec::unrank", "plain Rust"), 7, ours, plain);
    compare(&title("Codec::rank", "unrank"), 7, || each(words, |word| codec.rank(n, word)), ours);

    let mut python = libfte(moves, &accepting, len, ranks);
    let last = String::from_iter(words[words.len() - 1].iter().map(|byte| format!("{byte:02x}")));
    let has_libfte = script(&mut python).inspect(|theirs| assert_eq!(theirs.1, last)).is_some();
    let mut libfte = |what, ours: &dyn Fn() -> f64| match has_libfte {
        true => compare(&title(what, "libfte"), 7, ours, || script(&mut python).unwrap().0),
        false => println!("libfte: skipped, because `python3` has no `fte` 0.4.0"),
    };
    libfte("Codec::unrank", &ours);

    let position = || each(words, |word| codec.position(word));
    compare(&title("Codec::position", "unrank"), 7, position, ours);

    if n <= WORDS.max_n() {
        let ranks: &Vec<u128> = &ranks.iter().map(|rank| rank.try_into().unwrap()).collect();
        let ours = || {
            let mut buffer = [0; 100];
            each(ranks, |&rank| WORDS.unrank(n, rank, &mut buffer).map(|word| word[len / 2]))
        };
        libfte("WORDS.unrank", &ours);
        let table = plain::table::<u128>(moves, &accepting, len);
        let plain = || each(ranks, |&rank| plain::unrank(moves, &table, rank, word));
        compare(&title("WORDS.unrank", "plain Rust"), 21, ours, plain);
        compare(
            &title("WORDS.rank", "unrank"),
            21,
            || each(words, |word| WORDS.rank(n, word)),
            ours,
        );
    }
}

fn libfte(moves: &Moves, accepting: &[bool], len: usize, ranks: &[UBig]) -> Command {
    let mut lines = Vec::new();
    for (state, moves) in moves.iter().enumerate() {
        lines.extend(
            moves.iter().map(|(byte, target)| format!("{state}\t{target}\t{byte}\t{byte}")),
        );
    }
    lines.extend((0..moves.len()).filter(|&state| accepting[state]).map(|state| state.to_string()));
    let files = [scratch("automaton.att"), scratch("ranks.txt")];
    fs::write(&files[0], lines.join("\n")).unwrap();
    fs::write(&files[1], String::from_iter(ranks.iter().map(|rank| format!("{rank}\n")))).unwrap();
    let mut python = Command::new("python3");
    python.arg(rival("libfte.py")).arg(len.to_string()).args(files);
    python
}

/// Random digits leave the automaton at once. A bound that is a word is the worst case.
fn ranges() {
    let mut rng = Rng::with_seed(2);
    for (kind, are_words) in [("random digits", false), ("stair numbers", true)] {
        let mut bound = || match are_words {
            true => WORDS
                .unrank(100, rng.u128(..WORDS.count(100).unwrap()), &mut [0; 100])
                .unwrap()
                .to_vec(),
            false => Vec::from_iter((0..100).map(|at| rng.u8(u8::from(at == 0)..10))),
        };
        let mut pairs = Vec::from_iter((0..3_000).map(|_| [bound(), bound()]));
        pairs.iter_mut().for_each(|pair| pair.sort());
        let ours = |[low, high]: &[Vec<u8>; 2]| WORDS.count_between(low, high).unwrap();
        let theirs = |[low, high]: &[Vec<u8>; 2]| plain::stairs_between(low, high);
        assert!(pairs.iter().all(|pair| ours(pair) == theirs(pair)));
        let name = format!("WORDS.count_between, {kind} / digit DP");
        compare(&name, 21, || each(&pairs, ours), || each(&pairs, theirs));
    }
}
