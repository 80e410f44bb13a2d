//! A finished table's cells, with their type erased, and its rows.
//!
//! A *row* is the cells that differ only in their last index. Rows are visited in ascending order of
//! index, whatever the order of evaluation was.

use super::scalar::Number;
use super::shape::Shape;

pub(super) struct Cells<'a> {
    pub shape: &'a Shape,
    /// By offset. It is empty if no cell was removed.
    pub is_removed: &'a [bool],
    pub get_number: &'a dyn Fn(usize) -> Number,
}

/// An inclusive range of indices on each axis.
#[derive(Clone)]
pub(super) struct Region {
    pub min: Vec<i64>,
    pub max: Vec<i64>,
}

impl Region {
    pub fn count_indices(&self, axis: usize) -> usize {
        (self.max[axis] - self.min[axis]) as usize + 1
    }
}

/// One row of a [`Region`]. Its *columns* count from 0 at the region's first index.
pub(super) struct Row<'a> {
    /// The index of column 0.
    pub index: &'a [i64],
    first_offset: isize,
    stride: isize,
    /// The first retained column and the one after the last, or both 0.
    pub start: usize,
    pub end: usize,
}

impl Row<'_> {
    #[inline(always)]
    pub fn get_offset(&self, column: usize) -> usize {
        (self.first_offset + column as isize * self.stride) as usize
    }
}

impl Cells<'_> {
    #[inline(always)]
    pub fn is_retained(&self, offset: usize) -> bool {
        offset >= self.is_removed.len() || !self.is_removed[offset]
    }

    /// Gives `visit` the offset and the value of each retained cell.
    pub fn visit_retained(&self, visit: &mut dyn FnMut(usize, Number)) {
        let mut offset = 0;
        while offset < self.shape.cell_count {
            if self.is_retained(offset) {
                visit(offset, (self.get_number)(offset));
            }
            offset += 1;
        }
    }

    /// Returns the smallest region that has every retained cell, unless there is none.
    pub fn find_retained_region(&self) -> Option<Region> {
        let axes = &self.shape.axes;
        let whole = Region {
            min: Vec::from_fn(axes.len(), |axis| axes[axis].min),
            max: Vec::from_fn(axes.len(), |axis| axes[axis].max),
        };
        let mut retained = Region { min: whole.max.clone(), max: whole.min.clone() };
        let mut is_empty = true;
        self.visit_rows(&whole, &mut |row| {
            if row.start == row.end {
                return;
            }
            is_empty = false;
            for (axis, &index) in row.index.iter().enumerate() {
                let (first, last) =
                    if axis + 1 == axes.len() { (row.start, row.end - 1) } else { (0, 0) };
                retained.min[axis] = retained.min[axis].min(index + first as i64);
                retained.max[axis] = retained.max[axis].max(index + last as i64);
            }
        });
        if is_empty { None } else { Some(retained) }
    }

    /// Nothing is kept for a row, since there may be as many rows as cells.
    pub fn visit_rows(&self, region: &Region, visit: &mut dyn FnMut(&Row<'_>)) {
        let last_axis = region.min.len() - 1;
        let column_count = region.count_indices(last_axis);
        let stride = if self.shape.axes[last_axis].is_reversed { -1 } else { 1 };
        let mut index = region.min.clone();
        while let Some(first_offset) = self.shape.get_offset(&index) {
            let first_offset = first_offset as isize;
            let mut row = Row { index: &index, first_offset, stride, start: 0, end: column_count };
            while row.end > 0 && !self.is_retained(row.get_offset(row.end - 1)) {
                row.end -= 1;
            }
            while row.start < row.end && !self.is_retained(row.get_offset(row.start)) {
                row.start += 1;
            }
            visit(&row);

            let mut axis = last_axis;
            while axis > 0 && index[axis - 1] == region.max[axis - 1] {
                axis -= 1;
                index[axis] = region.min[axis];
            }
            if axis == 0 {
                return;
            }
            index[axis - 1] += 1;
        }
    }
}
