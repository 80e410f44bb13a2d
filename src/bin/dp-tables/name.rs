//! The argument that names a problem.

use std::collections::BTreeSet;

use anyhow::{Context, Result, anyhow, ensure};

use crate::builtin::Builtin;
use crate::number;

#[derive(Clone)]
pub enum Name {
    Builtin(&'static Builtin),
    Pattern(String),
    Parts(Vec<u64>),
    Coins(Vec<u64>),
}

pub fn name(text: &str) -> Result<Name> {
    Ok(match text.split_once(':') {
        Some(("re", pattern)) => Name::Pattern(pattern.into()),
        Some(("parts", list)) => Name::Parts(sizes(list)?),
        Some(("coins", list)) => Name::Coins(sizes(list)?),
        _ => Name::Builtin(Builtin::named(text).ok().with_context(|| {
            format!("a problem is re:PATTERN, parts:1,2,3, coins:1,2,5, {}", Builtin::NAMES)
        })?),
    })
}

fn sizes(list: &str) -> Result<Vec<u64>> {
    let mut sizes = BTreeSet::new();
    for text in list.split(',').map(str::trim) {
        let size = number::n(text).map_err(|error| anyhow!("{text:?}: {error}"))?;
        ensure!(size > 0, "a size of 0 would give endless sums; leave it out");
        // In 1,050 the comma may be meant as a thousands separator.
        ensure!(!text.starts_with('0'), "{text:?} starts with 0; use commas only between sizes");
        ensure!(sizes.insert(size), "{size} is listed twice; list each size once");
    }
    Ok(Vec::from_iter(sizes))
}
