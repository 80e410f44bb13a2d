//! Generates the tables of the features `builtin` and `combinatorics`, with the generators that users call.

#[cfg(any(feature = "builtin", feature = "combinatorics"))]
#[path = "src"]
// Only the library uses some of this.
#[allow(missing_docs, unused)]
pub mod library {
    #[cfg(feature = "builtin")]
    pub mod automaton {
        pub mod cache;
        pub mod explored;
        pub mod explorer;
        pub mod labels;
        pub mod minimal;
        pub mod moves;
        pub mod numbering;
        pub mod planning;
        pub mod recurrences;
        pub mod rule;
        pub mod rule_explorer;
        pub mod wrapping;
        pub use {explored::Automaton, moves::Move, rule::Rule};
    }
    #[cfg(feature = "builtin")]
    pub mod codegen;
    #[cfg(feature = "combinatorics")]
    pub mod combinatorics {
        pub mod generate;
    }
    #[cfg(feature = "builtin")]
    pub mod cost;
    pub mod emit;
    pub mod error;
    #[cfg(feature = "builtin")]
    pub mod graph;
    pub mod limit;
    pub mod lookup {
        #[cfg(feature = "builtin")]
        pub mod link;
        #[cfg(feature = "table")]
        pub mod word_error;
    }
    #[cfg(feature = "builtin")]
    pub mod modular {
        pub mod products;
    }
    #[cfg(feature = "builtin")]
    pub mod recurrence;
    #[cfg(feature = "builtin")]
    pub mod rules;
    #[cfg(feature = "combinatorics")]
    pub mod table;
}

// The mounted files import each other from the crate root.
#[cfg(any(feature = "builtin", feature = "combinatorics"))]
use library::*;

// Cargo cannot enable a build dependency without the ordinary one of the same name, which needs `std`.
#[cfg(not(feature = "builtin"))]
use once_cell as _;

/// Only a write can fail, unless a table's definition has been edited. Compiling every message would slow each
/// dependent's build.
#[cfg(all(any(feature = "builtin", feature = "combinatorics"), not(feature = "table")))]
impl std::fmt::Display for error::Error {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Write { path, cause } => write!(f, "cannot write {}: {cause}", path.display()),
            _ => f.write_str(
                "a table cannot be generated; build with the feature `table` to see why",
            ),
        }
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    // The mounted files need no line: a change to one recompiles this script, which reruns it.
    println!("cargo::rerun-if-changed=build.rs");

    // `exact_to` is `max_n`, or the last n whose count fits a `u128`.
    #[cfg(feature = "builtin")]
    for (file, automaton, max_n, modulus, exact_to) in [
        ("stairs.rs", rules::stairs(), 100, 1_000_000_000, 100),
        ("sums123.rs", rules::sums123(), 100_000, 1_000_000_009, 251),
        ("multiples15.rs", rules::multiples15(), 1_515, 1_000_000_007, 130),
    ] {
        codegen::Generator::new(automaton, max_n)
            .modulus(modulus)
            .compact()
            .unbounded()
            .recurrence()
            .unreduced(exact_to)
            .words(exact_to)
            .write(file)?;
    }

    #[cfg(feature = "combinatorics")]
    combinatorics::generate::write_tables()?;
    Ok(())
}
