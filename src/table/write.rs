//! Checks a table's values against the lookup type, and writes its module.

use std::path::Path;

use super::cells::Cells;
use super::evaluation::Table;
use super::layout::Layout;
use super::scalar::{Number, ScalarType, ValueRange};
use super::source::Module;
use super::value::{CellValue, LookupType};
use crate::emit::files::{Destination, Files};
use crate::error::Error;

impl<V: CellValue, const RANK: usize> Table<V, RANK> {
    /// Puts the module's arrays in the link section `name`, such as `.rodata.tables`.
    ///
    /// That attribute is `unsafe`, so the module then does not compile under `#![forbid(unsafe_code)]`.
    /// The section must be one that ordinary loads can read, and that holds its contents at run time.
    ///
    /// ```no_run
    /// use dp_tables::{Axis, Integer, Table};
    ///
    /// Table::<Integer, _>::compute_values([Axis::new("n", 0..=255)], |_, [n]| (n * n).into())?
    ///     .set_link_section(".rodata.squares")
    ///     .write_module::<u32>("squares.rs")?;
    /// # Ok::<(), dp_tables::Error>(())
    /// ```
    pub fn set_link_section(mut self, name: impl Into<String>) -> Self {
        self.link_section = Some(name.into());
        self
    }

    /// Writes the module to the file `name` in Cargo's `OUT_DIR`. A large array goes beside it, in a file
    /// whose name begins with `name`.
    ///
    /// | Item of the module | Is |
    /// |---|---|
    /// | `const fn get_value` | the lookup: it takes a `usize` for each axis, or an `isize` for one that starts below 0, and returns `Option<T>` |
    /// | `MIN_N`, `MAX_N` | the ends of the axis `n`, and so for each axis |
    /// | `MODULUS` | for residues, the modulus as a `u64` |
    /// | `SIZE_IN_BYTES` | the size of the arrays |
    ///
    /// The stored type is the narrowest that holds the retained values, whatever `T` is. The same table gives
    /// the same bytes on every host. If this fails or is killed, the directory holds the complete old table or
    /// the complete new one.
    ///
    /// # Errors
    ///
    /// If a retained value is overflowed, NaN or infinite, or does not fit `T`; the arrays exceed 50 MiB; the
    /// link section cannot hold a table; a file cannot be written; or this build script has already written a
    /// different table under that name.
    pub fn write_module<T: LookupType<V>>(&self, name: impl AsRef<Path>) -> Result<(), Error> {
        self.write_to(Destination::in_out_dir(name.as_ref())?, T::SCALAR_TYPE)
    }

    /// Like [`write_module`](Self::write_module), but into `output_directory`, for a table that is checked in.
    ///
    /// ```no_run
    /// use dp_tables::{Axis, Table};
    ///
    /// Table::compute_values([Axis::new("n", 1..=100)], |_, [n]| 1.0 / n as f64)?
    ///     .write_module_in::<f32>("src", "reciprocals.rs")?;
    /// # Ok::<(), dp_tables::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`write_module`](Self::write_module).
    pub fn write_module_in<T: LookupType<V>>(
        &self,
        output_directory: impl AsRef<Path>,
        name: impl AsRef<Path>,
    ) -> Result<(), Error> {
        self.write_to(
            Destination::in_directory(output_directory.as_ref(), name.as_ref()),
            T::SCALAR_TYPE,
        )
    }

    fn write_to(&self, destination: Destination, lookup_type: ScalarType) -> Result<(), Error> {
        let values = &*self.values;
        let get_number = &|offset: usize| values[offset].to_number();
        let cells = Cells { shape: &self.shape, is_removed: &self.is_removed, get_number };
        write_cells(&cells, lookup_type, V::MODULUS, self.link_section.as_deref(), destination)
    }
}

fn write_cells(
    cells: &Cells<'_>,
    lookup_type: ScalarType,
    modulus: Option<u64>,
    link_section: Option<&str>,
    destination: Destination,
) -> Result<(), Error> {
    if let Some(name) = link_section {
        check_link_section(name)?;
    }
    if let Some(modulus) = modulus {
        check_modulus(modulus, lookup_type)?;
    }
    let layout = match cells.find_retained_region() {
        Some(region) => {
            let (stored_type, retained_count) = find_stored_type(cells, lookup_type)?;
            Some(Layout::choose(cells, region, stored_type, retained_count)?)
        }
        None => None,
    };
    let files = Files::new(destination, "recurrence");
    Module { cells, lookup_type, modulus, link_section, files, item_uses: String::new() }
        .generate(layout.as_ref())
        .write()
}

/// Returns the narrowest type for the retained cells, and their number.
fn find_stored_type(
    cells: &Cells<'_>,
    lookup_type: ScalarType,
) -> Result<(ScalarType, usize), Error> {
    let mut range = ValueRange::EMPTY;
    let mut retained_count = 0;
    cells.visit_retained(&mut |_, number| {
        range.include(number);
        retained_count += 1;
    });
    let narrowest_type = range.find_narrowest_type();
    match narrowest_type {
        // Only rounding to `f32` makes the lookup type the narrower.
        Some(stored_type) if range.fits(lookup_type) => {
            let is_rounded = lookup_type.byte_count < stored_type.byte_count;
            Ok((if is_rounded { lookup_type } else { stored_type }, retained_count))
        }
        _ => Err(describe_first_misfit(cells, lookup_type, narrowest_type)),
    }
}

fn describe_first_misfit(
    cells: &Cells<'_>,
    lookup_type: ScalarType,
    narrowest_type: Option<ScalarType>,
) -> Error {
    let mut first_misfit = None;
    cells.visit_retained(&mut |offset, number| {
        if first_misfit.is_none() && !lookup_type.contains(number) {
            first_misfit = Some((offset, number));
        }
    });
    let (offset, number) = first_misfit.unwrap_or((0, Number::Overflowed));
    Error::ValueOutOfRange {
        cell: cells.shape.format_cell(offset),
        value: number.format(),
        lookup_type: lookup_type.name,
        narrowest_type: narrowest_type.map(|scalar_type| scalar_type.name),
    }
}

fn check_modulus(modulus: u64, lookup_type: ScalarType) -> Result<(), Error> {
    let narrowest_type = ScalarType::find_narrowest_unsigned((modulus - 1).into());
    if narrowest_type.byte_count <= lookup_type.byte_count {
        return Ok(());
    }
    Err(Error::ModulusOutOfRange {
        modulus,
        lookup_type: lookup_type.name,
        narrowest_type: narrowest_type.name,
    })
}

fn check_link_section(name: &str) -> Result<(), Error> {
    let is_in = |section: &str| {
        matches!(name.strip_prefix(section).map(str::as_bytes), Some([] | [b'.', ..]))
    };
    let reason = if name.is_empty() || name.as_bytes().contains(&0) {
        "is empty or contains a zero byte; give a name such as \".rodata.tables\""
    } else if name.starts_with(".progmem") {
        "is in AVR's flash, which cannot be read with ordinary loads; leave the section out"
    } else if is_in(".bss") || is_in(".noinit") || is_in(".uninit") {
        "is not loaded with its contents; give a name such as \".rodata.tables\" or \".data.tables\""
    } else {
        return Ok(());
    };
    Err(Error::InvalidLinkSection { name: name.into(), reason })
}
