//! The static that ranks words.

use super::source::Module;
use crate::automaton::Automaton;
use crate::emit::array::Array;
use crate::error::{Error, OverflowedCount};
use crate::graph::Graph;
use crate::graph::arithmetic::Checked;
use crate::graph::by_rows::ByRows;
use crate::limit::{reach, within_limits};
use crate::lookup::link::{Link, SHORT_FIELDS};

/// The fingerprint, and a flag with its padding on a 16-bit target.
const HEADER_BYTES: usize = 10;

pub(super) fn words(module: &mut Module, automaton: &Automaton, max_n: u64) -> Result<(), Error> {
    let (links, graph) = automaton.links()?;
    let fields = fields(links);
    let classes = graph.states();
    let fits = |n: u64, width: usize| {
        let cells = (n as u128 + 1) * classes as u128;
        module.fits(fields.bytes.len() as u128 + cells * width as u128).and(graph.fits_backward(n))
    };
    // The cells' width decides what fits, so it is found first, as far as the narrowest would go.
    let mut cells = Array::holding(largest_count(graph, reach(max_n, &|n| fits(n, 1))?)?);
    within_limits(max_n, &|n| fits(n, cells.width))?;

    let mut dp = ByRows::backward(graph, Checked, max_n);
    let max = cells.max();
    for _ in 0..=max_n {
        for class in 0..classes {
            // A word's path meets no cell larger than its count, so one that is cut is never read.
            cells.push(dp.count(class).get().unwrap_or(max).min(max));
        }
        dp.step();
    }

    let cell = cells.type_name();
    let index = fields.type_name();
    let sizes = max_n as usize + 1;
    module.field("fingerprint", &format!("{:#018x}", automaton.fingerprint()?), HEADER_BYTES);
    module.field("unit_sizes", if graph.has_unit_sizes() { "true" } else { "false" }, 0);
    let shape = [links.len(), fields.len() / links.len()];
    module.array_field("links", fields, &shape);
    module.array_field("cells", cells, &[sizes, classes]);
    let doc = format!("Ranks and unranks the words of each size to {max_n}.");
    let parameters = format!("{cell}, [{index}; {}], {}, {classes}, {sizes}", shape[1], shape[0]);
    module.add_static(&doc, "WORDS", "Words", &parameters);
    Ok(())
}

/// The links' fields, in the narrowest type that holds them all.
fn fields(links: &[Link]) -> Array {
    let mut all_bits = 0;
    let mut short = true;
    for link in links {
        link.fields().iter().for_each(|field| all_bits |= field);
        short &= link.is_short();
    }
    let mut fields = Array::holding(all_bits.into());
    for link in links {
        let all = link.fields();
        for &field in if short { &all[..SHORT_FIELDS] } else { &all } {
            fields.push(field.into());
        }
    }
    fields
}

fn largest_count(graph: &Graph, max_n: u64) -> Result<u128, Error> {
    let mut dp = ByRows::backward(graph, Checked, max_n);
    let mut largest = 0;
    for n in 0..=max_n {
        let overflow = || Error::Overflow { n, bits: u128::BITS, count: OverflowedCount::Count };
        largest = largest.max(dp.count(0).get().ok_or_else(overflow)?);
        dp.step();
    }
    Ok(largest)
}
