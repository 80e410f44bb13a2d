//! A problem, with its automaton and its filters.

use std::num::NonZeroU32;

use anyhow::{Context, Result, ensure};
use dp_tables::{Automaton, Move, Rule};

use crate::args::{ModulusArgs, ProblemArgs};
use crate::builtin::Builtin;
use crate::input::read_text;
use crate::name::Name;
use crate::spelling::Spelling;

enum Source {
    /// It has a modulus and const tables, and its automaton is made only if needed.
    Builtin(&'static Builtin),
    Explored(Box<Automaton>),
}

pub struct Problem {
    source: Source,
    /// `None` if it has no words.
    spelling: Option<Spelling>,
    /// What it counts, on one line of ASCII.
    pub description: String,
}

impl Problem {
    pub fn new(args: &ProblemArgs) -> Result<Self> {
        let ProblemArgs { name, containing, avoiding, avoiding_file } = args;
        let has_filters =
            !(containing.is_empty() && avoiding.is_empty() && avoiding_file.is_empty());
        ensure!(
            !has_filters || matches!(name, Name::Pattern(_)),
            "--containing, --avoiding and --avoiding-file are only for a problem that starts with re:"
        );
        let (automaton, spelling, description) = match name {
            Name::Builtin(builtin) => {
                return Ok(Self {
                    source: Source::Builtin(builtin),
                    spelling: Some(builtin.spelling),
                    description: builtin.name.into(),
                });
            }
            Name::Pattern(pattern) => {
                let (automaton, description) = filtered(pattern, args)?;
                (automaton, Some(Spelling::Text), description)
            }
            Name::Parts(parts) => {
                let moves = |_: &()| parts.iter().map(|&part| Move::to(()).size(part));
                let sums = Rule::moves((), moves, |()| true).explore()?;
                (sums, None, format!("ordered sums of {parts:?}"))
            }
            Name::Coins(coins) => {
                let moves = |&i: &usize| {
                    let take_or_skip =
                        move |&coin| [Move::to(i).size(coin), Move::to(i + 1).size(0)];
                    coins.get(i).into_iter().flat_map(take_or_skip)
                };
                let sums = Rule::moves(0, moves, |&i| i == coins.len()).explore()?;
                (sums, None, format!("unordered sums of {coins:?}"))
            }
        };
        Ok(Self { source: Source::Explored(automaton.into()), spelling, description })
    }

    pub fn automaton(&self) -> &Automaton {
        match &self.source {
            Source::Builtin(builtin) => (builtin.automaton)(),
            Source::Explored(automaton) => automaton,
        }
    }

    pub fn spelling(&self) -> Result<Spelling> {
        self.spelling.context(
            "this command needs words, and parts: and coins: have none; \
             they work with count, table and graph",
        )
    }

    /// `None` for exact counts.
    pub fn modulus(&self, args: &ModulusArgs) -> Option<NonZeroU32> {
        match self.source {
            Source::Builtin(builtin) if !args.exact => args.modulus.or(Some(builtin.modulus)),
            _ => args.modulus,
        }
    }

    pub fn builtin(&self) -> Option<&'static Builtin> {
        match self.source {
            Source::Builtin(builtin) => Some(builtin),
            Source::Explored(_) => None,
        }
    }
}

/// The automaton of a pattern and its filters, and its description.
fn filtered(pattern: &str, args: &ProblemArgs) -> Result<(Automaton, String)> {
    let mut automaton = Automaton::pattern(pattern)?;
    let mut description = format!("words that match {}", quoted(pattern));
    for filter in &args.containing {
        automaton = automaton.containing(filter).context("--containing")?;
        description += &format!(", containing {}", quoted(filter));
    }
    if !args.avoiding.is_empty() {
        automaton = automaton.avoiding_all(&args.avoiding).context("--avoiding")?;
    }
    for filter in &args.avoiding {
        description += &format!(", avoiding {}", quoted(filter));
    }
    // Each file is checked alone, so that a good list does not hide a bad one.
    for path in &args.avoiding_file {
        let option = || format!("--avoiding-file {}", path.display());
        automaton = automaton
            .avoiding_words([read_text(path).with_context(option)?])
            .with_context(option)?;
        description += &format!(", avoiding the words in {}", quoted(&path.to_string_lossy()));
    }
    Ok((automaton, description))
}

/// The closing quote keeps a backslash or a trigraph from continuing a line of C.
fn quoted(pattern: &str) -> String {
    format!("\"{}\"", pattern.escape_default())
}
