//! The `judge` command: values of n in, counts out, a buffer at a time.

mod answers;
mod queries;
mod scan;
mod tally;

use std::io::{self, IsTerminal, Write};

use anyhow::Result;

use self::answers::Answers;
use self::queries::Queries;
use self::tally::Tally;
use crate::builtin::Builtin;
use crate::input;

pub fn run(problem: &'static Builtin, out: &mut impl Write) -> Result<()> {
    let typed = io::stdin().is_terminal();
    let mut queries = Queries::new(input::decoded(), typed, Tally::new(problem.announces));
    let mut answers = Answers::new(problem);
    let mut batch = Vec::new();
    loop {
        batch.clear();
        let has_more = queries.read(&mut batch);
        // The values before an error are still answered.
        answers.write(&batch, out)?;
        if !has_more? {
            return Ok(());
        }
    }
}
