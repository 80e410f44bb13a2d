//! Crates that a benchmark builds.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::measure::{process, scratch};

/// The library of a crate whose build script writes `table.rs`.
pub const INCLUDE: &str = "include!(concat!(env!(\"OUT_DIR\"), \"/table.rs\"));";

/// A manifest's line for this crate.
pub fn ours(features: &[&str]) -> String {
    let path = env!("CARGO_MANIFEST_DIR");
    format!(
        "dp-tables = {{ path = {path:?}, default-features = false, features = {features:?} }}\n"
    )
}

/// A crate of these files, with `dependencies` at the end of its manifest.
pub fn package(name: &str, files: &[(&str, &str)], dependencies: &str) -> PathBuf {
    let folder = scratch(name);
    fs::create_dir_all(folder.join("src")).unwrap();
    files.iter().for_each(|(path, text)| fs::write(folder.join(path), text).unwrap());
    let head = format!("[workspace]\n[package]\nname = {name:?}\nedition = \"2024\"\n");
    fs::write(folder.join("Cargo.toml"), head + "[dependencies]\n" + dependencies).unwrap();
    folder
}

pub fn cargo_build(package: &Path) -> Command {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--quiet", "--manifest-path"]).arg(package.join("Cargo.toml"));
    // Cargo compiles a dependency from a registry without incremental state.
    cargo.arg("--target-dir").arg(package.join("target")).env("CARGO_INCREMENTAL", "0");
    cargo
}

/// The command for a build from nothing.
pub fn clean_build(package: &Path) -> Command {
    if package.join("target").exists() {
        fs::remove_dir_all(package.join("target")).unwrap();
    }
    cargo_build(package)
}

/// Builds a program of one file, and gives its path.
pub fn program(name: &str, source: &str, dependencies: &str, optimised: bool) -> PathBuf {
    let folder = package(name, &[("src/main.rs", source)], dependencies);
    process(cargo_build(&folder).args(optimised.then_some("--release")));
    folder.join(if optimised { "target/release" } else { "target/debug" }).join(name)
}
