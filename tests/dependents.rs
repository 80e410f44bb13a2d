//! A real dependent crate builds and passes its own tests.

use std::fs;
use std::path::Path;

use crate::support::process::{ROOT, cargo};

#[test]
fn the_consumer_passes_and_pays_for_no_built_in_table() {
    let consumer = Path::new(ROOT).join("tests/consumer");
    assert!(cargo(&consumer, "test --locked").contains("project_euler_178 ... ok"));
    assert!(cargo(&consumer, "run --locked --example channel").ends_with("Some(68)\n"));

    cargo(&consumer, "build --locked");
    let messages = cargo(&consumer, "build --locked --message-format=json");
    let messages =
        Vec::from_iter(messages.lines().map(|line| line.parse::<serde_json::Value>().unwrap()));
    let ours = messages
        .iter()
        .filter(|m| m["package_id"].as_str().is_some_and(|id| !id.contains("consumer")));
    let folders = Vec::from_iter(ours.filter_map(|message| message["out_dir"].as_str()));
    assert!(!folders.is_empty());
    assert!(folders.iter().all(|folder| fs::read_dir(folder).unwrap().next().is_none()));
    assert!(messages.iter().all(|message| message["fresh"] != false), "a second build did work");
}
