//! The tests, by behaviour. What they expect comes from `support`, which shares no code with the
//! library, or from published answers.

mod advice;
mod any_n;
mod bad_rules;
mod classics;
mod combinatorics;
mod commands;
mod dependents;
mod exact;
mod files;
mod fingerprints;
mod generated;
mod judge;
mod layouts;
mod leading_zeros;
mod lines;
mod manual;
#[cfg(target_os = "linux")]
mod memory_cap;
mod moves;
#[cfg(target_os = "linux")]
mod no_locks;
mod pattern_slips;
mod patterns;
mod positions;
mod problems;
mod promises;
mod ranges;
mod recurrence;
mod reduction;
mod sampling;
mod snapshots;
mod support;
mod table_mistakes;
mod table_modules;
mod table_shapes;
mod table_values;
mod tables;
#[cfg(unix)]
mod terminal;
mod unmatchable;
mod word_lists;
mod words;
mod wrapping;
