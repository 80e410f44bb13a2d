//! The manual's sessions and its tutorial run as shown. Its other Rust blocks are doctests.

use std::fs;

use crate::support::page::tutorial;
use crate::support::process::cargo;

const TUTORIAL: &str = include_str!("../docs/your-own-tables.md");

#[cfg(unix)]
#[test]
fn console_sessions_print_what_they_show() {
    let root = std::path::Path::new(crate::support::process::ROOT);
    let pages = fs::read_dir(root.join("docs")).unwrap().map(|file| file.unwrap().path());
    let pages = pages.chain([root.join("README.md")]).map(|page| fs::read_to_string(page).unwrap());
    assert!(pages.map(|page| crate::support::page::run_sessions(&page)).sum::<usize>() > 20);
}

#[test]
fn the_tutorial_builds_and_its_snapshot_holds() {
    assert!(cargo(&tutorial("tutorial", TUTORIAL), "test").contains("table ... ok"));
}

#[test]
fn table_tutorial_builds_and_matches_its_snapshot() {
    let directory = tutorial("table_tutorial", include_str!("../docs/table.md"));
    assert!(cargo(&directory, "test").contains("table ... ok"));
}

#[test]
fn the_readmes_build_script_works_with_the_dependencies_beside_it() {
    let package = "[package]\nname = \"readme\"\nedition = \"2024\"\n[build-dependencies]";
    let page = include_str!("../README.md").replace("[build-dependencies]", package);
    // Its assertion is a constant, so building runs it.
    cargo(&tutorial("readme", &page), "build");
}

/// That directive turns off Cargo's own change detection, so an edit to another input is missed.
#[test]
fn template_build_script_reruns_when_an_input_file_changes() {
    let readme = include_str!("../README.md");
    for page in
        [readme, TUTORIAL, include_str!("../src/lib.rs"), include_str!("../src/codegen/mod.rs")]
    {
        assert!(!page.contains("println!(\"cargo::rerun-if-changed=build.rs\");"));
    }
    let page = TUTORIAL.replace("name = \"strands\"", "name = \"rerun\"");
    let page = page.replace(
        "new(&dna, 1000)",
        "new(&dna, std::fs::read(\"input.txt\").unwrap().len() as u64)",
    );
    let directory = tutorial("rerun", &page);
    fs::write(directory.join("src/main.rs"), "fn main() { print!(\"{}\", rerun::dna::MAX_N); }")
        .unwrap();
    for text in ["short", "a longer text"] {
        fs::write(directory.join("input.txt"), text).unwrap();
        assert_eq!(cargo(&directory, "run"), text.len().to_string());
    }
}
