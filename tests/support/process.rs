//! Runs the program, and Cargo in other crates.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{fs, thread};

pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");
pub const PROGRAM: &str = env!("CARGO_BIN_EXE_dp-tables");

/// The program, with arguments split at `|`, or at blanks if there is none.
pub fn program(args: &str) -> Command {
    let mut command = Command::new(PROGRAM);
    command.args(args.split(if args.contains('|') { '|' } else { ' ' }));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// What the program prints, and its error if it fails.
pub fn run(args: &str, input: &[u8]) -> (String, Option<String>) {
    let mut child = program(args).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let output = thread::scope(|scope| {
        // The program may stop reading at an error.
        scope.spawn(move || stdin.write_all(input));
        child.wait_with_output().unwrap()
    });
    let [out, error] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert_eq!(output.status.success(), error.is_empty(), "{error}");
    assert!(error.is_empty() || error.starts_with("error: "), "{error}");
    (out, Some(error).filter(|error| !error.is_empty()))
}

pub fn output(args: &str) -> String {
    let (out, error) = run(args, b"");
    assert_eq!(error, None, "{args}");
    out
}

/// An empty folder.
pub fn scratch(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("tests").join(name);
    if folder.exists() {
        fs::remove_dir_all(&folder).unwrap();
    }
    fs::create_dir_all(&folder).unwrap();
    folder
}

/// A crate of these files, with the versions of dependencies that this one has locked.
pub fn package(name: &str, files: &[(&str, &str)]) -> PathBuf {
    let folder = scratch(name);
    fs::copy(Path::new(ROOT).join("Cargo.lock"), folder.join("Cargo.lock")).unwrap();
    for (path, text) in files {
        fs::create_dir_all(folder.join(path).parent().unwrap()).unwrap();
        fs::write(folder.join(path), text).unwrap();
    }
    folder
}

/// The manifest of a crate that needs only the types in `lookup`.
pub fn manifest(name: &str, edition: u32) -> String {
    format!(
        "[workspace]\n[package]\nname = {name:?}\nedition = \"{edition}\"\n\
         [dependencies]\ndp-tables = {{ path = {ROOT:?}, default-features = false }}\n"
    )
}

/// Creates a crate of these files that has no dependency.
pub fn create_standalone_package(name: &str, edition: u32, files: &[(&str, &str)]) -> PathBuf {
    let manifest = format!("[workspace]\n[package]\nname = {name:?}\nedition = \"{edition}\"\n");
    package(name, &[files, &[("Cargo.toml", &manifest)]].concat())
}

/// What Cargo prints to stdout. It must succeed.
pub fn cargo(folder: &Path, args: &str) -> String {
    run_cargo(folder, args, true).0
}

/// What Cargo prints to stderr. It must fail.
pub fn cargo_error(folder: &Path, args: &str) -> String {
    run_cargo(folder, args, false).1
}

fn run_cargo(folder: &Path, args: &str, succeeds: bool) -> (String, String) {
    let mut command = Command::new(env!("CARGO"));
    command.args(args.split(' ')).current_dir(folder);
    command.env("CARGO_TARGET_DIR", Path::new(env!("CARGO_TARGET_TMPDIR")).join("dependents"));
    // The other crate's snapshots are its own.
    for name in ["INSTA_WORKSPACE_ROOT", "INSTA_SNAPSHOT_REFERENCES_FILE", "INSTA_UPDATE"] {
        command.env_remove(name);
    }
    let output = command.output().unwrap();
    let [out, error] = [&output.stdout, &output.stderr].map(|bytes| String::from_utf8_lossy(bytes));
    assert_eq!(output.status.success(), succeeds, "cargo {args}:\n{out}\n{error}");
    (out.into(), error.into())
}
