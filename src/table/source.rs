//! The items of a generated module.

use super::axis::Axis;
use super::cells::Cells;
use super::layout::{Arrays, Layout};
use super::lookup_body::{ArrayReader, format_body};
use super::scalar::ScalarType;
use crate::emit::array::{Array, MAX_BYTES_16_BIT};
use crate::emit::files::{DataLiterals, Files, digest};
use crate::emit::literal::{append_row, string};

/// A longer array goes in a data file, which rustc reads 30 times as fast as a literal.
const MAX_LITERAL_LEN: usize = 4096;
/// Keeps an item out of the way of its user's Clippy and rustfmt, however those are set.
const ATTRIBUTES: &str =
    "#[allow(clippy::all, clippy::pedantic, clippy::nursery)]\n#[rustfmt::skip]\n";

/// The narrowest `usize` with which an item compiles. It is absent on a narrower target.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum PointerWidth {
    Bits16,
    Bits32,
    Bits64,
}

impl PointerWidth {
    fn for_axis(axis: &Axis) -> Self {
        // A negative index takes a sign bit, and so then does the positive end.
        let bit_count = match axis.min < 0 {
            true => ((!axis.min).max(axis.max) as u64).bit_width() + 1,
            false => (axis.max as u64).bit_width(),
        };
        match bit_count {
            0..=16 => Self::Bits16,
            17..=32 => Self::Bits32,
            _ => Self::Bits64,
        }
    }

    fn for_bytes(byte_count: usize) -> Self {
        if byte_count <= MAX_BYTES_16_BIT { Self::Bits16 } else { Self::Bits32 }
    }

    /// Returns the end of an item's doc comment, and its `cfg`.
    fn format_gate(self) -> &'static str {
        match self {
            Self::Bits16 => "",
            Self::Bits32 => {
                "///\n/// Absent on a 16-bit target.\n#[cfg(not(target_pointer_width = \"16\"))]\n"
            }
            Self::Bits64 => {
                "///\n/// Only on a 64-bit target.\n#[cfg(target_pointer_width = \"64\")]\n"
            }
        }
    }
}

pub(super) struct Module<'a> {
    pub cells: &'a Cells<'a>,
    pub lookup_type: ScalarType,
    pub modulus: Option<u64>,
    pub link_section: Option<&'a str>,
    pub files: Files,
    /// A statement that uses each public item so far.
    pub item_uses: String,
}

impl Module<'_> {
    /// `layout` is `None` if no cell is retained.
    pub fn generate(mut self, layout: Option<&Layout>) -> Files {
        let byte_count = layout.map_or(0, Layout::count_bytes);
        let mut width = PointerWidth::for_bytes(byte_count);
        for axis in &self.cells.shape.axes {
            width = width.max(PointerWidth::for_axis(axis));
            self.add_axis_constants(axis);
        }
        if let Some(modulus) = self.modulus {
            self.add_constant(
                "The modulus of the values.",
                PointerWidth::Bits16,
                "MODULUS",
                "u64",
                modulus.into(),
            );
        }
        let doc = "The bytes that the table's arrays take.";
        self.add_constant(doc, width, "SIZE_IN_BYTES", "usize", byte_count as i128);

        // The arrays come last in the module, but the lookup needs to know how to read them.
        let constants = std::mem::take(&mut self.files.source);
        let body = match layout {
            Some(layout) => {
                let readers = self.add_arrays(layout, width);
                format_body(&self.cells.shape.axes, layout, self.lookup_type, &readers)
            }
            None => self.format_empty_body(),
        };
        let arrays = std::mem::replace(&mut self.files.source, constants);
        self.add_lookup(&body, width);
        self.files.source += &arrays;
        // Unlike `#[allow(dead_code)]`, this also works under `#![forbid(dead_code)]`.
        self.files.source += &format!(
            "\n// Marks each item as used.\n{ATTRIBUTES}const _: () = {{\n{}}};\n",
            self.item_uses
        );
        self.files
    }

    fn add_public_item(&mut self, doc: &str, width: PointerWidth, name: &str, definition: &str) {
        let gate = width.format_gate();
        self.files.source += &format!("\n/// {doc}\n{gate}{ATTRIBUTES}{definition}\n");
        if let Some(cfg_start) = gate.find('#') {
            self.item_uses += &format!("    {}", &gate[cfg_start..]);
        }
        self.item_uses += &format!("    let _ = {name};\n");
    }

    fn add_constant(
        &mut self,
        doc: &str,
        width: PointerWidth,
        name: &str,
        type_name: &str,
        value: i128,
    ) {
        self.add_public_item(
            doc,
            width,
            name,
            &format!("pub const {name}: {type_name} = {value};"),
        );
    }

    fn add_axis_constants(&mut self, axis: &Axis) {
        for (prefix, end, value) in [("MIN", "first", axis.min), ("MAX", "last", axis.max)] {
            let doc = format!("The {end} index of `{}`.", axis.get_parameter_name());
            let name = format!("{prefix}_{}", axis.name.to_ascii_uppercase());
            self.add_constant(
                &doc,
                PointerWidth::for_axis(axis),
                &name,
                axis.get_parameter_type(),
                value.into(),
            );
        }
    }

    fn format_empty_body(&self) -> String {
        let mut body = String::new();
        for axis in &self.cells.shape.axes {
            body += &format!("    let _ = {};\n", axis.get_parameter_name());
        }
        body + "    None\n"
    }

    fn add_lookup(&mut self, body: &str, width: PointerWidth) {
        let mut parameters = String::new();
        for axis in &self.cells.shape.axes {
            let separator = if parameters.is_empty() { "" } else { ", " };
            parameters +=
                &format!("{separator}{}: {}", axis.get_parameter_name(), axis.get_parameter_type());
        }
        let allow = if parameters.contains("__") { "#[allow(non_snake_case)]\n" } else { "" };
        let definition = format!(
            "{allow}#[inline]\n#[must_use]\npub const fn get_value({parameters}) -> Option<{}> {{\n{body}}}",
            self.lookup_type.name
        );
        let doc = "Returns a cell's value, or `None` outside the axes or for a removed cell.";
        self.add_public_item(doc, width, "get_value", &definition);
    }

    /// Returns a reader for each of the [`Arrays`], in the order of their fields.
    fn add_arrays(&mut self, layout: &Layout, width: PointerWidth) -> [ArrayReader; 4] {
        let Arrays { values, row_starts, first_columns, hole_bits } =
            layout.fill_arrays(self.cells);
        let value_rows = match values.len() <= MAX_LITERAL_LEN {
            true => Some(self.format_value_rows(layout, &values)),
            false => None,
        };
        let mut add =
            |doc, name, array: Array, rows: Option<String>, scalar_type: Option<ScalarType>| {
                let scalar_type =
                    scalar_type.unwrap_or(ScalarType::find_narrowest_unsigned(array.max()));
                let reader = ArrayReader {
                    name,
                    scalar_type,
                    len: array.len(),
                    is_data_file: array.len() > MAX_LITERAL_LEN,
                };
                if reader.len > 0 {
                    self.add_static(doc, width, &reader, array, rows);
                }
                reader
            };
        [
            add(
                "The stored cells, a row after another.",
                "VALUES",
                values,
                value_rows,
                Some(layout.stored_type),
            ),
            add(
                "Where each row starts in `VALUES`, and where the last one ends.",
                "ROW_STARTS",
                row_starts,
                None,
                None,
            ),
            add("The first stored column of each row.", "FIRST_COLUMNS", first_columns, None, None),
            add(
                "A bit for each of `VALUES`, which is set if that cell is removed.",
                "HOLE_BITS",
                hole_bits,
                None,
                None,
            ),
        ]
    }

    /// Returns the items of the literal, with each row on its own line after its index.
    fn format_value_rows(&self, layout: &Layout, values: &Array) -> String {
        let mut text = String::new();
        let mut position = 0;
        self.cells.visit_rows(&layout.region, &mut |row| {
            let (start, end) = layout.get_stored_columns(row);
            if start == end {
                return;
            }
            let last_axis = row.index.len() - 1;
            let mut comment = self.cells.shape.format_index(&row.index[..last_axis]);
            let (axis, first_index) =
                (&self.cells.shape.axes[last_axis], row.index[last_axis] + start as i64);
            if first_index != axis.min {
                let separator = if comment.is_empty() { "" } else { ", " };
                comment += &format!("{separator}from {} = {first_index}", axis.name);
            }
            let format_value =
                |column| layout.stored_type.format_bits(values.get(position + column));
            append_row(&mut text, &comment, &Vec::from_fn(end - start, format_value));
            position += end - start;
        });
        text
    }

    /// `rows` are the items of a literal, if they are not simply the array's values in turn.
    fn add_static(
        &mut self,
        doc: &str,
        width: PointerWidth,
        reader: &ArrayReader,
        array: Array,
        rows: Option<String>,
    ) {
        let ArrayReader { name, scalar_type, len, is_data_file } = *reader;
        let mut attributes = format!("{}{ATTRIBUTES}", width.format_gate());
        let item_attributes = attributes.clone();
        if let Some(section) = self.link_section {
            attributes +=
                &format!("#[allow(unsafe_code)]\n#[unsafe(link_section = {})]\n", string(section));
        }
        if !is_data_file {
            let rows = rows.unwrap_or_else(|| {
                let mut text = String::new();
                append_row(&mut text, "", &array.decimals());
                text
            });
            let type_name = scalar_type.name;
            self.files.source += &format!(
                "\n/// {doc}\n{attributes}static {name}: [{type_name}; {len}] = [{rows}\n];\n"
            );
            return;
        }
        let excerpt = array.format_excerpt(name, &|bits| scalar_type.format_bits(bits));
        let (alignment, byte_count) = (array.width, array.bytes.len());
        let wrapper = format!("{}{}", &name[..1], name[1..].replace('_', "").to_ascii_lowercase());
        let DataLiterals { path, damage_message } =
            self.files.add_data(digest(&array.bytes, alignment as u64), "le", array.bytes);
        self.files.source += &format!(
            "
/// Little-endian `{}`s, aligned so that one load reads each.
{item_attributes}#[repr(align({alignment}))]
struct {wrapper}([u8; {byte_count}]);

/// {doc}
{excerpt}{attributes}static {name}: {wrapper} = match include_bytes!({path}).as_slice().as_array() {{
    Some(bytes) => {wrapper}(*bytes),
    None => panic!(\"{{}}\", {damage_message}),
}};
",
            scalar_type.name
        );
    }
}
