//! Writes two small tables, in this process or in a child, and reads their files back.

use std::collections::BTreeMap;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::{env, fs};

use dp_tables::{Error, Generator, rules};

use super::process::scratch;

pub type Files = BTreeMap<String, Vec<u8>>;
pub const MODULI: [u32; 2] = [1_000_000_007, 998_244_353];

pub fn write(folder: &Path, modulus: u32) -> Result<(), Error> {
    Generator::new(rules::sums123(), 3_000).modulus(modulus).write_in(folder, "t.rs")
}

pub fn files(folder: &Path) -> Files {
    let entries = fs::read_dir(folder).unwrap().map(Result::unwrap);
    let read = |entry: fs::DirEntry| {
        Some((entry.file_name().into_string().ok()?, fs::read(entry.path()).ok()?))
    };
    entries.filter_map(read).collect()
}

/// What each modulus gives in an empty folder.
pub fn tables(name: &str) -> [Files; 2] {
    MODULI.map(|modulus| {
        let folder = scratch(name);
        write(&folder, modulus).unwrap();
        files(&folder)
    })
}

/// This test program, to run only `test`.
pub fn child(test: impl Fn()) -> Command {
    let (_crate, name) = std::any::type_name_of_val(&test).split_once("::").unwrap();
    let mut command = Command::new(env::current_exe().unwrap());
    command.args(["--exact", name]).stdout(Stdio::piped());
    command
}

pub fn assert_passes(child: Child) {
    let output = String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap();
    assert!(output.contains("ok. 1 passed"), "{output}");
}
