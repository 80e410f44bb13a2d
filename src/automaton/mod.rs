//! Describing a problem: a rule, the automaton that it reaches, and what can be asked of that.

// `build.rs` mounts these.
mod cache;
pub(crate) mod explored;
pub(crate) mod explorer;
pub(crate) mod labels;
mod minimal;
mod moves;
mod numbering;
pub(crate) mod planning;
mod recurrences;
mod rule;
mod rule_explorer;
mod wrapping;

// The built-in tables need none of these.
pub(crate) mod alphabet;
pub(crate) mod batch;
mod between;
pub(crate) mod count;
mod cumulative;
mod dot;
pub(crate) mod list;
pub(crate) mod product;
pub(crate) mod route;
#[cfg(test)]
mod route_tests;

pub use explored::Automaton;
pub use moves::Move;
pub use rule::Rule;
