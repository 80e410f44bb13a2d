//! Chooses the smallest arrays for a table's retained cells, and fills them.
//!
//! Only the smallest region that has every retained cell is stored. A *rectangular* layout stores all of
//! it. A *ragged* one stores each row from its first retained cell to its last, with an index of the rows.
//! A removed cell that is stored all the same is a *hole*.

use super::cells::{Cells, Region, Row};
use super::scalar::{Kind, ScalarType};
use crate::emit::array::Array;
use crate::error::Error;
use crate::limit::Limit;

/// How many values, from the stored type's maximum down, are tried as a sentinel.
const SENTINEL_CANDIDATE_COUNT: usize = 256;

/// How the lookup recognises a hole.
#[derive(Clone, Copy)]
pub(super) enum Holes {
    Absent,
    /// The bits of a value that no retained cell has.
    Sentinel(u128),
    /// A bit for each stored cell.
    Bitmap,
}

pub(super) struct Layout {
    pub region: Region,
    pub stored_type: ScalarType,
    pub is_ragged: bool,
    pub holes: Holes,
    row_count: usize,
    stored_count: usize,
    max_first_column: usize,
}

/// Those that a layout does not have are empty.
pub(super) struct Arrays {
    pub values: Array,
    /// Where each row starts in `values`, and then where the last one ends.
    pub row_starts: Array,
    pub first_columns: Array,
    pub hole_bits: Array,
}

impl Layout {
    /// Returns the layout of the fewest bytes. `region` has all `retained_count` cells.
    pub fn choose(
        cells: &Cells<'_>,
        region: Region,
        stored_type: ScalarType,
        retained_count: usize,
    ) -> Result<Self, Error> {
        let (mut row_count, mut ragged_count, mut max_first_column) = (0, 0, 0);
        cells.visit_rows(&region, &mut |row| {
            row_count += 1;
            ragged_count += row.end - row.start;
            max_first_column = row.start.max(max_first_column);
        });
        let rectangular_count = row_count * region.count_indices(region.min.len() - 1);
        let holes = match rectangular_count == retained_count {
            true => Holes::Absent,
            false => find_sentinel(cells, stored_type).map_or(Holes::Bitmap, Holes::Sentinel),
        };
        let rectangular = Self {
            region,
            stored_type,
            is_ragged: false,
            holes,
            row_count,
            stored_count: rectangular_count,
            max_first_column,
        };
        let ragged = Self {
            region: rectangular.region.clone(),
            is_ragged: true,
            holes: if ragged_count == retained_count { Holes::Absent } else { holes },
            stored_count: ragged_count,
            ..rectangular
        };
        let smallest =
            if ragged.count_bytes() < rectangular.count_bytes() { ragged } else { rectangular };
        let byte_count = smallest.count_bytes() as u128;
        match Limit::ModuleBytes.check(byte_count) {
            Ok(()) => Ok(smallest),
            Err(_) => Err(Error::TableTooLarge { byte_count }),
        }
    }

    /// Returns `true` if the layout is ragged, and a row starts after column 0.
    pub fn has_first_columns(&self) -> bool {
        self.is_ragged && self.max_first_column > 0
    }

    /// Returns the type and the length of each of the [`Arrays`], in the order of their fields.
    fn list_array_shapes(&self) -> [(ScalarType, usize); 4] {
        let find_type = |max: usize| ScalarType::find_narrowest_unsigned(max as u128);
        let has_bitmap = matches!(self.holes, Holes::Bitmap);
        [
            (self.stored_type, self.stored_count),
            (find_type(self.stored_count), if self.is_ragged { self.row_count + 1 } else { 0 }),
            (
                find_type(self.max_first_column),
                if self.has_first_columns() { self.row_count } else { 0 },
            ),
            (find_type(0), if has_bitmap { self.stored_count.div_ceil(8) } else { 0 }),
        ]
    }

    pub fn count_bytes(&self) -> usize {
        let mut byte_count = 0;
        for &(scalar_type, len) in &self.list_array_shapes() {
            byte_count += scalar_type.byte_count * len;
        }
        byte_count
    }

    /// Returns the first stored column of `row`, and the one after the last.
    pub fn get_stored_columns(&self, row: &Row<'_>) -> (usize, usize) {
        if self.is_ragged { (row.start, row.end) } else { (0, self.stored_count / self.row_count) }
    }

    pub fn fill_arrays(&self, cells: &Cells<'_>) -> Arrays {
        let shapes = self.list_array_shapes();
        let create_array =
            |position: usize| Array::zeroed(shapes[position].0.byte_count, shapes[position].1);
        let mut arrays = Arrays {
            values: create_array(0),
            row_starts: create_array(1),
            first_columns: create_array(2),
            hole_bits: create_array(3),
        };
        let mut position = 0;
        let mut row_number = 0;
        cells.visit_rows(&self.region, &mut |row| {
            let (mut column, end) = self.get_stored_columns(row);
            if self.has_first_columns() {
                arrays.first_columns.set(row_number, column as u128);
            }
            while column < end {
                let offset = row.get_offset(column);
                if cells.is_retained(offset) {
                    arrays
                        .values
                        .set(position, self.stored_type.encode((cells.get_number)(offset)));
                } else if let Holes::Sentinel(bits) = self.holes {
                    arrays.values.set(position, bits);
                } else {
                    arrays.hole_bits.bytes[position / 8] |= 1 << (position % 8);
                }
                position += 1;
                column += 1;
            }
            row_number += 1;
            if self.is_ragged {
                arrays.row_starts.set(row_number, position as u128);
            }
        });
        arrays
    }
}

/// Returns the bits of a value near the maximum of `stored_type` that no retained cell has.
fn find_sentinel(cells: &Cells<'_>, stored_type: ScalarType) -> Option<u128> {
    let max_bits = stored_type.get_max_bits();
    if stored_type.kind == Kind::Float {
        return Some(max_bits);
    }
    let width_mask = u128::MAX >> (128 - 8 * stored_type.byte_count);
    let mut is_used = [false; SENTINEL_CANDIDATE_COUNT];
    cells.visit_retained(&mut |_, number| {
        let distance = max_bits.wrapping_sub(stored_type.encode(number)) & width_mask;
        if distance < SENTINEL_CANDIDATE_COUNT as u128 {
            is_used[distance as usize] = true;
        }
    });
    let distance = is_used.iter().position(|&is_used| !is_used)?;
    Some(max_bits.wrapping_sub(distance as u128))
}
