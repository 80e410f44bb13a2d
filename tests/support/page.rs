//! Runs what a page of the manual shows.

use std::fs;
use std::path::PathBuf;

use super::process::{ROOT, package};

/// Each fenced block of a page: its language and its text.
pub fn blocks(page: &str) -> impl Iterator<Item = (&str, &str)> {
    page.split("```").skip(1).step_by(2).map(|block| block.split_once('\n').unwrap())
}

/// Checks that the page's console sessions print what they show, and gives their number.
#[cfg(unix)]
pub fn run_sessions(page: &str) -> usize {
    let folder = std::path::Path::new(super::process::PROGRAM).parent().unwrap();
    let path = format!("{}:{}", folder.display(), std::env::var("PATH").unwrap());
    let sessions = blocks(page).filter(|&(language, _)| language == "console");
    let steps = Vec::from_iter(sessions.flat_map(|(_, session)| session.split("$ ").skip(1)));
    for (command, shown) in steps.iter().map(|step| step.split_once('\n').unwrap()) {
        let mut shell = std::process::Command::new("sh");
        let output =
            shell.args(["-c", &format!("exec 2>&1; {command}")]).env("PATH", &path).output();
        assert_eq!(String::from_utf8(output.unwrap().stdout).unwrap(), shown, "{command}");
    }
    steps.len()
}

/// The crate whose files the page shows, each in a block that begins with a comment that names it.
/// This checkout stands in for this version.
pub fn tutorial(name: &str, page: &str) -> PathBuf {
    let files = blocks(page).filter_map(|(_, block)| {
        let (comment, text) = block.split_once('\n')?;
        let path = comment.strip_prefix("// ").or(comment.strip_prefix("# "))?;
        (!path.contains(' ')).then_some((path, text))
    });
    let folder = package(name, &Vec::from_iter(files));
    let manifest = fs::read_to_string(folder.join("Cargo.toml")).unwrap();
    let version = env!("CARGO_PKG_VERSION").rsplit_once('.').unwrap().0;
    let local = manifest.replace(&format!("version = {version:?}"), &format!("path = {ROOT:?}"));
    fs::write(folder.join("Cargo.toml"), local + "[workspace]\n").unwrap();
    folder
}
