//! What a reviewer reads when a table changes.

use dp_tables::{Generator, multiples15, rules, stairs, sums123};
use insta::assert_snapshot;

use crate::support::process::scratch;
use crate::support::{each_problem, sha256};

#[test]
fn worked_tables() {
    assert_snapshot!("stairs", stairs::ROWS.display(1..=10).unwrap());
    assert_snapshot!("sums123", sums123::ROWS.display(1..=10).unwrap());
    assert_snapshot!("multiples15", multiples15::ROWS.display(1..=10).unwrap());
}

#[test]
fn counts_alone() {
    assert_snapshot!(stairs::UNREDUCED.display(98..=100).unwrap());
}

#[test]
fn generated_module() {
    let folder = scratch("snapshot");
    let generator = Generator::new(rules::multiples15(), 700).modulus(1_000).dense(false);
    generator
        .compact()
        .unbounded()
        .recurrence()
        .unreduced(30)
        .words(3)
        .write_in(&folder, "a.rs")
        .unwrap();
    Generator::new(rules::sums123(), 4).write_in(&folder, "b.rs").unwrap();
    assert_snapshot!(
        ["a.rs", "b.rs"].map(|name| std::fs::read_to_string(folder.join(name)).unwrap()).concat()
    );
}

#[test]
fn graphs() {
    assert_snapshot!("stairs_graph", rules::stairs().dot());
    assert_snapshot!("sums123_graph", rules::sums123().dot());
    assert_snapshot!("multiples15_graph", rules::multiples15().dot());
}

// ROWS holds pointers.
#[cfg(target_pointer_width = "64")]
#[test]
fn sizes_in_bytes() {
    let mut text = String::new();
    macro_rules! add {
        ($module:ident: $($name:ident)*) => {$(
            text += &format!("{:<24}{:>8}\n", concat!(stringify!($module), "::", stringify!($name)), size_of_val(&$module::$name));
        )*};
        ($($module:ident)*) => {$(add!($module: COUNTS ROWS COMPACT UNBOUNDED RECURRENCE UNREDUCED WORDS);)*};
    }
    add!(stairs sums123 multiples15);
    assert_snapshot!(text);
    assert!(
        size_of_val(&sums123::COMPACT) <= 8 << 10 && size_of_val(&sums123::UNBOUNDED) <= 48 << 10
    );
}

/// A change that shows only at large n names its block here.
#[test]
fn digests_of_whole_tables() {
    let mut text = String::new();
    let mut names = ["stairs", "sums123", "multiples15"].into_iter();
    each_problem!(|module, _, _| {
        let (name, block) =
            (names.next().unwrap(), (module::MAX_N + 1).div_ceil(20).next_multiple_of(10));
        for first in (0..=module::MAX_N).step_by(block as usize) {
            let range = first..=module::MAX_N.min(first + block - 1);
            let digest = sha256(&module::ROWS.display(range.clone()).unwrap().to_string());
            text += &format!("{name} ROWS and COUNTS {range:?}: {digest:.12}\n");
        }
        let range = 0..=module::UNREDUCED.max_n();
        let digest = sha256(&module::UNREDUCED.display(range.clone()).unwrap().to_string());
        text += &format!("{name} UNREDUCED {range:?}: {digest:.12}\n");
    });
    assert_snapshot!(text);
}

/// People store ranks, so this snapshot never changes.
#[test]
fn ranks() {
    let mut text = String::new();
    let mut names = ["stairs", "sums123", "multiples15"].into_iter();
    each_problem!(|module, _, _| {
        let name = names.next().unwrap();
        for n in [5, 20, 70] {
            let count = module::UNREDUCED.get(n).unwrap();
            for rank in [0, count / 3, count - 1] {
                let word = module::WORDS.unrank(n, rank, &mut [0; 70]).unwrap().to_vec();
                text += &format!(
                    "{name} {n} {rank}: {}\n",
                    String::from_iter(word.iter().map(u8::to_string))
                );
            }
        }
    });
    assert_snapshot!(text);
}
