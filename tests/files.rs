//! A folder always holds one whole table, and nothing but its files is touched.

use std::time::Duration;
use std::{env, fs, thread};

use dp_tables::{Error, Generator, Rule, Width, rules};

use crate::support::process::{ROOT, cargo, cargo_error, manifest, package, scratch};
use crate::support::writers::{Files, MODULI, assert_passes, child, files, tables, write};

#[test]
fn the_two_data_files_of_an_array_differ_only_in_byte_order() {
    let sorted = Rule::new(0, 0..3, |&last, digit| (digit >= last).then_some(digit), |_| true);
    let (sorted, folder) = (sorted.explore().unwrap(), scratch("byte orders"));
    for (width, bytes) in [(Width::U32, 4), (Width::U64, 8), (Width::U128, 16)] {
        Generator::new(&sorted, 2_048).width(width).write_in(&folder, "t.rs").unwrap();
        let files = files(&folder);
        let data = |order| files.iter().find(|file| file.0.ends_with(order)).unwrap().1;
        let counts = (1..=2_049u128).map(|n| n * (n + 1) / 2);
        let little = counts.clone().flat_map(|count| count.to_le_bytes().into_iter().take(bytes));
        let big = counts.flat_map(|count| count.to_be_bytes().into_iter().skip(16 - bytes));
        assert!(little.eq(data(".le").clone()) && big.eq(data(".be").clone()));
    }
}

#[test]
fn a_failure_at_any_file_leaves_the_old_table() {
    let [old, new] = tables("failure");
    assert_eq!(new.len(), 5);
    for blocked in new.keys().filter(|name| *name != "t.rs") {
        let folder = scratch("failure");
        write(&folder, MODULI[0]).unwrap();
        fs::create_dir(folder.join(blocked)).unwrap();
        assert!(matches!(write(&folder, MODULI[1]), Err(Error::Write { .. })));
        assert!(files(&folder) == old, "{blocked}");
    }
}

#[test]
fn a_kill_at_any_time_leaves_one_whole_table() {
    if let Some(folder) = env::var_os("REWRITE_IN") {
        return (0..20_000).for_each(|round| write(folder.as_ref(), MODULI[round % 2]).unwrap());
    }
    let (tables, folder) = (tables("killed"), scratch("killed"));
    for round in 0..40 {
        // The child starts with the other table.
        write(&folder, MODULI[1]).unwrap();
        let mut writer = child(a_kill_at_any_time_leaves_one_whole_table);
        let mut writer = writer.env("REWRITE_IN", &folder).spawn().unwrap();
        while fs::read(folder.join("t.rs")).unwrap() != tables[0]["t.rs"] {
            assert!(writer.try_wait().unwrap().is_none(), "the child wrote nothing");
        }
        thread::sleep(Duration::from_micros(311 * round));
        writer.kill().unwrap();
        writer.wait().unwrap();
        let found = files(&folder);
        let is_whole =
            |table: &Files| table.iter().all(|(name, bytes)| found.get(name) == Some(bytes));
        assert!(tables.iter().any(is_whole), "{:?}", found.keys());
    }
    write(&folder, MODULI[1]).unwrap();
    assert!(files(&folder) == tables[1]);
}

#[test]
fn stale_files_go_and_all_others_stay() {
    let ([_, mut expected], folder) = (tables("stale"), scratch("stale"));
    Generator::new(rules::stairs(), 3_000).modulus(7).write_in(&folder, "t.rs.more.rs").unwrap();
    for name in [
        "t.rs.bak",
        "t.rs.counts.txt",
        "t.rs.0123456789abcdef.le.bak",
        "t.rs.notes_for_myself.le",
        "u.rs.0123456789abcdef.le",
    ] {
        fs::write(folder.join(name), name).unwrap();
    }
    expected.extend(files(&folder));

    for left_by_a_kill in
        ["t.rs.0000000000000000.tmp", "t.rs.0123456789abcdef.clean", "t.rs.0000000000000000.lock"]
    {
        fs::write(folder.join(left_by_a_kill), "").unwrap();
    }
    MODULI.into_iter().for_each(|modulus| write(&folder, modulus).unwrap());
    assert!(files(&folder) == expected, "{:?}", files(&folder).keys());
}

#[test]
fn one_name_takes_one_table_in_a_build_script() {
    let manifest = format!(
        "[workspace]\n[package]\nname = \"twice\"\nedition = \"2024\"\n[build-dependencies]\n\
         dp-tables = {{ path = {ROOT:?}, default-features = false, features = [\"codegen\"] }}\n"
    );
    let script = |last: &str| {
        format!(
            "fn main() -> Result<(), dp_tables::Error> {{
                let table = |m| dp_tables::Generator::new(dp_tables::rules::stairs(), 3000).modulus(m);
                table(7).write(\"t.rs\")?;
                table(9).write(\"u.rs\")?;
                {last}
            }}"
        )
    };
    let build = |last| {
        package(
            "twice",
            &[("Cargo.toml", &manifest), ("src/lib.rs", ""), ("build.rs", &script(last))],
        )
    };
    cargo(&build("table(7).write(\"t.rs\")"), "build");
    for last in [
        "table(9).write(\"t.rs\")",
        "table(9).write_in(std::env::var(\"OUT_DIR\").unwrap(), \"./t.rs\")",
    ] {
        assert!(cargo_error(&build(last), "build").contains("already written a different table"));
    }
}

#[test]
fn outside_a_build_script_write_points_to_write_in() {
    if env::var_os("OUT_DIR").is_none() {
        let error = Generator::new(rules::stairs(), 1).write("t.rs").unwrap_err();
        return assert!(matches!(error, Error::NoOutDir) && error.to_string().contains("write_in"));
    }
    assert_passes(
        child(outside_a_build_script_write_points_to_write_in)
            .env_remove("OUT_DIR")
            .spawn()
            .unwrap(),
    );
}

#[test]
fn processes_that_write_at_once_all_succeed_and_leave_one_whole_table() {
    if let Some(folder) = env::var_os("RACE_IN") {
        return (0..40).for_each(|_| write(folder.as_ref(), MODULI[fastrand::usize(..2)]).unwrap());
    }
    let (tables, folder) = (tables("race"), scratch("race"));
    for _ in 0..8 {
        let mut writer = child(processes_that_write_at_once_all_succeed_and_leave_one_whole_table);
        writer.env("RACE_IN", &folder);
        [(); 3].map(|()| writer.spawn().unwrap()).into_iter().for_each(assert_passes);
        assert!(tables.contains(&files(&folder)), "{:?}", files(&folder).keys());
    }
}

#[test]
fn a_failure_leaves_the_old_table_however_its_module_was_reformatted() {
    let ([_, new], folder) = (tables("reformatted"), scratch("reformatted"));
    write(&folder, MODULI[0]).unwrap();
    let module = fs::read_to_string(folder.join("t.rs")).unwrap();
    fs::write(folder.join("t.rs"), module.replace("!(", "!(\n").replace("// @gen", "//")).unwrap();
    let before = files(&folder);
    fs::create_dir(folder.join(new.keys().last().unwrap())).unwrap();
    assert!(write(&folder, MODULI[1]).is_err() && files(&folder) == before);
}

#[cfg(unix)]
#[test]
fn an_unchanged_table_is_not_written_again() {
    let folder = scratch("unchanged");
    write(&folder, MODULI[0]).unwrap();
    // As Git checks it out on Windows.
    let module = fs::read_to_string(folder.join("t.rs")).unwrap();
    fs::write(folder.join("t.rs"), module.replace('\n', "\r\n")).unwrap();

    let paths =
        Vec::from_iter(files(&folder).keys().map(|name| folder.join(name)).chain([folder.clone()]));
    for path in &paths {
        fs::File::open(path).unwrap().set_modified(std::time::UNIX_EPOCH).unwrap();
    }
    write(&folder, MODULI[0]).unwrap();
    assert!(
        paths
            .iter()
            .all(|path| path.metadata().unwrap().modified().unwrap() == std::time::UNIX_EPOCH)
    );
}

#[test]
fn a_checked_in_table_passes_rustfmt_and_a_damaged_one_names_its_cure() {
    let sources = [("Cargo.toml", &*manifest("checked-in", 2024)), ("src/lib.rs", "pub mod t;\n")];
    let root = package("checked-in", &sources);
    let folder = root.join("src");
    let generator = Generator::new(rules::sums123(), 3_000).modulus(MODULI[0]);
    let generator = generator.compact().unbounded().recurrence().unreduced(99).words(99);
    generator.write_in(&folder, "t.rs").unwrap();
    cargo(&root, "fmt --check");
    cargo(&root, "fmt --check -- --config max_width=60,hard_tabs=true");

    let whole = files(&folder);
    let order = if cfg!(target_endian = "big") { ".be" } else { ".le" };
    let (name, bytes) = whole.iter().find(|file| file.0.ends_with(order)).unwrap();
    for damaged in [&bytes[1..], &[bytes, &b"\r"[..]].concat()] {
        fs::write(folder.join(name), damaged).unwrap();
        let error = cargo_error(&root, "check");
        assert!(
            error.contains(&format!("{name} has the wrong length; put `*.le binary`")),
            "{error}"
        );
    }
    generator.write_in(&folder, "t.rs").unwrap();
    assert!(files(&folder) == whole);
}

#[test]
fn a_large_arrays_doc_comment_shows_its_ends() {
    let folder = scratch("excerpt");
    let sorted = Rule::new(0, [0, 1], |&last, bit| (bit >= last).then_some(bit), |_| true);
    Generator::new(&sorted.explore().unwrap(), 9_999).write_in(&folder, "t.rs").unwrap();
    let module = fs::read_to_string(folder.join("t.rs")).unwrap();
    assert!(module.contains("/// 1, 2, 3, 4, 5, 6, ...\n/// and ends with 10000.\n"), "{module}");
}
