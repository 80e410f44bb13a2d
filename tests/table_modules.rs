//! The module that a `Table` generates: its text, its size, and how it behaves in a user's crate.

use std::fs;
use std::path::Path;

use dp_tables::lookup::format_table;
use dp_tables::{Axis, Integer, LookupType, Residue, Table};
use insta::assert_snapshot;

use crate::support::process::{cargo, cargo_error, create_standalone_package, scratch};
use crate::support::writers::files;

fn compute_products(axes: [Axis; 2]) -> Table<Integer, 2> {
    Table::compute_values(axes, |_, [x, y]| (x * y).into()).unwrap()
}

fn compute_square(max: i64) -> Table<Integer, 2> {
    compute_products([Axis::new("x", 0..=max), Axis::new("y", 0..=max)])
}

fn generate_source<V: dp_tables::CellValue, T: LookupType<V>, const RANK: usize>(
    directory: &Path,
    table: &Table<V, RANK>,
) -> String {
    table.write_module_in::<T>(directory, "t.rs").unwrap();
    fs::read_to_string(directory.join("t.rs")).unwrap()
}

/// Returns the name and type of each static.
fn list_statics(source: &str) -> String {
    let declarations =
        source.lines().filter_map(|line| line.strip_prefix("static ")?.split(" = ").next());
    Vec::from_iter(declarations).join(", ")
}

#[test]
fn module_text() {
    let directory = &scratch("table text");
    let ragged = compute_products([Axis::new("x", -2..=3), Axis::new("y", 1..=30)]);
    let ragged = ragged.retain_cells(|[x, y], _| x != 0 && y > x && y != 5 && (y < 9 || x == 3));
    let large =
        Table::<Residue<65_537>, _>::compute_values([Axis::new("n", 1..=20_000)], |_, [n]| {
            (n * n).into()
        });
    assert_snapshot!("ragged_module", generate_source::<_, i64, _>(directory, &ragged));
    assert_snapshot!("data_file_module", generate_source::<_, u32, _>(directory, &large.unwrap()));
}

/// Its first axis starts below 0, and its retained cells do not.
fn compute_ragged_cube() -> Table<Integer, 3> {
    let axes = [Axis::new("x", -2..=1), Axis::new("y", 0..=2), Axis::new("z", 0..=9)];
    let table = Table::compute_values(axes, |_, [x, y, z]| (100 * x + 10 * y + z).into()).unwrap();
    table.retain_cells(|[x, y, z], _| x >= 0 && z <= 4 * y * x)
}

#[test]
fn lookup_text_with_three_axes() {
    let source = generate_source::<_, u8, _>(&scratch("table cube"), &compute_ragged_cube());
    assert_snapshot!(source.split("\n\n").find(|item| item.contains("fn get_value")).unwrap());
}

#[test]
fn stored_type_is_the_narrowest_for_the_retained_values() {
    let directory = &scratch("table types");
    let compute_table = |values: &[i32]| {
        let axes = [Axis::new("n", 0..=values.len() as i64 - 1)];
        Table::compute_values(axes, |_, [n]| Integer::from(values[n as usize])).unwrap()
    };
    let negative = generate_source::<_, i32, _>(directory, &compute_table(&[-200, -1]));
    let positive = generate_source::<_, i8, _>(directory, &compute_table(&[0, 127]));
    // This value is the first that is too far from the maximum to be tried as a sentinel.
    let with_hole = compute_table(&[65_535 - 256, 0, 1]).retain_cells(|[n], _| n != 1);
    let with_hole = generate_source::<_, u16, _>(directory, &with_hole);
    let tenths = Table::compute_values([Axis::new("n", 0..=3)], |_, [n]| n as f64 / 10.0).unwrap();
    let rounded = generate_source::<_, f32, _>(directory, &tenths);
    let bytes =
        Table::<Residue<256>, _>::compute_values([Axis::new("n", 0..=0)], |_, _| (-1).into());
    let bytes = generate_source::<_, u8, _>(directory, &bytes.unwrap());
    assert_eq!(
        [negative, positive, with_hole, rounded, bytes].map(|source| list_statics(&source)),
        [
            "VALUES: [i16; 2]",
            "VALUES: [u8; 2]",
            "VALUES: [u16; 3]",
            "VALUES: [f32; 4]",
            "VALUES: [u8; 1]"
        ]
    );
}

#[test]
fn debug_text_shows_the_axes_and_no_cells() {
    assert_eq!(format!("{:?}", compute_square(999)), "Table { x in 0..=999, y in 0..=999, .. }");
}

#[test]
fn generator_picks_the_smallest_layout() {
    let directory = &scratch("table layouts");
    let describe = |table| list_statics(&generate_source::<_, i128, _>(directory, &table));
    let bytes = |max| {
        Table::compute_values([Axis::new("x", 0..=max), Axis::new("y", 0..=2)], |_, [x, _]| {
            Integer::from(x)
        })
        .unwrap()
    };
    for (table, expected) in [
        (compute_square(15), "VALUES: [u8; 256]"),
        (compute_square(16), "VALUES: [u16; 289]"),
        (compute_square(16).retain_cells(|[x, y], _| x > 0 && y < 16), "VALUES: [u8; 256]"),
        // An index of rows would take more than the one cell that it saves.
        (compute_square(9).retain_cells(|_, value| value < 81), "VALUES: [u8; 100]"),
        (
            compute_square(9).retain_cells(|[x, y], _| y <= x),
            "VALUES: [u8; 55], ROW_STARTS: [u8; 11]",
        ),
        (
            compute_square(9).retain_cells(|[x, y], _| y == x),
            "VALUES: [u8; 10], ROW_STARTS: [u8; 11], FIRST_COLUMNS: [u8; 10]",
        ),
        // At equal sizes, the rectangular lookup is the faster.
        (compute_square(3).retain_cells(|[x, y], _| y <= x + (x == 0) as i64), "VALUES: [u8; 16]"),
        (bytes(254).retain_cells(|index, _| index != [9, 1]), "VALUES: [u8; 765]"),
        (
            bytes(255).retain_cells(|index, _| index != [9, 1]),
            "VALUES: [u8; 768], HOLE_BITS: [u8; 96]",
        ),
        (bytes(255).retain_cells(|[x, _], _| x != 9), "VALUES: [u8; 768]"),
        // Only the rectangle would need a bitmap.
        (
            compute_products([Axis::new("x", 1..=2), Axis::new("y", 0..=255)])
                .retain_cells(|[x, y], _| x == 1 || y == 0),
            "VALUES: [u8; 257], ROW_STARTS: [u16; 3]",
        ),
        (compute_products([Axis::new("x", -16..=0), Axis::new("y", 0..=8)]), "VALUES: [i8; 153]"),
        (compute_products([Axis::new("x", -16..=16), Axis::new("y", 0..=8)]), "VALUES: [i16; 297]"),
        (compute_square(63), "VALUES: [u16; 4096]"),
        (compute_square(64), "VALUES: Values"),
        (compute_square(9).retain_cells(|_, _| false), ""),
    ] {
        assert_eq!(describe(table), expected);
    }
    for (step, expected) in [(0.25, "VALUES: [f32; 4]"), (0.1, "VALUES: [f64; 4]")] {
        let floats =
            Table::compute_values([Axis::new("n", 0..=3)], |_, [n]| n as f64 * step).unwrap();
        assert_eq!(list_statics(&generate_source::<_, f64, _>(directory, &floats)), expected);
    }
}

#[test]
fn evaluation_order_does_not_change_the_bytes() {
    let directory = &scratch("table order");
    let [x, y] = [Axis::new("x", -50..=50), Axis::new("y", 0..=99)];
    let [ascending, descending] = [[x.clone(), y.clone()], [x.reverse_order(), y.reverse_order()]]
        .map(|axes| {
            generate_source::<_, i32, _>(
                directory,
                &compute_products(axes).retain_cells(|[x, y], _| x < y),
            );
            files(directory)
        });
    assert!(ascending == descending && ascending.len() == 2);
}

#[test]
fn lookup_is_absent_only_on_targets_that_cannot_compile_it() {
    let directory = &scratch("table gates");
    let get_gate = |min, max| {
        let table =
            Table::compute_values([Axis::new("n", min..=max)], |_, _| Integer::from(1)).unwrap();
        let source = generate_source::<_, u8, _>(directory, &table);
        let lookup = source.split("\n\n").find(|item| item.contains("fn get_value")).unwrap();
        ["\"16\"", "\"64\""].iter().position(|width| lookup.contains(width))
    };
    let around = |index: i64| {
        if index < 0 { get_gate(index, index + 1) } else { get_gate(index - 1, index) }
    };
    assert_eq!([65_535, -32_768].map(around), [None; 2]);
    assert_eq!([65_536, -32_769, (1 << 32) - 1, -1 << 31].map(around), [Some(0); 4]);
    assert_eq!([1 << 32, (-1 << 31) - 1].map(around), [Some(1); 2]);
    assert_eq!([get_gate(1, 32_767), get_gate(0, 32_767)], [None, Some(0)]);

    let long_axis =
        Table::compute_values([Axis::new("n", 0..=65_535)], |_, _| Integer::from(1)).unwrap();
    let source = generate_source::<_, u8, _>(directory, &long_axis.retain_cells(|[n], _| n < 9));
    assert!(!source.contains("target_pointer_width"));
}

/// Writes a table of each kind into `directory`, and returns their names.
fn write_each_kind(directory: &Path) -> [&'static str; 7] {
    let with_holes =
        |table: Table<Integer, 2>| table.retain_cells(|[x, y], value| y >= x && value % 7 != 3);
    compute_square(9).write_module_in::<u8>(directory, "rectangular.rs").unwrap();
    with_holes(compute_square(120)).write_module_in::<i64>(directory, "large.rs").unwrap();
    compute_square(1)
        .retain_cells(|_, _| false)
        .write_module_in::<u8>(directory, "empty.rs")
        .unwrap();
    let unusual = compute_products([Axis::new("maxLen", -9..=-1), Axis::new("a__b", 1..=9)]);
    with_holes(unusual).write_module_in::<i128>(directory, "unusual.rs").unwrap();
    let floats =
        Table::compute_values([Axis::new("n", 0..=9)], |_, [n]| std::f64::consts::PI / n as f64)
            .unwrap();
    floats.retain_cells(|[n], _| n % 4 > 0).write_module_in::<f32>(directory, "floats.rs").unwrap();
    let axes = [Axis::new("n", 0..=5_000), Axis::new("k", 0..=9)];
    let many_rows = Table::<Residue<256>, _>::compute_values(axes, |_, [n, _]| n.into()).unwrap();
    let many_rows = many_rows.retain_cells(|[n, k], _| k == n % 3 || k == n % 3 + 2);
    many_rows.write_module_in::<u64>(directory, "many_rows.rs").unwrap();
    compute_ragged_cube().write_module_in::<u8>(directory, "cube.rs").unwrap();
    ["rectangular", "large", "empty", "unusual", "floats", "many_rows", "cube"]
}

#[test]
fn module_passes_strict_lints_and_rustfmt_with_no_dependency() {
    for edition in [2018, 2021, 2024] {
        let root = create_standalone_package(
            &format!("table-lints{edition}"),
            edition,
            &[("src/lib.rs", "")],
        );
        let mut source = String::from(
            "//! A user's crate.\n#![no_std]\n#![forbid(unsafe_code, dead_code)]\n\
             #![deny(warnings, missing_docs, unused, trivial_numeric_casts)]\n\
             #![deny(clippy::pedantic, clippy::nursery)]\n",
        );
        for name in write_each_kind(&root.join("src")) {
            source += &format!("\n/// Checked in.\n#[forbid(unreachable_pub)]\npub mod {name};\n");
            source += &format!("\nmod unused_{name} {{\n    include!(\"{name}.rs\");\n}}\n");
        }
        source += "\nconst _: () = assert!(many_rows::get_value(4_999, 3).unwrap() == 135);\n";
        fs::write(root.join("src/lib.rs"), source).unwrap();
        cargo(&root, "clippy --quiet");
        cargo(&root, "fmt --check");
        cargo(&root, "doc --quiet");
    }
}

#[test]
fn damaged_data_file_fails_the_build_and_is_repaired() {
    let root = create_standalone_package("table-damage", 2024, &[("src/lib.rs", "pub mod t;\n")]);
    let directory = &root.join("src");
    generate_source::<_, u32, _>(directory, &compute_square(99));
    let complete = files(directory);
    let (name, bytes) = complete.iter().find(|file| file.0.ends_with(".le")).unwrap();
    for damaged in [&bytes[1..], &[bytes, &b"\r"[..]].concat()] {
        fs::write(directory.join(name), damaged).unwrap();
        assert!(
            cargo_error(&root, "check")
                .contains(&format!("{name} has the wrong length; put `*.le binary`"))
        );
    }
    generate_source::<_, u32, _>(directory, &compute_square(99));
    assert!(files(directory) == complete);
    generate_source::<_, u32, _>(directory, &compute_square(9));
    assert!(files(directory).keys().eq(["lib.rs", "t.rs"]));
}

#[cfg(target_os = "linux")]
#[test]
fn link_section_holds_every_array_and_its_name_stays_text() {
    // The linker defines these symbols for a section that is named with an identifier.
    let main = "#![deny(unsafe_code)]\nmod t;\nmod quoted;\n\
        #[allow(unsafe_code)]\nunsafe extern \"C\" { safe static __start_tables: u8; safe static __stop_tables: u8; }\n\
        fn main() {
            let index = std::hint::black_box(99);
            assert_eq!((t::get_value(index, index), quoted::get_value(index / 11, 2)), (Some(9801), Some(18)));
            let section_size = (&raw const __stop_tables).addr() - (&raw const __start_tables).addr();
            assert!((t::SIZE_IN_BYTES..t::SIZE_IN_BYTES + 4).contains(&section_size));
        }";
    let root = create_standalone_package("table-section", 2024, &[("src/main.rs", main)]);
    let triangle = compute_square(99).retain_cells(|[x, y], _| y >= x).set_link_section("tables");
    triangle.write_module_in::<u32>(root.join("src"), "t.rs").unwrap();
    let quoted = compute_square(9).set_link_section("\")] fn x() {} // \\ é\n");
    quoted.write_module_in::<u8>(root.join("src"), "quoted.rs").unwrap();
    cargo(&root, "run --release");
}

/// Users keep this text in snapshots, so this one never changes.
#[test]
fn format_table_text() {
    let one_axis = format_table([("n", 8..=11u64)], |[n]| {
        [Some(0.1), None, Some(-2.0), Some(1.5e300)][n as usize - 8]
    });
    let two_axes = format_table([("row", -1..=2isize), ("k", -1..=2)], |[n, k]| {
        (k != n).then_some(100 * n * k)
    });
    let three_axes = format_table([("a", 0..=1), ("b\n", 9..=10), ("끝", 0..=1)], |[a, b, c]| {
        (a > 0).then_some(b << (9 * c))
    });
    let empty = std::ops::RangeInclusive::new(1, 0);
    let no_rows = format_table([("n", empty.clone()), ("k", 0..=1)], |_| Some(0));
    let no_columns = format_table([("n", 254..=255u8), ("k", empty)], |_| Some(0));
    assert_snapshot!(format!(
        "{one_axis}\n\n{two_axes}\n\n{three_axes}\n\n{no_rows}\n\n{no_columns}"
    ));
}

#[test]
fn format_table_aligns_any_number_of_columns() {
    let text =
        format_table([("n", 0..=9), ("k", 0..=299u32)], |[n, k]| Some(7u64.pow((n * k) % 20)))
            .to_string();
    let get_separators =
        |line: &str| Vec::from_iter(line.match_indices('|').map(|(position, _)| position));
    let header = get_separators(text.lines().next().unwrap());
    assert!(header.len() == 300 && text.lines().all(|line| get_separators(line) == header));
}
