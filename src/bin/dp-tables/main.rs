//! The `dp-tables` program. It calls only the library's public API.

#![forbid(unsafe_code)]

mod args;
mod between;
mod builtin;
mod count;
#[path = "../../emit/identifier.rs"]
mod emit_identifier;
mod identifier;
mod input;
mod judge;
mod name;
mod number;
mod output;
mod packed_line;
mod problem;
mod spelling;
mod table;
mod words;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

use crate::args::Command;
use crate::output::Output;
use crate::problem::Problem;
use crate::table::Table;

/// A whole pipe on Linux.
const BUFFER_BYTES: usize = 64 << 10;

fn main() -> ExitCode {
    let command = Command::parse();
    let mut out = BufWriter::with_capacity(BUFFER_BYTES, Output::new(command.reads_input()));
    let result = run(command, &mut out);
    // The answers before an error are still owed.
    let flushed = out.flush();
    drop(out);
    match result.and(flushed.map_err(Into::into)) {
        Err(error) if !is_closed_pipe(&error) => {
            // There is nowhere left to report a failure of this write.
            let _ = writeln!(io::stderr(), "error: {error:#}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref().is_some_and(|error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe)
}

fn run(command: Command, out: &mut impl Write) -> Result<()> {
    match command {
        Command::Count { problem, sizes, modulus } => {
            let problem = &Problem::new(&problem)?;
            count::count(problem, &sizes, problem.modulus(&modulus), out)
        }
        Command::Between { problem, low, high, modulus } => {
            let problem = &Problem::new(&problem)?;
            between::count_between(problem, &[low, high], problem.modulus(&modulus), out)
        }
        Command::Table { problem, from, to, format, name, modulus } => {
            let problem = &Problem::new(&problem)?;
            Table { problem, from, to, modulus: problem.modulus(&modulus), format, name }.write(out)
        }
        Command::List { problem, sizes } => words::list(&Problem::new(&problem)?, sizes, out),
        Command::Sample { problem, sizes, count, distinct, seed } => {
            words::sample(&Problem::new(&problem)?, sizes, count, distinct, seed, out)
        }
        Command::Rank { problem, word } => {
            words::rank(&Problem::new(&problem)?, (!word.is_empty()).then(|| word.join(" ")), out)
        }
        Command::Unrank { problem, n, rank } => {
            words::unrank(&Problem::new(&problem)?, n, rank, out)
        }
        Command::Graph { problem } => {
            Ok(out.write_all(Problem::new(&problem)?.automaton().dot().as_bytes())?)
        }
        Command::Judge { problem } => judge::run(problem, out),
    }
}
