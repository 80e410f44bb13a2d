//! Where a table's cells lie. A cell's *offset* is its position in the order of evaluation.
//!
//! Nothing here is generic, so a build script compiles it once for all its tables.

use super::axis::Axis;
use crate::error::Error;
use crate::limit::Limit;

/// Maps an index on one axis to its *position*: how many indices are evaluated before it.
#[derive(Clone, Copy)]
pub(super) struct Extent {
    /// All ones for a reversed axis, and otherwise 0. The complement reverses the order of integers.
    pub flip_mask: i64,
    /// The index that is evaluated first, after `flip_mask`.
    pub origin: i64,
    pub len: u64,
}

impl Extent {
    #[inline(always)]
    pub fn get_index(&self, position: u64) -> i64 {
        (self.origin + position as i64) ^ self.flip_mask
    }
}

/// Takes one more axis into `$offset`, or returns `$outside`. An index outside the axis wraps to a position
/// that is too large. This is a macro because in a build script even an inlined call is slow.
macro_rules! add_axis_to_offset {
    ($offset:ident, $index:expr, $extent:expr, $outside:expr) => {
        let position = ($index ^ $extent.flip_mask).wrapping_sub($extent.origin) as u64;
        if position >= $extent.len {
            return $outside;
        }
        $offset = $offset.wrapping_mul($extent.len).wrapping_add(position);
    };
}
pub(super) use add_axis_to_offset;

#[derive(Clone)]
pub(super) struct Shape {
    pub axes: Vec<Axis>,
    pub extents: Vec<Extent>,
    pub cell_count: usize,
}

impl Shape {
    pub fn new(axes: Vec<Axis>) -> Result<Self, Error> {
        let mut cell_count = 1u128;
        for (position, axis) in axes.iter().enumerate() {
            axis.validate(&axes[..position])?;
            cell_count = cell_count.saturating_mul(axis.count_indices());
        }
        if Limit::Cells.check(cell_count).is_err() {
            return Err(Error::TooManyCells { cell_count });
        }
        let mut extents = Vec::new();
        for axis in &axes {
            let (flip_mask, first_index) =
                if axis.is_reversed { (-1, axis.max) } else { (0, axis.min) };
            extents.push(Extent {
                flip_mask,
                origin: first_index ^ flip_mask,
                len: axis.count_indices() as u64,
            });
        }
        Ok(Self { axes, extents, cell_count: cell_count as usize })
    }

    /// Returns `None` if `index` is outside the axes.
    pub fn get_offset(&self, index: &[i64]) -> Option<usize> {
        let mut offset = 0u64;
        for (axis, extent) in self.extents.iter().enumerate() {
            add_axis_to_offset!(offset, index[axis], extent, None);
        }
        Some(offset as usize)
    }

    pub fn get_index(&self, offset: usize) -> Vec<i64> {
        let mut index = Vec::new();
        let mut stride = self.cell_count as u64;
        for extent in &self.extents {
            stride /= extent.len;
            index.push(extent.get_index(offset as u64 / stride % extent.len));
        }
        index
    }

    /// Returns text such as `n = 21, k = 3`. `index` may cover only the first axes.
    pub fn format_index(&self, index: &[i64]) -> String {
        let mut text = String::new();
        for (axis, value) in index.iter().enumerate() {
            let separator = if axis == 0 { "" } else { ", " };
            text += &format!("{separator}{} = {value}", self.axes[axis].name);
        }
        text
    }

    pub fn format_cell(&self, offset: usize) -> String {
        self.format_index(&self.get_index(offset))
    }

    /// Returns text such as `n in 0..=67, k in 0..=67`.
    pub fn format_ranges(&self) -> String {
        let mut text = String::new();
        for Axis { name, min, max, .. } in &self.axes {
            let separator = if text.is_empty() { "" } else { ", " };
            text += &format!("{separator}{name} in {min}..={max}");
        }
        text
    }
}
