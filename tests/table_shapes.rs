//! For random shapes, the compiled `get_value` equals the table at every index and just outside.

use std::fmt::{Debug, Write};
use std::path::Path;
use std::{array, fs};

use dp_tables::{Axis, CellValue, Integer, LookupType, Residue, Table};
use fastrand::Rng;

use crate::support::process::{cargo, create_standalone_package};

/// The source of a program that prints lookups, and the lines that it should print.
#[derive(Default)]
struct Program {
    source: String,
    expected_lines: Vec<String>,
    modules: String,
}

/// Returns every index of `ranges`, in ascending order.
fn list_indices<const RANK: usize>(ranges: [(i64, i64); RANK]) -> Vec<[i64; RANK]> {
    let mut indices = vec![[0; RANK]];
    for (axis, (min, max)) in ranges.into_iter().enumerate() {
        let extend = |index: [i64; RANK]| {
            (min..=max)
                .map(move |value| array::from_fn(|i| if i == axis { value } else { index[i] }))
        };
        indices = indices.into_iter().flat_map(extend).collect();
    }
    indices
}

fn hash_index(index: &[i64], seed: u64) -> u64 {
    index.iter().fold(seed, |hash, &value| Rng::with_seed(hash ^ value as u64).u64(..))
}

impl Program {
    /// Adds a table of a random shape, whose values `create_value` makes from random bits.
    fn add_table<V: CellValue, T: LookupType<V> + Debug, const RANK: usize>(
        &mut self,
        directory: &Path,
        rng: &mut Rng,
        max_len: i64,
        create_value: impl Fn(u64) -> (V, T),
    ) {
        let ranges: [_; RANK] = array::from_fn(|_| {
            let min = rng.choice([0, 0, 3, -2, -max_len - 9, 70_000, -1 << 40]).unwrap();
            (min, min + rng.i64(max_len / 2..max_len))
        });
        // These are the names of the lookup's own variables too.
        let names = ["Row", "start", "column", "offset", "value", "row1"];
        let axes = array::from_fn(|axis| {
            let ascending = Axis::new(names[axis], ranges[axis].0..=ranges[axis].1);
            if rng.bool() { ascending.reverse_order() } else { ascending }
        });
        let (seed, pattern) = (rng.u64(..), rng.u8(..14));
        let is_retained = |index: [i64; RANK]| {
            let row_hash = hash_index(&index[..RANK - 1], seed);
            let column = (index[RANK - 1] - ranges[RANK - 1].0) as u64;
            let (start, len) = (row_hash % 5, (row_hash >> 8) % max_len as u64);
            let is_hole = hash_index(&index, !seed).is_multiple_of(9);
            match pattern {
                0 | 1 => true,
                2 => false,
                3 | 4 => !is_hole,
                5 | 6 => column < len,
                7 | 8 => column < len && !is_hole,
                9 | 10 => (start..start + len).contains(&column),
                11 => index[0] > ranges[0].0 && index[RANK - 1] < ranges[RANK - 1].1,
                _ => {
                    (start..start + len).contains(&column)
                        && !is_hole
                        && !row_hash.is_multiple_of(3)
                }
            }
        };
        let get_expected = |index: [i64; RANK]| {
            let is_inside =
                (0..RANK).all(|axis| (ranges[axis].0..=ranges[axis].1).contains(&index[axis]));
            (is_inside && is_retained(index)).then(|| create_value(hash_index(&index, seed)).1)
        };

        let mut table =
            Table::compute_values(axes, |_, index| create_value(hash_index(&index, seed)).0)
                .unwrap();
        if pattern > 0 {
            table = table.retain_cells(|index, _| is_retained(index));
        }
        let name = format!("table{}", self.expected_lines.len());
        table.write_module_in::<T>(directory, format!("{name}.rs")).unwrap();
        self.modules += &fs::read_to_string(directory.join(format!("{name}.rs"))).unwrap();

        // An unsigned parameter reads −1 as `usize::MAX`.
        let window = ranges.map(|(min, max)| (min - 1, max + 1));
        let indices = list_indices(window);
        assert!(
            indices
                .iter()
                .all(|&index| table.get_value(index).is_some() == get_expected(index).is_some())
        );
        self.expected_lines
            .push(format!("{:?}", Vec::from_iter(indices.into_iter().map(get_expected))));
        let loops = (0..RANK)
            .map(|axis| format!("for i{axis} in {}i64..={} {{ ", window[axis].0, window[axis].1));
        let call = |extreme_axis| {
            let format_argument = |axis| match Some(axis) == extreme_axis {
                true => "extreme as _".to_owned(),
                false => format!("i{axis} as _"),
            };
            format!("{name}::get_value({})", Vec::from_fn(RANK, format_argument).join(", "))
        };
        let extremes = (0..RANK).map(|axis| {
            let values = if ranges[axis].0 < 0 {
                "[i64::MIN, i64::MAX]"
            } else {
                "[i64::MIN, i64::MAX, -1]"
            };
            format!("for extreme in {values} {{ assert!({}.is_none()); }} ", call(Some(axis)))
        });
        writeln!(
            self.source,
            "{{ mod {name} {{ include!(\"{name}.rs\"); }} let mut values = Vec::new(); {}values.push({}); {}{} println!(\"{{values:?}}\"); }}",
            String::from_iter(loops),
            call(None),
            String::from_iter(extremes),
            "}".repeat(RANK),
        )
        .unwrap();
    }

    fn add_tables_of_each_type<const RANK: usize>(
        &mut self,
        directory: &Path,
        rng: &mut Rng,
        max_len: i64,
    ) {
        macro_rules! add_integers {
            ($($stored:ident as $lookup:ident),*) => {$(
                self.add_table::<Integer, $lookup, RANK>(directory, rng, max_len, |bits| {
                    let value = (u128::from(bits) << 64 | u128::from(bits)) as $stored;
                    (value.into(), value.into())
                });
            )*};
        }
        add_integers!(
            u8 as u8,
            u8 as i16,
            i8 as i64,
            u16 as u64,
            i32 as i32,
            u64 as u128,
            u128 as u128,
            i128 as i128
        );
        self.add_table::<Residue<1_000>, u16, RANK>(directory, rng, max_len, |bits| {
            (bits.into(), (bits % 1_000) as u16)
        });
        let to_float = |bits: u64| bits as i64 as f64 / 3e10;
        self.add_table::<f64, f64, RANK>(directory, rng, max_len, |bits| {
            (to_float(bits), to_float(bits))
        });
        self.add_table::<f64, f32, RANK>(directory, rng, max_len, |bits| {
            (to_float(bits), to_float(bits) as f32)
        });
        self.add_table::<f64, f64, RANK>(directory, rng, max_len, |bits| {
            ((bits as i8).into(), (bits as i8).into())
        });
    }
}

#[cfg(target_pointer_width = "64")]
#[test]
fn compiled_lookup_matches_the_table() {
    let package = create_standalone_package("shapes", 2024, &[("src/main.rs", "")]);
    let directory = &package.join("src");
    let (mut program, rng) = (Program::default(), &mut Rng::with_seed(26));
    for (first_len, second_len) in [(1, 2), (12, 9), (9_000, 60), (300, 130)] {
        program.add_tables_of_each_type::<1>(directory, rng, first_len);
        program.add_tables_of_each_type::<2>(directory, rng, second_len);
    }
    for _ in 0..8 {
        program.add_table::<Integer, u8, 2>(directory, rng, 90, |bits| {
            ((bits as u8).into(), bits as u8)
        });
        program.add_table::<Integer, i8, 2>(directory, rng, 20, |bits| {
            ((bits as i8).into(), bits as i8)
        });
    }
    program.add_tables_of_each_type::<3>(directory, rng, 8);
    program.add_tables_of_each_type::<4>(directory, rng, 4);
    program.add_tables_of_each_type::<6>(directory, rng, 3);
    for feature in [
        "FIRST_COLUMNS[",
        "HOLE_BITS[",
        "is_nan()",
        "value == ",
        "include_bytes",
        "    None\n",
        "let row1 =",
    ] {
        assert!(program.modules.contains(feature), "no table has {feature}");
    }

    fs::write(
        directory.join("main.rs"),
        format!("#![deny(warnings)]\nfn main() {{\n{}}}", program.source),
    )
    .unwrap();
    let output = cargo(&package, "run --quiet");
    assert_eq!(output.lines().count(), program.expected_lines.len());
    for (number, (found, expected)) in output.lines().zip(&program.expected_lines).enumerate() {
        assert!(found == expected, "table{number}.rs");
    }
}

#[test]
fn cells_are_evaluated_as_by_nested_loops() {
    let axes = [
        Axis::new("a", i64::MAX - 1..=i64::MAX),
        Axis::new("b", i64::MIN..=i64::MIN + 2).reverse_order(),
        Axis::new("c", 5..=6),
    ];
    let mut order = Vec::new();
    let table = Table::<Integer, _>::compute_values(axes, |_, index| {
        order.push(index);
        order.len().into()
    })
    .unwrap();
    let mut expected = Vec::new();
    for a in i64::MAX - 1..=i64::MAX {
        for b in (i64::MIN..=i64::MIN + 2).rev() {
            expected.extend([[a, b, 5], [a, b, 6]]);
        }
    }
    assert_eq!(order, expected);
    assert!(expected.iter().zip(1..).all(|(&index, number)| table[index] == number));
    assert_eq!(table.get_value([i64::MIN, i64::MAX, 5]), None);

    // A second predicate sees only the cells that the first retained.
    let mut visit_count = 0;
    let table = table.retain_cells(|_, value| value % 2 == 0).retain_cells(|_, value| {
        visit_count += 1;
        value % 3 == 0
    });
    assert_eq!(visit_count, 6);
    assert_eq!(
        Vec::from_iter(expected.iter().filter_map(|&index| table.get_value(index))),
        [6, 12]
    );
    assert_eq!(table[expected[5]], 6);
}
