//! Each mistake in a `Table` fails a release build, names its cell, and writes nothing.

use std::panic::catch_unwind;
use std::{fs, slice};

use dp_tables::{Axis, Error, Integer, Residue, Table};

use crate::support::process::{ROOT, cargo, cargo_error, package, scratch};

/// A build script that makes the mistake that the file `mistake.txt` names.
const BUILD_SCRIPT: &str = r#"use dp_tables::{Axis, Error, Integer, Residue, Table};
fn main() -> Result<(), Error> {
    let grid = || [Axis::new("n", 0..=40), Axis::new("k", 0..=3)];
    let powers = |base: i64| Table::<Integer, _>::compute_values(grid(), move |_, [n, k]| Integer::from(base).pow(n * k));
    let named = |a, b| Table::compute_values([Axis::new(a, 0..=1), Axis::new(b, 0..=1)], |_, _| 0.0).map(drop);
    let (directory, name) = ("generated", "table.rs");
    match &*std::fs::read_to_string("mistake.txt").unwrap() {
        "too large" => powers(2)?.write_module_in::<u32>(directory, name),
        "negative" => powers(-1)?.write_module_in::<u64>(directory, name),
        "overflowed" => powers(3)?.write_module_in::<u128>(directory, name),
        "no common type" => Table::<Integer, _>::compute_values(grid(), |_, [n, _]| if n == 7 { u128::MAX.into() } else { (-n).into() })?.write_module_in::<i128>(directory, name),
        "NaN" => Table::compute_values(grid(), |_, [n, k]| (20.0 - (n * k) as f64).sqrt())?.write_module_in::<f64>(directory, name),
        "infinite" => Table::compute_values(grid(), |_, [n, k]| -1.0 / (n - k - 2) as f64)?.write_module_in::<f64>(directory, name),
        "infinite as f32" => Table::compute_values(grid(), |_, [n, _]| 10f64.powi(n as i32))?.write_module_in::<f32>(directory, name),
        "narrow residue" => Table::<Residue<257>, _>::compute_values(grid(), |_, _| 1.into())?.write_module_in::<u8>(directory, name),
        "outside" => Table::<Integer, _>::compute_values(grid(), |table, [n, k]| if n < 21 { 1.into() } else { table[[n - 1, k + 1]] }).map(drop),
        "removed" => { let table = powers(1)?.retain_cells(|[n, k], _| k <= n); Table::compute_values(grid(), |_, [_, k]| table[[2, k]]).map(drop) }
        "uncomputed index" => Table::<Integer, _>::compute_values(grid(), |table, [n, k]| table[[n + 1, k]]).map(drop),
        "uncomputed get_value" => Table::<Integer, _>::compute_values([Axis::new("n", 0..=9), Axis::new("k", 0..=3).reverse_order()], |table, [n, k]| table.get_value([n, k - 1]).unwrap_or_default()).map(drop),
        "itself" => Table::<Integer, _>::compute_values(grid(), |table, index| table[index]).map(drop),
        "division" => Table::compute_values(grid(), |_, [n, k]| Integer::from(n) / (63 - n * k)).map(drop),
        "remainder" => Table::compute_values(grid(), |_, [n, k]| Integer::from(n) % (63 - n * k)).map(drop),
        "no inverse" => Table::compute_values(grid(), |_, [n, k]| Residue::<12>::from(n) / (k + 1)).map(drop),
        "negative exponent" => Table::compute_values(grid(), |_, [n, k]| Integer::from(n).pow(k - n)).map(drop),
        "comparison" => { let table = powers(3)?; Table::<Integer, _>::compute_values(grid(), |_, index| (table[index] > 5).into()).map(drop) }
        "minimum" => { let table = powers(3)?; Table::compute_values(grid(), |_, index| table[index].min(5.into())).map(drop) }
        "empty axis" => Table::compute_values([Axis::new("n", std::ops::RangeInclusive::new(9, 0))], |_, _| 0.0).map(drop),
        "repeated name" => named("n", "N"),
        "keyword" => named("n", "Self"),
        "no identifier" => named("n: u8) {} //", "k"),
        "too many cells" => Table::compute_values([Axis::new("n", 0..=99_999), Axis::new("k", 1..=1000)], |_, _| 0.0).map(drop),
        "progmem" => powers(1)?.set_link_section(".progmem.data").write_module_in::<u8>(directory, name),
        _ => powers(3)?.retain_cells(|_, value| u64::try_from(value).is_ok()).write_module_in::<u64>(directory, name),
    }
}
"#;

#[test]
fn mistakes_fail_a_release_build() {
    let manifest = format!(
        "[workspace]\n[package]\nname = \"mistakes\"\nedition = \"2024\"\n[build-dependencies]\n\
         dp-tables = {{ path = {ROOT:?}, default-features = false, features = [\"table\"] }}\n"
    );
    let root = package(
        "mistakes",
        &[("Cargo.toml", &manifest), ("build.rs", BUILD_SCRIPT), ("src/lib.rs", "")],
    );
    let output_directory = root.join("generated");
    fs::create_dir(&output_directory).unwrap();
    let mut messages = String::new();
    for mistake in
        BUILD_SCRIPT.lines().filter_map(|line| line.trim().strip_prefix('"')?.split('"').next())
    {
        fs::write(root.join("mistake.txt"), mistake).unwrap();
        let output = cargo_error(&root, "build --release");
        let message = output.lines().find_map(|line| line.trim().strip_prefix("Error: "));
        messages += &format!("{mistake}\n    {}\n", message.unwrap_or_else(|| panic!("{output}")));
        assert!(
            !output.contains("panicked")
                && fs::read_dir(&output_directory).unwrap().next().is_none()
        );
    }
    insta::assert_snapshot!(messages);
    fs::write(root.join("mistake.txt"), "none").unwrap();
    cargo(&root, "build --release");
    assert!(output_directory.join("table.rs").exists());
}

fn get_panic_message(function: fn()) -> String {
    *catch_unwind(function).unwrap_err().downcast().unwrap()
}

fn compute_powers() -> Table<Integer, 1> {
    Table::compute_values([Axis::new("n", 0..=200)], |_, [n]| Integer::from(1) << n).unwrap()
}

#[test]
fn mistakes_outside_a_recurrence_panic_with_the_same_reason() {
    assert!(
        get_panic_message(|| _ = compute_powers()[[201]])
            .starts_with("the index n = 201 is outside")
    );
    assert!(get_panic_message(|| _ = compute_powers()[[3]] / 0).starts_with("8 is divided by 0"));
    assert!(
        get_panic_message(|| _ = Residue::<7>::from(2).pow(compute_powers()[[200]]))
            .contains("overflowed power")
    );
    let message =
        get_panic_message(|| _ = compute_powers().retain_cells(|_, value| value <= u64::MAX));
    assert!(
        message.contains(
            "at the cell n = 128, the operands 18446744073709551615 and overflowed are compared"
        ),
        "{message}"
    );
}

#[test]
fn other_panics_in_a_recurrence_continue() {
    let compute =
        || _ = Table::<f64, _>::compute_values([Axis::new("n", 4..=9)], |_, [n]| panic!("at {n}"));
    assert_eq!(get_panic_message(compute), "at 4");
    assert!(get_panic_message(|| _ = Integer::from(1) % 0).contains("divided by 0"));
}

#[test]
fn each_comparison_rejects_an_overflowed_operand() {
    let comparisons: [fn(Integer, Integer) -> bool; 8] = [
        |a, b| a == b,
        |a, b| a < b,
        |a, b| a <= b,
        |a, b| a >= b,
        |a, b| a.partial_cmp(&b).is_some(),
        |a, b| u8::try_from(a.max(b)).is_ok(),
        |a, b| [a, b].iter().min().is_some(),
        |a, b| slice::from_ref(&a).contains(&b),
    ];
    let overflowed = compute_powers()[[128]];
    for compare in comparisons {
        for (a, b) in [(overflowed, 1.into()), (1.into(), overflowed), (overflowed, overflowed)] {
            let result = Table::<Integer, _>::compute_values([Axis::new("n", 0..=0)], |_, _| {
                compare(a, b).into()
            });
            assert!(matches!(result, Err(Error::InvalidOperation { cell, .. }) if cell == "n = 0"));
        }
    }
}

#[test]
fn limits_are_exact() {
    let compute = |max_n| {
        Table::<Residue<{ 1 << 20 }>, _>::compute_values([Axis::new("n", 1..=max_n)], |_, [n]| {
            n.into()
        })
    };
    assert!(matches!(
        compute((1 << 25) + 1),
        Err(Error::TooManyCells { cell_count: 33_554_433, .. })
    ));
    let widest = Axis::new("a", i64::MIN..=i64::MAX);
    let axes = [widest, Axis::new("b", i64::MIN..=i64::MAX), Axis::new("c", 0..=1)];
    assert!(
        Table::compute_values(axes, |_, _| 0.0)
            .unwrap_err()
            .to_string()
            .contains("has at least 3402")
    );

    let (directory, max_len) = (scratch("table limits"), (50 << 20) / 4);
    let table = compute(1 << 25).unwrap().retain_cells(|[n], _| n <= max_len + 1);
    let error = table.write_module_in::<u32>(&directory, "t.rs").unwrap_err();
    assert!(
        matches!(error, Error::TableTooLarge { byte_count, .. } if byte_count == (50 << 20) + 4),
        "{error}"
    );
    table.retain_cells(|[n], _| n <= max_len).write_module_in::<u32>(&directory, "t.rs").unwrap();
}

#[test]
fn names_are_validated() {
    let is_valid_axis = |name| Table::compute_values([Axis::new(name, 0..=0)], |_, _| 0.0).is_ok();
    assert_eq!(
        ["", "_", "9a", "é", "r#in", "in", "yield", "a b", "as async"].map(is_valid_axis),
        [false; 9]
    );
    assert_eq!(["_n", "N", "a_9", "i", "None", "u8"].map(is_valid_axis), [true; 6]);

    let directory = scratch("sections");
    let is_valid_section = |name| {
        let table = compute_powers().retain_cells(|[n], _| n < 8).set_link_section(name);
        match table.write_module_in::<u8>(&directory, "t.rs") {
            Err(Error::InvalidLinkSection { .. }) => false,
            result => result.map(|()| true).unwrap(),
        }
    };
    assert_eq!(
        ["", "a\0b", ".progmem", ".progmemx", ".bss", ".noinit.t", ".uninit"].map(is_valid_section),
        [false; 7]
    );
    assert_eq!([".rodata.t", ".bss_like", "__DATA,__const"].map(is_valid_section), [true; 3]);
}
