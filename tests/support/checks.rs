//! Compiles generated modules in a crate of their own, and runs expressions in them.

use std::fmt::Write;
use std::fs;

use dp_tables::Generator;

use super::process::{cargo, manifest, package};

/// A crate whose modules each run some code, to be compared with what that should print.
pub struct Checks {
    name: &'static str,
    folder: std::path::PathBuf,
    source: String,
    expected: Vec<String>,
}

impl Checks {
    pub fn new(name: &'static str) -> Self {
        let folder = package(name, &[("Cargo.toml", &manifest(name, 2024)), ("src/main.rs", "")]);
        Self { name, folder, source: String::new(), expected: Vec::new() }
    }

    /// Generates a module. Each expression, evaluated in it, must have that `Debug` text.
    pub fn add(&mut self, generator: Generator<'_>, cases: &[(&str, String)]) {
        let file = format!("table{}.rs", self.expected.len());
        generator.write_in(self.folder.join("src"), &file).unwrap();
        writeln!(self.source, "{{ mod table {{ include!({file:?}); }} use table::*;").unwrap();
        for (expression, expected) in cases {
            writeln!(self.source, "println!(\"{{:?}}\", {expression});").unwrap();
            self.expected.push(expected.clone());
        }
        self.source += "}\n";
    }

    pub fn run(self) {
        fs::write(self.folder.join("src/main.rs"), format!("fn main() {{\n{}}}", self.source))
            .unwrap();
        let output = cargo(&self.folder, "run --quiet");
        assert_eq!(output.lines().count(), self.expected.len());
        let code = self.source.lines().filter(|line| line.starts_with("println"));
        for (index, ((found, expected), code)) in
            output.lines().zip(&self.expected).zip(code).enumerate()
        {
            assert_eq!(found, expected, "case {index} of {}: {code}", self.name);
        }
    }
}
