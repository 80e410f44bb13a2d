//! The statics that hold a count for each n.

use super::source::Module;
use crate::automaton::Automaton;
use crate::automaton::labels::sample;
use crate::automaton::planning::Outputs;
use crate::cost::OVERFLOW_SEARCH_DIVISOR;
use crate::emit::array::{Array, RESIDUE_BYTES};
use crate::emit::literal::{literal, string};
use crate::error::{Error, OverflowedCount};
use crate::graph::arithmetic::{Checked, Residues};
use crate::graph::dp::Dp;
use crate::graph::interval::Interval;
use crate::graph::plan::Plan;
use crate::limit::{Limit, Refusal, reach, within_limits};

/// rustc takes as much memory over a string literal as over this many bytes of data.
const BYTES_PER_NAME: usize = 200;
/// A reference on a 16-bit target. One to a `str` takes two.
const POINTER_BYTES: usize = 2;

#[derive(Clone, Copy)]
pub(super) enum Numbers {
    Residues { modulus: u32 },
    Exact { bytes: usize },
}

/// A table of each output at each n.
pub(super) struct Table<'a> {
    pub automaton: &'a Automaton,
    pub outputs: Outputs,
    pub numbers: Numbers,
}

pub(super) struct Arrays {
    /// The columns' counts, row after row.
    rows: Array,
    counts: Array,
}

impl Table<'_> {
    fn names(&self) -> &[String] {
        if self.outputs == Outputs::Count { &[] } else { self.automaton.column_names() }
    }

    /// What the columns' names count for, towards the limit on a module.
    pub fn name_bytes(&self) -> u128 {
        let mut bytes = 0;
        for name in self.names() {
            bytes += (BYTES_PER_NAME + string(name).len()) as u128;
        }
        bytes
    }

    /// Works out the table, unless the DP or `fits` refuses it. That takes an n, and the bytes of the
    /// arrays to it.
    pub fn arrays(
        &self,
        max_n: u64,
        fits: &dyn Fn(u64, u128) -> Result<(), Limit>,
    ) -> Result<Arrays, Error> {
        let (bytes, cost) = match self.numbers {
            Numbers::Residues { .. } => (RESIDUE_BYTES, Residues::COST),
            Numbers::Exact { bytes } => (bytes, Checked::COST),
        };
        let plan_to = |n: u64| {
            let cells = (n as u128 + 1) * (self.names().len() as u128 + 1);
            fits(n, cells * bytes as u128)?;
            // The table is held in both byte orders.
            let kept_cells = 2 * cells * bytes as u128 / cost.bytes;
            self.automaton.plan(self.outputs, Interval::up_to(n), cost, kept_cells)
        };
        let plan = within_limits(max_n, &plan_to);
        let run = |plan: &Plan| exact(plan, bytes, self.names());
        match self.numbers {
            Numbers::Residues { modulus } => Ok(residues(&plan?, modulus)),
            Numbers::Exact { .. } => match plan {
                Ok(plan) => exact_after_shorter(&plan, &run, &plan_to),
                Err(refusal) => Err(exact_refusal(refusal, &run, &plan_to)),
            },
        }
    }

    /// Adds `COUNTS`, and `ROWS` if there are columns.
    pub fn add_counts_and_rows(&self, module: &mut Module, Arrays { rows, counts }: Arrays) {
        let len = counts.len();
        add_counts(module, "The count at each n to `MAX_N`.", "COUNTS", counts);
        let mut names = Vec::new();
        for name in self.names() {
            names.push(string(name));
        }
        let columns = names.len();
        if columns > 0 {
            let parameters = format!("{}, {columns}, {len}", rows.type_name());
            module.field("names", &literal(&names, &[columns]), 2 * POINTER_BYTES * columns);
            module.field("counts", "&COUNTS.values", POINTER_BYTES);
            module.array_field("rows", rows, &[len, columns]);
            let doc = "The count in each column, at each n to `MAX_N`.";
            module.add_static(doc, "ROWS", "Rows", &parameters);
        }
    }
}

pub(super) fn unreduced(
    module: &mut Module,
    automaton: &Automaton,
    max_n: u64,
) -> Result<(), Error> {
    let numbers = Numbers::Exact { bytes: size_of::<u128>() };
    let table = Table { automaton, outputs: Outputs::Count, numbers };
    let Arrays { counts, .. } = table.arrays(max_n, &|_, bytes| module.fits(bytes))?;
    add_counts(module, &format!("The exact count at each n to {max_n}."), "UNREDUCED", counts);
    Ok(())
}

fn add_counts(module: &mut Module, doc: &str, name: &str, counts: Array) {
    let len = counts.len();
    let parameters = format!("{}, {len}", counts.type_name());
    module.array_field("values", counts, &[len]);
    module.add_static(doc, name, "Counts", &parameters);
}

fn residues(plan: &Plan, modulus: u32) -> Arrays {
    let len = plan.wanted.last as usize + 1;
    let columns = plan.network.outputs - 1;
    let mut rows: Box<[_]> = vec![[0; RESIDUE_BYTES]; len * columns].into();
    let mut counts: Box<[_]> = vec![[0; RESIDUE_BYTES]; len].into();
    let mut dp = Dp::new(plan, Residues::modulo(modulus));
    let mut first = 0;
    while first < len {
        let last = dp.advance_to(first as u64);
        let mut column = 0;
        while column < columns {
            scatter(dp.counts(column), &mut rows, first * columns + column, columns);
            column += 1;
        }
        scatter(dp.counts(columns), &mut counts, first, 1);
        first = last as usize + 1;
    }
    let array = |values: Box<[[u8; _]]>| Array {
        width: RESIDUE_BYTES,
        bytes: values.into_vec().into_flattened(),
    };
    Arrays { rows: array(rows), counts: array(counts) }
}

/// Puts `residues` in every `stride`th of `places`, from `start`.
#[inline(always)]
fn scatter(residues: &[u32], places: &mut [[u8; RESIDUE_BYTES]], start: usize, stride: usize) {
    let mut index = 0;
    while index < residues.len() {
        places[start + index * stride] = residues[index].to_le_bytes();
        index += 1;
    }
}

type PlanTo<'a> = &'a dyn Fn(u64) -> Result<Plan, Limit>;
type RunExact<'a> = &'a dyn Fn(&Plan) -> Result<Arrays, Error>;

fn check_quick(plan: &Plan) -> Result<(), Limit> {
    Limit::Steps.check(plan.steps * OVERFLOW_SEARCH_DIVISOR)
}

/// A long run may show an overflow only at its end, so far shorter tables are tried first.
fn exact_after_shorter(
    plan: &Plan,
    run: RunExact<'_>,
    plan_to: PlanTo<'_>,
) -> Result<Arrays, Error> {
    if check_quick(plan).is_err() {
        for part in [4096, 64] {
            run(&plan_to(plan.wanted.last / part)?)?;
        }
    }
    run(plan)
}

/// An overflow may end a table sooner than any limit. So the n to advise is one that has been tried.
fn exact_refusal(refusal: Refusal, run: RunExact<'_>, plan_to: PlanTo<'_>) -> Error {
    let Some(largest_n) = refusal.largest_n else { return refusal.into() };
    let tried_n = reach(largest_n, &|n| check_quick(&plan_to(n)?)).unwrap_or(0);
    for part in [64, 1] {
        if let Ok(plan) = plan_to(tried_n / part)
            && let Err(overflow) = run(&plan)
        {
            return overflow;
        }
    }
    Refusal { largest_n: Some(tried_n), ..refusal }.into()
}

/// Exact counts of so many `bytes`.
fn exact(plan: &Plan, bytes: usize, column_names: &[String]) -> Result<Arrays, Error> {
    let mut arrays = Arrays { rows: Array::new(bytes), counts: Array::new(bytes) };
    let max = arrays.counts.max();
    let columns = plan.network.outputs - 1;
    let mut dp = Dp::new(plan, Checked);
    for n in 0..=plan.wanted.last {
        dp.advance_to(n);
        for output in 0..=columns {
            let array = if output < columns { &mut arrays.rows } else { &mut arrays.counts };
            match dp.count(output, n).get() {
                Some(count) if count <= max => array.push(count),
                _ => {
                    let count = match column_names.get(output) {
                        Some(name) => OverflowedCount::Column(sample(name)),
                        None if columns > 0 => OverflowedCount::Total,
                        None => OverflowedCount::Count,
                    };
                    return Err(Error::Overflow { n, bits: 8 * bytes as u32, count });
                }
            }
        }
    }
    Ok(arrays)
}
