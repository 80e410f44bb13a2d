//! The commands, their arguments and their help.

use std::num::NonZeroU32;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::{Args, CommandFactory, Parser, ValueEnum};
use dp_tables::exact::UBig;

use crate::builtin::Builtin;
use crate::name::{self, Name};
use crate::number::{self, Bound};

/// Counts, lists, ranks and samples the words of a pattern or a counting problem.
#[derive(Parser)]
#[command(
    name = "dp-tables",
    version,
    defer = true,
    after_help = "A problem is one of:
  stairs, sums123, multiples15   built in; also 10844, 15990 and 20500
  re:PATTERN                     the words that match a regular expression
  parts:1,2,3                    ordered sums
  coins:1,2,5                    unordered sums
A number may be written 1e18 or 100_000.

Examples:
  dp-tables count stairs 10 100
  dp-tables count 're:[ACGT]*' 150 --avoiding 'AAAA|GAATTC'
  dp-tables sample 're:[!-~]*' 16 --containing '[0-9]'
  dp-tables table coins:1,2,5 --to 100 --format c"
)]
pub enum Command {
    /// Print the count at each n, or the total over each range
    #[command(
        allow_negative_numbers = true,
        after_help = "Examples:
  dp-tables count stairs 10 100
  dp-tables count parts:1,2,3 1e18 --modulus 1e9+7
  dp-tables count stairs 1000 --exact
  dp-tables count 're:[a-z]*' 12..=20"
    )]
    Count {
        #[command(flatten)]
        problem: ProblemArgs,
        /// The sizes, each from 0 to 2^64 - 1, or ranges such as 12..=20
        #[arg(required = true, value_name = "N", value_parser = number::sizes)]
        sizes: Vec<RangeInclusive<u64>>,
        #[command(flatten)]
        modulus: ModulusArgs,
    },
    /// Count the whole numbers in a range whose digits form a word
    #[command(
        allow_negative_numbers = true,
        after_help = "Both ends are included. A number has no leading zero, whatever a pattern allows.
For strings of one length, pad both bounds to it with zeros.

Examples:
  dp-tables between stairs 90 1e100 --exact
  dp-tables between 're:[0-9]*' 1 1e6 --avoiding 13
  dp-tables between 're:[0-9]{4}' 0000 9999 --avoiding 13"
    )]
    Between {
        #[command(flatten)]
        problem: ProblemArgs,
        /// The first number
        #[arg(value_parser = number::parse_bound)]
        low: Bound,
        /// The last number
        #[arg(value_parser = number::parse_bound)]
        high: Bound,
        #[command(flatten)]
        modulus: ModulusArgs,
    },
    /// Print the counts for a range of n
    #[command(
        allow_negative_numbers = true,
        after_help = "Examples:
  dp-tables table stairs --to 10
  dp-tables table sums123 --from 50 --to 70 --format csv
  dp-tables table coins:1,2,5 --to 1000 --format c"
    )]
    Table {
        #[command(flatten)]
        problem: ProblemArgs,
        /// The first n [default: 1, or 0 for an array]
        #[arg(long, value_name = "N", value_parser = number::n)]
        from: Option<u64>,
        /// The last n
        #[arg(long, value_name = "N", value_parser = number::n)]
        to: u64,
        /// How to write the rows
        #[arg(long, default_value = "text")]
        format: Format,
        /// The array's name, in Rust or C [default: COUNTS]
        #[arg(long = "name", id = "array_name", value_name = "NAME")]
        name: Option<String>,
        #[command(flatten)]
        modulus: ModulusArgs,
    },
    /// Print the words of size n, in order
    #[command(
        allow_negative_numbers = true,
        after_help = "Examples:
  dp-tables list sums123 4
  dp-tables list stairs 100 | head"
    )]
    List {
        #[command(flatten)]
        problem: ProblemArgs,
        /// The length of a word or the total of a sum, or a range such as 6..=10
        #[arg(value_name = "N", value_parser = number::sizes)]
        sizes: RangeInclusive<u64>,
    },
    /// Print random words of size n, each as likely as any other
    #[command(
        allow_negative_numbers = true,
        after_help = "Over a range of sizes, most words are of the largest.

Examples:
  dp-tables sample 're:[!-~]*' 16 --containing '[0-9]' --containing '[A-Z]'
  dp-tables sample 're:[A-Z]*' 6..=10 --count 1000 --distinct"
    )]
    Sample {
        #[command(flatten)]
        problem: ProblemArgs,
        /// The length of a word or the total of a sum, or a range such as 6..=10
        #[arg(value_name = "N", value_parser = number::sizes)]
        sizes: RangeInclusive<u64>,
        /// How many words to print
        #[arg(long, value_name = "K", default_value = "1", value_parser = number::n)]
        count: u64,
        /// Print no word twice
        #[arg(long)]
        distinct: bool,
        /// Give the same words each time. Never use this for a secret
        #[arg(long, value_name = "S", value_parser = number::n)]
        seed: Option<u64>,
    },
    /// Print a word's place among those of its size, from 0
    #[command(
        allow_negative_numbers = true,
        after_help = "Examples:
  dp-tables rank stairs 45656
  dp-tables rank sums123 1+2+1
  dp-tables rank stairs < words.txt"
    )]
    Rank {
        #[command(flatten)]
        problem: ProblemArgs,
        /// The word; without it, one a line from standard input
        word: Vec<String>,
    },
    /// Print the word of size n that has a rank
    #[command(
        allow_negative_numbers = true,
        after_help = "Examples:
  dp-tables unrank stairs 5 42
  dp-tables unrank stairs 5 < ranks.txt"
    )]
    Unrank {
        #[command(flatten)]
        problem: ProblemArgs,
        /// The length of a word, or the total of a sum
        #[arg(value_parser = number::n)]
        n: u64,
        /// The word's place, from 0; without it, one a line from standard input
        #[arg(value_parser = number::big)]
        rank: Option<UBig>,
    },
    /// Print the automaton as Graphviz DOT
    #[command(after_help = "Example:
  dp-tables graph stairs | dot -Tsvg > stairs.svg")]
    Graph {
        #[command(flatten)]
        problem: ProblemArgs,
    },
    /// Answer standard input as Baekjoon's judge expects
    #[command(after_help = "15990 reads T and then T values of n. The others read one n.

Examples:
  dp-tables judge 15990 < input.txt
  echo 2 | dp-tables judge 10844")]
    Judge {
        /// A built-in problem, by name or Baekjoon number
        #[arg(value_parser = Builtin::named)]
        problem: &'static Builtin,
    },
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Format {
    Text,
    Csv,
    Json,
    /// An array of the counts, indexed by n
    Rust,
    /// The same in C99, for one source file
    C,
    /// The same as a C header, which many source files may include
    H,
}

#[derive(Args)]
pub struct ProblemArgs {
    /// A built-in name or number, re:PATTERN, parts:1,2,3 or coins:1,2,5
    #[arg(value_name = "PROBLEM", value_parser = name::name)]
    pub name: Name,
    /// With re:, keep the words in which this pattern matches somewhere; repeatable
    #[arg(long, value_name = "P", allow_hyphen_values = true, value_parser = filter)]
    pub containing: Vec<String>,
    /// With re:, keep the words in which this pattern matches nowhere; repeatable
    #[arg(long, value_name = "P", allow_hyphen_values = true, value_parser = filter)]
    pub avoiding: Vec<String>,
    /// With re:, keep the words that contain no line of this file, ignoring ASCII case; repeatable
    #[arg(long, value_name = "FILE")]
    pub avoiding_file: Vec<PathBuf>,
}

/// A filter may start with a dash. But an option's name there means that the filter is missing, as
/// when a shell variable is empty.
fn filter(text: &str) -> Result<String> {
    let name = text.split_once('=').map_or(text, |(name, _)| name);
    ensure!(
        !(name.starts_with('-') && is_option(name)),
        "this is an option, so the pattern before it is missing; \
         for a pattern of that text, write '[-]{}'",
        &text[1..]
    );
    Ok(text.into())
}

fn is_option(name: &str) -> bool {
    let mut program = Command::command();
    program.build();
    let mut options = program.get_subcommands().chain([&program]).flat_map(|c| c.get_arguments());
    options.any(|option| {
        option.get_long().is_some_and(|long| name == format!("--{long}"))
            || option.get_short().is_some_and(|short| name == format!("-{short}"))
    })
}

#[derive(Args)]
pub struct ModulusArgs {
    /// Use no modulus. Only the built-in problems have one by default
    #[arg(long, conflicts_with = "modulus")]
    pub exact: bool,
    /// Use this modulus, from 1 to 2^32 - 1, such as 998244353 or 1e9+7
    #[arg(long, value_name = "M", value_parser = number::modulus)]
    pub modulus: Option<NonZeroU32>,
}

impl Command {
    pub fn reads_input(&self) -> bool {
        match self {
            Self::Rank { word, .. } => word.is_empty(),
            Self::Unrank { rank, .. } => rank.is_none(),
            other => matches!(other, Self::Judge { .. }),
        }
    }
}
