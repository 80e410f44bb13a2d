//! Times each interface beside a rival, in the same run. `cargo bench -- judge` runs one group.

mod any_n;
mod building;
mod classic;
mod combinatorics;
mod commands;
mod exact;
mod lookups;
mod measure;
mod package;
mod patterns;
mod planner;
mod reduced;
mod table;
mod words;

fn main() {
    let chosen: Vec<String> =
        std::env::args().skip(1).filter(|arg| !arg.starts_with('-')).collect();
    let groups: [(&str, fn()); _] = [
        ("lookups", lookups::run),
        ("table_lookups", table::time_lookups),
        ("table_values", table::time_evaluation),
        ("table_builds", table::time_builds),
        ("combinatorics", combinatorics::time_lookups),
        ("combinatorics_build", combinatorics::time_build),
        ("any_n", any_n::run),
        ("orders", any_n::orders),
        ("exact", exact::run),
        ("reduced", reduced::run),
        ("words", words::run),
        ("patterns", patterns::run),
        ("judge", commands::judge),
        ("commands", commands::others),
        ("planner", planner::time_evaluation_orders),
        ("classic", classic::usual),
        ("larger", classic::larger),
        ("generator", building::generator),
        ("dependent", building::dependent),
        ("largest", building::largest),
        ("interpreter", building::interpreter),
    ];
    println!("{:<58} {:>10} {:>10} {:>8}", "ours / rival", "ours", "rival", "speed");
    for (name, run) in groups {
        if chosen.is_empty() || chosen.iter().any(|choice| choice == name) {
            run();
        }
    }
}
