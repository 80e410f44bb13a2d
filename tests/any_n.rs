//! `UNBOUNDED` and `RECURRENCE` agree with powers of a transfer matrix.

use std::num::NonZeroU32;

use crate::support::each_problem;
use crate::support::model::Model;

#[test]
fn at_the_edges_and_at_random() {
    let mut rng = fastrand::Rng::with_seed(4);
    each_problem!(|module, _, model| {
        let tabled = [module::MAX_N - 1, module::MAX_N, module::MAX_N + 1];
        let bytes = (1..8).flat_map(|byte| [1 << (8 * byte), (1 << (8 * byte)) + 1]);
        let random = Vec::from_iter((0..12).map(|_| rng.u64(..) >> rng.u32(..16)));
        for n in (0..8).chain(tabled).chain(bytes).chain([u64::MAX]).chain(random) {
            assert_eq!(module::UNBOUNDED.get(n), model.count_mod(n, module::MODULUS), "n = {n}");
            let edge = rng.choice([1, 2, 1 << 30, 1 << 31, u32::MAX - 1, u32::MAX]).unwrap();
            for modulus in [edge, rng.u32(1..)] {
                let term = module::RECURRENCE.nth_mod(n, NonZeroU32::new(modulus).unwrap());
                assert_eq!(term, model.count_mod(n, modulus), "n = {n} modulo {modulus}");
            }
        }
    });
}

/// Sums carry from some modulus on, and every size of modulus must fall on the right side of it.
#[test]
fn for_moduli_of_every_size() {
    let mut rng = fastrand::Rng::with_seed(5);
    each_problem!(|module, _, model| {
        let counts = model.counts(600);
        for _ in 0..2_000 {
            let (n, modulus) = (rng.usize(..=600), (rng.u32(..) >> rng.u32(..3)).max(1));
            let term = module::RECURRENCE.nth_mod(n as u64, NonZeroU32::new(modulus).unwrap());
            assert_eq!(term, &counts[n] % modulus, "n = {n} modulo {modulus}");
        }
    });
}

/// Long sums of products go in blocks, for a modulus up to 2³⁰.
#[test]
fn for_recurrences_of_every_length() {
    let mut rng = fastrand::Rng::with_seed(6);
    for order in 1..=50 {
        let parts = Vec::from_iter((1..=order).filter(|&part| part == order || rng.bool()));
        let symbols = Vec::from_iter(parts.iter().map(|&part| (part, part.into())));
        let model = Model::new(1, &symbols, |_, _| Some(0), |_| true);
        for modulus in [rng.u32(1..=1 << 30), rng.u32(1 << 30..)] {
            let (automaton, counts) = (model.automaton(), model.residues(1_500, modulus));
            // A far n finds the recurrence, and nearer ones then use it.
            automaton.count_mod(u64::MAX, modulus).unwrap();
            for n in 1_480..=1_500 {
                assert_eq!(
                    automaton.count_mod(n, modulus).unwrap(),
                    counts[n as usize],
                    "{parts:?}"
                );
            }
        }
    }
}
