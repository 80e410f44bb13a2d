//! The table, and how its cells are computed and read.
//!
//! A build script runs unoptimised, where an iterator or a `Vec` index costs several calls. So what runs
//! for each cell is inlined, and loops with `while`.

use std::ops::Index;
use std::{array, fmt};

use super::axis::Axis;
use super::mistake::{catch_mistake, report_mistake};
use super::shape::{Extent, Shape, add_axis_to_offset};
use super::value::CellValue;
use crate::error::Error;

/// The cells of a recurrence on `RANK` indices, which a build script writes as a const lookup.
///
/// `V` is [`Integer`](crate::Integer), [`Residue`](crate::Residue) or `f64`.
///
/// ```no_run
/// // build.rs
/// use dp_tables::{Axis, Error, Integer, Table};
///
/// fn main() -> Result<(), Error> {
///     let axes = [Axis::new("n", 0..=67), Axis::new("k", 0..=67)];
///     Table::<Integer, _>::compute_values(axes, |table, [n, k]| match (n, k) {
///         (_, 0) => 1.into(),
///         (0, _) => 0.into(),
///         _ => table[[n - 1, k - 1]] + table[[n - 1, k]],
///     })?
///     .retain_cells(|[n, k], _| k <= n)
///     .write_module::<u64>("binomial.rs")
/// }
/// ```
///
/// The crate then says `pub mod binomial { include!(concat!(env!("OUT_DIR"), "/binomial.rs")); }`, and calls
/// `binomial::get_value(n, k)`. That module is `no_std`, and does not depend on this crate.
#[derive(Clone)]
#[must_use = "a table does nothing until it is read or written"]
pub struct Table<V, const RANK: usize> {
    pub(super) shape: Shape,
    /// A copy of the shape's, whose length the optimiser knows.
    extents: [Extent; RANK],
    /// By offset.
    pub(super) values: Box<[V]>,
    /// Every cell before this offset is computed and retained.
    readable_count: usize,
    /// By offset. It is empty until a call of `retain_cells`.
    pub(super) is_removed: Box<[bool]>,
    pub(super) link_section: Option<String>,
}

impl<V: CellValue, const RANK: usize> Table<V, RANK> {
    /// Computes each cell with `recurrence`, which takes the table so far and the cell's index.
    ///
    /// Cells are evaluated as by nested `for` loops, with the first axis outermost. Indices are `i64`, so
    /// `n - 1` cannot wrap.
    ///
    /// ```
    /// use dp_tables::{Axis, Residue, Table};
    ///
    /// let fibonacci = Table::<Residue<1000>, _>::compute_values([Axis::new("n", 0..=20)], |table, [n]| {
    ///     if n < 2 { n.into() } else { table[[n - 1]] + table[[n - 2]] }
    /// })?;
    /// assert_eq!(u64::from(fibonacci[[20]]), 765);
    /// # Ok::<(), dp_tables::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If an axis is empty or badly named, or there are more than 2²⁵ cells. Also if `recurrence` indexes
    /// outside the axes, reads a cell that is not computed yet, divides by 0 or by a residue with no
    /// inverse, or compares an overflowed value. The error names the cell.
    pub fn compute_values(
        axes: [Axis; RANK],
        mut recurrence: impl FnMut(&Self, [i64; RANK]) -> V,
    ) -> Result<Self, Error> {
        const { assert!(RANK > 0, "a table needs at least one axis") };
        let shape = Shape::new(axes.into())?;
        let mut table = Self {
            extents: array::from_fn(|axis| shape.extents[axis]),
            values: vec![V::default(); shape.cell_count].into(),
            shape,
            readable_count: 0,
            is_removed: Box::default(),
            link_section: None,
        };
        match catch_mistake(&mut || table.evaluate_cells(&mut recurrence)) {
            Ok(()) => Ok(table),
            Err(mistake) => Err(mistake.into_error(table.shape.format_cell(table.readable_count))),
        }
    }

    fn evaluate_cells(&mut self, recurrence: &mut impl FnMut(&Self, [i64; RANK]) -> V) {
        let extents = self.extents;
        let mut index = get_first_index(&extents);
        let cell_count = self.values.len();
        let mut offset = 0;
        while offset < cell_count {
            self.values[offset] = recurrence(self, index);
            offset += 1;
            self.readable_count = offset;
            advance_index(&mut index, &extents);
        }
    }

    /// Returns the value at `index`, or `None` outside the axes or for a removed cell.
    ///
    /// ```
    /// use dp_tables::{Axis, Integer, Table};
    ///
    /// // Ordered sums of 1 and 5. Below 0 there are none.
    /// let sums = Table::<Integer, _>::compute_values([Axis::new("n", 0..=9)], |table, [n]| match n {
    ///     0 => 1.into(),
    ///     _ => table[[n - 1]] + table.get_value([n - 5]).unwrap_or_default(),
    /// })?;
    /// assert_eq!(sums.get_value([6]), Some(3.into()));
    /// assert_eq!(sums.get_value([10]), None);
    /// # Ok::<(), dp_tables::Error>(())
    /// ```
    ///
    /// A cell that is not computed yet is not `None`: reading it makes
    /// [`compute_values`](Self::compute_values) return an error.
    #[inline(always)]
    #[track_caller]
    pub fn get_value(&self, index: [i64; RANK]) -> Option<V> {
        let offset = self.get_offset(&index);
        if offset < self.readable_count || (offset != OUTSIDE && self.is_retained(offset)) {
            Some(self.values[offset])
        } else {
            None
        }
    }

    /// Removes each cell for which `predicate` returns `false`, given its index and its value.
    ///
    /// A removed cell is `None` in the generated module, and takes no space at either end of a row. Its
    /// value need not fit the lookup type.
    ///
    /// ```
    /// use dp_tables::{Axis, Integer, Table};
    ///
    /// let factorials = Table::<Integer, _>::compute_values([Axis::new("n", 0..=99)], |table, [n]| {
    ///     if n == 0 { 1.into() } else { n * table[[n - 1]] }
    /// })?
    /// .retain_cells(|_, value| u64::try_from(value).is_ok());
    /// assert!(factorials.get_value([20]).is_some() && factorials.get_value([21]).is_none());
    /// # Ok::<(), dp_tables::Error>(())
    /// ```
    ///
    /// # Panics
    ///
    /// If `predicate` makes one of the mistakes that [`compute_values`](Self::compute_values) lists, such as
    /// comparing an overflowed value. The message names the cell.
    #[track_caller]
    pub fn retain_cells(mut self, mut predicate: impl FnMut([i64; RANK], V) -> bool) -> Self {
        if self.is_removed.is_empty() {
            self.is_removed = vec![false; self.values.len()].into();
        }
        let mut index = get_first_index(&self.extents);
        let mut offset = 0;
        let result = catch_mistake(&mut || {
            while offset < self.values.len() {
                if !self.is_removed[offset] && !predicate(index, self.values[offset]) {
                    self.is_removed[offset] = true;
                    self.readable_count = 0;
                }
                offset += 1;
                advance_index(&mut index, &self.extents);
            }
        });
        if let Err(mistake) = result {
            panic!("{}", mistake.into_error(self.shape.format_cell(offset)));
        }
        self
    }

    /// Returns [`OUTSIDE`] if `index` is outside the axes.
    #[inline(always)]
    fn get_offset(&self, index: &[i64; RANK]) -> usize {
        // Unoptimised, a loop over the first axes would take longer than their arithmetic.
        let mut offset = 0u64;
        add_axis_to_offset!(offset, index[0], self.extents[0], OUTSIDE);
        if RANK > 1 {
            add_axis_to_offset!(offset, index[1], self.extents[1], OUTSIDE);
        }
        if RANK > 2 {
            let mut axis = 2;
            while axis < RANK {
                add_axis_to_offset!(offset, index[axis], self.extents[axis], OUTSIDE);
                axis += 1;
            }
        }
        offset as usize
    }

    /// For a cell from `readable_count` on. Only a finished table has removed cells.
    #[inline(always)]
    #[track_caller]
    fn is_retained(&self, offset: usize) -> bool {
        if self.is_removed.is_empty() {
            report_uncomputed_read(&self.shape, offset, self.readable_count);
        }
        !self.is_removed[offset]
    }
}

const OUTSIDE: usize = usize::MAX;

fn get_first_index<const RANK: usize>(extents: &[Extent; RANK]) -> [i64; RANK] {
    array::from_fn(|axis| extents[axis].get_index(0))
}

/// Moves `index` to the next cell in the order of evaluation, or from the last to the first.
#[inline(always)]
fn advance_index<const RANK: usize>(index: &mut [i64; RANK], extents: &[Extent; RANK]) {
    let mut axis = RANK;
    while axis > 0 {
        axis -= 1;
        let Extent { flip_mask, origin, len } = extents[axis];
        let flipped = index[axis] ^ flip_mask;
        if ((flipped - origin) as u64) < len - 1 {
            index[axis] = (flipped + 1) ^ flip_mask;
            return;
        }
        index[axis] = origin ^ flip_mask;
    }
}

/// Reads a cell, during evaluation or after it.
///
/// # Panics
///
/// Outside the axes, or at a removed cell. Inside a recurrence, [`Table::compute_values`] returns an error
/// instead.
impl<V: CellValue, const RANK: usize> Index<[i64; RANK]> for Table<V, RANK> {
    type Output = V;

    #[inline(always)]
    #[track_caller]
    fn index(&self, index: [i64; RANK]) -> &V {
        let offset = self.get_offset(&index);
        if offset >= self.readable_count && (offset == OUTSIDE || !self.is_retained(offset)) {
            report_missing_cell(&self.shape, &{ index });
        }
        &self.values[offset]
    }
}

#[cold]
#[track_caller]
fn report_missing_cell(shape: &Shape, index: &[i64]) -> ! {
    let cause = match shape.get_offset(index) {
        Some(_) => "was removed by `retain_cells` from",
        None => "is outside",
    };
    report_mistake(format!(
        "the index {} {cause} the table, which has {}; handle it as a base case, or call `get_value`, \
         which returns `None` there",
        shape.format_index(index),
        shape.format_ranges(),
    ))
}

#[cold]
#[track_caller]
fn report_uncomputed_read(shape: &Shape, offset: usize, current_offset: usize) -> ! {
    let (index, current_index) = (shape.get_index(offset), shape.get_index(current_offset));
    let hint = match (0..index.len()).find(|&axis| index[axis] != current_index[axis]) {
        None => "a cell cannot read itself, even with `reverse_order`".into(),
        Some(axis) => {
            let Axis { name, is_reversed, .. } = &shape.axes[axis];
            let action = if *is_reversed {
                "remove `reverse_order` from"
            } else {
                "call `reverse_order` on"
            };
            format!("{action} the axis {name:?}, or put another axis before it")
        }
    };
    report_mistake(format!(
        "the cell {} is read before it is computed; {hint}",
        shape.format_index(&index)
    ))
}

impl<V, const RANK: usize> fmt::Debug for Table<V, RANK> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Table {{ {}, .. }}", self.shape.format_ranges())
    }
}
