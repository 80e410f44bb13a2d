//! The commands that print or read words.

use std::io::Write;
use std::ops::RangeInclusive;

use anyhow::{Context, Result};
use dp_tables::exact::{Codec, UBig};
use rand_chacha::ChaCha20Rng;
use rand_chacha::rand_core::SeedableRng;

use crate::input::{decoded, for_each_line, shortened};
use crate::number;
use crate::problem::Problem;
use crate::spelling::Spelling;

/// The spelling, if every word can be printed in it.
fn for_printing(problem: &Problem) -> Result<Spelling> {
    let spelling = problem.spelling()?;
    spelling.check_printable(problem.automaton())?;
    Ok(spelling)
}

fn is_blank(line: &[u8]) -> bool {
    str::from_utf8(line).is_ok_and(|line| line.trim().is_empty())
}

pub fn list(problem: &Problem, sizes: RangeInclusive<u64>, out: &mut impl Write) -> Result<()> {
    let spelling = for_printing(problem)?;
    problem.automaton().words_of_sizes(sizes)?.try_for_each(|word| Ok(spelling.write(word, out)?))
}

pub fn sample(
    problem: &Problem,
    sizes: RangeInclusive<u64>,
    how_many: u64,
    distinct: bool,
    seed: Option<u64>,
    out: &mut impl Write,
) -> Result<()> {
    let spelling = for_printing(problem)?;
    let codec = Codec::new(problem.automaton(), *sizes.end())?;
    let mut rng = match seed {
        Some(seed) => ChaCha20Rng::seed_from_u64(seed),
        None => ChaCha20Rng::try_from_rng(&mut getrandom::SysRng)
            .context("cannot get random bytes from the operating system")?,
    };
    let explain = |error| spelling.explain(error);
    if distinct {
        for word in codec.sample_distinct(sizes, how_many, &mut rng).map_err(explain)? {
            spelling.write(word, out)?;
        }
    } else {
        for _ in 0..how_many {
            spelling.write(codec.sample(sizes.clone(), &mut rng).map_err(explain)?, out)?;
        }
    }
    Ok(())
}

/// Ranks `word`, or without one each line of input.
pub fn rank<W: Write>(problem: &Problem, word: Option<String>, out: &mut W) -> Result<()> {
    let spelling = problem.spelling()?;
    let automaton = problem.automaton();
    let mut codec = Codec::new(automaton, 0)?;
    let mut answer = |text: &[u8], out: &mut W| {
        let (n, symbols) = spelling.parse(text)?;
        if n > codec.max_n() {
            // Growing by a quarter keeps a file of ever longer words from rebuilding at each line.
            let roomy = n.max(codec.max_n() + codec.max_n() / 4);
            // The old table is freed first, so that the two never share the memory.
            codec = Codec::new(automaton, 0)?;
            let larger = Codec::new(automaton, roomy).or_else(|_| Codec::new(automaton, n));
            codec = larger.map_err(|error| error.with_n_called("the word's size"))?;
        }
        let rank = codec.rank(n, &symbols).map_err(|error| spelling.explain(error))?;
        Ok(writeln!(out, "{rank}")?)
    };
    match word {
        Some(word) => answer(word.as_bytes(), out),
        None => for_each_line(decoded(), out, |line, out| {
            if is_blank(line) && !(spelling == Spelling::Text && automaton.accepts(line)) {
                return Ok(());
            }
            answer(line, out)
        }),
    }
}

/// Unranks `rank`, or without one each line of input.
pub fn unrank<W: Write>(problem: &Problem, n: u64, rank: Option<UBig>, out: &mut W) -> Result<()> {
    let spelling = for_printing(problem)?;
    let codec = Codec::new(problem.automaton(), n)?;
    let answer = |rank: UBig, out: &mut W| Ok(spelling.write(codec.unrank(n, &rank)?, out)?);
    match rank {
        Some(rank) => answer(rank, out),
        None => for_each_line(decoded(), out, |line, out| {
            if is_blank(line) {
                return Ok(());
            }
            let text = String::from_utf8_lossy(line);
            answer(number::big(&text).with_context(|| format!("{:?}", shortened(&text)))?, out)
        }),
    }
}
