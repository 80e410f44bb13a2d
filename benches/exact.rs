//! `exact::count` beside PARI/GP, which is given the recurrence.

use std::process::Command;

use dp_tables::{Automaton, exact, rules};

use crate::measure::{compare, each, rival, script};

pub fn run() {
    let avoiding = |alphabet, banned| Automaton::pattern(alphabet)?.avoiding(banned);
    let bits = avoiding("[01]*", "11").unwrap();
    let dna = avoiding("[ACGT]*", "AAAA|CCCC|GGGG|TTTT|GAATTC|GGATCC|TATAAT").unwrap();
    let runs = avoiding("[ab]*", "a{60}").unwrap();
    for (name, automaton, ns) in [
        ("stairs", rules::stairs(), &[1_000, 12_345, 100_000, 1_000_000, 10_000_000][..]),
        ("no 11", &bits, &[1_000, 100_000, 10_000_000]),
        ("DNA", &dna, &[1_000, 100_000, 1_000_000]),
        ("no run of 60", &runs, &[1_000, 100_000]),
    ] {
        let recurrence = automaton.recurrence().unwrap();
        let order = recurrence.coefficients().len();
        for &n in ns {
            let runs = (200_000_000 / n as usize / (order * order)).max(1);
            let mut gp = Command::new("gp");
            gp.args(["-q", "-s", "1G"]).arg(rival("nth_term.gp"));
            gp.env("N", n.to_string()).env("RUNS", runs.to_string());
            gp.env("C", format!("{:?}", recurrence.coefficients()));
            gp.env("T", format!("{:?}", recurrence.first_terms()));
            let Some((_, answer)) = script(&mut gp) else {
                return println!("exact: skipped, because PARI/GP's `gp` did not run");
            };
            let count = |&n: &u64| exact::count(automaton, n).unwrap();
            assert_eq!((count(&n) % 1_000_000_007u32).to_string(), answer);
            let name = format!("exact::count {name}, order {order}, {n} / PARI/GP");
            compare(&name, 5, || each(&vec![n; runs], count), || script(&mut gp).unwrap().0);
        }
    }
}
